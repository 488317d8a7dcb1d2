//! Rows of squares between rows of triangles. A unit goes down: a triangle, a square and a triangle.

use std::sync::LazyLock;

use super::hexagons::LIKE_BRICKS;
use super::{Family, Polygon, ROOT_OF_3, Tiling};

const EDGE: f64 = 100.0;
const TRIANGLE_HEIGHT: f64 = EDGE * ROOT_OF_3 / 2.0;
const TO_A_TRIANGLE: f64 = EDGE / 2.0 + TRIANGLE_HEIGHT / 3.0;

pub static TILING: LazyLock<Tiling> = LazyLock::new(|| {
    let unit = vec![
        Polygon::regular(3, EDGE, 180.0).at(0.0, -TO_A_TRIANGLE),
        Polygon::regular(4, EDGE, 0.0),
        Polygon::regular(3, EDGE, 0.0).at(0.0, TO_A_TRIANGLE),
    ];
    let names = ["elongated-triangular", "elongated triangular", "Rows of squares and triangles"];
    Tiling::new(names, Family::Mosaic, LIKE_BRICKS, (EDGE, EDGE + TRIANGLE_HEIGHT), unit)
});
