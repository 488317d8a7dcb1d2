//! Where the tiles are.

use std::ops::Range;

use super::shape::{Offset, Rows, Shape};
use super::sides::Side;
use super::tile::Tile;

/// An index into the board in reading order. Places with no tile are counted too.
pub(crate) type Place = usize;

/// The places of a board, and which are neighbours. A full rectangle allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub shape: Shape,
    pub rows: usize,
    /// The length of the longest row.
    pub columns: usize,
    /// Where each row starts, then the number of places. Empty when all rows are equally long.
    row_starts: Vec<Place>,
    /// The places with no tile, sorted.
    holes: Vec<Place>,
}

impl Board {
    /// The most places that a board may have.
    pub const MAX_PLACES: usize = 1 << 20;

    pub const fn rectangle(rows: usize, columns: usize) -> Self {
        Self { shape: Shape::Square, rows, columns, row_starts: Vec::new(), holes: Vec::new() }
    }

    pub fn new(shape: Shape, row_lengths: &[usize], holes: Vec<Place>) -> Self {
        let columns = row_lengths.iter().copied().max().unwrap_or(0);
        let mut row_starts = Vec::new();
        if row_lengths.iter().any(|&length| length != columns) {
            row_starts.push(0);
            for (row, length) in row_lengths.iter().enumerate() {
                row_starts.push(row_starts[row] + length);
            }
        }
        Self { shape, rows: row_lengths.len(), columns, row_starts, holes }
    }

    /// The same places, side by side.
    pub fn in_one_row(&self) -> Self {
        Self::new(Shape::Square, &[self.places()], self.holes.clone())
    }

    pub fn places(&self) -> usize {
        self.row_starts.last().copied().unwrap_or(self.rows * self.columns)
    }

    pub fn is_full_rectangle(&self) -> bool {
        self.row_starts.is_empty() && self.holes.is_empty()
    }

    #[inline]
    pub fn has_tile(&self, place: Place) -> bool {
        self.holes.binary_search(&place).is_err()
    }

    /// The places that hold a tile.
    pub fn tiles(&self) -> impl Iterator<Item = Place> + '_ {
        (0..self.places()).filter(|&place| self.has_tile(place))
    }

    /// The places of one row, counted from 0.
    pub fn row(&self, row: usize) -> Range<Place> {
        match self.row_starts.get(row..row + 2) {
            Some(&[start, end]) => start..end,
            _ => row * self.columns..(row + 1) * self.columns,
        }
    }

    /// Row and column, counted from 0.
    pub fn coordinates(&self, place: Place) -> (usize, usize) {
        if self.row_starts.is_empty() {
            return (place / self.columns, place % self.columns);
        }
        let row = self.row_starts.partition_point(|&start| start <= place) - 1;
        (row, place - self.row_starts[row])
    }

    /// The tile at these coordinates, if there is one.
    pub fn tile_at(&self, row: isize, column: isize) -> Option<Place> {
        let row = usize::try_from(row).ok().filter(|&row| row < self.rows)?;
        self.row(row).nth(column.try_into().ok()?).filter(|&place| self.has_tile(place))
    }

    /// The tile at this offset, across the edges if `wrap`.
    pub fn offset(&self, place: Place, offset: Offset, wrap: bool) -> Option<Place> {
        let (row, column) = self.coordinates(place);
        let (down, right) = match self.shape.rows() {
            Rows::Aligned => offset,
            Rows::Staggered => self.staggered_offset(row, offset),
            Rows::Centred => return self.centred_offset((row, column), offset),
        };
        let (row, column) = (row as isize + down, column as isize + right);
        if wrap {
            self.tile_at(
                row.rem_euclid(self.rows as isize),
                column.rem_euclid(self.columns as isize),
            )
        } else {
            self.tile_at(row, column)
        }
    }

    #[inline]
    pub fn neighbour(&self, place: Place, side: Side, wrap: bool) -> Option<Place> {
        match self.next_square(place, side) {
            Some(other) => self.has_tile(other).then_some(other),
            None => self.offset(place, self.shape.offset(side), wrap),
        }
    }

    /// The common case of [`neighbour`](Self::neighbour), which is quick: among squares, within the edges.
    #[inline]
    fn next_square(&self, place: Place, side: Side) -> Option<Place> {
        let starts_a_row = |place: Place| (place as u32).is_multiple_of(self.columns as u32);
        match side {
            _ if self.shape != Shape::Square => None,
            Side::Left if !starts_a_row(place) => Some(place - 1),
            Side::Right if !starts_a_row(place + 1) => Some(place + 1),
            Side::Up => place.checked_sub(self.columns),
            Side::Down => Some(place + self.columns).filter(|&at| at < self.rows * self.columns),
            Side::Left | Side::Right => None,
            Side::UpLeft | Side::UpRight | Side::DownRight | Side::DownLeft => None,
        }
    }

    /// How many half cells a row is indented by.
    pub fn indent(&self, row: usize) -> usize {
        match self.shape.rows() {
            Rows::Staggered => row % 2,
            Rows::Aligned | Rows::Centred => self.columns - self.row(row).len(),
        }
    }

    /// The way to a neighbour among hexagons in rows of equal length, in whole cells. Across the edge
    /// where they wrap, the first row lies half a tile to the right of the last.
    fn staggered_offset(&self, row: usize, (down, halves): Offset) -> Offset {
        let lies_to_the_right = match row.checked_add_signed(down) {
            _ if down == 0 => false,
            None => true,
            Some(other) => other < self.rows && row % 2 == 1,
        };
        (down, (halves + isize::from(lies_to_the_right)).div_euclid(2))
    }

    fn centred_offset(
        &self,
        (row, column): (usize, usize),
        (down, right): Offset,
    ) -> Option<Place> {
        let other_row = row.checked_add_signed(down).filter(|&row| row < self.rows)?;
        let halves = (self.indent(row) + 2 * column) as isize + right;
        self.tile_at(other_row as isize, (halves - self.indent(other_row) as isize).div_euclid(2))
    }

    pub fn name(&self, place: Place) -> Tile {
        let (row, column) = self.coordinates(place);
        Tile::new(row as u32 + 1, column as u32 + 1)
    }

    /// Such as `r1c2L`.
    pub fn name_with_side(&self, place: Place, side: Option<Side>) -> String {
        format!("{}{}", self.name(place), side.map_or("", |side| self.shape.side_name(side)))
    }

    pub fn find(&self, tile: Tile) -> Option<Place> {
        self.tile_at(tile.row() as isize - 1, tile.column() as isize - 1)
    }
}
