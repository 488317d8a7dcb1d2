//! With the quarters fixed: which pairs of boxes need equal halves, and which unequal ones.

use fearless_simd::{i16x16, prelude::*};

use super::lanes::of_mate;
use super::lines::{Grid, Lines};
use super::solution::Boxes;

/// Between each box and one of its mates: in the low bits, the boxes for which unequal halves repeat
/// no symbol, and in the high bits, those for which equal halves repeat none.
#[derive(Clone, Copy, Default)]
pub(super) struct Tie(u32);

impl Tie {
    /// The boxes that need the same half as their mate.
    #[inline(always)]
    pub fn same(self) -> Boxes {
        !self.0 as Boxes
    }

    /// The boxes that need the other half.
    #[inline(always)]
    pub fn other(self) -> Boxes {
        !(self.0 >> Boxes::BITS) as Boxes
    }
}

/// The ties to the next box and to the next but one, in the band and then in the stack.
#[inline(always)]
pub(super) fn ties<S: Simd>(Grid { rows, columns }: Grid<S>) -> [Tie; 4] {
    [
        tie::<S, false, 1>(rows),
        tie::<S, false, 2>(rows),
        tie::<S, true, 1>(columns),
        tie::<S, true, 2>(columns),
    ]
}

#[inline(always)]
fn tie<S: Simd, const IN_STACK: bool, const BY: usize>(lines: Lines<S>) -> Tie {
    // A symbol that is outer in both boxes, or in neither, repeats under one of the two ways.
    let at_risk = !(lines.outer ^ of_mate::<S, IN_STACK, BY>(lines.outer));
    let on_other_sides = lines.front ^ of_mate::<S, IN_STACK, BY>(lines.front);
    let repeat_if_unequal: i16x16<S> = (at_risk & on_other_sides).bitcast();
    let repeat_if_equal: i16x16<S> = (at_risk & !on_other_sides).bitcast();

    // Saturation leaves only an empty set empty, so one comparison serves both.
    let repeats = repeat_if_unequal.saturating_narrow(repeat_if_equal);
    Tie(repeats.simd_eq(0).to_bitmask() as u32)
}
