//! Simpler forms of a case.
//!
//! Each face has a list of edits, the boldest first, and a *weight*. An edit counts only if it makes the case lighter, so
//! shrinking ends.

mod gears;
mod pipes;
mod sudoku;

use super::cases::{Case, MOST_SMALL_PAIRS, Subject, Supply};
use crate::puzzle::Puzzle;

/// What a reader minds most comes first.
type Weight = [u64; 4];

fn weight(case: &Case) -> Weight {
    let par = case.answer.par().unwrap_or(0);
    let wrong = case.puzzle.start().wrong_tiles().len() as u64;
    match case.subject() {
        Subject::Gears(board) => [board.teeth() as u64, gears::clutter(board), par, wrong],
        Subject::Pipes(board) => [
            board.solved.len() as u64,
            board.solved.iter().map(|sides| sides.count() as u64).sum(),
            par,
            wrong,
        ],
        Subject::Sudoku => {
            [case.puzzle.board().places() as u64, sudoku::turned_boxes(case), par, wrong]
        }
    }
}

pub fn is_lighter(case: &Case, other: &Case) -> bool {
    weight(case) < weight(other)
}

/// Whether it is as small as those of [`Supply::small`], which are then no better place to start from.
pub fn is_small(case: &Case) -> bool {
    match case.subject() {
        Subject::Gears(board) => board.teeth() <= 2 * MOST_SMALL_PAIRS,
        Subject::Pipes(board) => board.solved.len() <= 9,
        Subject::Sudoku => sudoku::turned_boxes(case) <= 2,
    }
}

/// The first edit that makes a case lighter, from the place `first` in the list on, with its own place.
pub fn next_simpler(case: &Case, first: usize, supply: &mut Supply) -> Option<(usize, Case)> {
    let edited: Vec<Option<Puzzle>> = match case.subject() {
        Subject::Gears(board) => gears::edits(board, case),
        Subject::Pipes(board) => pipes::edits(&board),
        Subject::Sudoku => sudoku::edits(case),
    };
    let later = edited.into_iter().enumerate().skip(first);
    let mut cases = later.filter_map(|(index, puzzle)| Some((index, supply.solve(puzzle?))));
    cases.find(|(_, edited)| is_lighter(edited, case))
}
