//! What goes wrong in reading and writing, and where.

use std::fmt;
use std::io;

use unicode_width::UnicodeWidthStr;

use super::format::Format;
use crate::puzzle::{InvalidPuzzle, printable};

/// Input that is no puzzle, or that could not be read.
///
/// It displays as the cause, the place, a short stretch of the line and any advice. All of that is
/// safe to print on a terminal.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug, Default)]
struct Details {
    message: String,
    help: Option<String>,
    /// What the app says instead, where those two name a key or a flag.
    message_for_player: Option<String>,
    help_for_player: Option<String>,
    file: Option<String>,
    case: Option<u64>,
    location: Option<Location>,
    cause: Option<io::Error>,
}

/// A line and a column in characters, both from 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub line: u64,
    pub column: u64,
}

#[derive(Debug)]
struct Location {
    spot: Spot,
    /// The line as it is shown, split at the column.
    before: String,
    after: String,
}

/// What stands in the app for `--like`, for `--from`, and for a choice between the two.
pub(super) const CHOOSE_THE_GAME: &str = "choose its game under “Read as”";
pub(super) const CHOOSE_THE_FORMAT: &str = "choose its format under “Read as”";
pub(super) const CHOOSE_EITHER: &str = "choose its game or its format under “Read as”";

/// Characters shown on each side of the column.
const CONTEXT: usize = 36;

impl ReadError {
    pub(super) fn new(message: impl AsRef<str>) -> Self {
        Self(Box::new(Details { message: printable(message.as_ref()), ..Details::default() }))
    }

    pub(super) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help.get_or_insert(help.into());
        self
    }

    /// Advice that names a flag, with what to say in the app, which has none.
    pub(super) fn with_flag_help(
        mut self,
        help: impl Into<String>,
        in_app: impl Into<String>,
    ) -> Self {
        if self.0.help.is_none() {
            self.0.help_for_player = Some(in_app.into());
        }
        self.with_help(help)
    }

    /// Replaces, for the app, any advice that was given so far.
    pub(super) fn with_other_help_in_app(mut self, in_app: &str) -> Self {
        self.0.help_for_player = self.0.help.is_some().then(|| in_app.to_owned());
        self
    }

    pub(super) fn in_case(mut self, case: u64) -> Self {
        self.0.case = Some(case);
        self
    }

    /// Points at byte `offset` of `text`, whose first byte is at `origin`.
    pub(super) fn at(mut self, text: &[u8], offset: usize, origin: Spot) -> Self {
        let (before, after) = text.split_at(offset.min(text.len()));
        let spot = origin.after(before);
        let before = before.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let after = after.split(|&byte| byte == b'\n').next().unwrap_or_default();

        let most_bytes = 4 * (CONTEXT + 1);
        let before = String::from_utf8_lossy(&before[before.len().saturating_sub(most_bytes)..]);
        let after = String::from_utf8_lossy(&after[..after.len().min(most_bytes)]);
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((start, _)) => format!("…{}", &before[start..]),
            None => before.into_owned(),
        };
        let after = match after.char_indices().nth(CONTEXT) {
            Some((end, _)) => format!("{}…", &after[..end]),
            None => after.trim_end().to_owned(),
        };
        let (before, after) = (printable(&before), printable(&after));
        self.0.location = Some(Location { spot, before, after });
        self
    }

    /// Names the file in the message.
    pub fn in_file(mut self, name: &str) -> Self {
        self.0.file = Some(printable(name));
        self
    }

    /// What is wrong, without the place or the advice.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Advice on how to mend the input, where there is some.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The name that [`in_file`](Self::in_file) gave.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The case that could not be read, from 1.
    pub fn case(&self) -> Option<u64> {
        self.0.case
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.location.as_ref().map(|location| location.spot.line)
    }

    /// The column at fault, in characters from 1.
    pub fn column(&self) -> Option<u64> {
        self.0.location.as_ref().map(|location| location.spot.column)
    }
}

impl Spot {
    pub const START: Self = Self { line: 1, column: 1 };

    /// Where `text` ends if it starts here.
    pub fn after(self, text: &[u8]) -> Self {
        let last_line = text.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let characters = last_line.iter().filter(|&&byte| byte & 0xC0 != 0x80).count() as u64;
        match text.iter().filter(|&&byte| byte == b'\n').count() as u64 {
            0 => Self { line: self.line, column: self.column + characters },
            newlines => Self { line: self.line + newlines, column: 1 + characters },
        }
    }
}

impl ReadError {
    /// As it displays, but in the words of the app.
    pub(crate) fn for_player(&self) -> String {
        let message = self.0.message_for_player.as_deref().unwrap_or(self.message());
        let mut text = String::new();
        _ = self.write(message, self.0.help_for_player.as_deref().or(self.help()), &mut text);
        text
    }

    fn write(&self, message: &str, help: Option<&str>, f: &mut dyn fmt::Write) -> fmt::Result {
        let Details { file, case, location, .. } = &*self.0;
        f.write_str(message)?;
        let place = [
            file.clone(),
            case.map(|case| format!("case {case}")),
            location.as_ref().map(|at| format!("line {}, column {}", at.spot.line, at.spot.column)),
        ];
        let place: Vec<String> = place.into_iter().flatten().collect();
        if !place.is_empty() {
            write!(f, "\n  --> {}", place.join(", "))?;
        }
        if let Some(Location { spot, before, after }) = location {
            let number = format!("{:>4}", spot.line);
            let (margin, indent) = (" ".repeat(number.len()), " ".repeat(before.width()));
            write!(f, "\n{number} | {before}{after}\n{margin} | {indent}^")?;
        }
        help.iter().try_for_each(|help| write!(f, "\nhelp: {help}"))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(self.message(), self.help(), f)
    }
}

impl std::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.cause.as_ref().map(|cause| cause as _)
    }
}

impl From<InvalidPuzzle> for ReadError {
    fn from(why: InvalidPuzzle) -> Self {
        let mut error = why.help().into_iter().fold(Self::new(why.to_string()), Self::with_help);
        error.0.message_for_player = Some(printable(why.message()));
        error
    }
}

impl From<io::Error> for ReadError {
    fn from(cause: io::Error) -> Self {
        let mut error = Self::new(format!("cannot read the input: {cause}"));
        error.0.cause = Some(cause);
        error
    }
}

/// Puzzles that a format cannot hold, or whose answers it would change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{format} cannot hold {what}: {reason}")]
pub struct WriteError {
    format: Format,
    what: String,
    reason: String,
}

impl WriteError {
    pub(super) fn new(format: Format, what: String, reason: String) -> Self {
        Self { format, what, reason }
    }

    /// The format that was asked for.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The limit of the format that stands in the way.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}
