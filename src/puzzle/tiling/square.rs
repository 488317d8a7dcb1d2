//! Squares.

use std::sync::LazyLock;

use super::{Family, Polygon, Rows, Tiling};

const EDGE: f64 = 100.0;

pub static TILING: LazyLock<Tiling> = LazyLock::new(|| {
    let unit = vec![Polygon::regular(4, EDGE, 0.0)];
    Tiling::new(["square", "", "Squares"], Family::Squares, Rows::Aligned, (EDGE, EDGE), unit)
});
