//! Pictures of random ink, as contest tests have them, and single cells that spoil a match.

use rand::{Rng, RngExt};

use super::kind::Flavour;
use crate::puzzle::Picture;

/// Cells along a tile, and tiles in a picture.
pub(super) const SIDE: usize = 8;
pub(super) const TILES: usize = 9;
const CELLS: usize = SIDE * SIDE;
const LAST: usize = SIDE - 1;

pub(super) const INK: char = '#';
pub(super) const BLANK: char = '.';

/// Where a tile may have its odd cell, as a row and a column: on each edge, in each corner, and inside.
/// `None` is anywhere between the edges.
const SPOTS: [[Option<usize>; 2]; 9] = [
    [Some(LAST), None],
    [None, Some(LAST)],
    [Some(0), None],
    [None, Some(0)],
    [Some(LAST), Some(LAST)],
    [Some(0), Some(0)],
    [Some(0), Some(LAST)],
    [Some(LAST), Some(0)],
    [None, None],
];

/// In place of a spot: the whole tile is mirrored.
const MIRRORED: usize = SPOTS.len();
const KINDS: u64 = MIRRORED as u64 + 1;

/// One odd cell in one tile, or its mirror image.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Blemish {
    tile: usize,
    spot: usize,
}

impl Blemish {
    /// The first ten have every spot and every tile.
    pub fn nth(count: u64) -> Self {
        let (round, spot) = (count / KINDS, (count + count / KINDS) % KINDS);
        Self { tile: TILES - 1 - ((spot + round) % TILES as u64) as usize, spot: spot as usize }
    }

    pub fn put_on(self, sheet: &mut [char], random: &mut impl Rng) {
        if self.spot == MIRRORED {
            return sheet[self.tile * CELLS..][..CELLS]
                .chunks_mut(SIDE)
                .for_each(<[char]>::reverse);
        }
        let [row, column] =
            SPOTS[self.spot].map(|line| line.unwrap_or_else(|| random.random_range(1..LAST)));
        let cell = &mut sheet[self.tile * CELLS + row * SIDE + column];
        *cell = if *cell == INK { BLANK } else { INK };
    }
}

pub(super) fn picture(flavour: Flavour, random: &mut impl Rng) -> Picture {
    let periods: &[usize] = match flavour {
        Flavour::Plain | Flavour::Dense => &[4],
        Flavour::Symmetric => &[1, 2, 2, 4, 4],
        Flavour::NearlySymmetric => &[1, 1, 2],
    };
    let mut sheet = Vec::new();
    for tile in 0..TILES {
        let period = periods[random.random_range(0..periods.len())];
        sheet.extend(tile_of_period(period, random));
        if flavour == Flavour::NearlySymmetric {
            Blemish { tile, spot: random.random_range(0..SPOTS.len()) }.put_on(&mut sheet, random);
        }
    }
    Picture { size: SIDE, start: sheet.clone(), goal: sheet }
}

/// Where a cell of a tile is after so many clockwise quarter turns.
pub(super) fn turned(cell: usize, quarters: usize) -> usize {
    (0..quarters).fold(cell, |cell, _| cell % SIDE * SIDE + LAST - cell / SIDE)
}

/// The cells that a turn by the period swaps all take the ink of the first of them.
fn tile_of_period(period: usize, random: &mut impl Rng) -> [char; CELLS] {
    let ink: [bool; CELLS] = std::array::from_fn(|_| random.random());
    let first =
        |cell| std::iter::successors(Some(cell), |&cell| Some(turned(cell, period))).take(4).min();
    std::array::from_fn(|cell| if ink[first(cell).unwrap_or(cell)] { INK } else { BLANK })
}
