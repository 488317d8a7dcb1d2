//! The geometry of a 3×3 board, worked out once for every mesh.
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

use std::sync::LazyLock;

pub(super) type State = u32;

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

pub(super) const fn cell(index: usize) -> State {
    0b11 << (2 * index)
}

/// The cells that a move turns. A step is 1 or 3, so its low bit marks the cell.
pub(super) fn cells_of(steps: State) -> State {
    (steps & 0x1_5555) * 0b11
}

/// Adds cell by cell, modulo 4.
#[inline(always)]
pub(super) fn add(state: State, steps: State) -> State {
    const LOW_BITS: State = 0x1_5555;
    state ^ steps ^ (state & steps & LOW_BITS) << 1
}

pub(super) struct Tables {
    /// For each mesh, the steps of choosing each cell.
    pub moves: Box<[[State; CELLS]; MESHES]>,
    pub groups: [State; 256],
    /// For each mesh, the groups that its edges hold together.
    pub held_together: Box<[GroupSet; MESHES]>,
    /// An edge *pulls* from one end to the other. For each byte of 24 such bits (each edge from its
    /// first end, then each from its second), the groups that pull in no cell from outside.
    pub self_contained: [[GroupSet; 256]; 3],
}

pub(super) static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);

impl Tables {
    fn new() -> Self {
        let ends = |edge: usize| cell(EDGES[edge].0) | cell(EDGES[edge].1);
        let mut groups: Vec<State> = (0..CELLS).map(cell).collect();
        let mut index_of = [None; 1 << CELLS];
        let key = |group: State| {
            (0..CELLS).map(|at| (group as usize >> (2 * at) & 1) << at).sum::<usize>()
        };

        // A mesh is a smaller mesh plus its lowest edge, which unites two of that mesh's groups.
        let mut group_of = vec![std::array::from_fn::<_, CELLS, _>(cell); MESHES];
        let mut held_together = vec![[(1 << CELLS) - 1, 0, 0, 0]; MESHES];
        for mesh in 1..MESHES {
            let (smaller, edge) = (group_of[mesh & (mesh - 1)], mesh.trailing_zeros() as usize);
            let united = smaller[EDGES[edge].0] | smaller[EDGES[edge].1];
            group_of[mesh] =
                smaller.map(|group| if group & ends(edge) != 0 { united } else { group });

            let index: usize = *index_of[key(united)].get_or_insert_with(|| {
                groups.push(united);
                groups.len() - 1
            });
            let mut set: GroupSet = [0; 4];
            set[index / 64] = 1 << (index % 64);
            for edge in (0..EDGES.len()).filter(|edge| mesh >> edge & 1 == 1) {
                let without = held_together[mesh ^ 1 << edge];
                set = std::array::from_fn(|word| set[word] | without[word]);
            }
            held_together[mesh] = set;
        }
        let groups = std::array::from_fn(|index| groups.get(index).copied().unwrap_or(0));

        let mut self_contained = [[[u64::MAX; 4]; 256]; 3];
        for pull in 0..2 * EDGES.len() {
            let (first, second) = EDGES[pull % EDGES.len()];
            let (from, to) = if pull < EDGES.len() { (first, second) } else { (second, first) };
            let holds = set_of(&groups, |group| group & cell(from) == 0 || group & cell(to) != 0);
            let (table, bit) = (&mut self_contained[pull / 8], 1 << (pull % 8));
            for lower in 0..bit {
                table[bit | lower] = both(table[lower], holds);
            }
        }

        for steps in &mut group_of {
            *steps = std::array::from_fn(|chosen| steps[chosen] & SPINS[chosen % 2]);
        }
        Self { moves: boxed(group_of), groups, held_together: boxed(held_together), self_contained }
    }
}

pub(super) fn set_of(groups: &[State; 256], is_in: impl Fn(State) -> bool) -> GroupSet {
    std::array::from_fn(|word| {
        (0..64).map(|bit| u64::from(is_in(groups[64 * word + bit])) << bit).sum()
    })
}

#[inline(always)]
pub(super) fn both(a: GroupSet, b: GroupSet) -> GroupSet {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]]
}

pub(super) fn boxed<T, const N: usize>(items: Vec<T>) -> Box<[T; N]> {
    items.try_into().unwrap_or_else(|_| unreachable!("the list was made {N} long"))
}
