//! The exact search: A* with partial expansion, one bound at a time.
//!
//! While the bound is `b`, only states whose depth plus estimate is at most `b` are stored. A node
//! that had to leave out a child is expanded again when the bound rises. The estimate is consistent,
//! so a state is first found by a shortest way, and the first goal found is optimal.

use super::nodes::{NodeId, Nodes};
use super::patterns::{Patterns, Reading};
use super::stubborn::Stubborn;
use super::{Path, path_through};
use crate::solve::gears::part::Part;
use crate::solve::watch::Lease;
use crate::solve::{Halt, Watch};

/// Nodes are expanded in shares, which spare cores may take. The shares and their order do not
/// depend on the number of cores, so neither does the result.
const SHARE: usize = 512;
const MOST_SHARES: usize = 32;

pub(super) enum Verdict {
    Shortest(Path),
    Unsolvable,
    /// The bound has reached the length that was to be beaten.
    NothingShorter,
}

pub(super) struct Exact<'a> {
    part: &'a Part,
    patterns: Patterns<'a>,
    nodes: Nodes<'a>,
    /// No solution is shorter.
    pub bound: u32,
    /// To expand under this bound, the last first; and to expand again under the next.
    open: Vec<NodeId>,
    deferred: Vec<NodeId>,
    watch: &'a Watch<'a>,
    lease: Lease<'a>,
}

#[derive(Default)]
struct Expansion {
    children: Vec<u64>,
    deferred: Vec<NodeId>,
    /// A node and its solved child.
    goal: Option<(NodeId, Vec<u64>)>,
}

impl<'a> Exact<'a> {
    /// For a part that is not solved at the start. `None` if the tables show that it never will be.
    pub fn new(
        part: &'a Part,
        patterns: Patterns<'a>,
        watch: &'a Watch,
    ) -> Result<Option<Self>, Halt> {
        let Some(bound) = patterns.bound(&part.start) else { return Ok(None) };
        let mut nodes = Nodes::new(part.start.len(), watch)?;
        nodes.extend(&[&[Nodes::header(0, 0)], &part.start[..]].concat())?;
        let (open, deferred, lease) = (vec![0], Vec::new(), watch.lease(0)?);
        Ok(Some(Self { part, patterns, nodes, bound, open, deferred, watch, lease }))
    }

    /// Searches on. After [`Halt::Effort`] it can be called again; after any other halt it cannot.
    pub fn run(&mut self, to_beat: u64, mut on_rise: impl FnMut(u32)) -> Result<Verdict, Halt> {
        let words = self.part.start.len();
        let cost_of_a_node = 1 + self.patterns.tables() / 32;
        let mut scratch = self.watch.lease(0)?;
        while u64::from(self.bound) < to_beat {
            if self.open.is_empty() {
                if self.deferred.is_empty() {
                    return Ok(Verdict::Unsolvable);
                }
                std::mem::swap(&mut self.open, &mut self.deferred);
                self.bound += 1;
                on_rise(self.bound);
                continue;
            }
            let count = (1 + self.nodes.len() / 32).min(SHARE * MOST_SHARES / cost_of_a_node + 1);
            let rest = self.open.len().saturating_sub(count);
            self.watch.spend(((self.open.len() - rest) * cost_of_a_node) as u64)?;
            scratch.resize(count * 64 * (words + 1))?;

            let shares: Vec<&[NodeId]> = self.open[rest..].chunks(SHARE).collect();
            let expansions = self.watch.map(&shares, |share| self.expand(share));
            self.open.truncate(rest);
            for Expansion { children, deferred, goal } in expansions {
                if let Some((parent, solved)) = goal {
                    return Ok(Verdict::Shortest(self.path(parent, &solved)));
                }
                let first_new = self.nodes.len();
                self.watch.uninterrupted(|| self.nodes.extend(&children))?;
                self.lease.reserve(&mut self.open, self.nodes.len() - first_new)?;
                self.open.extend(first_new as NodeId..self.nodes.len() as NodeId);
                self.lease.reserve(&mut self.deferred, deferred.len())?;
                self.deferred.extend(deferred);
            }
        }
        Ok(Verdict::NothingShorter)
    }

    fn expand(&self, share: &[NodeId]) -> Expansion {
        let (mut stubborn, mut reading) = (Stubborn::new(self.part), Reading::default());
        let mut found = Expansion::default();
        for &id in share {
            let (state, depth) = (self.nodes.state(id), self.nodes.depth(id) + 1);
            let Some(slack) = self.bound.checked_sub(depth) else {
                found.deferred.push(id);
                continue;
            };
            let mut has_more = false;
            self.patterns.read(state, &mut reading);
            stubborn.choose_smallest(state);
            stubborn.each_move(state, |group, spin| {
                match self.patterns.bound_after((state, &mut reading), (group, spin), slack) {
                    None => {}
                    Some(estimate) if estimate > slack => has_more = true,
                    Some(_) => {
                        found.children.push(Nodes::header(id, depth));
                        let start = found.children.len();
                        found.children.extend_from_slice(state);
                        let child = &mut found.children[start..];
                        self.part.spin(child, group, spin);
                        if self.part.is_solved(child) {
                            found.goal = Some((id, child.to_vec()));
                        }
                    }
                }
            });
            found.deferred.extend(has_more.then_some(id));
        }
        found
    }

    fn path(&self, last: NodeId, solved: &[u64]) -> Path {
        let ids = std::iter::successors(Some(last), |&id| (id != 0).then(|| self.nodes.parent(id)));
        let mut states: Vec<&[u64]> = ids.map(|id| self.nodes.state(id)).collect();
        states.reverse();
        states.push(solved);
        path_through(self.part, &states)
    }
}
