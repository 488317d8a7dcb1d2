//! Triangles that point up and down in turn.

use std::sync::LazyLock;

use super::{Family, Polygon, ROOT_OF_3, Rows, Tiling};

const EDGE: f64 = 120.0;
const HEIGHT: f64 = EDGE * ROOT_OF_3 / 2.0;

pub static TILING: LazyLock<Tiling> = LazyLock::new(|| {
    let unit = vec![
        Polygon::regular(3, EDGE, 180.0).at(0.0, HEIGHT / 6.0),
        Polygon::regular(3, EDGE, 0.0).at(EDGE / 2.0, -HEIGHT / 6.0),
    ];
    // With this lead the columns line up. The board wraps as a parallelogram does.
    let rows = Rows::Staggered { lead: 1, twist: |rows| rows };
    let names = ["triangular", "triangular", "Triangles"];
    Tiling::new(names, Family::Mosaic, rows, (EDGE, HEIGHT), unit)
});
