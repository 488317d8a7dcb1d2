//! What a puzzle is made of.

use super::board::{Board, Place};
use super::drive::Drive;
use super::face::Face;
use super::turns::Turns;

/// The makings of a puzzle, which may not go together. `Puzzle::new` finds out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Parts {
    pub title: Option<String>,
    pub notes: Option<String>,
    pub board: Board,
    pub face: Face,
    pub drive: Drive,
    pub turns: Turns,
    pub locked: Vec<Place>,
}

impl Parts {
    /// Tiles that turn alone and clockwise.
    pub fn new(board: Board, face: Face) -> Self {
        Self {
            title: None,
            notes: None,
            board,
            face,
            drive: Drive::Free,
            turns: Turns::Clockwise,
            locked: Vec::new(),
        }
    }
}
