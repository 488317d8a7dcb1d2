//! Which of the grids in a picture is the board.
//!
//! Each is read, and its promise corrected by how cleanly that went. For pipes it also counts whether the
//! pieces are those of a game. That only ranks whole grids: no tile is changed for it.

use super::find::{self, Candidate};
use super::grid::{AXES, Area, Grid, Ruling};
use super::model::Model;
use super::pixels::Pixels;
use super::read::pipes::CROSS;
use super::read::{Reading, Tiles};
use crate::puzzle::{Draft, Objective, PipeRule};
use crate::solve::{Limits, Solver};

/// Below these, a grid is no board.
const LEAST_UNIFORMITY: f32 = 0.3;
const LEAST_CLARITY: f32 = 0.85;
const LEAST_MERIT: f32 = 1.5;

/// Lights that are all alike have no clarity to show, so they need this uniformity.
const ALL_ALIKE: f32 = 0.8;

/// What it costs to have no clarity; only crosses; only empty tiles; and openings along one axis only.
const MUDDLE_COST: f32 = 8.0;
const CROSSES_COST: f32 = 5.0;
const EMPTIES_COST: f32 = 3.0;
const BIAS_COST: f32 = 3.0;

/// Text passes for tiles that are in doubt, and that lie in a strip. It costs so much if all are in doubt,
/// and so much for the logarithm of how far a board's length is beyond so many times its width.
const DOUBT_COST: f32 = 5.0;
const STRIP_COST: f32 = 1.5;
const USUAL_ASPECT: f32 = 2.0;

/// Fewer tiles than this are alike by chance, and a greater share in doubt is no reading.
const LEAST_TILES: usize = 9;
const MOST_DOUBT: f32 = 0.3;

/// Pipes with costs beyond this are no board.
const MOST_COSTS: f32 = 2.0;

/// Pipes that can be joined gain so much for each tile, since a few may fit by chance, and so much at most.
const FIT_GAIN: f32 = 0.03;
const MOST_FIT_GAIN: f32 = 1.5;

/// The states that it may take to find that out.
const FIT_WORK: u64 = 100_000;

/// An outer line of at least so many tiles, all alike between its ends, is a frame.
const LEAST_FRAME: usize = 5;

/// The board, and the model that fits it best. `size` is the columns and the rows, if they are known.
pub fn best_grid<'a>(
    pixels: &Pixels,
    area: &Area,
    size: Option<[usize; 2]>,
    models: &'a [Model],
) -> Option<(Grid, &'a Model)> {
    let (mut best, mut merit_to_beat) = (None, LEAST_MERIT);
    for candidate in find::grids(pixels, area, size) {
        if candidate.uniformity < LEAST_UNIFORMITY
            || candidate.promise() + MOST_FIT_GAIN <= merit_to_beat
        {
            continue;
        }
        let tiles = Tiles::of(pixels, candidate.grid);
        for model in models {
            let Some(reading) = model.read(&tiles) else { continue };
            let judged = judge(pixels, candidate, reading, model, size.is_some());
            if let Some((merit, grid)) = judged.filter(|&(merit, _)| merit > merit_to_beat) {
                (best, merit_to_beat) = (Some((grid, model)), merit);
            }
        }
    }
    best
}

/// The merit of a grid, and the grid without any frame.
fn judge(
    pixels: &Pixels,
    mut candidate: Candidate,
    mut reading: Reading,
    model: &Model,
    is_size_known: bool,
) -> Option<(f32, Grid)> {
    if model.is_pipes()
        && !is_size_known
        && let Some(inner) = inside_frame(candidate.grid, &reading)
    {
        candidate.grid = inner;
        reading = model.read(&Tiles::of(pixels, inner))?;
    }
    let worth = match model.is_pipes() {
        true => pipes_worth(&reading, &candidate, model)?,
        false => lights_worth(&reading, &candidate)?,
    };
    let doubts = reading.is_doubtful.iter().filter(|&&is_doubtful| is_doubtful).count();
    let doubt = doubts as f32 / reading.values.len() as f32;
    if !is_size_known && (reading.values.len() < LEAST_TILES || doubt > MOST_DOUBT) {
        return None;
    }
    let [columns, rows] = candidate.grid.map(|ruling| ruling.count as f32);
    let excess = ((columns / rows).ln().abs() - USUAL_ASPECT.ln()).max(0.0);
    let strip_cost = if is_size_known { 0.0 } else { STRIP_COST * excess };
    Some((candidate.promise() + worth - DOUBT_COST * doubt - strip_cost, candidate.grid))
}

/// The grid without its outer lines that are empty or repeat one piece, as the frame of a window does, if it has any.
fn inside_frame(grid: Grid, reading: &Reading) -> Option<Grid> {
    let strides = [1, grid[0].count];
    let inner = AXES.map(|axis| {
        let (ruling, length) = (grid[axis], grid[1 - axis].count);
        let is_frame = |line: usize| {
            let piece =
                |along: usize| reading.values[line * strides[axis] + along * strides[1 - axis]];
            // A frame's corners are other pieces, but an empty line has none.
            let mut alike = if length > 1 && piece(1) == 0 { 0..length } else { 1..length - 1 };
            length >= LEAST_FRAME && ruling.count > 3 && alike.all(|along| piece(along) == piece(1))
        };
        let [first, last] = [0, ruling.count - 1].map(|line| usize::from(is_frame(line)));
        Ruling { start: ruling.at(first as f32), count: ruling.count - first - last, ..ruling }
    });
    AXES.iter().any(|&axis| inner[axis].count < grid[axis].count).then_some(inner)
}

fn lights_worth(reading: &Reading, candidate: &Candidate) -> Option<f32> {
    let is_all_alike = reading.clarity == 0.0 && candidate.uniformity >= ALL_ALIKE;
    let clarity = if is_all_alike { LEAST_CLARITY } else { reading.clarity };
    (clarity >= LEAST_CLARITY).then_some(-MUDDLE_COST * (1.0 - clarity))
}

fn pipes_worth(reading: &Reading, candidate: &Candidate, model: &Model) -> Option<f32> {
    const LEFT_AND_RIGHT: u8 = 0b0101;
    let tiles = reading.values.len() as f32;
    let share =
        |piece: u8| reading.values.iter().filter(|&&other| other == piece).count() as f32 / tiles;
    let openings = |sides: u8| {
        reading.values.iter().map(|piece| (piece & sides).count_ones()).sum::<u32>() as f32
    };
    let bias = (2.0 * openings(LEFT_AND_RIGHT) / openings(CROSS).max(1.0) - 1.0).abs();
    let costs = MUDDLE_COST * (1.0 - reading.clarity)
        + CROSSES_COST * share(CROSS)
        + EMPTIES_COST * share(0)
        + BIAS_COST * bias * bias;
    if reading.clarity < LEAST_CLARITY || costs > MOST_COSTS {
        return None;
    }
    let fits = can_be_joined(model.with_start(&reading.values, candidate.grid[0].count));
    let gain = if fits { (FIT_GAIN * tiles).min(MOST_FIT_GAIN) } else { 0.0 };
    Some(gain - costs)
}

/// By the most lenient rule, since the model may not say that the board wraps.
fn can_be_joined(read: Draft) -> bool {
    let mut draft = Draft::new(read.rows, Objective::Pipes(PipeRule::Closed));
    draft.wraps_pipes = true;
    let mut solver = Solver::with_limits(Limits::new().time(None).work(Some(FIT_WORK)));
    draft.build().is_ok_and(|puzzle| solver.count(&puzzle).length().is_some())
}
