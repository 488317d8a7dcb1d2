//! The input formats of the contest problems, and the count of cases that they start with.
//!
//! A case that is laid out as in the statement is read with vector code. Anything else falls to
//! [`rows`], which reads character by character and words every error.

pub(super) mod hdu6341;
pub(super) mod luogu8549;
mod rows;
pub(super) mod zoj3814;

use std::io::Read;

use super::ReadError;
use super::source::{Source, is_gap};
use crate::puzzle::{counted, quoted};
use rows::is_ruler;

/// How many cases the first line announces, if it does.
#[derive(Clone, Copy, Debug)]
pub(super) struct CaseCount {
    stated: Option<u64>,
    /// The ruler under a sudoku is not the start of another case.
    skips_rulers: bool,
}

impl CaseCount {
    pub const UNSTATED: Self = Self { stated: None, skips_rulers: false };

    /// Skips to the next case, if there is one, and holds the input to its count.
    #[inline]
    pub fn has_next<R: Read>(self, source: &mut Source<R>, read: u64) -> Result<bool, ReadError> {
        let has_more = source.skip(|c| is_gap(c) || self.skips_rulers && is_ruler(c))?.is_some();
        match self.stated {
            Some(count) if has_more != (read < count) => Err(miscount(source, count, read)),
            _ => Ok(has_more),
        }
    }
}

#[cold]
fn miscount<R: Read>(source: &Source<R>, count: u64, read: u64) -> ReadError {
    let announced = counted(count, "case");
    source.error(if read < count {
        format!("the count says {announced}, but the input ends after {read}")
    } else {
        format!("the count says {announced}, but more follows")
    })
}

/// Consumes the number at the cursor. `what` says what it stands for.
fn read_number<R: Read>(source: &mut Source<R>, what: &str) -> Result<u64, ReadError> {
    let line = source.peek_line()?;
    let word = line.split(is_gap).next().unwrap_or_default();
    let number = word.parse().map_err(|_| {
        let error = source.error(format!("expected {what}, found {}", quoted(line.trim_end())));
        error.with_help("the data starts on the first line: remove any heading above it")
    })?;
    source.consume(word.len());
    Ok(number)
}

/// The number of hexadecimal digits in a line, if it could be part of a sudoku.
fn digits_in_grid_line(line: &str) -> Option<usize> {
    let cells = || line.chars().filter(|&c| !is_gap(c) && !is_ruler(c));
    cells().all(|c| c.is_ascii_hexdigit() || "._?".contains(c)).then(|| cells().count())
}

/// The line ending at the start of `text`: a newline, perhaps after a space or a carriage return.
#[inline(always)]
fn line_ending(text: &[u8]) -> Option<&'static [u8]> {
    match text {
        [b'\n', ..] => Some(b"\n"),
        [b'\r', b'\n', ..] => Some(b"\r\n"),
        [b' ', b'\n', ..] => Some(b" \n"),
        _ => None,
    }
}
