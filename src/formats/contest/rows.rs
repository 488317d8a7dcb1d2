//! Reads rows of one-character cells, however they are spaced.

use std::ops::Range;

use super::lines::is_ruler;
use crate::formats::error::{CHOOSE_EITHER, ReadError};
use crate::formats::source::{Source, is_gap};
use crate::puzzle::validate::NO_BLANKS;
use crate::puzzle::{counted, quoted};

/// One part of a case: a grid, a picture or a list of flags.
pub(super) struct Rows {
    /// The part, as an error calls it.
    pub name: &'static str,
    pub width: usize,
    /// A cell, as an error calls it, and which characters are cells.
    pub cell: &'static str,
    pub alphabet: &'static str,
    pub is_sudoku: bool,
}

impl Rows {
    pub const fn sudoku(width: usize) -> Self {
        let (cell, alphabet) = ("hexadecimal digit", "0123456789ABCDEF");
        Self { name: "the grid", width, cell, alphabet, is_sudoku: true }
    }

    /// Reads these rows and gives `store` each cell's index and its place in the alphabet.
    ///
    /// A line holds whole rows, so a cell too few or too many never shifts the rest unnoticed.
    pub fn read(
        &self,
        source: &mut Source,
        rows: Range<usize>,
        mut store: impl FnMut(usize, u8),
    ) -> Result<(), ReadError> {
        let is_filler = |c: char| is_gap(c) || self.is_sudoku && is_ruler(c);
        let (mut on_line, mut is_one_line) = (0, rows.start == 0);
        for index in rows.start * self.width..rows.end * self.width {
            let mut next = source.skip(|c| c != '\n' && is_filler(c))?;
            if matches!(next, None | Some('\n')) {
                if on_line % self.width != 0 {
                    return Err(self.ragged(source, on_line));
                }
                (on_line, is_one_line) = (0, index == 0);
                next = source.skip(is_filler)?;
            }
            let Some(c) = next else {
                let (wanted, name, found) = (rows.end, self.name, index / self.width);
                let message = format!("expected {wanted} rows in {name}, found {found}");
                return Err(source.error(message));
            };
            let value = self.value(c).ok_or_else(|| self.stranger(source, c))?;
            store(index, value);
            source.consume_char(c);
            on_line += 1;
        }

        // What follows may share the line only with a part that is all on that line.
        let may_share = is_one_line && source.peek()?.is_some_and(is_gap);
        match source.skip(|c| c != '\n' && is_filler(c))? {
            None | Some('\n') => {}
            Some(_) if may_share => {}
            Some(c) if self.value(c).is_none() => return Err(self.stranger(source, c)),
            Some(_) => return Err(source.error(format!("{}, found more", self.expected_row()))),
        }
        Ok(())
    }

    fn value(&self, c: char) -> Option<u8> {
        self.alphabet.find(c.to_ascii_uppercase()).map(|value| value as u8)
    }

    fn expected_row(&self) -> String {
        format!("expected {} in a row of {}", counted(self.width, self.cell), self.name)
    }

    fn ragged(&self, source: &Source, found: usize) -> ReadError {
        let error = source.error(format!("{}, found {found}", self.expected_row()));
        if self.is_sudoku && self.width == 16 && [4, 9].contains(&found) {
            return error.with_flag_help(
                "a smaller sudoku goes in a puzzle file, or needs --from luogu8549, which turns \
                 counterclockwise",
                CHOOSE_EITHER,
            );
        }
        error
    }

    fn stranger(&self, source: &Source, c: char) -> ReadError {
        let (cell, name, found) = (self.cell, self.name, quoted(&c.to_string()));
        if !self.is_sudoku {
            let choices: Vec<String> = self.alphabet.chars().map(String::from).collect();
            let choices = choices.join(" or ");
            return source.error(format!("expected {choices} in {name}, found {found}"));
        }
        let error = source.error(format!("expected a {cell} (0-9, A-F), found {found}"));
        if "._?*".contains(c) { error.with_help(NO_BLANKS) } else { error }
    }
}
