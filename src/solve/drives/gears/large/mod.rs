//! Gears on a board of any size, as one anytime search.
//!
//! Each part of the board is worked on in [`rounds`] of growing effort. The [`finder`] shortens the
//! solution, a growing [`heuristic`] and the [`exact`] search raise the bound, and a part is done when
//! the two meet.

mod beam;
mod bitboard;
mod block;
mod cost_partitioning;
mod databases;
mod early_end;
mod exact;
mod expansion;
mod finder;
mod heuristic;
mod nodes;
mod part_search;
mod partition;
mod pruning;
mod replan;
mod rounds;
mod schedule;
mod stamp_set;
mod stubborn;
#[cfg(test)]
mod tests;
mod windows;

pub(super) use rounds::{Wanted, quick_bound, solve};
