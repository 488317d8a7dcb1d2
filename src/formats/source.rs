//! A window onto the input that knows its line and column.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::{ReadError, Spot};
pub(super) use crate::puzzle::is_gap;

/// The longest text of one puzzle file, JSON object, game ID or list of moves, in bytes.
pub(super) const MAX_CASE_BYTES: usize = 8 << 20;

/// Small enough to stay in the processor's cache between the read and the parse.
const WINDOW: usize = 128 << 10;

/// How much of the current line is kept behind the cursor, for an error to show.
const HISTORY: usize = 256;

pub(super) const NOT_UTF8: &str = "this is not UTF-8 text";
pub(super) const SAVE_AS_UTF8: &str = "save the file as UTF-8";

pub(super) fn ends_line(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// For the text of a case that is over its limit.
pub(super) fn too_long(text: &[u8], origin: Spot) -> ReadError {
    let most = MAX_CASE_BYTES >> 20;
    let message = format!("too long: a puzzle or a list of moves has at most {most} MiB");
    ReadError::new(message).at(text, 0, origin)
}

/// With ordinary spaces and line ends in place of the others.
fn plain_gaps(text: String) -> String {
    if text.is_ascii() && !text.contains('\r') {
        return text;
    }
    let text = text.replace(['\u{A0}', '\u{202F}'], " ");
    // Inside a line, other kinds of space may be part of a title.
    let plain_line = |line: &str| {
        " ".repeat(line.chars().take_while(|&c| is_gap(c)).count()) + line.trim_matches(is_gap)
    };
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    lines.map(plain_line).collect::<Vec<_>>().join("\n")
}

/// An input as UTF-8, whether it is that or UTF-16 with a byte-order mark.
pub(super) type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

pub(super) fn decoded<R: Read>(input: R) -> Decoded<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// The same for an input that is all at hand. Without a byte-order mark there is nothing to do.
pub(crate) fn decoded_whole(input: &[u8]) -> io::Result<Cow<'_, [u8]>> {
    if input.first().is_none_or(u8::is_ascii) {
        return Ok(input.into());
    }
    let mut text = Vec::new();
    decoded(input).read_to_end(&mut text)?;
    Ok(text.into())
}

/// The stretch of the input that is at hand, and a cursor in it.
pub(super) struct Window {
    bytes: Vec<u8>,
    cursor: usize,
    end: usize,
    at_end_of_input: bool,
    spot: Spot,
    /// Whether the content told the format, so that a reader has to make sure of it.
    pub is_format_guessed: bool,
}

impl Window {
    pub fn new() -> Self {
        let bytes = vec![0; WINDOW];
        Self {
            bytes,
            cursor: 0,
            end: 0,
            at_end_of_input: false,
            spot: Spot::START,
            is_format_guessed: false,
        }
    }

    /// Forgets what is at hand, for input that goes on at `spot`.
    pub fn restart_at(&mut self, spot: Spot) {
        (self.cursor, self.end, self.at_end_of_input) = (0, 0, false);
        self.spot = spot;
    }

    /// What has been read from the input but not consumed.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.cursor..self.end]
    }
}

/// A window with the input that fills it. The input's type is erased, so that the parsers are
/// compiled once and not for every kind of input.
pub(super) struct Source<'a> {
    window: &'a mut Window,
    input: &'a mut dyn Read,
}

impl<'a> Source<'a> {
    #[inline]
    pub fn new(window: &'a mut Window, input: &'a mut dyn Read) -> Self {
        Self { window, input }
    }

    #[inline]
    pub fn unread(&self) -> &[u8] {
        self.window.unread()
    }

    pub fn is_format_guessed(&self) -> bool {
        self.window.is_format_guessed
    }

    /// Where the cursor is.
    pub fn spot(&self) -> Spot {
        self.window.spot
    }

    /// Waits for more input. False at its end, or when the window is full of unread text.
    pub fn read_more(&mut self) -> io::Result<bool> {
        let window = &mut *self.window;
        let spent = window.cursor.saturating_sub(HISTORY);
        window.bytes.copy_within(spent..window.end, 0);
        window.cursor -= spent;
        window.end -= spent;
        while !window.at_end_of_input && window.end < WINDOW {
            match self.input.read(&mut window.bytes[window.end..]) {
                Ok(0) => window.at_end_of_input = true,
                Ok(length) => {
                    window.end += length;
                    return Ok(true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(false)
    }

    /// The next character. Bytes that are not UTF-8 show as the replacement character.
    #[inline]
    pub fn peek(&mut self) -> io::Result<Option<char>> {
        match self.unread().first() {
            Some(&byte) if byte.is_ascii() => Ok(Some(byte.into())),
            _ => self.peek_beyond_ascii(),
        }
    }

    #[cold]
    fn peek_beyond_ascii(&mut self) -> io::Result<Option<char>> {
        let needed = |bytes: &[u8]| bytes.first().map_or(1, |lead| lead.leading_ones() as usize);
        while self.unread().len() < needed(self.unread()) && self.read_more()? {}
        let bytes = &self.unread()[..self.unread().len().min(4)];
        Ok(String::from_utf8_lossy(bytes).chars().next())
    }

    /// The rest of the line, as far as the window reaches.
    pub fn peek_line(&mut self) -> io::Result<String> {
        while !self.unread().contains(&b'\n') && self.read_more()? {}
        let line = self.unread().split(|&byte| byte == b'\n').next().unwrap_or_default();
        Ok(String::from_utf8_lossy(line).into_owned())
    }

    /// Consumes the character that `peek` gave.
    #[inline]
    pub fn consume_char(&mut self, c: char) {
        self.window.cursor += c.len_utf8();
        let Spot { line, column } = self.window.spot;
        self.window.spot = match c {
            '\n' => Spot { line: line + 1, column: 1 },
            _ => Spot { line, column: column + 1 },
        };
    }

    /// Consumes bytes that are known to hold so many lines and to end with a newline.
    #[inline]
    pub fn consume_lines(&mut self, bytes: usize, lines: u64) {
        self.window.cursor += bytes;
        self.window.spot = Spot { line: self.window.spot.line + lines, column: 1 };
    }

    pub fn consume(&mut self, bytes: usize) {
        self.window.spot = self.window.spot.after(&self.unread()[..bytes]);
        self.window.cursor += bytes;
    }

    /// Skips the characters that are `unwanted`, and gives the first that is not.
    #[inline]
    pub fn skip(&mut self, unwanted: impl Fn(char) -> bool) -> io::Result<Option<char>> {
        loop {
            match self.peek()? {
                Some(c) if unwanted(c) => self.consume_char(c),
                next => return Ok(next),
            }
        }
    }

    /// Consumes one case's text: up to and with the byte that `is_last`, or to the end of input.
    pub fn take_case(&mut self, mut is_last: impl FnMut(u8) -> bool) -> Result<String, ReadError> {
        let (origin, mut text) = (self.window.spot, Vec::new());
        loop {
            let last = self.unread().iter().position(|&byte| is_last(byte));
            let length = last.map_or(self.unread().len(), |last| last + 1);
            text.extend_from_slice(&self.unread()[..length]);
            self.consume(length);
            if text.len() > MAX_CASE_BYTES {
                return Err(too_long(&text, origin));
            }
            if last.is_some() || !self.read_more()? {
                break;
            }
        }
        match String::from_utf8(text) {
            Ok(text) => Ok(plain_gaps(text)),
            Err(error) => Err(ReadError::new(NOT_UTF8)
                .at(error.as_bytes(), error.utf8_error().valid_up_to(), origin)
                .with_help(SAVE_AS_UTF8)),
        }
    }

    /// Consumes a line. Gives it without its end, and how many lines ended there: a file that was
    /// converted twice has CR CR LF for one, but CR CR alone are two.
    pub fn take_line(&mut self) -> Result<(String, usize), ReadError> {
        let mut last = 0;
        let line = self.take_case(|byte| {
            last = byte;
            ends_line(&byte)
        })?;
        let mut ends = 1;
        if last == b'\r' {
            while self.peek()? == Some('\r') {
                self.consume_char('\r');
                ends += 1;
            }
            if self.peek()? == Some('\n') {
                self.consume_char('\n');
                ends = 1;
            }
        }
        Ok((line.trim_end_matches('\n').to_owned(), ends))
    }

    /// An error that points at the cursor.
    pub fn error(&self, message: impl AsRef<str>) -> ReadError {
        let Window { bytes, cursor, end, spot, .. } = &*self.window;
        let behind = &bytes[cursor.saturating_sub(HISTORY)..*cursor];
        let behind = behind.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let columns = Spot::START.after(behind).column - 1;
        let origin = Spot { line: spot.line, column: spot.column - columns };
        let line = &bytes[cursor - behind.len()..*end];
        ReadError::new(message).at(line, behind.len(), origin)
    }
}
