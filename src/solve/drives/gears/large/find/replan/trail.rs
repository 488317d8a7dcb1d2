//! The states that a cluster has reached, layer by layer, each by its cheapest way.

use super::layers::{ClusterState, MOST_UNITS, Subset};
use super::prices::Price;
use crate::solve::drives::gears::gear::Spin;

const STATES: usize = 1 << (2 * MOST_UNITS);

/// What the cluster does last on the way to a state.
#[derive(Clone, Copy, Default)]
pub(super) struct Action {
    pub subset: Subset,
    pub spin: Spin,
    /// Whether the subset turns with the layer's units, or in a step of its own before them.
    pub with_layer: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub price: Price,
    parent: u32,
    state: u16,
    action: Action,
}

impl Node {
    #[inline]
    pub fn state(self) -> ClusterState {
        self.state.into()
    }
}

pub(super) struct Trail {
    pub nodes: Vec<Node>,
    /// Where the nodes of the present layer start.
    pub first: usize,
    /// Those that are new or have got cheaper, in order.
    pub waiting: Vec<u32>,
    /// For each state in the present layer: the price to beat, which starts just above the bound, and its node.
    to_beat: [Price; STATES],
    node_of: [u32; STATES],
    bound: Price,
}

impl Default for Trail {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            first: 0,
            waiting: Vec::new(),
            to_beat: [0; STATES],
            node_of: [0; STATES],
            bound: 0,
        }
    }
}

impl Trail {
    pub fn begin(&mut self, states: usize, start: ClusterState, bound: Price) {
        self.nodes.clear();
        self.nodes.push(Node { state: start as u16, ..Node::default() });
        self.waiting.clear();
        self.waiting.push(0);
        self.to_beat[..states].fill(bound + 1);
        (self.first, self.bound, self.to_beat[start], self.node_of[start]) = (0, bound, 0, 0);
    }

    #[inline]
    pub fn allows(&self, price: Price) -> bool {
        price <= self.bound
    }

    /// Gives the nodes of the layer that ends.
    pub fn next_layer(&mut self) -> std::ops::Range<usize> {
        for node in &self.nodes[self.first..] {
            self.to_beat[node.state() % STATES] = self.bound + 1;
        }
        self.waiting.clear();
        std::mem::replace(&mut self.first, self.nodes.len())..self.first
    }

    #[inline]
    pub fn offer(&mut self, parent: usize, from: ClusterState, action: Action, price: Price) {
        let state = turned(from, action) % STATES;
        if price < self.to_beat[state] {
            self.keep(Node { price, parent: parent as u32, state: state as u16, action });
        }
    }

    fn keep(&mut self, node: Node) {
        let state = node.state() % STATES;
        let is_new = !self.allows(self.to_beat[state]);
        self.to_beat[state] = node.price;
        if is_new {
            self.node_of[state] = self.nodes.len() as u32;
            self.nodes.push(node);
        } else {
            self.nodes[self.node_of[state] as usize] = node;
        }
        // A node that the layer before has just made is waiting already.
        if is_new || !node.action.with_layer {
            self.waiting.push(self.node_of[state]);
        }
    }

    /// The actions that lead to a node, the last first.
    pub fn actions_to(&self, node: Node) -> impl Iterator<Item = Action> {
        let ancestors =
            std::iter::successors(Some(node), |node| Some(self.nodes[node.parent as usize]));
        ancestors
            .map(|node| node.action)
            .take_while(|action| action.with_layer || action.subset != 0)
    }
}

#[inline]
fn turned(state: ClusterState, Action { subset, spin, .. }: Action) -> ClusterState {
    /// For each subset, the low bit of each of its heights.
    const LOW_BITS: [u16; 1 << MOST_UNITS] = {
        let (mut table, mut subset) = ([0; 1 << MOST_UNITS], 1);
        while subset < table.len() {
            table[subset] = (table[subset / 2] << 2) | (subset & 1) as u16;
            subset += 1;
        }
        table
    };
    let low = ClusterState::from(LOW_BITS[usize::from(subset) % LOW_BITS.len()]);
    let carries = if spin == 0 { state } else { !state };
    state ^ low ^ ((carries & low) << 1)
}
