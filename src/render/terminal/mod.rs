//! Boards as text.

mod pipes;
mod tiles;

use std::collections::BTreeMap;
use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::puzzle::{Answer, Board, Drive, Face, Place, Puzzle, Tile};

/// Boards wider than this many columns are not drawn.
const WIDEST: usize = 320;

/// Two boards stand side by side within this many columns.
const SIDE_BY_SIDE: usize = 80;

const MARK_ON: &str = "\x1b[1;33m";
const MARK_OFF: &str = "\x1b[0m";

/// A captioned board for a terminal. Users' symbols in it are [`printable`](crate::printable).
///
/// Marked tiles get a heavy line or brackets, and also a colour if asked for. Teeth show as
/// `^ v < >`. The look may change.
#[derive(Clone, Debug)]
pub struct Drawing {
    lines: Vec<Line>,
}

/// Text with its width in columns, which colour codes do not add to.
#[derive(Clone, Debug, Default)]
struct Line {
    text: String,
    width: usize,
}

/// Which places are marked, and whether in colour.
struct Marks {
    is_marked: Vec<bool>,
    colour: bool,
}

impl Line {
    fn push(&mut self, text: &str) {
        self.text += text;
        self.width += text.width();
    }

    fn push_marked(&mut self, text: &str, marks: &Marks, place: Place) {
        let is_coloured = marks.colour && marks.is_marked[place];
        self.text += if is_coloured { MARK_ON } else { "" };
        self.push(text);
        self.text += if is_coloured { MARK_OFF } else { "" };
    }

    fn pad_to(&mut self, width: usize) {
        self.push(&" ".repeat(width.saturating_sub(self.width)));
    }
}

impl Drawing {
    /// The start of `puzzle`, with some tiles marked.
    pub fn new(caption: &str, puzzle: &Puzzle, marked: &[Tile], colour: bool) -> Self {
        let board = &puzzle.board;
        let mut marks = Marks { is_marked: vec![false; board.places()], colour };
        marked
            .iter()
            .filter_map(|&tile| board.find(tile))
            .for_each(|at| marks.is_marked[at] = true);
        let lines = match (&puzzle.face, &puzzle.drive) {
            (Face::Pipes(pipes), Drive::Free | Drive::Links(_)) => {
                pipes::draw(board, pipes, &marks)
            }
            _ => tiles::draw(puzzle, &marks),
        };
        Self::captioned(caption, lines)
    }

    /// How often to press each dial, in the shape of the board. `None` unless the tiles are dials
    /// that may be pressed in any order.
    pub fn presses(caption: &str, puzzle: &Puzzle, answer: &Answer) -> Option<Self> {
        let is_in_any_order = puzzle.drive == Drive::Free || puzzle.drive.pattern().is_some();
        if !matches!(puzzle.face, Face::Dials(_)) || !is_in_any_order {
            return None;
        }
        let moves = answer.grouped_moves().iter();
        let count = |chosen: &crate::Move| {
            Some((puzzle.handle_of(chosen)?, chosen.steps() * puzzle.turns.bare_step()))
        };
        let counts: BTreeMap<Place, i32> = moves.filter_map(count).collect();
        let label = |place| counts.get(&place).map_or(".".to_owned(), i32::to_string);
        let unmarked = Marks { is_marked: vec![false; puzzle.board.places()], colour: false };
        Some(Self::captioned(caption, tiles::labels(&puzzle.board, label, &unmarked)))
    }

    fn captioned(caption: &str, lines: Option<Vec<Line>>) -> Self {
        let mut heading = Line::default();
        heading.push(&crate::printable(caption));
        if lines.is_none() {
            heading.push(": too wide to draw here");
        }
        Self { lines: [heading].into_iter().chain(lines.into_iter().flatten()).collect() }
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
        self.lines.iter().try_for_each(|line| writeln!(f, "{}", line.text.trim_end()))
    }
}

/// Lays out tiles of one size. `line_of` gives one line of one tile.
fn arrange(
    board: &Board,
    (width, height): (usize, usize),
    marks: &Marks,
    line_of: impl Fn(Place, usize) -> String,
) -> Option<Vec<Line>> {
    if board.columns * width > WIDEST {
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
    Some((0..board.rows * height).map(|at| (at / height, at % height)).map(line).collect())
}
