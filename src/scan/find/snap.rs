//! Moves a rough grid onto the tiles.
//!
//! Laid over each other, a board's tiles make a mean tile that is sharp and its own mirror image. So each
//! axis is folded at every nearby start and pitch, and then once more about the tile's middle. The fold
//! that keeps the most contrast is the right one. It needs no grid lines.
//!
//! Where thin pipes look like grid lines, a fold between the two passes as well. It is told apart by the
//! tiles' variety, which is lopsided there. The middle of a tile and its border pass both tests alike, so a
//! grid has to be within a quarter of a tile already.

use super::edges::Edges;
use crate::scan::grid::{AXES, Grid, Ruling, area_of};

/// Half a tile is cut into so many bins.
const BINS: usize = 16;

/// Variety that swings by less than this share of its mean says little.
const LEAST_SWING: f32 = 0.08;

/// A blurred fold counts too, for games whose pipes are a pixel off the middle.
const BLURS: usize = 3;
const SOFT_WEIGHT: f32 = 6.0;

/// How many tiles beyond a grid's ends are folded. With the first, the outermost lines are taken whole, or the
/// fold would gain by stretching over them.
const WITH_OUTLINE: f32 = 1.0 / 16.0;
const INSIDE: f32 = -0.25;

/// Each round tries so many steps to either side, and the next one steps that are so many times smaller.
const STEPS: i32 = 7;
const FINER_STEPS: i32 = 3;
const ROUNDS: usize = 3;

/// Each end of each axis moves by up to `reach` tiles.
pub fn snap(edges: &Edges, grid: Grid, reach: f32) -> Grid {
    AXES.map(|axis| Profile::of(edges, grid, axis).snap(grid[axis], reach))
}

/// The same, but blind to the board's outline. A panel's edge, or a texture that ends there, can mislead.
pub fn snap_inside(edges: &Edges, grid: Grid, reach: f32) -> Grid {
    let inside = |axis| Profile { margin: INSIDE, ..Profile::of(edges, grid, axis) };
    AXES.map(|axis| inside(axis).snap(grid[axis], reach))
}

/// Finds the start anywhere within half a tile, for a pitch that is right to within half a pixel.
pub fn align(edges: &Edges, grid: Grid) -> Grid {
    AXES.map(|axis| {
        let (profile, rough) = (Profile::of(edges, grid, axis), grid[axis]);
        let mut trials = Vec::new();
        for stretch in -STEPS..=STEPS {
            let pitch = rough.pitch + stretch as f32 / STEPS as f32;
            let starts = (0..2 * BINS).map(|step| step as f32 / (4 * BINS) as f32 - 0.25);
            trials.extend(starts.map(|offset| Ruling { start: rough.at(offset), pitch, ..rough }));
        }
        profile.best(trials.into_iter()).unwrap_or(rough)
    })
}

/// Running sums along one axis of a grid.
struct Profile {
    changes: [Vec<f32>; 2],
    variety: Vec<f32>,
    margin: f32,
}

impl Profile {
    fn of(edges: &Edges, grid: Grid, axis: usize) -> Self {
        let changes = edges.changes.each_ref().map(|changes| {
            let mut area = area_of(grid);
            let up_to = |end: usize| {
                area[axis] = 0.0..end as f32;
                changes.over(&area)
            };
            (0..=edges.size[axis]).map(up_to).collect()
        });
        let mut variety = vec![0.0];
        for (index, line) in edges.variety(grid, axis).into_iter().enumerate() {
            variety.push(variety[index] + line);
        }
        Self { changes, variety, margin: WITH_OUTLINE }
    }

    fn snap(&self, mut ruling: Ruling, reach: f32) -> Ruling {
        // One tile has no period to snap to.
        if ruling.count == 1 {
            return ruling;
        }
        let (mut steps, mut step) = (STEPS, reach * ruling.pitch / STEPS as f32);
        for _ in 0..ROUNDS {
            let offsets = (-steps..=steps).map(|index| index as f32 * step);
            let (span, count) = (ruling.span(), ruling.count);
            let moved = |first, last| Ruling::over(&(span.start + first..span.end + last), count);
            let trials = offsets
                .clone()
                .flat_map(|first| offsets.clone().map(move |last| moved(first, last)));
            ruling = self.best(trials).unwrap_or(ruling);
            (steps, step) = (FINER_STEPS, step / FINER_STEPS as f32);
        }
        ruling
    }

    fn best(&self, trials: impl Iterator<Item = Ruling>) -> Option<Ruling> {
        let judged = trials.map(|ruling| (self.fit(ruling), ruling));
        let best = judged.max_by(|one, other| one.0.total_cmp(&other.0));
        best.filter(|&(fit, _)| fit > 0.0).map(|(_, ruling)| ruling)
    }

    fn fit(&self, ruling: Ruling) -> f32 {
        let contrast: f32 = self
            .changes
            .iter()
            .map(|sums| mirrored_contrast(fold(sums, ruling, self.margin)))
            .sum();
        contrast * (1.0 + centredness(fold(&self.variety, ruling, self.margin)))
    }
}

/// The mean tile.
fn fold<const PARTS: usize>(sums: &[f32], ruling: Ruling, margin: f32) -> [f32; PARTS] {
    let up_to = |point: f32| {
        let point = point.clamp(0.0, (sums.len() - 1) as f32);
        let whole = (point as usize).min(sums.len() - 2);
        sums[whole] + (point - whole as f32) * (sums[whole + 1] - sums[whole])
    };
    let margin = (margin * PARTS as f32) as isize;
    let border = |index: isize| up_to(ruling.at(index as f32 / PARTS as f32));
    let (mut parts, mut counts) = ([0.0; PARTS], [0.0; PARTS]);
    let mut before = border(-margin);
    for index in -margin..(PARTS * ruling.count) as isize + margin {
        let (after, part) = (border(index + 1), index.rem_euclid(PARTS as isize) as usize);
        parts[part] += after - before;
        counts[part] += 1.0;
        before = after;
    }
    std::array::from_fn(|part| parts[part] / (counts[part] * ruling.pitch))
}

/// 1 if a swing peaks in the middle of the tile or on its border, and 0 if halfway between.
fn centredness([first, second, third, fourth]: [f32; 4]) -> f32 {
    let even = (second + third - first - fourth).powi(2);
    let lopsided = (first + second - third - fourth).powi(2);
    let noise = (LEAST_SWING * (first + second + third + fourth)).powi(2);
    (even + noise / 2.0) / (even + lopsided + noise + f32::EPSILON)
}

fn mirrored_contrast(tile: [f32; 2 * BINS]) -> f32 {
    let bins: [f32; BINS] = std::array::from_fn(|bin| tile[bin] + tile[2 * BINS - 1 - bin]);
    let mean = bins.iter().sum::<f32>() / BINS as f32;
    let contrast = |bins: [f32; BINS]| bins.iter().map(|bin| (bin - mean).powi(2)).sum::<f32>();
    let soft = (0..BLURS).fold(bins, |bins, _| blurred(bins));
    contrast(bins) + SOFT_WEIGHT * contrast(soft)
}

fn blurred(bins: [f32; BINS]) -> [f32; BINS] {
    std::array::from_fn(|bin| {
        (bins[bin.max(1) - 1] + bins[bin] + bins[(bin + 1).min(BINS - 1)]) / 3.0
    })
}
