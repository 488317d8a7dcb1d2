//! Showing a puzzle: on a terminal, as a picture, and as a page that plays its solution.

mod instruction;
mod lights;
mod markup;
mod numbering;
mod page;
mod scene;
mod svg;
mod terminal;
#[cfg(test)]
mod tests;
mod words;

pub use scene::Scene;
pub use terminal::Drawing;
