//! Boards as text.

mod actions;
mod clock;
mod hexagons;
mod lines;
mod panel;
mod pipes;
mod sliders;
#[cfg(test)]
mod tests;
mod tiles;

use std::fmt;

use crate::puzzle::{Family, Puzzle, Tile};
use lines::{Line, MARK_OFF, MARK_ON, MOST_SYMBOL_BYTES, Sheet, TALLEST, WIDEST};
use panel::Panel;

/// No tile is drawn in fewer columns.
const NARROWEST_TILE: usize = 3;

/// Two boards stand side by side within this many columns, unless a width is given.
const SIDE_BY_SIDE: usize = 80;

/// The columns between two boards.
const GUTTER: usize = 4;

const SEE_RENDER: &str = "Text cannot show this shape. To see the board and each move on it: turnwise render FILE -o steps.html";

/// A captioned board for a terminal, with row and column numbers.
/// Users' symbols in it are [`printable`](crate::printable).
///
/// Marked tiles get a heavy line or brackets, and also a colour if asked for. Teeth show as
/// `^ v < >`, an inlet as an arrow, and a terminal in parentheses or as a square hub. The
/// look may change.
#[derive(Clone, Debug)]
#[must_use]
pub struct Drawing {
    panels: Vec<Panel>,
    width: Option<usize>,
    is_coloured: bool,
}

impl Drawing {
    /// The start of `puzzle`, with some tiles marked.
    pub fn new(caption: &str, puzzle: &Puzzle, marked: &[Tile]) -> Self {
        if !Self::knows_shape(puzzle) {
            return Self::captioned(SEE_RENDER, Some(Sheet::default()));
        }
        if !Self::may_fit(puzzle) {
            return Self::captioned(caption, None);
        }
        let board = puzzle.board();
        let mut marks = vec![false; board.places()];
        marked.iter().filter_map(|&tile| board.find(tile)).for_each(|at| marks[at] = true);
        let sheet = tiles::draw(puzzle, &marks);
        Self::captioned(caption, sheet)
    }

    /// False for a board that is sure to be too large, or of a shape that text cannot show. Its drawing is only a caption that says so.
    pub fn may_fit(puzzle: &Puzzle) -> bool {
        let side = puzzle.face().cells_along();
        let board = puzzle.board();
        Self::knows_shape(puzzle)
            && board.columns * side.max(NARROWEST_TILE) <= WIDEST
            && board.rows * side <= TALLEST
            && tiles::symbol_bytes(puzzle) <= MOST_SYMBOL_BYTES
    }

    fn knows_shape(puzzle: &Puzzle) -> bool {
        puzzle.shape().family() != Family::Mosaic
    }

    fn captioned(caption: &str, sheet: Option<Sheet>) -> Self {
        Self { panels: vec![Panel::new(caption, sheet)], width: None, is_coloured: false }
    }

    /// Whether to colour the marked tiles too, with escape codes.
    pub fn coloured(self, is_coloured: bool) -> Self {
        Self { is_coloured, ..self }
    }

    /// Keeps to so many columns, as long as one tile fits. A wider board is cut into bands of whole
    /// columns, one below the other.
    pub fn within(self, columns: usize) -> Self {
        Self { width: Some(columns), ..self }
    }

    /// This drawing with `next` to its right if both fit, and otherwise below it.
    pub fn then(mut self, next: Self) -> Self {
        // Where there is only a remark in place of each board, it is made once.
        self.panels.extend(next.panels);
        self.panels.dedup_by(|one, other| one.is_same_remark(other));
        self
    }

    fn lines(&self) -> Vec<Line> {
        let widest = |lines: &[Line]| lines.iter().map(|line| line.width).max().unwrap_or(0);
        // The boards that stand side by side so far begin at the line `top`.
        let (mut lines, mut top): (Vec<Line>, usize) = (Vec::new(), 0);
        for panel in &self.panels {
            let next = panel.lines(self.width.unwrap_or(usize::MAX));
            let beside = &mut lines[top..];
            let left = widest(beside) + GUTTER;
            if beside.len() == next.len()
                && left + widest(&next) <= self.width.unwrap_or(SIDE_BY_SIDE)
            {
                for (line, right) in beside.iter_mut().zip(&next) {
                    line.pad_to(left);
                    line.append(right);
                }
            } else {
                if !lines.is_empty() {
                    lines.push(Line::default());
                }
                top = lines.len();
                lines.extend(next);
            }
        }
        lines
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().iter().try_for_each(|Line { text, .. }| match self.is_coloured {
            true => writeln!(f, "{}", text.trim_end()),
            false => writeln!(f, "{}", text.replace(MARK_ON, "").replace(MARK_OFF, "").trim_end()),
        })
    }
}
