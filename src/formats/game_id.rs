//! What the game IDs of Simon Tatham's puzzles share: `parameters:description`, perhaps in a link.

use super::error::ReadError;
use super::excerpt::Excerpt;
use super::source::is_gap;
use crate::puzzle::{Board, Puzzle};

/// What parts the parameters from a description, plainly and as a link escapes it.
const COLONS: [&str; 3] = [":", "%3A", "%3a"];

/// What parts them from a seed.
const HASHES: [&str; 2] = ["#", "%23"];

/// One game of the collection.
pub(super) struct Game {
    pub name: &'static str,
    /// What stands before the ID in a link to the game: on the web, and on Android.
    pub links: [&'static str; 2],
    /// The characters that may follow the size, besides digits.
    pub settings: &'static str,
    pub example: &'static str,
    /// Reads a description, which is a slice of the excerpt.
    pub board: fn(&Excerpt, &Parameters, &str) -> Result<Puzzle, ReadError>,
}

/// The size of a board. The settings of the game's generator may follow it.
pub(super) struct Parameters {
    pub columns: usize,
    pub rows: usize,
    /// In lower case.
    pub settings: String,
}

/// An ID in its parts.
pub(super) struct Id<'a> {
    pub parameters: Parameters,
    /// Whether the height is stated, as in `5x5` and not in `5`.
    pub has_height: bool,
    /// None where the ID holds a seed in its place.
    pub description: Option<&'a str>,
    /// The text after the parameters.
    tail: &'a str,
}

impl Parameters {
    pub fn places(&self) -> usize {
        self.rows.saturating_mul(self.columns)
    }
}

impl Id<'_> {
    /// Whether the description is far too long for a digit a tile. In a large matrix of Flip, the
    /// comma that would tell lies further ahead than detection looks.
    pub fn has_many_digits_a_tile(&self) -> bool {
        self.description.is_some_and(|text| {
            let is_long = text.len() / 16 > self.parameters.places();
            is_long && text.bytes().all(|byte| byte.is_ascii_hexdigit())
        })
    }
}

impl Game {
    /// Reads `WxH`, or `W` for a square, and the settings.
    pub fn parameters(&self, text: &str) -> Option<Parameters> {
        let text = text.trim_end().to_ascii_lowercase();
        let (width, rest) = text.split_once('x').map_or((None, &*text), |(w, h)| (Some(w), h));
        let settings = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let height = &rest[..rest.len() - settings.len()];
        let (columns, rows) = (width.unwrap_or(height).parse().ok()?, height.parse().ok()?);
        let is_known = settings.chars().all(|c| c.is_ascii_digit() || self.settings.contains(c));
        is_known.then(|| Parameters { columns, rows, settings: settings.into() })
    }

    /// What follows a link to the game, if the line has one.
    pub fn linked_id<'a>(&self, line: &'a str) -> Option<&'a str> {
        self.links.iter().find_map(|link| Some(line.split_once(link)?.1))
    }

    pub fn split<'a>(&self, line: &'a str) -> Option<Id<'a>> {
        let id = self.linked_id(line).unwrap_or(line);
        let (head, tail) = id.split_at(id.find([':', '#', '%'])?);
        let description = COLONS.iter().find_map(|colon| tail.strip_prefix(colon));
        if description.is_none() && !HASHES.iter().any(|hash| tail.starts_with(hash)) {
            return None;
        }
        let has_height = head.contains(['x', 'X']);
        Some(Id { parameters: self.parameters(head)?, has_height, description, tail })
    }

    /// Reads a line that holds an ID.
    pub fn read_id(&self, excerpt: &Excerpt) -> Result<Puzzle, ReadError> {
        let Self { name, example, .. } = self;
        let line = excerpt.text.trim_end_matches(is_gap);
        let id = self.split(line).ok_or_else(|| {
            let error =
                excerpt.error(line, format!("expected a {name} game ID, such as {example}"));
            error.with_help("remove any heading or label around the IDs")
        })?;
        let Some(description) = id.description else {
            let error = excerpt.error(id.tail, "this ID does not hold the board itself");
            let copy = format!(
                "open it in {name} and copy the full ID, the one with a colon, from Game > Specific \
                 (\"Enter game ID\" in a browser)"
            );
            let command = format!("sgt-{} --generate 1 'THE-ID'", name.to_lowercase());
            let help = format!("{copy}; or, since it is a random seed, run: {command}");
            return Err(error.with_flag_help(help, copy));
        };
        check_size(excerpt, line, id.parameters.places())?;
        (self.board)(excerpt, &id.parameters, description)
    }
}

/// Refuses a size before anything is allocated for it. `stated` is where the excerpt gives it.
pub(super) fn check_size(excerpt: &Excerpt, stated: &str, places: usize) -> Result<(), ReadError> {
    if (1..=Board::MAX_PLACES).contains(&places) {
        return Ok(());
    }
    Err(excerpt.error(stated, format!("a board has from 1 to {} tiles", Board::MAX_PLACES)))
}
