//! What one line says about the format, for the puzzle file and the contest files.

use super::contest::is_ruler;
use super::source::is_gap;

/// The digits in a row of HDU 6341, and in a whole case.
const SUDOKU_ROW: usize = 16;
pub(super) const SUDOKU_CELLS: usize = SUDOKU_ROW * SUDOKU_ROW;

/// The characters across a tile of ZOJ 3814, and the tiles across its picture.
const TILE_WIDTH: usize = 8;
const TILES_ACROSS: usize = 3;

/// How well a line shows a format.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    None,
    /// The line fits, but stands in other kinds of text too.
    Weak,
    Strong,
}

impl Evidence {
    pub fn strong_if(is_shown: bool) -> Self {
        if is_shown { Self::Strong } else { Self::None }
    }
}

/// A line that is not empty, without the white space around it.
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// Whether a line above holds only a number, as a contest file's first does.
    pub after_count: bool,
}

impl Line<'_> {
    pub fn is_comment(&self) -> bool {
        self.text.starts_with('#')
    }

    pub fn is_count(&self) -> bool {
        self.text.len() < SUDOKU_ROW && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// How many cells it has, if all are hexadecimal digits.
    pub fn digits(&self) -> usize {
        if self.cells().all(|c| c.is_ascii_hexdigit()) { self.cells().count() } else { 0 }
    }

    fn cells(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&c| !is_gap(c) && !is_ruler(c))
    }

    /// Whether it starts as `[dials]` does, and not as a list in JSON.
    fn is_table(&self) -> bool {
        let Some(name) = self.text.strip_prefix('[') else { return false };
        let name = name.trim_start_matches(is_gap).split(']').next().unwrap_or_default();
        let bare = name.strip_prefix('[').unwrap_or_else(|| name.trim_start_matches(['"', '\'']));
        bare.starts_with(|c: char| c.is_alphabetic() || c == '\\') && !name.contains(',')
    }
}

pub(super) fn none(_: &Line) -> Evidence {
    Evidence::None
}

pub(super) fn toml(line: &Line) -> Evidence {
    let is_in_key = |c: char| c.is_alphanumeric() || "_-.\"'".contains(c);
    let after_key = line.text.trim_start_matches(is_in_key);
    let has_key = after_key.len() < line.text.len();
    match after_key.trim_start().strip_prefix('=').filter(|_| has_key) {
        // As `n = 5`, it may be the header of a grid.
        Some(value) if value.trim().parse::<u64>().is_ok() => Evidence::Weak,
        Some(_) => Evidence::Strong,
        None => Evidence::strong_if(line.is_table()),
    }
}

pub(super) fn json(line: &Line) -> Evidence {
    Evidence::strong_if(line.text.starts_with(['{', '[']) && !line.is_table())
}

/// Only letters tell a row of this sudoku from a row of any grid of numbers.
pub(super) fn hdu6341(line: &Line) -> Evidence {
    let cells = line.cells().count();
    let is_rows = cells.is_multiple_of(SUDOKU_ROW) || cells >= SUDOKU_CELLS;
    let is_long_enough = if line.after_count { cells >= SUDOKU_ROW / 2 } else { is_rows };
    Evidence::strong_if(
        line.cells().all(|c| c.is_ascii_hexdigit() || "._?".contains(c))
            && line.cells().any(|c| c.is_ascii_alphabetic())
            && is_long_enough,
    )
}

pub(super) fn zoj3814(line: &Line) -> Evidence {
    let is_drawn = |text: &str| text.chars().all(|c| matches!(c, '#' | '.'));
    let after_number = line.text.trim_start_matches(|c: char| c.is_ascii_digit());
    let words = || after_number.split(is_gap).filter(|word| !word.is_empty());
    let tiles =
        words().take(TILES_ACROSS).filter(|word| word.len() == TILE_WIDTH && is_drawn(word));
    let (length, width) = (line.text.len(), TILES_ACROSS * TILE_WIDTH);

    let is_spaced = tiles.count() == TILES_ACROSS;
    let is_packed = length == width && line.text.contains('.') && is_drawn(line.text);
    let is_mistyped = line.after_count
        && length >= width
        && words().next().is_some()
        && words().all(|word| word.starts_with(['#', '.']));
    match is_spaced || is_packed || is_mistyped {
        // It may be a banner above a puzzle file.
        true if line.is_comment() && !line.after_count => Evidence::Weak,
        is_row => Evidence::strong_if(is_row),
    }
}
