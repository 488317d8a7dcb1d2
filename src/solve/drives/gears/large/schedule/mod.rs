//! Which search runs when, and for how long.

mod effort;
pub mod finder;
mod part_search;
pub mod rounds;
