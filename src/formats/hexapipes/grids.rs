//! The site's grids: how many units a board has, and which tile and sides each number and bit stands for.
//!
//! Its `width` and `height` are those of a square board with about as many tiles.

use crate::puzzle::Shape;
use crate::puzzle::Side::{
    self, Down as S, DownLeft as SW, DownRight as SE, Left as W, Right as E, Up as N, UpLeft as NW,
    UpRight as NE,
};

pub(super) struct Grid {
    pub name: &'static str,
    pub shape: Shape,
    /// From `height`, `width` and `wrap` to the rows, and the units in each.
    pub size: fn(f64, f64, bool) -> (f64, f64),
    /// In the site's order.
    pub unit: &'static [SiteTile],
    pub order: Order,
}

pub(super) struct SiteTile {
    /// Its index in the tiling's unit.
    pub index: usize,
    /// In even and in odd rows, how many units to the left that one lies.
    pub units_back: [usize; 2],
    /// The side of each bit, lowest first. It may lack some of them.
    pub bits: &'static [Side],
}

/// How the site numbers its tiles.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    ByUnit,
    /// The same, but each row of a wrapping board begins half a unit further right than the last.
    Sheared,
    /// The first tile of all units, and then the second.
    ByKind,
}

const fn tile(index: usize, bits: &'static [Side]) -> SiteTile {
    SiteTile { index, units_back: [0, 0], bits }
}

const fn to_the_left(units_back: [usize; 2], tile: SiteTile) -> SiteTile {
    SiteTile { units_back, ..tile }
}

const FOUR: &[Side] = &[E, N, W, S];
const POINTED: &[Side] = &[E, NE, NW, W, SW, SE];
const FLAT_TOPPED: &[Side] = &[NE, N, NW, SW, S, SE];
const EIGHT: &[Side] = &[E, NE, N, NW, W, SW, S, SE];
const POINTING_UP: &[Side] = &[NE, N, NW, S];
const POINTING_DOWN: &[Side] = &[SE, N, SW, S];

fn as_given(height: f64, width: f64, _: bool) -> (f64, f64) {
    (height, width)
}

fn shrunk(height: f64, width: f64, tiles_in_unit: f64) -> (f64, f64) {
    ((height / tiles_in_unit.sqrt()).round(), (width / tiles_in_unit.sqrt()).round())
}

/// The first is that of a board that names none.
pub(super) const GRIDS: &[Grid] = &[
    Grid {
        name: "hexagonal",
        shape: Shape::Hex,
        size: as_given,
        unit: &[tile(0, POINTED)],
        order: Order::ByUnit,
    },
    Grid {
        name: "square",
        shape: Shape::Square,
        size: as_given,
        unit: &[tile(0, FOUR)],
        order: Order::ByUnit,
    },
    Grid {
        name: "octagonal",
        shape: Shape::Octagonal,
        size: as_given,
        unit: &[tile(0, EIGHT), tile(1, EIGHT)],
        order: Order::ByKind,
    },
    Grid {
        name: "etrat",
        shape: Shape::ElongatedTriangular,
        size: |height, width, _| ((height / 2.0).floor() + 1.0, width),
        unit: &[tile(0, POINTING_UP), tile(1, FOUR), tile(2, POINTING_DOWN)],
        order: Order::ByUnit,
    },
    Grid {
        name: "cube",
        shape: Shape::Cube,
        size: |height, width, wrap| {
            let scale = if wrap { 0.58 } else { 0.67 };
            ((height * scale).round(), (width * scale).round())
        },
        unit: &[tile(2, &[NW, W, SE, E]), tile(1, &[SW, SE, NE, NW]), tile(0, &[E, NE, W, SW])],
        order: Order::ByUnit,
    },
    Grid {
        name: "trihexagonal",
        shape: Shape::Trihexagonal,
        size: |height, width, _| shrunk(height, width, 3.0),
        unit: &[
            tile(0, FLAT_TOPPED),
            to_the_left([0, 1], tile(1, FLAT_TOPPED)),
            to_the_left([0, 1], tile(2, FLAT_TOPPED)),
        ],
        order: Order::ByUnit,
    },
    Grid {
        name: "triangular",
        shape: Shape::Triangular,
        size: |height, width, wrap| {
            let ((rows, units), spare) = (shrunk(height, width, 2.0), if wrap { 0.0 } else { 1.0 });
            (rows + spare, units + spare)
        },
        unit: &[tile(0, POINTING_UP), to_the_left([1, 1], tile(1, POINTING_DOWN))],
        order: Order::Sheared,
    },
    Grid {
        name: "snubsquare",
        shape: Shape::SnubSquare,
        size: |height, width, _| shrunk(height, width, 6.0),
        unit: &[
            tile(0, FOUR),
            tile(1, &[SE, N, W]),
            tile(2, &[E, N, NW, S]),
            tile(5, FOUR),
            tile(4, &[E, N, SW]),
            tile(3, &[NE, N, W, S]),
        ],
        order: Order::ByUnit,
    },
    Grid {
        name: "rhombitrihexagonal",
        shape: Shape::Rhombitrihexagonal,
        size: |height, width, wrap| {
            if wrap {
                return shrunk(height, width, 6.0);
            }
            // The rim is trimmed, so the board gets more units.
            let rim = (width + height) / (4.0 * width * height);
            let scale = rim + (1.0 / 6.0 + rim * rim).sqrt();
            ((height * scale).ceil(), (width * scale).ceil())
        },
        unit: &[
            tile(0, EIGHT),
            tile(5, EIGHT),
            tile(4, EIGHT),
            tile(3, EIGHT),
            tile(2, EIGHT),
            tile(1, EIGHT),
        ],
        order: Order::Sheared,
    },
];

impl Grid {
    /// The site's tiles in its order, each with its row and its column. A column may be -1.
    pub fn tiles(
        &self,
        (rows, units): (usize, usize),
        wrap: bool,
    ) -> Vec<(&SiteTile, usize, isize)> {
        let (tiling, size) = (self.shape.tiling(), self.unit.len() as isize);
        let mut tiles = Vec::with_capacity(rows * units * self.unit.len());
        let together = if self.order == Order::ByKind { 1 } else { self.unit.len() };
        for kinds in self.unit.chunks(together) {
            for row in 0..rows {
                let shear = if wrap && self.order == Order::Sheared { row / 2 } else { 0 };
                for unit in shear..shear + units {
                    for tile in kinds {
                        let own_unit = unit as isize - tile.units_back[row % 2] as isize;
                        let mut column = own_unit * size + (tile.index + tiling.lead(row)) as isize;
                        if wrap {
                            column = column.rem_euclid(units as isize * size);
                        }
                        tiles.push((tile, row, column));
                    }
                }
            }
        }
        tiles
    }
}
