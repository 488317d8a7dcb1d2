//! A board with its title, the numbers of its rows and columns, and its tiles.

use std::collections::hash_map::Entry;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::clock;
use super::font::{COLUMN_WIDTH, cut_short, wrapped};
use super::scope::{SCOPE, scoped};
use super::tile::Painter;
use super::view::View;
use crate::puzzle::{Family, Puzzle};
use crate::render::label;
use crate::render::markup::escaped;

pub(in crate::render) const STYLE: &str = include_str!("board.css");

pub(super) const NAMESPACES: &str =
    "xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'";

/// The widest that a picture asks to be shown, and the least size that it asks for its text, in pixels.
const WIDEST: f64 = 8000.0;
const LEGIBLE: f64 = 12.0;

/// The font sizes of the title, and of the rulers and the notes, in pixels.
const TITLE_PIXELS: f64 = 20.0;
const RULER_PIXELS: f64 = 13.0;

/// In font sizes.
const LINE_HEIGHT: f64 = 1.3;

/// A narrow board is given room for so many columns of its title.
const LEAST_TITLE_COLUMNS: usize = 24;
const MOST_TITLE_LINES: usize = 4;

/// Likewise for the notes.
const LEAST_FOOTER_COLUMNS: usize = 40;
const MOST_FOOTER_LINES: usize = 24;

/// On a sheet, a larger board shrinks towards so many pixels, but by no more than this share.
const CARD_PIXELS: f64 = 300.0;
const LEAST_SHRINK: f64 = 0.6;

/// Lengths are in the board's units.
pub(super) struct Figure<'a> {
    puzzle: &'a Puzzle,
    painter: Painter<'a>,
    pixels_per_unit: f64,
    title_lines: Vec<String>,
    footer_lines: Vec<String>,
    /// Where the board's own picture begins.
    corner: (f64, f64),
    width: f64,
    height: f64,
}

impl<'a> Figure<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        Self::new(puzzle, Painter::new(puzzle, View::Start), 1.0)
    }

    /// The same, smaller where it stays legible, to stand beside others.
    pub fn for_sheet(puzzle: &'a Puzzle) -> Self {
        let painter = Painter::new(puzzle, View::Start);
        let geometry = &painter.geometry;
        let pixels = geometry.width.max(geometry.height) * geometry.pixels_per_unit;
        Self::new(puzzle, painter, (CARD_PIXELS / pixels).clamp(LEAST_SHRINK, 1.0))
    }

    fn new(puzzle: &'a Puzzle, painter: Painter<'a>, shrink: f64) -> Self {
        let geometry = &painter.geometry;
        let legible = painter.font_size().map_or(0.0, |size| LEGIBLE / size);
        let pixels_per_unit = (shrink * geometry.pixels_per_unit).max(legible);

        let (title_size, ruler_size) =
            (TITLE_PIXELS / pixels_per_unit, RULER_PIXELS / pixels_per_unit);
        let ruler_width =
            COLUMN_WIDTH * ruler_size * format!("r{}", puzzle.board().rows).len() as f64;
        let board_width = geometry.width + 2.0 * ruler_width;
        let column = COLUMN_WIDTH * title_size;
        let room = ((board_width / column) as usize).max(LEAST_TITLE_COLUMNS);
        let title_lines =
            puzzle.title().map(|title| wrapped(title, room, MOST_TITLE_LINES)).unwrap_or_default();
        let title_width = column * (super::font::widest(title_lines.iter()) + 1) as f64;

        let column = COLUMN_WIDTH * ruler_size;
        let room = ((board_width / column) as usize).max(LEAST_FOOTER_COLUMNS);
        let footer_lines = footer(puzzle, room);
        let footer_width = column * super::font::widest(footer_lines.iter()) as f64;
        let width = board_width.max(title_width).max(footer_width).ceil();

        let title_height = LINE_HEIGHT * title_size * title_lines.len() as f64;
        let top = title_height + 2.0 * ruler_size;
        let corner = (((width - geometry.width) / 2.0).round(), top.round());
        let footer_height = match footer_lines.len() {
            0 => 0.0,
            lines => (LINE_HEIGHT * ruler_size * (lines + 1) as f64).ceil(),
        };
        let height = corner.1 + geometry.height + footer_height;
        Self { puzzle, painter, pixels_per_unit, title_lines, footer_lines, corner, width, height }
    }

    /// The width and the height at which it asks to be shown.
    pub fn pixels(&self) -> (f64, f64) {
        let scale = self.pixels_per_unit.min(WIDEST / self.width.max(self.height));
        ((self.width * scale).ceil(), (self.height * scale).ceil())
    }

    pub fn write_file(&self, metadata: &str, output: &mut dyn Write) -> io::Result<()> {
        self.write_opening(&format!("{NAMESPACES} class='{SCOPE}'"), output)?;
        output.write_all(metadata.as_bytes())?;
        writeln!(output, "<style>\n{}</style>", scoped(STYLE))?;
        self.write_content("t", output)
    }

    /// As an element of a document that has the style. Its `number` keeps its ids apart from others'.
    pub fn write_element(
        &self,
        number: usize,
        (x, y): (f64, f64),
        output: &mut dyn Write,
    ) -> io::Result<()> {
        self.write_opening(&format!("x='{x}' y='{y}' class='board'"), output)?;
        self.write_content(&format!("p{number}t"), output)
    }

    fn write_opening(&self, attributes: &str, output: &mut dyn Write) -> io::Result<()> {
        let (Self { width, height, .. }, (across, down)) = (self, self.pixels());
        writeln!(
            output,
            "<svg {attributes} viewBox='0 0 {width} {height}' \
             width='{across:.0}' height='{down:.0}' role='img'>\n<title>{}</title>",
            escaped(&self.puzzle.drawing_name()),
        )
    }

    fn write_content(&self, id_prefix: &str, output: &mut dyn Write) -> io::Result<()> {
        let Self { width, height, corner: (left, top), .. } = *self;
        writeln!(output, "<rect class='paper' width='{width}' height='{height}' rx='12'/>")?;
        self.write_title(output)?;
        writeln!(output, "<g transform='translate({left} {top})'>")?;
        self.write_rulers(output)?;
        if self.painter.geometry.is_clock {
            writeln!(output, "{}", clock::markup(&self.painter.geometry))?;
        }
        self.write_tiles(id_prefix, output)?;
        self.write_footer(output)?;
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

    fn write_footer(&self, output: &mut dyn Write) -> io::Result<()> {
        let geometry = &self.painter.geometry;
        let (size, middle) = (RULER_PIXELS / self.pixels_per_unit, geometry.width / 2.0);
        for (index, line) in self.footer_lines.iter().enumerate() {
            let baseline = geometry.height + LINE_HEIGHT * size * (index + 1) as f64;
            let line = escaped(line);
            writeln!(
                output,
                "<text x='{middle}' y='{baseline:.1}' font-size='{size:.1}'>{line}</text>"
            )?;
        }
        Ok(())
    }

    /// The numbers of the rows and, where cells stand in columns, of those.
    fn write_rulers(&self, output: &mut dyn Write) -> io::Result<()> {
        let (board, geometry) = (self.puzzle.board(), &self.painter.geometry);
        let size = RULER_PIXELS / self.pixels_per_unit;
        write!(output, "<g class='ruler' font-size='{size:.1}'>")?;
        let (row_letter, column_letter) = label::ruler_letters(self.puzzle);
        for (letter, row) in row_letter.into_iter().cycle().zip(0..board.rows) {
            let (y, number) = (geometry.point(row, 0.0).1, row + 1);
            write!(
                output,
                "<text x='4' y='{y}' dy='.35em' text-anchor='end'>{letter}{number}</text>"
            )?;
        }
        for (letter, column) in column_letter.into_iter().cycle().zip(0..board.columns) {
            let (x, number) = (geometry.point(0, column as f64).0, column + 1);
            write!(output, "<text x='{x}' y='2'>{letter}{number}</text>")?;
        }
        writeln!(output, "</g>")
    }

    /// Each appearance is defined where it is first needed, and then only referred to.
    fn write_tiles(&self, id_prefix: &str, output: &mut dyn Write) -> io::Result<()> {
        let mut ids = FxHashMap::default();
        for place in (0..self.puzzle.board().places()).filter(|&place| self.painter.draws(place)) {
            let appearance = self.painter.appearance(place);
            let id = match ids.entry(appearance) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    let markup = self.painter.markup(appearance);
                    let id = *new.insert(fingerprint(&markup));
                    writeln!(
                        output,
                        "<defs><g id='{id_prefix}{id:x}' class='{SCOPE}'>{markup}</g></defs>"
                    )?;
                    id
                }
            };
            let ((x, y), tile) =
                (self.painter.geometry.centre(place), self.puzzle.board().name(place));
            write!(
                output,
                "<use xlink:href='#{id_prefix}{id:x}' x='{x}' y='{y}' data-tile='{tile}'"
            )?;
            match self.puzzle.shape().family() {
                // No ruler names its tiles, so each does when it is pointed at.
                Family::Mosaic => writeln!(output, "><title>{tile}</title></use>")?,
                Family::Squares | Family::Hexagons | Family::Centred => writeln!(output, "/>")?,
            }
        }
        Ok(())
    }
}

/// An id by what it stands for, so that two drawings in one page never mean different things by it.
fn fingerprint(markup: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(markup.as_bytes());
    hasher.finish() >> 16
}

/// What stands below the board: the names of its moves, and its notes after the goal.
fn footer(puzzle: &Puzzle, columns: usize) -> Vec<String> {
    let buttons: Vec<String> = label::of_buttons(puzzle).into_iter().map(|(_, it)| it).collect();
    let moves = (!buttons.is_empty()).then(|| format!("Moves: {}", buttons.join(" · ")));
    let goal = puzzle.notes().map(|_| puzzle.goal_in_words());
    let notes = puzzle.notes().unwrap_or_default().lines();
    let paragraphs = moves.iter().chain(&goal).map(String::as_str).chain(notes);
    let lines = paragraphs.flat_map(|text| wrapped(text.trim(), columns, MOST_FOOTER_LINES));
    cut_short(lines.take(MOST_FOOTER_LINES + 1).collect(), MOST_FOOTER_LINES)
}
