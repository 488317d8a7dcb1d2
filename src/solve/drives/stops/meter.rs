//! Counting the work of an expansion, which may be one step or many millions.

use crate::solve::budget::{Budget, Halt};

/// Reading, copying or hashing this many lanes counts as one state of work.
const LANES_PER_STATE: usize = 128;

/// What a step costs beside its lanes, in the same measure.
const LANES_PER_STEP: usize = 8;

/// A long expansion pays whenever it owes this much, and so looks at the limits as it goes.
const MOST_OWED: usize = 1024 * LANES_PER_STATE;

pub(super) struct Meter<'a> {
    budget: &'a Budget<'a>,
    lanes_per_step: usize,
    owed: usize,
}

impl<'a> Meter<'a> {
    /// For states of so many lanes.
    pub fn new(width: usize, budget: &'a Budget) -> Self {
        Self { budget, lanes_per_step: LANES_PER_STEP + width, owed: 0 }
    }

    /// Counts one pass over a state.
    #[inline]
    pub fn count_step(&mut self) -> Result<(), Halt> {
        self.count(self.lanes_per_step)
    }

    /// Counts putting a state into a priority queue.
    pub fn count_insertion(&mut self) -> Result<(), Halt> {
        self.count(LANES_PER_STATE)
    }

    /// Only a limit fails it, since a search cannot pause within an expansion.
    #[inline]
    fn count(&mut self, lanes: usize) -> Result<(), Halt> {
        self.owed += lanes;
        if self.owed < MOST_OWED {
            return Ok(());
        }
        self.budget.work.uninterrupted(|| self.pay())
    }

    /// Spends what is owed. Between two expansions, this is where a search pauses.
    #[inline]
    pub fn pay(&mut self) -> Result<(), Halt> {
        let states = 1 + std::mem::take(&mut self.owed) / LANES_PER_STATE;
        self.budget.spend(states as u64)
    }
}
