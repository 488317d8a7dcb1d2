//! Finding and proving the fewest moves.
//!
//! One of the [`faces`] gives goals, one of the [`drives`] finds the cheapest way to a goal, and
//! [`compose`] puts any two together. Sudoku and pipes under the free drive skip the listing of goals.
//! The [`Strategy`] says which of these a puzzle gets.

pub(crate) mod budget;
mod certify;
mod compose;
mod drives;
pub(crate) mod faces;
pub(crate) mod search;
mod solver;
mod strategy;

#[cfg(test)]
mod tests;

pub use budget::{Limits, Progress};
pub use solver::Solver;

#[cfg(feature = "system")]
pub(crate) use budget::Pool;
pub(crate) use budget::{Budget, Halt};
pub(crate) use certify::unknown;
pub(crate) use drives::free::{any_solution, hold_locked};
pub(crate) use faces::goals::each_goal;
pub(crate) use search::goal::Target;
pub(crate) use strategy::{Engines, Strategy};
