//! A tile's own name, written below it.

use super::font::COLUMN_WIDTH;
use crate::puzzle::{Puzzle, Shape, spoken};
use crate::render::markup::escaped;

pub(super) const FONT_SIZE: f64 = 20.0;
const LINE_HEIGHT: f64 = 22.0;
const MOST_LINES: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Captions {
    columns: usize,
    /// What each row of tiles needs below it.
    pub height: f64,
}

impl Captions {
    /// For tiles of this width. `None` if none has a name, or if rows have to touch.
    pub fn of(puzzle: &Puzzle, width: f64) -> Option<Self> {
        let rows_may_part = puzzle.face().dials().is_some() && puzzle.drive().all_teeth().is_none();
        let has_room = puzzle.shape() == Shape::Square && (rows_may_part || puzzle.size().0 == 1);
        if !has_room || puzzle.as_clock().is_some() {
            return None;
        }
        let columns = (width / (COLUMN_WIDTH * FONT_SIZE)).ceil() as usize;
        let names = puzzle.words().tile_names.values();
        let most_lines = names.map(|name| lines(name, columns).len()).max()?;
        Some(Self { columns, height: LINE_HEIGHT * most_lines as f64 + 6.0 })
    }

    /// Below a tile whose lower edge is at `top`.
    pub fn draw(self, name: &str, top: f64) -> String {
        let text = |(index, line): (usize, String)| {
            let baseline = top + LINE_HEIGHT * (index + 1) as f64;
            format!(
                "<text class='caption' y='{baseline}' font-size='{FONT_SIZE}'>{}</text>",
                escaped(&line)
            )
        };
        lines(name, self.columns).into_iter().enumerate().map(text).collect()
    }
}

fn lines(name: &str, columns: usize) -> Vec<String> {
    super::font::wrapped(crate::render::label::of(&spoken(name)), columns, MOST_LINES)
}
