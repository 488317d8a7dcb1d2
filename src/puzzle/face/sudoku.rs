//! Each tile is a box of a sudoku.

use super::square::cell_before;
use crate::puzzle::Place;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sudoku {
    /// Cells along a box, and boxes along the grid.
    pub order: usize,
    /// The whole grid row by row, as indices of symbols. Only a [stray](Self::first_stray) is `order²` or more.
    pub cells: Vec<u8>,
    pub symbols: Symbols,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Symbols {
    /// `0` to `F`, which need no table. A smaller grid has to do with the first of them.
    Hexadecimal,
    Listed(Vec<String>),
}

/// The cells of a 16×16 sudoku with no puzzle around them, row by row and each below 16.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct BareGrid(pub [u8; 256]);

impl Sudoku {
    /// The largest order whose symbols fit in a byte.
    pub const MAX_ORDER: usize = 16;

    /// What people draw between boxes, and so no part of a symbol.
    pub const BARS: [char; 4] = ['|', '│', '┃', '║'];

    /// Cells along the grid; also the number of symbols and of boxes.
    pub fn width(&self) -> usize {
        self.order * self.order
    }

    pub fn symbol(&self, index: u8) -> &str {
        let index = usize::from(index);
        match &self.symbols {
            Symbols::Hexadecimal => &"0123456789ABCDEF"[index..=index],
            Symbols::Listed(symbols) => &symbols[index],
        }
    }

    fn highest_symbol(&self) -> u8 {
        self.cells.iter().copied().max().unwrap_or(0)
    }

    /// The first box with a digit that is too high for the grid, and that digit. No turn mends that.
    pub fn first_stray(&self) -> Option<(Place, u8)> {
        if usize::from(self.highest_symbol()) < self.width() {
            return None;
        }
        (0..self.width()).find_map(|place| Some((place, self.stray_in(place)?)))
    }

    pub fn stray_in(&self, place: Place) -> Option<u8> {
        let mut cells = self.box_cells().map(|(row, column)| self.cell(place, row, column, 0));
        cells.find(|&symbol| usize::from(symbol) >= self.width())
    }

    /// The index in `cells` of a box's cell.
    pub fn cell_index(&self, place: Place, row: usize, column: usize) -> usize {
        let (top, left) = (place / self.order * self.order, place % self.order * self.order);
        (top + row) * self.width() + left + column
    }

    /// The symbol in a box's cell, after so many clockwise quarter turns of the box.
    pub fn cell(&self, place: Place, row: usize, column: usize, quarters: u16) -> u8 {
        let (row, column) = cell_before(self.order, row, column, quarters);
        self.cells[self.cell_index(place, row, column)]
    }

    /// The row and column of every cell in a box.
    pub fn box_cells(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let order = self.order;
        (0..order).flat_map(move |row| (0..order).map(move |column| (row, column)))
    }

    pub(super) fn turned(&self, steps: &[u16]) -> Self {
        let mut turned = self.clone();
        for (place, &quarters) in steps.iter().enumerate() {
            for (row, column) in self.box_cells() {
                turned.cells[self.cell_index(place, row, column)] =
                    self.cell(place, row, column, quarters);
            }
        }
        turned
    }

    /// The boxes with a symbol that is a stray, or stands twice in its row, its column or its box.
    pub(super) fn wrong_places(&self) -> Vec<Place> {
        let width = self.width();
        let symbols = usize::from(self.highest_symbol()) + 1;
        // For each cell of a box, where its symbol is counted for the box, the row and the column.
        let counters = |place: Place| {
            let (top, left) = (place / self.order * self.order, place % self.order * self.order);
            self.box_cells().map(move |(row, column)| {
                let (row, column) = (top + row, left + column);
                let symbol = usize::from(self.cells[row * width + column]);
                [place, width + row, 2 * width + column].map(|unit| unit * symbols + symbol)
            })
        };
        let mut counts = vec![0_u16; 3 * width * symbols];
        for place in 0..width {
            counters(place).for_each(|cell| cell.into_iter().for_each(|at| counts[at] += 1));
        }
        let is_wrong =
            |&place: &Place| counters(place).any(|cell| cell.into_iter().any(|at| counts[at] > 1));
        let has_stray = |&place: &Place| symbols > width && self.stray_in(place).is_some();
        (0..width).filter(|place| is_wrong(place) || has_stray(place)).collect()
    }
}
