//! How hard a board of pipes is to think through, whatever its par.

use crate::puzzle::{ParseNameError, PipeRule, Puzzle, find_by_name};
use crate::solve::faces::pipes::{Plain, deduce_plainly};
use crate::solve::{Budget, Halt};

/// What a player needs to settle every tile of a board of pipes, from the least to the most.
///
/// Each tile starts with all its turns, and a locked one with the turn that it has. Turns are ruled
/// out until no more can be, and a tile is settled when those that are left look the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reasoning {
    /// A turn is ruled out if it opens onto a wall or the rim, shuts an inlet, or differs on some edge
    /// from every turn that is left to the neighbour there.
    Edges,
    /// A turn is also ruled out if, with the joints that are certain, it seals off a part of the pipes
    /// (under `tree` and `connected`) or closes a loop (under `tree`).
    Connectivity,
    /// Those leave some tile open, so the player has to try a turn and see. That is so on every board
    /// with several solutions.
    Search,
}

impl Reasoning {
    /// Every kind of reasoning, from the least.
    pub const ALL: &[Self] = &[Self::Edges, Self::Connectivity, Self::Search];

    /// Its name in JSON and on the command line.
    pub fn name(self) -> &'static str {
        ["edges", "connectivity", "search"][self as usize]
    }
}

impl std::str::FromStr for Reasoning {
    type Err = ParseNameError;

    fn from_str(name: &str) -> Result<Self, ParseNameError> {
        find_by_name(Self::ALL, Self::name, name)
    }
}

/// The least that settles every tile of a puzzle that is known to be solvable.
///
/// `None` unless it is of pipes that turn alone. A path has none either, since it leaves the tiles
/// beside it unsettled.
pub(crate) fn reasoning(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Reasoning>, Halt> {
    let Some(pipes) = puzzle.face().pipes().filter(|_| puzzle.drive().turns_tiles_alone()) else {
        return Ok(None);
    };
    let stages: &[_] = match pipes.rule {
        PipeRule::Path | PipeRule::Sealed => return Ok(None),
        PipeRule::Closed => &[(Reasoning::Edges, PipeRule::Closed)],
        rule => &[(Reasoning::Edges, PipeRule::Closed), (Reasoning::Connectivity, rule)],
    };
    for &(reasoning, rule) in stages {
        match deduce_plainly(puzzle, pipes, rule, budget)? {
            Plain::Settled => return Ok(Some(reasoning)),
            Plain::Contradiction => return Ok(None),
            Plain::Stuck(_) => {}
        }
    }
    Ok(Some(Reasoning::Search))
}
