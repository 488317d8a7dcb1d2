//! Every position of a puzzle as a number.
//!
//! The number has one digit for each tile that can look different: its steps, in the base of its period.

use super::goal::Target;
use crate::puzzle::{Place, Puzzle};
use crate::solve::budget::Halt;

/// The fewest steps after which each place looks the same, teeth and all.
pub(crate) fn periods(puzzle: &Puzzle) -> Vec<u16> {
    let period = |place| puzzle.period(place).max(puzzle.drive().teeth(place).period());
    (0..puzzle.board().places()).map(period).collect()
}

/// How many positions there are, unless they are too many to number.
pub(crate) fn size(periods: &[u16]) -> Option<usize> {
    periods.iter().try_fold(1_usize, |size, &period| size.checked_mul(period.into()))
}

#[derive(Clone, Copy)]
pub(crate) struct Digit {
    pub place: Place,
    pub base: u16,
    /// What one step adds to the number.
    pub weight: usize,
}

impl Digit {
    /// The number and this digit's value after so many steps, which are less than a full turn.
    #[inline]
    pub fn advanced(self, index: usize, value: u16, steps: u16) -> (usize, u16) {
        let sum = value + steps;
        let after = if sum >= self.base { sum - self.base } else { sum };
        (index + usize::from(after) * self.weight - usize::from(value) * self.weight, after)
    }
}

pub(crate) struct Space {
    pub digits: Vec<Digit>,
    /// For each place, which digit it has.
    digit_of: Vec<Option<usize>>,
}

impl Space {
    pub fn new(periods: &[u16]) -> Self {
        let (mut digits, mut digit_of, mut weight) = (Vec::new(), vec![None; periods.len()], 1);
        for (place, &base) in periods.iter().enumerate().filter(|&(_, &base)| base > 1) {
            digit_of[place] = Some(digits.len());
            digits.push(Digit { place, base, weight });
            weight *= usize::from(base);
        }
        Self { digits, digit_of }
    }

    pub fn write_digits(&self, mut index: usize, values: &mut Vec<u16>) {
        values.clear();
        values.extend(self.digits.iter().map(|digit| {
            let base = usize::from(digit.base);
            let value;
            (index, value) = match base.is_power_of_two() {
                true => (index >> base.trailing_zeros(), index & (base - 1)),
                false => (index / base, index % base),
            };
            value as u16
        }));
    }

    /// `None` for a place that always looks the same.
    #[inline]
    pub fn digit_at(&self, place: Place) -> Option<usize> {
        self.digit_of[place]
    }

    /// The steps of one place, in the position that has these digits.
    #[inline]
    pub fn steps_at(&self, values: &[u16], place: Place) -> u16 {
        self.digit_of[place].map_or(0, |digit| values[digit])
    }

    /// What so many times an effect adds to which digits.
    #[inline]
    pub fn change(
        &self,
        effect: &[(Place, i32)],
        count: i32,
    ) -> impl Iterator<Item = (usize, u16)> {
        effect.iter().filter_map(move |&(place, steps)| {
            let digit = self.digit_of[place]?;
            Some((digit, (steps * count).rem_euclid(self.digits[digit].base.into()) as u16))
        })
    }

    /// The position `index`, whose digits are `values`, after a change.
    #[inline]
    pub fn changed(
        &self,
        index: usize,
        values: &[u16],
        change: impl Iterator<Item = (usize, u16)>,
    ) -> usize {
        change
            .fold(index, |index, (at, steps)| self.digits[at].advanced(index, values[at], steps).0)
    }

    /// The steps of each place.
    pub fn turned(&self, index: usize) -> Vec<u16> {
        let mut values = Vec::new();
        self.write_digits(index, &mut values);
        (0..self.digit_of.len()).map(|place| self.steps_at(&values, place)).collect()
    }

    pub fn each_position_of(
        &self,
        goal: &[Target],
        mut visit: impl FnMut(usize) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        fn descend(
            digits: &[Digit],
            goal: &[Target],
            index: usize,
            visit: &mut dyn FnMut(usize) -> Result<(), Halt>,
        ) -> Result<(), Halt> {
            let Some((digit, rest)) = digits.split_first() else { return visit(index) };
            let mut values = goal[digit.place].amounts(digit.base).map(usize::from);
            values.try_for_each(|value| descend(rest, goal, index + value * digit.weight, visit))
        }
        descend(&self.digits, goal, 0, &mut visit)
    }
}
