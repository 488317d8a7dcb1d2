//! The numbers by which a board is made larger or smaller.

use serde::Serialize;

use super::genre::{Genre, Subject};
use crate::puzzle::Sudoku;
use crate::service::edit;

/// A longer side makes the editor slow.
const LONGEST_SIDE: usize = 316;

const ROWS: &[u8] = &[0];
const COLUMNS: &[u8] = &[1];
const BOTH: &[u8] = &[0, 1];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SizeControl {
    label: String,
    /// What it sets: 0 for the rows, and 1 for the columns.
    axes: &'static [u8],
    /// The least and the greatest.
    range: (usize, usize),
    pub is_main: bool,
}

pub fn of(subject: &Subject) -> Vec<SizeControl> {
    let draft = subject.draft;
    // Named moves fit only the board that they were made for.
    let may_be_main = draft.mechanism.named_moves().is_none();
    let range = if edit::is_one_grid(draft) { (2, Sudoku::MAX_ORDER) } else { (1, LONGEST_SIDE) };
    let control = |label: &str, axes, is_main: bool| SizeControl {
        label: label.to_owned(),
        axes,
        range,
        is_main: is_main && may_be_main,
    };

    let tiles = subject.tiles_heading();
    if edit::is_sized_by_side(draft) {
        return vec![control(&format!("{tiles} along a side"), BOTH, true)];
    }
    if !subject.is_always_a_line() {
        return vec![control("Rows", ROWS, true), control("Columns", COLUMNS, true)];
    }
    let is_column = match edit::size_of(draft) {
        // Sliders lie one above the other.
        (1, 1) => subject.genre == Genre::Sliders,
        (_, columns) => columns == 1,
    };
    if is_column {
        vec![control(&tiles, ROWS, true), control("Columns", COLUMNS, false)]
    } else {
        vec![control(&tiles, COLUMNS, true), control("Rows", ROWS, false)]
    }
}
