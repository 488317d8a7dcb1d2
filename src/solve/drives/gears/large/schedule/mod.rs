//! Which search runs when, and for how long.

mod effort;
pub mod finder;
pub mod part_search;
pub mod prover;
pub mod rounds;
