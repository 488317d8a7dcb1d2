//! Boards as text.

mod hexagons;
mod lines;
mod pipes;
mod sliders;
#[cfg(test)]
mod tests;
mod tiles;

use std::collections::BTreeMap;
use std::fmt;

use crate::puzzle::{Answer, Drive, Face, Move, Place, Puzzle, Shape, Tile, printable};
use lines::{Line, MARK_OFF, MARK_ON, TALLEST, WIDEST};

/// No tile is drawn in fewer columns.
const NARROWEST_TILE: usize = 3;

/// Two boards stand side by side within this many columns.
const SIDE_BY_SIDE: usize = 80;

/// A captioned board for a terminal. Users' symbols in it are [`printable`](crate::printable).
///
/// Marked tiles get a heavy line or brackets, and also a colour if asked for. Teeth show as
/// `^ v < >`, an inlet as an arrow, and a terminal in parentheses or as a square hub. The
/// look may change.
#[derive(Clone, Debug)]
#[must_use]
pub struct Drawing {
    lines: Vec<Line>,
    is_coloured: bool,
}

impl Drawing {
    /// The start of `puzzle`, with some tiles marked.
    pub fn new(caption: &str, puzzle: &Puzzle, marked: &[Tile]) -> Self {
        if !Self::may_fit(puzzle) {
            return Self::captioned(caption, None);
        }
        let board = puzzle.board();
        let mut marks = vec![false; board.places()];
        marked.iter().filter_map(|&tile| board.find(tile)).for_each(|at| marks[at] = true);
        let lines = match (puzzle.face(), puzzle.drive()) {
            (Face::Pipes(pipes), _) if board.shape == Shape::Hex => {
                hexagons::draw(board, pipes, &marks)
            }
            (Face::Pipes(pipes), Drive::Free | Drive::Links(_)) => {
                pipes::draw(board, pipes, &marks)
            }
            (Face::Dials(dials), _) if dials.stops => {
                sliders::draw(board, dials, &marks).or_else(|| tiles::draw(puzzle, &marks))
            }
            _ => tiles::draw(puzzle, &marks),
        };
        Self::captioned(caption, lines)
    }

    /// False for a board that is sure to be too large. Its drawing is only a caption that says so.
    pub fn may_fit(puzzle: &Puzzle) -> bool {
        let side = match puzzle.face() {
            Face::Picture(picture) => picture.size,
            Face::Sudoku(sudoku) => sudoku.order,
            Face::Dials(_) | Face::Pipes(_) => 1,
        };
        let board = puzzle.board();
        board.columns * side.max(NARROWEST_TILE) <= WIDEST && board.rows * side <= TALLEST
    }

    /// How often to press each dial, in the shape of the board. `None` unless the tiles are dials
    /// that may be pressed in any order. A tile that has no move shows as `-`.
    pub fn presses(caption: &str, puzzle: &Puzzle, answer: &Answer) -> Option<Self> {
        let is_in_any_order =
            !matches!(puzzle.drive(), Drive::Gears(_)) && puzzle.drive().named_moves().is_none();
        let has_an_order = puzzle.face().stops().is_some() && *puzzle.drive() != Drive::Free;
        if !matches!(puzzle.face(), Face::Dials(_)) || !is_in_any_order || has_an_order {
            return None;
        }
        if !Self::may_fit(puzzle) {
            return Some(Self::captioned(caption, None));
        }
        let moves = answer.grouped_moves().iter();
        let count = |chosen: &Move| {
            Some((puzzle.handle_of(chosen)?.place()?, chosen.steps() * puzzle.turns().bare_step()))
        };
        let counts: BTreeMap<Place, i32> = moves.filter_map(count).collect();
        let label = |place| match counts.get(&place) {
            Some(count) => count.to_string(),
            None if puzzle.drive().has_move_on(place) => ".".to_owned(),
            None => "-".to_owned(),
        };
        let unmarked = vec![false; puzzle.board().places()];
        Some(Self::captioned(caption, tiles::labels(puzzle.board(), label, &unmarked)))
    }

    fn captioned(caption: &str, lines: Option<Vec<Line>>) -> Self {
        let mut heading = Line::default();
        heading.push(&printable(caption));
        if lines.is_none() {
            heading.push(": too large to draw here");
        }
        Self {
            lines: [heading].into_iter().chain(lines.into_iter().flatten()).collect(),
            is_coloured: false,
        }
    }

    /// Whether to colour the marked tiles too, with escape codes.
    pub fn coloured(self, is_coloured: bool) -> Self {
        Self { is_coloured, ..self }
    }

    /// This drawing with `next` to its right if both fit, and otherwise below it.
    pub fn then(mut self, next: Self) -> Self {
        let width = |drawing: &Self| drawing.lines.iter().map(|line| line.width).max().unwrap_or(0);
        let left = width(&self) + 4;
        if left + width(&next) > SIDE_BY_SIDE || self.lines.len() != next.lines.len() {
            self.lines.push(Line::default());
            self.lines.extend(next.lines);
            return self;
        }
        for (line, right) in self.lines.iter_mut().zip(next.lines) {
            line.pad_to(left);
            line.text += &right.text;
            line.width += right.width;
        }
        self
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|Line { text, .. }| match self.is_coloured {
            true => writeln!(f, "{}", text.trim_end()),
            false => writeln!(f, "{}", text.replace(MARK_ON, "").replace(MARK_OFF, "").trim_end()),
        })
    }
}
