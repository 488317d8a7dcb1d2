//! The choices of quarters under which a grid may be solved.

use fearless_simd::{mask16x16, prelude::*, u16x16};

use super::lanes::{in_each_band, within_bands};
use super::lines::Grid;

/// For each box of a band, those of the 16 choices of quarters that turn it.
const TURNED_BY_CHOICE: [u16; 4] = [0xAAAA, 0xCCCC, 0xF0F0, 0xFF00];

/// Goes through every combination of the bands' choices. Each lane holds a set of its band's choices.
#[derive(Clone, Copy)]
pub(super) struct Choices<S: Simd> {
    all: u16x16<S>,
    /// The present choice is the first of these.
    left: u16x16<S>,
}

impl<S: Simd> Choices<S> {
    #[inline(always)]
    pub fn of(grid: Grid<S>) -> Self {
        let all = quarter_choices(grid.rows.outer, grid.columns.outer);
        Self { all, left: all }
    }

    /// The boxes that the present choice turns. A band with no choice turns none, which then fails.
    #[inline(always)]
    pub fn is_turned(&self) -> mask16x16<S> {
        let present = self.left ^ self.later();
        (present & in_each_band(present.token(), TURNED_BY_CHOICE)).simd_ne(0)
    }

    /// Moves on like an odometer. False after the last combination, which is nearly always the first.
    #[inline(always)]
    pub fn advance(&mut self) -> bool {
        let later = self.later();
        if later.simd_eq(0).all_true() {
            return false;
        }
        let band = later.simd_ne(0).to_bitmask().trailing_zeros() as u16 / 4;
        let bands = u16x16::simd_from(later.token(), std::array::from_fn(|place| place as u16 / 4));
        let advanced = bands.simd_eq(band).select(later, self.left);
        self.left = bands.simd_lt(band).select(self.all, advanced);
        true
    }

    #[inline(always)]
    fn later(&self) -> u16x16<S> {
        self.left & (self.left - 1)
    }
}

/// For each band, the set of the 16 choices of quarters under which its outer rows, added up as
/// numbers, come to twice the full set. Every choice that can be solved is among them.
///
/// While they are added, a band's four lanes stand for the choices of its first two boxes.
#[inline(always)]
fn quarter_choices<S: Simd>(kept: u16x16<S>, turned: u16x16<S>) -> u16x16<S> {
    const TWICE_THE_FULL_SET: u16 = u16::MAX.wrapping_mul(2);
    let (simd, change) = (kept.token(), turned - kept);
    let pairs = kept + within_bands(kept, [1, 0, 3, 2]);
    let sums = pairs
        + within_bands(pairs, [2, 3, 0, 1])
        + (within_bands(change, [0; 4]) & in_each_band(simd, [0, !0, 0, !0]))
        + (within_bands(change, [1; 4]) & in_each_band(simd, [0, 0, !0, !0]));
    let (third, fourth) = (within_bands(change, [2; 4]), within_bands(change, [3; 4]));

    let none = u16x16::splat(simd, 0);
    let (mut choices, mut bits) = (none, in_each_band(simd, [1, 2, 4, 8]));
    for sums in [sums, sums + third, sums + fourth, sums + third + fourth] {
        choices |= sums.simd_eq(TWICE_THE_FULL_SET).select(bits, none);
        bits <<= 4;
    }
    choices |= within_bands(choices, [1, 0, 3, 2]);
    choices | within_bands(choices, [2, 3, 0, 1])
}
