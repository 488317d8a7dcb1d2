//! Finding and shortening solutions by repairing a plan that cheats.
//!
//! A [`plan`] always ends at the goal, but its steps may have *faults*: a meshed neighbour that is left behind,
//! or a spin that no gear of the step can drive. Each fault has a [price](prices). Again and again, a [`cluster`] of
//! a few [`units`] takes its cheapest [`route`] through what all others do, and the faults that stay grow dearer,
//! until none is left. PathFinder routes circuits in the same way. A plan without faults is then
//! [shortened](shortening), and the [`search`] begins anew when that stalls. It proves nothing.

mod cluster;
mod inside;
mod layers;
mod negotiation;
mod plan;
mod planner;
mod prices;
mod retime;
mod route;
mod search;
mod set;
mod shortening;
mod shuffle;
mod span;
#[cfg(test)]
mod tests;
mod trail;
mod units;

pub use search::{Replanner, replanner};
