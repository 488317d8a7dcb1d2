//! Partial expansion: the children of some nodes that lie within the bound.
//!
//! All children are listed first. Then each partition of the heuristic in turn strikes out those
//! beyond the bound, so the strongest one spares the others most of their look-ups.

use fearless_simd::{Simd, dispatch};

use super::bitboard::Bitboard;
use super::databases::{AdditiveDatabases, NEVER, STATES_AT_ONCE, whole_moves};
use super::heuristic::Heuristic;
use super::nodes::{Header, NodeId, Nodes, ROOT};
use super::pruning::Pruning;
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::gears::heartbeat::Heartbeat;
use crate::solve::drives::gears::large::stubborn::Stubborn;
use crate::solve::drives::gears::part::Part;

/// On a large part the children of one node could fill any memory, so they are struck out whenever
/// this many words of them are waiting.
const MOST_WORDS_UNJUDGED: usize = 1 << 18;

pub struct Expansion<'a> {
    /// How many of the nodes lay within the bound, and so were expanded.
    pub expanded: usize,
    /// How many children there were before any was struck out.
    pub listed: usize,
    /// Those that are left, laid out like nodes.
    pub children: Vec<u64>,
    /// The parents that have a child for a higher bound.
    pub deferred: Vec<NodeId>,
    _lease: Lease<'a>,
}

pub struct Expander<'s, 'a> {
    pub part: &'s Part,
    pub bitboard: Option<&'s Bitboard>,
    pub pruning: Pruning,
    pub heuristic: &'s Heuristic<'a>,
    pub nodes: &'s Nodes<'a>,
    pub bound: u32,
    /// The nodes before this one may lie beyond the bound themselves.
    pub first_fresh: NodeId,
    pub budget: &'a Budget<'a>,
}

/// Children, whose headers name each parent by its position among those being expanded.
struct Brood<'a> {
    words: Vec<u64>,
    /// The words at the front are of children that are known to lie within the bound.
    judged: usize,
    listed: usize,
    /// For each parent.
    is_deferred: Vec<bool>,
    heartbeat: Heartbeat<'a>,
    lease: Lease<'a>,
}

impl<'a> Brood<'a> {
    fn new(parents: usize, budget: &'a Budget) -> Result<Self, Halt> {
        Ok(Self {
            words: Vec::new(),
            judged: 0,
            listed: 0,
            is_deferred: vec![false; parents],
            heartbeat: Heartbeat::new(budget),
            lease: budget.memory.lease(0)?,
        })
    }

    /// For a state of one or two words.
    #[inline(always)]
    fn add(&mut self, header: u64, [first, second]: [u64; 2], words: usize) {
        self.words.extend_from_slice(&[header, first]);
        if words > 1 {
            self.words.push(second);
        }
    }

    fn deferred(&self, parents: &[NodeId]) -> impl Iterator<Item = NodeId> {
        parents.iter().zip(&self.is_deferred).filter_map(|(&id, is)| is.then_some(id))
    }
}

impl<'a> Expander<'_, 'a> {
    pub fn expand(&self, nodes: &[NodeId]) -> Result<Expansion<'a>, Halt> {
        let (parents, mut deferred) = self.within_and_beyond(nodes)?;
        let mut brood = Brood::new(parents.len(), self.budget)?;
        match (self.bitboard, self.pruning) {
            (Some(bitboard), Pruning::Stubborn) => {
                self.list_stubborn(bitboard, &parents, &mut brood)
            }
            (Some(bitboard), Pruning::Order) => self.list_in_order(bitboard, &parents, &mut brood),
            (None, _) => self.list_wide(&parents, &mut brood)?,
        }
        self.strike_out(&mut brood)?;
        deferred.extend(brood.deferred(&parents));

        let Brood { words: mut children, listed, lease, .. } = brood;
        for child in children.chunks_exact_mut(1 + self.part.words()) {
            let Header { parent, depth } = Header::unpack(child[0]);
            child[0] = Header { parent: parents[parent as usize], depth }.pack();
        }
        children.shrink_to_fit();
        Ok(Expansion { expanded: parents.len(), listed, children, deferred, _lease: lease })
    }

    /// Judges old nodes again, each as its own child. One that leads nowhere is in neither list.
    fn within_and_beyond(&self, nodes: &[NodeId]) -> Result<(Vec<NodeId>, Vec<NodeId>), Halt> {
        if nodes.iter().all(|&id| id >= self.first_fresh) {
            return Ok((nodes.to_vec(), Vec::new()));
        }
        let mut brood = Brood::new(nodes.len(), self.budget)?;
        for (&id, position) in nodes.iter().zip(0..) {
            brood.words.push(Header { parent: position, ..self.nodes.header(id) }.pack());
            brood.words.extend(self.nodes.state(id));
        }
        self.strike_out(&mut brood)?;
        let headers = brood.words.iter().step_by(1 + self.part.words());
        let within = headers.map(|&header| nodes[Header::unpack(header).parent as usize]);
        Ok((within.collect(), brood.deferred(nodes).collect()))
    }

    /// The state of each parent, and the header of its children.
    fn families(&self, parents: &[NodeId]) -> impl Iterator<Item = (&[u64], u64)> {
        parents.iter().zip(0..).map(|(&id, position)| {
            let header = Header { parent: position, depth: self.nodes.header(id).depth + 1 };
            (self.nodes.state(id), header.pack())
        })
    }

    fn list_stubborn(&self, bitboard: &Bitboard, parents: &[NodeId], brood: &mut Brood) {
        dispatch!(self.heuristic.simd, _ => {
            for (state, header) in self.families(parents) {
                let pose = bitboard.pose(state);
                bitboard.each_stubborn_child(&pose, |child| brood.add(header, child, state.len()));
            }
        });
    }

    fn list_in_order(&self, bitboard: &Bitboard, parents: &[NodeId], brood: &mut Brood) {
        dispatch!(self.heuristic.simd, _ => {
            // Siblings lie side by side, and share the state before.
            let (mut before_id, mut before) = (ROOT, bitboard.pose(self.nodes.state(ROOT)));
            for (&id, (state, header)) in parents.iter().zip(self.families(parents)) {
                if self.nodes.header(id).parent != before_id {
                    before_id = self.nodes.header(id).parent;
                    before = bitboard.pose(self.nodes.state(before_id));
                }
                let pose = bitboard.pose(state);
                bitboard.each_child_in_order(&before, &pose, |child| brood.add(header, child, state.len()));
            }
        });
    }

    fn list_wide(&self, parents: &[NodeId], brood: &mut Brood) -> Result<(), Halt> {
        let mut stubborn = Stubborn::new(self.part);
        for (state, header) in self.families(parents) {
            stubborn.choose_smallest(state, &mut brood.heartbeat)?;
            stubborn.try_each_move(state, |group, spin| {
                brood.words.push(header);
                let start = brood.words.len();
                brood.words.extend(state.iter().copied());
                self.part.spin(&mut brood.words[start..], group, spin);
                if brood.words.len() - brood.judged >= MOST_WORDS_UNJUDGED {
                    self.strike_out(brood)?;
                    // A list that grows by doubling may take twice its length.
                    brood.lease.resize(2 * size_of_val(&brood.words[..]))?;
                }
                brood.heartbeat.beat(state.len() + group.len())
            })?;
        }
        Ok(())
    }

    /// Judges the children that have been listed since the last time.
    fn strike_out(&self, brood: &mut Brood) -> Result<(), Halt> {
        let size = 1 + self.part.words();
        brood.listed += (brood.words.len() - brood.judged) / size;
        for partition in &self.heuristic.partitions {
            let (children, is_deferred) =
                (&mut brood.words[brood.judged..], &mut brood.is_deferred);
            let judged = children.len() / size;
            // Telling the compiler the common sizes lets it unroll the copying.
            let kept = dispatch!(self.heuristic.simd, simd => match size {
                2 => self.keep_within(simd, partition, children, 2, is_deferred),
                3 => self.keep_within(simd, partition, children, 3, is_deferred),
                _ => self.keep_within(simd, partition, children, size, is_deferred),
            });
            brood.words.truncate(brood.judged + kept);
            brood.heartbeat.beat(judged * partition.len())?;
        }
        brood.judged = brood.words.len();
        Ok(())
    }

    /// Moves the children that `partition` puts within the bound to the front, and counts their words.
    #[inline(always)]
    fn keep_within<S: Simd>(
        &self,
        simd: S,
        partition: &AdditiveDatabases,
        children: &mut [u64],
        size: usize,
        is_deferred: &mut [bool],
    ) -> usize {
        let mut kept = 0;
        for first in (0..children.len()).step_by(STATES_AT_ONCE * size) {
            let end = children.len().min(first + STATES_AT_ONCE * size);
            let states = children[first..end].chunks_exact(size).map(|child| &child[1..]);
            let shares = partition.shares(simd, states);

            // No branch here: every child is moved up, but only one within the bound is kept.
            for (start, &shares) in (first..end).step_by(size).zip(&shares) {
                let Header { parent, depth } = Header::unpack(children[start]);
                let is_within = whole_moves(shares) + depth <= self.bound;
                is_deferred[parent as usize] |= !is_within & (shares != NEVER);
                children.copy_within(start..start + size, kept);
                kept += size * usize::from(is_within);
            }
        }
        kept
    }
}
