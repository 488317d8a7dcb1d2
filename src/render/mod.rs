//! Showing a puzzle: on a terminal, as a picture, and as a page that plays its solution.

mod rules;
mod terminal;

pub use terminal::Drawing;
