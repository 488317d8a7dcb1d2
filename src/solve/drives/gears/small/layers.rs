//! One side of the search: the states that it has found, in order of their distance.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::machine::Machine;
use super::neighbours::{Room, STATES_AT_A_TIME};
use super::seen::{Direction, Kept, Seen};
use super::state::{START, STATES, State};
use super::tables::STATE_LANES;
use super::{order, predecessors, successors};

/// In a layer no longer than this, the order saves less than it costs.
const WORTH_REORDERING: usize = 2 * STATES_AT_A_TIME;

pub(super) struct Layers {
    side: Direction,
    /// Room for every state, of which the first `found` are meant.
    states: Vec<State>,
    found: usize,
    /// Where each complete layer ends.
    ends: Vec<usize>,
    neighbours: Box<Room>,
}

impl Layers {
    pub fn new(side: Direction) -> Self {
        Self {
            side,
            states: vec![0; STATES + STATE_LANES],
            found: 0,
            ends: Vec::new(),
            neighbours: vec![0; size_of::<Room>() / size_of::<State>()]
                .try_into()
                .expect("the room was made that long"),
        }
    }

    /// The distance of the last complete layer.
    pub fn depth(&self) -> usize {
        self.ends.len() - 1
    }

    pub fn layer(&self, distance: usize) -> &[State] {
        let start = distance.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.states[start..self.ends[distance]]
    }

    pub fn frontier(&self) -> &[State] {
        self.layer(self.depth())
    }

    pub fn found(&self) -> usize {
        self.found
    }

    pub fn clear(&mut self) {
        self.found = 0;
        self.ends.clear();
    }

    pub fn begin(&mut self, first_layer: impl IntoIterator<Item = State>, seen: &mut Seen) {
        for state in first_layer {
            if seen.insert(self.side, state) {
                self.states[self.found] = state;
                self.found += 1;
            }
        }
        self.ends.push(self.found);
    }

    /// Adds a layer, unless the frontier has a neighbour that the other side has seen: then gives that.
    pub fn grow(&mut self, simd: Level, machine: &Machine, seen: &mut Seen) -> Option<State> {
        let frontier = self.found - self.frontier().len()..self.found;
        if frontier.len() > WORTH_REORDERING {
            self.reorder(simd, machine, frontier.clone());
        }
        for first in frontier.clone().step_by(STATES_AT_A_TIME) {
            let some = &self.states[first..frontier.end.min(first + STATES_AT_A_TIME)];
            let next = list_neighbours(simd, machine, self.side, some, &mut self.neighbours);
            let (side, room) = (self.side, &mut self.states[self.found..]);
            match dispatch!(simd, simd => seen.keep_new(simd, side, next, room)) {
                Kept::New(count) => self.found += count,
                Kept::Met(state) => return Some(state),
            }
        }
        self.ends.push(self.found);
        None
    }

    fn reorder(&mut self, simd: Level, machine: &Machine, layer: Range<usize>) {
        let (origin, cares) = match self.side {
            Direction::Forward => (machine.goal, machine.cares & machine.relevant),
            Direction::Backward => (START, machine.relevant),
        };
        let (layer, room) = (&mut self.states[layer], &mut self.neighbours[..]);
        dispatch!(simd, simd => order::nearest_first(simd, layer, origin, cares, room));
    }
}

/// In whole vectors. The last is filled up with one of `states`, which this side has seen.
fn list_neighbours<'a>(
    simd: Level,
    machine: &Machine,
    side: Direction,
    states: &[State],
    room: &'a mut Room,
) -> &'a [[State; STATE_LANES]] {
    let count = match side {
        Direction::Forward => {
            dispatch!(simd, simd => successors::list(simd, machine, states, room))
        }
        Direction::Backward => {
            dispatch!(simd, simd => predecessors::list(simd, machine, states, room))
        }
    };
    room[count..][..STATE_LANES].fill(states[0]);
    &room.as_chunks().0[..count.div_ceil(STATE_LANES)]
}
