//! Moves by table, where each always adds the same steps to the same digits.
//!
//! No digit carries into another, so a move changes the low digits of a position's number without regard
//! to the high ones. Each half has about the square root of all values, few enough to list what every
//! move makes of every one. A move then takes two look-ups and a sum, however many tiles it turns.

use std::collections::BTreeSet;

use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::search::bits::insert;
use crate::solve::search::moves::Backwards;
use crate::solve::search::space::{Digit, Space};

/// Larger tables would be read from main memory, and gain little.
const MOST_ENTRIES: usize = 1 << 22;

/// The tables repay their making only if there are this many positions to each row.
const POSITIONS_PER_ROW: usize = 2;

/// Looking up this many moves counts as one state of work.
const LOOK_UPS_PER_STATE: usize = 64;

/// What a move adds to each digit.
type Change = Vec<u16>;

pub(super) struct Halves<'a> {
    moves: usize,
    /// How many values the low half has.
    low_values: usize,
    /// A row for each value of the half: its share of the number after each move.
    low: Vec<usize>,
    high: Vec<usize>,
    budget: &'a Budget<'a>,
    _lease: Lease<'a>,
}

impl<'a> Halves<'a> {
    /// The tables for up to `repeats` times each of `changes`, which list digits with their steps.
    /// `None` where they are not worth having, or there is no room.
    pub fn new(
        space: &Space,
        changes: &[Vec<(usize, u16)>],
        repeats: usize,
        budget: &'a Budget,
    ) -> Result<Option<Self>, Halt> {
        let size = values(&space.digits);
        let middle = space.digits.partition_point(|digit| digit.weight < size.isqrt());
        let (low_digits, high_digits) = space.digits.split_at(middle);
        let rows = values(low_digits) + values(high_digits);
        let most_moves = changes.len().saturating_mul(repeats);
        let entries = rows.saturating_mul(most_moves);
        if entries == 0 || entries > MOST_ENTRIES || rows > size / POSITIONS_PER_ROW {
            return Ok(None);
        }
        let bytes_per_move = 2 * size_of::<Change>() + space.digits.len() * size_of::<u16>();
        let bytes = entries * size_of::<usize>() + most_moves * bytes_per_move;
        let Ok(lease) = budget.memory.lease(bytes) else {
            budget.memory.forget_crowding();
            return Ok(None);
        };

        let mut moves = BTreeSet::new();
        for change in changes {
            budget.spend(repeats as u64)?;
            moves.extend((1..=repeats).map(|times| repeated(space, change, times)));
        }
        let low = table(low_digits, moves.iter().map(|steps| &steps[..middle]), budget)?;
        let high = table(high_digits, moves.iter().map(|steps| &steps[middle..]), budget)?;
        let low_values = values(low_digits);
        Ok(Some(Self { moves: moves.len(), low_values, low, high, budget, _lease: lease }))
    }
}

impl Backwards for Halves<'_> {
    fn add_predecessors(&mut self, index: usize, found: &mut [u64]) -> Result<(), Halt> {
        let low = &self.low[index % self.low_values * self.moves..][..self.moves];
        let high = &self.high[index / self.low_values * self.moves..][..self.moves];
        low.iter().zip(high).for_each(|(low, high)| insert(found, low + high));
        self.budget.spend(1 + (self.moves / LOOK_UPS_PER_STATE) as u64)
    }
}

fn values(digits: &[Digit]) -> usize {
    digits.iter().map(|digit| usize::from(digit.base)).product()
}

fn repeated(space: &Space, change: &[(usize, u16)], times: usize) -> Change {
    let mut all = vec![0; space.digits.len()];
    for &(digit, steps) in change {
        let sum = usize::from(all[digit]) + usize::from(steps) * times;
        all[digit] = (sum % usize::from(space.digits[digit].base)) as u16;
    }
    all
}

fn table<'m>(
    digits: &[Digit],
    moves: impl ExactSizeIterator<Item = &'m [u16]> + Clone,
    budget: &Budget,
) -> Result<Vec<usize>, Halt> {
    let unit = digits.first().map_or(1, |digit| digit.weight);
    let mut table = Vec::with_capacity(values(digits) * moves.len());
    for row in 0..values(digits) {
        budget.spend(moves.len() as u64)?;
        let share = |(digit, &steps): (&Digit, &u16)| {
            let value = row * unit / digit.weight + usize::from(steps);
            value % usize::from(digit.base) * digit.weight
        };
        for steps in moves.clone() {
            table.push(digits.iter().zip(steps).map(share).sum());
        }
    }
    Ok(table)
}
