//! Values in rows, and quick sums over rectangles of them.

use super::grid::Area;

pub struct Plane<T> {
    pub width: usize,
    pub height: usize,
    pub values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    pub fn from_fn([width, height]: [usize; 2], mut value: impl FnMut(usize, usize) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, height, values }
    }

    #[inline]
    pub fn at(&self, x: usize, y: usize) -> T {
        self.values[y * self.width + x]
    }

    pub fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }
}

/// A summed-area table: for each corner, the sum of all values above it and to its left.
pub struct Sums(Plane<f64>);

impl Sums {
    pub fn of(plane: &Plane<f32>) -> Self {
        let (mut above, mut in_row) = (vec![0.0; plane.width + 1], 0.0);
        Self(Plane::from_fn([plane.width + 1, plane.height + 1], |x, y| {
            in_row =
                if x == 0 || y == 0 { 0.0 } else { in_row + f64::from(plane.at(x - 1, y - 1)) };
            above[x] += in_row;
            above[x]
        }))
    }

    /// The sum over whole cells. The size is cut to fit.
    pub fn of_cells(&self, [left, top]: [usize; 2], [width, height]: [usize; 2]) -> f32 {
        let table = &self.0;
        let right = (left + width).min(table.width - 1);
        let bottom = (top + height).min(table.height - 1);
        let up_to = |x| table.at(x, bottom) - table.at(x, top);
        (up_to(right) - up_to(left)) as f32
    }

    /// The sum up to a point between corners. There is nothing outside the plane.
    #[inline]
    pub fn up_to(&self, x: f32, y: f32) -> f64 {
        let table = &self.0;
        let split = |point: f32, corners: usize| {
            let point = point.clamp(0.0, (corners - 1) as f32);
            let corner = (point as usize).min(corners - 2);
            (corner, f64::from(point - corner as f32))
        };
        let ((x, beyond_x), (y, beyond_y)) = (split(x, table.width), split(y, table.height));
        let in_row = |y| table.at(x, y) + beyond_x * (table.at(x + 1, y) - table.at(x, y));
        in_row(y) + beyond_y * (in_row(y + 1) - in_row(y))
    }

    pub fn over(&self, [across, down]: &Area) -> f32 {
        let up_to = |x| self.up_to(x, down.end) - self.up_to(x, down.start);
        (up_to(across.end) - up_to(across.start)) as f32
    }
}

/// In four sums at once, which the compiler makes one vector. What is left over is left out.
pub fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut sums = [0.0; 4];
    for (one, other) in one.as_chunks::<4>().0.iter().zip(other.as_chunks::<4>().0) {
        for lane in 0..4 {
            sums[lane] += one[lane] * other[lane];
        }
    }
    sums.iter().sum()
}
