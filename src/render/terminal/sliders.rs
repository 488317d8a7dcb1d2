//! Dials with end stops, one track a line: `r1c1 ├─·─●─◇─·─┤ 1`.

use unicode_width::UnicodeWidthStr;

use super::lines::{Highlights, Line, MOST_LISTED, Sheet, WIDEST};
use crate::puzzle::{Dials, Place, Puzzle, printable};

/// With more positions than this, a notch stands for several.
const MOST_NOTCHES: u16 = 13;

/// `None` if tracks would take too much room.
pub(super) fn draw(puzzle: &Puzzle, dials: &Dials, marks: &Highlights) -> Option<Sheet> {
    let board = puzzle.board();
    if board.tiles().count() > MOST_LISTED {
        return None;
    }
    let name = |place| puzzle.tile_in_words(board.name(place));
    let name_width = board.tiles().map(|place| name(place).width()).max()?;
    let slider = |place| {
        let mut line = Line::default();
        line.push(&name(place));
        line.pad_to(name_width + 1);
        line.push(&track(dials, place));
        line.push_marked(&reading(dials, place, marks[place]), marks, place);
        (line.width <= WIDEST).then_some(line)
    };
    let lines = board.tiles().map(slider).collect::<Option<_>>()?;
    Some(Sheet { lines, pitch: 1, ..Sheet::default() })
}

/// The knob is `●` and the goal `◇`. A knob at its goal is `◆`.
fn track(dials: &Dials, place: Place) -> String {
    let last_notch = u32::from(dials.positions.min(MOST_NOTCHES) - 1);
    let last_value = u32::from(dials.positions - 1);
    let nearest_notch = |value: u16| (u32::from(value) * last_notch + last_value / 2) / last_value;
    let (value, goal) = (dials.start[place], dials.wanted(place));

    let mut track = String::from("├─");
    for notch in 0..=last_notch {
        track.push(match notch == nearest_notch(value) {
            true if goal == Some(value) => '◆',
            true => '●',
            false if goal.map(nearest_notch) == Some(notch) => '◇',
            false => '·',
        });
        track.push('─');
    }
    track + "┤"
}

/// The knob's label, and also the goal's where the track is too coarse to tell it.
fn reading(dials: &Dials, place: Place, is_marked: bool) -> String {
    let label = |value| printable(&dials.label(value));
    let value = dials.start[place];
    let (open, close) = if is_marked { ('[', ']') } else { (' ', ' ') };
    let knob = format!(" {open}{}{close}", label(value));
    match dials.wanted(place) {
        Some(goal) if goal != value && dials.positions > MOST_NOTCHES => {
            format!("{knob}→ {}", label(goal))
        }
        _ => knob,
    }
}
