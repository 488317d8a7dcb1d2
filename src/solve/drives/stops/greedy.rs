//! Some solution, where the proof is far off: weighted A*, which trusts the bound more than the depth.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::ledger::Ledger;
use super::part::CountedMove;
use super::states::{StateId, States};
use crate::solve::budget::{Budget, Halt};

const WEIGHT_OF_THE_BOUND: u32 = 2;

/// An entry of the queue, which has up to twice as many as it needs.
const BYTES_PER_ENTRY: usize = 16;

pub(super) struct Greedy<'a> {
    states: States<'a>,
    /// The lightest first, and of those the newest.
    queue: BinaryHeap<(Reverse<u32>, StateId)>,
}

impl<'a> Greedy<'a> {
    pub fn new(ledger: Ledger, budget: &'a Budget) -> Result<Self, Halt> {
        Ok(Self { states: States::new(ledger, budget)?, queue: [(Reverse(0), 0)].into() })
    }

    /// A way to the goal, or `None` if there is none. It can be called again after [`Halt::Effort`].
    pub fn run(&mut self) -> Result<Option<Vec<CountedMove>>, Halt> {
        while let Some((_, id)) = self.queue.pop() {
            if self.states.is_solved(id) {
                return Ok(Some(self.states.path_to(id)));
            }
            let found = self.states.expand(id, |_| true)?;
            self.states.lease.grow(found.len() * BYTES_PER_ENTRY)?;
            for next in found {
                let node = self.states.node(next);
                let weight =
                    node.bound.saturating_mul(WEIGHT_OF_THE_BOUND).saturating_add(node.depth);
                self.queue.push((Reverse(weight), next));
                self.states.meter.count_insertion()?;
            }
            self.states.meter.pay()?;
        }
        Ok(None)
    }
}
