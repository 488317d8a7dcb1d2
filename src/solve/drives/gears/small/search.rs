//! Bidirectional breadth-first search over one part: from the start, and from all goals at once.
//!
//! The side that is cheaper to grow gains a whole layer at a time. The forward side tries only stubborn
//! sets, which keep a shortest solution, and the backward side tries every move. So each side finds
//! that solution's states at their true distances, and the first state that both see lies on a way no
//! longer than it. No parents are stored: the way is found again from the layers.

use fearless_simd::Level;

use super::layers::Layers;
use super::machine::Machine;
use super::moves::{Move, gather_repeats};
use super::seen::{Direction, Seen};
use super::state::{CELLS, START, State};

/// Listing a state's predecessors costs about this many times what listing its successors does.
const BACKWARD_COST: usize = 2;

/// A state on a shortest way, and its distances from the two ends.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    state: State,
    from_start: usize,
    to_goal: usize,
}

impl Meeting {
    pub fn length(self) -> u64 {
        (self.from_start + self.to_goal) as u64
    }
}

pub(super) struct Bidirectional {
    seen: Seen,
    forward: Layers,
    backward: Layers,
}

impl Bidirectional {
    pub fn new() -> Self {
        Self {
            seen: Seen::new(),
            forward: Layers::new(Direction::Forward),
            backward: Layers::new(Direction::Backward),
        }
    }

    /// `None` if the part is unsolvable. [`clear`](Self::clear) has to come before the next search.
    pub fn search(&mut self, simd: Level, machine: &Machine) -> Option<Meeting> {
        if machine.is_solved(START) {
            return Some(Meeting { state: START, from_start: 0, to_goal: 0 });
        }
        let Self { seen, forward, backward } = self;
        seen.begin_search();
        forward.begin([START], seen);
        backward.begin(machine.goals(), seen);

        loop {
            let (ahead, behind) = (forward.frontier().len(), backward.frontier().len());
            if ahead == 0 || behind == 0 {
                return None;
            }

            let (mut from_start, mut to_goal) = (forward.depth(), backward.depth());
            let met = if ahead <= BACKWARD_COST * behind {
                from_start += 1;
                forward.grow(simd, machine, seen)
            } else {
                to_goal += 1;
                backward.grow(simd, machine, seen)
            };
            if let Some(state) = met {
                return Some(Meeting { state, from_start, to_goal });
            }
        }
    }

    /// The moves from the start to a goal, through the state where the sides met.
    pub fn moves(&self, machine: &Machine, meeting: Meeting) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut state = meeting.state;
        for distance in (0..meeting.from_start).rev() {
            let leads_here = |&before| Some((before, Move::between(machine, before, state)?));
            let found = self.forward.layer(distance).iter().find_map(leads_here);
            let (before, step) = found.expect("a state was found from the layer before it");
            moves.push(step);
            state = before;
        }
        moves.reverse();

        state = meeting.state;
        for distance in (0..meeting.to_goal).rev() {
            let leads_on = |&after| Some((after, Move::between(machine, state, after)?));
            let found = self.backward.layer(distance).iter().find_map(leads_on);
            let (after, step) = found.expect("a state was found from the layer before it");
            moves.push(step);
            state = after;
        }

        gather_repeats(machine, &mut moves);
        moves
    }

    /// Forgets the last search, and gives its work: the states that it saw, and a little for setting up.
    pub fn clear(&mut self) -> u64 {
        let work = CELLS + self.forward.found() + self.backward.found();
        self.forward.clear();
        self.backward.clear();
        work as u64
    }
}
