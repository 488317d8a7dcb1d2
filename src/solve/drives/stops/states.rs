//! The states that a search has found, each once, with the way to it.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::ledger::{Lanes, Ledger};
use super::meter::Meter;
use super::part::CountedMove;
use crate::solve::budget::{Budget, Halt, Lease};

pub(super) type StateId = u32;

/// A slot of the table, which has up to twice as many as it needs, and the old ones too while it grows.
const BYTES_PER_SLOT: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub depth: u32,
    /// On what is left.
    pub bound: u32,
    parent: StateId,
    /// The step from the parent.
    index: u32,
    count: i16,
}

pub(super) struct States<'a> {
    pub ledger: Ledger,
    lanes: Vec<i16>,
    nodes: Vec<Node>,
    /// Each state's id with its hash, so that growing the table need not fetch the state.
    table: HashTable<(StateId, u32)>,
    /// The state that is being expanded.
    current: Vec<i16>,
    pub meter: Meter<'a>,
    pub lease: Lease<'a>,
}

impl<'a> States<'a> {
    /// Holds the start, as state 0.
    pub fn new(ledger: Ledger, budget: &'a Budget) -> Result<Self, Halt> {
        let start =
            Node { depth: 0, bound: ledger.bound(&ledger.start), parent: 0, index: 0, count: 0 };
        let mut states = Self {
            current: ledger.start.clone(),
            meter: Meter::new(ledger.start.len(), budget),
            ledger,
            lanes: Vec::new(),
            nodes: Vec::new(),
            table: HashTable::new(),
            lease: budget.memory.lease(0)?,
        };
        states.insert_current(start)?;
        Ok(states)
    }

    pub fn node(&self, id: StateId) -> Node {
        self.nodes[id as usize]
    }

    fn state(&self, id: StateId) -> &Lanes {
        &self.lanes[id as usize * self.current.len()..][..self.current.len()]
    }

    pub fn is_solved(&self, id: StateId) -> bool {
        self.node(id).bound == 0 && self.ledger.is_solved(self.state(id))
    }

    /// Takes each step from a state whose bound afterwards `is_wanted`, those of the move that led to it
    /// last. Gives the states that are new.
    pub fn expand(
        &mut self,
        parent: StateId,
        mut is_wanted: impl FnMut(u32) -> bool,
    ) -> Result<Range<StateId>, Halt> {
        let (from, width, moves) = (self.node(parent), self.current.len(), self.ledger.moves());
        self.current.copy_from_slice(&self.lanes[parent as usize * width..][..width]);
        let first_new = self.next_id()?;
        let latest = from.index as usize;
        for index in (latest + 1..moves).chain(0..moves.min(latest + 1)) {
            self.meter.count_step()?;
            for count in self.ledger.legal_counts(index, &self.current) {
                self.meter.count_step()?;
                let after = self.ledger.bound_after((index, count), &mut self.current, from.bound);
                let Some(bound) = after.filter(|&bound| is_wanted(bound)) else { continue };
                self.follow(Node {
                    depth: from.depth + 1,
                    bound,
                    parent,
                    index: index as u32,
                    count,
                })?;
            }
        }
        Ok(first_new..self.next_id()?)
    }

    fn next_id(&self) -> Result<StateId, Halt> {
        StateId::try_from(self.nodes.len()).map_err(|_| Halt::MEMORY)
    }

    /// Adds the state that a node's step leads to from the current one, if it is new.
    fn follow(&mut self, node: Node) -> Result<(), Halt> {
        let index = node.index as usize;
        self.ledger.play(&mut self.current, (index, node.count));
        let inserted = self.insert_current(node);
        self.ledger.play(&mut self.current, (index, -node.count));
        inserted
    }

    fn insert_current(&mut self, node: Node) -> Result<(), Halt> {
        let (width, dials) = (self.current.len(), self.ledger.dials());
        let id = self.next_id()?;
        if !self.ledger.can_hold(&self.current, node.bound) {
            return Err(Halt::MEMORY);
        }
        if self.table.len() == self.table.capacity() {
            self.lease.grow(self.table.len() * BYTES_PER_SLOT)?;
        }
        self.lease.reserve(&mut self.lanes, width)?;
        self.lease.reserve(&mut self.nodes, 1)?;

        // The other lanes follow from the values.
        let values = &self.current[..dials];
        let hash = FxBuildHasher.hash_one(values) as u32;
        let spread = |hash: u32| u64::from(hash) * ((1 << 32) + 1);
        let is_same = |&(other, theirs): &(StateId, u32)| {
            theirs == hash && self.lanes[other as usize * width..][..dials] == *values
        };
        let Entry::Vacant(slot) = self.table.entry(spread(hash), is_same, |slot| spread(slot.1))
        else {
            return Ok(());
        };
        slot.insert((id, hash));
        self.lanes.extend_from_slice(&self.current);
        self.nodes.push(node);
        Ok(())
    }

    pub fn path_to(&self, last: StateId) -> Vec<CountedMove> {
        let ids = std::iter::successors(Some(last), |&id| Some(self.node(id).parent));
        let nodes = ids.take_while(|&id| id != 0).map(|id| self.node(id));
        let mut path: Vec<CountedMove> =
            nodes.map(|node| (node.index as usize, node.count)).collect();
        path.reverse();
        path
    }
}
