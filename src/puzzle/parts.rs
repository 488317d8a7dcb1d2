//! What a puzzle is made of.

use std::sync::Arc;

use super::board::{Board, Place};
use super::drive::Drive;
use super::face::Face;
use super::turns::Turns;
use super::words::Words;

/// The makings of a puzzle, which may not go together. `Puzzle::new` finds out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Parts {
    pub title: Option<String>,
    pub notes: Option<String>,
    /// `None` rather than empty, so that a puzzle without words is quick to make.
    pub words: Option<Arc<Words>>,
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
            words: None,
            board,
            face,
            drive: Drive::Free,
            turns: Turns::Clockwise,
            locked: Vec::new(),
        }
    }
}
