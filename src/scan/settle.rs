//! The last word on where a grid lies: the reading itself.
//!
//! Snapping looks only at edges, and can be led astray by a frame or a glow. So the grid is read as it came and as
//! it snaps in several ways, and the one whose tiles are most alike is taken.

use super::board::Board;
use super::find;
use super::grid::{AXES, Grid, Ruling, is_near, tile_count};
use super::model::Model;
use super::pixels::Pixels;

/// Grids whose ends are less than this share of a tile apart read the same.
const SAME_PLACE: f32 = 0.01;

/// Many tiles snap well, and are slow to read.
const MOST_TILES_WITH_RIVALS: usize = 150;

/// What it costs to have no clarity, beside disorder.
const MUDDLE_COST: f32 = 5.0;

/// Each end of the rough grid moves by up to `reach` tiles.
pub fn settle<'a>(pixels: &Pixels, rough: Grid, reach: f32, model: &'a Model) -> Option<Board<'a>> {
    let [snapped, inside] = find::snapped(pixels, rough, reach);
    if tile_count(rough) > MOST_TILES_WITH_RIVALS {
        return Board::read(pixels, snapped, model);
    }
    let mut trials = Trials { pixels, model, tried: Vec::new(), best: None };
    for grid in [snapped, inside, rough] {
        trials.attempt(grid);
    }
    for axis in AXES {
        let mut grid = trials.best.as_ref()?.grid;
        let squared = with_pitch(snapped[axis], grid[1 - axis].pitch);
        let is_in_reach = (squared.start - rough[axis].start).abs() <= reach * rough[axis].pitch;
        let rulings = [snapped[axis], inside[axis], rough[axis]];
        for ruling in rulings.into_iter().chain(is_in_reach.then_some(squared)) {
            grid[axis] = ruling;
            trials.attempt(grid);
        }
    }
    trials.best
}

/// For comparing readings of nearly the same grid, on a scale of logarithms.
pub fn flaws(board: &Board) -> f32 {
    let Board { reading, .. } = board;
    // Else lights that are all alike would lose to a shifted grid, whose outer line differs from the rest.
    let muddle = if reading.are_all_alike() { 0.0 } else { 1.0 - reading.clarity };
    reading.disorder + MUDDLE_COST * muddle
}

struct Trials<'a, 'b> {
    pixels: &'b Pixels<'b>,
    model: &'a Model,
    tried: Vec<Grid>,
    best: Option<Board<'a>>,
}

impl Trials<'_, '_> {
    fn attempt(&mut self, grid: Grid) {
        if self.tried.iter().any(|&tried| is_near(tried, grid, SAME_PLACE)) {
            return;
        }
        self.tried.push(grid);
        let Some(board) = Board::read(self.pixels, grid, self.model) else { return };
        if self.best.as_ref().is_none_or(|best| flaws(&board) < flaws(best)) {
            self.best = Some(board);
        }
    }
}

/// About the same middle.
fn with_pitch(ruling: Ruling, pitch: f32) -> Ruling {
    let half = ruling.count as f32 / 2.0;
    Ruling { start: ruling.at(half) - half * pitch, pitch, ..ruling }
}
