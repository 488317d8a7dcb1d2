//! A board as an SVG file.

use std::io::{self, Write};

use super::figure::Figure;
use crate::puzzle::{Puzzle, printable};
use crate::render::markup::into_text;

impl Puzzle {
    /// The board as it starts, under its title, as an SVG file. The look may change.
    pub fn to_svg(&self) -> String {
        let mut bytes = Vec::new();
        // Writing to memory does not fail.
        _ = self.write_svg(&mut bytes);
        into_text(bytes)
    }

    /// Writes what [`to_svg`](Self::to_svg) gives, without holding it. It makes many small writes, so
    /// `output` should be buffered. To stop it, let a write fail.
    pub fn write_svg(&self, mut output: impl Write) -> io::Result<()> {
        Figure::of(self).write_file(&mut output)
    }

    /// What a screen reader says for a drawing of this puzzle.
    pub(in crate::render) fn drawing_name(&self) -> String {
        match self.title() {
            Some(title) => format!("{}: {}", printable(title), self.rules()),
            None => self.rules(),
        }
    }
}
