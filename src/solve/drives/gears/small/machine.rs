//! One 3×3 puzzle as look-ups: the moves out of a state, and the moves into it.
//!
//! A state counts each cell's steps *forwards*, the way in which a bare move turns. It gives the
//! edges that teeth face, those give the mesh, and the mesh indexes tables that all puzzles share.

use super::facing::{Facing, FacingTable};
use super::tables::{
    CELLS, CELLS_OF_PARITY, EDGES, GroupSet, Moves, SPINS, State, TABLES, Tables, add, backwards,
    both, cells_of, choosers,
};
use crate::puzzle::{Handle, Puzzle, Sides, Turns};
use crate::solve::search::goal::{Goal, Target};

/// A state, and the bits that change if all its cells are turned back by one spin.
#[derive(Clone, Copy, Default)]
pub(super) struct TurnBack {
    state: State,
    changes: State,
}

impl TurnBack {
    /// The state with only this group turned back.
    #[inline(always)]
    pub fn of(self, group: State) -> State {
        self.state ^ (self.changes & group)
    }
}

pub(super) struct Machine<'a> {
    puzzle: &'a Puzzle,
    tables: &'static Tables,
    /// The toothed sides of each cell, after each number of steps.
    teeth: [[Sides; 4]; CELLS],
    facings: FacingTable,
    /// One solved state, and the bits that all others share with it.
    goal: State,
    cares: State,
    /// The cells being searched, and the groups among them that may take each spin.
    pub part: State,
    may_spin: [GroupSet; 2],
}

impl<'a> Machine<'a> {
    pub fn new(puzzle: &'a Puzzle, goal: &Goal) -> Self {
        // From steps forwards to steps clockwise, and also the other way.
        let converted =
            |steps: u16| (i32::from(steps) * puzzle.turns().bare_step()).rem_euclid(4) as u16;
        let mut teeth = [[Sides::NONE; 4]; CELLS];
        let (mut solved, mut cares) = (0, 0);
        for place in puzzle.board().tiles() {
            let (row, column) = puzzle.board().coordinates(place);
            let at = 3 * row + column;
            let at_start = puzzle.drive().teeth(place);
            teeth[at] = [0, 1, 2, 3].map(|steps| at_start.turned(converted(steps)));

            let Target { amount, period } = goal[place];
            solved |= State::from(converted(amount) % period) << (2 * at);
            cares |= State::from(period - 1) << (2 * at);
        }
        Self {
            puzzle,
            tables: &TABLES,
            teeth,
            facings: FacingTable::new(&teeth),
            goal: solved,
            cares,
            part: 0,
            may_spin: [[0; 4]; 2],
        }
    }

    /// The parts that toothless cells and holes split the board into, the smallest first.
    pub fn parts(&self) -> Vec<State> {
        let has_teeth = |at: usize| !self.teeth[at][0].is_empty();
        let can_mesh = |&edge: &usize| has_teeth(EDGES[edge].0) && has_teeth(EDGES[edge].1);
        let fullest_mesh: usize = (0..EDGES.len()).filter(can_mesh).map(|edge| 1 << edge).sum();
        let moves = self.tables.moves[fullest_mesh].all();
        let mut parts: Vec<State> = moves.iter().copied().map(cells_of).collect();
        parts.sort_unstable_by_key(|&part| (part.count_ones(), part));
        parts.dedup();
        parts
    }

    /// From now on, only the cells of `part` turn.
    pub fn focus_on(&mut self, part: State) {
        self.part = part;
        self.may_spin = [self.tables.groups_within(part); 2];
        if !self.turns_either_way() {
            // A cell alone turns only forwards, which is the spin of its own parity.
            self.may_spin[0][0] &= !CELLS_OF_PARITY[1];
            self.may_spin[1][0] &= !CELLS_OF_PARITY[0];
        }
    }

    pub fn is_solved(&self, state: State, cells: State) -> bool {
        (state ^ self.goal) & self.cares & cells == 0
    }

    pub fn turns_either_way(&self) -> bool {
        self.puzzle.turns() == Turns::Either
    }

    /// The part's solved states.
    pub fn goals(&self) -> Vec<State> {
        let mut goals = vec![self.goal & self.part];
        // Each bit that does not matter doubles the list.
        let free_bits = self.part & !self.cares;
        for bit in (0..2 * CELLS).map(|at| 1 << at).filter(|bit| free_bits & bit != 0) {
            let count = goals.len();
            goals.extend_from_within(..);
            goals[count..].iter_mut().for_each(|goal| *goal |= bit);
        }
        goals
    }

    #[inline(always)]
    pub fn facing(&self, state: State) -> Facing {
        self.facings.of(state)
    }

    #[inline(always)]
    pub fn moves(&self, facing: Facing) -> &Moves {
        &self.tables.moves[facing.mesh()]
    }

    /// The groups that can have led to `state` with this spin. A group can if, turned back, it holds
    /// together and meshes with nothing outside. Turning the whole board back answers both questions
    /// for all groups at once.
    #[inline(always)]
    pub fn last_moves(&self, state: State, spin: usize) -> (TurnBack, GroupSet) {
        let Tables { held_together, self_contained, .. } = self.tables;
        let all_back = add(state, backwards(SPINS[spin]));
        let before = self.facing(all_back);
        let mut possible = both(self.may_spin[spin], held_together[before.mesh()]);

        // The cells outside the group did not turn, so they stood as they do now.
        let pulls = before.pulls(self.facing(state));
        for (byte, table) in self_contained.iter().enumerate() {
            possible = both(possible, table[(pulls >> (8 * byte)) & 0xFF]);
        }
        (TurnBack { state, changes: state ^ all_back }, possible)
    }

    /// Whether one move leads from one state to the other.
    pub fn leads(&self, from: State, to: State) -> bool {
        let leads_by = |steps: State| add(from, steps & self.part) == to;
        let moves = self.moves(self.facing(from)).all();
        moves
            .iter()
            .any(|&steps| leads_by(steps) || self.turns_either_way() && leads_by(backwards(steps)))
    }

    /// The move that leads from one state to the other: a step forwards if there is such a one.
    pub fn step(&self, from: State, to: State) -> (Handle, i32) {
        let forwards = self.puzzle.turns().bare_step();
        let moves = self.moves(self.facing(from)).all();
        let (cells, step) = match moves.iter().find(|&&steps| add(from, steps) == to) {
            Some(&steps) => (choosers(steps), forwards),
            None => (from ^ to, -forwards),
        };
        let at = cells.trailing_zeros() as usize / 2;
        let place = self.puzzle.board().row(at / 3).start + at % 3;
        (Handle::Tile(place), step)
    }
}
