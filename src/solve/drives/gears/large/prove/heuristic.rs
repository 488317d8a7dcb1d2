//! The admissible and consistent heuristic: additive pattern databases.
//!
//! The part is partitioned into blocks, and each block has a database of its distances under several
//! cost partitionings, one to a lane. The databases of a partition add up lane by lane. The bound is
//! the largest sum over all lanes and partitions.

use std::cmp::Reverse;
use std::iter::once;

use chacha20::ChaCha8Rng;
use fearless_simd::{Level, dispatch};
use rand::SeedableRng;

use super::cost_partitioning::CostPartitioning;
use super::databases::{AdditiveDatabases, NEVER, PatternDatabase, whole_moves};
use super::partition::Partitioner;
use crate::solve::budget::{Budget, Halt};
use crate::solve::drives::gears::part::Part;

/// So many new partitions with blocks of up to `block_size` gears, after which the best `keep` of
/// all stay.
#[derive(Clone, Copy)]
pub struct Growth {
    pub block_size: usize,
    pub partitions: usize,
    pub keep: usize,
}

pub struct Heuristic<'a> {
    /// The one that says most about the start comes first.
    pub partitions: Vec<AdditiveDatabases<'a>>,
    pub simd: Level,
    /// That of the last growth.
    partitioner: Option<Partitioner>,
    random: ChaCha8Rng,
}

impl Default for Heuristic<'_> {
    fn default() -> Self {
        let random = ChaCha8Rng::seed_from_u64(0);
        Self { partitions: Vec::new(), simd: Level::new(), partitioner: None, random }
    }
}

impl<'a> Heuristic<'a> {
    pub fn grow(&mut self, part: &Part, growth: Growth, budget: &'a Budget) -> Result<(), Halt> {
        self.partitioner = Some(Partitioner::new(part, growth.block_size));
        self.add(part, growth.partitions, budget)?;
        self.partitions.truncate(growth.keep);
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
            self.partitions.insert(0, AdditiveDatabases(own));
        }
        self.partitions.sort_by_cached_key(|each| Reverse(shares(simd, each, &part.start)));
        Ok(())
    }

    pub fn databases(&self) -> usize {
        self.partitions.iter().map(AdditiveDatabases::len).sum()
    }

    pub fn bound(&self, state: &[u64]) -> u32 {
        let shares = self.partitions.iter().map(|partition| shares(self.simd, partition, state));
        match shares.max().unwrap_or(0) {
            NEVER => NEVER,
            shares => whole_moves(shares),
        }
    }
}

fn shares(simd: Level, partition: &AdditiveDatabases, state: &[u64]) -> u32 {
    dispatch!(simd, simd => partition.shares(simd, once(state))[0])
}
