//! The count of cases that a contest file starts with.

use super::lines::is_ruler;
use crate::formats::error::ReadError;
use crate::formats::source::{Source, is_gap};
use crate::puzzle::{counted, quoted};

/// How many cases the first line announces, if it does.
#[derive(Clone, Copy, Debug)]
pub(in crate::formats) struct CaseCount {
    pub(super) stated: Option<u64>,
    /// The ruler under a sudoku is not the start of another case.
    pub(super) skips_rulers: bool,
}

impl CaseCount {
    pub const UNSTATED: Self = Self { stated: None, skips_rulers: false };

    pub fn stated(self) -> Option<u64> {
        self.stated
    }

    pub fn is_stated(self) -> bool {
        self.stated.is_some()
    }

    /// How many more cases the input may hold.
    #[cfg(feature = "system")]
    pub fn left_after(self, read: u64) -> u64 {
        self.stated.unwrap_or(u64::MAX) - read
    }

    /// Skips to the next case, if there is one, and holds the input to its count.
    #[inline]
    pub fn has_next(self, source: &mut Source, read: u64) -> Result<bool, ReadError> {
        let has_more = source.skip(|c| is_gap(c) || self.skips_rulers && is_ruler(c))?.is_some();
        match self.stated {
            Some(count) if has_more != (read < count) => Err(miscount(source, count, read)),
            _ => Ok(has_more),
        }
    }
}

#[cold]
fn miscount(source: &Source, count: u64, read: u64) -> ReadError {
    let announced = counted(count, "case");
    source.error(if read < count {
        format!("the count says {announced}, but the input ends after {read}")
    } else {
        format!("the count says {announced}, but more follows")
    })
}

/// Consumes the number at the cursor. `what` says what it stands for.
pub(super) fn read_number(source: &mut Source, what: &str) -> Result<u64, ReadError> {
    let line = source.peek_line()?;
    let word = line.split(is_gap).next().unwrap_or_default();
    let number = word.parse().map_err(|_| {
        let error = source.error(format!("expected {what}, found {}", quoted(line.trim_end())));
        error.with_help("the data starts on the first line: remove any heading above it")
    })?;
    source.consume(word.len());
    Ok(number)
}
