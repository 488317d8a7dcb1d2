//! Pictures that a player can see to be right or wrong.
//!
//! A motif is a distance from a centre, inked in bands. The bands run on from tile to tile, so a tile that
//! stands wrong breaks them. Only square roots are used, which are the same on every machine.

use rand::{Rng, RngExt};

use super::noise::{BLANK, INK, SIDE, TILES, turned};
use crate::puzzle::Picture;

const TILES_ACROSS: usize = 3;

/// In cells: how wide a band is, and how far the centre may lie from the middle of the picture.
const BAND_WIDTHS: [f64; 3] = [2.0, 2.5, 3.0];
const MOST_OFFSET: i32 = 3;

/// A tile that is turned differs from itself in at least so many cells.
const LEAST_DIFFERENCE: usize = 14;

/// Gives the distance for a point to the right of the centre and below it, and for the width of a band.
type Motif = fn(f64, f64, f64) -> f64;

const MOTIFS: [Motif; 5] = [rings, diamonds, squares, hearts, spiral];

fn rings(x: f64, y: f64, _: f64) -> f64 {
    (x * x + y * y).sqrt()
}

fn diamonds(x: f64, y: f64, _: f64) -> f64 {
    0.8 * (x.abs() + y.abs())
}

fn squares(x: f64, y: f64, _: f64) -> f64 {
    x.abs().max(y.abs())
}

/// Rings whose sides are lifted.
fn hearts(x: f64, y: f64, band: f64) -> f64 {
    rings(0.9 * x, y + 0.6 * x.abs(), band)
}

/// Half rings about two centres, so that each runs into the next.
fn spiral(x: f64, y: f64, band: f64) -> f64 {
    if y < 0.0 { rings(x, y, band) } else { rings(x - band, y, band) + band }
}

pub(super) fn picture(random: &mut impl Rng) -> Picture {
    loop {
        let sheet = sheet(random);
        if sheet.chunks(SIDE * SIDE).all(shows_which_way_is_up) {
            return Picture { size: SIDE, start: sheet.clone(), goal: sheet };
        }
    }
}

fn sheet(random: &mut impl Rng) -> Vec<char> {
    let motif = MOTIFS[random.random_range(0..MOTIFS.len())];
    let band = BAND_WIDTHS[random.random_range(0..BAND_WIDTHS.len())];
    let middle = (TILES_ACROSS * SIDE) as f64 / 2.0;
    let centre =
        [(); 2].map(|()| middle + f64::from(random.random_range(-MOST_OFFSET..=MOST_OFFSET)));
    let inked_band = random.random_range(0..2);
    let cell = |index: usize| {
        let (tile, cell) = (index / (SIDE * SIDE), index % (SIDE * SIDE));
        let x = (tile % TILES_ACROSS * SIDE + cell % SIDE) as f64 + 0.5;
        let y = (tile / TILES_ACROSS * SIDE + cell / SIDE) as f64 + 0.5;
        let bands_out = (motif(x - centre[0], y - centre[1], band) / band) as u32;
        if bands_out % 2 == inked_band { INK } else { BLANK }
    };
    (0..TILES * SIDE * SIDE).map(cell).collect()
}

fn shows_which_way_is_up(tile: &[char]) -> bool {
    let differs = |quarters| {
        (0..tile.len()).filter(|&cell| tile[cell] != tile[turned(cell, quarters)]).count()
    };
    differs(1).min(differs(2)) >= LEAST_DIFFERENCE
}
