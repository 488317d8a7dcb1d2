//! A local disproof: a 2×2 window that cannot reach its goal, whatever the cells outside it do.
//!
//! Inside a window, a group with a tooth towards a gear outside may be driven from there with either
//! spin, alone or together with other such groups. Every real move looks like one of these.

use super::facing::Facing;
use super::machine::Machine;
use super::tables::{CELLS, EDGES, SPINS, START, State, add, backwards, cell, cells_of};

/// The window whose upper left corner is cell 0, and the corners of all four, which are its cells.
const FIRST_WINDOW: State = cell(0) | cell(1) | cell(3) | cell(4);
const CORNERS: [usize; 4] = [0, 1, 3, 4];

const WINDOW_STATES: usize = 1 << (2 * 4);

/// `reached` are states that the start leads to, and `solvable` are states that lead to a goal. A
/// window that is solved in one of the former, or as at the start in one of the latter, needs no search.
pub(super) fn is_any_stuck(machine: &Machine, reached: &[State], solvable: &[State]) -> bool {
    CORNERS.into_iter().any(|corner| {
        let cells = (FIRST_WINDOW << (2 * corner)) & machine.part;
        let has_a_way = reached.iter().rev().any(|&state| machine.is_solved(state, cells))
            || solvable.iter().rev().any(|&state| state & cells == START);
        !has_a_way && Window::new(machine, corner, cells).is_stuck()
    })
}

struct Window<'a> {
    machine: &'a Machine<'a>,
    corner: usize,
    cells: State,
    inner_edges: Facing,
    /// For each of its four cells, that cell and its ends of the edges to gears outside.
    exits: [(State, Facing); 4],
}

impl<'a> Window<'a> {
    fn new(machine: &'a Machine, corner: usize, cells: State) -> Self {
        let is_inside = |at: usize| cells & cell(at) != 0;
        let is_in_part = |at: usize| machine.part & cell(at) != 0;
        let mut inner_edges = Facing::NONE;
        let mut exits = [Facing::NONE; CELLS];
        for (edge, (first, second)) in EDGES.into_iter().enumerate() {
            if is_inside(first) && is_inside(second) {
                inner_edges |= Facing::from_first_end(edge) | Facing::from_second_end(edge);
            } else if is_inside(first) && is_in_part(second) {
                exits[first] |= Facing::from_first_end(edge);
            } else if is_inside(second) && is_in_part(first) {
                exits[second] |= Facing::from_second_end(edge);
            }
        }
        let exits = CORNERS.map(|offset| (cell(corner + offset), exits[corner + offset]));
        Self { machine, corner, cells, inner_edges, exits }
    }

    /// Depth-first search from the start.
    fn is_stuck(&self) -> bool {
        let mut seen = [false; WINDOW_STATES];
        let mut waiting = vec![START];
        while let Some(state) = waiting.pop() {
            if self.machine.is_solved(state, self.cells) {
                return false;
            }
            self.each_move(state, |steps| {
                let next = add(state, steps);
                if !std::mem::replace(&mut seen[self.index(next)], true) {
                    waiting.push(next);
                }
            });
        }
        true
    }

    /// The window's bits of a state, with the cell between its two rows squeezed out.
    fn index(&self, state: State) -> usize {
        let from_corner = (state >> (2 * self.corner)) as usize;
        let upper_row = from_corner & 0x0F;
        let lower_row = (from_corner >> 2) & 0xF0;
        upper_row | lower_row
    }

    /// Visits the steps of each move.
    fn each_move(&self, state: State, mut visit: impl FnMut(State)) {
        let facing = self.machine.facing(state);
        let moves = self.machine.moves(facing & self.inner_edges);
        let if_exposed = |(cell, exits)| if facing & exits == Facing::NONE { 0 } else { cell };
        let exposed: State = self.exits.map(if_exposed).iter().sum();

        // Every union of the groups that can be driven: the empty one first, that of all last.
        let mut unions = [0; 1 << 4];
        let mut count = 1;
        for &steps in moves.all().iter().filter(|&&steps| steps & self.cells != 0) {
            let group = cells_of(steps);
            if group & exposed == 0 {
                visit(steps);
                if self.machine.turns_either_way() {
                    visit(backwards(steps));
                }
            } else if unions[count - 1] & group == 0 {
                for earlier in 0..count {
                    unions[count + earlier] = unions[earlier] | group;
                }
                count *= 2;
            }
        }
        for union in &unions[1..count] {
            for spin in SPINS {
                visit(spin & union);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::budget::{Budget, Pool};
    use crate::solve::faces::goals::Goals;
    use crate::testing::random::Dice;
    use crate::testing::{limits, naive, shown};

    #[test]
    fn a_stuck_window_means_an_unsolvable_board() {
        let (limits, pool) = (limits(), Pool::new(0));
        let mut disproved = 0;
        for seed in 0..3000 {
            let mut dice = Dice::new(seed);
            let size = dice.pick(&[(2, 3), (3, 2), (2, 2)]);
            let board = dice.board(size);
            let puzzle = dice.puzzle(board, "picture", "gears").unlocked();
            let Ok(Goals::One(goal)) = Goals::of(&puzzle, &Budget::new(&limits, &pool)) else {
                continue;
            };
            let mut machine = Machine::new(&puzzle, &goal);
            for part in machine.parts() {
                machine.focus_on(part);
                if is_any_stuck(&machine, &[], &[]) {
                    assert_eq!(naive::par(&puzzle), None, "{}", shown(&puzzle));
                    disproved += 1;
                }
            }
        }
        assert!(disproved > 50);
    }
}
