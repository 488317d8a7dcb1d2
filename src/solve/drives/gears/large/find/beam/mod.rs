//! A good solution, fast: beam search that sweeps across the part, guided by the windows.
//!
//! Each state tries only the moves near its first wrong gear, so the states of a layer compete over
//! the same stretch of board. Where the best score stalls, the search backs up and goes wider.

mod history;
mod layer;
mod scoring;
mod search;
mod stalls;

pub use search::Beam;
