//! Whether a board goes on beyond its grid.
//!
//! The search sees a small picture, in which a row of dim tiles is next to nothing. Here the line beyond each end
//! gets the close look that the tiles got. A place there is a tile if it has a twin on the board.

use super::board::Board;
use super::find;
use super::grid::{Area, End};
use super::pixels::Pixels;
use super::read::Tiles;
use super::settle::settle;
use super::sketch::Sketch;

/// A line is looked at if so much of it lies in the picture.
pub const IN_VIEW: f32 = 0.9;

/// Twins are within this square distance. Sketches that are unrelated are 2 apart.
const TWINS: f32 = 0.3;

/// The same for the far halves of lights.
const TWIN_HALVES: f32 = 0.5;

/// A line of pipes is a frame if this share of its places are twins of the next, as they stand.
const FRAME: f32 = 0.7;

/// Twins are looked for among so many tiles.
const MOST_TWINS: usize = 100;

/// A line with this share of twins is part of the board. From the second share, it may be.
const SURELY_TILES: f32 = 0.6;
const PERHAPS_TILES: f32 = 0.35;

/// A board gains at most so many lines.
const MOST_LINES: usize = 4;

/// A board is not to lose more clarity than this by a line.
const CLARITY_SLACK: f32 = 0.04;

/// The board with the lines of tiles that lie beyond it, within an area.
pub fn grown<'a>(pixels: &Pixels, mut board: Board<'a>, area: &Area) -> Board<'a> {
    for _ in 0..MOST_LINES {
        let goes_on = |&end: &End| {
            end.room(board.grid, area) >= IN_VIEW
                && share_of_twins(pixels, &board, end) >= SURELY_TILES
        };
        let with_line =
            |end: End| settle(pixels, end.extend(board.grid), find::FOUND_REACH, board.model);
        let is_clear =
            |larger: &Board| larger.reading.clarity >= board.reading.clarity - CLARITY_SLACK;
        let larger = End::ALL.into_iter().filter(goes_on).filter_map(with_line).find(is_clear);
        let Some(larger) = larger else { break };
        board = larger;
    }
    board
}

pub fn may_have_more_tiles(pixels: &Pixels, board: &Board) -> bool {
    // Where a light that is off is not drawn at all, a line of them leaves no trace.
    let has_unseen_tiles = board.tiles.sketches.iter().any(Sketch::is_blank);
    let may_go_on = |end: End| {
        (has_unseen_tiles && end.is_short(board.grid))
            || share_of_twins(pixels, board, end) >= PERHAPS_TILES
    };
    let is_in_view = |end: &End| end.room(board.grid, &pixels.area()) >= IN_VIEW;
    End::ALL.into_iter().filter(is_in_view).any(may_go_on)
}

/// Of the places in the line beyond one end. A blank place is no twin, even of a blank tile.
fn share_of_twins(pixels: &Pixels, board: &Board, end: End) -> f32 {
    let line = Tiles::of(pixels, end.line_beyond(board.grid)).sketches;
    let tiles = &board.tiles.sketches[..board.tiles.count.min(MOST_TWINS)];
    let is_pipes = board.model.is_pipes();
    if is_pipes && is_frame(&line) {
        return 0.0;
    }
    let ways_up = if is_pipes { 4 } else { 1 };
    let has_twin = |place: &Sketch| {
        let turns = place.turns();
        let mut pairs =
            turns[..ways_up].iter().flat_map(|turn| tiles.iter().map(move |tile| (turn, tile)));
        !place.is_blank() && pairs.any(|(turn, tile)| turn.distance(tile) < TWINS)
    };
    // The glow of the last line falls on the near half of a dim light. Half a tile is less proof, so it has
    // to make the board squarer.
    let far_half = |sketch: &Sketch| sketch.turns()[end.quarters_to_the_right()].right_half();
    let has_twin_half = |place: &Sketch| {
        let Some(half) = far_half(place) else { return false };
        tiles.iter().filter_map(far_half).any(|tile| half.distance(&tile) < TWIN_HALVES)
    };
    let halves_count = !is_pipes && end.is_short(board.grid);
    let is_tile = |place: &&Sketch| has_twin(place) || (halves_count && has_twin_half(place));
    line.iter().filter(is_tile).count() as f32 / line.len() as f32
}

/// A frame in the colour of the pipes looks like straight ones.
fn is_frame(line: &[Sketch]) -> bool {
    let repeats = line.windows(2).filter(|pair| pair[0].distance(&pair[1]) < TWINS).count();
    repeats as f32 >= FRAME * (line.len() - 1) as f32
}
