//! A bound and a first solution for a patch of square pipes, from a minimum-cost flow.
//!
//! On a chessboard, black tiles send a unit through each opening and white ones take it. [`model`] says how a tile's turns
//! become costs of edges, and what that relaxes. [`network`] finds the cheapest flow, and [`ascent`] puts a price on what was
//! relaxed.

mod ascent;
mod model;
mod network;

pub(super) use ascent::{Ascent, Relaxed};
pub(super) use model::Multipliers;
