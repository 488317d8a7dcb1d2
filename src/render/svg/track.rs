//! The line along which the knob of a slider moves.

use crate::puzzle::{Board, Dials, Family, Puzzle};

/// How much longer than wide a slider's tile is, where the board is one row or one column.
const STRETCH: f64 = 300.0;

/// From the first position to the last, on a stretched tile and on any other.
const LONG_TRAVEL: f64 = 310.0;
const SHORT_TRAVEL: f64 = 50.0;

/// The size of all else on a short track, beside that on a long one.
const SHORT_SCALE: f64 = 0.68;

#[derive(Clone, Copy)]
pub(in crate::render) struct Track {
    /// What it adds to the width and the height of its tile.
    pub stretch: (f64, f64),
    /// How far one step moves the knob, right and down.
    pub step: (f64, f64),
    pub scale: f64,
    last: u16,
}

impl Track {
    /// The sliders of one column lie level, and those of one row stand upright.
    pub fn of(board: &Board, dials: &Dials) -> Self {
        let last = dials.positions - 1;
        let (long, short) = (LONG_TRAVEL / f64::from(last), SHORT_TRAVEL / f64::from(last));
        let (stretch, step, scale) = match (board.shape.family(), board.rows, board.columns) {
            (Family::Squares, _, 1) => ((STRETCH, 0.0), (long, 0.0), 1.0),
            (Family::Squares, 1, _) => ((0.0, STRETCH), (0.0, -long), 1.0),
            (Family::Squares | Family::Hexagons | Family::Centred | Family::Mosaic, ..) => {
                ((0.0, 0.0), (short, 0.0), SHORT_SCALE)
            }
        };
        Self { stretch, step, scale, last }
    }

    /// Where a position is, from the tile's centre, as it stands in a path.
    pub fn point(&self, value: u16) -> String {
        let steps = f64::from(value) - f64::from(self.last) / 2.0;
        format!("{:.1} {:.1}", steps * self.step.0, steps * self.step.1)
    }
}

/// Backwards and forwards, as the puzzle's sliders are drawn.
pub(in crate::render) fn slider_arrows(puzzle: &Puzzle) -> [&'static str; 2] {
    let track = puzzle.face().stops().map(|dials| Track::of(puzzle.board(), dials));
    let is_upright = track.is_some_and(|track| track.step.1 != 0.0);
    if is_upright { ["↓", "↑"] } else { ["←", "→"] }
}
