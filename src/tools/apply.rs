//! Playing moves, with no search.

use super::replay::{Ending, replay};
use crate::puzzle::{IllegalMove, Limit, Move, Puzzle, Tile};
use crate::solve::{Budget, Solver};

/// Where some moves lead.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Applied {
    /// The puzzle as it stands after them.
    pub end: Puzzle,
    /// How many were played. Play ends before an illegal one.
    pub length: u64,
    /// The tiles that are wrong then.
    pub wrong: Vec<Tile>,
    /// The move that broke a rule.
    pub illegal_move: Option<IllegalMove>,
    /// The limit that ended the replay.
    pub limit: Option<Limit>,
}

impl Applied {
    /// Whether all the moves were played, and leave the puzzle solved.
    pub fn is_solved(&self) -> bool {
        self.wrong.is_empty() && self.illegal_move.is_none() && self.limit.is_none()
    }
}

impl Solver {
    /// Replays `moves` with the plain rules, within the limits. It never searches.
    pub fn apply(&mut self, puzzle: &Puzzle, moves: &[Move]) -> Applied {
        self.budgeted(|_, budget| apply(puzzle, moves, budget))
    }
}

pub(super) fn apply(puzzle: &Puzzle, moves: &[Move], budget: &Budget) -> Applied {
    let (position, ending) = replay(puzzle, moves.iter().cloned(), budget);
    let (illegal_move, limit) = match ending {
        Ending::AllPlayed => (None, None),
        Ending::Illegal(illegal) => (Some(illegal), None),
        Ending::CutShort(limit) => (None, Some(limit)),
    };
    let (end, wrong) = (position.to_puzzle(), position.wrong_tiles());
    Applied { end, length: position.moves_played(), wrong, illegal_move, limit }
}
