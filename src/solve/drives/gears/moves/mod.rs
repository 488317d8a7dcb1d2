//! The moves of gears, forwards and backwards.

pub(crate) mod backwards;
pub(crate) mod forwards;
pub(crate) mod take_back;
