//! The true distance of every state of a small part.

use rustc_hash::FxHashMap;

use crate::puzzle::Puzzle;
use crate::solve::budget::{Budget, Pool};
use crate::solve::drives::gears::gear::Spin;
use crate::solve::drives::gears::gear_id::GearId;
use crate::solve::drives::gears::part::Part;
use crate::solve::drives::gears::split;
use crate::solve::faces::goals::Goals;
use crate::testing::random::Dice;
use crate::testing::{limits, naive, shown};

pub type Truth = FxHashMap<u64, u32>;

pub fn all_moves(part: &Part, state: u64) -> Vec<(Vec<GearId>, Spin, u64)> {
    let (mut moves, mut seen) = (Vec::new(), vec![false; part.len()]);
    for first in part.ids() {
        let mut group = Vec::new();
        let spins = part.flood(&[state], first, &mut group, |id| {
            !std::mem::replace(&mut seen[usize::from(id)], true)
        });
        for spin in spins.iter() {
            let mut next = [state];
            part.spin(&mut next, &group, spin);
            moves.push((group.clone(), spin, next[0]));
        }
    }
    moves
}

pub fn true_distances(part: &Part) -> Truth {
    let states = 0..1 << (2 * part.len());
    let mut before = vec![Vec::new(); states.end as usize];
    for state in states.clone() {
        for (.., next) in all_moves(part, state) {
            before[next as usize].push(state);
        }
    }
    let mut queue: Vec<u64> = states.filter(|&state| part.is_solved(&[state])).collect();
    let mut truth: Truth = queue.iter().map(|&state| (state, 0)).collect();
    let mut done = 0;
    while let Some(&state) = queue.get(done) {
        for &earlier in &before[state as usize] {
            let distance = truth[&state] + 1;
            truth.entry(earlier).or_insert_with(|| {
                queue.push(earlier);
                distance
            });
        }
        done += 1;
    }
    truth
}

/// Runs `test` on the parts of random boards: every rule, with locks, holes and symmetric tiles.
pub fn on_random_parts(seeds: u64, test: impl Fn(&Puzzle, &Part, &Truth, &Budget)) {
    let (limits, pool) = (limits(), Pool::new(0));
    let budget = Budget::new(&limits, &pool);
    let mut far_from_solved = 0;
    for seed in 0..seeds {
        let mut dice = Dice::new(seed);
        let size = dice.pick(&[(1, 5), (2, 3), (3, 2), (2, 3), (2, 4)]);
        let board = dice.board(size);
        let puzzle = dice.puzzle(board, "picture", "gears");
        let Ok(Goals::One(goal)) = Goals::of(&puzzle, &budget) else { continue };
        let parts: Vec<Part> = split::parts(&puzzle, &goal, &budget).map(Result::unwrap).collect();
        let truths: Vec<Truth> = parts.iter().map(true_distances).collect();
        if puzzle.board().places() <= 6 {
            let at_start = parts
                .iter()
                .zip(&truths)
                .map(|(part, truth)| truth.get(&part.start[0]).map(|&d| u64::from(d)));
            assert_eq!(at_start.sum::<Option<u64>>(), naive::par(&puzzle), "{}", shown(&puzzle));
        }
        for (part, truth) in parts.iter().zip(&truths) {
            test(&puzzle, part, truth, &budget);
            far_from_solved += u64::from(truth.get(&part.start[0]) > Some(&3));
        }
    }
    assert!(far_from_solved >= seeds / 5, "{far_from_solved}");
}
