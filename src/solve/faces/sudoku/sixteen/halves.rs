//! Which boxes have to be half-turned together, and whether to. Each lane is a candidate of its own.

use fearless_simd::{i16x16, mask16x16, prelude::*, u16x16};

use super::ties::Tie;
use crate::puzzle::Turns;
#[cfg(test)]
use crate::solve::faces::sudoku::tally;

/// Some boxes that need the same half as another box does, and some that need the other half.
#[derive(Clone, Copy)]
struct Sides<S: Simd> {
    same: u16x16<S>,
    other: u16x16<S>,
}

impl<S: Simd> Sides<S> {
    #[inline(always)]
    fn of(simd: S, ties: &[Tie; 16]) -> Self {
        let same = u16x16::simd_from(simd, std::array::from_fn(|lane| ties[lane].same()));
        let other = u16x16::simd_from(simd, std::array::from_fn(|lane| ties[lane].other()));
        Self { same, other }
    }

    /// Gives each box the bits of the box `by` further on in its band, round the end.
    #[inline(always)]
    fn along_band(self, by: u32) -> Self {
        Self { same: rotate_nibbles(self.same, by), other: rotate_nibbles(self.other, by) }
    }

    /// The same in its stack.
    #[inline(always)]
    fn along_stack(self, by: u32) -> Self {
        Self { same: rotate(self.same, 4 * by), other: rotate(self.other, 4 * by) }
    }

    /// Adds the boxes that are tied to a mate which is on either side already.
    #[inline(always)]
    fn joined(mut self, ties: [Self; 3], mates: [Self; 3]) -> Self {
        for (tie, mate) in ties.into_iter().zip(mates) {
            self.same |= (tie.same & mate.same) | (tie.other & mate.other);
            self.other |= (tie.same & mate.other) | (tie.other & mate.same);
        }
        self
    }
}

#[inline(always)]
fn rotate<S: Simd>(boxes: u16x16<S>, by: u32) -> u16x16<S> {
    (boxes >> by) | (boxes << (16 - by))
}

#[inline(always)]
fn rotate_nibbles<S: Simd>(boxes: u16x16<S>, by: u32) -> u16x16<S> {
    let not_wrapped: u16 = 0x1111 * (0xF >> by);
    ((boxes >> by) & not_wrapped) | ((boxes << (4 - by)) & !not_wrapped)
}

/// The ties of every box to its three mates in the band, and to those in the stack.
pub(super) struct Ties<S: Simd> {
    band: [Sides<S>; 3],
    stack: [Sides<S>; 3],
}

impl<S: Simd> Ties<S> {
    /// From the ties to the first two mates. That to the third is the first, seen from its other end.
    #[inline(always)]
    pub fn new(simd: S, [beside, two_beside, below, two_below]: &[[Tie; 16]; 4]) -> Self {
        let (beside, below) = (Sides::of(simd, beside), Sides::of(simd, below));
        let band = [beside, Sides::of(simd, two_beside), beside.along_band(3)];
        let stack = [below, Sides::of(simd, two_below), below.along_stack(3)];
        Self { band, stack }
    }

    /// All boxes that a chain of ties joins to the one in `seed`. In a conflict, they are on both sides.
    #[inline(always)]
    fn component(&self, seed: u16x16<S>) -> Sides<S> {
        let mut sides = Sides { same: seed, other: u16x16::splat(seed.token(), 0) };
        loop {
            #[cfg(test)]
            tally::PASSES.set(tally::PASSES.get() + 1);
            let before = sides;
            let in_band = [sides.along_band(1), sides.along_band(2), sides.along_band(3)];
            sides = sides.joined(self.band, in_band);
            let in_stack = [sides.along_stack(1), sides.along_stack(2), sides.along_stack(3)];
            sides = sides.joined(self.stack, in_stack);
            let added = (sides.same ^ before.same) | (sides.other ^ before.other);
            if added.simd_eq(0).all_true() {
                return sides;
            }
        }
    }

    /// In the lanes that are used: the boxes that the best solution half-turns, and whether there is one.
    #[inline(always)]
    pub fn cheapest_halves(
        &self,
        is_used: mask16x16<S>,
        quarters: u16x16<S>,
        turns: Turns,
    ) -> (u16x16<S>, mask16x16<S>) {
        let none = u16x16::splat(quarters.token(), 0);
        let (mut halves, mut conflicts) = (none, none);
        let mut undecided = is_used.select(!none, none);
        while undecided.simd_ne(0).any_true() {
            let component = self.component(first_box(undecided));
            halves |= cheaper_side(component, quarters, turns);
            conflicts |= component.same & component.other;
            undecided &= !(component.same | component.other);
        }
        (halves, is_used & conflicts.simd_eq(0))
    }
}

/// The side of a component that it is better to half-turn.
#[inline(always)]
fn cheaper_side<S: Simd>(component: Sides<S>, quarters: u16x16<S>, turns: Turns) -> u16x16<S> {
    let Sides { same, other } = component;
    let none = u16x16::splat(same.token(), 0);
    let [_, quarter, half, three_quarters] = [0, 1, 2, 3].map(|amount| turns.cost(amount, 4));
    let half_on_a_quarter = three_quarters as i16 - quarter as i16;
    let if_same = surplus(component, !quarters) * half as i16
        + surplus(component, quarters) * half_on_a_quarter;

    // Equal lengths are too common to weigh both ways. `TieBreak` comes down to the first box whose count
    // differs between them, which is a matter of a few bits. If none does, the first box is kept.
    let indifferent = if half_on_a_quarter == 0 { quarters } else { none };
    let better_half_turned = if half_on_a_quarter < 0 { quarters } else { none };
    let caring = (same | other) & !indifferent;
    // A box of `other` is kept if `same` is turned, which suits it unless it is better half-turned.
    let wins_if_equal = (first_box(caring) & (other ^ better_half_turned)).simd_ne(0);

    (if_same.simd_lt(0) | (if_same.simd_eq(0) & wins_if_equal)).select(same, other)
}

/// How many more of these `boxes` are on the same side than on the other.
#[inline(always)]
fn surplus<S: Simd>(sides: Sides<S>, boxes: u16x16<S>) -> i16x16<S> {
    ((sides.same & boxes).count_ones() - (sides.other & boxes).count_ones()).bitcast()
}

/// The sets that hold only the first of these boxes.
#[inline(always)]
fn first_box<S: Simd>(boxes: u16x16<S>) -> u16x16<S> {
    boxes & !(boxes - 1)
}
