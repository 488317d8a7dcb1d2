//! Raising a part's lower bound: the [`exact`] search, under a [`heuristic`] that grows.

pub mod bitboard;
mod cost_partitioning;
pub mod databases;
pub mod exact;
mod expansion;
pub mod heuristic;
pub mod linear;
mod nodes;
mod partition;
mod potentials;
pub mod pruning;
