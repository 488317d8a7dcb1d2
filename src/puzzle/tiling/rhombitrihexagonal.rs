//! Hexagons in rings of squares and triangles. A unit is a hexagon, and its ring clockwise from the upper left to the right.

use std::sync::LazyLock;

use super::{Family, Polygon, ROOT_OF_3, Rows, Tiling};

const EDGE: f64 = 90.0;
const WIDTH: f64 = EDGE * (1.0 + ROOT_OF_3);
const HEIGHT: f64 = WIDTH * ROOT_OF_3 / 2.0;

pub static TILING: LazyLock<Tiling> = LazyLock::new(|| {
    let unit = vec![
        Polygon::regular(6, EDGE, 90.0),
        Polygon::regular(4, EDGE, 60.0).at(-WIDTH / 4.0, -HEIGHT / 2.0),
        Polygon::regular(3, EDGE, 0.0).at(0.0, -HEIGHT * 2.0 / 3.0),
        Polygon::regular(4, EDGE, 30.0).at(WIDTH / 4.0, -HEIGHT / 2.0),
        Polygon::regular(3, EDGE, 180.0).at(WIDTH / 2.0, -HEIGHT / 3.0),
        Polygon::regular(4, EDGE, 0.0).at(WIDTH / 2.0, 0.0),
    ];
    // The board wraps as a parallelogram does.
    let rows = Rows::Staggered { lead: 0, twist: |rows| rows };
    let names = ["rhombitrihexagonal", "rhombitrihexagonal", "Hexagons, squares and triangles"];
    Tiling::new(names, Family::Mosaic, rows, (WIDTH, HEIGHT), unit)
});
