//! Putting a solution's moves in an order that seldom changes from one handle to another.
//!
//! A *run* is one move played several times in a row. Beam search adds one run in each layer, and keeps
//! the states with the fewest kinds of move left, and then with the fewest moves. Until a layer overflows,
//! this is breadth-first search, and so finds the fewest runs.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::part::{CountedMove, Part};
use crate::solve::budget::{Budget, Halt};

/// The states in a layer, where that keeps the whole within the lanes that may be copied.
const WIDEST: usize = 400;
const MOST_LANES_COPIED: usize = 1 << 26;

/// With room to spare in its list.
const BYTES_PER_RUN: usize = 64;

/// Copying this many lanes counts as one state of work.
const LANES_PER_STATE: usize = 64;

/// A node of the search: the values of the dials, and then how often each kind of move is still to be played.
type Node = Vec<i32>;

/// A run from a state of the layer before.
#[derive(Clone, Copy)]
struct Run {
    kinds_left: usize,
    moves_left: usize,
    parent: usize,
    kind: usize,
    times: usize,
}

struct Moves<'a> {
    part: &'a Part,
    highest: i32,
    /// Each move of the solution, with its direction.
    kinds: Vec<CountedMove>,
}

/// The same moves in fewer runs, if such an order is found. Both are lists of runs.
pub(super) fn in_few_runs(
    part: &Part,
    start: &[i16],
    highest: i16,
    path: &[CountedMove],
    budget: &Budget,
) -> Result<Option<Vec<CountedMove>>, Halt> {
    let mut counts = BTreeMap::<CountedMove, i32>::new();
    for &(index, count) in path {
        *counts.entry((index, count.signum())).or_default() += i32::from(count.abs());
    }
    let length = counts.values().sum::<i32>() as usize;
    let moves = Moves { part, highest: highest.into(), kinds: counts.keys().copied().collect() };
    let first: Node = start.iter().map(|&value| value.into()).chain(counts.into_values()).collect();
    let to_beat = path.len();
    let for_one_state = length.saturating_mul(first.len());
    let width = WIDEST.min(MOST_LANES_COPIED / for_one_state.saturating_mul(to_beat).max(1));
    let two_states = 2 * size_of_val(&first[..]);
    let its_runs = BYTES_PER_RUN * (length + to_beat);
    let _lease = budget.memory.lease(width * (two_states + its_runs))?;

    let (mut layer, mut history) = (vec![first], Vec::<Vec<Run>>::new());
    let mut seen = FxHashSet::default();
    while width > 0 && !layer.is_empty() {
        let mut runs = Vec::new();
        for (parent, state) in layer.iter_mut().enumerate() {
            let listed = runs.len();
            moves.list_runs(parent, state, &mut runs);
            budget.spend(1 + ((runs.len() - listed) * state.len() / LANES_PER_STATE) as u64)?;
        }
        // Each kind that is left takes a run at least.
        runs.retain(|run| history.len() + 1 + run.kinds_left < to_beat);
        runs.sort_by_key(|run| (run.kinds_left, run.moves_left));

        let (mut kept, mut next) = (Vec::new(), Vec::new());
        for run in runs {
            let mut state = layer[run.parent].clone();
            moves.play(&mut state, run.kind, run.times as i32);
            if seen.insert(FxBuildHasher.hash_one(&state)) {
                kept.push(run);
                next.push(state);
            }
            if kept.len() == width {
                break;
            }
        }
        let is_done = kept.first().is_some_and(|run| run.moves_left == 0);
        history.push(kept);
        if is_done {
            return Ok(Some(moves.path_of(&history)));
        }
        layer = next;
    }
    Ok(None)
}

impl Moves<'_> {
    /// Gives whether the dials are still within their stops.
    fn play(&self, state: &mut [i32], kind: usize, times: i32) -> bool {
        let (index, direction) = self.kinds[kind];
        state[self.part.places.len() + kind] -= times;
        let mut is_within = true;
        for &(dial, steps) in &self.part.moves[index] {
            state[dial] += i32::from(steps * direction) * times;
            is_within &= (0..=self.highest).contains(&state[dial]);
        }
        is_within
    }

    /// Leaves the state as it was.
    fn list_runs(&self, parent: usize, state: &mut [i32], runs: &mut Vec<Run>) {
        let dials = self.part.places.len();
        let kinds_left = state[dials..].iter().filter(|&&left| left > 0).count();
        let moves_left = state[dials..].iter().sum::<i32>() as usize;
        for kind in 0..self.kinds.len() {
            let (left, mut times) = (state[dials + kind] as usize, 0);
            while times < left {
                times += 1;
                if !self.play(state, kind, 1) {
                    break;
                }
                let kinds_left = kinds_left - usize::from(times == left);
                runs.push(Run { kinds_left, moves_left: moves_left - times, parent, kind, times });
            }
            self.play(state, kind, -(times as i32));
        }
    }

    /// The way to the first state of the last layer.
    fn path_of(&self, history: &[Vec<Run>]) -> Vec<CountedMove> {
        let (mut path, mut member) = (Vec::new(), 0);
        for layer in history.iter().rev() {
            let run = layer[member];
            let (index, direction) = self.kinds[run.kind];
            path.push((index, direction * run.times as i16));
            member = run.parent;
        }
        path.reverse();
        path
    }
}
