//! A tile's own name, written below it or beside it.

use super::font::COLUMN_WIDTH;
use crate::puzzle::{Puzzle, Shape, spoken};
use crate::render::markup::escaped;

pub(super) const FONT_SIZE: f64 = 20.0;
const LINE_HEIGHT: f64 = 22.0;
const MOST_LINES: usize = 2;
const COLUMNS_BESIDE: usize = 14;

#[derive(Clone, Copy)]
pub(super) struct Captions {
    columns: usize,
    /// What each row of tiles needs below it.
    pub height: f64,
    /// What the board needs to its right.
    pub width: f64,
}

impl Captions {
    /// For tiles of this width. `None` if none has a name, or if rows have to touch.
    pub fn of(puzzle: &Puzzle, width: f64) -> Option<Self> {
        let rows_may_part = puzzle.face().dials().is_some() && puzzle.drive().all_teeth().is_none();
        let has_room = puzzle.shape() == Shape::Square && (rows_may_part || puzzle.size().0 == 1);
        if !has_room || puzzle.as_clock().is_some() {
            return None;
        }
        let is_beside = puzzle.size().1 == 1 && puzzle.face().stops().is_none();
        let column = COLUMN_WIDTH * FONT_SIZE;
        let columns = if is_beside { COLUMNS_BESIDE } else { (width / column).ceil() as usize };
        let names = puzzle.words().tile_names.values();
        let most_lines = names.map(|name| lines(name, columns).len()).max()?;
        Some(match is_beside {
            true => Self { columns, height: 0.0, width: (column * columns as f64).round() },
            false => Self { columns, height: LINE_HEIGHT * most_lines as f64 + 6.0, width: 0.0 },
        })
    }

    /// For a tile whose right and lower edges are so far from its centre.
    pub fn draw(self, name: &str, (right, bottom): (f64, f64)) -> String {
        let lines = lines(name, self.columns);
        let (x, top) = match self.width > 0.0 {
            true => (right + self.width / 2.0, -LINE_HEIGHT * lines.len() as f64 / 2.0 - 4.0),
            false => (0.0, bottom),
        };
        let text = |(index, line): (usize, &String)| {
            let (y, line) = (top + LINE_HEIGHT * (index + 1) as f64, escaped(line));
            format!("<text class='caption' x='{x}' y='{y}' font-size='{FONT_SIZE}'>{line}</text>")
        };
        lines.iter().enumerate().map(text).collect()
    }
}

fn lines(name: &str, columns: usize) -> Vec<String> {
    super::font::wrapped(crate::render::label::of(&spoken(name)), columns, MOST_LINES)
}
