//! Each tile is a square of characters.

use super::square::cell_before;
use crate::puzzle::{Board, Place};

/// Characters along a tile in ZOJ 3814.
const CONTEST_SIZE: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    /// Characters along a tile.
    pub size: usize,
    /// Place by place, and each place row by row.
    pub start: Vec<char>,
    pub goal: Vec<char>,
}

impl Picture {
    /// What fills a place that has no tile.
    pub const HOLE: char = '_';

    /// One place's characters in `start` or `goal`.
    pub fn tile<'a>(&self, sheet: &'a [char], place: Place) -> &'a [char] {
        &sheet[place * self.size * self.size..][..self.size * self.size]
    }

    /// A tile of the start after so many clockwise quarter turns.
    fn turned_tile(&self, place: Place, quarters: u16) -> impl Iterator<Item = char> + '_ {
        let (size, tile) = (self.size, self.tile(&self.start, place));
        (0..size).flat_map(move |row| {
            (0..size).map(move |column| {
                let (row, column) = cell_before(size, row, column, quarters);
                tile[row * size + column]
            })
        })
    }

    fn looks_like(&self, sheet: &[char], place: Place, quarters: u16) -> bool {
        let (tile, wanted) = (self.tile(&self.start, place), self.tile(sheet, place));
        match self.size {
            // With the size known, the loops are unrolled.
            CONTEST_SIZE => turns_into(CONTEST_SIZE, tile, quarters, wanted),
            size => turns_into(size, tile, quarters, wanted),
        }
    }

    pub fn matches_goal(&self, place: Place, quarters: u16) -> bool {
        self.looks_like(&self.goal, place, quarters)
    }

    pub fn period(&self, place: Place) -> u16 {
        [1, 2].into_iter().find(|&turn| self.looks_like(&self.start, place, turn)).unwrap_or(4)
    }

    pub(super) fn turned(&self, steps: &[u16]) -> Self {
        let tiles = steps.iter().enumerate().flat_map(|(place, &by)| self.turned_tile(place, by));
        Self { size: self.size, start: tiles.collect(), goal: self.goal.clone() }
    }

    pub(super) fn wrong_places(&self, board: &Board) -> Vec<Place> {
        board.tiles().filter(|&place| !self.matches_goal(place, 0)).collect()
    }
}

/// Whether a tile looks as `wanted` after so many clockwise quarter turns.
#[inline(always)]
fn turns_into(size: usize, tile: &[char], quarters: u16, wanted: &[char]) -> bool {
    let (tile, wanted, last) = (&tile[..size * size], &wanted[..size * size], size - 1);
    let cell = |row: usize, column: usize| tile[row * size + column];
    match quarters % 4 {
        0 => is_drawn_by(size, wanted, cell),
        1 => is_drawn_by(size, wanted, |row, column| cell(last - column, row)),
        2 => is_drawn_by(size, wanted, |row, column| cell(last - row, last - column)),
        _ => is_drawn_by(size, wanted, |row, column| cell(column, last - row)),
    }
}

/// Whether a tile has the character that `cell` gives at every row and column.
#[inline(always)]
fn is_drawn_by(size: usize, tile: &[char], cell: impl Fn(usize, usize) -> char) -> bool {
    for row in 0..size {
        // Which cell differs first is hard to predict, so a whole row is compared without a branch.
        let mut differences = 0;
        for column in 0..size {
            differences |= u32::from(tile[row * size + column]) ^ u32::from(cell(row, column));
        }
        if differences != 0 {
            return false;
        }
    }
    true
}
