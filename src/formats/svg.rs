//! A drawing that holds its puzzle file, as the text of an element `metadata`.

use super::error::ReadError;
use super::evidence::{Evidence, Line};
use super::file::toml;
use super::format::Format;
use super::source::{MAX_CASE_BYTES, Source};
use crate::puzzle::Puzzle;

/// It tells the element from those that an editor of drawings adds.
const ID: &str = "turnwise-puzzle";

/// A file is not streamed as a drawing is, so a larger board is drawn without one.
const MOST_PLACES: usize = 1 << 17;

/// The ampersand comes last, so that no text is decoded twice.
const ENTITIES: [(&str, &str); 5] =
    [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")];

pub(super) fn evidence(line: &Line) -> Evidence {
    Evidence::strong_if(line.text.starts_with('<') && line.text.contains("<svg"))
}

/// The element for a drawing of this puzzle, if it could be read back.
pub(crate) fn metadata(puzzle: &Puzzle) -> Option<String> {
    if puzzle.board().places() > MOST_PLACES {
        return None;
    }
    let file = Format::Toml.case_text(puzzle).ok()?;
    let text = html_escape::encode_text(&file);
    (text.len() < MAX_CASE_BYTES).then(|| format!("<metadata id='{ID}'>\n{text}</metadata>\n"))
}

/// Consumes all before the puzzle file.
pub(super) fn find_puzzle(source: &mut Source) -> Result<(), ReadError> {
    while source.skip(|c| c != '<')?.is_some() {
        let tag = source.take_case(|byte| byte == b'>')?;
        if tag.starts_with("<metadata") && tag.contains(ID) {
            return Ok(());
        }
    }
    Err(ReadError::new(
        "this drawing holds no puzzle: only one that Turnwise saved of a single board does",
    ))
}

pub(super) fn read(source: &mut Source) -> Result<Puzzle, ReadError> {
    let origin = source.spot();
    let element = source.take_case(|byte| byte == b'<')?;
    let Some(text) = element.strip_suffix('<') else {
        return Err(source.error("this drawing is cut short"));
    };
    let decode = |text: String, &(entity, plain): &(&str, &str)| text.replace(entity, plain);
    let puzzle = toml::parse(ENTITIES.iter().fold(text.to_owned(), decode), origin)?;
    source.skip(|_| true)?;
    Ok(puzzle)
}
