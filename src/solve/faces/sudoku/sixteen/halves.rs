//! With the quarters fixed: which boxes have to be half-turned together, and whether to.

use std::hint::select_unpredictable;

use fearless_simd::{prelude::*, u16x16, u64x4};

use super::lanes::{apart, of_mate, within_bands};
use super::lines::{Lines, reversed};
use super::solution::{Boxes, Solution};
use crate::puzzle::Turns;
#[cfg(test)]
use crate::solve::faces::sudoku::tally;
use crate::solve::search::outcome::Detail;

/// For each box, some boxes that need the same half as it does, and some that need the other.
#[derive(Clone, Copy)]
pub(super) struct Halves<S: Simd> {
    same: u16x16<S>,
    other: u16x16<S>,
}

impl<S: Simd> Halves<S> {
    #[inline(always)]
    fn of_mate<const IN_STACK: bool, const BY: usize>(self) -> Self {
        let Self { same, other } = self;
        Self { same: of_mate::<S, IN_STACK, BY>(same), other: of_mate::<S, IN_STACK, BY>(other) }
    }

    /// What each box needs of one mate: all bits are set where it needs that.
    #[inline(always)]
    fn tie<const IN_STACK: bool, const BY: usize>(lines: Lines<S>) -> Self {
        let (none, turned) = (u16x16::splat(lines[0].token(), 0), reversed(lines));
        let (mut clashes, mut clashes_if_turned) = (none, none);
        for line in 0..4 {
            let mate = of_mate::<S, IN_STACK, BY>(lines[line]);
            clashes |= lines[line] & mate;
            clashes_if_turned |= turned[line] & mate;
        }
        let same = clashes_if_turned.simd_eq(0).select(none, !none);
        Self { same, other: clashes.simd_eq(0).select(none, !none) }
    }

    /// The ties to all three mates. The last is the first, seen from its other end.
    #[inline(always)]
    pub fn ties<const IN_STACK: bool>(lines: Lines<S>) -> [Self; 3] {
        let next = Self::tie::<IN_STACK, 1>(lines);
        [next, Self::tie::<IN_STACK, 2>(lines), next.of_mate::<IN_STACK, 3>()]
    }

    /// Where these halves, each all bits or none, do not meet this tie.
    #[inline(always)]
    fn broken_by<const IN_STACK: bool, const BY: usize>(self, halves: u16x16<S>) -> u16x16<S> {
        let differ = halves ^ of_mate::<S, IN_STACK, BY>(halves);
        (self.same & differ) | (self.other & !differ)
    }

    /// Adds the components of its three mates to each box's own.
    #[inline(always)]
    fn joined<const IN_STACK: bool>(mut self, ties: [Self; 3]) -> Self {
        let (next, across) = (self.of_mate::<IN_STACK, 1>(), self.of_mate::<IN_STACK, 2>());
        for (tie, theirs) in ties.into_iter().zip([next, across, self.of_mate::<IN_STACK, 3>()]) {
            self.same |= (tie.same & theirs.same) | (tie.other & theirs.other);
            self.other |= (tie.same & theirs.other) | (tie.other & theirs.same);
        }
        self
    }
}

/// A short cut for the usual grid, in which every box is tied to the next in its band and in its stack:
/// the boxes that need the other half than the first. `None` for any other grid, or if ties conflict.
///
/// The first stack and the four bands make a spanning tree. A box's half is the parity of the changes
/// on its path from the first box, and all other ties then only have to be checked.
#[inline(always)]
fn halves_by_spanning_tree<S: Simd>(band: [Halves<S>; 3], stack: [Halves<S>; 3]) -> Option<Boxes> {
    // A band is one 64-bit lane, so shifts add up the changes to the left of each box.
    let changes: u64x4<S> = band[0].other.bitcast();
    let along_band: u16x16<S> = ((changes << 16) ^ (changes << 32) ^ (changes << 48)).bitcast();

    // Each band takes the change below its first box, and slides add up those of the bands above.
    let changes: u64x4<S> = within_bands(stack[0].other, [0; 4]).bitcast();
    let none = u64x4::splat(changes.token(), 0);
    let down_stack: u16x16<S> = apart!(
        none.token(),
        (none.slide::<3>(changes) ^ none.slide::<2>(changes) ^ none.slide::<1>(changes)).bitcast()
    );
    let halves = along_band ^ down_stack;

    // The ties to the third mate are those to the first, seen from the other end.
    let is_tied = (band[0].same | band[0].other) & (stack[0].same | stack[0].other);
    let is_broken = band[0].broken_by::<false, 1>(halves)
        | band[1].broken_by::<false, 2>(halves)
        | stack[0].broken_by::<true, 1>(halves)
        | stack[1].broken_by::<true, 2>(halves);
    let all_ties_hold = (is_broken | !is_tied).simd_eq(0).all_true();
    all_ties_hold.then(|| halves.simd_ne(0).to_bitmask() as Boxes)
}

/// Each box's component: those that need the same half, and those that need the other. `None` if a box
/// would need both.
#[inline(always)]
fn components<S: Simd>(band: [Halves<S>; 3], stack: [Halves<S>; 3]) -> Option<Halves<S>> {
    let itself = u16x16::simd_from(band[0].same.token(), std::array::from_fn(|place| 1 << place));
    let alone = Halves { same: itself, other: u16x16::splat(itself.token(), 0) };
    let mut components = alone.joined::<false>(band).joined::<true>(stack);
    loop {
        #[cfg(test)]
        tally::PASSES.set(tally::PASSES.get() + 1);
        let Halves { same, other } = components.joined::<false>(band).joined::<true>(stack);
        if ((same ^ components.same) | (other ^ components.other)).simd_eq(0).all_true() {
            return (same & other).simd_eq(0).all_true().then_some(components);
        }
        components = Halves { same, other };
    }
}

/// The best solution with these quarters and the ties that they make. For a count, any shortest one.
#[inline(always)]
pub(super) fn cheapest_halves<S: Simd>(
    band: [Halves<S>; 3],
    stack: [Halves<S>; 3],
    quarters: Boxes,
    turns: Turns,
    detail: Detail,
) -> Option<Solution> {
    if detail == Detail::Count
        && let Some(halves) = halves_by_spanning_tree(band, stack)
    {
        let one = Solution::new(quarters, halves, turns);
        let other = Solution::new(quarters, !halves, turns);
        return Some(select_unpredictable(one.length < other.length, one, other));
    }
    let Halves { same, other } = components(band, stack)?;
    Some(Solution::of_components(same, other, quarters, turns))
}
