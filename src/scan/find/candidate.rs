//! A grid that may be the board, and how much it looks like one before it is read.

use crate::scan::grid::{Grid, holds, tile_count};

/// The weights of a promise, which is on a scale of logarithms.
const UNIFORMITY_WEIGHT: f32 = 3.0;
const TILES_WEIGHT: f32 = 0.75;
const TILE_AREA_WEIGHT: f32 = 0.4;
const ALTERNATION_COST: f32 = 8.0;
const TWO_WIDE_COST: f32 = 1.0;

/// Tiles that are not square cost so much for the logarithm of their ratio, up to the second figure.
const OBLONG_COST: f32 = 3.0;
const MOST_OBLONG_COST: f32 = 0.6;

/// A larger grid replaces a part of itself unless its uniformity is below this share of the part's.
const NEARLY_AS_UNIFORM: f32 = 0.85;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub grid: Grid,
    /// How much the tiles look like their mean, up to 1.
    pub uniformity: f32,
    /// How much less they look like their neighbours than like tiles further on: the mark of too fine a grid.
    pub alternation: f32,
}

impl Candidate {
    pub fn promise(&self) -> f32 {
        let [across, down] = self.grid;
        let uniformity = UNIFORMITY_WEIGHT * self.uniformity.max(f32::EPSILON).ln();
        let tiles = TILES_WEIGHT * (tile_count(self.grid) as f32).ln();
        let tile_area = TILE_AREA_WEIGHT * (across.pitch * down.pitch).ln();
        let narrow = if across.count.min(down.count) <= 2 { TWO_WIDE_COST } else { 0.0 };
        let oblong = (OBLONG_COST * (across.pitch / down.pitch).ln().abs()).min(MOST_OBLONG_COST);
        uniformity + tiles + tile_area - narrow - oblong - ALTERNATION_COST * self.alternation
    }

    /// Whether it has all of the other's tiles, and any more are about as much alike.
    fn replaces(&self, other: &Self) -> bool {
        holds(self.grid, other.grid) && self.uniformity >= NEARLY_AS_UNIFORM * other.uniformity
    }
}

/// The most promising first, without those that another replaces.
pub fn best_of(mut candidates: Vec<Candidate>, most: usize) -> Vec<Candidate> {
    candidates.sort_by(|one, other| other.promise().total_cmp(&one.promise()));
    let mut best: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        if !best.iter().any(|kept| kept.replaces(&candidate)) {
            best.retain(|kept| !candidate.replaces(kept));
            best.push(candidate);
        }
    }
    best.truncate(most);
    best
}
