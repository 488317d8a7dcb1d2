//! A board as an SVG file: its title, the numbers of its rows and columns, and its tiles.

use std::io::{self, Write};

use super::font::COLUMN_WIDTH;
use super::tile::Painter;
use super::view::View;
use crate::puzzle::{Puzzle, printable};
use crate::render::markup::{escaped, into_text};
use crate::render::numbering::Numbering;

pub(in crate::render) const STYLE: &str = include_str!("board.css");

/// The widest that a picture asks to be shown, and the least size that it asks for its text, in pixels.
const WIDEST: f64 = 8000.0;
const LEGIBLE: f64 = 12.0;

/// The font sizes of the title and the rulers, in pixels.
const TITLE_PIXELS: f64 = 20.0;
const RULER_PIXELS: f64 = 13.0;

/// In font sizes.
const LINE_HEIGHT: f64 = 1.3;

/// A narrow board is given room for so many columns of its title.
const LEAST_TITLE_COLUMNS: usize = 24;
const MOST_TITLE_LINES: usize = 4;

impl Puzzle {
    /// The board as it starts, under its title, as an SVG file. The look may change.
    pub fn to_svg(&self) -> String {
        let mut bytes = Vec::new();
        // Writing to memory does not fail.
        _ = self.write_svg(&mut bytes);
        into_text(bytes)
    }

    /// Writes what [`to_svg`](Self::to_svg) gives, without holding it. It makes many small writes, so
    /// `output` should be buffered. To stop it, let a write fail.
    pub fn write_svg(&self, mut output: impl Write) -> io::Result<()> {
        Figure::of(self).write_file(&mut output)
    }

    /// What a screen reader says for a drawing of this puzzle.
    pub(in crate::render) fn drawing_name(&self) -> String {
        match self.title() {
            Some(title) => format!("{}: {}", printable(title), self.rules()),
            None => self.rules(),
        }
    }
}

/// A board with its title and rulers. Lengths are in the board's units.
struct Figure<'a> {
    puzzle: &'a Puzzle,
    painter: Painter<'a>,
    pixels_per_unit: f64,
    title_lines: Vec<String>,
    /// Where the board's own picture begins.
    corner: (f64, f64),
    width: f64,
    height: f64,
}

impl<'a> Figure<'a> {
    fn of(puzzle: &'a Puzzle) -> Self {
        let painter = Painter::new(puzzle, View::Start);
        let geometry = &painter.geometry;
        let legible = painter.font_size().map_or(0.0, |size| LEGIBLE / size);
        let pixels_per_unit = geometry.pixels_per_unit.max(legible);

        let (title_size, ruler_size) =
            (TITLE_PIXELS / pixels_per_unit, RULER_PIXELS / pixels_per_unit);
        let ruler_width =
            COLUMN_WIDTH * ruler_size * format!("r{}", puzzle.board().rows).len() as f64;
        let board_width = geometry.width + 2.0 * ruler_width;
        let column = COLUMN_WIDTH * title_size;
        let room = ((board_width / column) as usize).max(LEAST_TITLE_COLUMNS);
        let title_lines = puzzle.title().map(|title| wrapped(title, room)).unwrap_or_default();
        let title_width = column * (super::font::widest(title_lines.iter()) + 1) as f64;
        let width = board_width.max(title_width).ceil();

        let title_height = LINE_HEIGHT * title_size * title_lines.len() as f64;
        let top = title_height + 2.0 * ruler_size;
        let corner = (((width - geometry.width) / 2.0).round(), top.round());
        let height = corner.1 + geometry.height;
        Self { puzzle, painter, pixels_per_unit, title_lines, corner, width, height }
    }

    fn write_file(&self, output: &mut dyn Write) -> io::Result<()> {
        let Self { width, height, corner: (left, top), .. } = *self;
        let scale = self.pixels_per_unit.min(WIDEST / width.max(height));
        write!(
            output,
            "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' \
             class='board' viewBox='0 0 {width} {height}' width='{:.0}' height='{:.0}' role='img'>\n\
             <title>{}</title>\n<style>\n{STYLE}</style>\n\
             <rect class='paper' width='{width}' height='{height}' rx='12'/>\n",
            (width * scale).ceil(),
            (height * scale).ceil(),
            escaped(&self.puzzle.drawing_name()),
        )?;
        self.write_title(output)?;
        writeln!(output, "<g transform='translate({left} {top})'>")?;
        self.write_rulers(output)?;
        self.write_tiles(output)?;
        output.write_all(b"</g>\n</svg>\n")
    }

    fn write_title(&self, output: &mut dyn Write) -> io::Result<()> {
        let (size, middle) = (TITLE_PIXELS / self.pixels_per_unit, self.width / 2.0);
        for (index, line) in self.title_lines.iter().enumerate() {
            let (baseline, line) = (LINE_HEIGHT * size * (index + 1) as f64, escaped(line));
            writeln!(
                output,
                "<text class='title' x='{middle}' y='{baseline:.1}' font-size='{size:.1}'>{line}</text>"
            )?;
        }
        Ok(())
    }

    /// The numbers of the rows and, where cells stand in columns, of those.
    fn write_rulers(&self, output: &mut dyn Write) -> io::Result<()> {
        let (board, geometry) = (self.puzzle.board(), &self.painter.geometry);
        let size = RULER_PIXELS / self.pixels_per_unit;
        write!(output, "<g class='ruler' font-size='{size:.1}'>")?;
        for row in 0..board.rows {
            let (y, number) = (geometry.point(row, 0.0).1, row + 1);
            write!(output, "<text x='4' y='{y}' dy='.35em' text-anchor='end'>r{number}</text>")?;
        }
        for column in (0..board.columns).filter(|_| !board.shape.is_centred()) {
            let (x, number) = (geometry.point(0, column as f64).0, column + 1);
            write!(output, "<text x='{x}' y='2'>c{number}</text>")?;
        }
        writeln!(output, "</g>")
    }

    /// Each appearance is defined where it is first needed, and then only referred to.
    fn write_tiles(&self, output: &mut dyn Write) -> io::Result<()> {
        let mut defined = Numbering::new();
        for place in self.puzzle.board().tiles() {
            let appearance = self.painter.appearance(place);
            let number = match defined.find(&appearance) {
                Some(number) => number,
                None => {
                    let (number, markup) =
                        (defined.add(appearance, 1), self.painter.markup(appearance));
                    writeln!(output, "<defs><g id='t{number}'>{markup}</g></defs>")?;
                    number
                }
            };
            let (x, y) = self.painter.geometry.centre(place);
            writeln!(output, "<use xlink:href='#t{number}' x='{x}' y='{y}'/>")?;
        }
        Ok(())
    }
}

/// The lines of a title. The drawing's name has all of one that is cut short here.
fn wrapped(title: &str, columns: usize) -> Vec<String> {
    let title = printable(title);
    let mut lines: Vec<String> =
        textwrap::wrap(&title, columns).into_iter().map(Into::into).collect();
    if lines.len() > MOST_TITLE_LINES {
        lines.truncate(MOST_TITLE_LINES);
        lines[MOST_TITLE_LINES - 1].push('…');
    }
    lines
}
