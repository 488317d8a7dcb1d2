//! Octagons, each with the small square at its lower right.

use std::f64::consts::SQRT_2;
use std::sync::LazyLock;

use super::{Family, Polygon, Rows, Tiling};

const EDGE: f64 = 56.0;
const WIDTH: f64 = EDGE * (1.0 + SQRT_2);

pub static TILING: LazyLock<Tiling> = LazyLock::new(|| {
    let unit = vec![
        Polygon::regular(8, EDGE, 0.0),
        Polygon::regular(4, EDGE, 45.0).at(WIDTH / 2.0, WIDTH / 2.0),
    ];
    let names = ["octagonal", "octagonal", "Octagons and squares"];
    let tiling = Tiling::new(names, Family::Mosaic, Rows::Aligned, (WIDTH, WIDTH), unit);
    Tiling { overhang: Some(1), ..tiling }
});
