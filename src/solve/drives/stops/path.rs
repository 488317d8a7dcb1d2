//! A solution of one part, kept as runs, since a slider can take thousands of steps in a row.

use super::part::CountedMove;
use crate::puzzle::Turns;
use crate::solve::budget::{Budget, Halt, Lease};

/// A run here, in the plan and in the answer.
const BYTES_PER_RUN: usize = 128;

pub(super) struct Path<'a> {
    /// In single moves.
    pub length: u64,
    pub runs: Vec<CountedMove>,
    _lease: Lease<'a>,
}

impl<'a> Path<'a> {
    /// Each of `steps` is a single move.
    pub fn new(steps: &[CountedMove], turns: Turns, budget: &'a Budget) -> Result<Self, Halt> {
        // Under `any`, a count is one move however large it is.
        let runs = || steps.chunk_by(|one, next| one == next && turns != Turns::Any);
        let lease = budget.memory.lease(runs().count() * BYTES_PER_RUN)?;
        let joined = |run: &[CountedMove]| (run[0].0, run.iter().map(|&(_, count)| count).sum());
        Ok(Self { length: steps.len() as u64, runs: runs().map(joined).collect(), _lease: lease })
    }
}
