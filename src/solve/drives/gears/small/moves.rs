//! Single moves, with which a solution is spelled out once its length is known.

use super::machine::Machine;
use super::state::{
    CELLS, START, State, Way, add, backwards, choosers, high_plane, low_plane, one_turned,
};
use super::tables::TABLES;

/// The choice of a cell, which takes one step and drives its group.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Move {
    pub cell: usize,
    pub way: Way,
}

impl Move {
    /// A move that leads from one state to the other: a step forwards if there is such a one.
    pub fn between(machine: &Machine, from: State, to: State) -> Option<Self> {
        // Most pairs fail here: no move turns a cell by half a turn.
        if high_plane(from ^ to) & !low_plane(from ^ to) != 0 {
            return None;
        }
        let find = |way| {
            let mut moves = (0..CELLS).map(|cell| Self { cell, way });
            moves.find(|next| next.played(machine, from) == to)
        };
        find(Way::Forwards).or_else(|| find(Way::Backwards).filter(|_| machine.turns_either_way()))
    }

    fn played(self, machine: &Machine, state: State) -> State {
        let mesh = machine.teeth.turned(low_plane(state), high_plane(state)).mesh();
        let is_chosen = |&steps: &State| choosers(steps) & (1 << self.cell) != 0;
        let meshed = TABLES.meshed_moves_of(mesh).find(is_chosen);
        let forwards = meshed.unwrap_or(one_turned(self.cell, 1));
        let steps = if self.way == Way::Forwards { forwards } else { backwards(forwards) };
        add(state, steps) & machine.relevant
    }
}

/// Brings the repeats of a move together wherever the moves still solve the part. Stubborn sets
/// scatter them, and "three times" is easier to follow.
pub(super) fn gather_repeats(machine: &Machine, moves: &mut [Move]) {
    let solves = |moves: &[Move]| {
        machine.is_solved(moves.iter().fold(START, |state, next| next.played(machine, state)))
    };
    for repeat in 1..moves.len() {
        // The last run of this move before the repeat.
        let wanted = moves[repeat];
        let Some(last) = moves[..repeat].iter().rposition(|&earlier| earlier == wanted) else {
            continue;
        };
        let run = moves[..=last].iter().rev().take_while(|&&earlier| earlier == wanted).count();
        let first = last + 1 - run;

        let mut repeat_sooner = moves.to_vec();
        repeat_sooner[last + 1..=repeat].rotate_right(1);
        let mut run_later = moves.to_vec();
        run_later[first..repeat].rotate_left(run);
        if let Some(gathered) = [repeat_sooner, run_later].iter().find(|moves| solves(moves)) {
            moves.copy_from_slice(gathered);
        }
    }
}
