//! A tile's edges in a few numbers, for telling whether two places show the same kind of thing.

use super::plane::dot;

/// Along a side.
pub const BINS: usize = 12;
const LAST: usize = BINS - 1;

/// Above this contrast an edge's strength grows only as its logarithm, so that faint lines count too.
const FAINT: f32 = 6.0;

/// A sketch whose edges are as good as none has this for the square of its length.
const BLANK_SQUARE: f32 = 0.5;

/// Half a sketch is blank if its values are this small, in the mean. Those of a whole one are 0.06.
const BLANK_HALF: f32 = 0.01;

pub type Bins = [[f32; BINS]; BINS];

/// For each direction of change, its strength in each bin. The mean is 0, and the length at most 1.
#[derive(Clone)]
pub struct Sketch([Bins; 2]);

impl Sketch {
    pub const EMPTY: Self = Self([[[0.0; BINS]; BINS]; 2]);

    /// Edges as weak as `blank`, in the mean, are as good as none.
    pub fn new(changes: [Bins; 2], blank: f32) -> Self {
        let mut sketch = Self(changes);
        sketch.normalise(blank);
        sketch
    }

    /// The mean of these, each taken every way up.
    pub fn mean<'a>(sketches: impl Iterator<Item = &'a Self>) -> Self {
        let mut sum = Self::EMPTY;
        sketches.for_each(|sketch| sum.add(sketch));
        for turned in &sum.turns()[1..] {
            sum.add(turned);
        }
        sum.normalise(f32::EPSILON);
        sum
    }

    /// What these have in common that does not turn with them, such as a shadow or the lines on two sides.
    pub fn upright_part(sketches: &[Self]) -> Self {
        let mut sum = Self::EMPTY;
        sketches.iter().for_each(|sketch| sum.add(sketch));
        let mut upright = Self::EMPTY;
        let share = 0.25 / sketches.len() as f32;
        for turned in &sum.turns() {
            upright.add(&sum.less(turned, share));
        }
        upright
    }

    /// By 0 to 3 quarters, clockwise.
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

    /// The square of it.
    pub fn distance(&self, other: &Self) -> f32 {
        // In eight sums at once, which the compiler makes vectors.
        let mut sums = [0.0; 8];
        let [one, other] = [self, other].map(|sketch| sketch.values().as_chunks::<8>().0);
        for (one, other) in one.iter().zip(other) {
            for lane in 0..8 {
                let difference = one[lane] - other[lane];
                sums[lane] += difference * difference;
            }
        }
        sums.iter().sum()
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

    pub fn add(&mut self, other: &Self) {
        self.values_mut().iter_mut().zip(other.values()).for_each(|(sum, value)| *sum += value);
    }

    /// With nothing in the middle half of the tile.
    pub fn hollow(&self) -> Self {
        let middle = BINS / 4..BINS - BINS / 4;
        let mut hollow = self.clone();
        for row in hollow.0.iter_mut().flat_map(|bins| &mut bins[middle.clone()]) {
            row[middle.clone()].fill(0.0);
        }
        hollow
    }

    /// The right half alone, at the length of a whole sketch. `None` if it has next to no edges.
    pub fn right_half(&self) -> Option<Self> {
        let mirrored = |old: &Bins| bins(|x, y| old[y][x.max(LAST - x)]);
        let half = Self::new(self.0.each_ref().map(mirrored), BLANK_HALF);
        (!half.is_blank()).then_some(half)
    }

    /// The difference, times a factor.
    pub fn less(&self, other: &Self, factor: f32) -> Self {
        let mut difference = self.clone();
        for (value, other) in difference.values_mut().iter_mut().zip(other.values()) {
            *value = (*value - other) * factor;
        }
        difference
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

/// Of an edge between colours that are so far apart.
pub fn strength(contrast: f32) -> f32 {
    (1.0 + contrast / FAINT).ln()
}

pub fn bins(value: impl Fn(usize, usize) -> f32) -> Bins {
    std::array::from_fn(|y| std::array::from_fn(|x| value(x, y)))
}
