//! A grid's tiles, all at one size.

use crate::scan::colour::Colour;
use crate::scan::grid::{Grid, area_of};
use crate::scan::pixels::Pixels;
use crate::scan::plane::Plane;

/// Pixels along a tile.
pub const SIZE: usize = 32;

/// A tile's sides are counted clockwise from the left.
pub const SIDES: usize = 4;

pub struct Tiles {
    picture: Plane<Colour>,
    pub columns: usize,
    pub count: usize,
}

impl Tiles {
    pub fn of(pixels: &Pixels, grid: Grid) -> Self {
        let [columns, rows] = grid.map(|ruling| ruling.count);
        let picture = pixels.resample(&area_of(grid), [columns * SIZE, rows * SIZE]);
        Self { picture, columns, count: columns * rows }
    }

    /// The mean colours of the square blocks that fill a tile inside a margin.
    pub fn blocks(&self, tile: usize, margin: usize, side: usize) -> Vec<Colour> {
        let (left, top) = self.corner(tile);
        let block = |(x, y): (usize, usize)| {
            let pixel =
                |index: usize| self.picture.at(left + x + index % side, top + y + index / side);
            Colour::mean((0..side * side).map(pixel))
        };
        let starts = (margin..SIZE - margin).step_by(side);
        starts.clone().flat_map(|y| starts.clone().map(move |x| (x, y))).map(block).collect()
    }

    fn corner(&self, tile: usize) -> (usize, usize) {
        (tile % self.columns * SIZE, tile / self.columns * SIZE)
    }

    /// The line of pixels that runs along a side, at a depth from it.
    pub fn line(&self, tile: usize, side: usize, depth: usize) -> [Colour; SIZE] {
        const LAST: usize = SIZE - 1;
        let (left, top) = self.corner(tile);
        std::array::from_fn(|along| {
            let (x, y) = match side {
                0 => (depth, LAST - along),
                1 => (along, depth),
                2 => (LAST - depth, along),
                _ => (LAST - along, LAST - depth),
            };
            self.picture.at(left + x, top + y)
        })
    }
}
