//! A board of ZOJ 3814 as plain values, which are easy to change.

use std::array::from_fn;

use crate::puzzle::{Board, Drive, Face, Parts, Picture, Puzzle, Side, Sides};

/// Tiles along the board, and cells along a tile.
pub const ACROSS: usize = 3;
pub const SIZE: usize = 8;
const CELLS: usize = SIZE * SIZE;
pub const TILES: usize = ACROSS * ACROSS;

/// A tile's picture: a byte for each row from the top, and in that a bit for each cell from the left.
#[derive(Clone, Copy, PartialEq)]
pub struct Ink(pub u64);

impl Ink {
    pub const BLANK: Self = Self(0);
    /// It looks the same upside down.
    pub const BAR: Self = Self(0x1818_1818_1818_1818);
    /// It points up.
    pub const ARROW: Self = Self(0x1818_1818_187e_3c18);

    /// After so many clockwise quarter turns.
    pub fn turned(self, quarters: usize) -> Self {
        let once = |Self(cells): Self, _| {
            let after = |cell: usize| cell % SIZE * SIZE + (SIZE - 1 - cell / SIZE);
            Self((0..CELLS).map(|cell| ((cells >> cell) & 1) << after(cell)).sum())
        };
        (0..quarters % 4).fold(self, once)
    }

    pub fn period(self) -> usize {
        [1, 2].into_iter().find(|&quarters| self.turned(quarters) == self).unwrap_or(4)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Piece {
    pub start: Ink,
    pub goal: Ink,
    pub teeth: Sides,
}

impl Piece {
    pub const EMPTY: Self = Self { start: Ink::BLANK, goal: Ink::BLANK, teeth: Sides::NONE };

    /// Its goal is `shape`, which it reaches after so many turns.
    pub fn showing(self, shape: Ink, owed: usize) -> Self {
        Self { start: shape.turned(4 - owed % 4), goal: shape, ..self }
    }

    /// After each number of turns, the cells in which it differs from its goal.
    pub fn differences(self) -> [u64; 4] {
        from_fn(|quarters| self.start.turned(quarters).0 ^ self.goal.0)
    }

    /// The fewest turns after which it is most like its goal.
    pub fn nearest_turns(self) -> usize {
        let differences = self.differences();
        (0..4).min_by_key(|&quarters| differences[quarters].count_ones()).unwrap_or(0)
    }

    /// In how many cells it then still differs.
    pub fn misfit(self) -> u32 {
        self.differences()[self.nearest_turns()].count_ones()
    }
}

/// In reading order.
#[derive(Clone, Copy, PartialEq)]
pub struct Sawtooth(pub [Piece; TILES]);

impl Sawtooth {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let picture = puzzle.face().picture()?;
        let ink = |sheet: &[char], tile| {
            let cells = picture.tile(sheet, tile).iter().enumerate();
            Ink(cells.map(|(cell, &symbol)| u64::from(symbol == '#') << cell).sum())
        };
        Some(Self(from_fn(|tile| Piece {
            start: ink(&picture.start, tile),
            goal: ink(&picture.goal, tile),
            teeth: puzzle.drive().teeth(tile),
        })))
    }

    pub fn puzzle(self) -> Puzzle {
        let symbols =
            |Ink(cells)| (0..CELLS).map(move |cell| ['.', '#'][(cells >> cell) as usize & 1]);
        let start = self.0.iter().flat_map(|piece| symbols(piece.start)).collect();
        let goal = self.0.iter().flat_map(|piece| symbols(piece.goal)).collect();
        let face = Face::Picture(Picture { size: SIZE, start, goal });
        let drive = Drive::Gears(self.0.map(|piece| piece.teeth).to_vec());
        let parts = Parts { drive, ..Parts::new(Board::rectangle(ACROSS, ACROSS), face) };
        Puzzle::new(parts).expect("any pictures and teeth make a puzzle")
    }

    pub fn with(mut self, tile: usize, piece: Piece) -> Self {
        self.0[tile] = piece;
        self
    }

    pub fn teeth(self) -> usize {
        self.0.iter().map(|piece| piece.teeth.count()).sum()
    }
}

pub fn neighbour(tile: usize, side: Side) -> Option<usize> {
    let (row, column) = (tile / ACROSS, tile % ACROSS);
    match side {
        Side::Left => (column > 0).then(|| tile - 1),
        Side::Up => (row > 0).then(|| tile - ACROSS),
        Side::Right => (column + 1 < ACROSS).then_some(tile + 1),
        _ => (side == Side::Down && row + 1 < ACROSS).then_some(tile + ACROSS),
    }
}
