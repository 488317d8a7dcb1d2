//! Simpler forms of a case.
//!
//! Each face has a list of edits, the boldest first, and a *weight*. An edit counts only if it makes the case lighter, so
//! shrinking ends.

mod gears;
mod sudoku;

use super::cases::{Case, MOST_SMALL_PAIRS, Supply};
use super::sawtooth::Sawtooth;
use crate::puzzle::Puzzle;

/// What a reader minds most comes first.
type Weight = [u64; 4];

fn weight(case: &Case) -> Weight {
    let par = case.answer.par().unwrap_or(0);
    let wrong = case.puzzle.start().wrong_tiles().len() as u64;
    match Sawtooth::of(&case.puzzle) {
        Some(board) => [board.teeth() as u64, gears::clutter(board), par, wrong],
        None => [case.puzzle.board().places() as u64, sudoku::turned_boxes(case), par, wrong],
    }
}

pub fn is_lighter(case: &Case, other: &Case) -> bool {
    weight(case) < weight(other)
}

/// Whether it is as small as those of [`Supply::small`], which are then no better place to start from.
pub fn is_small(case: &Case) -> bool {
    match Sawtooth::of(&case.puzzle) {
        Some(board) => board.teeth() <= 2 * MOST_SMALL_PAIRS,
        None => sudoku::turned_boxes(case) <= 2,
    }
}

/// The first edit that makes a case lighter, from the place `first` in the list on, with its own place.
pub fn next_simpler(case: &Case, first: usize, supply: &mut Supply) -> Option<(usize, Case)> {
    let edited: Vec<Option<Puzzle>> = match Sawtooth::of(&case.puzzle) {
        Some(board) => gears::edits(board, case),
        None => sudoku::edits(case),
    };
    let later = edited.into_iter().enumerate().skip(first);
    let mut cases = later.filter_map(|(index, puzzle)| Some((index, supply.solve(puzzle?))));
    cases.find(|(_, edited)| is_lighter(edited, case))
}
