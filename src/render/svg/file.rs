//! A board as an SVG file.

use std::io::{self, Write};

use super::figure::Figure;
use crate::puzzle::{Puzzle, printable};

impl Puzzle {
    /// Writes the board as it starts, under its title, as an SVG file. The look may change. It makes many
    /// small writes, so `output` should be buffered. To stop it, let a write fail.
    pub fn write_svg(&self, mut output: impl Write) -> io::Result<()> {
        self.write_svg_with("", &mut output)
    }

    /// The same with an element of `metadata`, which is markup.
    pub(crate) fn write_svg_with(&self, metadata: &str, output: &mut dyn Write) -> io::Result<()> {
        Figure::of(self).write_file(metadata, output)
    }

    /// What a screen reader says for a drawing of this puzzle.
    pub(in crate::render) fn drawing_name(&self) -> String {
        match self.title() {
            Some(title) => format!("{}: {}", printable(title), self.rules()),
            None => self.rules(),
        }
    }
}
