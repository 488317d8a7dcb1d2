//! Reading square pipes and lights from a picture of any game.
//!
//! [`find`] gives the grids that a picture may hold, [`read`] what their tiles show, and [`choose`] the one
//! that is the board. [`misfit`] says what speaks against it. Nothing is mended to make a board solvable,
//! since a wrong reading can be solvable too.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod board;
mod boxed;
mod choose;
mod colour;
mod cut_off;
mod doubt;
mod error;
mod find;
mod grid;
mod margin;
mod merit;
mod misfit;
mod model;
mod page;
mod pixels;
mod plane;
mod read;
mod sampling;
mod scanner;
mod settle;
mod sketch;
mod split;
mod stray;
mod swatch;
#[cfg(test)]
#[allow(clippy::wildcard_enum_match_arm, reason = "a test picks the variants that it is about")]
mod tests;

pub use doubt::Doubt;
pub use error::ScanError;
pub use grid::Frame;
pub use misfit::Misfit;
pub use pixels::Pixels;
pub use scanner::{Scan, Scanner};
pub use swatch::{Shade, Swatch};
