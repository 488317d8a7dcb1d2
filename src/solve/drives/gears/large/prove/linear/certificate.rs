//! What some prices prove, worked out in integers.
//!
//! A column's *priced cost* is its cost less the prices of its couplings. Each coupling of a real move occurs once with
//! either sign, so the priced costs of its columns add up to one move. Hence the factors' distances under those costs
//! add up to a bound, and one move lowers that sum by at most one.
//!
//! Prices from a solver leave some cycles a little below zero, and then there is no distance. So a column is charged at
//! least the fall in the prices of its two states, which makes every cycle cost zero or more. A move may then be
//! overcharged, though by no more than the worst overcharge of every factor together. Counting that into the worth of a
//! move keeps the bound true for any prices at all.

use super::factors::{Column, Factor, LocalState};
use super::program::{BLANK_ROWS, Program, work_of};
use crate::solve::budget::{Budget, Halt};

/// What a move costs, in the units to which prices are rounded.
const MOVE: i64 = 1 << 24;

/// Certifying a column takes about as long as looking at so many.
const LOOKS_TO_CERTIFY: usize = 8;

pub struct Certificate {
    /// For each factor and each of its states, unless no solution passes through that.
    pub distances: Vec<Vec<Option<i64>>>,
    /// No move lowers the sum of the distances by more.
    pub per_move: i64,
}

impl Certificate {
    pub fn new(program: &Program, prices: &[f32], budget: &Budget) -> Result<Self, Halt> {
        // The cast saturates, and makes 0 of what is no number. Sums of such prices cannot overflow.
        let round = |price: &f32| (f64::from(*price) * MOVE as f64).round() as i32;
        let mut prices: Vec<i32> = prices.iter().map(round).collect();
        prices[..BLANK_ROWS].fill(0);

        let mut certificate = Self { distances: Vec::new(), per_move: MOVE };
        for factor in &program.factors {
            budget.spend(work_of(LOOKS_TO_CERTIFY * factor.columns.len()))?;
            let price = |row: usize| i64::from(prices[row]);
            let price_of_state = |state: LocalState| price(factor.first_row + usize::from(state));
            let mut worst_overcharge = 0;
            let charge = |column: &Column| {
                let coupled: i64 = column.couplings.iter().map(|&row| price(row as usize)).sum();
                let priced_cost =
                    MOVE * i64::from(column.cost) - i64::from(factor.sign()) * coupled;
                let charge =
                    priced_cost.max(price_of_state(column.from) - price_of_state(column.to));
                worst_overcharge = worst_overcharge.max(charge - priced_cost);
                charge
            };
            let charges: Vec<i64> = factor.columns.iter().map(charge).collect();
            certificate.distances.push(distances(factor, &charges));
            certificate.per_move += factor.most_columns_per_move() * worst_overcharge;
        }
        Ok(certificate)
    }

    /// The fewest moves that a solution can have, or `None` if there is none.
    pub fn bound(&self, program: &Program) -> Option<u64> {
        let factors = program.factors.iter().zip(&self.distances);
        let at_start = factors.map(|(factor, distances)| distances[usize::from(factor.start)]);
        let sum: i64 = at_start.sum::<Option<i64>>()?;
        Some((sum.max(0) as u64).div_ceil(self.per_move as u64))
    }
}

/// From each state to a goal, by Bellman and Ford, since a charge may be negative.
fn distances(factor: &Factor, charges: &[i64]) -> Vec<Option<i64>> {
    const FAR: i64 = i64::MAX / 2;
    let mut distances: [i64; 256] =
        std::array::from_fn(|state| if factor.is_goal(state) { 0 } else { FAR });
    loop {
        let before = distances;
        for (column, charge) in factor.columns.iter().zip(charges) {
            let onwards = distances[usize::from(column.to)];
            let through = if onwards == FAR { FAR } else { onwards + charge };
            let distance = &mut distances[usize::from(column.from)];
            *distance = through.min(*distance);
        }
        if distances == before {
            let own = distances.into_iter().take(factor.states());
            return own.map(|distance| (distance != FAR).then_some(distance)).collect();
        }
    }
}
