//! The states that the exact search has found, each once.
//!
//! Nodes lie end to end, and an open-addressed table with linear probing finds them by state.
//!
//! ```text
//!            63 … 32   31 … 0
//!   node    [ parent |  depth ] [state, word 0] [state, word 1] …
//!   slot    [  tag   | id + 1 ]                 the tag is the top half of the state's hash
//! ```

use std::hash::BuildHasher;
use std::hint::black_box;

use rustc_hash::FxBuildHasher;

use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::gears::heartbeat::{Heartbeat, STEPS_PER_POLL};

pub type NodeId = u32;

/// The start, which is its own parent.
pub const ROOT: NodeId = 0;

const EMPTY: u64 = 0;
const TAG_BITS: u64 = !0 << 32;

/// 2⁶⁴ over the golden ratio, which spreads a hash into its top bits.
const FIBONACCI: u64 = 0x9E37_79B9_7F4A_7C15;

/// A table that is three quarters full is made anew: half full, and with so many slots to spare.
const SPARE_SLOTS: usize = 64;

/// Moving so many slots is one state of work, which is paid for a stretch at a time.
const SLOTS_PER_STATE: u64 = 64;
const SLOTS_PER_STRETCH: usize = 1 << 14;

/// The word that goes before a state to make a node.
#[derive(Clone, Copy)]
pub struct Header {
    pub parent: NodeId,
    pub depth: u32,
}

impl Header {
    #[inline]
    pub fn pack(self) -> u64 {
        (u64::from(self.parent) << 32) | u64::from(self.depth)
    }

    #[inline]
    pub fn unpack(word: u64) -> Self {
        Self { parent: (word >> 32) as NodeId, depth: word as u32 }
    }
}

pub struct Nodes<'a> {
    words_per_node: usize,
    words: Vec<u64>,
    slots: Vec<u64>,
    budget: &'a Budget<'a>,
    words_lease: Lease<'a>,
    slots_lease: Lease<'a>,
}

impl<'a> Nodes<'a> {
    pub fn new(words_per_state: usize, budget: &'a Budget) -> Result<Self, Halt> {
        Ok(Self {
            words_per_node: 1 + words_per_state,
            words: Vec::new(),
            slots: Vec::new(),
            budget,
            words_lease: budget.memory.lease(0)?,
            slots_lease: budget.memory.lease(0)?,
        })
    }

    pub fn len(&self) -> usize {
        self.words.len() / self.words_per_node
    }

    #[inline]
    fn node(&self, id: NodeId) -> &[u64] {
        &self.words[id as usize * self.words_per_node..][..self.words_per_node]
    }

    #[inline]
    pub fn header(&self, id: NodeId) -> Header {
        Header::unpack(self.node(id)[0])
    }

    #[inline]
    pub fn state(&self, id: NodeId) -> &[u64] {
        &self.node(id)[1..]
    }

    /// Adds those of `nodes` whose states are new. They take the next ids.
    pub fn extend(&mut self, nodes: &[u64]) -> Result<(), Halt> {
        let needed = self.len() + nodes.len() / self.words_per_node;
        if needed * 4 > self.slots.len() * 3 {
            self.rebuild(needed * 2 + SPARE_SLOTS)?;
        }
        self.words_lease.reserve(&mut self.words, nodes.len())?;
        let mut heartbeat = Heartbeat::new(self.budget);
        for some in nodes.chunks(STEPS_PER_POLL.next_multiple_of(self.words_per_node)) {
            self.insert_new(some);
            heartbeat.beat(some.len())?;
        }
        Ok(())
    }

    /// There has to be room for them all.
    fn insert_new(&mut self, nodes: &[u64]) {
        let nodes = nodes.chunks_exact(self.words_per_node);
        let tags: Vec<u64> = nodes.clone().map(|node| tag_of(&node[1..])).collect();

        // Fetching all the slots first, and then the nodes that they name, lets the waits for memory overlap.
        let first_slot = |tag: u64| self.slots[home(tag, self.slots.len())];
        black_box(tags.iter().fold(0, |all, &tag| all | first_slot(tag)));
        let likely_twin = |tag: u64| {
            let entry = first_slot(tag);
            (entry as NodeId).saturating_sub(1) * NodeId::from(entry & TAG_BITS == tag)
        };
        let start_of = |id: NodeId| self.words.get(id as usize * self.words_per_node + 1);
        black_box(
            tags.iter()
                .filter_map(|&tag| start_of(likely_twin(tag)))
                .fold(0, |all, word| all | word),
        );

        for (node, tag) in nodes.zip(tags) {
            if let Some(slot) = self.free_slot(&node[1..], tag) {
                self.words.extend_from_slice(node);
                self.slots[slot] = tag | self.len() as u64;
            }
        }
    }

    /// Where this state belongs, unless it is known already.
    #[inline]
    fn free_slot(&self, state: &[u64], tag: u64) -> Option<usize> {
        let mut slot = home(tag, self.slots.len());
        while self.slots[slot] != EMPTY {
            let entry = self.slots[slot];
            if entry & TAG_BITS == tag && self.state(entry as NodeId - 1).iter().eq(state) {
                return None;
            }
            slot = following(slot, self.slots.len());
        }
        Some(slot)
    }

    /// Slots lie in the order of their tags, so this writes the new table from front to back.
    fn rebuild(&mut self, size: usize) -> Result<(), Halt> {
        NodeId::try_from(size).map_err(|_| Halt::MEMORY)?;
        self.slots_lease.resize(size_of::<u64>() * (self.slots.len() + size))?;
        let mut slots = vec![EMPTY; size];
        for stretch in self.slots.chunks(SLOTS_PER_STRETCH) {
            self.budget.spend(stretch.len() as u64 / SLOTS_PER_STATE)?;
            for &entry in stretch.iter().filter(|&&entry| entry != EMPTY) {
                let mut slot = home(entry, size);
                while slots[slot] != EMPTY {
                    slot = following(slot, size);
                }
                slots[slot] = entry;
            }
        }
        self.slots = slots;
        self.slots_lease.resize(size_of::<u64>() * size)
    }
}

#[inline]
fn tag_of(state: &[u64]) -> u64 {
    FxBuildHasher.hash_one(state).wrapping_mul(FIBONACCI) & TAG_BITS
}

/// The first slot to try: the tag, as a fraction of the table.
#[inline]
fn home(tag: u64, slots: usize) -> usize {
    (((tag >> 32) * slots as u64) >> 32) as usize
}

#[inline]
fn following(slot: usize, slots: usize) -> usize {
    if slot + 1 == slots { 0 } else { slot + 1 }
}
