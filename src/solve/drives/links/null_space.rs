//! Splits the null space into parts that share no move, and makes each part as cheap as it gets.

use std::sync::{Mutex, PoisonError};

use super::coset::{self, Coset};
use super::equations::Equations;
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::search::groups::root;

/// Going over this many entries counts as one state of work.
const COLUMNS_PER_STATE: usize = 64;

/// What is kept for each move while the parts are found.
const BYTES_PER_COLUMN: usize = 64;

/// The work for each part in the first round, and by how much it grows in each further one.
const FIRST_EFFORT: u64 = 1 << 16;
const EFFORT_GROWTH: u64 = 8;

pub(super) struct NullSpace<'a> {
    parts: Vec<Part>,
    _lease: Lease<'a>,
}

/// Some moves, and the generators on just those.
struct Part {
    columns: Vec<usize>,
    generators: Vec<Vec<u16>>,
}

/// The amount of each move in the best solution so far.
pub(super) struct Solution {
    pub amounts: Vec<u16>,
    pub lower_bound: u64,
}

impl<'a> NullSpace<'a> {
    pub fn new(
        vectors: impl Iterator<Item = Result<Vec<u16>, Halt>>,
        equations: &Equations<'a>,
    ) -> Result<Self, Halt> {
        let (budget, width) = (equations.budget, equations.moves.len());
        let mut lease = budget.memory.lease(width * BYTES_PER_COLUMN)?;
        let mut generators = Vec::new();
        for vector in vectors {
            // It stands as it is, and in its part.
            lease.grow(2 * width * size_of::<u16>())?;
            generators.push(vector?);
        }
        let mut parts = Vec::new();
        for (columns, members) in overlapping(&generators, width, budget)? {
            budget.spend((columns.len() * members.len() / COLUMNS_PER_STATE) as u64)?;
            let generators = members.iter().map(|&at| picked(&generators[at], &columns)).collect();
            parts.push(Part { columns, generators });
        }
        Ok(Self { parts, _lease: lease })
    }

    pub fn parts(&self) -> usize {
        self.parts.len()
    }

    /// Goes on until the bound meets the solution or `cutoff`. The parts take turns, so that a hard one
    /// leaves the others time.
    pub fn cheapen(
        &self,
        solution: &mut Solution,
        cutoff: u64,
        equations: &Equations,
    ) -> Result<(), Halt> {
        let (ring, turns, budget) = (equations.ring, equations.puzzle.turns(), equations.budget);
        let mut length = ring.cost(&solution.amounts, turns);
        budget.progress.report_solution(length, || equations.plan(&solution.amounts).steps);

        // Every coset writes its gains into the one solution, and threads have to be able to share a coset.
        let amounts = Mutex::new(&mut solution.amounts);
        let amounts = || amounts.lock().unwrap_or_else(PoisonError::into_inner);
        let keep = |columns: &[usize], vector: &[u16], length: u64| {
            let mut amounts = amounts();
            for (&column, &amount) in columns.iter().zip(vector) {
                amounts[column] = amount;
            }
            budget.progress.report_solution(length, || equations.plan(&amounts).steps);
        };
        let mut open = Vec::new();
        for Part { columns, generators } in &self.parts {
            let start = picked(&amounts(), columns);
            open.push(Coset::new(ring, turns, start, generators, budget).followed(columns, &keep));
        }
        let mut sum_of_bounds = length - open.iter().map(Coset::cost).sum::<u64>();
        solution.lower_bound = solution.lower_bound.max(sum_of_bounds);

        let mut effort = FIRST_EFFORT;
        while solution.lower_bound < length.min(cutoff) {
            open.retain(|coset| coset.lower_bound() < coset.cost());
            let allowance = if open.len() == 1 { u64::MAX } else { effort };
            for coset in &mut open {
                let rest = coset::Rest {
                    cost: length - coset.cost(),
                    lower_bound: sum_of_bounds - coset.lower_bound(),
                };
                coset.place_within(rest, solution.lower_bound..cutoff);
                let ended = budget.attempt(allowance, || coset::search(coset));
                length = rest.cost + coset.cost();
                sum_of_bounds = rest.lower_bound + coset.lower_bound();
                solution.lower_bound = solution.lower_bound.max(sum_of_bounds);
                ended?;
            }
            effort = effort.saturating_mul(EFFORT_GROWTH);
        }
        Ok(())
    }
}

fn picked(vector: &[u16], columns: &[usize]) -> Vec<u16> {
    columns.iter().map(|&column| vector[column]).collect()
}

/// Some columns, and the indices of the generators that touch them.
type Group = (Vec<usize>, Vec<usize>);

/// Groups generators that overlap.
fn overlapping(
    generators: &[Vec<u16>],
    columns: usize,
    budget: &Budget,
) -> Result<Vec<Group>, Halt> {
    let mut parents: Vec<usize> = (0..generators.len()).collect();
    let mut first_user = vec![None; columns];
    for (index, generator) in generators.iter().enumerate() {
        budget.spend((columns / COLUMNS_PER_STATE) as u64)?;
        for column in (0..columns).filter(|&column| generator[column] != 0) {
            let other = root(&mut parents, *first_user[column].get_or_insert(index));
            parents[other] = index;
        }
    }
    let mut parts = vec![(Vec::new(), Vec::new()); generators.len()];
    for (column, user) in first_user.into_iter().enumerate() {
        user.into_iter().for_each(|user| parts[root(&mut parents, user)].0.push(column));
    }
    (0..generators.len()).for_each(|index| parts[root(&mut parents, index)].1.push(index));
    parts.retain(|(columns, _)| !columns.is_empty());
    Ok(parts)
}
