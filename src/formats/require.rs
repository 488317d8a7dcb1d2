//! What a format asks of a puzzle. A refusal says why, in words.

use crate::puzzle::{Puzzle, Turns};

/// Fails with `otherwise` unless `condition` holds.
pub(super) fn require(condition: bool, otherwise: &str) -> Result<(), String> {
    if condition { Ok(()) } else { Err(otherwise.to_owned()) }
}

/// Checks the rules that a format implies, since it has no way to state others. Its own writer checks any locks that it implies.
pub(super) fn require_rules(
    puzzle: &Puzzle,
    turns: Turns,
    implies_locks: bool,
) -> Result<(), String> {
    let wrong_turns = format!("the format implies turns = \"{turns}\", not \"{}\"", puzzle.turns());
    require(puzzle.turns() == turns, &wrong_turns)?;
    require(implies_locks || puzzle.locked().is_empty(), "the format has no locked tiles")?;
    require(puzzle.board().is_full_rectangle(), "the format needs a tile in every place")
}

/// A puzzle file takes any symbols, so it could not say that a digit is too high.
pub(super) fn require_no_stray(puzzle: &Puzzle) -> Result<(), String> {
    let has_stray = puzzle.face().sudoku().is_some_and(|sudoku| sudoku.first_stray().is_some());
    require(!has_stray, "it has a digit that is too high, which only luogu8549 counts as wrong")
}
