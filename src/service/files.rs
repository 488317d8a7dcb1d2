//! Where puzzles come from and go to: what a user brings, and what they save.

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::request::Call;
use super::wire::{PuzzleText, file_text};
use crate::puzzle::printable;
use crate::{Format, FormatHint, Puzzle, Reader, Warning};

/// So many cases of a file are described. Any other can be picked by its number.
const MOST_LISTED: usize = 100;

/// How to read a file, and which of its cases is wanted.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub struct Read {
    format: Option<String>,
    /// The text of a model, if the file holds bare grids.
    like: Option<String>,
    extension: Option<String>,
    case: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Contents {
    count: u64,
    descriptions: Vec<String>,
    /// The wanted case, or else the first, as a puzzle file.
    text: String,
    warnings: Vec<String>,
}

pub fn read(request: Read, Call { bytes, .. }: Call) -> Result<Contents, Failure> {
    let format = request.format.as_deref().map(str::parse).transpose()?;
    let mut reader = match &request.like {
        Some(model) => Reader::like(bytes, model.parse()?)?,
        None => Reader::new(
            bytes,
            format.map_or(
                FormatHint::Extension(request.extension.as_deref().unwrap_or_default()),
                FormatHint::Named,
            ),
        )?,
    };
    let wanted = request.case.unwrap_or(1);
    let (mut puzzle, mut found, mut descriptions) = (Puzzle::default(), None, Vec::new());
    while reader.read_into(&mut puzzle)? {
        if descriptions.len() < MOST_LISTED {
            descriptions.push(puzzle.title().map_or_else(|| puzzle.rules(), printable));
        }
        if reader.cases_read() == wanted {
            found = Some(puzzle.clone());
        }
    }
    let count = reader.cases_read();
    let absent = || Failure::new(format!("there is no case {wanted}: the input has {count}"));
    let found = found.ok_or_else(absent)?;
    let warnings = found.warnings().iter().map(Warning::for_player).collect();
    Ok(Contents { count, descriptions, text: file_text(&found)?, warnings })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Save {
    puzzle: PuzzleText,
    /// The name of a format, or `svg`.
    format: String,
}

pub fn save(request: Save, _: Call) -> Result<String, Failure> {
    let puzzle = request.puzzle.read()?;
    if request.format == "svg" {
        let mut file = Vec::new();
        puzzle.write_svg(&mut file)?;
        return Ok(String::from_utf8(file)?);
    }
    let format: Format = request.format.parse()?;
    Ok(format.header(1)? + &format.case_text(&puzzle)?)
}
