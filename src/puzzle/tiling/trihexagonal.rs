//! Hexagons that touch at their corners, each with the upper and the lower triangle on its right.

use std::sync::LazyLock;

use super::{Family, Polygon, ROOT_OF_3, Rows, Tiling};

const EDGE: f64 = 90.0;
const HEIGHT: f64 = EDGE * ROOT_OF_3;

pub static TILING: LazyLock<Tiling> = LazyLock::new(|| {
    let unit = vec![
        Polygon::regular(6, EDGE, 0.0),
        Polygon::regular(3, EDGE, 0.0).at(EDGE, -HEIGHT / 3.0),
        Polygon::regular(3, EDGE, 180.0).at(EDGE, HEIGHT / 3.0),
    ];
    // Every other row begins with two triangles, so that all rows end together.
    let rows = Rows::Staggered { lead: 2, twist: |rows| -(rows % 2) };
    let names = ["trihexagonal", "trihexagonal", "Hexagons and triangles"];
    Tiling::new(names, Family::Mosaic, rows, (2.0 * EDGE, HEIGHT), unit)
});
