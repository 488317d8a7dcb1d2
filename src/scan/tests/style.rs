//! Random looks for a game.

use rand::RngExt;

use super::Random;
use crate::scan::colour::Colour;

/// What a style is sure to have. All else about it is random.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Thin,
    Thick,
    Curved,
    Glowing,
    DarkOnDark,
    Textured,
    NoGridLines,
    /// End tiles lie under an upright picture.
    Covered,
}

pub const FAMILIES: [Family; 8] = [
    Family::Thin,
    Family::Thick,
    Family::Curved,
    Family::Glowing,
    Family::DarkOnDark,
    Family::Textured,
    Family::NoGridLines,
    Family::Covered,
];

/// Lengths are in tiles.
#[derive(Debug)]
pub struct Style {
    pub page: Colour,
    pub plate: Colour,
    /// Of a pipe that is dry or a light that is off, and of the others.
    pub inks: [Colour; 2],
    pub trim: Colour,
    /// Between plates, where `trim` shows.
    pub gap: f32,
    pub rounding: f32,
    pub pipe_radius: f32,
    /// How far short of the border a pipe stops.
    pub shortfall: f32,
    pub outline: f32,
    pub bulb_radius: f32,
    pub light_radius: f32,
    pub is_curved: bool,
    pub is_covered: bool,
    pub glow: f32,
    /// How far a shadow falls to the lower right.
    pub shadow: f32,
    /// Of grain, and of a shade across the whole picture, in levels of colour.
    pub grain: f32,
    pub shade: f32,
    /// A tile's height over its width, and whether what it shows stays square.
    pub aspect: f32,
    pub keeps_shapes: bool,
    /// Whether a dry pipe is only an outline.
    pub is_hollow: bool,
    /// How far from the board a frame runs, which looks like a dry pipe.
    pub frame: Option<f32>,
    /// The contrast of squared paper behind the board, in levels of colour.
    pub paper: f32,
}

fn colour(random: &mut Random, low: f32, high: f32) -> Colour {
    Colour([(); 3].map(|()| random.random_range(low..high)))
}

/// One that stands out from all of `others` by so much.
fn apart(random: &mut Random, (low, high): (f32, f32), others: &[Colour], least: f32) -> Colour {
    let mut colours = std::iter::repeat_with(|| colour(random, low, high)).take(1000);
    let stands_out = |colour: &Colour| others.iter().all(|&other| colour.distance(other) >= least);
    colours.find(stands_out).expect("the range has room for one more colour")
}

fn sometimes(random: &mut Random, chance: f64, low: f32, high: f32) -> f32 {
    if random.random_bool(chance) { random.random_range(low..high) } else { 0.0 }
}

impl Style {
    pub fn random(family: Family, random: &mut Random) -> Self {
        let is_dim = family == Family::DarkOnDark;
        let is_dark = is_dim || family == Family::Glowing || random.random_bool(0.4);
        let (range, contrast) = if is_dim { ((10.0, 80.0), 18.0) } else { ((0.0, 255.0), 60.0) };
        let page = if is_dark { colour(random, 0.0, 30.0) } else { colour(random, 170.0, 255.0) };
        let has_lines = family != Family::NoGridLines && random.random_bool(0.75);
        let plate = if has_lines { page + colour(random, -20.0, 20.0) } else { page };
        let dry = apart(random, range, &[plate], contrast);
        let pipe_radius = match family {
            Family::Thin => random.random_range(0.02..0.05),
            Family::Thick => random.random_range(0.2..0.3),
            _ => random.random_range(0.05..0.18),
        };
        Self {
            page,
            plate,
            inks: [dry, apart(random, range, &[plate, dry], contrast)],
            trim: apart(random, range, &[plate], contrast / 2.0),
            gap: if has_lines { random.random_range(0.015..0.08) } else { 0.0 },
            rounding: sometimes(random, 0.5, 0.05, 0.2),
            pipe_radius,
            shortfall: sometimes(random, 0.25, 0.02, 0.08),
            outline: sometimes(random, 0.35, 0.02, 0.04),
            bulb_radius: sometimes(random, 0.8, 0.15, 0.33),
            light_radius: random.random_range(0.25..0.47),
            is_curved: family == Family::Curved || random.random_bool(0.25),
            is_covered: family == Family::Covered,
            shadow: sometimes(random, 0.3, 0.02, 0.06),
            glow: if family == Family::Glowing { random.random_range(0.05..0.15) } else { 0.0 },
            grain: if family == Family::Textured { random.random_range(15.0..35.0) } else { 2.0 },
            shade: if is_dim { 0.0 } else { sometimes(random, 0.5, 5.0, 30.0) },
            aspect: 1.0,
            keeps_shapes: false,
            is_hollow: false,
            frame: None,
            paper: 0.0,
        }
    }
}
