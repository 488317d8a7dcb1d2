//! Bidirectional breadth-first search over one part: from the start, and from all goals at once.
//!
//! The side that is cheaper to grow gains a whole layer at a time, so the first move that joins the
//! two lies on a shortest way. No parents are stored: the way is found again from the layers.

use std::collections::VecDeque;

use super::machine::Machine;
use super::neighbours::{Neighbours, STATES_AT_A_TIME};
use super::seen::{BACKWARD, FORWARD, Seen, one_for_each_state};
use super::tables::{CELLS, START, STATES, State};
use super::windows;

/// Listing a state's predecessors costs about this many times what listing its successors does.
const BACKWARD_COST: usize = 2;

/// A search that has found this many states has cost more than looking for a stuck window does.
const WORTH_A_DISPROOF: usize = 2000;

/// The move in which the two sides meet, and the length of the way through it.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    from: State,
    to: State,
    pub length: u64,
}

pub(super) struct Bidirectional {
    seen: Seen,
    forward: Layers,
    backward: Layers,
    neighbours: Neighbours,
}

impl Bidirectional {
    pub fn new() -> Self {
        Self {
            seen: Seen::new(),
            forward: Layers::new(),
            backward: Layers::new(),
            neighbours: Neighbours::new(),
        }
    }

    /// `None` if the part is unsolvable. [`clear`](Self::clear) has to come before the next search.
    pub fn search(&mut self, machine: &Machine) -> Option<Meeting> {
        if machine.is_solved(START, machine.part) {
            return Some(Meeting { from: START, to: START, length: 0 });
        }
        self.lay_first_layers(machine);

        let Self { seen, forward, backward, neighbours } = self;
        let mut has_tried_windows = false;
        loop {
            let (ahead, behind) = (forward.frontier().len(), backward.frontier().len());
            if ahead == 0 || behind == 0 {
                return None;
            }
            if !has_tried_windows && forward.found + backward.found > WORTH_A_DISPROOF {
                has_tried_windows = true;
                if windows::is_any_stuck(machine, forward.all(), backward.all()) {
                    return None;
                }
            }

            let length = (forward.depth() + 1 + backward.depth()) as u64;
            let joining_move = if ahead <= BACKWARD_COST * behind {
                forward.grow::<FORWARD>(seen, neighbours, machine)
            } else {
                backward.grow::<BACKWARD>(seen, neighbours, machine)
            };
            if let Some((from, to)) = joining_move {
                return Some(Meeting { from, to, length });
            }
        }
    }

    fn lay_first_layers(&mut self, machine: &Machine) {
        let Self { seen, forward, backward, .. } = self;
        seen.begin_search();
        forward.begin::<FORWARD>(&[START], seen);
        backward.begin::<BACKWARD>(&machine.goals(), seen);
    }

    /// The states from the start to a goal, through the move where the sides met.
    pub fn path(&self, machine: &Machine, meeting: Meeting) -> Vec<State> {
        let mut path = VecDeque::from([meeting.from, meeting.to]);
        for distance in (0..self.forward.depth()).rev() {
            let first = path[0];
            let layer = self.forward.layer(distance);
            if let Some(&before) = layer.iter().find(|&&state| machine.leads(state, first)) {
                path.push_front(before);
            }
        }
        for distance in (0..self.backward.depth()).rev() {
            let last = path[path.len() - 1];
            let layer = self.backward.layer(distance);
            if let Some(&after) = layer.iter().find(|&&state| machine.leads(last, state)) {
                path.push_back(after);
            }
        }
        path.into()
    }

    /// Forgets the last search, and gives its work: the states that it saw, and a little for setting up.
    pub fn clear(&mut self) -> u64 {
        let work = CELLS + self.forward.found + self.backward.found;
        for side in [&mut self.forward, &mut self.backward] {
            side.found = 0;
            side.ends.clear();
        }
        work as u64
    }
}

/// The states that one side has found, in order of their distance.
struct Layers {
    states: Box<[State; STATES]>,
    found: usize,
    /// Where each complete layer ends.
    ends: Vec<usize>,
}

impl Layers {
    fn new() -> Self {
        Self { states: one_for_each_state(vec![0; STATES]), found: 0, ends: Vec::new() }
    }

    /// The distance of the last complete layer.
    fn depth(&self) -> usize {
        self.ends.len() - 1
    }

    fn layer(&self, distance: usize) -> &[State] {
        let start = distance.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.states[start..self.ends[distance]]
    }

    fn frontier(&self) -> &[State] {
        self.layer(self.depth())
    }

    fn all(&self) -> &[State] {
        &self.states[..self.found]
    }

    fn begin<const SIDE: u8>(&mut self, first_layer: &[State], seen: &mut Seen) {
        seen.keep_new::<SIDE>(first_layer, &mut self.states, &mut self.found);
        self.ends.push(self.found);
    }

    /// Adds a layer, unless some state of the frontier has a neighbour that the other side has seen:
    /// then gives the states before and after that move.
    fn grow<const SIDE: u8>(
        &mut self,
        seen: &mut Seen,
        neighbours: &mut Neighbours,
        machine: &Machine,
    ) -> Option<(State, State)> {
        let end = self.found;
        for first in (end - self.frontier().len()..end).step_by(STATES_AT_A_TIME) {
            let some = first..end.min(first + STATES_AT_A_TIME);
            let next = match SIDE {
                FORWARD => neighbours.after(&self.states[some.clone()], machine),
                _ => neighbours.before(&self.states[some.clone()], machine),
            };
            let across = seen.keep_new::<SIDE>(next, &mut self.states, &mut self.found);
            if let Some(across) = across {
                let pair = |&state| if SIDE == FORWARD { (state, across) } else { (across, state) };
                return self.states[some]
                    .iter()
                    .map(pair)
                    .find(|&(from, to)| machine.leads(from, to));
            }
        }
        self.ends.push(self.found);
        None
    }
}
