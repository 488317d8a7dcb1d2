//! What stands around every reply of a command, and how one is written.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// The object that a command prints under `--json`, for any serde serializer.
///
/// Its keys stay as they are in later releases, and new ones may appear. A list of moves is
/// serialized one move at a time, and never held.
///
/// ```
/// use turnwise::{Puzzle, Reply, Solver};
///
/// let puzzle: Puzzle = "2x1:24".parse()?;
/// let answer = Solver::new().solve(&puzzle);
/// assert_eq!(
///     serde_json::to_string(&Reply::solve(&answer).case(1))?,
///     r#"{"case":1,"status":"optimal","length":1,"lower_bound":1,"moves":["r1c1"]}"#
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[must_use]
pub struct Reply<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    case: Option<u64>,
    #[serde(flatten)]
    pub(super) body: T,
}

impl<T: Serialize> Reply<T> {
    /// A reply with the keys of `body`.
    pub fn new(body: T) -> Self {
        Self { file: None, case: None, body }
    }

    /// Names the file that the reply is about.
    pub fn file(self, name: impl Into<String>) -> Self {
        Self { file: Some(name.into()), ..self }
    }

    /// Names the case that the reply is about, from 1.
    pub fn case(self, number: u64) -> Self {
        Self { case: Some(number), ..self }
    }

    /// Writes the reply as one line of JSON, with every control character escaped. It makes many
    /// small writes, so `output` should be buffered.
    pub fn write_line(&self, mut output: impl Write) -> io::Result<()> {
        self.serialize(&mut Serializer::with_formatter(&mut output, EscapeControls))?;
        output.write_all(b"\n")
    }
}

/// JSON lets the control characters from DEL upwards through, but a terminal may act on them.
struct EscapeControls;

const DEL: u8 = 0x7f;

impl Formatter for EscapeControls {
    fn write_string_fragment<W>(&mut self, output: &mut W, text: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        if text.bytes().all(|byte| byte < DEL) {
            return output.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match c.is_control() {
            true => write!(output, "\\u{:04x}", u32::from(c)),
            false => write!(output, "{c}"),
        })
    }
}
