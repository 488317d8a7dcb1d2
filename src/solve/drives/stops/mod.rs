//! Linked dials with end stops, such as the sliders of a lock.
//!
//! A move may not take a dial past an end, so the order of linked moves matters and the way is found by
//! search. Without the stops the moves would still have to add up to the goal, and [`counts`] finds
//! those whose net number that fixes. What is still owed of them is the bound of the [`exact`] search.

mod counts;
mod exact;
mod field;
mod greedy;
mod ledger;
mod lock;
mod meter;
mod moves;
mod part;
mod path;
mod relation;
mod rounds;
mod runs;
mod states;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use lock::Lock;
pub(crate) use moves::{Slides, take_back};
