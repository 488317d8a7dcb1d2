//! Making prices feasible, by successive over-relaxation.
//!
//! The gradient method leaves many columns a little too cheap, and each of those weakens the whole bound. Here they take
//! turns to push their own rows back, by nearly twice what they need.

use super::entries::{Entries, ROWS_PER_COLUMN};
use super::factors::Column;
use super::program::{BLANK_ROWS, Program, work_of};
use crate::solve::budget::{Budget, Halt};

const OVER_RELAXATION: f32 = 1.9;

/// A push aims for this reduced cost, so that rounding does not undo it.
const MARGIN: f32 = 1e-5;

/// A pass picks the columns with a lower reduced cost, and sweeps over them so many times.
const NEARLY_TIGHT: f32 = 0.005;
const SWEEPS_PER_PASS: usize = 20;
const MOST_PASSES: usize = 25;

/// The share of the bound that may be lost to what is still infeasible.
const BEARABLE_LOSS: f32 = 2e-4;

pub fn polish(program: &Program, prices: &mut [f32], budget: &Budget) -> Result<(), Halt> {
    let mut lease = budget.memory.lease(0)?;
    let mut tight: Vec<(Entries, Column)> = Vec::new();
    for _ in 0..MOST_PASSES {
        tight.clear();
        let mut loss = 0.0;
        for factor in &program.factors {
            budget.spend(work_of(factor.columns.len()))?;
            lease.reserve(&mut tight, factor.columns.len())?;
            let entries = Entries::of(factor);
            let mut lowest = 0.0;
            for column in &factor.columns {
                let reduced_cost = entries.reduced_cost(column, prices);
                if reduced_cost < NEARLY_TIGHT {
                    tight.push((entries, *column));
                    lowest = reduced_cost.min(lowest);
                }
            }
            loss -= lowest;
        }
        if loss < BEARABLE_LOSS {
            break;
        }
        for _ in 0..SWEEPS_PER_PASS {
            budget.spend(work_of(tight.len()))?;
            sweep(&tight, prices);
        }
    }
    Ok(())
}

fn sweep(columns: &[(Entries, Column)], prices: &mut [f32]) {
    for (entries, column) in columns {
        let reduced_cost = entries.reduced_cost(column, prices);
        if reduced_cost < 0.0 {
            let push = (reduced_cost - MARGIN) * (OVER_RELAXATION / ROWS_PER_COLUMN as f32);
            entries.add(column, push, prices);
            prices[..BLANK_ROWS].fill(0.0);
        }
    }
}
