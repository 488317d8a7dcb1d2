//! A turn for every box, as two sets of boxes.

use fearless_simd::{i16x16, prelude::*, u16x16};

use crate::puzzle::Turns;
use crate::solve::search::tie_break::TieBreak;

/// One bit for each box.
pub(super) type Boxes = u16;

const BOXES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solve::faces::sudoku) struct Solution {
    pub length: u32,
    pub(super) quarters: Boxes,
    pub(super) halves: Boxes,
}

impl Solution {
    #[inline(always)]
    pub(super) fn new(quarters: Boxes, halves: Boxes, turns: Turns) -> Self {
        let length = (quarters & !halves).count_ones() * turns.cost(1, 4)
            + (!quarters & halves).count_ones() * turns.cost(2, 4)
            + (quarters & halves).count_ones() * turns.cost(3, 4);
        Self { length, quarters, halves }
    }

    /// The clockwise quarter turns of a box.
    pub fn amount(self, place: usize) -> u16 {
        let quarter = (self.quarters >> place) & 1;
        let half = (self.halves >> place) & 1;
        quarter + 2 * half
    }

    /// Half-turns whichever side of each component makes it cheaper. Every box decides in its own lane, from
    /// the boxes on its side and those on the other.
    #[inline(always)]
    pub(super) fn of_components<S: Simd>(
        same: u16x16<S>,
        other: u16x16<S>,
        quarters: Boxes,
        turns: Turns,
    ) -> Self {
        let [_, quarter, half, three_quarters] = [0, 1, 2, 3].map(|amount| turns.cost(amount, 4));
        let half_on_a_quarter = three_quarters as i16 - quarter as i16;
        let if_same = surplus(same, other, !quarters) * half as i16
            + surplus(same, other, quarters) * half_on_a_quarter;

        // Ties are too common to weigh both ways. `TieBreak` comes down to the first box whose count
        // differs between them, which is a matter of a few bits. If none does, the first box is kept.
        let indifferent = if half_on_a_quarter == 0 { quarters } else { 0 };
        let better_half_turned = if half_on_a_quarter < 0 { quarters } else { 0 };
        let component = same | other;
        let caring = component & !indifferent;
        let decider = first_box(caring.simd_eq(0).select(component, caring));
        // A box of `other` is kept if `same` is turned, which suits it unless it is better half-turned.
        let wins_a_tie = (decider & (other ^ better_half_turned)).simd_ne(0);

        let halves = (if_same.simd_lt(0) | (if_same.simd_eq(0) & wins_a_tie)).to_bitmask() as Boxes;
        Self::new(quarters, halves, turns)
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

/// How many more of these `boxes` are in `same` than in `other`.
#[inline(always)]
fn surplus<S: Simd>(same: u16x16<S>, other: u16x16<S>, boxes: Boxes) -> i16x16<S> {
    ((same & boxes).count_ones() - (other & boxes).count_ones()).bitcast()
}

/// The sets that hold only the first of these boxes.
#[inline(always)]
fn first_box<S: Simd>(boxes: u16x16<S>) -> u16x16<S> {
    boxes & !(boxes - 1)
}
