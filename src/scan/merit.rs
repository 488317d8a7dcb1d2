//! How much a grid, once it is read, looks like the board of a game. Merit is on a scale of logarithms.
//!
//! For pipes it also counts whether the pieces are those of a game. That only ranks whole grids: no tile is
//! changed for it. The weights are rounded from a logistic regression on the grids of some 600 pictures.

use super::board::Board;
use super::find::Candidate;
use super::page;
use super::read::meeting::meeting;
use super::read::piece::{CROSS, turned};
use super::read::symmetry::symmetry;
use crate::puzzle::{Draft, Objective, PipeRule};
use crate::solve::{Limits, Solver};

/// Below this, a grid is no board.
const LEAST_CLARITY: f32 = 0.85;

/// Uniformity counts so much more than in a promise, now that the extent of the grid is settled.
const UNIFORMITY_WEIGHT: f32 = 3.0;

/// Most boards have as many rows as columns.
const SQUARE_GAIN: f32 = 0.7;

/// Lights that are all alike have no clarity to show. They need this uniformity, and pay so much, since a
/// pattern behind the board passes for them.
const ALL_ALIKE: f32 = 0.8;
const ALL_ALIKE_COST: f32 = 4.0;

/// Such lights with a line of the page around them pay more.
const PAGE_COST: f32 = 5.0;

/// What it costs to have no clarity; only crosses; only empty tiles; and openings along one axis only.
const MUDDLE_COST: f32 = 12.0;
const CROSSES_COST: f32 = 3.5;
const EMPTIES_COST: f32 = 5.0;
const BIAS_COST: f32 = 3.0;

/// Pipes with costs beyond this are no board.
const MOST_COSTS: f32 = 2.5;

/// Empty tiles do not count towards that from this order on.
const SPARSE_ORDER: f32 = 1.5;

/// The weights of a reading's disorder, and of the order of pipes.
const DISORDER_COST: f32 = 0.6;
const ORDER_GAIN: f32 = 1.0;

/// It costs so much if all openings meet on a board that cannot be solved.
const MEETING_COST: f32 = 1.0;

/// It costs so much if the pipes are their own mirror image, and from the second figure on they are no board.
const SYMMETRY_COST: f32 = 6.0;
const MOST_SYMMETRY: f32 = 0.9;

/// Text passes for tiles that are in doubt, and that lie in a strip. It costs so much if all are in doubt,
/// and so much for the logarithm of how far a board's length is beyond so many times its width.
const DOUBT_COST: f32 = 5.0;
const STRIP_COST: f32 = 1.5;
const USUAL_ASPECT: f32 = 2.0;

/// Fewer tiles than this are alike by chance, and a greater share in doubt is no reading.
const LEAST_TILES: usize = 9;
const MOST_DOUBT: f32 = 0.3;

/// Pipes that can be joined gain so much for each tile, since a few may fit by chance, and so much at most.
const FIT_GAIN: f32 = 0.02;
const MOST_FIT_GAIN: f32 = 1.0;

/// The states that it may take to find that out.
const FIT_WORK: u64 = 100_000;

/// The part of the merit that needs no reading.
pub fn prior(candidate: &Candidate) -> f32 {
    let [columns, rows] = candidate.grid.map(|ruling| ruling.count);
    let square_gain = if columns == rows { SQUARE_GAIN } else { 0.0 };
    let uniformity = candidate.uniformity.max(f32::EPSILON);
    candidate.promise() + UNIFORMITY_WEIGHT * uniformity.ln() + square_gain
}

/// `None` for what is no board at all.
pub fn merit(candidate: &Candidate, board: &Board, is_size_known: bool) -> Option<f32> {
    let reading = &board.reading;
    let doubt = reading.share_in_doubt();
    if !is_size_known && (reading.values.len() < LEAST_TILES || doubt > MOST_DOUBT) {
        return None;
    }
    let worth = match board.model.is_pipes() {
        true => pipes_worth(board)?,
        false => lights_worth(board, candidate.uniformity)?,
    };
    let [columns, rows] = board.grid.map(|ruling| ruling.count as f32);
    let excess = ((columns / rows).ln().abs() - USUAL_ASPECT.ln()).max(0.0);
    let strip_cost = if is_size_known { 0.0 } else { STRIP_COST * excess };
    let costs = DISORDER_COST * reading.disorder + DOUBT_COST * doubt + strip_cost;
    Some(prior(candidate) + worth - costs)
}

fn lights_worth(board: &Board, uniformity: f32) -> Option<f32> {
    let reading = &board.reading;
    if reading.are_all_alike() && uniformity >= ALL_ALIKE {
        return Some(-ALL_ALIKE_COST);
    }
    if reading.clarity < LEAST_CLARITY {
        return None;
    }
    let page_cost = if page::is_read_as_lights(board) { PAGE_COST } else { 0.0 };
    Some(-MUDDLE_COST * (1.0 - reading.clarity) - page_cost)
}

fn pipes_worth(board: &Board) -> Option<f32> {
    const LEFT_AND_RIGHT: u8 = 0b0101;
    let Board { reading, model, .. } = board;
    let pieces = &reading.values;
    let tiles = pieces.len() as f32;
    let share = |piece: u8| pieces.iter().filter(|&&other| other == piece).count() as f32 / tiles;
    let openings =
        |sides: u8| pieces.iter().map(|piece| (piece & sides).count_ones()).sum::<u32>() as f32;
    let bias = (2.0 * openings(LEFT_AND_RIGHT) / openings(CROSS).max(1.0) - 1.0).abs();
    let costs = MUDDLE_COST * (1.0 - reading.clarity)
        + CROSSES_COST * share(CROSS)
        + EMPTIES_COST * share(0)
        + BIAS_COST * bias * bias;
    // Some games draw one path, and leave all other tiles empty.
    let is_sparse_board = reading.order >= SPARSE_ORDER && has_bend_and_straight(pieces);
    let excused = if is_sparse_board { EMPTIES_COST * share(0) } else { 0.0 };
    if reading.clarity < LEAST_CLARITY || costs - excused > MOST_COSTS {
        return None;
    }
    let columns = board.tiles.columns;
    let symmetry = symmetry(pieces, columns);
    if symmetry > MOST_SYMMETRY {
        return None;
    }
    let fit = match can_be_joined(model.with_start(pieces, columns)) {
        true => (FIT_GAIN * tiles).min(MOST_FIT_GAIN),
        false => -MEETING_COST * meeting(pieces, columns),
    };
    Some(ORDER_GAIN * reading.order + fit - costs - SYMMETRY_COST * symmetry)
}

fn has_bend_and_straight(pieces: &[u8]) -> bool {
    let has = |kind: u8| (0..4).any(|quarters| pieces.contains(&turned(kind, quarters)));
    has(0b0011) && has(0b0101)
}

/// By the most lenient rule, since the model may not say that the board wraps.
fn can_be_joined(read: Draft) -> bool {
    let mut draft = Draft::new(read.rows, Objective::Pipes(PipeRule::Closed));
    draft.wraps_pipes = true;
    let mut solver = Solver::with_limits(Limits::new().time(None).work(Some(FIT_WORK)));
    draft.build().is_ok_and(|puzzle| solver.count(&puzzle).length().is_some())
}
