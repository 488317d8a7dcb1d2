//! Telling the format from the first lines.

use super::error::{CHOOSE_EITHER, CHOOSE_THE_GAME, ReadError};
use super::evidence::{Evidence, Line, SUDOKU_CELLS};
use super::format::Format;
use super::json_kind::json_kind;
use super::source::{NOT_UTF8, SAVE_AS_UTF8, Source, ends_line, is_gap};
use crate::puzzle::Sides;

const BARE_GRID: &str = "this looks like a bare grid, which does not say what the moves do";
const BARE_GRID_HELP: &str =
    "name an example or a puzzle file that has its rules, as in --like lights-out";

/// Looks at as few lines as will do, and consumes only white space.
///
/// Lines that settle nothing are passed over, so that the right reader gets to complain about a
/// heading above the data. The file's `extension` counts only where no line settles it.
pub(super) fn detect(source: &mut Source, extension: &str) -> Result<Format, ReadError> {
    source.skip(is_gap)?;
    let (mut seen, mut judged, mut more) = (Seen::default(), 0, true);
    loop {
        for line in source.unread()[judged..].split_inclusive(ends_line) {
            if more && !line.last().is_some_and(ends_line) {
                break;
            }
            match seen.judge(String::from_utf8_lossy(line).trim_matches(is_gap)) {
                Some(Format::Json) => {
                    let format = json_kind(source, judged)?;
                    return format.ok_or_else(|| {
                        source.error(BARE_GRID).with_flag_help(BARE_GRID_HELP, CHOOSE_THE_GAME)
                    });
                }
                Some(format) => return Ok(format),
                None => judged += line.len(),
            }
        }
        if !more {
            return seen.conclude(source, extension);
        }
        more = source.read_more()?;
    }
}

/// What the lines so far add up to, while none has settled the format.
#[derive(Default)]
struct Seen {
    /// The first format with weak evidence.
    doubt: Option<Format>,
    /// The first number that stood alone on its line.
    count: Option<u64>,
    /// The lines that are neither empty nor comments.
    lines: usize,
    rows_of_numbers: usize,
    rows_of_pipes: usize,
    /// The hexadecimal digits besides the count, however they are laid out.
    digits: usize,
    has_letter: bool,
}

impl Seen {
    fn judge(&mut self, text: &str) -> Option<Format> {
        if text.is_empty() {
            return None;
        }
        let line = Line { text, after_count: self.count.is_some() };
        for &format in Format::ALL {
            match (format.spec().evidence)(&line) {
                Evidence::Strong => return Some(format),
                Evidence::Weak => self.doubt = self.doubt.or(Some(format)),
                Evidence::None => {}
            }
        }
        if line.is_count() && self.count.is_none() {
            self.count = text.parse().ok();
        } else {
            self.digits += line.digits();
            self.has_letter |= line.digits() > 0 && text.contains(char::is_alphabetic);
        }
        self.lines += usize::from(!line.is_comment());
        self.rows_of_numbers += usize::from(is_row_of_numbers(text));
        self.rows_of_pipes += usize::from(is_row_of_pipes(text));
        None
    }

    fn conclude(&self, source: &Source, extension: &str) -> Result<Format, ReadError> {
        let text = source.unread();
        let is_other_encoding = str::from_utf8(text).is_err_and(|e| e.error_len().is_some());
        if is_other_encoding || text.contains(&0) {
            return Err(source.error(NOT_UTF8).with_help(SAVE_AS_UTF8));
        }
        // A contest file may have no cases.
        if self.count == Some(0) && self.rows_of_numbers == 1 && text[0].is_ascii_digit() {
            return Ok(Format::Hdu6341);
        }
        // Or its rows may be broken anywhere, as long as it has just the cells of its cases.
        let cells = self.count.unwrap_or(1).checked_mul(SUDOKU_CELLS as u64);
        if self.has_letter && cells == Some(self.digits as u64) {
            return Ok(Format::Hdu6341);
        }
        if self.rows_of_numbers > 0 && self.doubt == Some(Format::Zoj3814) {
            // The numbers are the teeth.
            return Ok(Format::Zoj3814);
        }
        if self.is_mostly(self.rows_of_pipes) {
            let error =
                source.error("this looks like bare pipes, which do not say what the goal is");
            return Err(error.with_flag_help(
                "name an example or a puzzle file that has their rules, as in --like net",
                CHOOSE_THE_GAME,
            ));
        }
        if self.is_mostly(self.rows_of_numbers) {
            return Err(source.error(BARE_GRID).with_flag_help(self.grid_help(), CHOOSE_EITHER));
        }
        let only_comments = (self.lines == 0).then_some(Format::Toml);
        Format::of_extension(extension).or(self.doubt).or(only_comments).ok_or_else(|| {
            source.error("cannot tell which format this is").with_flag_help(
                "a puzzle file has a table such as [dials] or [sudoku], with the grid inside it; \
                 a game ID is whole, of Net or Flip, and alone on its line; a bare grid needs --like, as in \
                 --like lights-out; --from names another format",
 CHOOSE_EITHER,
            )
        })
    }

    /// Leaves room for a header.
    fn is_mostly(&self, rows: usize) -> bool {
        rows > 0 && 2 * rows >= self.lines
    }

    fn grid_help(&self) -> String {
        let rows = self.rows_of_numbers as u64 - 1;
        if self.count.is_some_and(|order| (2..=4).contains(&order) && order * order == rows) {
            return format!(
                "{BARE_GRID_HELP}; if the first line is the size of a sudoku's box, as in \
                 Luogu P8549, pass --from luogu8549"
            );
        }
        // A short first row may have passed for the count.
        if self.digits + SUDOKU_CELLS.isqrt() > SUDOKU_CELLS {
            return format!("{BARE_GRID_HELP}; for sudokus of HDU 6341, pass --from hdu6341");
        }
        BARE_GRID_HELP.into()
    }
}

fn is_row_of_numbers(line: &str) -> bool {
    let is_in_grid = |c: char| c.is_ascii_digit() || is_gap(c) || ",;|-_.".contains(c);
    line.contains(|c: char| c.is_ascii_digit()) && line.chars().all(is_in_grid)
}

fn is_row_of_pipes(line: &str) -> bool {
    let is_in_grid = |c: char| Sides::from_glyph(c).is_some() || is_gap(c) || "-_·".contains(c);
    !line.is_ascii() && line.chars().all(is_in_grid)
}
