//! The columns of each tile, edge and window.
//!
//! A factor cannot see how far a group reaches, so the cost of a move is counted along a spanning tree of its meshed
//! edges. Each gear that moves either names its parent or is the root, and only the root pays. An edge serves one child.
//!
//! That alone would let four gears name each other in a ring, and move for nothing. So a window whose four gears all
//! move *claims* one of its edges, which then serves no child. A real move can always do so: the edges outside a
//! spanning tree form a spanning tree of the faces, and each face claims the edge to its own parent. A ring around a
//! hole, or around gears that stay still, is free all the same, which weakens the bound and does no other harm.
//!
//! Two choices spare columns. The root is the group's first gear, and the tree takes every vertical edge that meshes.

use std::array::from_fn;

use super::couplings::{Coupling, Edge, Movers, Tie, UNCOUPLED};
use crate::puzzle::{Side, Sides};
use crate::solve::drives::gears::gear::{Spin, Spins};
use crate::solve::drives::gears::gear_id::GearId;
use crate::solve::drives::gears::part::Part;
use crate::solve::drives::gears::state::{Projection, packed};

/// How the gears of a factor stand, laid out like a state of the part.
pub type LocalState = u8;

#[derive(Clone, Copy)]
pub struct Column {
    pub from: LocalState,
    pub to: LocalState,
    /// In moves: 1 for a root, and 0 for all else.
    pub cost: u8,
    /// Once the program has numbered its rows, each is the number of its row.
    pub couplings: [Coupling; 4],
}

pub struct Factor {
    /// One, two or four, in reading order.
    pub gears: Vec<GearId>,
    pub columns: Vec<Column>,
    /// In a finished program, the row of its first state.
    pub first_row: usize,
    pub start: LocalState,
    /// The bits that are zero in a goal.
    cares: LocalState,
}

impl Factor {
    /// Those whose first gear this is.
    pub fn all_at(part: &Part, id: GearId) -> Vec<Self> {
        let mut factors = vec![Self::new(part, vec![id], tile_columns(part, id))];
        for side in [Side::Right, Side::Down] {
            if part[id].flanked.has(side) {
                let edge = Edge::at(part, id, side);
                factors.push(Self::new(part, edge.gears.to_vec(), edge_columns(part, edge)));
            }
        }
        if let Some(gears) = window_at(part, id) {
            factors.push(Self::new(part, gears.to_vec(), window_columns(part, gears)));
        }
        factors
    }

    fn new(part: &Part, gears: Vec<GearId>, columns: Vec<Column>) -> Self {
        let start = Projection::onto(&gears).index(&part.start) as LocalState;
        let cares = Projection::onto(&gears).index(&part.cares) as LocalState;
        Self { gears, columns, first_row: 0, start, cares }
    }

    pub fn states(&self) -> usize {
        1 << (2 * self.gears.len())
    }

    pub fn is_goal(&self, state: usize) -> bool {
        state & usize::from(self.cares) == 0
    }

    /// Every coupling joins an edge to a tile or a window. The edge counts it as -1, and the other as 1.
    pub fn sign(&self) -> i8 {
        if self.gears.len() == 2 { -1 } else { 1 }
    }

    /// Two gears across a window's diagonal have no column together. They take one each, in turn.
    pub fn most_columns_per_move(&self) -> i64 {
        if self.gears.len() == 4 { 2 } else { 1 }
    }
}

fn owed_in<const GEARS: usize>(state: LocalState) -> [u8; GEARS] {
    from_fn(|position| (state >> (2 * position)) & 0b11)
}

/// The state after those gears have spun that have their bit in `moving`.
fn spun(part: &Part, gears: &[GearId], state: LocalState, moving: u8, spin: Spin) -> LocalState {
    let owed = owed_in::<4>(state);
    let after = |(position, &id): (usize, &GearId)| match (moving >> position) & 1 {
        1 => part[id].spun(owed[position], spin),
        _ => owed[position],
    };
    packed(gears.iter().enumerate().map(after)) as LocalState
}

fn tile_columns(part: &Part, id: GearId) -> Vec<Column> {
    let gear = &part[id];
    let mut columns = Vec::new();
    for owed in 0..4 {
        let teeth = gear.teeth[usize::from(owed)];
        for meshed in (0..16).filter(|sides| sides & !teeth.0 == 0).map(Sides) {
            // In a group, some other gear may be the one that is chosen.
            let spins = if meshed.is_empty() { gear.spins } else { Spins::BOTH };
            let can_be_root = !meshed.has(Side::Left) && !meshed.has(Side::Up);
            let parents = meshed.iter().map(Some).chain(can_be_root.then_some(None));
            for parent in parents {
                let tie = |side| match meshed.has(side) {
                    true if parent == Some(side) => Tie::ToParent,
                    true => Tie::Meshed,
                    false => Tie::Apart,
                };
                columns.extend(spins.iter().map(|spin| Column {
                    from: owed,
                    to: gear.spun(owed, spin),
                    cost: u8::from(parent.is_none()),
                    couplings: Side::SQUARE.map(|side| match gear.flanked.has(side) {
                        true => Edge::at(part, id, side).with_tile(id, owed, spin, tie(side)),
                        false => UNCOUPLED,
                    }),
                }));
            }
        }
    }
    columns
}

/// What a move does at an edge.
#[derive(Clone, Copy)]
struct EdgeLook {
    /// For each gear, if it moves.
    ties: [Option<Tie>; 2],
    /// The window that claims the edge.
    claimant: Option<usize>,
}

fn edge_looks(edge: Edge, meshes: bool, windows: [bool; 2]) -> Vec<EdgeLook> {
    let unclaimed = |ties| EdgeLook { ties, claimant: None };
    let tie = Some(if meshes { Tie::Meshed } else { Tie::Apart });
    let other = if meshes { Some(Tie::ToParent) } else { None };
    let mut looks = vec![unclaimed([tie, other]), unclaimed([other, tie])];

    // Both gears may also move with the edge outside the tree.
    if !(meshes && edge.is_vertical()) {
        let claimants = (0..2).filter(|&window| windows[window]).map(Some).chain([None]);
        looks.extend(claimants.map(|claimant| EdgeLook { ties: [tie; 2], claimant }));
    }
    looks
}

fn edge_columns(part: &Part, edge: Edge) -> Vec<Column> {
    let windows = edge.windows(part);
    let mut columns = Vec::new();
    for from in 0..16 {
        let owed = owed_in(from);
        for EdgeLook { ties, claimant } in edge_looks(edge, edge.meshes(part, owed), windows) {
            let moving = u8::from(ties[0].is_some()) | (u8::from(ties[1].is_some()) << 1);
            for spin in Spins::BOTH.iter() {
                let with_tile = |end: usize| {
                    let with = |tie| edge.with_tile(edge.gears[end], owed[end], spin, tie);
                    ties[end].map_or(UNCOUPLED, with)
                };
                let with_window = |window: usize| {
                    let movers = movers(moving, claimant == Some(window));
                    let with = |movers| edge.with_window(window, owed, spin, movers);
                    movers.filter(|_| windows[window]).map_or(UNCOUPLED, with)
                };
                let couplings = [with_tile(0), with_tile(1), with_window(0), with_window(1)];
                let to = spun(part, &edge.gears, from, moving, spin);
                columns.push(Column { from, to, cost: 0, couplings });
            }
        }
    }
    columns
}

/// `moving` has a bit for each of an edge's gears.
fn movers(moving: u8, is_claimed: bool) -> Option<Movers> {
    match moving {
        0b00 => None,
        0b01 => Some(Movers::First),
        0b10 => Some(Movers::Second),
        _ if is_claimed => Some(Movers::Claimed),
        _ => Some(Movers::Both),
    }
}

/// The four gears of the window whose first gear this is.
fn window_at(part: &Part, id: GearId) -> Option<[GearId; 4]> {
    let (right, below) = (part[id].flanking(Side::Right)?, part[id].flanking(Side::Down)?);
    Some([id, right, below, part[right].flanking(Side::Down)?])
}

/// A window's edges: the positions of their gears, their side, and which of their two windows it is.
const WINDOW_EDGES: [([usize; 2], Side, usize); 4] = [
    ([0, 1], Side::Right, 1),
    ([2, 3], Side::Right, 0),
    ([0, 2], Side::Down, 1),
    ([1, 3], Side::Down, 0),
];
const DIAGONALS: [u8; 2] = [0b1001, 0b0110];
const WHOLE_WINDOW: u8 = 0b1111;

fn window_columns(part: &Part, gears: [GearId; 4]) -> Vec<Column> {
    let edges = WINDOW_EDGES.map(|(ends, side, _)| Edge { gears: ends.map(|at| gears[at]), side });
    let mut columns = Vec::new();
    for from in 0..=LocalState::MAX {
        let owed = WINDOW_EDGES.map(|(ends, ..)| ends.map(|at| owed_in::<4>(from)[at]));
        let meshes: [bool; 4] = from_fn(|at| edges[at].meshes(part, owed[at]));
        for moving in (1..=WHOLE_WINDOW).filter(|moving| !DIAGONALS.contains(moving)) {
            let moving_at = WINDOW_EDGES.map(|([first, second], ..)| {
                ((moving >> first) & 1) | (((moving >> second) & 1) << 1)
            });
            let tears = |at: usize| meshes[at] && moving_at[at].count_ones() == 1;
            if (0..4).any(tears) {
                continue;
            }
            let mut add = |claimed: Option<usize>| {
                for spin in Spins::BOTH.iter() {
                    let couplings = from_fn(|at| {
                        let (.., window) = WINDOW_EDGES[at];
                        let with = |movers| edges[at].with_window(window, owed[at], spin, movers);
                        movers(moving_at[at], claimed == Some(at)).map_or(UNCOUPLED, with)
                    });
                    let to = spun(part, &gears, from, moving, spin);
                    columns.push(Column { from, to, cost: 0, couplings });
                }
            };
            if moving == WHOLE_WINDOW {
                let can_be_claimed = |&at: &usize| !(meshes[at] && edges[at].is_vertical());
                (0..4).filter(can_be_claimed).map(Some).for_each(add);
            } else {
                add(None);
            }
        }
    }
    columns
}
