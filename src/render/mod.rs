//! Showing a puzzle: on a terminal, as a picture, and as a page that plays its solution.

mod instruction;
mod markup;
mod page;
mod svg;
mod terminal;
#[cfg(test)]
mod tests;
mod words;

pub use terminal::Drawing;
