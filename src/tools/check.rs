//! Judging a list of moves.

use super::apply::{Applied, apply};
use crate::puzzle::{Answer, IllegalMove, Limit, Move, Puzzle, Tile};
use crate::solve::{Solver, unknown};

/// What [`Solver::check`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check {
    /// Whether all the moves are legal and leave the puzzle solved.
    pub solved: bool,
    /// How many moves were played. Play ends before an illegal one.
    pub length: u64,
    /// The tiles that are wrong after them.
    pub wrong: Vec<Tile>,
    /// The move that broke a rule.
    pub illegal_move: Option<IllegalMove>,
    /// The puzzle as the moves leave it.
    pub end: Puzzle,
    /// The puzzle's own answer to compare with, without its moves.
    pub best: Answer,
    /// False if a limit ended the replay. Then `solved` is false for want of a verdict, and the rest is
    /// about the moves that were played.
    pub is_complete: bool,
    /// The limit that came before the end of the replay, or before the proof of the par.
    pub limit: Option<Limit>,
}

impl Check {
    /// Whether the moves solve the puzzle, and no fewer do. None if a limit left that open.
    pub fn is_optimal(&self) -> Option<bool> {
        if !self.is_complete {
            return None;
        }
        // Short of the par, a shorter solution or a bound that is met settles it just as well.
        if !self.solved || self.best.length().is_some_and(|best| best < self.length) {
            return Some(false);
        }
        (self.best.lower_bound() == Some(self.length)).then_some(true)
    }
}

impl Solver {
    /// Replays `moves` with the plain rules, and finds the par to compare them with.
    pub fn check(&mut self, puzzle: &Puzzle, moves: &[Move]) -> Check {
        self.budgeted(|engines, budget| {
            let applied = apply(puzzle, moves, budget);
            let solved = applied.is_solved();
            let Applied { end, length, wrong, illegal_move, limit } = applied;
            let mut best = match limit {
                Some(limit) => unknown(puzzle, 0, limit),
                None => engines.count(puzzle, budget),
            };
            // A solution that the search has ruled out shows the search to be wrong.
            if solved && best.rules_out(length) {
                best = unknown(puzzle, 0, Limit::Bug);
            }
            let is_complete = limit.is_none();
            Check {
                solved,
                length,
                wrong,
                illegal_move,
                end,
                is_complete,
                limit: best.limit(),
                best,
            }
        })
    }
}
