//! A turn for every box, as two sets of boxes.

use fearless_simd::{prelude::*, u16x16};

use crate::puzzle::Turns;
use crate::solve::search::tie_break::TieBreak;

/// One bit for each box.
pub(super) type Boxes = u16;

const BOXES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solve::faces::sudoku) struct Solution {
    pub length: u16,
    pub(super) quarters: Boxes,
    pub(super) halves: Boxes,
}

impl Solution {
    /// The clockwise quarter turns of a box.
    pub fn amount(self, place: usize) -> u16 {
        let quarter = (self.quarters >> place) & 1;
        let half = (self.halves >> place) & 1;
        quarter + 2 * half
    }

    /// Whether this is shorter than `rival`, or wins the tie.
    #[cold]
    pub(super) fn beats(self, rival: Self, turns: Turns) -> bool {
        if self.length != rival.length {
            return self.length < rival.length;
        }
        self.weight(turns) < rival.weight(turns)
    }

    fn weight(self, turns: Turns) -> u64 {
        let tie_break = TieBreak::new(BOXES, 4);
        let count = |place| u64::from(turns.cost(self.amount(place), 4));
        (0..BOXES).map(|place| count(place) * tie_break.weight(place)).sum()
    }
}

/// The length of a solution in each lane.
#[inline(always)]
pub(super) fn lengths<S: Simd>(quarters: u16x16<S>, halves: u16x16<S>, turns: Turns) -> u16x16<S> {
    let [_, quarter, half, three_quarters] = [0, 1, 2, 3].map(|amount| turns.cost(amount, 4));
    (quarters & !halves).count_ones() * quarter as u16
        + (!quarters & halves).count_ones() * half as u16
        + (quarters & halves).count_ones() * three_quarters as u16
}
