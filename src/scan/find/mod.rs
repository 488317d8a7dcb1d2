//! Finding the grids that a picture may hold, whatever their tiles show.
//!
//! [`repeats`] gives pitches and rough places, [`snap`] the tiles' borders, and [`extent`] the first and
//! last rows and columns. Which grid is the board shows only when they are read.

mod candidate;
mod edges;
mod extent;
mod relatives;
mod repeats;
mod snap;

use super::grid::{Area, Grid, Ruling, is_near, length};
use super::pixels::Pixels;
pub use candidate::Candidate;
use candidate::best_of;
use edges::Edges;
use extent::{Standard, extent, unchanged};
use relatives::relatives;

/// What a search sees of a picture.
#[derive(Clone, Copy)]
pub struct View {
    most_pixels: f32,
    /// A contrast up to this is no edge.
    ignored: f32,
}

impl View {
    pub const SHARP: Self = Self { most_pixels: 900_000.0, ignored: 0.0 };
    /// Without a faint pattern, such as squared paper, which can crowd the board out of the search.
    pub const BOLD: Self = Self { ignored: 16.0, ..Self::SHARP };
    /// Without fine detail, such as a texture that only the lit tiles have.
    pub const COARSE: Self = Self { most_pixels: 120_000.0, ..Self::SHARP };
}

/// A grid is snapped at about so many pixels along a tile.
const SNAPPED_TILE: f32 = 48.0;

/// So many repeats are followed up, down to this share of the strongest.
const MOST_REPEATS: usize = 10;
const WEAKEST_REPEAT: f32 = 0.25;

/// By how many tiles the ends of a grid that was found may be off, and those of a user's box.
pub const FOUND_REACH: f32 = 0.15;
pub const BOX_REACH: f32 = 0.23;

/// Very oblong tiles would otherwise be snapped at any size.
const MOST_SNAPPED_PIXELS: f32 = 4e6;

/// Grids whose ends are less than this share of a tile apart are one candidate.
const SAME_CANDIDATE: f32 = 0.04;

/// So many grids get a closer look.
const MOST_GRIDS: usize = 12;

/// So many of the best bring their relatives.
const MOST_FAMILIES: usize = 3;

/// `size` is the columns and the rows, if they are known.
pub fn grids(pixels: &Pixels, area: &Area, size: Option<[usize; 2]>, view: View) -> Vec<Candidate> {
    let shrinkage = (length(&area[0]) * length(&area[1]) / view.most_pixels).sqrt().max(1.0);
    let edges = Edges::of(pixels, area, shrinkage, view.ignored);
    let mut rough = Vec::new();
    for window in windows(&edges) {
        rough.extend(extent(&edges, window, size, Standard::Mean));
    }
    // A pitch that fits a window may drift over a whole board.
    let settle = |rough: &Candidate| {
        extent(&edges, snap::snap(&edges, rough.grid, FOUND_REACH), size, Standard::Twin)
    };
    let mut found =
        best_of(best_of(rough, MOST_GRIDS).iter().filter_map(settle).collect(), MOST_GRIDS);
    let families = found.iter().take(MOST_FAMILIES).flat_map(|best| relatives(best.grid));
    let mut related: Vec<Candidate> = families.filter_map(|grid| unchanged(&edges, grid)).collect();
    related.retain(|relative| {
        size.is_none_or(|size| relative.grid.map(|ruling| ruling.count) == size)
    });
    for relative in best_of(related, MOST_GRIDS) {
        if !found.iter().any(|known| is_near(known.grid, relative.grid, SAME_CANDIDATE)) {
            found.push(relative);
        }
    }
    for candidate in &mut found {
        candidate.grid = edges.to_picture(candidate.grid);
    }
    found
}

/// Each strong repeat four times, since only a reading can tell a tile's middle from its border.
fn windows(edges: &Edges) -> Vec<Grid> {
    let repeats = repeats::repeats(edges);
    let least = repeats.first().map_or(0.0, |best| best.strength * WEAKEST_REPEAT);
    let mut windows = Vec::new();
    for repeat in repeats.iter().take(MOST_REPEATS).filter(|repeat| repeat.strength >= least) {
        let halves = snap::align(edges, repeat.window)
            .map(|ruling| [ruling, Ruling { start: ruling.at(-0.5), ..ruling }]);
        windows.extend(halves[1].iter().flat_map(|&down| halves[0].map(|across| [across, down])));
    }
    windows
}

/// Two ways to snap a grid to the picture's own pixels, the likelier first. Each end moves by up to `reach` tiles.
pub fn snapped(pixels: &Pixels, grid: Grid, reach: f32) -> [Grid; 2] {
    let with_margin =
        |ruling: Ruling| ruling.at(-0.5).floor()..ruling.at(ruling.count as f32 + 0.5).ceil();
    let area = grid.map(with_margin);
    let for_the_tiles = grid[0].pitch.min(grid[1].pitch) / SNAPPED_TILE;
    let for_the_area = (length(&area[0]) * length(&area[1]) / MOST_SNAPPED_PIXELS).sqrt();
    let edges = Edges::of(pixels, &area, for_the_tiles.max(for_the_area).max(1.0), 0.0);
    [snap::snap, snap::snap_inside]
        .map(|snap| edges.to_picture(snap(&edges, edges.to_own(grid), reach)))
}
