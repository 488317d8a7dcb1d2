//! The geometry of a 3×3 board, worked out for every mesh at compile time, so that a single board
//! does not wait for it.
//!
//! ```text
//!     0 ─0─ 1 ─1─ 2
//!     6     7     8          A mesh has one bit for each edge.
//!     3 ─2─ 4 ─3─ 5
//!     9    10    11          A group is a connected set of cells.
//!     6 ─4─ 7 ─5─ 8
//! ```

use super::state::{ALL_CELLS, CELLS, Cells, SPINS, State, both_bits, low_plane, one_turned};

pub(super) const MESHES: usize = 1 << EDGES.len();
pub(super) const CELL_SETS: usize = 1 << CELLS;

/// The cells at the two ends of each edge: first the left or upper one.
const EDGES: [(usize, usize); 12] = [
    (0, 1),
    (1, 2),
    (3, 4),
    (4, 5),
    (6, 7),
    (7, 8),
    (0, 3),
    (1, 4),
    (2, 5),
    (3, 6),
    (4, 7),
    (5, 8),
];

/// One bit for each of the 218 groups. Those of one, two and three cells come first, in that order.
pub(super) type GroupSet = [u32; WORDS_IN_A_SET];

pub(super) const WORDS_IN_A_SET: usize = 8;
pub(super) const WORD_BITS: usize = u32::BITS as usize;

/// The bits of a [`GroupSet`].
pub(super) const GROUPS: usize = WORDS_IN_A_SET * WORD_BITS;

/// The first 64 groups of a [`GroupSet`].
pub(super) type SmallGroups = u64;

/// Groups of this size or more are not sorted by size, since the tables would compress worse.
const LARGE: u32 = 4;

const NO_GROUPS: GroupSet = [0; WORDS_IN_A_SET];
const ALL_GROUPS: GroupSet = [u32::MAX; WORDS_IN_A_SET];

/// The states in a vector.
pub(super) const STATE_LANES: usize = 8;

/// The steps of as many moves as fill a vector, with zeros after the last.
type Steps = [State; STATE_LANES];

const NO_STEPS: Steps = [0; STATE_LANES];

/// A `for` loop over a range, which constant functions lack.
macro_rules! each {
    ($index:ident in $range:expr => $body:expr) => {{
        let mut $index = $range.start;
        let end = $range.end;
        while $index < end {
            $body;
            $index += 1;
        }
    }};
}

/// Aligned so that no set of groups lies across two cache lines.
#[repr(C, align(64))]
pub(super) struct Tables {
    /// For each mesh, the moves of its groups of two cells or more: both spins of at most four groups.
    pub meshed_moves: [Steps; MESHES],
    /// Known before the moves are loaded, so that the next state's need not wait for them.
    pub meshed_move_counts: [u8; MESHES],
    /// For each set of cells, a step forwards of each cell alone. A ninth finds no room.
    pub lone_moves: [Steps; CELL_SETS],
    /// Both bits of each group's cells.
    pub groups: [State; GROUPS],
    /// For each mesh, the groups of two cells or more that its edges hold together.
    pub held_together: [GroupSet; MESHES],
    /// A cell may *point* along an edge. For each byte of 24 such bits (each edge from its first end,
    /// then each from its second), the groups that point at no cell outside.
    pub closed: [[GroupSet; 256]; 3],
    /// For each set of cells, the small groups that hold one of them.
    pub touching: [SmallGroups; CELL_SETS],
}

pub(super) static TABLES: Tables = Tables::new();

impl Tables {
    const fn new() -> Self {
        let mut tables = Self {
            meshed_moves: [NO_STEPS; MESHES],
            meshed_move_counts: [0; MESHES],
            lone_moves: [NO_STEPS; CELL_SETS],
            groups: [0; GROUPS],
            held_together: [NO_GROUPS; MESHES],
            closed: [[ALL_GROUPS; 256]; 3],
            touching: [0; CELL_SETS],
        };
        let indices = tables.list_groups();

        // For each mesh, the group of each cell.
        let mut by_cell = [[0; CELLS]; MESHES];
        each!(cell in 0..CELLS => by_cell[0][cell] = 1 << cell);
        each!(mesh in 1..MESHES => {
            // A mesh is a smaller mesh plus its lowest edge, which unites two of that mesh's groups.
            let (first, second) = EDGES[mesh.trailing_zeros() as usize];
            let smaller = by_cell[mesh & (mesh - 1)];
            let united = smaller[first] | smaller[second];
            each!(cell in 0..CELLS => {
                by_cell[mesh][cell] = if has(united, cell) { united } else { smaller[cell] };
            });
            tables.add_held_together(mesh, indices[united as usize]);
        });

        each!(mesh in 0..MESHES => tables.add_meshed_moves(mesh, by_cell[mesh]));
        each!(cells in 0..ALL_CELLS + 1 => tables.add_lone_moves(cells));
        each!(pointer in 0..2 * EDGES.len() => tables.add_closed(pointer));
        each!(cell in 0..CELLS => tables.add_touching(cell));
        tables
    }

    /// Gives the index of each group, by its cells.
    const fn list_groups(&mut self) -> [usize; CELL_SETS] {
        let mut indices = [0; CELL_SETS];
        let mut count = 0;
        each!(size in 1..LARGE + 1 => each!(cells in 1..ALL_CELLS + 1 => {
            let rank = if cells.count_ones() < LARGE { cells.count_ones() } else { LARGE };
            if rank == size && is_connected(cells) {
                self.groups[count] = both_bits(cells);
                indices[cells as usize] = count;
                count += 1;
            }
        }));
        indices
    }

    /// A mesh holds together the group around its lowest edge, and all that it holds with an edge less.
    const fn add_held_together(&mut self, mesh: usize, group: usize) {
        insert(&mut self.held_together[mesh], group);
        each!(edge in 0..EDGES.len() => if mesh & (1 << edge) != 0 {
            let without = self.held_together[mesh & !(1 << edge)];
            each!(word in 0..WORDS_IN_A_SET => self.held_together[mesh][word] |= without[word]);
        });
    }

    /// From the group of each cell.
    const fn add_meshed_moves(&mut self, mesh: usize, groups: [Cells; CELLS]) {
        let mut count = 0;
        each!(cell in 0..CELLS => {
            let group = groups[cell];
            if group.count_ones() > 1 && group.trailing_zeros() as usize == cell {
                self.meshed_moves[mesh][count] = both_bits(group) & SPINS[cell % 2];
                self.meshed_moves[mesh][count + 1] = both_bits(group) & SPINS[1 - cell % 2];
                count += 2;
            }
        });
        self.meshed_move_counts[mesh] = count as u8;
    }

    const fn add_lone_moves(&mut self, cells: Cells) {
        let mut count = 0;
        each!(cell in 0..CELLS => if has(cells, cell) && count < STATE_LANES {
            self.lone_moves[cells as usize][count] = one_turned(cell, 1);
            count += 1;
        });
    }

    const fn add_closed(&mut self, pointer: usize) {
        let (first, second) = EDGES[pointer % EDGES.len()];
        let (from, to) = if pointer < EDGES.len() { (first, second) } else { (second, first) };
        let (with_from, with_to) = (self.groups_with(from), self.groups_with(to));
        let (table, bit) = (&mut self.closed[pointer / 8], 1 << (pointer % 8));
        each!(lower in 0..bit => each!(word in 0..WORDS_IN_A_SET => {
            table[bit | lower][word] = table[lower][word] & (!with_from[word] | with_to[word]);
        }));
    }

    const fn add_touching(&mut self, cell: usize) {
        let with_cell = small_groups(&self.groups_with(cell));
        let (table, bit) = (&mut self.touching, 1 << cell);
        each!(lower in 0..bit => table[bit | lower] = table[lower] | with_cell);
    }

    const fn groups_with(&self, cell: usize) -> GroupSet {
        let mut set = NO_GROUPS;
        each!(group in 0..GROUPS => if has(low_plane(self.groups[group]), cell) {
            insert(&mut set, group);
        });
        set
    }

    pub fn meshed_moves_of(&self, mesh: u16) -> impl Iterator<Item = State> + use<> {
        self.meshed_moves[usize::from(mesh)].into_iter().take_while(|&steps| steps != 0)
    }
}

#[inline(always)]
pub(super) const fn small_groups(set: &GroupSet) -> SmallGroups {
    set[0] as SmallGroups | ((set[1] as SmallGroups) << WORD_BITS)
}

const fn insert(set: &mut GroupSet, group: usize) {
    set[group / WORD_BITS] |= 1 << (group % WORD_BITS);
}

const fn has(cells: Cells, cell: usize) -> bool {
    (cells >> cell) & 1 == 1
}

const fn is_connected(cells: Cells) -> bool {
    let mut reached: Cells = 1 << cells.trailing_zeros();
    each!(_round in 1..cells.count_ones() => each!(edge in 0..EDGES.len() => {
        let ends = (1 << EDGES[edge].0) | (1 << EDGES[edge].1);
        if reached & ends != 0 {
            reached |= ends & cells;
        }
    }));
    reached == cells
}
