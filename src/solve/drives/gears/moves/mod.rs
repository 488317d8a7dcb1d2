//! The moves of gears, forwards and backwards. What a move turns depends on how the gears stand.

mod backwards;
mod forwards;
mod mesh;
mod take_back;

pub(crate) use backwards::Rewind;
pub(crate) use forwards::Groups;
pub(crate) use take_back::take_back;
