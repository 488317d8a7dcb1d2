//! The puzzle file.
//!
//! TOML, JSON and a bare grid each give a [`document`]. Its grids and lists, be they strings or
//! arrays, give [`cell`]s that know their place in the text, and those fill a `Draft`.

pub(super) mod bare;
mod cell;
mod delimited;
mod describe;
mod dials;
pub(super) mod document;
mod drives;
mod escape;
pub(super) mod fault;
pub(super) mod field;
mod grid;
pub(super) mod json;
pub(super) mod json_arrays;
#[cfg(test)]
mod json_schema;
pub(super) mod keys;
mod mirrors;
mod move_grid;
mod notation;
pub(super) mod overrides;
mod pattern;
mod picture;
mod pipes;
mod refusal;
mod schema;
mod sudoku;
mod tiles;
pub(super) mod toml;
#[cfg(test)]
mod typescript;
mod words;
