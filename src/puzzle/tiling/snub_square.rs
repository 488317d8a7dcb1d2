//! Tilted squares between pairs of triangles. A unit is a square and two triangles, and below them two triangles and a square.

use std::sync::LazyLock;

use super::polygon::towards;
use super::{Family, Polygon, ROOT_OF_3, Rows, Tiling};

const EDGE: f64 = 100.0;

/// Five of the tiles have a corner at the origin. Their centres lie so far from it.
const TO_A_SQUARE: f64 = EDGE * std::f64::consts::FRAC_1_SQRT_2;
const TO_A_TRIANGLE: f64 = EDGE / ROOT_OF_3;

pub static TILING: LazyLock<Tiling> = LazyLock::new(|| {
    let tile = |sides, facing, bearing, distance| {
        let (right, down) = towards(bearing, distance);
        Polygon::regular(sides, EDGE, facing).at(right, down)
    };
    let unit = vec![
        tile(4, 75.0, 300.0, TO_A_SQUARE),
        tile(3, 15.0, 15.0, TO_A_TRIANGLE),
        tile(3, 75.0, 75.0, TO_A_TRIANGLE),
        tile(3, 45.0, 225.0, 2.0 * TO_A_TRIANGLE),
        tile(3, 225.0, 225.0, TO_A_TRIANGLE),
        tile(4, 15.0, 150.0, TO_A_SQUARE),
    ];
    let width = 2.0 * EDGE * 15_f64.to_radians().cos();
    let names = ["snub-square", "snub square", "Tilted squares and triangles"];
    Tiling::new(names, Family::Mosaic, Rows::Aligned, (width, width), unit)
});
