//! A puzzle as a file to keep.

use std::io::{self, Write};

use serde::Deserialize;

use super::failure::Failure;
use super::request::Call;
use super::wire::PuzzleText;
use crate::formats::metadata;
use crate::{Format, Puzzle};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Save {
    puzzle: PuzzleText,
    /// The name of a format.
    format: String,
}

pub fn save(request: Save, _: Call) -> Result<String, Failure> {
    let puzzle = request.puzzle.read()?;
    let format: Format = request.format.parse()?;
    if format == Format::Svg {
        let mut file = Vec::new();
        write_drawing(&puzzle, &mut file)?;
        return Ok(String::from_utf8(file)?);
    }
    Ok(format.header(1)? + &format.case_text(&puzzle)?)
}

/// Like [`Puzzle::write_svg`], with the puzzle file inside, so that the drawing opens as the puzzle.
pub fn write_drawing(puzzle: &Puzzle, mut output: impl Write) -> io::Result<()> {
    puzzle.write_svg_with(&metadata(puzzle).unwrap_or_default(), &mut output)
}
