//! Tiles that are squares of cells: the boxes of a sudoku, and the pieces of a picture.

use std::fmt::Write;

use super::font;
use crate::puzzle::{Picture, Place, Sudoku};
use crate::render::markup::escaped;

/// In a picture these are drawn as filled squares and as bare plate. All else is drawn as text.
const INK: [char; 2] = ['#', '█'];
const BLANK: char = '.';

/// The shares of a cell's side that its text may take, in width and in font size.
const TEXT_WIDTH: f64 = 0.92;
const TEXT_HEIGHT: f64 = 0.68;

/// The layout of every tile's cells.
#[derive(Clone, Copy)]
pub(super) struct Cells {
    /// Cells along a tile.
    count: usize,
    /// From a tile's centre to its edge.
    half: f64,
    /// `None` if no cell holds text.
    pub font_size: Option<f64>,
}

impl Cells {
    pub fn of_sudoku(sudoku: &Sudoku, half: f64) -> Self {
        let columns = font::widest(sudoku.cells.iter().map(|&cell| sudoku.symbol(cell)));
        Self::new(sudoku.order, half, Some(columns))
    }

    pub fn of_picture(picture: &Picture, half: f64) -> Self {
        let all = picture.start.iter().chain(&picture.goal);
        let mut texts = all.filter(|&&c| is_text(c) && c != Picture::HOLE).peekable();
        let has_text = texts.peek().is_some();
        let wide_texts = texts.filter(|c| !c.is_ascii()).map(char::to_string);
        Self::new(picture.size, half, has_text.then(|| font::widest(wide_texts)))
    }

    fn new(count: usize, half: f64, columns: Option<usize>) -> Self {
        let side = 2.0 * half / count as f64;
        let fit = |columns| font::fitted(columns, TEXT_WIDTH * side, TEXT_HEIGHT * side);
        Self { count, half, font_size: columns.map(fit) }
    }

    fn side(self) -> f64 {
        2.0 * self.half / self.count as f64
    }

    pub fn sudoku_box(self, sudoku: &Sudoku, place: Place) -> String {
        let symbol = |(row, column)| Some(sudoku.symbol(sudoku.cell(place, row, column, 0)));
        self.rules() + &self.texts(sudoku.box_cells().map(symbol))
    }

    pub fn picture_piece(self, cells: &[char]) -> String {
        self.ink(cells) + &self.texts(cells.iter().map(|&c| is_text(c).then(|| c.to_string())))
    }

    /// The lines between the cells.
    fn rules(self) -> String {
        let half = self.half;
        let line = |index: usize| {
            let (at, length) = (self.side() * index as f64 - half, 2.0 * half);
            format!("M{at:.1} -{half}v{length}M-{half} {at:.1}h{length}")
        };
        format!("<path class='rules' d='{}'/>", (1..self.count).map(line).collect::<String>())
    }

    /// Row by row, each cell with its text if it has any.
    fn texts(self, cells: impl Iterator<Item = Option<impl AsRef<str>>>) -> String {
        let Some(font_size) = self.font_size else { return String::new() };
        let centre = |index: usize| (index as f64 + 0.5) * self.side() - self.half;
        let mut markup = format!("<g font-size='{font_size:.2}'>");
        for (index, cell) in cells.enumerate() {
            let Some(cell) = cell else { continue };
            let (x, y) = (centre(index % self.count), centre(index / self.count));
            let text = escaped(cell.as_ref());
            _ = write!(markup, "<text x='{x:.1}' y='{y:.1}' dy='.35em'>{text}</text>");
        }
        markup + "</g>"
    }

    /// The filled cells of a picture, as one path so that no seams show between them.
    fn ink(self, cells: &[char]) -> String {
        let (half, scale) = (self.half, self.side());
        let mut markup = format!(
            "<path class='ink' transform='translate(-{half} -{half})scale({scale:.4})' d='"
        );
        for (row, line) in cells.chunks(self.count).enumerate() {
            let mut column = 0;
            for run in line.chunk_by(|a, b| a == b) {
                if INK.contains(&run[0]) {
                    _ = write!(markup, "M{column} {row}h{0}v1h-{0}z", run.len());
                }
                column += run.len();
            }
        }
        markup + "'/>"
    }
}

fn is_text(cell: char) -> bool {
    !INK.contains(&cell) && cell != BLANK
}
