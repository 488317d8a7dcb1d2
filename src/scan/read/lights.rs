//! Which lights are the brighter kind.
//!
//! Each tile is reduced to a few colours. The direction in which these differ most between tiles, their
//! first principal component, parts the two kinds, whether a light fills its tile or is a dot or a ring.

use super::kinds::{Examples, Kinds};
use super::tiles::{SIZE, Tiles};
use super::{Reading, SURE};
use crate::scan::colour::Colour;
use crate::scan::split::Split;

/// A tile is cut into squares of this side, inside a margin where a neighbour's glow falls.
const SQUARE: usize = 4;
const MARGIN: usize = 4;
const SQUARES: usize = (SIZE - 2 * MARGIN) / SQUARE;

const POWER_ITERATIONS: usize = 8;

/// Kinds of tile that are closer than this are one kind.
const LEAST_CONTRAST: f32 = 3.0;

/// Lights that are all alike pass for the brighter kind above this brightness.
const MIDDLE_GREY: f32 = 128.0;

type Look = [Colour; SQUARES * SQUARES];

/// Tiles that are all alike have a clarity of 0.
pub fn read(tiles: &Tiles) -> Option<Reading> {
    if is_blank(tiles) {
        return None;
    }
    let mut looks: Vec<Look> = (0..tiles.count).map(|tile| look_of(tiles, tile)).collect();
    let mean: Look =
        std::array::from_fn(|index| Colour::mean(looks.iter().map(|look| look[index])));
    for look in &mut looks {
        *look = std::array::from_fn(|index| look[index] - mean[index]);
    }
    let direction = main_direction(&looks)?;
    let scores: Vec<f32> = looks.iter().map(|look| dot(look, &direction)).collect();
    let Some(split) = Split::of(&scores, 0.0).filter(|split| split.gap() > LEAST_CONTRAST) else {
        let is_bright = Colour::mean(mean.into_iter()).brightness() > MIDDLE_GREY;
        let lean = if is_bright { 1.0 } else { -1.0 };
        return Some(reading(tiles, &vec![lean; tiles.count], 0.0));
    };

    // What the direction leaves unexplained counts against the reading too.
    let variance: f32 = looks.iter().map(|look| dot(look, look)).sum();
    let explained = scores.iter().map(|score| score * score).sum::<f32>() / variance;
    let leans: Vec<f32> = scores.iter().map(|&score| split.lean(score)).collect();
    Some(reading(tiles, &leans, split.clarity * explained.sqrt()))
}

fn reading(tiles: &Tiles, leans: &[f32], clarity: f32) -> Reading {
    let values: Vec<u8> = leans.iter().map(|&lean| u8::from(lean > 0.0)).collect();
    let is_doubtful = leans.iter().map(|lean| lean.abs() < SURE).collect();
    let examples = Examples::of_lights(&tiles.sketches);
    let disorder = Kinds::of(&examples, &values).disorder();
    Reading {
        values,
        is_doubtful,
        clarity,
        disorder,
        order: examples.disorder_by_chance() - disorder,
    }
}

/// Even lights that are all alike have an outline.
fn is_blank(tiles: &Tiles) -> bool {
    let first = tiles.blocks(0, 0, 1)[0];
    let is_plain =
        |tile| tiles.blocks(tile, 0, 2).iter().all(|block| block.distance(first) < LEAST_CONTRAST);
    (0..tiles.count).all(is_plain)
}

/// The mean over a tile, inside its margin.
pub fn colour_of(tiles: &Tiles, tile: usize) -> Colour {
    Colour::mean(look_of(tiles, tile).into_iter())
}

fn look_of(tiles: &Tiles, tile: usize) -> Look {
    let blocks = tiles.blocks(tile, MARGIN, SQUARE);
    std::array::from_fn(|index| blocks[index])
}

/// As a mean, so that lengths are in the units of a colour's channel.
fn dot(one: &Look, other: &Look) -> f32 {
    one.iter().zip(other).map(|(one, &other)| one.dot(other)).sum::<f32>() / (3 * one.len()) as f32
}

/// Of length 1, or 0 if all looks are the same. It points to the brighter kind.
fn main_direction(looks: &[Look]) -> Option<Look> {
    let mut direction =
        *looks.iter().max_by(|one, other| dot(one, one).total_cmp(&dot(other, other)))?;
    for _ in 0..POWER_ITERATIONS {
        let weights: Vec<f32> = looks.iter().map(|look| dot(look, &direction)).collect();
        let pull = |index: usize| {
            looks.iter().zip(&weights).map(|(look, &weight)| look[index] * weight).sum()
        };
        let sum: Look = std::array::from_fn(pull);
        let length = dot(&sum, &sum).sqrt().max(f32::EPSILON);
        direction = sum.map(|colour| colour * length.recip());
    }
    let brightness: f32 = direction.iter().map(|colour| colour.brightness()).sum();
    Some(direction.map(|colour| colour * brightness.signum()))
}
