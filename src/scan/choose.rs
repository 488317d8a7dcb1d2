//! Which of the grids in a picture is the board: each is read, and the one with the most [merit](super::merit) wins.

use super::board::Board;
use super::find::{self, Candidate, View};
use super::grid::{AXES, Area, Grid, Ruling, area_of, holds, overlaps, tile_count};
use super::margin::grown;
use super::merit::{merit, prior};
use super::model::Model;
use super::pixels::Pixels;
use super::read::Reading;
use super::settle::settle;
use super::stray::trimmed;

/// Below these, a grid is no board.
const LEAST_UNIFORMITY: f32 = 0.3;
const LEAST_MERIT: f32 = 0.0;

/// A grid is not read if its prior is so much below that of the best board so far.
const HOPELESS: f32 = 3.0;

/// A grid with less than so much merit below the winner's is its rival.
const NEARLY_AS_GOOD: f32 = 0.5;

/// Until a board has this merit, the picture is searched in other views.
const CONVINCING: f32 = 5.0;

/// A board with less merit than this is faint.
const PLAIN_TO_SEE: f32 = 2.5;

/// A grid of many tiles is read only if so many rows and columns in its middle part with this clarity.
const SAMPLE_SIDE: usize = 6;
const LEAST_SAMPLE_CLARITY: f32 = 0.8;

/// An outer line of at least so many tiles, all alike between its ends, is a frame.
const LEAST_FRAME: usize = 5;

pub struct Choice<'a> {
    pub board: Board<'a>,
    /// Whether another grid in the same place reads about as well.
    pub has_rival: bool,
    /// Whether it only just passed for a board.
    pub is_faint: bool,
}

struct Contender<'a> {
    grid: Grid,
    model: &'a Model,
    prior: f32,
    merit: f32,
}

/// The board in an area, by the model that fits it best. `size` is the columns and the rows, if they are known.
pub fn best_board<'a>(
    pixels: &Pixels,
    area: &Area,
    size: Option<[usize; 2]>,
    models: &'a [Model],
) -> Option<Choice<'a>> {
    let mut found: Vec<Contender> = Vec::new();
    for view in [View::SHARP, View::COARSE, View::BOLD] {
        let grids = find::grids(pixels, area, size, view);
        found.extend(contenders(pixels, grids, size.is_some(), models));
        found.sort_by(|one, other| other.merit.total_cmp(&one.merit));
        if found.first().is_some_and(|best| best.merit >= CONVINCING) {
            break;
        }
    }
    let (winner, others) = found.split_first()?;
    let mut board = settle(pixels, winner.grid, find::FOUND_REACH, winner.model)?;
    if size.is_none() {
        board = trimmed(pixels, board);
        board = grown(pixels, board, area);
    }
    let is_rival = |other: &Contender| {
        other.merit > winner.merit - NEARLY_AS_GOOD
            && overlaps(&area_of(other.grid), &area_of(board.grid))
            && !holds(board.grid, other.grid)
    };
    let has_rival = others.iter().any(is_rival);
    Some(Choice { board, has_rival, is_faint: winner.merit < PLAIN_TO_SEE })
}

/// The best first.
fn contenders<'a>(
    pixels: &Pixels,
    mut candidates: Vec<Candidate>,
    is_size_known: bool,
    models: &'a [Model],
) -> Vec<Contender<'a>> {
    candidates.retain(|candidate| candidate.uniformity >= LEAST_UNIFORMITY);
    candidates.sort_by(|one, other| prior(other).total_cmp(&prior(one)));
    let mut contenders: Vec<Contender> = Vec::new();
    for candidate in candidates {
        if contenders.first().is_some_and(|best| best.is_far_ahead_of(&candidate)) {
            break;
        }
        for model in models {
            let Some(contender) = judge(pixels, candidate, model, is_size_known) else { continue };
            let rank = contenders.partition_point(|other| other.merit >= contender.merit);
            contenders.insert(rank, contender);
        }
    }
    contenders
}

impl Contender<'_> {
    fn is_far_ahead_of(&self, candidate: &Candidate) -> bool {
        prior(candidate) < self.prior.min(self.merit) - HOPELESS
    }
}

fn judge<'a>(
    pixels: &Pixels,
    mut candidate: Candidate,
    model: &'a Model,
    is_size_known: bool,
) -> Option<Contender<'a>> {
    if !is_worth_reading(pixels, candidate.grid, model) {
        return None;
    }
    let mut board = Board::read(pixels, candidate.grid, model)?;
    if model.is_pipes()
        && !is_size_known
        && let Some(inner) = inside_frame(candidate.grid, &board.reading)
    {
        candidate.grid = inner;
        board = Board::read(pixels, inner, model)?;
    }
    let merit = merit(&candidate, &board, is_size_known).filter(|&merit| merit > LEAST_MERIT)?;
    Some(Contender { grid: board.grid, model, prior: prior(&candidate), merit })
}

/// Text and textures make grids of thousands of tiles, which are slow to read.
fn is_worth_reading(pixels: &Pixels, grid: Grid, model: &Model) -> bool {
    let sample = grid.map(|ruling| {
        let count = ruling.count.min(SAMPLE_SIDE);
        Ruling { start: ruling.at(((ruling.count - count) / 2) as f32), count, ..ruling }
    });
    if tile_count(grid) <= 3 * tile_count(sample) {
        return true;
    }
    Board::read(pixels, sample, model).is_some_and(|Board { reading, .. }| {
        reading.are_all_alike() || reading.clarity >= LEAST_SAMPLE_CLARITY
    })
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
    // A square board may well have a line of like pieces.
    let is_square = |[across, down]: Grid| across.count == down.count;
    let is_smaller = tile_count(inner) < tile_count(grid);
    (is_smaller && (is_square(inner) || !is_square(grid))).then_some(inner)
}
