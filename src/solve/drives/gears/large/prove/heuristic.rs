//! The admissible and consistent heuristic: the greatest of some additive pattern databases and [potentials](super::potentials).
//!
//! For the databases, the part is partitioned into blocks, and each block has a database of its distances under several
//! cost partitionings, one to a lane. The databases of a partition add up lane by lane. The bound is
//! the largest sum over all lanes and partitions.

use std::cmp::Reverse;
use std::iter::once;

use chacha20::ChaCha8Rng;
use fearless_simd::{Level, Simd, dispatch};
use rand::SeedableRng;

use super::cost_partitioning::CostPartitioning;
use super::databases::{AdditiveDatabases, NEVER, PatternDatabase, STATES_AT_ONCE, whole_moves};
use super::linear::certificate::Certificate;
use super::linear::factors::Factor;
use super::partition::Partitioner;
use super::potentials::Potentials;
use crate::solve::budget::{Budget, Halt};
use crate::solve::drives::gears::part::Part;

/// So many new partitions with blocks of up to `block_size` gears, after which the best `keep`
/// partitions stay.
#[derive(Clone, Copy)]
pub struct Growth {
    pub block_size: usize,
    pub partitions: usize,
    pub keep: usize,
}

/// Tables whose entries add up to a bound, in each of their lanes.
pub enum Estimator<'a> {
    Databases(AdditiveDatabases<'a>),
    Potentials(Potentials<'a>),
}

impl Estimator<'_> {
    pub fn tables(&self) -> usize {
        match self {
            Self::Databases(databases) => databases.len(),
            Self::Potentials(potentials) => potentials.len(),
        }
    }

    /// The bound from each of at most [`STATES_AT_ONCE`] states, in shares of a move.
    #[inline(always)]
    pub fn shares<'s, S: Simd>(
        &self,
        simd: S,
        states: impl ExactSizeIterator<Item = &'s [u64]> + Clone,
    ) -> [u32; STATES_AT_ONCE] {
        match self {
            Self::Databases(databases) => databases.shares(simd, states),
            Self::Potentials(potentials) => potentials.shares(simd, states),
        }
    }
}

pub struct Heuristic<'a> {
    /// The one that is likely to say most comes first.
    pub estimators: Vec<Estimator<'a>>,
    pub simd: Level,
    /// That of the last growth.
    partitioner: Option<Partitioner>,
    random: ChaCha8Rng,
}

impl Default for Heuristic<'_> {
    fn default() -> Self {
        let random = ChaCha8Rng::seed_from_u64(0);
        Self { estimators: Vec::new(), simd: Level::new(), partitioner: None, random }
    }
}

impl<'a> Heuristic<'a> {
    pub fn grow(&mut self, part: &Part, growth: Growth, budget: &'a Budget) -> Result<(), Halt> {
        self.partitioner = Some(Partitioner::new(part, growth.block_size));
        self.add(part, growth.partitions, budget)?;
        let mut partitions = 0;
        self.estimators.retain(|estimator| {
            let is_partition = matches!(estimator, Estimator::Databases(_));
            partitions += usize::from(is_partition);
            !is_partition || partitions <= growth.keep
        });
        Ok(())
    }

    /// Adds partitions like those of the last growth. No state's bound falls.
    pub fn add(&mut self, part: &Part, partitions: usize, budget: &'a Budget) -> Result<(), Halt> {
        let Some(partitioner) = &mut self.partitioner else { return Ok(()) };
        let is_one_block = part.len() <= partitioner.block_size;
        let partitions = if is_one_block { 1 } else { partitions };

        // The blocks of all new partitions go into one list, for the cores to share.
        let mut costs = Vec::new();
        let mut jobs = Vec::new();
        for partition in 0..partitions {
            let blocks = partitioner.next(part, &mut self.random, budget)?;
            costs.push(CostPartitioning::new(part, &blocks, &mut self.random, budget)?);
            jobs.extend(blocks.into_iter().map(|gears| (partition, gears)));
        }
        let simd = self.simd;
        let databases = budget.threads.map(&jobs, |(partition, gears)| {
            PatternDatabase::new(part, gears, &costs[*partition], simd, budget)
        });

        let mut databases = databases.into_iter().collect::<Result<Vec<_>, Halt>>()?.into_iter();
        for costs in &costs {
            let own = databases.by_ref().take(costs.blocks()).collect();
            self.estimators.insert(0, Estimator::Databases(AdditiveDatabases(own)));
        }
        self.estimators.sort_by_cached_key(|each| Reverse(shares(simd, each, &part.start)));
        Ok(())
    }

    /// No state's bound falls.
    pub fn add_potentials(
        &mut self,
        part: &Part,
        factors: &[Factor],
        certificate: &Certificate,
        budget: &'a Budget,
    ) -> Result<(), Halt> {
        for estimator in &mut self.estimators {
            if let Estimator::Potentials(potentials) = estimator
                && !potentials.is_full()
            {
                return potentials.add(factors, certificate, budget);
            }
        }
        let mut potentials = Potentials::new(part, factors, budget)?;
        potentials.add(factors, certificate, budget)?;
        if !potentials.is_empty() {
            self.estimators.insert(0, Estimator::Potentials(potentials));
        }
        Ok(())
    }

    pub fn tables(&self) -> usize {
        self.estimators.iter().map(Estimator::tables).sum()
    }

    pub fn bound(&self, state: &[u64]) -> u32 {
        let shares = self.estimators.iter().map(|estimator| shares(self.simd, estimator, state));
        match shares.max().unwrap_or(0) {
            NEVER => NEVER,
            shares => whole_moves(shares),
        }
    }
}

fn shares(simd: Level, estimator: &Estimator, state: &[u64]) -> u32 {
    dispatch!(simd, simd => estimator.shares(simd, once(state))[0])
}
