//! What validation has to say: errors and warnings, each about a key of the puzzle file.

use std::fmt;

use super::tile::Tile;

/// Values that make no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidPuzzle(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    key: String,
    message: String,
    help: Option<String>,
    tile: Option<Tile>,
    word: Option<String>,
}

impl InvalidPuzzle {
    pub(crate) fn new(key: impl Into<String>, message: impl Into<String>) -> Self {
        let (key, message) = (key.into(), message.into());
        Self(Box::new(Details { key, message, help: None, tile: None, word: None }))
    }

    pub(crate) fn at_tile(mut self, tile: Tile) -> Self {
        self.0.tile = Some(tile);
        self
    }

    pub(crate) fn at_word(mut self, word: &str) -> Self {
        self.0.word = Some(word.to_owned());
        self
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// The key that would be at fault in a puzzle file, such as `dials.positions`.
    pub fn key(&self) -> &str {
        &self.0.key
    }

    /// What is wrong, for someone who may never have seen a puzzle file. The wording may change.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to write in a puzzle file, where there is more to say.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The tile at fault, if it is one.
    pub fn tile(&self) -> Option<Tile> {
        self.0.tile
    }

    /// The word in the key's text that a reader should point at.
    pub(crate) fn word(&self) -> Option<&str> {
        self.0.word.as_deref()
    }
}

impl fmt::Display for InvalidPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.key(), self.message())
    }
}

impl std::error::Error for InvalidPuzzle {}

/// A key that has no effect, and so may not say what its writer meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    key: String,
    /// What a player would call it.
    subject: String,
    why: &'static str,
    /// What else to write in a file.
    help: Option<&'static str>,
}

impl Warning {
    pub(crate) fn no_effect(
        key: impl Into<String>,
        subject: impl Into<String>,
        why: &'static str,
    ) -> Self {
        Self { key: key.into(), subject: subject.into(), why, help: None }
    }

    pub(crate) fn with_help(self, help: &'static str) -> Self {
        Self { help: Some(help), ..self }
    }

    /// A sentence that names no key, without its full stop.
    pub(crate) fn for_player(&self) -> String {
        format!("{} has no effect: {}", self.subject, self.why)
    }

    /// The key in the puzzle file, such as `links.wrap`.
    pub fn key(&self) -> &str {
        &self.key
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} has no effect: {}", self.key, self.why)?;
        self.help.map_or(Ok(()), |help| write!(f, "; {help}"))
    }
}

/// The `turns` rule cannot be used with the puzzle's drive.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("gears cannot turn by any amount in one move: other teeth meet after every quarter turn")]
#[non_exhaustive]
pub struct TurnsError;
