//! The formats. What each implies is in `table`.

use std::fmt;
use std::str::FromStr;

use crate::puzzle::{ParseNameError, find_by_name};

/// A way to write puzzles as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The puzzle file in TOML: one puzzle.
    Toml,
    /// The puzzle file in JSON: any number of puzzles, written one a line.
    Json,
    /// The input of HDU 6341: 16×16 sudokus that turn clockwise.
    Hdu6341,
    /// The input of ZOJ 3814: 3×3 pictures with gears.
    Zoj3814,
    /// The input of Luogu P8549: one sudoku that turns counterclockwise. Never detected.
    Luogu8549,
    /// Game IDs of Simon Tatham's Net, one a line.
    Net,
    /// A saved game of Simon Tatham's Net or Flip, as it stands. Only read.
    Tatham,
    /// Game IDs of Simon Tatham's Flip, one a line. Only read.
    Flip,
    /// Boards of the site hexapipes, in JSON. Only read.
    Hexapipes,
    /// Scrambles of Rubik's Clock, one a line. Only read.
    WcaClock,
    /// A drawing that the program or the app saved, which holds its puzzle file. Only read.
    Svg,
    /// The input of Luogu P4003: one board of pipes with no loose end, whose straights are locked. Never detected.
    Luogu4003,
}

impl Format {
    /// Whether the format's judge wants the moves, and not only their number.
    pub fn judge_lists_moves(self) -> bool {
        self == Self::Luogu8549
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = ParseNameError;

    fn from_str(name: &str) -> Result<Self, ParseNameError> {
        find_by_name(Self::ALL, Self::name, name)
    }
}

/// What is known of an input's format. An `Option<Format>` converts to it.
#[derive(Clone, Copy, Debug)]
pub enum FormatHint<'a> {
    /// The format itself.
    Named(Format),
    /// The extension of the file's name, such as `"toml"`. It counts where the content leaves a doubt.
    Extension(&'a str),
}

impl From<Option<Format>> for FormatHint<'_> {
    fn from(format: Option<Format>) -> Self {
        format.map_or(Self::Extension(""), Self::Named)
    }
}
