//! Why a reading may not be the board in the picture, and saying so in the puzzle itself.

use std::fmt;

use super::misfit::Misfit;
use super::swatch::Shade;
use crate::puzzle::{DOUBT_LABEL, Tile};

/// A reason to compare a reading with its picture. It is displayed as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// The grid may not be the board's.
    Grid(Misfit),
    /// These tiles were hard to tell.
    Tiles(Vec<Tile>),
    /// With no second look to compare them with, the lights were given this shade.
    AllAlike(Shade),
    /// Games seldom show a board that cannot be solved.
    Unsolvable,
}

impl fmt::Display for Doubt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Grid(misfit) => misfit.fmt(formatter),
            Self::Tiles(tiles) => {
                let names: Vec<String> = tiles.iter().map(Tile::to_string).collect();
                let verb = if names.len() == 1 { "is" } else { "are" };
                write!(formatter, "{} {verb} doubtful, and may be misread.", names.join(" "))
            }
            Self::AllAlike(shade) => write!(
                formatter,
                "all lights look alike, and were taken to be {shade}. If they are not, every one is misread."
            ),
            Self::Unsolvable => formatter.write_str(
                "the board is unsolvable as read, so a tile, the size or the rules may be wrong.",
            ),
        }
    }
}

/// `notes` with a line for each doubt after them.
pub fn with_doubts(notes: Option<&str>, doubts: &[Doubt]) -> Option<String> {
    if doubts.is_empty() {
        return notes.map(str::to_owned);
    }
    let own = notes.unwrap_or_default().lines().map(str::to_owned);
    let added = doubts.iter().map(|doubt| format!("{DOUBT_LABEL}{doubt}"));
    Some(own.chain(added).collect::<Vec<_>>().join("\n"))
}
