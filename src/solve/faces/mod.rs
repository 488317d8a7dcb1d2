//! The goals of each face, whichever drive is to reach them.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

pub(crate) mod goals;
pub(crate) mod path;
pub(crate) mod pipes;
pub(crate) mod sudoku;
