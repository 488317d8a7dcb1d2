//! Which way a move may turn, and what turning costs.

use std::fmt;
use std::str::FromStr;

use super::names::{ParseNameError, find_by_name};

/// Which way a move may turn the tile that is chosen.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Turns {
    /// One step clockwise.
    #[default]
    Clockwise,
    /// One step counterclockwise.
    Counterclockwise,
    /// One step either way.
    Either,
    /// Any number of steps, as one move. Not for gears.
    Any,
}

impl Turns {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Clockwise, Self::Counterclockwise, Self::Either, Self::Any];

    /// The rule's name in a puzzle file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Clockwise => "clockwise",
            Self::Counterclockwise => "counterclockwise",
            Self::Either => "either",
            Self::Any => "any",
        }
    }

    /// Whether a move may turn by this signed number of clockwise steps.
    pub(crate) fn allows(self, steps: i32) -> bool {
        match self {
            Self::Clockwise => steps > 0,
            Self::Counterclockwise => steps < 0,
            Self::Either | Self::Any => steps != 0,
        }
    }

    /// The steps of a move that is written without a count.
    pub(crate) fn bare_step(self) -> i32 {
        if self == Self::Counterclockwise { -1 } else { 1 }
    }

    /// The signed count of every single move, on tiles of so many positions.
    pub(crate) fn single_counts(self, positions: u16, has_stops: bool) -> Vec<i32> {
        match self {
            Self::Clockwise | Self::Counterclockwise => vec![self.bare_step()],
            Self::Either => vec![1, -1],
            Self::Any if has_stops => (1..positions.into()).flat_map(|by: i32| [by, -by]).collect(),
            Self::Any => (1..positions).map(|amount| self.steps_for(amount, positions)).collect(),
        }
    }

    /// How many moves a signed count of steps stands for.
    pub(crate) fn moves_in(self, steps: i32) -> u32 {
        if self == Self::Any { u32::from(steps != 0) } else { steps.unsigned_abs() }
    }

    /// The cheapest signed count that comes to `amount` clockwise steps out of `positions`.
    pub(crate) fn steps_for(self, amount: u16, positions: u16) -> i32 {
        let backwards = match self {
            Self::Clockwise => false,
            Self::Counterclockwise => amount > 0,
            Self::Either | Self::Any => amount > positions / 2,
        };
        i32::from(amount) - if backwards { i32::from(positions) } else { 0 }
    }

    /// The fewest moves that come to `amount` clockwise steps out of `positions`.
    pub(crate) fn cost(self, amount: u16, positions: u16) -> u32 {
        self.moves_in(self.steps_for(amount, positions))
    }
}

impl fmt::Display for Turns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Turns {
    type Err = ParseNameError;

    fn from_str(name: &str) -> Result<Self, ParseNameError> {
        find_by_name(Self::ALL, Self::name, name)
    }
}
