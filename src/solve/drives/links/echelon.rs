//! Howell's echelon form: Gaussian elimination for a modulus that need not be prime.
//!
//! Each pivot divides the modulus, and every multiple of a row that loses its pivot is a sum of later
//! rows. So back substitution never gets stuck, and a pivot `p` leaves its unknown `p` choices.
//!
//! An equation has several constants, one for each right-hand side. One elimination then serves every
//! weighted sum of those sides.

use super::modular::{Ring, extended_gcd};
use crate::solve::budget::Lease;
use crate::solve::budget::{Budget, Halt};

/// Beside its values.
const BYTES_PER_ROW: usize = 128;

/// Going over this many values counts as one state of work.
const VALUES_PER_STATE: usize = 256;

/// An equation. Only the stretch from its first unknown to its last is stored.
#[derive(Clone, Default)]
pub(super) struct Row {
    pub start: usize,
    pub values: Vec<u16>,
    /// Zeros at the end may be left out.
    constants: Vec<u16>,
}

impl Row {
    pub fn dense(values: Vec<u16>) -> Self {
        Self { start: 0, values, constants: Vec::new() }
    }

    /// `terms` come in order of their unknowns.
    pub fn from_terms(terms: impl Iterator<Item = (usize, u16)>, constants: Vec<u16>) -> Self {
        let mut terms = terms.peekable();
        let start = terms.peek().map_or(0, |&(unknown, _)| unknown);
        let mut values = Vec::new();
        for (unknown, value) in terms {
            values.resize(unknown - start, 0);
            values.push(value);
        }
        Self { start, values, constants }
    }

    fn work(&self) -> u64 {
        1 + ((self.values.len() + self.constants.len()) / VALUES_PER_STATE) as u64
    }

    fn trim(&mut self) {
        let zeros = self.values.iter().take_while(|&&value| value == 0).count();
        self.values.drain(..zeros);
        self.start += zeros;
    }

    /// Adds a multiple of a row that starts at the same unknown.
    fn add_multiple(&mut self, ring: Ring, factor: i64, other: &Self) {
        let factor = ring.reduce(factor);
        self.values.resize(self.values.len().max(other.values.len()), 0);
        ring.add_multiple(&mut self.values, factor, &other.values);
        self.constants.resize(self.constants.len().max(other.constants.len()), 0);
        ring.add_multiple(&mut self.constants, factor, &other.constants);
    }

    fn times(&self, ring: Ring, factor: i64) -> Self {
        let mut product = Self { start: self.start, ..Self::default() };
        product.add_multiple(ring, factor, self);
        product
    }
}

pub(super) struct Echelon<'a> {
    pub ring: Ring,
    /// For each unknown, the row that starts there, if any.
    rows: Vec<Option<Row>>,
    /// The constants of the equations that have lost all their unknowns. They have to come to zero.
    conditions: Vec<Vec<u16>>,
    budget: &'a Budget<'a>,
    lease: Lease<'a>,
}

impl<'a> Echelon<'a> {
    pub fn new(ring: Ring, unknowns: usize, budget: &'a Budget) -> Result<Self, Halt> {
        let lease = budget.memory.lease(unknowns * BYTES_PER_ROW)?;
        Ok(Self { ring, rows: vec![None; unknowns], conditions: Vec::new(), budget, lease })
    }

    pub fn insert(&mut self, row: Row) -> Result<(), Halt> {
        let (ring, modulus) = (self.ring, i64::from(self.ring.modulus));
        let mut pending = vec![row];
        while let Some(mut row) = pending.pop() {
            self.budget.spend(row.work())?;
            row.trim();
            let Some(&lead) = row.values.first() else {
                if row.constants.iter().any(|&constant| constant != 0) {
                    self.lease.grow(BYTES_PER_ROW + 2 * row.constants.capacity())?;
                    self.conditions.push(row.constants);
                }
                continue;
            };
            let (lead, pivot) = (i64::from(lead), i64::from(self.pivot(row.start)));
            match &self.rows[row.start] {
                Some(above) if lead % pivot == 0 => row.add_multiple(ring, -(lead / pivot), above),
                _ => {
                    // The two rows combine into one with a smaller pivot, which then reduces both.
                    let (divisor, of_old, of_new) = extended_gcd(pivot, lead);
                    let mut combined = row.times(ring, of_new);
                    if let Some(old) = self.rows[row.start].take() {
                        combined.add_multiple(ring, of_old, &old);
                        pending.push(old);
                    }
                    if divisor > 1 {
                        pending.push(combined.times(ring, modulus / divisor));
                    }
                    self.lease
                        .grow(2 * (combined.values.capacity() + combined.constants.capacity()))?;
                    self.rows[row.start] = Some(combined);
                }
            }
            pending.push(row);
        }
        Ok(())
    }

    /// The modulus itself where no row starts.
    fn pivot(&self, unknown: usize) -> u16 {
        self.rows[unknown].as_ref().map_or(self.ring.modulus, |row| row.values[0])
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().flatten()
    }

    /// Whether there is a solution when the right-hand sides are added up with these weights.
    pub fn is_solvable(&self, weights: &[u16]) -> bool {
        self.conditions.iter().all(|constants| self.ring.dot(constants, weights) == 0)
    }

    /// One solution, for weights that have one.
    pub fn solution(&self, weights: &[u16]) -> Result<Vec<u16>, Halt> {
        let mut values = vec![0; self.rows.len()];
        self.substitute_back(&mut values, self.rows.len(), weights)?;
        Ok(values)
    }

    /// Vectors that span the solutions of the equations without their constants.
    pub fn null_space(&self) -> impl Iterator<Item = Result<Vec<u16>, Halt>> {
        (0..self.rows.len()).filter(|&unknown| self.pivot(unknown) > 1).map(|unknown| {
            let mut values = vec![0; self.rows.len()];
            values[unknown] = self.ring.modulus / self.pivot(unknown);
            self.substitute_back(&mut values, unknown, &[]).map(|()| values)
        })
    }

    /// Fills in the unknowns before `end` from those after them.
    fn substitute_back(&self, values: &mut [u16], end: usize, weights: &[u16]) -> Result<(), Halt> {
        self.budget.spend((values.len() / VALUES_PER_STATE) as u64)?;
        for row in self.rows[..end].iter().rev().flatten() {
            self.budget.spend(row.work())?;
            let known = self.ring.dot(&row.values, &values[row.start..]);
            let constant = self.ring.dot(&row.constants, weights);
            let rest = self.ring.reduce(i64::from(constant) - i64::from(known));
            values[row.start] = rest / row.values[0];
        }
        Ok(())
    }
}
