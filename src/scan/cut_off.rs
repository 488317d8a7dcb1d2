//! Whether the picture's edge cuts off a part of the board.
//!
//! A board that fills the picture is common on a phone, so nearness to the edge is not enough. What shows of the
//! line beyond the grid is compared with the same part of the grid's own tiles.

use super::colour::{Colour, distance};
use super::grid::{End, Grid, Ruling};
use super::margin::IN_VIEW;
use super::pixels::Pixels;

/// A grid may hang over the edge by this share of a tile, which is the gap around it.
const OVERHANG: f32 = 0.15;

/// Less than this share of a tile shows nothing.
const SLIVER: f32 = 0.04;

/// A part of a tile is compared at so many pixels each way, with so many lines of the grid.
const PIXELS: usize = 8;
const MOST_LINES: usize = 8;

/// It has to be nearer to a tile's part than this share of that part's contrast, which has to be at least so much.
const ALIKE: f32 = 0.4;
const LEAST_CONTRAST: f32 = 2.0;

pub fn is_cut_off(pixels: &Pixels, grid: Grid) -> bool {
    let whole = pixels.area();
    End::ALL.into_iter().any(|end| {
        let room = end.room(grid, &whole);
        if room < -OVERHANG {
            true
        } else if room < SLIVER {
            // The cut may run between two lines. Then the board is short that way, and off the middle.
            end.is_short(grid) && end.opposite().room(grid, &whole) > room + OVERHANG
        } else {
            room < IN_VIEW && shows_parts_of_tiles(pixels, grid, end, room)
        }
    })
}

fn shows_parts_of_tiles(pixels: &Pixels, grid: Grid, end: End, room: f32) -> bool {
    let (lines, along) = (grid[end.axis], grid[1 - end.axis]);
    let shown = if end.is_first { 1.0 - room..1.0 } else { 0.0..room };
    let part = |lines: Ruling, line: usize, place: usize| {
        let depth = lines.at(line as f32 + shown.start)..lines.at(line as f32 + shown.end);
        let mut area = [depth, along.at(place as f32)..along.at(place as f32 + 1.0)];
        area.rotate_left(end.axis);
        pixels.resample(&area, [PIXELS; 2]).values
    };
    let mut known = Vec::new();
    for line in 0..lines.count.min(MOST_LINES) {
        known.extend((0..along.count).map(|place| part(lines, line, place)));
    }
    let beyond = end.line_beyond(grid)[end.axis];
    let is_tile = |&place: &usize| {
        let place = part(beyond, 0, place);
        known.iter().any(|tile| are_alike(&place, tile))
    };
    2 * (0..along.count).filter(is_tile).count() >= along.count
}

fn are_alike(place: &[Colour], tile: &[Colour]) -> bool {
    let plain = vec![Colour::mean(tile.iter().copied()); tile.len()];
    let contrast = distance(tile, &plain);
    contrast >= LEAST_CONTRAST && distance(place, tile) < ALIKE * contrast
}
