//! The pattern databases of one partition, which add up lane by lane.

use fearless_simd::{Level, prelude::*, u8x16, u16x16};

use super::cost_partitioning::{CostPartitioning, SHARES_PER_MOVE, cost};
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::gears::gear_id::GearId;
use crate::solve::drives::gears::large::block::{self, Block, Lanes, UNREACHABLE};
use crate::solve::drives::gears::part::Part;
use crate::solve::drives::gears::state::Projection;

/// The bound for a state from which no goal is within reach.
pub const NEVER: u32 = u32::MAX;

/// So many states are looked up together, so that the waits for memory overlap.
pub const STATES_AT_ONCE: usize = 64;

/// The work of tracing a block's exits, for each of its gears.
const WORK_OF_TRACING: u64 = 4;

/// The databases of blocks that cover a part once.
pub struct AdditiveDatabases<'a>(pub Vec<PatternDatabase<'a>>);

impl AdditiveDatabases<'_> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The bound from each of at most [`STATES_AT_ONCE`] states, in shares of a move.
    #[inline(always)]
    pub fn shares<'s, S: Simd>(
        &self,
        simd: S,
        states: impl ExactSizeIterator<Item = &'s [u64]> + Clone,
    ) -> [u32; STATES_AT_ONCE] {
        let mut sums = [u16x16::splat(simd, 0); STATES_AT_ONCE];
        let mut longest = [u8x16::splat(simd, 0); STATES_AT_ONCE];
        let mut indices = [0; STATES_AT_ONCE];
        let indices = &mut indices[..states.len()];
        for database in &self.0 {
            database.projection.index_all(states.clone(), indices);
            for ((sum, longest), &index) in sums.iter_mut().zip(&mut longest).zip(&*indices) {
                let entry = u8x16::load_array(simd, database.distances[index as usize]);
                let (low, high) = entry.widen();
                *sum = sum.saturating_add(low.combine(high));
                *longest = longest.max(entry);
            }
        }
        let mut shares = [0; STATES_AT_ONCE];
        for at in 0..states.len() {
            let is_stuck = longest[at][0] == UNREACHABLE;
            shares[at] = if is_stuck { NEVER } else { sums[at].reduce_max().into() };
        }
        shares
    }
}

/// The moves that so many shares call for. For [`NEVER`] it is more than any bound.
#[inline(always)]
pub fn whole_moves(shares: u32) -> u32 {
    shares.div_ceil(SHARES_PER_MOVE as u32)
}

pub struct PatternDatabase<'a> {
    projection: Projection,
    /// In shares of a move.
    distances: Vec<Lanes>,
    _lease: Lease<'a>,
}

impl<'a> PatternDatabase<'a> {
    pub fn new(
        part: &Part,
        gears: &[GearId],
        costs: &CostPartitioning,
        simd: Level,
        budget: &'a Budget,
    ) -> Result<Self, Halt> {
        budget.spend(WORK_OF_TRACING * gears.len() as u64)?;
        let block = Block::new(part, gears);
        let labels: Vec<_> =
            block.exits.iter().map(|exit| costs.label(gears[0], &exit.reach)).collect();
        let (distances, lease) = block::distances(&block, &labels, cost, simd, budget)?;
        Ok(Self { projection: Projection::onto(gears), distances, _lease: lease })
    }
}
