//! Partial expansion: the children of some nodes that lie within the bound.
//!
//! All children are listed first. Then each estimator of the heuristic in turn strikes out those
//! beyond the bound, so the strongest one spares the others most of their look-ups.

use fearless_simd::{Simd, dispatch};

use super::bitboard::Bitboard;
use super::databases::{NEVER, STATES_AT_ONCE, whole_moves};
use super::heuristic::{Estimator, Heuristic};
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
struct ChildList<'a> {
    words: Vec<u64>,
    /// The words at the front are of children that are known to lie within the bound.
    judged: usize,
    listed: usize,
    /// For each parent.
    is_deferred: Vec<bool>,
    heartbeat: Heartbeat<'a>,
    lease: Lease<'a>,
}

impl<'a> ChildList<'a> {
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
        let mut list = ChildList::new(parents.len(), self.budget)?;
        match (self.bitboard, self.pruning) {
            (Some(bitboard), Pruning::Stubborn) => {
                self.list_stubborn(bitboard, &parents, &mut list)
            }
            (Some(bitboard), Pruning::Order) => self.list_in_order(bitboard, &parents, &mut list),
            (None, _) => self.list_wide(&parents, &mut list)?,
        }
        self.strike_out(&mut list)?;
        deferred.extend(list.deferred(&parents));

        let ChildList { words: mut children, listed, lease, .. } = list;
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
        let mut list = ChildList::new(nodes.len(), self.budget)?;
        for (&id, position) in nodes.iter().zip(0..) {
            list.words.push(Header { parent: position, ..self.nodes.header(id) }.pack());
            list.words.extend(self.nodes.state(id));
        }
        self.strike_out(&mut list)?;
        let headers = list.words.iter().step_by(1 + self.part.words());
        let within = headers.map(|&header| nodes[Header::unpack(header).parent as usize]);
        Ok((within.collect(), list.deferred(nodes).collect()))
    }

    /// The state of each parent, and the header of its children.
    fn states_and_headers(&self, parents: &[NodeId]) -> impl Iterator<Item = (&[u64], u64)> {
        parents.iter().zip(0..).map(|(&id, position)| {
            let header = Header { parent: position, depth: self.nodes.header(id).depth + 1 };
            (self.nodes.state(id), header.pack())
        })
    }

    fn list_stubborn(&self, bitboard: &Bitboard, parents: &[NodeId], list: &mut ChildList) {
        dispatch!(self.heuristic.simd, _ => {
            for (state, header) in self.states_and_headers(parents) {
                let pose = bitboard.pose(state);
                bitboard.each_stubborn_child(&pose, |child| list.add(header, child, state.len()));
            }
        });
    }

    fn list_in_order(&self, bitboard: &Bitboard, parents: &[NodeId], list: &mut ChildList) {
        dispatch!(self.heuristic.simd, _ => {
            // Siblings lie side by side, and share the state before.
            let (mut before_id, mut before) = (ROOT, bitboard.pose(self.nodes.state(ROOT)));
            for (&id, (state, header)) in parents.iter().zip(self.states_and_headers(parents)) {
                if self.nodes.header(id).parent != before_id {
                    before_id = self.nodes.header(id).parent;
                    before = bitboard.pose(self.nodes.state(before_id));
                }
                let pose = bitboard.pose(state);
                bitboard.each_child_in_order(&before, &pose, |child| list.add(header, child, state.len()));
            }
        });
    }

    fn list_wide(&self, parents: &[NodeId], list: &mut ChildList) -> Result<(), Halt> {
        let mut stubborn = Stubborn::new(self.part);
        for (state, header) in self.states_and_headers(parents) {
            stubborn.choose_smallest(state, &mut list.heartbeat)?;
            stubborn.try_each_move(state, |group, spin| {
                list.words.push(header);
                let start = list.words.len();
                list.words.extend(state.iter().copied());
                self.part.spin(&mut list.words[start..], group, spin);
                if list.words.len() - list.judged >= MOST_WORDS_UNJUDGED {
                    self.strike_out(list)?;
                    // A list that grows by doubling may take twice its length.
                    list.lease.resize(2 * size_of_val(&list.words[..]))?;
                }
                list.heartbeat.beat(state.len() + group.len())
            })?;
        }
        Ok(())
    }

    /// Judges the children that have been listed since the last time.
    fn strike_out(&self, list: &mut ChildList) -> Result<(), Halt> {
        let size = 1 + self.part.words();
        list.listed += (list.words.len() - list.judged) / size;
        for estimator in &self.heuristic.estimators {
            let (children, is_deferred) = (&mut list.words[list.judged..], &mut list.is_deferred);
            let judged = children.len() / size;
            // Telling the compiler the common sizes lets it unroll the copying.
            let kept = dispatch!(self.heuristic.simd, simd => match size {
                2 => self.keep_within(simd, estimator, children, 2, is_deferred),
                3 => self.keep_within(simd, estimator, children, 3, is_deferred),
                _ => self.keep_within(simd, estimator, children, size, is_deferred),
            });
            list.words.truncate(list.judged + kept);
            list.heartbeat.beat(judged * estimator.tables())?;
        }
        list.judged = list.words.len();
        Ok(())
    }

    /// Moves the children that `estimator` puts within the bound to the front, and counts their words.
    #[inline(always)]
    fn keep_within<S: Simd>(
        &self,
        simd: S,
        estimator: &Estimator,
        children: &mut [u64],
        size: usize,
        is_deferred: &mut [bool],
    ) -> usize {
        let mut kept = 0;
        for first in (0..children.len()).step_by(STATES_AT_ONCE * size) {
            let end = children.len().min(first + STATES_AT_ONCE * size);
            let states = children[first..end].chunks_exact(size).map(|child| &child[1..]);
            let shares = estimator.shares(simd, states);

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
