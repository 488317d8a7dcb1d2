//! The outline of a tile: its sides, how they turn, and where they lie in a drawing.
//!
//! A side is named by the point of the compass that it faces most nearly. So the side that meets it is always its opposite.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

use crate::puzzle::sides::{Side, Sides};

/// To the right and down.
pub(crate) type Point = (f64, f64);

/// A regular polygon, which may be drawn squashed.
pub(crate) struct Polygon {
    /// Within its unit.
    pub centre: Point,
    /// From its centre to a side, before any squash.
    pub apothem: f64,
    /// Clockwise from the left.
    sides: Vec<Side>,
    /// The way that each of those faces before any squash, in degrees clockwise from the top.
    bearings: Vec<f64>,
    /// Where the squash takes one step to the right, and one down.
    pub squash: Option<[Point; 2]>,
    /// For each number of clockwise steps and each set of sides, the set after them.
    turned: Vec<[Sides; 256]>,
    /// For each set of sides.
    periods: [u8; 256],
}

impl Polygon {
    /// One of its sides faces the `bearing`.
    pub(super) fn regular(sides: u8, edge: f64, bearing: f64) -> Self {
        Self::new(sides, edge, bearing, None)
    }

    /// With corners of 60° and 120°, and its short diagonal along the `bearing`. It turns as the square that it is a view of.
    pub(super) fn rhombus(edge: f64, bearing: f64) -> Self {
        let stretch = 3_f64.powf(0.25);
        let (short, long) = (towards(bearing, 1.0), towards(bearing + 90.0, 1.0));
        let image = |along_short: f64, along_long: f64| {
            let (a, b) = (along_short / stretch, along_long * stretch);
            (a * short.0 + b * long.0, a * short.1 + b * long.1)
        };
        let squash = [image(short.0, long.0), image(short.1, long.1)];
        Self::new(4, edge * stretch * FRAC_1_SQRT_2, bearing + 45.0, Some(squash))
    }

    pub(super) fn at(self, right: f64, down: f64) -> Self {
        Self { centre: (right, down), ..self }
    }

    fn new(count: u8, edge: f64, bearing: f64, squash: Option<[Point; 2]>) -> Self {
        let apothem = edge / 2.0 / (PI / f64::from(count)).tan();
        let step = 360.0 / f64::from(count);
        let mut bearings: Vec<f64> =
            (0..count).map(|index| (bearing + step * f64::from(index)) % 360.0).collect();
        bearings.sort_by_key(|&bearing| from_the_left(bearing, squash));
        let side_of = |&bearing: &f64| Side::CLOCKWISE[from_the_left(bearing, squash)];
        let sides: Vec<Side> = bearings.iter().map(side_of).collect();
        let turned: Vec<_> = (0..sides.len()).map(|steps| table_of_turns(&sides, steps)).collect();
        let period = |set: usize| {
            (1..count).find(|&steps| turned[usize::from(steps)][set] == turned[0][set])
        };
        let periods = std::array::from_fn(|set| period(set).unwrap_or(count));
        Self { centre: (0.0, 0.0), apothem, sides, bearings, squash, turned, periods }
    }

    /// Clockwise from the left.
    #[inline]
    pub fn sides(&self) -> &[Side] {
        &self.sides
    }

    /// Those of these sides that it has.
    #[inline]
    pub fn own(&self, sides: Sides) -> Sides {
        self.turned[0][usize::from(sides.0)]
    }

    /// How many make a full turn.
    #[inline]
    pub fn steps(&self) -> u16 {
        self.sides.len() as u16
    }

    /// These sides after so many clockwise steps.
    #[inline]
    pub fn turned(&self, sides: Sides, steps: u16) -> Sides {
        let within_a_turn = if steps < self.steps() { steps } else { steps % self.steps() };
        self.turned[usize::from(within_a_turn)][usize::from(sides.0)]
    }

    /// The fewest steps after which these sides are the same.
    #[inline]
    pub fn period(&self, sides: Sides) -> u16 {
        self.periods[usize::from(sides.0)].into()
    }

    /// Every set of its sides.
    pub fn subsets(&self) -> impl Iterator<Item = Sides> {
        (0..=u8::MAX).map(Sides).filter(|&sides| self.own(sides) == sides)
    }

    /// The way that a side faces before any squash, in degrees clockwise from the top.
    pub fn bearing(&self, side: Side) -> Option<f64> {
        self.sides.iter().position(|&own| own == side).map(|index| self.bearings[index])
    }

    /// From its centre to the middle of a side, before any squash.
    pub fn middle(&self, side: Side) -> Option<Point> {
        self.bearing(side).map(|bearing| towards(bearing, self.apothem))
    }

    pub(super) fn middle_in_unit(&self, side: Side) -> Option<Point> {
        let (right, down) = squashed(self.middle(side)?, self.squash);
        Some((self.centre.0 + right, self.centre.1 + down))
    }

    /// The length of a side, before any squash.
    pub fn edge(&self) -> f64 {
        2.0 * self.apothem * (PI / f64::from(self.steps())).tan()
    }

    /// As they are drawn, with all sides moved inwards by `inset`. Each is where the side of its index begins.
    pub fn corners(&self, inset: f64) -> impl Iterator<Item = Point> {
        let half_step = 180.0 / f64::from(self.steps());
        let radius = (self.apothem - inset) / half_step.to_radians().cos();
        let corner = move |bearing| squashed(towards(bearing - half_step, radius), self.squash);
        self.bearings.iter().map(corner)
    }
}

pub(super) fn towards(bearing: f64, distance: f64) -> Point {
    let (sine, cosine) = bearing.to_radians().sin_cos();
    (distance * sine, -distance * cosine)
}

fn squashed((x, y): Point, squash: Option<[Point; 2]>) -> Point {
    squash.map_or((x, y), |[right, down]| (x * right.0 + y * down.0, x * right.1 + y * down.1))
}

/// The point of the compass that a side faces, in eighths of a turn clockwise from the left.
fn from_the_left(bearing: f64, squash: Option<[Point; 2]>) -> usize {
    // Clockwise, a side that faces the left runs upwards.
    let (right, down) = squashed(towards(bearing + 90.0, 1.0), squash);
    (right.atan2(-down).to_degrees() / 45.0).round().rem_euclid(8.0) as usize
}

fn table_of_turns(sides: &[Side], steps: usize) -> [Sides; 256] {
    let mut image_of = [Sides::NONE; Side::COUNT];
    for (index, &side) in sides.iter().enumerate() {
        image_of[side as usize] = Sides::NONE.with(sides[(index + steps) % sides.len()]);
    }
    // A set turns as its lowest side does, together with the rest.
    let mut table = [Sides::NONE; 256];
    for set in 1..table.len() {
        table[set] = table[set & (set - 1)] | image_of[set.trailing_zeros() as usize];
    }
    table
}
