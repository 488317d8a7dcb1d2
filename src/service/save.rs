//! A puzzle as a file to keep: the commands `render` and `convert`.

use std::io::{self, Write};

use serde::Deserialize;

use super::failure::Failure;
use super::request::{Call, OfPuzzle};
use super::wire::{PuzzleText, json_text};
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
    written(&request.puzzle.read()?, request.format.parse()?)
}

pub fn render(request: OfPuzzle, _: Call) -> Result<String, Failure> {
    written(&request.options.read(&request.puzzle)?, Format::Svg)
}

pub fn convert(OfPuzzle { puzzle, options, .. }: OfPuzzle, _: Call) -> Result<String, Failure> {
    let (puzzle, format) = (options.read(&puzzle)?, options.parsed("to")?.unwrap_or(Format::Json));
    match options.flag("arrays")? {
        true if format == Format::Json => json_text(&puzzle, true),
        true => Err(Failure::new("arrays go only with the format json")),
        false => written(&puzzle, format),
    }
}

fn written(puzzle: &Puzzle, format: Format) -> Result<String, Failure> {
    if format == Format::Svg {
        let mut file = Vec::new();
        write_drawing(puzzle, &mut file)?;
        return Ok(String::from_utf8(file)?);
    }
    Ok(format.header(1)? + &format.case_text(puzzle)?)
}

/// Like [`Puzzle::write_svg`], with the puzzle file inside, so that the drawing opens as the puzzle.
pub fn write_drawing(puzzle: &Puzzle, mut output: impl Write) -> io::Result<()> {
    puzzle.write_svg_with(&metadata(puzzle).unwrap_or_default(), &mut output)
}
