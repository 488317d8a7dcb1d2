//! Showing a puzzle: on a terminal, as a picture, and as a page that plays its solution.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod instruction;
mod label;
mod markup;
mod notes;
mod numbering;
mod page;
mod scene;
mod svg;
mod terminal;
#[cfg(test)]
mod tests;
mod verdict;
mod way;
mod words;

pub use instruction::Narrator;
pub(crate) use instruction::capitalized;
pub(crate) use notes::Notes;
pub(crate) use scene::{Press, Scene};
pub use svg::{write_sheet_html, write_sheet_svg};
pub use terminal::Drawing;
pub use words::effect_in_words;
