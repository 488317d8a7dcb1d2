//! A grid together with what its tiles show.

use super::grid::Grid;
use super::model::Model;
use super::pixels::Pixels;
use super::read::{Reading, Tiles};

/// Tiles are square unless they are more than so many times as long as they are wide.
const SQUARE: f32 = 1.06;

/// Of two readings, one pays so much, beside its order, if all tiles are in doubt.
const DOUBT_COST: f32 = 5.0;

pub struct Board<'a> {
    pub grid: Grid,
    pub tiles: Tiles,
    pub model: &'a Model,
    pub reading: Reading,
}

impl<'a> Board<'a> {
    pub fn read(pixels: &Pixels, grid: Grid, model: &'a Model) -> Option<Self> {
        let tiles = Tiles::of(pixels, grid);
        let mut readings = Vec::from_iter(model.read(&tiles));
        let [width, height] = grid.map(|ruling| ruling.pitch);
        if model.is_pipes() && width.max(height) > SQUARE * width.min(height) {
            readings.extend(model.read(&Tiles::squares_of(pixels, grid)));
        }
        let worth = |reading: &Reading| reading.order - DOUBT_COST * reading.share_in_doubt();
        let reading =
            readings.into_iter().max_by(|one, other| worth(one).total_cmp(&worth(other)))?;
        Some(Self { grid, tiles, model, reading })
    }
}
