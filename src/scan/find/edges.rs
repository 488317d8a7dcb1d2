//! Where colours change. Boards are found by their edges alone, since tiles of one kind have the same
//! edges whether they are lit or not.

use crate::scan::colour::Colour;
use crate::scan::grid::{AXES, Area, Grid, Ruling, length};
use crate::scan::pixels::Pixels;
use crate::scan::plane::{Plane, Sums};

/// Above this contrast an edge's strength grows only as its logarithm, so that faint lines count too.
const FAINT: f32 = 6.0;

const SAMPLES_IN_A_TILE: usize = 12;

/// The edges of an area, at a size that is quick to work on.
pub struct Edges {
    /// How strongly the colour changes along each axis.
    pub changes: [Sums; 2],
    pub size: [usize; 2],
    picture: Plane<Colour>,
    origin: [f32; 2],
    /// The picture's pixels to one of these.
    scale: [f32; 2],
}

impl Edges {
    pub fn of(pixels: &Pixels, area: &Area, shrinkage: f32) -> Self {
        let size = AXES.map(|axis| ((length(&area[axis]) / shrinkage).round() as usize).max(1));
        let picture = pixels.resample(area, size);
        Self {
            changes: AXES.map(|axis| Sums::of(&changes_along(axis, &picture))),
            size,
            picture,
            origin: AXES.map(|axis| area[axis].start),
            scale: AXES.map(|axis| length(&area[axis]) / size[axis] as f32),
        }
    }

    /// For each line that crosses an axis, how much it differs from one tile of the grid to the next.
    /// That is most in the middle of a tile, and least on its border.
    pub fn variety(&self, grid: Grid, axis: usize) -> Vec<f32> {
        let other = grid[1 - axis];
        let shift = other.pitch.round() as usize;
        let end = (other.span().end as usize).min(self.size[1 - axis]).saturating_sub(shift);
        let step = shift.div_ceil(SAMPLES_IN_A_TILE).max(1);
        let mut variety = vec![0.0; self.size[axis]];
        let near =
            grid[axis].at(-1.0) as usize..grid[axis].at(grid[axis].count as f32 + 1.0) as usize;
        let colour = |along, across| {
            if axis == 0 { self.picture.at(along, across) } else { self.picture.at(across, along) }
        };
        for (along, sum) in variety.iter_mut().enumerate().take(near.end).skip(near.start) {
            let change = |across| strength(colour(along, across), colour(along, across + shift));
            *sum = step as f32 * (other.start as usize..end).step_by(step).map(change).sum::<f32>();
        }
        variety
    }

    pub fn to_picture(&self, grid: Grid) -> Grid {
        AXES.map(|axis| {
            let (Ruling { start, pitch, count }, scale) = (grid[axis], self.scale[axis]);
            Ruling { start: self.origin[axis] + start * scale, pitch: pitch * scale, count }
        })
    }

    pub fn to_own(&self, grid: Grid) -> Grid {
        AXES.map(|axis| {
            let (Ruling { start, pitch, count }, scale) = (grid[axis], self.scale[axis]);
            Ruling { start: (start - self.origin[axis]) / scale, pitch: pitch / scale, count }
        })
    }
}

/// Each difference is a mean over three lines, in which grain cancels and a straight edge does not.
fn changes_along(axis: usize, picture: &Plane<Colour>) -> Plane<f32> {
    let around =
        |middle: usize, size: usize| [middle.max(1) - 1, middle, (middle + 1).min(size - 1)];
    Plane::from_fn(picture.size(), |x, y| {
        let (columns, rows) = (around(x, picture.width), around(y, picture.height));
        let line = |index: usize| match axis {
            0 => rows.map(|y| picture.at(columns[index], y)),
            _ => columns.map(|x| picture.at(x, rows[index])),
        };
        let [before, after] = [0, 2].map(|index| Colour::mean(line(index).into_iter()));
        strength(before, after)
    })
}

fn strength(one: Colour, other: Colour) -> f32 {
    (1.0 + one.distance(other) / FAINT).ln()
}
