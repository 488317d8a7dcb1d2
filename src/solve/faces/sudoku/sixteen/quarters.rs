//! The choices of quarters that can be solved, each tried with its cheapest halves.

use fearless_simd::{prelude::*, u16x16};

use super::halves::{Halves, cheapest_halves};
use super::lanes::{in_each_band, within_bands};
use super::lines::{lines_of, reversed, select, union};
use super::solution::{Boxes, Solution};
use crate::puzzle::Turns;
#[cfg(test)]
use crate::solve::faces::sudoku::tally;
use crate::solve::search::outcome::Detail;

/// For each box of a band, those of the 16 choices of quarters that turn it.
const TURNED_BY_CHOICE: [u16; 4] = [0xAAAA, 0xCCCC, 0xF0F0, 0xFF00];

/// The best solution, or `None` if there is none.
#[inline(always)]
pub(in crate::solve::faces::sudoku) fn solve<S: Simd>(
    simd: S,
    cells: &[u8; 256],
    turns: Turns,
    detail: Detail,
) -> Option<Solution> {
    let (rows, columns) = lines_of(simd, cells);
    if union(rows).simd_ne(u16::MAX).any_true() {
        return None;
    }
    let choices = quarter_choices(rows[0] | rows[3], columns[0] | columns[3]);
    let (mut left, mut best) = (choices, None::<Solution>);
    loop {
        #[cfg(test)]
        tally::CHOICES.set(tally::CHOICES.get() + 1);
        // A band with no choice tries that of no turns, which then fails.
        let rest = left & (left - 1);
        let is_turned = ((left ^ rest) & in_each_band(simd, TURNED_BY_CHOICE)).simd_ne(0);
        let quarters = is_turned.to_bitmask() as Boxes;
        let band = Halves::ties::<false>(select(is_turned, columns, rows));
        let stack = Halves::ties::<true>(select(is_turned, reversed(rows), columns));
        let found = cheapest_halves(band, stack, quarters, turns, detail);
        if found.is_some_and(|found| best.is_none_or(|best| found.beats(best, turns))) {
            best = found;
        }
        if rest.simd_eq(0).all_true() {
            return best;
        }
        // Nearly always each band has one choice. Otherwise they are counted through like an odometer.
        let band = rest.simd_ne(0).to_bitmask().trailing_zeros() as u16 / 4;
        let bands = u16x16::simd_from(simd, std::array::from_fn(|place| place as u16 / 4));
        left = bands.simd_lt(band).select(choices, bands.simd_eq(band).select(rest, left));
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
