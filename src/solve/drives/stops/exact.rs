//! The exact search: A* with partial expansion, deepest first.
//!
//! Only states whose depth plus bound is within the present limit are stored. One that had to leave out
//! a step is expanded again when the limit has risen that far. The bound is consistent, so a state is
//! first found by a shortest way. Where no detour is needed, the search goes nearly straight to the goal.

use super::ledger::Ledger;
use super::part::CountedMove;
use super::states::{StateId, States};
use crate::solve::budget::{Budget, Halt};

pub(super) enum Verdict {
    Shortest(Vec<CountedMove>),
    Unsolvable,
    /// The limit has reached the length that was to be beaten.
    NothingShorter,
}

pub(super) struct Exact<'a> {
    states: States<'a>,
    /// No solution is shorter.
    pub limit: u32,
    open: Vec<StateId>,
    /// The states that left out a step, and the least limit that lets in any such step.
    deferred: Vec<StateId>,
    next_limit: u32,
}

impl<'a> Exact<'a> {
    pub fn new(ledger: Ledger, budget: &'a Budget) -> Result<Self, Halt> {
        let states = States::new(ledger, budget)?;
        let limit = states.node(0).bound;
        Ok(Self { states, limit, open: vec![0], deferred: Vec::new(), next_limit: u32::MAX })
    }

    /// Searches on. After [`Halt::Effort`] it can be called again; after any other halt it cannot.
    pub fn run(&mut self, to_beat: u64) -> Result<Verdict, Halt> {
        while u64::from(self.limit) < to_beat {
            match self.open.pop() {
                Some(id) if self.states.is_solved(id) => {
                    return Ok(Verdict::Shortest(self.states.path_to(id)));
                }
                Some(id) => self.expand(id)?,
                None if self.deferred.is_empty() => return Ok(Verdict::Unsolvable),
                None => {
                    std::mem::swap(&mut self.open, &mut self.deferred);
                    self.limit = std::mem::replace(&mut self.next_limit, u32::MAX);
                }
            }
        }
        Ok(Verdict::NothingShorter)
    }

    fn expand(&mut self, id: StateId) -> Result<(), Halt> {
        let (depth, mut has_more) = (self.states.node(id).depth + 1, false);
        let found = self.states.expand(id, |bound| {
            let length = depth + bound;
            if length > self.limit {
                self.next_limit = self.next_limit.min(length);
                has_more = true;
            }
            // Shorter ones were followed under an earlier limit.
            length == self.limit
        })?;
        self.states.lease.reserve(&mut self.open, found.len())?;
        self.open.extend(found);
        if has_more {
            self.states.lease.reserve(&mut self.deferred, 1)?;
            self.deferred.push(id);
        }
        self.states.meter.pay()
    }
}
