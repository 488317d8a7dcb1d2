//! ZOJ 3814 by breadth-first search over the turns of the nine tiles.

use std::array::from_fn;

use super::Case;
use super::pictures::{self, Picture, read_sheet, right_turns};

const TILES: usize = 9;

const LEFT: usize = 0;
const UP: usize = 1;
const RIGHT: usize = 2;
const DOWN: usize = 3;

/// The tiles that touch, each pair from left to right or downwards.
#[rustfmt::skip]
const EDGES: [(usize, usize); 12] = [
    (0, 1), (1, 2), (3, 4), (4, 5), (6, 7), (7, 8),
    (0, 3), (1, 4), (2, 5), (3, 6), (4, 7), (5, 8),
];

/// Three turns of each tile, which is enough only where nothing meshes.
const DEPTH_CAP: u32 = 27;

/// Two bits for each tile: its clockwise turns.
type State = usize;

/// A bit for each of the `EDGES` that meshes.
type Mesh = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Comparing(pictures::Slip),
    TeethStayPut,
    TeethTurnBackwards,
    DrivenTurnTheSameWay,
    OnlyNeighboursDriven,
    DrivesOnlyRightAndDown,
    OneToothedSideMeshes,
    MeshJudgedAfterTheTurn,
    AlsoCounterclockwise,
    DepthCapped,
    SolvedStartIsMissed,
}

pub struct Gears {
    start: [Picture; TILES],
    goal: [Picture; TILES],
    teeth: [[bool; 4]; TILES],
}

impl Case for Gears {
    type Slip = Slip;

    const SLIPS: &[Slip] = &[
        Slip::Comparing(pictures::Slip::SkipsTopRow),
        Slip::Comparing(pictures::Slip::SkipsBottomRow),
        Slip::Comparing(pictures::Slip::SkipsLeftColumn),
        Slip::Comparing(pictures::Slip::SkipsRightColumn),
        Slip::Comparing(pictures::Slip::SkipsFirstCell),
        Slip::Comparing(pictures::Slip::SkipsLastCell),
        Slip::Comparing(pictures::Slip::CountsInk),
        Slip::Comparing(pictures::Slip::NearlySymmetricIsSymmetric),
        Slip::Comparing(pictures::Slip::OnlyFirstMatch),
        Slip::Comparing(pictures::Slip::HalfSymmetricIsFree),
        Slip::Comparing(pictures::Slip::MisfitIsFree),
        Slip::Comparing(pictures::Slip::MisfitStaysUnturned),
        Slip::Comparing(pictures::Slip::TurnsBackwards),
        Slip::TeethStayPut,
        Slip::TeethTurnBackwards,
        Slip::DrivenTurnTheSameWay,
        Slip::OnlyNeighboursDriven,
        Slip::DrivesOnlyRightAndDown,
        Slip::OneToothedSideMeshes,
        Slip::MeshJudgedAfterTheTurn,
        Slip::AlsoCounterclockwise,
        Slip::DepthCapped,
        Slip::SolvedStartIsMissed,
    ];

    fn read<'a>(words: &mut impl Iterator<Item = &'a str>) -> Self {
        let (start, goal) = (read_sheet(words), read_sheet(words));
        Self { start, goal, teeth: from_fn(|_| from_fn(|_| words.next() == Some("1"))) }
    }

    fn solve(&self, slip: Option<Slip>) -> Option<u32> {
        let comparing = if let Some(Slip::Comparing(slip)) = slip { Some(slip) } else { None };
        let right: [[bool; 4]; TILES] =
            from_fn(|tile| right_turns(&self.start[tile], &self.goal[tile], comparing));
        if right.contains(&[false; 4]) {
            return None;
        }
        let is_solved = |&state: &State| (0..TILES).all(|tile| right[tile][turns(state, tile)]);
        match (slip, self.search(is_solved, slip)?) {
            (Some(Slip::SolvedStartIsMissed), 0) => None,
            (Some(Slip::DepthCapped), depth) if depth > DEPTH_CAP => None,
            (_, depth) => Some(depth),
        }
    }
}

impl Gears {
    fn search(&self, is_solved: impl Fn(&State) -> bool, slip: Option<Slip>) -> Option<u32> {
        let mut effects = vec![None; TILES << EDGES.len()];
        let mut seen = vec![false; 1 << (2 * TILES)];
        seen[0] = true;
        let (mut layer, mut depth) = (vec![0], 0);
        while !layer.iter().any(&is_solved) {
            let mut next = Vec::new();
            let mut visit = |state: State| {
                if !std::mem::replace(&mut seen[state], true) {
                    next.push(state);
                }
            };
            for state in layer {
                let mesh_before = self.mesh(state, slip);
                for tile in 0..TILES {
                    let mesh = match slip {
                        Some(Slip::MeshJudgedAfterTheTurn) => {
                            self.mesh(add(state, 1 << (2 * tile)), slip)
                        }
                        _ => mesh_before,
                    };
                    let step = *effects[mesh * TILES + tile]
                        .get_or_insert_with(|| effect(mesh, tile, slip));
                    visit(add(state, step));
                    if slip == Some(Slip::AlsoCounterclockwise) {
                        visit(add(state, add(step, add(step, step))));
                    }
                }
            }
            if next.is_empty() {
                return None;
            }
            (layer, depth) = (next, depth + 1);
        }
        Some(depth)
    }

    fn mesh(&self, state: State, slip: Option<Slip>) -> Mesh {
        let is_toothed = |tile: usize, side: usize| {
            let side_at_start = match slip {
                Some(Slip::TeethStayPut) => side,
                Some(Slip::TeethTurnBackwards) => side + turns(state, tile),
                _ => side + 4 - turns(state, tile),
            };
            self.teeth[tile][side_at_start % 4]
        };
        let mut mesh = 0;
        for (edge, &(one, other)) in EDGES.iter().enumerate() {
            let (side, facing) = if other == one + 1 { (RIGHT, LEFT) } else { (DOWN, UP) };
            let meshes = match slip {
                Some(Slip::OneToothedSideMeshes) => {
                    is_toothed(one, side) | is_toothed(other, facing)
                }
                _ => is_toothed(one, side) & is_toothed(other, facing),
            };
            mesh |= Mesh::from(meshes) << edge;
        }
        mesh
    }
}

/// What one move on `chosen` adds to a state.
fn effect(mesh: Mesh, chosen: usize, slip: Option<Slip>) -> State {
    let mut effect = 1 << (2 * chosen);
    let mut drivers = vec![chosen];
    while let Some(driver) = drivers.pop() {
        let spin =
            if slip == Some(Slip::DrivenTurnTheSameWay) { 1 } else { 4 - turns(effect, driver) };
        for (edge, &(one, other)) in EDGES.iter().enumerate() {
            let driven = match driver {
                _ if (mesh >> edge) & 1 == 0 => continue,
                _ if driver == one => other,
                _ if driver == other && slip != Some(Slip::DrivesOnlyRightAndDown) => one,
                _ => continue,
            };
            if turns(effect, driven) == 0 {
                effect |= spin << (2 * driven);
                drivers.extend((slip != Some(Slip::OnlyNeighboursDriven)).then_some(driven));
            }
        }
    }
    effect
}

fn turns(state: State, tile: usize) -> usize {
    (state >> (2 * tile)) & 3
}

/// Tile by tile, modulo 4: a low bit may carry, and a high bit may not.
fn add(one: State, other: State) -> State {
    const LOW_BITS: State = 0x15555;
    one ^ other ^ ((one & other & LOW_BITS) << 1)
}
