//! Counting all positions by their distance.

mod halves;
mod layers;
mod predecessors;
mod rewind;
mod sliders;

pub(crate) use layers::distances;
pub use layers::{Distances, DistancesError};
