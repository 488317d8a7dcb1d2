//! The last word on where a grid lies: the reading itself.
//!
//! Snapping looks only at edges, and can be led astray. So unless the snapped grid reads cleanly, its rivals are
//! read too, and one that is clearly better takes its place.

use super::find;
use super::grid::{AXES, Grid, Ruling, tile_count};
use super::model::Model;
use super::pixels::Pixels;
use super::read::{Reading, Tiles};

/// A reading with less muddle than this needs no rival.
const CLEAN: f32 = 0.015;

/// A rival has to have less than this share of the snapped grid's muddle.
const CLEARLY_BETTER: f32 = 0.7;

/// Many tiles snap well, and are slow to read.
const MOST_TILES_WITH_RIVALS: usize = 150;

pub struct Settled<'a> {
    pub grid: Grid,
    pub tiles: Tiles,
    pub model: &'a Model,
    pub reading: Reading,
}

impl<'a> Settled<'a> {
    /// By the first of the models that reads it most cleanly.
    fn of(pixels: &Pixels, grid: Grid, models: &'a [Model]) -> Option<Self> {
        let tiles = Tiles::of(pixels, grid);
        let readings = models.iter().filter_map(|model| Some((model, model.read(&tiles)?)));
        let (model, reading) =
            readings.min_by(|(_, one), (_, other)| other.clarity.total_cmp(&one.clarity))?;
        Some(Self { grid, tiles, model, reading })
    }

    fn muddle(&self) -> f32 {
        1.0 - self.reading.clarity
    }
}

/// Each end of the rough grid moves by up to `reach` tiles.
pub fn settle<'a>(
    pixels: &Pixels,
    rough: Grid,
    reach: f32,
    models: &'a [Model],
) -> Option<Settled<'a>> {
    let [snapped, inside] = find::snapped(pixels, rough, reach);
    let first = Settled::of(pixels, snapped, models)?;
    if first.muddle() < CLEAN
        || !first.model.is_pipes()
        || tile_count(rough) > MOST_TILES_WITH_RIVALS
    {
        return Some(first);
    }
    let model = std::slice::from_ref(first.model);
    let (mut muddle_to_beat, mut best) = (CLEARLY_BETTER * first.muddle(), first);
    for axis in AXES {
        let along = best.grid;
        let squared = with_pitch(rough[axis], inside[1 - axis].pitch);
        let is_in_reach = (squared.start - rough[axis].start).abs() <= reach * rough[axis].pitch;
        for ruling in [inside[axis], rough[axis]].into_iter().chain(is_in_reach.then_some(squared))
        {
            for other in [along[1 - axis], inside[1 - axis]] {
                let grid = if axis == 0 { [ruling, other] } else { [other, ruling] };
                if let Some(rival) =
                    Settled::of(pixels, grid, model).filter(|rival| rival.muddle() < muddle_to_beat)
                {
                    (muddle_to_beat, best) = (rival.muddle(), rival);
                }
            }
        }
    }
    Some(best)
}

/// About the same middle.
fn with_pitch(ruling: Ruling, pitch: f32) -> Ruling {
    let half = ruling.count as f32 / 2.0;
    Ruling { start: ruling.at(half) - half * pitch, pitch, ..ruling }
}
