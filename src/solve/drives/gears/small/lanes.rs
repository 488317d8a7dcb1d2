//! States side by side in the lanes of a vector: eight whole, or sixteen as bitboards.

use fearless_simd::{mask32x8, prelude::*, u16x16, u32x8};

use super::facing::Facing;
use super::state::{ALL_CELLS, CELLS, START, State};
use super::tables::{GroupSet, STATE_LANES, SmallGroups, TABLES, small_groups};

/// The bitboards in a vector.
pub(super) const BOARD_LANES: usize = 16;

/// The low and the high planes of up to [`BOARD_LANES`] states.
#[inline(always)]
pub(super) fn planes<S: Simd>(simd: S, states: &[State]) -> (u16x16<S>, u16x16<S>) {
    let mut padded = [START; BOARD_LANES];
    let states = states.first_chunk().unwrap_or_else(|| {
        padded[..states.len()].copy_from_slice(states);
        &padded
    });
    let first = u32x8::from_slice(simd, &states[..STATE_LANES]);
    let second = u32x8::from_slice(simd, &states[STATE_LANES..]);
    let low = first.narrow(second) & ALL_CELLS;
    let high = (first >> CELLS as u32).narrow(second >> CELLS as u32);
    (low, high)
}

#[inline(always)]
pub(super) fn load_groups<S: Simd>(simd: S, groups: &GroupSet) -> u32x8<S> {
    u32x8::load_array_ref(simd, groups)
}

/// Where the cells point, in each of [`BOARD_LANES`] states.
pub(super) struct Pointers([[u16; BOARD_LANES]; 3]);

impl Pointers {
    #[inline(always)]
    pub fn new<S: Simd>(facing: Facing<u16x16<S>>) -> Self {
        let [first, second, third] = facing.pointers();
        Self([first.to_array(), second.to_array(), third.to_array()])
    }

    /// The groups that point at no cell outside, in one of the states.
    #[inline(always)]
    pub fn closed_groups<S: Simd>(&self, simd: S, lane: usize) -> u32x8<S> {
        let [first, second, third] = self.entries(lane);
        load_groups(simd, first) & load_groups(simd, second) & load_groups(simd, third)
    }

    #[inline(always)]
    pub fn closed_small_groups(&self, lane: usize) -> SmallGroups {
        let [first, second, third] = self.entries(lane);
        small_groups(first) & small_groups(second) & small_groups(third)
    }

    #[inline(always)]
    fn entries(&self, lane: usize) -> [&'static GroupSet; 3] {
        let entry = |byte: usize| &TABLES.closed[byte][usize::from(self.0[byte][lane] as u8)];
        [entry(0), entry(1), entry(2)]
    }
}

/// Writes the wanted states to the front of the room, and gives their number. The rest of a vector's
/// length is written over too.
#[inline(always)]
pub(super) fn compress<S: Simd>(
    states: u32x8<S>,
    wanted: mask32x8<S>,
    room: &mut [State],
) -> usize {
    let (bits, room) = (wanted.to_bitmask(), &mut room[..STATE_LANES]);
    if S::u32s::LEN >= STATE_LANES {
        states.compress(wanted).store_slice(room);
        return bits.count_ones() as usize;
    }
    // Where it takes two registers, a vector is compressed faster lane by lane.
    let mut count = 0;
    for (lane, state) in states.to_array().into_iter().enumerate() {
        room[count] = state;
        count += (bits >> lane) as usize & 1;
    }
    count
}
