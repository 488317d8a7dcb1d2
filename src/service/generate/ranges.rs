//! Sizes and pars, which may rise from case to case.

use std::ops::RangeInclusive;
use std::str::FromStr;

/// Rows and columns, such as `5x7`, or a growing range such as `4x4..8x8`.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    pub(super) first: (u32, u32),
    pub(super) last: (u32, u32),
}

impl Sizes {
    pub(super) fn count(self) -> u64 {
        1 + u64::from((self.last.0 - self.first.0).max(self.last.1 - self.first.1))
    }
}

/// A number, a rising range such as `5..12`, or `max`.
#[derive(Clone, Debug)]
pub enum Pars {
    /// Each proven.
    Exactly(RangeInclusive<u64>),
    /// That of the hardest start.
    Max,
}

impl Pars {
    pub(super) fn count(&self) -> u64 {
        match self {
            Self::Exactly(pars) => pars.end() - pars.start() + 1,
            Self::Max => 1,
        }
    }
}

/// Reads `5x7`, or `5` for a square.
pub fn size(text: &str) -> Result<(u32, u32), &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.parse().ok().zip(columns.parse().ok()).ok_or("expected rows and columns, such as 5x5")
}

fn ends(text: &str) -> [&str; 2] {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    [first, last.trim_start_matches('=')]
}

impl FromStr for Sizes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        match ends(text).map(size) {
            [Ok(first), Ok(last)] if first.0 <= last.0 && first.1 <= last.1 => {
                Ok(Self { first, last })
            }
            _ => Err("expected rows and columns such as 5x7, or a growing range such as 4x4..8x8"),
        }
    }
}

impl FromStr for Pars {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        match ends(text).map(str::parse::<u32>) {
            [Ok(least), Ok(most)] if least <= most => Ok(Self::Exactly(least.into()..=most.into())),
            _ if text.eq_ignore_ascii_case("max") => Ok(Self::Max),
            _ => Err("expected a number, a rising range such as 5..12, or max"),
        }
    }
}
