//! The exact search: partial-expansion A*, one bound at a time.
//!
//! While the bound is `b`, only states whose depth plus estimate is at most `b` are stored. A node
//! that had to leave out a child is expanded again when the bound rises. The estimate is consistent,
//! so a state is first found by a shortest way, and the first goal found is optimal.

use super::bitboard::Bitboard;
use super::databases::NEVER;
use super::expansion::{Expander, Expansion};
use super::heuristic::Heuristic;
use super::nodes::{Header, NodeId, Nodes, ROOT};
use super::pruning::Pruning;
use crate::puzzle::Reason;
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::gears::large::early_end::EarlyEnd;
use crate::solve::drives::gears::part::{Part, Path};

/// A batch of nodes is expanded in chunks, which spare cores may take. The chunks and their order do
/// not depend on the number of cores, so neither does the result.
const NODES_PER_CHUNK: usize = 256;
const MOST_WORK_PER_BATCH: usize = 64 * NODES_PER_CHUNK;

/// A batch has one node for so many that are stored, so that a young search goes deep first.
const STORED_PER_BATCH_NODE: usize = 32;

/// Looking up this many entries counts as one state of work: about what a node of a 5×5 board takes.
const LOOKUPS_PER_STATE: usize = 400;

/// So many nodes that turn out to lie beyond the bound count as one state.
const CHECKS_PER_STATE: usize = 8;

pub enum Verdict {
    Shortest(Path),
    Unsolvable,
    /// The bound has reached the length that was to be beaten.
    NothingShorter,
}

pub struct Exact<'a> {
    part: &'a Part,
    bitboard: Option<Bitboard>,
    pruning: Pruning,
    heuristic: Heuristic<'a>,
    nodes: Nodes<'a>,
    /// No solution is shorter.
    pub bound: u32,
    /// To expand under this bound, the last first; and, by depth, to expand again under the next.
    open: Vec<NodeId>,
    deferred: Vec<Vec<NodeId>>,
    /// The nodes before this one were stored under a weaker heuristic.
    first_fresh: NodeId,
    /// In the last batch. On a large part it may be thousands, and the next batch is sized by it.
    children_per_node: usize,
    budget: &'a Budget<'a>,
    lease: Lease<'a>,
}

impl<'a> Exact<'a> {
    /// For a part that is not solved at the start. The heuristic may show that it never will be.
    pub fn new(
        part: &'a Part,
        heuristic: Heuristic<'a>,
        pruning: Pruning,
        budget: &'a Budget,
    ) -> Result<Self, EarlyEnd> {
        let bound = heuristic.bound(&part.start);
        if bound == NEVER {
            return Err(EarlyEnd::Unsolvable(Reason::Exhausted));
        }
        let mut root = vec![Header { parent: ROOT, depth: 0 }.pack()];
        root.extend(&part.start);
        let mut nodes = Nodes::new(part.words(), budget)?;
        nodes.extend(&root)?;
        Ok(Self {
            part,
            bitboard: Bitboard::new(part),
            pruning,
            heuristic,
            nodes,
            bound,
            open: vec![ROOT],
            deferred: Vec::new(),
            first_fresh: ROOT,
            children_per_node: 1,
            budget,
            lease: budget.memory.lease(0)?,
        })
    }

    /// The rule that suits the states found so far.
    pub fn best_pruning(&self) -> Pruning {
        let suiting = |bitboard| Pruning::suiting(bitboard, &self.nodes);
        self.bitboard.as_ref().map_or(Pruning::Stubborn, suiting)
    }

    pub fn into_heuristic(self) -> Heuristic<'a> {
        self.heuristic
    }

    /// `add` must lower no state's bound. The search can then go on from where it is, since a way within
    /// an earlier bound by the new estimates was within it by the old ones too.
    pub fn strengthen(
        &mut self,
        add: impl FnOnce(&mut Heuristic<'a>) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        self.first_fresh = self.nodes.len() as NodeId;
        add(&mut self.heuristic)
    }

    /// Some of the states that were stored under the present heuristic, evenly spread, or else the last before them.
    pub fn sample(&self, most: usize) -> Vec<&[u64]> {
        let end = self.nodes.len() as NodeId;
        let ids = self.first_fresh.min(end - 1)..end;
        let step = ids.len().div_ceil(most);
        ids.step_by(step).map(|id| self.nodes.state(id)).collect()
    }

    /// Searches on. After [`Halt::Effort`] it can be called again; after any other halt it cannot.
    pub fn run(&mut self, to_beat: u64, mut on_rise: impl FnMut(u32)) -> Result<Verdict, Halt> {
        // A list that grows by doubling may take twice its length.
        let bytes_per_child = 2 * size_of::<u64>() * (1 + self.part.words());
        let mut scratch = self.budget.memory.lease(0)?;
        while u64::from(self.bound) < to_beat {
            if self.open.is_empty() {
                if self.deferred.iter().all(Vec::is_empty) {
                    return Ok(Verdict::Unsolvable);
                }
                self.raise_bound()?;
                on_rise(self.bound);
                continue;
            }

            let batch = self.batch_size();
            scratch.resize(batch * self.children_per_node * bytes_per_child)?;
            let expansions = self.expand_last(batch)?;
            let listed: usize = expansions.iter().map(|expansion| expansion.listed).sum();
            let expanded: usize = expansions.iter().map(|expansion| expansion.expanded).sum();
            if listed > 0 {
                self.children_per_node = listed.div_ceil(expanded.max(1));
            }
            for expansion in expansions {
                if let Some(path) = self.solution_in(&expansion) {
                    return Ok(Verdict::Shortest(path));
                }
                self.store(expansion)?;
            }
            self.budget.spend(
                self.work_of(expanded, listed).max(batch.div_ceil(CHECKS_PER_STATE)) as u64,
            )?;
        }
        Ok(Verdict::NothingShorter)
    }

    /// The deepest nodes come first: if a solution lies within the new bound, they are the soonest to show it.
    fn raise_bound(&mut self) -> Result<(), Halt> {
        self.lease.reserve(&mut self.open, self.deferred.iter().map(Vec::len).sum())?;
        self.deferred.iter_mut().for_each(|nodes| self.open.append(nodes));
        self.bound += 1;
        Ok(())
    }

    fn defer(&mut self, id: NodeId) -> Result<(), Halt> {
        let depth = self.nodes.header(id).depth as usize;
        self.deferred.resize_with(self.deferred.len().max(depth + 1), Vec::new);
        self.lease.reserve(&mut self.deferred[depth], 1)?;
        self.deferred[depth].push(id);
        Ok(())
    }

    fn work_of(&self, nodes: usize, children: usize) -> usize {
        nodes.max(children * self.heuristic.tables() / LOOKUPS_PER_STATE)
    }

    fn batch_size(&self) -> usize {
        let by_work = MOST_WORK_PER_BATCH / self.work_of(1, self.children_per_node);
        let by_age = self.nodes.len() / STORED_PER_BATCH_NODE;
        (1 + by_work.min(by_age)).min(self.open.len())
    }

    /// Takes so many nodes off the open list, and expands them.
    fn expand_last(&mut self, count: usize) -> Result<Vec<Expansion<'a>>, Halt> {
        let expander = Expander {
            part: self.part,
            bitboard: self.bitboard.as_ref(),
            pruning: self.pruning,
            heuristic: &self.heuristic,
            nodes: &self.nodes,
            bound: self.bound,
            first_fresh: self.first_fresh,
            budget: self.budget,
        };
        let rest = self.open.len() - count;
        let chunks: Vec<&[NodeId]> = self.open[rest..].chunks(NODES_PER_CHUNK).collect();
        let expansions = self.budget.threads.map(&chunks, |chunk| expander.expand(chunk));
        self.open.truncate(rest);
        expansions.into_iter().collect()
    }

    fn store(&mut self, expansion: Expansion) -> Result<(), Halt> {
        let first_new = self.nodes.len();
        // The batch has left the open list, so the search could not be resumed from here.
        self.budget.work.uninterrupted(|| self.nodes.extend(&expansion.children))?;
        self.lease.reserve(&mut self.open, self.nodes.len() - first_new)?;
        self.open.extend(first_new as NodeId..self.nodes.len() as NodeId);
        expansion.deferred.into_iter().try_for_each(|id| self.defer(id))
    }

    /// The way to the first child that is solved.
    fn solution_in(&self, expansion: &Expansion) -> Option<Path> {
        let mut children = expansion.children.chunks_exact(1 + self.part.words());
        let solved = children.find(|child| self.part.is_solved(&child[1..]))?;

        let parent_of = |&id: &NodeId| (id != ROOT).then(|| self.nodes.header(id).parent);
        let ancestors = std::iter::successors(Some(Header::unpack(solved[0]).parent), parent_of);
        let mut states = vec![&solved[1..]];
        states.extend(ancestors.map(|id| self.nodes.state(id)));
        states.reverse();
        Some(states.windows(2).map(|pair| self.part.step(pair[0], pair[1])).collect())
    }
}
