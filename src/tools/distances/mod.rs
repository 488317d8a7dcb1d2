//! Counting all positions by their distance.

mod layers;

pub(crate) use layers::distances;
pub use layers::{Distances, DistancesError};
