//! The states one move on, by the moves of a stubborn set.
//!
//! A cell *points* at each gear that it faces now or could face after its next turn. A stubborn set is
//! a group that holds a wrong cell and points at nothing outside. Any solution has a first move that
//! turns a cell of it. Until then the set stands still and meshes with nothing outside, so that move
//! can be made now. After it the set still faces nothing outside, so the moves that it overtakes are
//! not disturbed. From every state, then, some shortest solution uses only such moves.

use std::hint::select_unpredictable;

use fearless_simd::{prelude::*, u16x16};

use super::facing::Facing;
use super::lanes::{BOARD_LANES, Pointers, planes};
use super::machine::Machine;
use super::neighbours::{Neighbours, Room};
use super::state::{ALL_CELLS, Cells, State, Way, high_plane, low_plane};
use super::tables::TABLES;

/// Lists the successors of unsolved states, and gives their number. Some may come twice.
#[inline(always)]
pub(super) fn list<S: Simd>(
    simd: S,
    machine: &Machine,
    states: &[State],
    room: &mut Room,
) -> usize {
    let mut list = Neighbours::new(room, machine.relevant);
    for states in states.chunks(BOARD_LANES) {
        let (low, high) = planes(simd, states);
        let facing = machine.teeth.splat(simd).turned(low, high);
        let pointers = Pointers::new(pointing(simd, machine, facing));
        let wrong = wrong_cells(machine, low, high).to_array();
        let stubborn = stubborn_sets(machine, &pointers, wrong, states.len());
        let stubborn = u16x16::simd_from(simd, stubborn);

        let meshes = facing.only(stubborn).mesh().to_array();
        let lone = (stubborn & !facing.meshed().cells()).to_array();
        for (lane, &state) in (0..BOARD_LANES).zip(states) {
            list.push_lone_moves(simd, state, lone[lane], Way::Forwards);
            list.push_meshed_moves(simd, state, meshes[lane]);
        }
        if machine.turns_either_way() {
            for (&state, cells) in states.iter().zip(lone) {
                list.push_lone_moves(simd, state, cells, Way::Backwards);
            }
        }
    }
    list.count()
}

/// For each of the first `lanes`, a small stubborn set or else the whole part, which always is one. A
/// large set would spare too few moves to be worth finding.
#[inline(always)]
fn stubborn_sets(
    machine: &Machine,
    pointers: &Pointers,
    wrong: [Cells; BOARD_LANES],
    lanes: usize,
) -> [Cells; BOARD_LANES] {
    let mut chosen = [0; BOARD_LANES];
    for (lane, wrong) in (0..lanes).zip(wrong) {
        let with_wrong_cell = TABLES.touching[usize::from(wrong & ALL_CELLS)];
        let sets = with_wrong_cell & pointers.closed_small_groups(lane);
        let first = low_plane(TABLES.groups[sets.trailing_zeros() as usize]);
        chosen[lane] = select_unpredictable(sets == 0, machine.part, first);
    }
    chosen
}

#[inline(always)]
fn pointing<S: Simd>(simd: S, machine: &Machine, facing: Facing<u16x16<S>>) -> Facing<u16x16<S>> {
    let may_go_backwards = match machine.turns_either_way() {
        true => u16x16::splat(simd, ALL_CELLS),
        false => facing.meshed().cells(),
    };
    let faces_soon = facing | facing.forwards() | facing.backwards().only(may_go_backwards);
    faces_soon & Facing::towards(machine.part).splat(simd)
}

#[inline(always)]
fn wrong_cells<S: Simd>(machine: &Machine, low: u16x16<S>, high: u16x16<S>) -> u16x16<S> {
    let wrong_low = (low ^ low_plane(machine.goal)) & low_plane(machine.cares);
    let wrong_high = (high ^ high_plane(machine.goal)) & high_plane(machine.cares);
    (wrong_low | wrong_high) & machine.part
}
