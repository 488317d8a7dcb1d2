//! The model: boards, faces, drives, moves and answers, and the plain rules that replay a move.
//!
//! Nothing here is tuned, and no engine shares its move code, so a replay is an independent check.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod answer;
mod board;
mod clock;
mod complaint;
mod draft;
mod drive;
mod face;
mod game;
mod illegal;
mod links;
mod model;
mod moves;
mod names;
mod naming;
mod notation;
mod notes;
mod parts;
mod pattern;
mod pipe_set;
mod position;
mod reason;
mod shape;
mod sides;
#[cfg(test)]
mod tests;
mod text;
mod tile;
mod tiling;
mod turns;
pub(crate) mod validate;
mod words;

pub use answer::{Answer, Limit, Status};
pub use complaint::{InvalidPuzzle, TurnsError, Warning};
pub use draft::{Draft, Look, Mechanism, Objective, Piece};
pub use face::PipeRule;
pub use game::Game;
pub use illegal::IllegalMove;
pub use model::Puzzle;
pub use moves::Move;
pub use names::ParseNameError;
pub use notation::ParseMoveError;
pub use notes::doubts;
pub use pattern::Pattern;
pub use position::Position;
pub use shape::Shape;
pub use sides::{Side, Sides};
pub use text::printable;
pub use tile::Tile;
pub use turns::Turns;
pub use words::Words;

pub(crate) use answer::{Disproof, Slips};
pub(crate) use board::{Board, Place};
pub(crate) use clock::{Clock, ClockMove, ClockSide, Corner};
pub(crate) use drive::Drive;
pub(crate) use face::{BareGrid, Dials, DialsGoal, Face, Picture, Pipes, Sudoku, Symbols};
pub(crate) use links::{Effect, Handle, Links, Wiring};
pub(crate) use moves::split_count;
pub(crate) use names::find_by_name;
pub(crate) use naming::spoken;
pub(crate) use notes::DOUBT_LABEL;
pub(crate) use parts::Parts;
pub(crate) use pipe_set::PipeSet;
pub(crate) use reason::{Invariant, Line, Miscount, Reason};
pub(crate) use text::{counted, is_gap, is_printable, listed, quoted};
pub(crate) use tiling::{Family, Point, Polygon, Tiling};
#[cfg(test)]
pub(crate) use {face::Pipe, links::NamedMoves};
