//! How far the cells of a 3×3 board have turned, and the arithmetic of that.
//!
//! ```text
//!     cells      a state: each cell's steps from the start, modulo 4, in two planes
//!
//!     0 1 2       17             9   8             0
//!     3 4 5      [cell 8 … cell 0] [cell 8 … cell 0]
//!     6 7 8          high bits         low bits
//! ```

/// Also the steps of a move, or a mask over either.
pub(super) type State = u32;

/// A set of cells, one bit each.
pub(super) type Cells = u16;

pub(super) const START: State = 0;

pub(super) const CELLS: usize = 9;
pub(super) const STATES: usize = 1 << (2 * CELLS);

pub(super) const ALL_CELLS: Cells = 0b111_111_111;

/// The cells of even index and those of odd index, which are the two colours of a chessboard.
pub(super) const CELLS_OF_PARITY: [Cells; 2] = [0b101_010_101, 0b010_101_010];

/// The steps of every cell when a cell of even index, or of odd index, turns one step forwards.
pub(super) const SPINS: [State; 2] =
    [from_planes(ALL_CELLS, CELLS_OF_PARITY[1]), from_planes(ALL_CELLS, CELLS_OF_PARITY[0])];

/// Which way a cell steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Forwards,
    Backwards,
}

/// Each of these cells, as a set of its own.
pub(super) fn each_cell(cells: Cells) -> impl Iterator<Item = Cells> {
    (0..CELLS).map(|cell| 1 << cell).filter(move |cell| cells & cell != 0)
}

pub(super) const fn from_planes(low: Cells, high: Cells) -> State {
    low as State | ((high as State) << CELLS)
}

/// The state in which only one cell has turned, by 0 to 3 steps.
pub(super) const fn one_turned(cell: usize, steps: u16) -> State {
    from_planes(steps & 1, steps >> 1) << cell
}

pub(super) const fn both_bits(cells: Cells) -> State {
    from_planes(cells, cells)
}

/// Of a move, these are the cells that it turns, since a step is 1 or 3.
pub(super) const fn low_plane(state: State) -> Cells {
    state as Cells & ALL_CELLS
}

pub(super) const fn high_plane(state: State) -> Cells {
    (state >> CELLS) as Cells
}

/// The cells whose choice makes this move: those that it turns forwards.
pub(super) const fn choosers(steps: State) -> Cells {
    low_plane(steps) & !high_plane(steps)
}

/// The bits of a state that these steps change: the steps themselves, and the carries.
#[inline(always)]
pub(super) fn changes(state: State, steps: State) -> State {
    steps ^ from_planes(0, low_plane(state & steps))
}

/// Adds cell by cell, modulo 4.
pub(super) fn add(state: State, steps: State) -> State {
    state ^ changes(state, steps)
}

/// The opposite steps.
#[inline(always)]
pub(super) fn backwards(steps: State) -> State {
    steps ^ from_planes(0, low_plane(steps))
}
