//! A puzzle as a file to keep.

use serde::Deserialize;

use super::failure::Failure;
use super::request::Call;
use super::wire::PuzzleText;
use crate::Format;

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
