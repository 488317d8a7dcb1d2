//! Finding and proving the fewest moves.
//!
//! A face gives [`goals`], a drive's engine finds the cheapest way to one, and [`compose`] puts any
//! two together. Sudoku and pipes under the free drive skip the listing: see [`free`].

mod census;
mod compose;
mod deduction;
mod free;
mod gears;
mod goals;
mod limits;
mod links;
mod outcome;
mod pipes;
mod solver;
mod sudoku;
mod watch;

#[cfg(test)]
mod tests;

pub use limits::{Limits, Progress};
pub use solver::Solver;

pub(crate) use census::each_goal;
pub(crate) use goals::Target;
pub(crate) use solver::Engines;
#[cfg(feature = "system")]
pub(crate) use watch::Pool;
pub(crate) use watch::{Halt, Watch};
