//! Linked moves commute, so a goal is a system of linear equations modulo the number of positions.
//!
//! There is one unknown for each move, its net clockwise steps, and one equation for each tile that
//! the goal cares about. An [`elimination`] gives one solution and the null space, and [`coset`] finds the
//! cheapest of all their sums. Where there are few positions, the [`ball`] takes turns with that.

mod ball;
mod coset;
mod echelon;
mod elimination;
mod engine;
mod equations;
mod free_endings;
mod invariant;
mod modular;
mod moves;
mod null_space;
mod sparse;
mod sums;

pub(crate) use engine::Linked;
pub(crate) use moves::{backwards, take_back};
pub(crate) use sums::is_solvable_modulo;
