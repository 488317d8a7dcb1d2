//! Making puzzles: a solved board is taken apart move by move, and then solved again from scratch.

mod adaptation;
mod boards;
mod deep;
mod error;
mod generator;
mod hardest;
mod kind;
mod motif;
mod noise;
mod pipework;
mod request;
mod scramble;
pub(crate) mod sudoku;
mod tricky;
mod walk;

pub use error::GenerateError;
pub use generator::Generator;
pub use kind::Kind;
