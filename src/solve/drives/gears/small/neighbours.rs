//! A list of the neighbours of some states. How many a state has is hard to predict, so no branch
//! depends on that: a whole vector is written, and the lanes that are not meant are written over.

use fearless_simd::{prelude::*, u32x8};

use super::state::{CELLS, Cells, SPINS, State, Way, add, backwards, one_turned};
use super::tables::{CELL_SETS, GROUPS, MESHES, STATE_LANES, TABLES};

/// The most states whose neighbours are listed together.
pub(super) const STATES_AT_A_TIME: usize = 32;

/// Some bits of a set stand for no group, which leaves room for the lanes that are not meant.
pub(super) type Room = [State; STATES_AT_A_TIME * SPINS.len() * GROUPS];

pub(super) struct Neighbours<'a> {
    room: &'a mut Room,
    count: usize,
    /// The bits that a state keeps after a move.
    relevant: State,
}

impl<'a> Neighbours<'a> {
    #[inline(always)]
    pub fn new(room: &'a mut Room, relevant: State) -> Self {
        Self { room, count: 0, relevant }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn push(&mut self, state: State) {
        self.room[self.count] = state & self.relevant;
        self.count += 1;
    }

    /// Lists the state after each move of a mesh's groups.
    #[inline(always)]
    pub fn push_meshed_moves<S: Simd>(&mut self, simd: S, state: State, mesh: u16) {
        let mesh = usize::from(mesh) % MESHES;
        self.write_moved(state, u32x8::load_array_ref(simd, &TABLES.meshed_moves[mesh]));
        self.count += usize::from(TABLES.meshed_move_counts[mesh]);
    }

    /// Lists the state after each of these cells has taken a step alone.
    #[inline(always)]
    pub fn push_lone_moves<S: Simd>(&mut self, simd: S, state: State, cells: Cells, way: Way) {
        let cells = usize::from(cells) % CELL_SETS;
        let mut steps = u32x8::load_array_ref(simd, &TABLES.lone_moves[cells]);
        let mut ninth = one_turned(STATE_LANES, 1);
        if way == Way::Backwards {
            steps |= steps << CELLS as u32;
            ninth = backwards(ninth);
        }
        // If there are nine, the last is that of the last cell.
        self.room[self.count + STATE_LANES] = add(state, ninth) & self.relevant;
        self.write_moved(state, steps);
        self.count += cells.count_ones() as usize;
    }

    #[inline(always)]
    fn write_moved<S: Simd>(&mut self, state: State, steps: u32x8<S>) {
        let carries = (steps & state) << CELLS as u32;
        let moved = (steps ^ carries ^ state) & self.relevant;
        moved.store_slice(&mut self.room[self.count..self.count + STATE_LANES]);
    }
}
