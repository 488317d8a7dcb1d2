//! Lines of text, and tiles laid out in them.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::puzzle::{Board, Place};

/// Boards wider than this many columns are not drawn.
pub(super) const WIDEST: usize = 400;

/// Nor are boards taller than this many lines, so a drawing takes little time and memory.
pub(super) const TALLEST: usize = 400;

/// Nor are boards whose symbols have more bytes in all. A symbol can be long and yet take one column.
pub(super) const MOST_SYMBOL_BYTES: usize = WIDEST * TALLEST * size_of::<char>();

/// More tiles than this are easier to read in the shape of the board than with a line for each.
pub(super) const MOST_LISTED: usize = 24;

pub(super) const MARK_ON: &str = "\x1b[1;33m";
pub(super) const MARK_OFF: &str = "\x1b[0m";

/// Text with its width in columns, which colour codes do not add to.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub text: String,
    pub width: usize,
}

/// For each place, whether it is marked.
pub(super) type Highlights = [bool];

impl Line {
    pub fn push(&mut self, text: &str) {
        self.text += text;
        self.width += text.width();
    }

    pub fn push_marked(&mut self, text: &str, marks: &Highlights, place: Place) {
        self.text += if marks[place] { MARK_ON } else { "" };
        self.push(text);
        self.text += if marks[place] { MARK_OFF } else { "" };
    }

    pub fn pad_to(&mut self, width: usize) {
        self.push(&" ".repeat(width.saturating_sub(self.width)));
    }

    pub fn append(&mut self, other: &Self) {
        self.text += &other.text;
        self.width += other.width;
    }

    /// The characters that start in these columns, with their colours.
    pub fn part(&self, columns: Range<usize>) -> Self {
        let (mut part, mut column) = (Self::default(), 0);
        // Marks are never nested, so the runs between their codes are plain and marked in turn.
        let runs = self.text.split(MARK_ON).flat_map(|run| run.split(MARK_OFF));
        for (index, run) in runs.enumerate() {
            let mut kept = String::new();
            for glyph in run.chars() {
                if columns.contains(&column) {
                    kept.push(glyph);
                }
                column += glyph.width().unwrap_or(0);
            }
            part.push_marked(&kept, &[index % 2 == 1 && !kept.is_empty()], 0);
        }
        part
    }
}

/// A drawn board, and where its rows and columns lie.
#[derive(Clone, Debug, Default)]
pub(super) struct Sheet {
    pub lines: Vec<Line>,
    /// For each row of tiles, the line through its middle. Empty if rows are not to be numbered.
    pub rows: Vec<usize>,
    /// For each column of tiles, the column of text through its middle, in the first row. Likewise.
    pub columns: Vec<usize>,
    /// The columns of text from one tile to the next.
    pub pitch: usize,
}

impl Sheet {
    /// For tiles that are evenly spaced. Both pairs are a line and a column of text.
    pub fn regular(
        board: &Board,
        lines: Vec<Line>,
        first_middle: (usize, usize),
        pitch: (usize, usize),
    ) -> Self {
        let rows = (0..board.rows).map(|row| first_middle.0 + row * pitch.0).collect();
        // Centred rows each count their tiles from their own start.
        let count = if board.shape.is_centred() { 0 } else { board.columns };
        let columns = (0..count).map(|column| first_middle.1 + column * pitch.1).collect();
        Self { lines, rows, columns, pitch: pitch.1 }
    }
}

/// Lays out tiles of one size. `line_of` gives one line of one tile.
pub(super) fn arrange(
    board: &Board,
    (width, height): (usize, usize),
    marks: &Highlights,
    line_of: impl Fn(Place, usize) -> String,
) -> Option<Sheet> {
    if board.columns * width > WIDEST || board.rows * height > TALLEST {
        return None;
    }
    let line = |(row, index): (usize, usize)| {
        let (mut line, indent) = (Line::default(), board.indent(row) * width / 2);
        for (column, place) in board.row(row).enumerate().filter(|&(_, at)| board.has_tile(at)) {
            line.pad_to(indent + column * width);
            line.push_marked(&line_of(place, index), marks, place);
        }
        line
    };
    let lines = (0..board.rows * height).map(|at| (at / height, at % height)).map(line).collect();
    Some(Sheet::regular(board, lines, ((height - 1) / 2, width / 2), (height, width)))
}
