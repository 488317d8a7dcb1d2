//! A column as a part of the program's matrix.

use super::factors::{Column, Factor};

/// A column has two states and four couplings.
pub const ROWS_PER_COLUMN: usize = 6;

/// Where the columns of one factor have their entries: 1 in the row of the state that they leave, -1 in that of the
/// state that they enter, and the factor's sign in those of their couplings.
#[derive(Clone, Copy)]
pub struct Entries {
    first_row: usize,
    sign: f32,
}

impl Entries {
    pub fn of(factor: &Factor) -> Self {
        Self { first_row: factor.first_row, sign: factor.sign().into() }
    }

    #[inline(always)]
    pub fn rows(self, column: &Column) -> [usize; ROWS_PER_COLUMN] {
        let from = self.first_row + usize::from(column.from);
        let to = self.first_row + usize::from(column.to);
        let [a, b, c, d] = column.couplings;
        [from, to, a as usize, b as usize, c as usize, d as usize]
    }

    /// What the column costs beyond what the prices say that it is worth. The prices are feasible if it is never negative.
    #[inline(always)]
    pub fn reduced_cost(self, column: &Column, prices: &[f32]) -> f32 {
        let [from, to, a, b, c, d] = self.rows(column);
        let coupled = (prices[a] + prices[b]) + (prices[c] + prices[d]);
        f32::from(column.cost) - (prices[from] - prices[to]) - self.sign * coupled
    }

    /// Adds so many times the column to a value for each row.
    #[inline(always)]
    pub fn add(self, column: &Column, times: f32, values: &mut [f32]) {
        let [from, to, a, b, c, d] = self.rows(column);
        values[from] += times;
        values[to] -= times;
        let signed = self.sign * times;
        values[a] += signed;
        values[b] += signed;
        values[c] += signed;
        values[d] += signed;
    }
}
