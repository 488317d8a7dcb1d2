//! What is wrong with a document, and where.

use crate::formats::ReadError;
use crate::formats::error::Spot;
use crate::puzzle::InvalidPuzzle;

#[derive(Debug)]
pub(in crate::formats) struct Fault {
    error: ReadError,
    /// A byte offset in the source.
    at: usize,
    /// How many characters into the string literal that starts at `at`.
    inside: Option<usize>,
}

impl Fault {
    pub fn new(at: usize, message: impl AsRef<str>) -> Self {
        Self { error: ReadError::new(message), at, inside: None }
    }

    /// Moves the fault to so many characters into the string literal at which it stands.
    pub fn inside_literal(self, characters: usize) -> Self {
        Self { inside: Some(characters), ..self }
    }

    /// The first advice that a fault is given stays.
    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { error: self.error.with_help(help), ..self }
    }

    pub fn with_flag_help(self, help: impl Into<String>, in_app: impl Into<String>) -> Self {
        Self { error: self.error.with_flag_help(help, in_app), ..self }
    }

    pub fn with_other_help_in_app(self, in_app: &str) -> Self {
        Self { error: self.error.with_other_help_in_app(in_app), ..self }
    }

    pub fn advised_by(self, why: &InvalidPuzzle) -> Self {
        why.help().into_iter().fold(self, Self::with_help)
    }

    /// For text that stands in no file, where a line and a column would mislead.
    pub fn without_place(self) -> ReadError {
        self.error
    }

    pub fn locate(self, source: &str, origin: Spot) -> ReadError {
        let literal = source.get(self.at..).unwrap_or_default();
        let at = self.at + self.inside.map_or(0, |skipped| offset_in_literal(literal, skipped));
        self.error.at(source.as_bytes(), at, origin)
    }
}

/// Where a TOML or JSON string literal stands after so many characters of its value. Carriage
/// returns are not counted, since a parser may drop them.
fn offset_in_literal(literal: &str, characters: usize) -> usize {
    let has_escapes = literal.starts_with('"');
    let mut rest = match literal.strip_prefix("'''").or(literal.strip_prefix("\"\"\"")) {
        Some(body) => body.strip_prefix('\n').or(body.strip_prefix("\r\n")).unwrap_or(body),
        None => literal.strip_prefix(['"', '\'']).unwrap_or(literal),
    };
    let mut left = characters;
    while let Some(c) = rest.chars().next() {
        let (length, counts) = match rest.as_bytes() {
            [b'\\', escape @ ..] if has_escapes => match escape {
                // The first half of a surrogate pair.
                [b'u', b'd' | b'D', b'8' | b'9' | b'a' | b'b' | b'A' | b'B', ..] => (6, false),
                [b'u', ..] => (6, true),
                [b'U', ..] => (10, true),
                [b'x', ..] => (4, true),
                [b'r', ..] => (2, false),
                [b'\n' | b'\r' | b' ', ..] => (rest.len() - rest[1..].trim_start().len(), false),
                _ => (2, true),
            },
            _ => (c.len_utf8(), c != '\r'),
        };
        if counts && left == 0 {
            break;
        }
        left -= usize::from(counts);
        rest = rest.get(length..).unwrap_or_default();
    }
    literal.len() - rest.len()
}
