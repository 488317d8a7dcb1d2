//! Which way the teeth of a 3×3 board face, as a bitboard for each side.
//!
//! The same code serves one state, in a `u16`, and sixteen states, in the lanes of a vector.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

use fearless_simd::{prelude::*, u16x16};

use super::state::Cells;

/// The cells that have a neighbour to their right.
const LEFT_COLUMNS: Cells = 0b011_011_011;

/// A set of cells, or one in each lane.
pub(super) trait Bitboard:
    Copy
    + BitAnd<Output = Self>
    + BitAnd<u16, Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// As `inside` in these cells, and as `outside` in the others.
    #[inline(always)]
    fn choose(self, inside: Self, outside: Self) -> Self {
        outside ^ (self & (inside ^ outside))
    }
}

impl Bitboard for Cells {}
impl<S: Simd> Bitboard for u16x16<S> {}

/// The cells that face each side.
#[derive(Clone, Copy, Default)]
pub(super) struct Facing<B> {
    pub left: B,
    pub up: B,
    pub right: B,
    pub down: B,
}

impl Facing<Cells> {
    /// These cells face every way.
    pub fn all_round(cells: Cells) -> Self {
        Self { left: cells, up: cells, right: cells, down: cells }
    }

    /// Every cell faces those of its neighbours that are among these.
    pub fn towards(cells: Cells) -> Self {
        Self::all_round(cells).faced()
    }

    #[inline(always)]
    pub fn splat<S: Simd>(self, simd: S) -> Facing<u16x16<S>> {
        Facing {
            left: u16x16::splat(simd, self.left),
            up: u16x16::splat(simd, self.up),
            right: u16x16::splat(simd, self.right),
            down: u16x16::splat(simd, self.down),
        }
    }
}

impl<B: Bitboard> Facing<B> {
    /// After a step forwards of every cell.
    #[inline(always)]
    pub fn forwards(self) -> Self {
        Self { left: self.down, up: self.left, right: self.up, down: self.right }
    }

    #[inline(always)]
    pub fn backwards(self) -> Self {
        Self { left: self.up, up: self.right, right: self.down, down: self.left }
    }

    /// As `other` in these cells, and unchanged in the rest.
    #[inline(always)]
    pub fn replaced(self, cells: B, other: Self) -> Self {
        Self {
            left: cells.choose(other.left, self.left),
            up: cells.choose(other.up, self.up),
            right: cells.choose(other.right, self.right),
            down: cells.choose(other.down, self.down),
        }
    }

    /// After the steps of a state, given as its two planes.
    #[inline(always)]
    pub fn turned(self, low: B, high: B) -> Self {
        let once = self.replaced(low, self.forwards());
        once.replaced(high, once.forwards().forwards())
    }

    /// Only these cells face anything.
    #[inline(always)]
    pub fn only(self, cells: B) -> Self {
        self & Self { left: cells, up: cells, right: cells, down: cells }
    }

    /// The cells that face some side.
    #[inline(always)]
    pub fn cells(self) -> B {
        self.left | self.up | self.right | self.down
    }

    /// The sides from which each cell is faced by its neighbour.
    #[inline(always)]
    pub fn faced(self) -> Self {
        Self {
            left: (self.right & LEFT_COLUMNS) << 1,
            up: self.down << 3,
            right: (self.left >> 1) & LEFT_COLUMNS,
            down: self.up >> 3,
        }
    }

    /// The sides on which each cell meshes.
    #[inline(always)]
    pub fn meshed(self) -> Self {
        self & self.faced()
    }

    /// The edges that are faced from both ends.
    #[inline(always)]
    pub fn mesh(self) -> B {
        self.meshed().first_ends()
    }

    /// An index into each table of closed groups, in the low byte.
    #[inline(always)]
    pub fn pointers(self) -> [B; 3] {
        let (first_ends, second_ends) = (self.first_ends(), self.faced().first_ends());
        [first_ends, (first_ends >> 8) | (second_ends << 4), second_ends >> 4]
    }

    /// The edges that are faced from their left or upper end.
    #[inline(always)]
    fn first_ends(self) -> B {
        let top = self.right & 0b000_000_011;
        let middle = (self.right & 0b000_011_000) >> 1;
        let bottom = (self.right & 0b011_000_000) >> 2;
        let downwards = (self.down & 0b000_111_111) << 6;
        top | middle | bottom | downwards
    }
}

impl<B: Bitboard> BitAnd for Facing<B> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self {
            left: self.left & other.left,
            up: self.up & other.up,
            right: self.right & other.right,
            down: self.down & other.down,
        }
    }
}

impl<B: Bitboard> BitOr for Facing<B> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self {
            left: self.left | other.left,
            up: self.up | other.up,
            right: self.right | other.right,
            down: self.down | other.down,
        }
    }
}
