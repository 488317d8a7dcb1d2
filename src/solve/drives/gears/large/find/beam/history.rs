//! How each state of each layer was reached. The states themselves are not kept.

use crate::solve::drives::gears::gear::Spin;
use crate::solve::drives::gears::gear_id::GearId;

/// A move from a state of the layer before: it spins the group that `gear` is in.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub parent: u32,
    pub gear: GearId,
    pub spin: Spin,
}

#[derive(Default)]
pub(super) struct History {
    layers: Vec<Vec<Link>>,
    links: usize,
}

impl History {
    /// The moves from the start to the last layer.
    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    pub fn bytes(&self) -> usize {
        self.links * size_of::<Link>()
    }

    pub fn push(&mut self, layer: Vec<Link>) {
        self.links += layer.len();
        self.layers.push(layer);
    }

    /// The moves from the start to a member of the layer at this depth.
    pub fn way_to(&self, depth: usize, mut member: usize) -> Vec<Link> {
        let mut way = Vec::with_capacity(depth);
        for layer in self.layers[..depth].iter().rev() {
            way.push(layer[member]);
            member = layer[member].parent as usize;
        }
        way.reverse();
        way
    }

    /// A history of these moves alone, as layers of one state.
    pub fn along(way: &[Link]) -> Self {
        let layers = way.iter().map(|&link| vec![Link { parent: 0, ..link }]).collect();
        Self { layers, links: way.len() }
    }
}
