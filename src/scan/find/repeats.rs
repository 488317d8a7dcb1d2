//! Places where the picture repeats itself, across and down: the first sign of a board.
//!
//! For each axis and each shift, the edges are multiplied with their shifted copy, and the products are
//! summed in blocks. A board is a window of blocks in which both sums are large, beside how busy the window
//! is. Text repeats only downwards, and a row of buttons only across.

use super::edges::Edges;
use super::relatives::MOST_OBLONG;
use crate::scan::grid::{AXES, Grid, Ruling};
use crate::scan::plane::{Plane, Sums, dot};

/// The picture is at most so many blocks long.
const BLOCKS: usize = 32;

/// Lines are taken together in so many bands for each block.
const BANDS: usize = 4;

/// A line's mean within this distance is taken off it, which leaves its peaks.
const SURROUNDINGS: usize = 8;

const SHORTEST_REPEAT: usize = 8;

/// The sides of the windows that are tried, in tiles.
const WINDOWS: [usize; 4] = [3, 5, 8, 13];

/// Each place counts as at least this busy, so that a window does not grow into empty space.
const CALM: f32 = 0.02;

/// Tiles that are not square: so many shifts of each axis are paired, at this discount.
const OBLONG_SHIFTS: usize = 5;
const OBLONG_DISCOUNT: f32 = 0.7;

/// A window in which the picture repeats. Its grid has the right pitch, but may start anywhere in a tile.
#[derive(Clone, Copy)]
pub struct Repeat {
    pub window: Grid,
    pub strength: f32,
}

/// The strongest first.
pub fn repeats(edges: &Edges) -> Vec<Repeat> {
    let products = Products::of(edges);
    let square = |shift| products.best_window([shift, shift]);
    let mut found = peaks((0..products.shifts).map(square));

    let [across, down] = AXES.map(|axis| products.best_shifts(axis));
    for (&wide, &high) in across.iter().flat_map(|wide| down.iter().map(move |high| (wide, high))) {
        let ratio = wide.max(high) as f32 / wide.min(high) as f32;
        if wide.abs_diff(high) > 1 && ratio <= MOST_OBLONG {
            let Repeat { window, strength } = products.best_window([wide, high]);
            found.push(Repeat { window, strength: strength * OBLONG_DISCOUNT });
        }
    }
    found.retain(|repeat| repeat.strength > 0.0);
    found.sort_by(|one, other| other.strength.total_cmp(&one.strength));
    found
}

fn peaks(by_shift: impl Iterator<Item = Repeat>) -> Vec<Repeat> {
    let by_shift: Vec<Repeat> = by_shift.collect();
    let is_peak = |three: &&[Repeat]| three[1].strength > three[0].strength.max(three[2].strength);
    let peaks = by_shift.windows(3).filter(is_peak).map(|three| three[1]);
    peaks.filter(|repeat| repeat.window[0].pitch >= SHORTEST_REPEAT as f32).collect()
}

struct Products {
    /// For each axis and shift. Shift 0 tells how busy a block is.
    sums: [Vec<Sums>; 2],
    shifts: usize,
    block: usize,
    blocks: [usize; 2],
}

impl Products {
    fn of(edges: &Edges) -> Self {
        let [width, height] = edges.size;
        let block = width.max(height).div_ceil(BLOCKS).next_multiple_of(BANDS);
        let blocks = edges.size.map(|size| size.div_ceil(block));
        // Two tiles have to fit, and a peak needs a shift beyond it.
        let shifts = width.min(height) / 2 + 2;
        let sums = AXES.map(|axis| {
            let bands = bands(edges, axis, block / BANDS);
            let products = |shift| {
                let sum = |along, across| block_sum(&bands, shift, along * block, block, across);
                Plane::from_fn(blocks, |x, y| if axis == 0 { sum(x, y) } else { sum(y, x) })
            };
            (0..shifts).map(|shift| Sums::of(&products(shift))).collect()
        });
        Self { sums, shifts, block, blocks }
    }

    fn best_shifts(&self, axis: usize) -> Vec<usize> {
        let whole = |shift: usize| self.sums[axis][shift].of_cells([0, 0], self.blocks);
        let is_peak = |&shift: &usize| whole(shift) > whole(shift - 1).max(whole(shift + 1));
        let mut shifts: Vec<usize> = (SHORTEST_REPEAT..self.shifts - 1).filter(is_peak).collect();
        shifts.sort_by(|&one, &other| whole(other).total_cmp(&whole(one)));
        shifts.truncate(OBLONG_SHIFTS);
        shifts
    }

    fn best_window(&self, shifts: [usize; 2]) -> Repeat {
        let (mut strength, mut place) = (0.0, ([0, 0], [1, 1]));
        for tiles in WINDOWS {
            let size = AXES.map(|axis| {
                (tiles * shifts[axis]).div_ceil(self.block).clamp(1, self.blocks[axis])
            });
            for top in 0..=self.blocks[1] - size[1] {
                for left in 0..=self.blocks[0] - size[0] {
                    let here = self.strength(shifts, [left, top], size);
                    if here > strength {
                        (strength, place) = (here, ([left, top], size));
                    }
                }
            }
        }
        let (corner, size) = place;
        let window = AXES.map(|axis| Ruling {
            start: (corner[axis] * self.block) as f32,
            pitch: shifts[axis] as f32,
            count: size[axis] * self.block / shifts[axis].max(1),
        });
        Repeat { window, strength }
    }

    fn strength(&self, shifts: [usize; 2], corner: [usize; 2], size: [usize; 2]) -> f32 {
        let places = (size[0] * size[1] * self.block * BANDS) as f32;
        let [across, down] = AXES.map(|axis| {
            let busy = self.sums[axis][0].of_cells(corner, size) + CALM * places;
            self.sums[axis][shifts[axis]].of_cells(corner, size) / busy.sqrt()
        });
        across.min(down)
    }
}

/// For each band of lines along an axis, the peaks of its edges.
fn bands(edges: &Edges, axis: usize, thickness: usize) -> Vec<Vec<f32>> {
    let band = |first: usize| {
        let mean = |start: usize, end: usize| {
            let (mut corner, mut size) = ([start, first], [end - start, thickness]);
            corner.rotate_left(axis);
            size.rotate_left(axis);
            edges.changes[axis].of_cells(corner, size) / (size[0] * size[1]) as f32
        };
        let length = edges.size[axis];
        let around = |at: usize, reach| mean(at.saturating_sub(reach), length.min(at + reach + 1));
        (0..length).map(|at| around(at, 0) - around(at, SURROUNDINGS)).collect()
    };
    (0..edges.size[1 - axis]).step_by(thickness).map(band).collect()
}

/// The products of all pairs, a shift apart, whose middle lies in a block.
fn block_sum(bands: &[Vec<f32>], shift: usize, start: usize, block: usize, row: usize) -> f32 {
    let in_band = |band: &Vec<f32>| {
        let end = (start + block).saturating_sub(shift / 2).min(band.len().saturating_sub(shift));
        let start = start.saturating_sub(shift / 2).min(end);
        let shifted = band.get(start + shift..).unwrap_or_default();
        dot(&band[start..end], shifted)
    };
    bands.iter().skip(row * BANDS).take(BANDS).map(in_band).sum()
}
