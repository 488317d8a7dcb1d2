//! Gears on a board of any size, as one anytime search.
//!
//! Each part of the board is worked on in rounds of growing effort, which [`schedule`] shares out. The searches
//! in [`find`] shorten the solution, those in [`prove`] raise the bound, and a part is done when the two meet.
//! What both use stands here.

mod block;
mod early_end;
mod find;
mod prove;
mod schedule;
mod stamp_set;
mod stubborn;
#[cfg(test)]
mod tests;
mod windows;

pub(super) use schedule::part_search::Wanted;
pub(super) use schedule::rounds::{quick_bound, solve};
