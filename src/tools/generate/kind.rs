//! The families of puzzles, and their variants.

use crate::puzzle::{ParseNameError, PipeRule, Shape, find_by_name};
use crate::tools::reasoning::Reasoning;

/// A family of puzzles to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A sudoku whose boxes turn alone; by default 4×4 boxes, as in HDU 6341.
    Sudoku,
    /// Gears; by default a picture of 3×3 tiles, as in ZOJ 3814, and dials at any other size.
    Gears,
    /// Dials of four positions that turn with their four neighbours; by default 4×4.
    Dials,
    /// Pipes that form a tree and turn either way, as in Net; by default 7×7.
    Pipes,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Sudoku, Self::Gears, Self::Dials, Self::Pipes];

    /// The kind's name on the command line.
    pub fn name(self) -> &'static str {
        ["sudoku", "gears", "dials", "pipes"][self as usize]
    }
}

impl std::str::FromStr for Kind {
    type Err = ParseNameError;

    fn from_str(name: &str) -> Result<Self, ParseNameError> {
        find_by_name(Self::ALL, Self::name, name)
    }
}

/// What is asked of a new board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outline {
    pub size: Option<(u32, u32)>,
    pub shape: Shape,
    pub wrap: bool,
    pub rule: Option<PipeRule>,
    pub reasoning: Option<Reasoning>,
    pub is_noise: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flavour {
    Plain,
    /// With many solved positions: a patterned sudoku, or tiles that look the same when turned.
    Symmetric,
    /// The same, but for one cell of each tile, or a few swaps in a sudoku.
    NearlySymmetric,
    /// With so many teeth that many positions are unsolvable.
    Dense,
}
