//! Where colours change. Boards are found by their edges alone, since tiles of one kind have the same
//! edges whether they are lit or not.

use crate::scan::colour::Colour;
use crate::scan::grid::{AXES, Area, Grid, Ruling, length};
use crate::scan::pixels::Pixels;
use crate::scan::plane::{Plane, Sums};
use crate::scan::sketch::{BINS, Bins, Sketch, bins, strength};

/// Edges this weak, in the mean, are as good as none.
const BLANK: f32 = 0.08;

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
    /// A contrast up to `ignored` is no edge.
    pub fn of(pixels: &Pixels, area: &Area, shrinkage: f32, ignored: f32) -> Self {
        let size = AXES.map(|axis| ((length(&area[axis]) / shrinkage).round() as usize).max(1));
        let picture = pixels.resample(area, size);
        Self {
            changes: AXES.map(|axis| Sums::of(&changes_along(axis, &picture, ignored))),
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
            let change =
                |across| strength(colour(along, across).distance(colour(along, across + shift)));
            *sum = step as f32 * (other.start as usize..end).step_by(step).map(change).sum::<f32>();
        }
        variety
    }

    pub fn sketch(&self, area: &Area) -> Sketch {
        let step = AXES.map(|axis| length(&area[axis]) / BINS as f32);
        let mut changes = self.changes.each_ref().map(|changes| {
            let corner = |x: usize, y: usize| {
                changes
                    .up_to(area[0].start + x as f32 * step[0], area[1].start + y as f32 * step[1])
            };
            let corners: [[f64; BINS + 1]; BINS + 1] =
                std::array::from_fn(|y| std::array::from_fn(|x| corner(x, y)));
            let up_to = |x: usize, y: usize| corners[y + 1][x] - corners[y][x];
            bins(|x, y| (up_to(x + 1, y) - up_to(x, y)) as f32 / (step[0] * step[1]))
        });
        drop_one_sided_borders(&mut changes);
        Sketch::new(changes, BLANK)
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

/// A place beside the board shares a line with it, which is not to make it look like a tile.
fn drop_one_sided_borders([across, down]: &mut [Bins; 2]) {
    const LAST: usize = BINS - 1;
    for index in 0..BINS {
        let upright = across[index][0].min(across[index][LAST]);
        (across[index][0], across[index][LAST]) = (upright, upright);
        let level = down[0][index].min(down[LAST][index]);
        (down[0][index], down[LAST][index]) = (level, level);
    }
}

/// Each difference is a mean over three lines, in which grain cancels and a straight edge does not.
fn changes_along(axis: usize, picture: &Plane<Colour>, ignored: f32) -> Plane<f32> {
    let around =
        |middle: usize, size: usize| [middle.max(1) - 1, middle, (middle + 1).min(size - 1)];
    Plane::from_fn(picture.size(), |x, y| {
        let (columns, rows) = (around(x, picture.width), around(y, picture.height));
        let at = |along: usize, across: usize| match axis {
            0 => picture.at(columns[along], rows[across]),
            _ => picture.at(columns[across], rows[along]),
        };
        let mean = |along: usize| (at(along, 0) + at(along, 1) + at(along, 2)) * (1.0 / 3.0);
        let (before, after) = (mean(0), mean(2));
        strength((before.distance(after) - ignored).max(0.0))
    })
}
