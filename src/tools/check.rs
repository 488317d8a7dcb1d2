//! Judging a list of moves.

use crate::puzzle::{Answer, IllegalMove, Move, Puzzle, Tile};
use crate::solve::Solver;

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
}

impl Solver {
    /// Replays `moves` with the plain rules, and finds the par to compare them with.
    pub fn check(&mut self, puzzle: &Puzzle, moves: &[Move]) -> Check {
        let mut position = puzzle.start();
        let illegal_move = moves.iter().find_map(|next| position.play(next).err());
        let wrong = position.wrong_tiles();
        Check {
            solved: wrong.is_empty() && illegal_move.is_none(),
            length: position.moves_played(),
            wrong,
            illegal_move,
            end: position.to_puzzle(),
            best: self.count(puzzle),
        }
    }
}
