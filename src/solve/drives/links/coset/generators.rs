//! Generators that are used up one column at a time.

use crate::solve::budget::{Budget, Halt};
use crate::solve::drives::links::modular::{Ring, extended_gcd, gcd};

/// Going over this many entries counts as one state of work.
const ENTRIES_PER_STATE: usize = 256;

#[derive(Clone)]
pub(super) struct Generators {
    ring: Ring,
    pub rows: Vec<Vec<u16>>,
}

/// The one generator that is left to change some column. Its entry there divides the modulus.
pub(super) struct Pivot {
    pub row: Vec<u16>,
    /// How many of its multiples differ in that column.
    pub multiples: u16,
}

impl Generators {
    /// The modulus may be a divisor of the one that the rows have.
    pub fn new(ring: Ring, rows: &[Vec<u16>]) -> Self {
        let reduced = |row: &Vec<u16>| row.iter().map(|entry| entry % ring.modulus).collect();
        Self { ring, rows: rows.iter().map(reduced).collect() }
    }

    /// Whether the column can be given any value by one generator alone.
    pub fn has_unit_in(&self, column: usize) -> bool {
        self.rows.iter().any(|row| gcd(self.ring.modulus, row[column]) == 1)
    }

    /// Leaves generators for just the sums that are zero in this column. Each sum that there was is one of
    /// those plus one of the pivot's multiples. `None` if the column is zero already.
    pub fn take_pivot(&mut self, column: usize, budget: &Budget) -> Result<Option<Pivot>, Halt> {
        let (ring, width) = (self.ring, self.rows.first().map_or(0, Vec::len));
        let touching = self.rows.iter().filter(|row| row[column] != 0).count();
        budget
            .spend((touching + (self.rows.len() + touching * width) / ENTRIES_PER_STATE) as u64)?;
        if touching == 0 {
            return Ok(None);
        }
        let (mut pivot, mut divisor) = (vec![0; width], ring.modulus);
        for row in &self.rows {
            if !row[column].is_multiple_of(divisor) {
                let (smaller, of_old, of_new) = extended_gcd(divisor.into(), row[column].into());
                let old = std::mem::replace(&mut pivot, vec![0; width]);
                ring.add_multiple(&mut pivot, ring.reduce(of_old), &old);
                ring.add_multiple(&mut pivot, ring.reduce(of_new), row);
                divisor = smaller as u16;
            }
        }
        let is_needed = |row: &[u16]| row.iter().any(|&entry| entry != 0);
        self.rows.retain_mut(|row| {
            if row[column] == 0 {
                return true;
            }
            let factor = ring.negative(row[column] / divisor);
            ring.add_multiple(row, factor, &pivot);
            is_needed(row)
        });
        let multiples = ring.modulus / divisor;
        if divisor > 1 {
            let mut gone_round = vec![0; width];
            ring.add_multiple(&mut gone_round, multiples, &pivot);
            if is_needed(&gone_round) {
                self.rows.push(gone_round);
            }
        }
        Ok(Some(Pivot { row: pivot, multiples }))
    }
}
