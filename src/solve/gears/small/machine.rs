//! One 3×3 puzzle as look-ups: the moves out of a state, and the moves into it.
//!
//! A state counts each cell's steps *forwards*, the way in which a bare move turns.

use super::tables::{
    CELLS, EDGES, GroupSet, MESHES, SPINS, State, TABLES, Tables, add, both, cell, set_of,
};
use crate::puzzle::{Handle, Puzzle, Side, Sides, Turns};
use crate::solve::goals::{Goal, Target};

/// The edges that teeth face: in the low half from their first end, in the high half from their second.
type Facing = u32;

pub(super) struct Machine<'a> {
    puzzle: &'a Puzzle,
    tables: &'static Tables,
    teeth: [Sides; CELLS],
    /// In steps forwards.
    targets: [Target; CELLS],
    /// For each row, by that row's six bits of a state.
    facing: [[Facing; 64]; 3],
    /// The cells being searched, and the groups among them that may take each spin.
    part: State,
    may_spin: [GroupSet; 2],
}

impl<'a> Machine<'a> {
    pub fn new(puzzle: &'a Puzzle, goal: &Goal) -> Self {
        let clockwise =
            |steps: usize| (steps as i32 * puzzle.turns.bare_step()).rem_euclid(4) as u16;
        let (mut teeth, mut targets) = ([Sides::NONE; CELLS], [Target::ANY; CELLS]);
        for place in puzzle.board.tiles() {
            let (row, column) = puzzle.board.coordinates(place);
            let Target { amount, period } = goal[place];
            teeth[3 * row + column] = puzzle.drive.teeth(place);
            targets[3 * row + column] =
                Target { amount: clockwise(amount.into()) % period, period };
        }

        let mut by_cell = [[0; 4]; CELLS];
        for (edge, (first, second)) in EDGES.into_iter().enumerate() {
            let side = if second == first + 1 { Side::Right } else { Side::Down };
            for steps in 0..4 {
                let faces =
                    |at: usize, side| Facing::from(teeth[at].turned(clockwise(steps)).has(side));
                by_cell[first][steps] |= faces(first, side) << edge;
                by_cell[second][steps] |= faces(second, side.opposite()) << (16 + edge);
            }
        }
        let facing = [0, 3, 6].map(|left| {
            let [a, b, c] = [by_cell[left], by_cell[left + 1], by_cell[left + 2]];
            std::array::from_fn(|bits| a[bits & 3] | b[bits >> 2 & 3] | c[bits >> 4])
        });
        Self { puzzle, tables: &TABLES, teeth, targets, facing, part: 0, may_spin: [[0; 4]; 2] }
    }

    /// The groups that toothless cells and holes split the board into. Each is a puzzle of its own.
    pub fn parts(&self) -> Vec<State> {
        let can_mesh = |&edge: &usize| {
            !self.teeth[EDGES[edge].0].is_empty() && !self.teeth[EDGES[edge].1].is_empty()
        };
        let mesh: usize = (0..EDGES.len()).filter(can_mesh).map(|edge| 1 << edge).sum();
        // A step is 1 or 3, so its low bit marks the cell.
        let mut parts = self.tables.moves[mesh].map(|steps| (steps & 0x1_5555) * 0b11).to_vec();
        parts.sort_unstable_by_key(|&part| (part.count_ones(), part));
        parts.dedup();
        parts
    }

    pub fn focus_on(&mut self, part: State) {
        self.part = part;
        let inside = match part.count_ones() {
            2 => [1 << (part.trailing_zeros() / 2), 0, 0, 0],
            _ => set_of(&self.tables.groups, |group| group & !part == 0),
        };
        self.may_spin = [inside; 2];
        if self.puzzle.turns != Turns::Either {
            // A cell alone turns only forwards.
            self.may_spin[0][0] &= !0b0_1010_1010;
            self.may_spin[1][0] &= !0b1_0101_0101;
        }
    }

    fn cells(&self) -> impl Iterator<Item = usize> {
        (0..CELLS).filter(|&at| self.part & cell(at) != 0)
    }

    pub fn is_solved(&self, state: State) -> bool {
        self.cells().all(|at| self.targets[at].is_met_by((state >> (2 * at) & 3) as u16))
    }

    /// Lists the part's solved states at the start of `states`, and counts them.
    pub fn write_goals(&self, states: &mut [State]) -> usize {
        states[0] = self.cells().map(|at| State::from(self.targets[at].amount) << (2 * at)).sum();
        let mut count = 1;
        for at in self.cells() {
            let period = usize::from(self.targets[at].period);
            for index in count..count * 4 / period {
                states[index] = states[index - count] + ((period as State) << (2 * at));
            }
            count = count * 4 / period;
        }
        count
    }

    #[inline(always)]
    fn facing(&self, state: State) -> Facing {
        let bits = state as usize;
        self.facing[0][bits & 63] | self.facing[1][bits >> 6 & 63] | self.facing[2][bits >> 12 & 63]
    }

    /// The steps of choosing each cell.
    #[inline(always)]
    fn moves(&self, state: State) -> &[State; CELLS] {
        let facing = self.facing(state);
        &self.tables.moves[(facing & facing >> 16) as usize % MESHES]
    }

    /// Visits every state one move on. Some come twice, and `state` itself may come too.
    #[inline(always)]
    pub fn successors(&self, state: State, mut visit: impl FnMut(State)) {
        let moves = self.moves(state);
        moves.iter().for_each(|&steps| visit(add(state, steps & self.part)));
        if self.puzzle.turns == Turns::Either {
            moves.iter().for_each(|&steps| visit(add(state, backwards(steps) & self.part)));
        }
    }

    /// Visits every state one move before. A group can have made the move if, turned back, it holds
    /// together and meshes with nothing outside.
    #[inline(always)]
    pub fn predecessors(&self, state: State, mut visit: impl FnMut(State)) {
        let Tables { groups, held_together, self_contained, .. } = self.tables;
        let now = self.facing(state);
        for (may_spin, spin) in self.may_spin.into_iter().zip(SPINS) {
            let all_back = add(state, backwards(spin));
            let before = self.facing(all_back);
            let pulls = (before & now >> 16 | (now & before >> 16) << EDGES.len()) as usize;
            let mut set = both(may_spin, held_together[(before & before >> 16) as usize % MESHES]);
            for (byte, table) in self_contained.iter().enumerate() {
                set = both(set, table[pulls >> (8 * byte) & 255]);
            }
            for (word, mut bits) in set.into_iter().enumerate() {
                while bits != 0 {
                    let group = groups[64 * word + bits.trailing_zeros() as usize % 64];
                    visit(state ^ (state ^ all_back) & group);
                    bits &= bits - 1;
                }
            }
        }
    }

    pub fn leads(&self, from: State, to: State) -> bool {
        let mut leads = false;
        self.successors(from, |next| leads |= next == to);
        leads
    }

    /// The move that leads from one state to the other.
    pub fn step(&self, from: State, to: State) -> (Handle, i32) {
        let forwards = self.puzzle.turns.bare_step();
        let moves = self.moves(from);
        let (at, step) = match self.cells().find(|&at| add(from, moves[at]) == to) {
            Some(at) => (at, forwards),
            None => ((from ^ to).trailing_zeros() as usize / 2, -forwards),
        };
        (self.puzzle.board.row(at / 3).start + at % 3, step)
    }
}

/// The opposite of steps that are each 0, 1 or 3.
#[inline(always)]
fn backwards(steps: State) -> State {
    steps ^ (steps & 0x1_5555) << 1
}
