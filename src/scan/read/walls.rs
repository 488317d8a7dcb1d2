//! Walls between pipes: borders that look unlike most.

use super::tiles::{SIZE, Tiles};
use crate::scan::colour::Colour;
use crate::scan::split::Split;

/// The parts of a border that neither a pipe nor a corner covers.
const CLEAR_PARTS: [std::ops::Range<usize>; 2] = [4..9, SIZE - 9..SIZE - 4];

/// In pixels from the border.
const DEPTH: usize = 2;

/// Walls stand out from other borders at least so much, and so cleanly.
const LEAST_CONTRAST: f32 = 25.0;
const LEAST_CLARITY: f32 = 0.8;

/// The sides to the right and below, each with the one that faces it.
const FACING: [(usize, usize); 2] = [(2, 0), (3, 1)];

/// Each as a tile and its right or lower side. The rim has walls only on a board that wraps.
pub fn read(tiles: &Tiles, wraps: bool) -> Vec<(usize, usize)> {
    let (mut borders, mut colours) = (Vec::new(), Vec::new());
    for tile in 0..tiles.count {
        let column = tile % tiles.columns;
        let beyond =
            [tile - column + (column + 1) % tiles.columns, (tile + tiles.columns) % tiles.count];
        for ((side, facing), other) in FACING.into_iter().zip(beyond) {
            if wraps || other > tile {
                borders.push((tile, side));
                colours.push([colour_of(tiles, tile, side), colour_of(tiles, other, facing)]);
            }
        }
    }
    let usual = Colour::median(colours.as_flattened().iter().copied());
    // A wall shows on both its tiles, and a tile of another colour on one.
    let contrast =
        |[one, other]: &[Colour; 2]| (one.distance(usual) * other.distance(usual)).sqrt();
    let contrasts: Vec<f32> = colours.iter().map(contrast).collect();
    let is_clear = |split: &Split| split.gap() >= LEAST_CONTRAST && split.clarity >= LEAST_CLARITY;
    let Some(split) = Split::of(&contrasts, 0.0).filter(is_clear) else { return Vec::new() };
    let walls =
        borders.into_iter().zip(contrasts).filter(|&(_, contrast)| split.lean(contrast) > 0.0);
    walls.map(|(border, _)| border).collect()
}

fn colour_of(tiles: &Tiles, tile: usize, side: usize) -> Colour {
    let part =
        |line: [Colour; SIZE]| CLEAR_PARTS.map(|part| Colour::mean(line[part].iter().copied()));
    let parts: [_; DEPTH] = std::array::from_fn(|depth| part(tiles.line(tile, side, depth)));
    Colour::mean(parts.as_flattened().iter().copied())
}
