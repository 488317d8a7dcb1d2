//! Cubes, seen from a corner: the left face, the top and the right face.

use std::sync::LazyLock;

use super::hexagons::LIKE_BRICKS;
use super::{Family, Polygon, ROOT_OF_3, Tiling};

const EDGE: f64 = 100.0;
const WIDTH: f64 = EDGE * ROOT_OF_3;

pub static TILING: LazyLock<Tiling> = LazyLock::new(|| {
    let unit = vec![
        Polygon::rhombus(EDGE, 240.0).at(-WIDTH / 4.0, EDGE / 4.0),
        Polygon::rhombus(EDGE, 0.0).at(0.0, -EDGE / 2.0),
        Polygon::rhombus(EDGE, 120.0).at(WIDTH / 4.0, EDGE / 4.0),
    ];
    Tiling::new(["cube", "cube", "Cubes"], Family::Mosaic, LIKE_BRICKS, (WIDTH, 1.5 * EDGE), unit)
});
