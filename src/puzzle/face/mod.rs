//! What tiles show, and when that is solved.

mod dials;
mod path;
mod picture;
mod pipes;
mod square;
mod sudoku;

pub(crate) use dials::{Dials, DialsGoal};
pub(crate) use picture::Picture;
pub use pipes::PipeRule;
pub(crate) use pipes::Pipes;
pub(crate) use sudoku::{BareGrid, Sudoku, Symbols};

use super::board::{Board, Place};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Sudoku(Sudoku),
    Picture(Picture),
    Dials(Dials),
    Pipes(Pipes),
}

impl Face {
    /// Its table in the puzzle file.
    pub fn name(&self) -> &'static str {
        let (table, _) = self.grid_key().split_once('.').unwrap_or_default();
        table
    }

    /// The key whose grid lays out the board.
    pub fn grid_key(&self) -> &'static str {
        match self {
            Self::Sudoku(_) => "sudoku.grid",
            Self::Picture(_) => "picture.start",
            Self::Dials(_) => "dials.start",
            Self::Pipes(_) => "pipes.tiles",
        }
    }

    /// The dials, if they have end stops.
    #[inline]
    pub fn stops(&self) -> Option<&Dials> {
        match self {
            Self::Dials(dials) if dials.stops => Some(dials),
            _ => None,
        }
    }

    /// The pipes, if their rule is `path`.
    pub fn path(&self) -> Option<&Pipes> {
        match self {
            Self::Pipes(pipes) if pipes.rule == PipeRule::Path => Some(pipes),
            _ => None,
        }
    }

    /// How many steps make a full turn.
    #[inline]
    pub fn positions(&self, board: &Board) -> u16 {
        match self {
            Self::Dials(dials) => dials.positions,
            _ => board.shape.steps_in_a_turn(),
        }
    }

    /// The face after each place has turned clockwise by its number of steps.
    pub fn turned(&self, board: &Board, steps: &[u16]) -> Self {
        match self {
            Self::Sudoku(sudoku) => Self::Sudoku(sudoku.turned(steps)),
            Self::Picture(picture) => Self::Picture(picture.turned(steps)),
            Self::Dials(dials) => Self::Dials(dials.turned(board, steps)),
            Self::Pipes(pipes) => Self::Pipes(pipes.turned(board, steps)),
        }
    }

    /// The places that break the rule, sorted. None do exactly when the face is solved.
    pub fn wrong_places(&self, board: &Board) -> Vec<Place> {
        match self {
            Self::Sudoku(sudoku) => sudoku.wrong_places(),
            Self::Picture(picture) => picture.wrong_places(board),
            Self::Dials(dials) => dials.wrong_places(board),
            Self::Pipes(pipes) => pipes.wrong_places(board),
        }
    }

    /// The fewest steps after which a place looks the same.
    pub fn period(&self, board: &Board, place: Place) -> u16 {
        match self {
            _ if !board.has_tile(place) => 1,
            Self::Sudoku(_) => 4,
            Self::Picture(picture) => picture.period(place),
            Self::Dials(dials) => dials.positions,
            Self::Pipes(pipes) => board.shape.period(pipes.openings[place]),
        }
    }
}
