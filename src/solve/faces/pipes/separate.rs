//! The nodes by which a tile of separate pipes stands among the pieces.
//!
//! Which of its pipes a neighbour meets is not known until its turn is. So each of its sides is a node with two loose ends, one
//! outwards and one inwards, and each of its pipes is a node that is joined to its sides once the turn is known.

use rustc_hash::FxHashMap;

use super::pieces::Pieces;
use crate::puzzle::{Board, PipeSet, Pipes, Polygon, Side};

struct Tile {
    pipes: PipeSet,
    polygon: &'static Polygon,
    /// The nodes of all sides begin here, and those of its pipes follow.
    first_node: u32,
}

pub(super) struct Separate(FxHashMap<u32, Tile>);

impl Separate {
    pub const BYTES_PER_TILE: usize = 512;

    pub fn new(board: &Board, face: &Pipes, pieces: &mut Pieces) -> Self {
        let mut tiles = FxHashMap::default();
        for (&place, &pipes) in &face.separate {
            let ends_of = |side| if face.inlets[place].has(side) { 1 } else { 2 };
            let [first_node, ..] = Side::EVERY.map(|side| pieces.add(0, ends_of(side)));
            for pipe in pipes.iter() {
                pieces.add(1, pipe.count() as u32);
            }
            tiles.insert(place as u32, Tile { pipes, polygon: board.polygon(place), first_node });
        }
        Self(tiles)
    }

    #[inline]
    pub fn has(&self, tile: u32) -> bool {
        !self.0.is_empty() && self.0.contains_key(&tile)
    }

    /// The node that a joint on this side leads to. A tile of one pipe is a node itself.
    #[inline]
    pub fn node(&self, tile: u32, side: Side) -> u32 {
        if self.has(tile) { self.0[&tile].first_node + side as u32 } else { tile }
    }

    /// The pairs of nodes that are joined within a tile that has this turn.
    pub fn joints_inside(&self, tile: u32, turn: u16) -> impl Iterator<Item = (u32, u32)> + use<> {
        let Tile { pipes, polygon, first_node } = self.0[&tile];
        pipes.iter().zip(first_node + Side::COUNT as u32..).flat_map(move |(pipe, node)| {
            polygon.turned(pipe, turn).iter().map(move |side| (node, first_node + side as u32))
        })
    }
}
