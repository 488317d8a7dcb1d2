//! The cheapest flow through arcs that each carry one unit or none, by successive shortest paths.
//!
//! Each node has a potential, and an arc carries flow if its *reduced cost* under those is negative. That leaves some nodes
//! with too much and some with too little. From each with too much, Dijkstra's search runs only as far as the nearest with
//! too little, so most searches stay small. Any potentials will do to start from, and so costs can be changed cheaply.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::solve::budget::{Budget, Halt};

/// Looking at so many arcs or nodes counts as one state of work.
const STEPS_PER_STATE: usize = 32;

const FAR: i64 = i64::MAX;

#[derive(Clone, Copy)]
pub struct Arc {
    pub tail: u32,
    pub head: u32,
    pub cost: i64,
    pub is_used: bool,
}

#[derive(Clone, Copy)]
pub struct Node {
    /// What it sends, less what it takes.
    supply: i32,
    /// What it has yet to send.
    excess: i32,
    potential: i64,
    /// In the present search: how far it is, and by which arc.
    distance: i64,
    reached_by: u32,
}

impl Node {
    pub fn new(supply: i32, potential: i64) -> Self {
        Self { supply, excess: 0, potential, distance: FAR, reached_by: 0 }
    }
}

pub struct Network {
    nodes: Vec<Node>,
    pub arcs: Vec<Arc>,
    /// The arcs at each node, node after node, and where each node's begin.
    incident: Vec<u32>,
    starts: Vec<u32>,
    /// The nodes that the present search has reached. Those as near as the last one skip the heap.
    reached: Vec<u32>,
    as_near: VecDeque<u32>,
    farther: BinaryHeap<Reverse<(i64, u32)>>,
}

impl Network {
    /// The supplies have to add up to zero.
    pub fn new(nodes: Vec<Node>, arcs: Vec<Arc>) -> Self {
        let mut starts = vec![0; nodes.len() + 1];
        for end in arcs.iter().flat_map(|arc| [arc.tail, arc.head]) {
            starts[end as usize] += 1;
        }
        for node in 1..starts.len() {
            starts[node] += starts[node - 1];
        }
        let mut incident = vec![0; 2 * arcs.len()];
        for (index, arc) in (0..).zip(&arcs) {
            for end in [arc.tail, arc.head] {
                starts[end as usize] -= 1;
                incident[starts[end as usize] as usize] = index;
            }
        }
        let (reached, as_near, farther) = Default::default();
        Self { nodes, arcs, incident, starts, reached, as_near, farther }
    }

    /// After a solution, any flow that differs on this arc costs at least so much more.
    pub fn cost_to_change(&self, arc: usize) -> i64 {
        self.reduced_cost(&self.arcs[arc]).abs()
    }

    #[inline]
    fn reduced_cost(&self, arc: &Arc) -> i64 {
        arc.cost + self.nodes[arc.tail as usize].potential - self.nodes[arc.head as usize].potential
    }

    /// The cost of the cheapest flow, if there is any.
    pub fn solve(&mut self, budget: &Budget) -> Result<Option<i64>, Halt> {
        budget.spend((1 + self.arcs.len() / STEPS_PER_STATE) as u64)?;
        self.follow_potentials();
        let mut steps = 0;
        for source in 0..self.nodes.len() {
            while self.nodes[source].excess > 0 {
                let Some(sink) = self.nearest_sink(source as u32) else { return Ok(None) };
                steps += self.reached.len();
                self.augment(source as u32, sink);
                budget.spend((steps / STEPS_PER_STATE) as u64)?;
                steps %= STEPS_PER_STATE;
            }
        }
        Ok(Some(self.arcs.iter().filter(|arc| arc.is_used).map(|arc| arc.cost).sum()))
    }

    /// An arc that costs nothing either way stays as it is.
    fn follow_potentials(&mut self) {
        for node in &mut self.nodes {
            node.excess = node.supply;
        }
        for index in 0..self.arcs.len() {
            let reduced_cost = self.reduced_cost(&self.arcs[index]);
            let arc = &mut self.arcs[index];
            arc.is_used = reduced_cost < 0 || reduced_cost == 0 && arc.is_used;
            self.nodes[arc.tail as usize].excess -= i32::from(arc.is_used);
            self.nodes[arc.head as usize].excess += i32::from(arc.is_used);
        }
    }

    /// It goes forwards along arcs that are free, and backwards along those that are used.
    fn nearest_sink(&mut self, source: u32) -> Option<u32> {
        for node in self.reached.drain(..) {
            self.nodes[node as usize].distance = FAR;
        }
        self.as_near.clear();
        self.farther.clear();
        self.nodes[source as usize].distance = 0;
        self.reached.push(source);

        let mut node = source;
        while self.nodes[node as usize].excess >= 0 {
            let distance = self.nodes[node as usize].distance;
            for at in self.starts[node as usize]..self.starts[node as usize + 1] {
                let index = self.incident[at as usize];
                let arc = self.arcs[index as usize];
                let (from, to) =
                    if arc.is_used { (arc.head, arc.tail) } else { (arc.tail, arc.head) };
                let length = self.reduced_cost(&arc).abs();
                let next = &mut self.nodes[to as usize];
                if from != node || distance + length >= next.distance {
                    continue;
                }
                if next.distance == FAR {
                    self.reached.push(to);
                }
                (next.distance, next.reached_by) = (distance + length, index);
                match length {
                    0 if next.excess < 0 => return Some(to),
                    0 => self.as_near.push_back(to),
                    _ => self.farther.push(Reverse((next.distance, to))),
                }
            }
            node = self.next_nearest()?;
        }
        Some(node)
    }

    fn next_nearest(&mut self) -> Option<u32> {
        self.as_near.pop_front().or_else(|| {
            let mut queued = std::iter::from_fn(|| self.farther.pop());
            let is_current =
                |&Reverse((distance, node)): &_| self.nodes[node as usize].distance == distance;
            queued.find(is_current).map(|Reverse((_, node)): Reverse<(i64, u32)>| node)
        })
    }

    /// The potentials change so that the path costs nothing, and no arc's reduced cost changes its sign.
    fn augment(&mut self, source: u32, sink: u32) {
        let length = self.nodes[sink as usize].distance;
        for &node in &self.reached {
            let node = &mut self.nodes[node as usize];
            node.potential += (node.distance - length).min(0);
        }
        let mut node = sink;
        while node != source {
            let arc = &mut self.arcs[self.nodes[node as usize].reached_by as usize];
            arc.is_used = !arc.is_used;
            node = if arc.head == node { arc.tail } else { arc.head };
        }
        self.nodes[source as usize].excess -= 1;
        self.nodes[sink as usize].excess += 1;
    }
}
