//! Moves that commute, backwards.

pub(crate) mod backwards;
mod halves;
