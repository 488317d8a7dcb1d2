//! The puzzle file. TOML, JSON and the builder all give one [`document`], which [`schema`] reads.

mod array;
pub(super) mod bare;
mod builder;
mod describe;
mod dials;
mod document;
mod drives;
mod grid;
mod item;
pub(super) mod json;
pub(super) mod json_arrays;
mod pattern;
mod picture;
mod picture_array;
mod pipes;
mod refusal;
mod schema;
mod sudoku;
pub(super) mod toml;

pub use builder::PuzzleBuilder;
