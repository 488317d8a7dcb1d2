//! Each tile is a square of characters.

use super::square::cell_before;
use crate::puzzle::{Board, Place};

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
        let (size, tile) = (self.size, self.tile(&self.start, place));
        let mut rows = self.tile(sheet, place).chunks_exact(size).enumerate();
        // Each row of the turned tile is a row or a column of the tile, forwards or backwards.
        rows.all(|(row, wanted)| {
            let along = |line: usize| tile[line * size..][..size].iter();
            let down = |line: usize| (0..size).map(move |at| &tile[at * size + line]);
            match quarters % 4 {
                0 => along(row).eq(wanted),
                1 => down(row).rev().eq(wanted),
                2 => along(size - 1 - row).rev().eq(wanted),
                _ => down(size - 1 - row).eq(wanted),
            }
        })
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
