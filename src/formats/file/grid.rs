//! Grids: a string with a line for each row, or an array of rows.

use super::cell::Cell;
use super::delimited::{self, Punctuation};
use super::document::{Node, Value};
use super::fault::Fault;
use super::field::Field;
use crate::puzzle::{Board, InvalidPuzzle, Look, Piece, Shape, Tile, counted, quoted, validate};

/// The places of a draft.
pub(super) type Rows = Vec<Vec<Option<Piece>>>;

#[derive(Clone)]
pub(super) struct Grid<'a> {
    pub field: Field<'a>,
    /// None of them is empty.
    pub rows: Vec<Vec<Cell<'a>>>,
    /// Whether an array or punctuation gave the cells one by one, so that none is a packed row.
    pub has_whole_cells: bool,
    /// The indices of the rows that follow an empty line.
    pub after_gaps: Vec<usize>,
    cells: usize,
}

pub(super) fn tile(row: usize, column: usize) -> Tile {
    Tile::new(row as u32 + 1, column as u32 + 1)
}

impl<'a> Grid<'a> {
    fn empty(field: &Field<'a>) -> Self {
        let field = field.clone();
        Self { field, rows: Vec::new(), has_whole_cells: false, after_gaps: Vec::new(), cells: 0 }
    }

    /// Splits a field into rows of words. A packed row stays one word.
    pub fn split(field: &Field<'a>, punctuation: Punctuation) -> Result<Self, Fault> {
        let mut grid = Self::empty(field);
        let is_number = |item: &Node| matches!(item.value, Value::Integer(_) | Value::Null);
        match field.node.items() {
            Some([]) => {}
            Some(items) if items.iter().all(is_number) => grid.add_array(field.node, items)?,
            Some(rows) => rows.iter().try_for_each(|row| grid.add_item(row, punctuation))?,
            None => {
                grid.add_text(field.node, punctuation, "a string in quotes, or a list of rows")?
            }
        }
        if grid.rows.is_empty() {
            return Err(field.fault("the grid is empty"));
        }
        Ok(grid)
    }

    pub fn from_rows(field: &Field<'a>, rows: Vec<Vec<Cell<'a>>>) -> Result<Self, Fault> {
        let mut grid = Self::empty(field);
        rows.into_iter().try_for_each(|row| grid.add_row(row.into_iter()))?;
        Ok(grid)
    }

    fn add_item(&mut self, row: &'a Node, punctuation: Punctuation) -> Result<(), Fault> {
        match row.items() {
            Some(cells) => self.add_array(row, cells),
            None => self.add_text(row, punctuation, "a row, as the list's other items are"),
        }
    }

    fn add_array(&mut self, row: &Node, items: &'a [Node]) -> Result<(), Fault> {
        if items.is_empty() {
            return Err(self.field.fault_in(row, "this is an empty row"));
        }
        let cells: Result<Vec<Cell>, Fault> = items.iter().map(|it| self.field.cell(it)).collect();
        self.has_whole_cells = true;
        self.add_row(cells?.into_iter())
    }

    fn add_text(
        &mut self,
        node: &'a Node,
        punctuation: Punctuation,
        expected: &str,
    ) -> Result<(), Fault> {
        let text = self.field.whole_string(node, expected)?;
        let Some(delimiter) = punctuation.delimiter(text.text) else {
            return text
                .text
                .split('\n')
                .try_for_each(|line| self.add_row(text.part(line).words()));
        };
        let rows = delimited::rows(&self.field, text, delimiter, punctuation)?;
        self.has_whole_cells |= rows.iter().any(|row| row.len() > 1);
        rows.into_iter().try_for_each(|row| self.add_row(row.into_iter()))
    }

    fn add_row(&mut self, cells: impl Iterator<Item = Cell<'a>>) -> Result<(), Fault> {
        let row: Vec<Cell> = cells.take(Board::MAX_PLACES + 1).collect();
        self.cells += row.len();
        if self.cells > Board::MAX_PLACES {
            let message = format!("a board has at most {} places", Board::MAX_PLACES);
            return Err(self.field.fault(message));
        }
        if !row.is_empty() {
            self.rows.push(row);
        } else if self.after_gaps.last() != Some(&self.rows.len()) {
            self.after_gaps.push(self.rows.len());
        }
        Ok(())
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell<'a>> {
        self.rows.iter().flatten().copied()
    }

    pub fn only_cell(&self) -> Option<Cell<'a>> {
        self.cells().next().filter(|_| self.cells == 1)
    }

    /// Whether some words are longer than a character, and each of those is a row by itself. In
    /// `0 12 3` or `10 20`, they could be values, cells or whole rows. A word that `is_one_cell` does not count.
    pub fn may_be_packed(&self, is_one_cell: impl Fn(&str) -> bool) -> bool {
        let is_long = |cell: &Cell| !cell.is_one_character() && !is_one_cell(cell.text);
        let mut rows = self.rows.iter().filter(|row| row.iter().any(is_long)).peekable();
        !self.has_whole_cells && rows.peek().is_some() && rows.all(|row| row.len() == 1)
    }

    /// The grid with a cell for each character of the words that `is_packed` picks.
    pub fn unpacked(&self, is_packed: impl Fn(&str) -> bool) -> Result<Self, Fault> {
        let mut grid = Self::empty(&self.field);
        let unpack = |&word: &Cell<'a>| {
            let is_packed = !self.has_whole_cells && is_packed(word.text);
            word.text.split_inclusive(move |_| is_packed).map(move |part| word.part(part))
        };
        self.rows.iter().try_for_each(|row| grid.add_row(row.iter().flat_map(unpack)))?;
        Ok(grid)
    }

    /// Checks that the rows make a board of this shape.
    pub fn check_rows(&self, shape: Shape) -> Result<(), Fault> {
        let lengths = self.rows.iter().map(Vec::len);
        validate::check_rows(&self.field.name, shape, lengths).map_err(|why| self.refuse(&why))
    }

    /// What validation found, as a fault at the cell of the tile that it names.
    fn refuse(&self, why: &InvalidPuzzle) -> Fault {
        let cell_of = |tile: Tile| {
            self.rows.get(tile.row() as usize - 1)?.get(tile.column() as usize - 1).copied()
        };
        self.field.refuse(why.tile().and_then(cell_of), why)
    }

    /// The board that this grid lays out, with what each tile shows.
    pub fn pieces(
        &self,
        shape: Shape,
        expected: &str,
        parse: impl Fn(&str) -> Option<Look>,
    ) -> Result<Rows, Fault> {
        self.pieces_by_tile(shape, |_| expected.to_owned(), |_, cell| parse(cell))
    }

    /// The same, where what a cell may hold depends on its tile.
    pub fn pieces_by_tile(
        &self,
        shape: Shape,
        expected: impl Fn(Tile) -> String,
        parse: impl Fn(Tile, &str) -> Option<Look>,
    ) -> Result<Rows, Fault> {
        self.check_rows(shape)?;
        let mut rows = Vec::with_capacity(self.rows.len());
        for (row, cells) in self.rows.iter().enumerate() {
            let mut pieces = Vec::with_capacity(cells.len());
            for (column, &cell) in cells.iter().enumerate() {
                let tile = tile(row, column);
                let unexpected = || self.unexpected(cell, tile, &expected(tile));
                let look = (!cell.is_hole()).then(|| parse(tile, cell.text).ok_or_else(unexpected));
                pieces.push(look.transpose()?.map(Piece::new));
            }
            rows.push(pieces);
        }
        Ok(rows)
    }

    /// Gives each tile of a board its cell of this grid. `set` fails on what is not `expected`.
    pub fn fill(
        &self,
        board: &mut Rows,
        expected: &str,
        set: impl Fn(&mut Piece, &str) -> Option<()>,
    ) -> Result<(), Fault> {
        self.fit(board)?;
        for (row, (cells, pieces)) in self.rows.iter().zip(board).enumerate() {
            for (column, (&cell, piece)) in cells.iter().zip(pieces).enumerate() {
                if let Some(piece) = piece {
                    let unexpected = || self.unexpected(cell, tile(row, column), expected);
                    set(piece, cell.text).ok_or_else(unexpected)?;
                }
            }
        }
        Ok(())
    }

    pub fn unexpected(&self, cell: Cell, tile: Tile, expected: &str) -> Fault {
        let found = quoted(cell.text);
        self.field.fault_at(cell, format!("expected {expected} at {tile}, found {found}"))
    }

    /// Checks that the grid has the rows and the holes of `board`.
    pub fn fit(&self, board: &Rows) -> Result<(), Fault> {
        self.fit_with_holes(board, |row, column| self.rows[row][column].is_hole())
    }

    /// The same, where a hole is not told by its cell alone.
    pub fn fit_with_holes(
        &self,
        board: &Rows,
        is_hole: impl Fn(usize, usize) -> bool,
    ) -> Result<(), Fault> {
        for (number, (cells, pieces)) in (1..).zip(self.rows.iter().zip(board)) {
            if cells.len() != pieces.len() {
                let (expected, found) = (counted(pieces.len(), "cell"), cells.len());
                let message = format!("expected {expected} in row {number}, found {found}");
                return Err(self.field.fault_at(cells[pieces.len().min(found - 1)], message));
            }
        }
        if self.rows.len() != board.len() {
            let (expected, found) = (counted(board.len(), "row"), self.rows.len());
            let message = format!("expected {expected}, as on the board, found {found}");
            return Err(self.field.fault_at(self.rows[board.len().min(found - 1)][0], message));
        }
        for (row, pieces) in board.iter().enumerate() {
            let differs = |&column: &usize| is_hole(row, column) == pieces[column].is_some();
            if let Some(column) = (0..pieces.len()).find(differs) {
                let name = tile(row, column);
                let message = format!("{name} has to be a tile in every grid, or _ in every grid");
                return Err(self.field.fault_at(self.rows[row][column], message));
            }
        }
        Ok(())
    }
}
