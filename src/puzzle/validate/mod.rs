//! The rules of what makes a puzzle, and of what goes with what. They stand nowhere else.
//!
//! A `Puzzle` is made only from parts that pass [`check`], so the engines take all of this for granted.
//! A reader may ask about one part early, where it cannot read on without it.

mod board;
mod drive;
mod face;
mod idle;
mod links;
mod pipes;
mod words;

pub(crate) use board::check_rows;
pub(super) use drive::check_turns;
pub(crate) use face::{
    NO_BLANKS, check_notation, check_sudoku_board, check_sudoku_symbol, check_sudoku_symbols,
    sudoku_of, sudoku_order,
};
pub(super) use idle::idle_keys;
pub(crate) use pipes::check_bits;

use super::complaint::InvalidPuzzle;
use super::parts::Parts;

pub(super) fn check(parts: &Parts) -> Result<(), InvalidPuzzle> {
    face::check_shape(&parts.face, parts.board.shape)?;
    board::check(parts)?;
    face::check(parts)?;
    drive::check(parts)?;
    parts.words.as_deref().map_or(Ok(()), |words| words::check(parts, words))
}
