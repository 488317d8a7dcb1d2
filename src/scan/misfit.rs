//! Signs that a grid is not the board, however cleanly its tiles read.

use std::fmt;

use super::grid::{AXES, Grid};
use super::pixels::Pixels;

/// A grid that hangs over the picture's edge by this share of a tile is cut off.
const OVERHANG: f32 = 0.1;

/// A sign that the grid which was read is not the board. It is displayed as a sentence for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Misfit {
    /// The board runs into the picture's edge.
    CutOff,
}

impl fmt::Display for Misfit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::CutOff => "The board runs into the picture's edge, so a part may be missing.",
        })
    }
}

pub fn is_cut_off(grid: Grid, pixels: &Pixels) -> bool {
    let whole = pixels.area();
    AXES.into_iter().any(|axis| {
        let ruling = grid[axis];
        ruling.at(OVERHANG) < 0.0 || ruling.at(ruling.count as f32 - OVERHANG) > whole[axis].end
    })
}
