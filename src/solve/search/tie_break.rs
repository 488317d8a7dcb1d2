//! Which of several equally short solutions is given, where tiles turn alone.
//!
//! It is the one whose counts of moves, tile by tile in reading order, come first as words do in a
//! dictionary. The judge of Luogu P8549 asks for that one.
//!
//! The rule is put as a weight for each tile's moves, so that a search only has to find the lightest
//! solution. In base 4, a solution's weight is its length, followed by a digit for each tile's count.

use crate::puzzle::Place;

/// A square tile makes at most three moves. Among hexagons, ties are not broken.
const BITS_PER_COUNT: usize = 2;

/// The boxes of the judge's largest grid. On a larger board, any of the shortest solutions will do.
pub(crate) const MOST_PLACES: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct TieBreak {
    digits: usize,
}

impl TieBreak {
    pub fn new(places: usize, positions: u16) -> Self {
        let fits = places <= MOST_PLACES && positions <= 1 << BITS_PER_COUNT;
        Self { digits: if fits { places } else { 0 } }
    }

    /// The weight of one move of the tile at `place`.
    pub fn weight(self, place: Place) -> u64 {
        let in_length = 1 << (BITS_PER_COUNT * self.digits);
        match self.digits.checked_sub(place + 1) {
            Some(later_digits) => in_length + (1 << (BITS_PER_COUNT * later_digits)),
            None => in_length,
        }
    }

    /// The length of a solution of this weight.
    pub fn length(self, weight: u64) -> u64 {
        weight >> (BITS_PER_COUNT * self.digits)
    }
}
