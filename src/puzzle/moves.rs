//! Moves, and how they are written.

use std::fmt;
use std::sync::Arc;

use super::tile::Tile;
use super::turns::Turns;

/// The largest count that a move may be written with.
pub(super) const MAX_COUNT: u32 = 10_000;

/// A tile or a named move, with a signed count of clockwise steps: `r1c2`, `r1c2-1`, `A+2`.
///
/// A count of k is one move under [`Turns::Any`], and otherwise k moves in a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Move {
    pub(super) target: Target,
    pub(super) steps: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Target {
    Tile(Tile),
    Named(Arc<str>),
}

impl Move {
    /// Turns `tile` by `steps` clockwise steps.
    pub fn new(tile: Tile, steps: i32) -> Self {
        Self { target: Target::Tile(tile), steps }
    }

    /// Plays the move of this name for `steps` clockwise steps.
    pub fn named(name: &str, steps: i32) -> Self {
        Self { target: Target::Named(name.into()), steps }
    }

    /// The tile that is chosen, unless this is a named move.
    pub fn tile(&self) -> Option<Tile> {
        match self.target {
            Target::Tile(tile) => Some(tile),
            Target::Named(_) => None,
        }
    }

    /// The move's name, unless it chooses a tile.
    pub fn name(&self) -> Option<&str> {
        match &self.target {
            Target::Tile(_) => None,
            Target::Named(name) => Some(name),
        }
    }

    /// Clockwise steps; counterclockwise if negative.
    pub fn steps(&self) -> i32 {
        self.steps
    }

    /// The same tile or name with another count.
    #[must_use]
    pub fn with_steps(&self, steps: i32) -> Self {
        Self { target: self.target.clone(), steps }
    }

    /// The single moves that this count stands for.
    pub(crate) fn singles(&self, turns: Turns) -> std::iter::RepeatN<Self> {
        let steps = if turns == Turns::Any { self.steps } else { self.steps.signum() };
        std::iter::repeat_n(self.with_steps(steps), turns.moves_in(self.steps) as usize)
    }
}

/// As it is written.
impl serde::Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.target {
            Target::Tile(tile) => write!(f, "{tile}")?,
            Target::Named(name) => f.write_str(name)?,
        }
        if self.steps == 1 { Ok(()) } else { write!(f, "{:+}", self.steps) }
    }
}

/// Splits `r1c2-1` into its name and its count.
pub(crate) fn split_count(word: &str) -> Result<(&str, Option<i32>), String> {
    let Some(sign) = word.find(['+', '-']) else { return Ok((word, None)) };
    match word[sign..].parse::<i32>() {
        Ok(count) if (1..=MAX_COUNT).contains(&count.unsigned_abs()) => {
            Ok((&word[..sign], Some(count)))
        }
        _ => Err(format!("a count is + or - and a number from 1 to {MAX_COUNT}")),
    }
}

pub(crate) fn is_move_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && Tile::parse(name).is_none()
}
