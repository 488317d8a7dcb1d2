//! The puzzles in what a user brings.

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::request::Call;
use super::wire::file_text;
use crate::formats::{Faulty, Salvage, decoded_whole};
use crate::puzzle::printable;
use crate::{FormatHint, Puzzle, Warning};

/// So many cases of a file are described, and then as many more that are faulty. Any other can be
/// picked by its number.
const MOST_LISTED: usize = 100;

/// A text box with more is too slow to type in.
const MOST_SHOWN_BYTES: usize = 2 << 20;

const REST_IS_UNREAD: &str = "\nFrom this case on, the rest could not be read.";

/// How to read a file, and which of its cases is wanted.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub struct Read {
    format: Option<String>,
    /// The text of a model, if the file holds bare grids.
    like: Option<String>,
    /// The file's name. It gives the extension, and the title of a puzzle that has none.
    name: Option<String>,
    case: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Contents {
    count: u64,
    cases: Vec<ListedCase>,
    /// The wanted case, or else the first, as a puzzle file. Null if it is faulty.
    text: Option<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct ListedCase {
    number: u64,
    description: String,
    fault: Option<Failure>,
    hides_the_rest: bool,
}

impl ListedCase {
    fn good(number: u64, puzzle: &Puzzle) -> Self {
        let description = puzzle.title().map_or_else(|| puzzle.rules(), printable);
        Self { number, description, fault: None, hides_the_rest: false }
    }

    fn faulty(number: u64, Faulty { error, hides_the_rest }: Faulty) -> Self {
        let mut fault = Failure::from(error);
        let description = fault.for_player.lines().next().unwrap_or_default().to_owned();
        if hides_the_rest {
            fault.for_player += REST_IS_UNREAD;
        }
        Self { number, description, fault: Some(fault), hides_the_rest }
    }
}

pub fn read(request: Read, Call { bytes, .. }: Call) -> Result<Contents, Failure> {
    let name = request.name.as_deref().unwrap_or_default();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let format = request.format.as_deref().map(str::parse).transpose()?;
    let hint = format.map_or(FormatHint::Extension(extension), FormatHint::Named);
    let model = request.like.as_deref().map(str::parse).transpose()?;
    let text = decoded_whole(bytes)?;

    let wanted = request.case.unwrap_or(1);
    let Listing { count, cases, found } = list(Salvage::new(&text, hint, model)?, wanted)?;
    if !(1..=count).contains(&wanted) {
        return Err(Failure::new(format!("there is no case {wanted}: the input has {count}")));
    }
    let Some(mut found) = found else {
        return Ok(Contents { count, cases, text: None, warnings: Vec::new() });
    };
    let warnings = found.warnings().iter().map(Warning::for_player).collect();
    if found.title().is_none() && !stem.trim().is_empty() {
        let title = if count == 1 { stem.to_owned() } else { format!("{stem}, case {wanted}") };
        found = found.changed(|parts| parts.title = Some(title))?;
    }
    Ok(Contents { count, cases, text: Some(file_text(&found)?), warnings })
}

#[derive(Default)]
struct Listing {
    count: u64,
    cases: Vec<ListedCase>,
    /// The wanted case, if it is good.
    found: Option<Puzzle>,
}

/// Fails with the first fault if no case is good.
fn list(mut reader: Salvage, wanted: u64) -> Result<Listing, Failure> {
    let (mut listing, mut puzzle) = (Listing::default(), Puzzle::default());
    let mut has_good_case = false;
    while let Some(outcome) = reader.read_into(&mut puzzle) {
        listing.count += 1;
        let (number, listed) = (listing.count, listing.cases.len());
        has_good_case |= outcome.is_ok();
        if outcome.is_ok() && number == wanted {
            listing.found = Some(puzzle.clone());
        }
        match outcome {
            Ok(()) if listed < MOST_LISTED => listing.cases.push(ListedCase::good(number, &puzzle)),
            Err(faulty) if number == 1 && faulty.hides_the_rest => {
                return Err(faulty.error.into());
            }
            // That the rest is unread has to be said, however many faults came before.
            Err(faulty) if listed < 2 * MOST_LISTED || faulty.hides_the_rest => {
                listing.cases.truncate(2 * MOST_LISTED - 1);
                listing.cases.push(ListedCase::faulty(number, faulty));
            }
            Ok(()) | Err(_) => {}
        }
    }
    let first_case = listing.cases.first_mut().filter(|_| !has_good_case);
    match first_case.and_then(|case| case.fault.take()) {
        Some(fault) => Err(fault),
        None => Ok(listing),
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Decode {}

/// A file's text as the readers see it, unless it is too long to be shown.
pub fn decode(_: Decode, Call { bytes, .. }: Call) -> Result<Option<String>, Failure> {
    if bytes.len() > MOST_SHOWN_BYTES {
        return Ok(None);
    }
    Ok(Some(String::from_utf8_lossy(&decoded_whole(bytes)?).into_owned()))
}
