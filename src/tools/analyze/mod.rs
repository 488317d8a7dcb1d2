//! What a designer wants to know about a level.

mod analysis;
mod by_goals;
mod by_patches;
mod by_routes;
mod census;
mod flood;
mod free_dials;
mod traps;

pub use analysis::Analysis;
pub(crate) use {analysis::analyze, traps::can_take_back_every_move, traps::traps};
