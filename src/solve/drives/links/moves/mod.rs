//! Moves that commute, backwards. They serve tiles that turn alone too, each linked to nothing else.

mod backwards;
mod halves;

use crate::puzzle::{Handle, Position};
pub(crate) use backwards::backwards;

/// Goes to the position before this count of a move. Gives the number of tiles that it went over.
pub(crate) fn take_back(position: &mut Position, handle: Handle, count: i32) -> usize {
    let puzzle = position.puzzle;
    let effect = puzzle.drive().effect(puzzle.board(), &[], handle);
    for &(place, steps) in &effect {
        position.turn(place, -steps * count);
    }
    effect.len()
}
