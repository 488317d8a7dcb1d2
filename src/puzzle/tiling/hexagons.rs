//! Hexagons: with a point at the top in staggered or centred rows, and with a flat top.

use std::sync::LazyLock;

use super::{Family, Polygon, ROOT_OF_3, Rows, Tiling};

/// From a side to the opposite one.
const WIDTH: f64 = 100.0;
const EDGE: f64 = WIDTH / ROOT_OF_3;

/// Across the edge where they wrap, the first row lies half a unit to the right of the last.
pub(super) const LIKE_BRICKS: Rows = Rows::Staggered { lead: 0, twist: |rows| 2 - rows % 2 };

pub static STAGGERED: LazyLock<Tiling> =
    LazyLock::new(|| pointed(["hex", "hexagonal", "Hexagons"], Family::Hexagons, LIKE_BRICKS));

pub static IN_ROWS: LazyLock<Tiling> =
    LazyLock::new(|| pointed(["hex-rows", "", "Hexagons"], Family::Centred, Rows::Centred));

pub static IN_COLUMNS: LazyLock<Tiling> = LazyLock::new(|| {
    let (pitch, unit) = ((3.0 * EDGE, WIDTH / 2.0), vec![Polygon::regular(6, EDGE, 0.0)]);
    Tiling::new(["hex-columns", "", "Hexagons"], Family::Centred, Rows::Centred, pitch, unit)
});

fn pointed(names: [&'static str; 3], family: Family, rows: Rows) -> Tiling {
    Tiling::new(names, family, rows, (WIDTH, 1.5 * EDGE), vec![Polygon::regular(6, EDGE, 90.0)])
}
