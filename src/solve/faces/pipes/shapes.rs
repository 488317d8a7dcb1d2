//! A tile's openings after each of its turns, side by side in one word, so that all turns are judged at once.
//!
//! ```text
//! byte    7  6  5  4  3     2     1     0
//!         -  -  -  -  turn3 turn2 turn1 turn0      each byte is a set of sides
//! ```

use crate::puzzle::{Polygon, Sides};
use crate::solve::search::deduction::Options;

const LOWEST_BITS: u64 = u64::from_le_bytes([1; 8]);
const HIGHEST_BITS: u64 = LOWEST_BITS << 7;

/// In byte *n*, bit *n*.
const DIAGONAL: u64 = u64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]);

#[derive(Clone, Copy)]
pub(super) struct Shapes(u64);

impl Shapes {
    pub fn new(polygon: &Polygon, openings: Sides, period: u16) -> Self {
        let byte = |turn: u16| u64::from(polygon.turned(openings, turn).0) << (8 * turn);
        Self((0..period).map(byte).sum())
    }

    pub fn after(self, turn: u16) -> Sides {
        Sides((self.0 >> (8 * turn)) as u8)
    }

    /// Those of `turns` that have all the `open` sides, and none that is `shut`.
    pub fn fitting(self, turns: Options, open: Sides, shut: Sides) -> Options {
        let misfits = (in_every_byte(open.0) & !self.0) | (in_every_byte(shut.0) & self.0);
        let unfit_turns = union_of_bytes(nonzero_bytes(misfits) & DIAGONAL);
        Options(turns.0 & !unfit_turns)
    }

    /// The sides that are open in all of these turns, and those that are in some.
    pub fn always_and_ever(self, turns: Options) -> (Sides, Sides) {
        let chosen = nonzero_bytes(in_every_byte(turns.0) & DIAGONAL);
        (Sides(!union_of_bytes(!self.0 & chosen)), Sides(union_of_bytes(self.0 & chosen)))
    }
}

fn in_every_byte(byte: u8) -> u64 {
    u64::from(byte) * LOWEST_BITS
}

/// All ones in each byte that is not 0.
fn nonzero_bytes(word: u64) -> u64 {
    let carried = (word & !HIGHEST_BITS) + !HIGHEST_BITS;
    (((carried | word) & HIGHEST_BITS) >> 7) * 0xff
}

fn union_of_bytes(word: u64) -> u8 {
    [32, 16, 8].into_iter().fold(word, |word, shift| word | (word >> shift)) as u8
}
