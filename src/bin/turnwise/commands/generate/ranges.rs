//! The values of `--size` and `--par`, which may rise from case to case.

use std::ops::RangeInclusive;

use crate::flags::size;

#[derive(Clone, Copy)]
pub struct Sizes {
    pub first: (u32, u32),
    pub last: (u32, u32),
}

impl Sizes {
    pub fn count(self) -> u64 {
        1 + u64::from((self.last.0 - self.first.0).max(self.last.1 - self.first.1))
    }
}

#[derive(Clone)]
pub enum Pars {
    Exactly(RangeInclusive<u64>),
    Max,
}

impl Pars {
    pub fn count(&self) -> u64 {
        match self {
            Self::Exactly(pars) => pars.end() - pars.start() + 1,
            Self::Max => 1,
        }
    }
}

fn ends(text: &str) -> [&str; 2] {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    [first, last.trim_start_matches('=')]
}

pub fn sizes(text: &str) -> Result<Sizes, &'static str> {
    match ends(text).map(size) {
        [Ok(first), Ok(last)] if first.0 <= last.0 && first.1 <= last.1 => {
            Ok(Sizes { first, last })
        }
        _ => Err("expected rows and columns such as 5x7, or a growing range such as 4x4..8x8"),
    }
}

pub fn pars(text: &str) -> Result<Pars, &'static str> {
    match ends(text).map(str::parse::<u32>) {
        [Ok(least), Ok(most)] if least <= most => Ok(Pars::Exactly(least.into()..=most.into())),
        _ if text.eq_ignore_ascii_case("max") => Ok(Pars::Max),
        _ => Err("expected a number, a rising range such as 5..12, or max"),
    }
}
