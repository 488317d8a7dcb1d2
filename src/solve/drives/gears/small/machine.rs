//! One 3×3 puzzle in the engine's terms: its teeth, its parts and its goals.
//!
//! A state counts each cell's steps *forwards*, the way in which a bare move turns. Here that is always
//! clockwise: a board that turns counterclockwise is mirrored in its diagonal.

use super::facing::Facing;
use super::state::{
    CELLS, Cells, SPINS, State, Way, add, both_bits, each_cell, from_planes, low_plane, one_turned,
};
use super::tables::TABLES;
use crate::puzzle::{Handle, Puzzle, Side, Turns};
use crate::solve::search::goal::{Goal, Target};

pub(super) struct Machine<'a> {
    puzzle: &'a Puzzle,
    /// The teeth at the start.
    all_teeth: Facing<Cells>,
    /// Those of the part.
    pub teeth: Facing<Cells>,
    /// One solved state, and the bits that all others share with it. Its other bits are zero.
    pub goal: State,
    pub cares: State,
    /// The cells being searched.
    pub part: Cells,
    /// The bits of the part that the goal or the teeth depend on. States that differ only in others
    /// have the same moves and are solved alike, so the search keeps those bits at zero.
    pub relevant: State,
}

impl<'a> Machine<'a> {
    pub fn new(puzzle: &'a Puzzle, goal: &Goal) -> Self {
        let is_mirrored = is_mirrored(puzzle);
        let mut teeth = Facing::default();
        let (mut solved, mut cares) = (0, 0);
        for place in puzzle.board().tiles() {
            let (row, column) = puzzle.board().coordinates(place);
            let cell = if is_mirrored { 3 * column + row } else { 3 * row + column };
            let sides = puzzle.drive().teeth(place);
            let [left, up, right, down] =
                Side::SQUARE.map(|side| Cells::from(sides.has(side)) << cell);
            teeth = teeth | Facing { left, up, right, down };

            let Target { amount, period } = goal[place];
            let steps = if is_mirrored { 4 - amount } else { amount };
            solved |= one_turned(cell, steps & (period - 1));
            cares |= one_turned(cell, period - 1);
        }
        if is_mirrored {
            teeth = Facing { left: teeth.up, up: teeth.left, right: teeth.down, down: teeth.right };
        }
        Self { puzzle, all_teeth: teeth, teeth, goal: solved, cares, part: 0, relevant: 0 }
    }

    /// The parts that toothless cells and holes split the board into, the smallest first.
    pub fn parts(&self) -> impl Iterator<Item = Cells> + use<> {
        let fullest = Facing::all_round(self.all_teeth.cells());
        let groups = TABLES.meshed_moves_of(fullest.mesh()).step_by(SPINS.len());
        let lone_cells = each_cell(!fullest.meshed().cells());
        let (mut parts, mut count) = ([0; CELLS], 0);
        for part in lone_cells.chain(groups.map(low_plane)) {
            parts[count] = part;
            count += 1;
        }
        parts[..count].sort_unstable_by_key(|&part| (part.count_ones(), part));
        parts.into_iter().take(count)
    }

    /// From now on, only the cells of `part` turn.
    pub fn focus_on(&mut self, part: Cells) {
        self.part = part;
        self.teeth = self.all_teeth.only(part);

        let Facing { left, up, right, down } = self.teeth;
        let changed_by_half_turn = (left ^ right) | (up ^ down);
        let changed_by_step = changed_by_half_turn | (left ^ up);
        let shown_by_teeth = from_planes(changed_by_step, changed_by_half_turn);
        self.relevant = (self.cares | shown_by_teeth) & both_bits(part);
    }

    pub fn is_solved(&self, state: State) -> bool {
        (state ^ self.goal) & self.cares & self.relevant == 0
    }

    pub fn turns_either_way(&self) -> bool {
        self.puzzle.turns() == Turns::Either
    }

    /// The part's solved states, but for some that cannot be reached. One may come several times.
    pub fn goals(&self) -> impl Iterator<Item = State> {
        let part = both_bits(self.part);
        let free_bits = part & !self.cares;
        let next_subset = move |&bits: &State| (bits != 0).then(|| (bits - 1) & free_bits);
        std::iter::successors(Some(free_bits), next_subset)
            .map(move |bits| (self.goal & part) | bits)
            .filter(|&goal| self.keeps_fixed_meshes(goal))
            .map(|goal| goal & self.relevant)
    }

    /// Two neighbours with four teeth each always mesh, so every move turns them by opposite steps or
    /// not at all. In a state that can be reached, their steps therefore add up to zero.
    fn keeps_fixed_meshes(&self, state: State) -> bool {
        let Facing { left, up, right, down } = self.teeth;
        let fixed = Facing::all_round(left & up & right & down).meshed();
        let with_right = add(state, state >> 1) & both_bits(fixed.right);
        let with_below = add(state, state >> 3) & both_bits(fixed.down);
        with_right | with_below == 0
    }

    /// A move in the puzzle's terms.
    pub fn step(&self, cell: usize, way: Way) -> (Handle, i32) {
        let (row, column) =
            if is_mirrored(self.puzzle) { (cell % 3, cell / 3) } else { (cell / 3, cell % 3) };
        let tile = Handle::Tile(self.puzzle.board().row(row).start + column);
        let forwards = self.puzzle.turns().bare_step();
        (tile, if way == Way::Forwards { forwards } else { -forwards })
    }
}

fn is_mirrored(puzzle: &Puzzle) -> bool {
    puzzle.turns() == Turns::Counterclockwise
}
