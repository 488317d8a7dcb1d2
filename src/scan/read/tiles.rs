//! A grid's tiles, all at one size.

use crate::scan::colour::Colour;
use crate::scan::grid::{AXES, Grid, area_of};
use crate::scan::pixels::Pixels;
use crate::scan::plane::Plane;
use crate::scan::sketch::{Sketch, bins, strength};

/// Pixels along a tile.
pub const SIZE: usize = 32;

/// A tile's sides are counted clockwise from the left.
pub const SIDES: usize = 4;

/// Edges this weak, in the mean, are as good as none. A dim tile's are not much stronger.
const BLANK: f32 = 0.02;

pub struct Tiles {
    picture: Plane<Colour>,
    pub sketches: Vec<Sketch>,
    pub columns: usize,
    pub count: usize,
}

impl Tiles {
    pub fn of(pixels: &Pixels, grid: Grid) -> Self {
        let [columns, rows] = grid.map(|ruling| ruling.count);
        let picture = pixels.resample(&area_of(grid), [columns * SIZE, rows * SIZE]);
        Self::in_picture(picture)
    }

    /// The square in the middle of each tile. Some games keep their pipes square on tiles that are not.
    pub fn squares_of(pixels: &Pixels, grid: Grid) -> Self {
        let [columns, rows] = grid.map(|ruling| ruling.count);
        let radius = grid[0].pitch.min(grid[1].pitch) / 2.0;
        let square = |tile: usize| {
            let place = [tile % columns, tile / columns];
            let middle = AXES.map(|axis| grid[axis].at(place[axis] as f32 + 0.5));
            pixels.resample(&middle.map(|middle| middle - radius..middle + radius), [SIZE; 2])
        };
        let squares: Vec<Plane<Colour>> = (0..columns * rows).map(square).collect();
        Self::in_picture(Plane::from_fn([columns * SIZE, rows * SIZE], |x, y| {
            squares[y / SIZE * columns + x / SIZE].at(x % SIZE, y % SIZE)
        }))
    }

    fn in_picture(picture: Plane<Colour>) -> Self {
        let [columns, rows] = picture.size().map(|length| length / SIZE);
        let mut tiles = Self { picture, sketches: Vec::new(), columns, count: columns * rows };
        tiles.sketches = (0..tiles.count).map(|tile| tiles.sketch(tile)).collect();
        tiles
    }

    /// Of the edges within the tile. Its bins are three pixels wide, and every second pair overlaps.
    fn sketch(&self, tile: usize) -> Sketch {
        let (left, top) = self.corner(tile);
        let first_pixel = |bin: usize| 1 + bin * 5 / 2;
        let changes = [(1, 0), (0, 1)].map(|(right, down)| {
            bins(|column, row| {
                let mut squares = 0.0;
                for y in (top + first_pixel(row)..).take(3) {
                    for x in (left + first_pixel(column)..).take(3) {
                        let before = self.picture.at(x - right, y - down);
                        let change = self.picture.at(x + right, y + down) - before;
                        squares += change.dot(change);
                    }
                }
                // Nine pixels have three channels each.
                strength((squares / 27.0).sqrt())
            })
        });
        Sketch::new(changes, BLANK)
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
