//! The grids that one is easily mistaken for.
//!
//! Edges cannot tell a tile from the space between the middles of four tiles, nor from two tiles side by side.
//! Often the wrong one is even the more uniform. So all of them are put forward, for the reading to decide.

use crate::scan::grid::{Grid, Ruling};

/// Tiles are at most so many times as long as they are wide.
pub const MOST_OBLONG: f32 = 1.8;

pub fn relatives([across, down]: Grid) -> Vec<Grid> {
    let mut grids = Vec::new();
    for across in along_one_axis(across) {
        grids.extend(along_one_axis(down).map(|down| [across, down]));
    }
    grids.push([across, down].map(halved));
    grids.push([halved(across), down]);
    grids.push([across, halved(down)]);
    grids.retain(|[across, down]| {
        across.pitch.max(down.pitch) <= MOST_OBLONG * across.pitch.min(down.pitch)
    });
    grids
}

/// The same; from the first tile's middle to the last one's; and half a tile beyond each end.
fn along_one_axis(ruling: Ruling) -> [Ruling; 3] {
    let inner = Ruling { start: ruling.at(0.5), count: ruling.count - 1, ..ruling };
    let outer = Ruling { start: ruling.at(-0.5), count: ruling.count + 1, ..ruling };
    [ruling, inner, outer]
}

fn halved(ruling: Ruling) -> Ruling {
    Ruling::over(&ruling.span(), 2 * ruling.count)
}
