//! Rubik's Clock: its front and its back, with a pin between every four dials.

use super::lines::{Highlights, Line, Sheet};
use crate::puzzle::{Clock, ClockMove, ClockSide, Corner, Dials, Place, printable};
use crate::render::instruction::capitalized;

/// The columns of text that a dial takes, and that a side takes with the gap after it.
const DIAL_WIDTH: usize = 4;
const SIDE_WIDTH: usize = 3 * DIAL_WIDTH + 4;

const PIN: &str = "○";
const RAISED_PIN: &str = "●";

/// The pins that the `next` move needs up are filled.
pub(super) fn draw(dials: &Dials, marks: &Highlights, next: Option<&ClockMove>) -> Sheet {
    let mut lines = vec![Line::default(); 6];
    for (index, side) in ClockSide::BOTH.into_iter().enumerate() {
        let left = index * SIDE_WIDTH;
        lines[0].pad_to(left + DIAL_WIDTH);
        lines[0].push(&capitalized(side.name()));
        for (row, column) in (0..9).map(|dial| (dial / 3, dial % 3)) {
            let line = &mut lines[1 + 2 * row];
            line.pad_to(left + column * DIAL_WIDTH);
            push_dial(line, dials, marks, side.place(row, column));
        }
        for pin in Corner::ALL {
            let is_raised = next.is_some_and(|next| next.side == side && next.pins.contains(&pin));
            let line = &mut lines[2 + 2 * usize::from(pin.is_lower)];
            line.pad_to(left + DIAL_WIDTH * (1 + usize::from(pin.is_right)));
            line.push(if is_raised { RAISED_PIN } else { PIN });
        }
    }
    Sheet { lines, pitch: SIDE_WIDTH, ..Sheet::default() }
}

fn push_dial(line: &mut Line, dials: &Dials, marks: &Highlights, place: Place) {
    let (tile, hours) = match Clock::tile_behind(place) {
        Some(tile) => (tile, Clock::on_other_face(dials, dials.start[tile])),
        None => (place, dials.start[place]),
    };
    let (open, close) = if marks[tile] { ('[', ']') } else { (' ', ' ') };
    let label = printable(&dials.label(hours));
    line.push_marked(&format!("{open}{label:>2}{close}"), marks, tile);
}
