//! A tile's edges in a few numbers, for telling whether two places show the same kind of thing.

use super::edges::Edges;
use super::repeats::dot;
use crate::scan::grid::{AXES, Area, length};

/// Along a side.
const BINS: usize = 12;
const LAST: usize = BINS - 1;

/// Edges this weak, in the mean, are as good as none.
const BLANK: f32 = 0.08;

/// A sketch of just such edges has this for the square of its length.
const BLANK_SQUARE: f32 = 0.5;

type Bins = [[f32; BINS]; BINS];

/// For each direction of change, its strength in each bin. The mean is 0, and the length at most 1.
#[derive(Clone)]
pub struct Sketch([Bins; 2]);

impl Sketch {
    pub fn of(edges: &Edges, area: &Area) -> Self {
        let step = AXES.map(|axis| length(&area[axis]) / BINS as f32);
        let mut sketch = Self(edges.changes.each_ref().map(|changes| {
            let corner = |x: usize, y: usize| {
                changes
                    .up_to(area[0].start + x as f32 * step[0], area[1].start + y as f32 * step[1])
            };
            let corners: [[f64; BINS + 1]; BINS + 1] =
                std::array::from_fn(|y| std::array::from_fn(|x| corner(x, y)));
            let up_to = |x: usize, y: usize| corners[y + 1][x] - corners[y][x];
            bins(|x, y| (up_to(x + 1, y) - up_to(x, y)) as f32 / (step[0] * step[1]))
        }));
        sketch.drop_one_sided_borders();
        sketch.normalise(BLANK);
        sketch
    }

    /// A place beside the board shares a line with it, which is not to make it look like a tile.
    fn drop_one_sided_borders(&mut self) {
        let [across, down] = &mut self.0;
        for index in 0..BINS {
            let upright = across[index][0].min(across[index][LAST]);
            (across[index][0], across[index][LAST]) = (upright, upright);
            let level = down[0][index].min(down[LAST][index]);
            (down[0][index], down[LAST][index]) = (level, level);
        }
    }

    /// The mean of these, each taken every way up.
    pub fn mean<'a>(sketches: impl Iterator<Item = &'a Self>) -> Self {
        let mut sum = Self([[[0.0; BINS]; BINS]; 2]);
        sketches.for_each(|sketch| sum.add(sketch));
        for turned in &sum.turns()[1..] {
            sum.add(turned);
        }
        sum.normalise(f32::EPSILON);
        sum
    }

    pub fn turns(&self) -> [Self; 4] {
        let turned = |Self([across, down]): &Self| {
            Self([down, across].map(|old| bins(|x, y| old[LAST - x][y])))
        };
        let once = turned(self);
        let twice = turned(&once);
        let thrice = turned(&twice);
        [self.clone(), once, twice, thrice]
    }

    /// 1 for the same, and about 0 for one that is unrelated or blank.
    pub fn likeness(&self, other: &Self) -> f32 {
        dot(self.values(), other.values())
    }

    pub fn is_blank(&self) -> bool {
        self.likeness(self) < BLANK_SQUARE
    }

    fn values(&self) -> &[f32] {
        self.0.as_flattened().as_flattened()
    }

    fn values_mut(&mut self) -> &mut [f32] {
        self.0.as_flattened_mut().as_flattened_mut()
    }

    fn add(&mut self, other: &Self) {
        self.values_mut().iter_mut().zip(other.values()).for_each(|(sum, value)| *sum += value);
    }

    fn normalise(&mut self, blank: f32) {
        let values = self.values_mut();
        let count = values.len() as f32;
        let mean = values.iter().sum::<f32>() / count;
        values.iter_mut().for_each(|value| *value -= mean);
        let length = (dot(values, values) + blank * blank * count).sqrt();
        values.iter_mut().for_each(|value| *value /= length);
    }
}

fn bins(value: impl Fn(usize, usize) -> f32) -> Bins {
    std::array::from_fn(|y| std::array::from_fn(|x| value(x, y)))
}
