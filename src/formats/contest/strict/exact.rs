//! Reading in which every byte is asked for by name, and none is skipped.

use std::ops::RangeInclusive;

use crate::formats::error::ReadError;
use crate::formats::source::Source;
use crate::puzzle::quoted;

/// The bytes of a file as they are, without decoding.
pub(super) struct Exact<'a>(pub Source<'a>);

impl Exact<'_> {
    /// Consumes one character of `alphabet`, and gives its place there.
    pub fn one_of(&mut self, alphabet: &str, what: &str) -> Result<u8, ReadError> {
        let next = self.0.peek()?;
        let Some((c, place)) = next.and_then(|c| Some((c, alphabet.find(c)?))) else {
            return Err(self.unexpected(what, next));
        };
        self.0.consume_char(c);
        Ok(place as u8)
    }

    pub fn space(&mut self) -> Result<(), ReadError> {
        self.one_of(" ", "a space").map(drop)
    }

    pub fn line_end(&mut self) -> Result<(), ReadError> {
        self.one_of("\n", "the end of the line").map(drop)
    }

    pub fn empty_line(&mut self) -> Result<(), ReadError> {
        self.one_of("\n", "an empty line").map(drop)
    }

    /// Consumes a line that holds one number.
    pub fn number_line(
        &mut self,
        range: RangeInclusive<u64>,
        what: &str,
    ) -> Result<u64, ReadError> {
        let number = self.number(range, what)?;
        self.line_end()?;
        Ok(number)
    }

    /// Consumes a number with no sign and no leading zero.
    pub fn number(&mut self, range: RangeInclusive<u64>, what: &str) -> Result<u64, ReadError> {
        let line = self.0.peek_line()?;
        let digits = line.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        if digits.is_empty() {
            let next = self.0.peek()?;
            return Err(self.unexpected(what, next));
        }
        let is_allowed = |number: &u64| range.contains(number) && number.to_string() == digits;
        let Some(number) = digits.parse().ok().filter(is_allowed) else {
            return Err(self.0.error(format!("expected {what}, found {}", quoted(digits))));
        };
        self.0.consume(digits.len());
        Ok(number)
    }

    /// Demands that nothing follows.
    pub fn end(&mut self, after: &str) -> Result<(), ReadError> {
        match self.0.peek()? {
            None => Ok(()),
            next => Err(self.unexpected(&format!("the end of the file after {after}"), next)),
        }
    }

    fn unexpected(&self, what: &str, found: Option<char>) -> ReadError {
        let name = match found {
            None => "the end of the file",
            Some('\n') if self.0.spot().column == 1 => "an empty line",
            Some('\n') => "the end of the line",
            Some('\r') => "a carriage return",
            Some(' ') => "a space",
            Some('\t') => "a tab",
            Some('\u{FEFF}') => "a byte-order mark",
            Some(char::REPLACEMENT_CHARACTER) => "a byte that is not ASCII",
            Some(c) if c.is_ascii_graphic() => &quoted(&c.to_string()),
            Some(c) => &format!("the character U+{:04X}", u32::from(c)),
        };
        let error = self.0.error(format!("expected {what}, found {name}"));
        match found {
            Some('\r') => error.with_help("save the file with Unix line ends (LF)"),
            Some(c) if !c.is_ascii() => error.with_help("save the file as plain ASCII"),
            _ => error,
        }
    }
}
