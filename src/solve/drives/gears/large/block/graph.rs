//! The graph of a block's moves.
//!
//! The moves out of an index depend only on its *mesh*: the pairs of gears that mesh, and the exits
//! that are toothed. There are far fewer meshes than indices, so moves are listed once for each.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::exits::Block;
use super::moves::{AbstractMoves, Label};
use crate::puzzle::Side;
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::gears::gear::Spin;
use crate::solve::drives::gears::state::{flips, packed};

pub const LANES: usize = 16;
pub type Lanes = [u8; LANES];

/// Finding the mesh of an index is a sixteenth of a state of work, paid for so many at a time.
const LISTED_AT_ONCE: usize = 256;
const INDICES_PER_STATE: usize = 16;

/// A map that grows by doubling may take so much for each mesh.
const BYTES_PER_MESH: usize = 64;

/// A bit for each side of each gear, set if it meshes or is a toothed exit.
type Mesh = u64;

/// A group's turn, with either spin.
struct Turn {
    /// For each spin, the bits of an index that it may change: none if the group cannot take it.
    masks: [u32; 2],
    cost_number: u32,
}

/// Where the turns of one mesh start and end.
type Span = [u32; 2];

pub(super) struct Graph<'a> {
    /// By index.
    spans: Vec<Span>,
    turns: Vec<Turn>,
    costs: Vec<Lanes>,
    /// For each spin, what it adds to the steps owed by each gear.
    steps: [u64; 2],
    _lease: Lease<'a>,
}

impl<'a> Graph<'a> {
    pub fn new(
        block: &Block,
        labels: &[Label],
        cost: impl Fn(Label) -> Lanes,
        budget: &'a Budget,
    ) -> Result<Self, Halt> {
        let size = 1 << (2 * block.ids.len());
        let mut lease = budget.memory.lease(size * (size_of::<Span>() + size_of::<Mesh>()))?;

        let mut costs = Vec::new();
        let mut cost_numbers = FxHashMap::default();
        let mut cost_number = |label: Label| {
            *cost_numbers.entry(label).or_insert_with(|| {
                costs.push(cost(label));
                costs.len() as u32 - 1
            })
        };

        let moves = AbstractMoves::new(block, labels);
        // Any set of the gears.
        let most_turns = 1 << block.ids.len();
        let mut turns = Vec::new();
        let mut spans = Vec::with_capacity(size);
        let mut known: FxHashMap<Mesh, Span> = FxHashMap::default();
        for some in meshes(block).chunks(LISTED_AT_ONCE) {
            let known_before = known.len();
            for &mesh in some {
                let entry = known.entry(mesh);
                if matches!(entry, Entry::Vacant(_)) {
                    lease.reserve(&mut turns, most_turns)?;
                }
                let span = *entry.or_insert_with(|| {
                    let start = turns.len() as u32;
                    moves.each_move(spans.len() as u32, |mask, spins, label| {
                        let masks = [0, 1].map(|spin| if spins.has(spin) { mask } else { 0 });
                        turns.push(Turn { masks, cost_number: cost_number(label) });
                    });
                    [start, turns.len() as u32]
                });
                spans.push(span);
            }
            let new_meshes = known.len() - known_before;
            lease.grow(new_meshes * BYTES_PER_MESH)?;
            budget.spend((new_meshes + some.len() / INDICES_PER_STATE) as u64)?;
        }
        let steps = [0, 1].map(|spin: Spin| packed(block.gears().map(|gear| gear.spun(0, spin))));
        Ok(Self { spans, turns, costs, steps, _lease: lease })
    }

    /// For each group that can turn: the index after either spin, and what the move costs. A spin
    /// that the group cannot take leaves the index as it is.
    #[inline(always)]
    pub fn moves(&self, index: usize) -> impl Iterator<Item = ([usize; 2], &Lanes)> {
        let flips_by_spin = self.steps.map(|steps| flips(index as u64, steps) as usize);
        let [start, end] = self.spans[index];
        self.turns[start as usize..end as usize].iter().map(move |turn| {
            let after = |spin: usize| index ^ (flips_by_spin[spin] & turn.masks[spin] as usize);
            ([after(0), after(1)], &self.costs[turn.cost_number as usize])
        })
    }
}

/// The mesh of each index. Gear by gear, a side without a tooth clears its bit and the one opposite.
fn meshes(block: &Block) -> Vec<Mesh> {
    let bit = |position: usize, side: Side| 1 << (Side::SQUARE.len() * position + side as usize);
    let mut meshes = vec![Mesh::MAX];
    for (position, gear) in block.gears().enumerate() {
        let both_ends = |side: Side| -> Mesh {
            let other = block.position_of(gear.neighbour(side));
            bit(position, side) | other.map_or(0, |other| bit(other, side.opposite()))
        };
        let mut longer = Vec::with_capacity(gear.teeth.len() * meshes.len());
        for teeth in gear.teeth {
            let bare: Mesh =
                gear.flanked.iter().filter(|&side| !teeth.has(side)).map(both_ends).sum();
            longer.extend(meshes.iter().map(|mesh| mesh & !bare));
        }
        meshes = longer;
    }
    meshes
}
