//! Where the tiles are.

use std::ops::Range;

use super::shape::Shape;
use super::sides::{Side, Sides};
use super::tile::Tile;
use super::tiling::{Point, Polygon, Rows, Spot};

/// An index into the board in reading order. Places with no tile are counted too.
pub(crate) type Place = usize;

/// Rows down and columns right.
pub(crate) type Offset = (isize, isize);

/// The places of a board, and which are neighbours. A full rectangle allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub shape: Shape,
    pub rows: usize,
    /// The length of the longest row.
    pub columns: usize,
    /// Where each row starts, then the number of places. Empty when all rows are equally long.
    row_starts: Vec<Place>,
    /// For each place. Empty when there is no hole.
    is_hole: Vec<bool>,
}

impl Board {
    /// The most places that a board may have.
    pub const MAX_PLACES: usize = 1 << 20;

    pub const fn rectangle(rows: usize, columns: usize) -> Self {
        Self { shape: Shape::Square, rows, columns, row_starts: Vec::new(), is_hole: Vec::new() }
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
        let mut is_hole = vec![false; if holes.is_empty() { 0 } else { row_lengths.iter().sum() }];
        for place in holes {
            is_hole[place] = true;
        }
        Self { shape, rows: row_lengths.len(), columns, row_starts, is_hole }
    }

    /// The same places, side by side.
    pub fn in_one_row(&self) -> Self {
        Self { is_hole: self.is_hole.clone(), ..Self::rectangle(1, self.places()) }
    }

    pub fn places(&self) -> usize {
        self.row_starts.last().copied().unwrap_or(self.rows * self.columns)
    }

    pub fn is_full_rectangle(&self) -> bool {
        self.row_starts.is_empty() && self.is_hole.is_empty()
    }

    #[inline]
    pub fn has_tile(&self, place: Place) -> bool {
        self.is_hole.get(place) != Some(&true)
    }

    /// The places that hold a tile.
    pub fn tiles(&self) -> impl Iterator<Item = Place> + '_ {
        (0..self.places()).filter(|&place| self.has_tile(place))
    }

    /// The places of one row, counted from 0.
    #[inline]
    pub fn row(&self, row: usize) -> Range<Place> {
        match self.row_starts.get(row..row + 2) {
            Some(&[start, end]) => start..end,
            _ => row * self.columns..(row + 1) * self.columns,
        }
    }

    /// Row and column, counted from 0.
    #[inline]
    pub fn coordinates(&self, place: Place) -> (usize, usize) {
        if self.row_starts.is_empty() {
            // Places fit into 32 bits, which divide faster.
            let row = (place as u32 / self.columns as u32) as usize;
            return (row, place - row * self.columns);
        }
        let row = self.row_starts.partition_point(|&start| start <= place) - 1;
        (row, place - self.row_starts[row])
    }

    /// The tile at these coordinates, if there is one.
    #[inline]
    pub fn tile_at(&self, row: isize, column: isize) -> Option<Place> {
        let row = usize::try_from(row).ok().filter(|&row| row < self.rows)?;
        self.row(row).nth(column.try_into().ok()?).filter(|&place| self.has_tile(place))
    }

    /// Among squares: the tile at this offset, across the edges if `wrap`.
    pub fn offset(&self, place: Place, (down, right): Offset, wrap: bool) -> Option<Place> {
        let (row, column) = self.coordinates(place);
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

    /// Each side of a tile that has a neighbour, with that.
    pub fn neighbours(&self, place: Place, wrap: bool) -> impl Iterator<Item = (Side, Place)> {
        self.neighbours_on(self.polygon(place).own(Sides::ALL), place, wrap)
    }

    /// The same for just these sides.
    #[inline]
    pub fn neighbours_on(
        &self,
        sides: Sides,
        place: Place,
        wrap: bool,
    ) -> impl Iterator<Item = (Side, Place)> {
        let mut spot = None;
        sides.iter().filter_map(move |side| {
            if let Some(other) = self.next_square(place, side) {
                return self.has_tile(other).then_some((side, other));
            }
            let spot = *spot.get_or_insert_with(|| self.spot(place));
            Some((side, self.tile_in(self.shape.tiling().across(spot, side)?, wrap)?))
        })
    }

    #[inline]
    pub fn neighbour(&self, place: Place, side: Side, wrap: bool) -> Option<Place> {
        self.neighbours_on(side.into(), place, wrap).next().map(|(_, other)| other)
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

    #[inline]
    pub fn polygon(&self, place: Place) -> &'static Polygon {
        &self.shape.tiling().unit[self.index_in_unit(place)]
    }

    #[inline]
    pub fn index_in_unit(&self, place: Place) -> usize {
        if self.shape.tiling().unit.len() == 1 { 0 } else { self.spot(place).index }
    }

    /// In the lengths of its tiling, from the origin of a full row's first unit.
    pub fn centre(&self, place: Place) -> Point {
        self.shape.tiling().centre(self.spot(place))
    }

    /// How many half units a row is indented by.
    #[inline]
    pub fn indent(&self, row: usize) -> usize {
        match self.shape.tiling().rows {
            Rows::Staggered { .. } => row % 2,
            Rows::Aligned | Rows::Centred => self.columns - self.row(row).len(),
        }
    }

    #[inline]
    fn spot(&self, place: Place) -> Spot {
        let (row, column) = self.coordinates(place);
        let (unit, index) = self.shape.tiling().unit_and_index(row, column);
        Spot { row: row as isize, halves: 2 * unit + self.indent(row) as isize, index }
    }

    /// The tile that lies there. With `wrap`, the board is repeated on all sides.
    #[inline]
    fn tile_in(&self, Spot { mut row, mut halves, index }: Spot, wrap: bool) -> Option<Place> {
        let (tiling, rows) = (self.shape.tiling(), self.rows as isize);
        if !(0..rows).contains(&row) {
            if !wrap {
                return None;
            }
            if let Rows::Staggered { twist, .. } = tiling.rows {
                halves -= row.div_euclid(rows) * twist(rows);
            }
            row = row.rem_euclid(rows);
        }
        let unit = (halves - self.indent(row as usize) as isize) / 2;
        let in_unit = index + tiling.lead(row as usize);
        let mut column = unit * tiling.unit.len() as isize + in_unit as isize;
        if wrap && !(0..self.columns as isize).contains(&column) {
            column = column.rem_euclid(self.columns as isize);
        }
        self.tile_at(row, column)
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
