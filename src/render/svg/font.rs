//! Sizes at which text fits.

use unicode_width::UnicodeWidthStr;

use crate::puzzle::printable;

/// The width of a column of text, as a share of the font size.
pub(super) const COLUMN_WIDTH: f64 = 0.64;

/// The columns that the widest of these texts takes, and at least one.
pub(super) fn widest(texts: impl Iterator<Item = impl AsRef<str>>) -> usize {
    texts.map(|text| printable(text.as_ref()).width()).fold(1, usize::max)
}

/// The font size, up to `largest`, at which so many columns of text fit into `room`.
pub(super) fn fitted(columns: usize, room: f64, largest: f64) -> f64 {
    largest.min(room / (COLUMN_WIDTH * columns as f64))
}

/// The lines of a text, cut short after so many.
pub(super) fn wrapped(text: &str, columns: usize, most_lines: usize) -> Vec<String> {
    let lines = textwrap::wrap(&printable(text), columns).into_iter().map(Into::into).collect();
    cut_short(lines, most_lines)
}

pub(super) fn cut_short(mut lines: Vec<String>, most_lines: usize) -> Vec<String> {
    if lines.len() > most_lines {
        lines.truncate(most_lines);
        lines[most_lines - 1].push('…');
    }
    lines
}
