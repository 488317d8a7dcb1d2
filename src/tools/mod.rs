//! What players, designers and coaches ask of a puzzle besides its par.

mod analyze;
mod apply;
mod astray;
mod check;
mod distances;
pub(crate) mod generate;
mod hint;
mod impasse;
pub(crate) mod reasoning;
mod replay;
mod slips;
mod spins;
#[cfg(feature = "system")]
pub(crate) mod stress;
#[cfg(test)]
mod tests;

pub use analyze::Analysis;
pub use apply::Applied;
pub use check::Check;
pub use distances::{Distances, DistancesError};
pub use generate::{GenerateError, Generator, Kind};
pub use hint::{Hint, Mistake};
pub use impasse::Impasse;
pub use reasoning::Reasoning;

pub(crate) use analyze::{analyze, traps};
pub(crate) use distances::distances;
