//! The geometry of a 3×3 board, worked out for every mesh at compile time, so that a single board
//! does not wait for it.
//!
//! ```text
//!     cells and edges            a state: two bits for each cell
//!
//!     0 ─0─ 1 ─1─ 2               17 16   15 14         3 2     1 0
//!     6     7     8              [cell 8][cell 7] … [cell 1][cell 0]
//!     3 ─2─ 4 ─3─ 5
//!     9    10    11              A mesh has one bit for each edge.
//!     6 ─4─ 7 ─5─ 8              A group has both bits set for each of its cells.
//! ```

pub(super) type State = u32;

pub(super) const START: State = 0;

pub(super) const CELLS: usize = 9;
pub(super) const STATES: usize = 1 << (2 * CELLS);
pub(super) const MESHES: usize = 1 << EDGES.len();

/// The cells at the two ends of each edge: first the left or upper one.
pub(super) const EDGES: [(usize, usize); 12] = [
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

/// The steps of every cell when a cell of even index, or of odd index, turns one step forwards.
pub(super) const SPINS: [State; 2] = [0b01_11_01_11_01_11_01_11_01, 0b11_01_11_01_11_01_11_01_11];

/// One bit for each of the 218 connected groups. The first nine are the cells alone.
pub(super) type GroupSet = [u64; 4];

/// The bits of a [`GroupSet`].
pub(super) const GROUPS: usize = 256;

/// In the first word of a [`GroupSet`], the cells of even index and those of odd index.
pub(super) const CELLS_OF_PARITY: [u64; 2] = [0b1_0101_0101, 0b0_1010_1010];

/// The low bit of every cell.
const LOW_BITS: State = 0x1_5555;

pub(super) const fn cell(index: usize) -> State {
    0b11 << (2 * index)
}

/// The cells that a move turns. A step is 1 or 3, so its low bit marks the cell.
pub(super) const fn cells_of(steps: State) -> State {
    (steps & LOW_BITS) * 0b11
}

/// The cells whose choice makes this move: those that it turns forwards.
pub(super) const fn choosers(steps: State) -> State {
    cells_of(steps & !(steps >> 1))
}

/// Adds cell by cell, modulo 4.
#[inline(always)]
pub(super) fn add(state: State, steps: State) -> State {
    let carries = (state & steps & LOW_BITS) << 1;
    state ^ steps ^ carries
}

/// The opposite of steps that are each 0, 1 or 3.
#[inline(always)]
pub(super) fn backwards(steps: State) -> State {
    steps ^ ((steps & LOW_BITS) << 1)
}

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

/// The steps of a mesh's moves, each once, in the order of the first cell that makes it.
#[derive(Clone, Copy)]
pub(super) struct Moves {
    /// Only the first `count` are meant.
    pub padded: [State; CELLS],
    pub count: u8,
}

impl Moves {
    pub fn all(&self) -> &[State] {
        &self.padded[..self.count.into()]
    }

    /// From the steps of choosing each cell.
    const fn without_repeats(by_cell: [State; CELLS]) -> Self {
        let mut moves = Self { padded: [0; CELLS], count: 0 };
        let mut covered = 0;
        each!(at in 0..CELLS => if covered & cell(at) == 0 {
            moves.padded[moves.count as usize] = by_cell[at];
            moves.count += 1;
            covered |= choosers(by_cell[at]);
        });
        moves
    }
}

pub(super) struct Tables {
    pub moves: [Moves; MESHES],
    pub groups: [State; GROUPS],
    /// For each mesh, the groups that its edges hold together.
    pub held_together: [GroupSet; MESHES],
    /// An edge *pulls* from one end to the other. For each byte of 24 such bits (each edge from its
    /// first end, then each from its second), the groups that pull in no cell from outside.
    pub self_contained: [[GroupSet; 256]; 3],
}

pub(super) static TABLES: Tables = Tables::new();

impl Tables {
    const fn new() -> Self {
        let mut tables = Self {
            moves: [Moves { padded: [0; CELLS], count: 0 }; MESHES],
            groups: [0; GROUPS],
            held_together: [[(1 << CELLS) - 1, 0, 0, 0]; MESHES],
            self_contained: [[[u64::MAX; 4]; 256]; 3],
        };
        let mut by_cell = [[0; CELLS]; MESHES];
        each!(at in 0..CELLS => {
            tables.groups[at] = cell(at);
            by_cell[0][at] = cell(at) & SPINS[at % 2];
        });
        each!(mesh in 1..MESHES => by_cell[mesh] = tables.add_mesh(mesh, by_cell[mesh & (mesh - 1)]));
        each!(mesh in 0..MESHES => tables.moves[mesh] = Moves::without_repeats(by_cell[mesh]));
        each!(pull in 0..2 * EDGES.len() => tables.add_pull(pull));
        tables
    }

    /// A mesh is a smaller mesh plus its lowest edge, which unites two of that mesh's groups.
    /// Takes the steps of choosing each cell in the smaller mesh, and gives those in this one.
    const fn add_mesh(&mut self, mesh: usize, mut moves: [State; CELLS]) -> [State; CELLS] {
        let (first, second) = EDGES[mesh.trailing_zeros() as usize];
        let united = cells_of(moves[first] | moves[second]);
        each!(at in 0..CELLS => if united & cell(at) != 0 {
            moves[at] = united & SPINS[at % 2];
        });

        let mut index = 0;
        while self.groups[index] != united && self.groups[index] != 0 {
            index += 1;
        }
        self.groups[index] = united;
        self.held_together[mesh][index / 64] |= 1 << (index % 64);
        each!(edge in 0..EDGES.len() => {
            let without = self.held_together[mesh & !(1 << edge)];
            each!(word in 0..4 => self.held_together[mesh][word] |= without[word]);
        });
        moves
    }

    const fn add_pull(&mut self, pull: usize) {
        let (first, second) = EDGES[pull % EDGES.len()];
        let (from, to) = if pull < EDGES.len() { (first, second) } else { (second, first) };
        let mut holds: GroupSet = [0; 4];
        each!(index in 0..GROUPS => {
            let group = self.groups[index];
            let pulls_in = group & cell(from) != 0 && group & cell(to) == 0;
            holds[index / 64] |= (!pulls_in as u64) << (index % 64);
        });
        let (table, bit) = (&mut self.self_contained[pull / 8], 1 << (pull % 8));
        each!(lower in 0..bit => table[bit | lower] = both(table[lower], holds));
    }

    /// The groups that lie within these cells.
    pub fn groups_within(&self, cells: State) -> GroupSet {
        let is_one_cell = cells.count_ones() == 2;
        if is_one_cell {
            return [1 << (cells.trailing_zeros() / 2), 0, 0, 0];
        }
        let is_within = |index: usize| u64::from(self.groups[index] & !cells == 0);
        std::array::from_fn(|word| (0..64).map(|bit| is_within(64 * word + bit) << bit).sum())
    }
}

#[inline(always)]
pub(super) const fn both(a: GroupSet, b: GroupSet) -> GroupSet {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]]
}
