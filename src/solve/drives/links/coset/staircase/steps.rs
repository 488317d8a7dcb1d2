//! Putting generators and columns in the order of a staircase.

use rand::Rng;
use rand::seq::SliceRandom;

use super::classes::{Class, Classifier};
use crate::solve::budget::{Halt, Lease};
use crate::solve::drives::links::coset::generators::{Generators, Pivot};
use crate::solve::drives::links::coset::record::Coset;

/// For each generator and column: an entry in three copies and, with look-ahead, a member of a class.
const BYTES_PER_ENTRY: usize = 6;
const BYTES_PER_MEMBER: usize = 32;

/// Going over this many entries counts as one state of work.
const ENTRIES_PER_STATE: usize = 32;

pub(super) struct Staircase<'a> {
    /// The coset's column at each position.
    pub columns: Vec<usize>,
    pub steps: Vec<Stair>,
    _lease: Lease<'a>,
}

pub(super) struct Stair {
    /// The position of its first column, and how many are settled here.
    pub start: usize,
    pub width: usize,
    /// From that position on.
    pub generator: Vec<u16>,
    pub multiples: u16,
    /// Of the columns that stay open, by their positions.
    pub classes: Vec<Class>,
}

impl<'a> Staircase<'a> {
    /// Settles the columns in this order, as far as it is free, and does not look ahead.
    pub fn in_order(coset: &Coset<'a>, order: &[usize]) -> Result<Self, Halt> {
        let lease = lease(coset, BYTES_PER_ENTRY)?;
        let (mut generators, mut pivots) =
            (Generators::new(coset.ring, coset.generators), Vec::new());
        for &column in order {
            let pivot = generators.take_pivot(column, coset.budget)?;
            pivots.extend(pivot.map(|pivot| (pivot, Vec::new())));
        }
        Self::arranged(coset, pivots, lease)
    }

    /// Settles the largest class next, with ties broken at random.
    pub fn greedy(
        coset: &Coset<'a>,
        classifier: &Classifier,
        random: &mut impl Rng,
    ) -> Result<Self, Halt> {
        let lease = lease(coset, BYTES_PER_ENTRY + BYTES_PER_MEMBER)?;
        let (mut generators, mut pivots) =
            (Generators::new(coset.ring, coset.generators), Vec::new());
        loop {
            let entries = coset.columns() * (generators.rows.len() + ENTRIES_PER_STATE);
            coset.budget.spend((entries / ENTRIES_PER_STATE) as u64)?;
            let mut classes = classifier.classes(&generators, coset.columns());
            classes.shuffle(random);
            classes.sort_by_key(|class| std::cmp::Reverse(class.members.len()));
            let Some(largest) = classes.first() else {
                return Self::arranged(coset, pivots, lease);
            };
            let pivot = generators.take_pivot(largest.members[0].column as usize, coset.budget)?;
            pivots.extend(pivot.map(|pivot| (pivot, classes)));
        }
    }

    fn arranged(
        coset: &Coset,
        pivots: Vec<(Pivot, Vec<Class>)>,
        lease: Lease<'a>,
    ) -> Result<Self, Halt> {
        let mut step_of = vec![0; coset.columns()];
        for (step, (pivot, _)) in pivots.iter().enumerate() {
            coset.budget.spend(1 + (step_of.len() / ENTRIES_PER_STATE) as u64)?;
            for (last, &entry) in step_of.iter_mut().zip(&pivot.row) {
                *last = if entry == 0 { *last } else { step };
            }
        }
        let mut columns: Vec<usize> = (0..coset.columns()).collect();
        columns.sort_by_key(|&column| step_of[column]);
        let mut position_of = vec![0; columns.len()];
        for (position, &column) in (0..).zip(&columns) {
            position_of[column] = position;
        }

        let mut steps = Vec::new();
        for (step, (Pivot { row, multiples }, mut classes)) in pivots.into_iter().enumerate() {
            let start = columns.partition_point(|&column| step_of[column] < step);
            let width = columns[start..].partition_point(|&column| step_of[column] == step);
            classes.retain(|class| {
                let can_cost = class.members.len() > 1 || class.multiples < coset.ring.modulus;
                can_cost && step_of[class.members[0].column as usize] > step
            });
            for member in classes.iter_mut().flat_map(|class| &mut class.members) {
                member.column = position_of[member.column as usize];
            }
            let generator = columns[start..].iter().map(|&column| row[column]).collect();
            steps.push(Stair { start, width, generator, multiples, classes });
        }
        Ok(Self { columns, steps, _lease: lease })
    }

    /// The nodes of a search that prunes nothing.
    pub fn nodes(&self) -> u64 {
        let above_the_last = self.steps.iter().rev().skip(1);
        above_the_last.fold(1, |nodes, step| nodes.saturating_mul(step.multiples.into()))
    }

    /// A guess by which to compare staircases. Each settled column is taken to prune an equal share of
    /// the bits that the multiples bring, so that about one vector is left at the end.
    pub fn likely_nodes(&self) -> f64 {
        let bits = |step: &Stair| f64::from(step.multiples).log2();
        let pruned_by_a_column =
            self.steps.iter().map(bits).sum::<f64>() / self.columns.len() as f64;
        let (mut chosen, mut nodes) = (0.0, 0.0);
        for step in &self.steps {
            chosen += bits(step);
            nodes += (chosen - pruned_by_a_column * step.start as f64).exp2();
        }
        nodes
    }
}

fn lease<'a>(coset: &Coset<'a>, bytes_per_entry: usize) -> Result<Lease<'a>, Halt> {
    coset.budget.memory.lease((coset.generators.len() + 4) * coset.columns() * bytes_per_entry)
}
