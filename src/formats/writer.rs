//! Puzzles as text in any format, and answers as a judge expects them.

use super::contest::luogu8549;
use super::error::WriteError;
use super::file::json_arrays;
use super::format::Format;
use super::require::require_rules;
use super::wca_clock;
use crate::puzzle::{Answer, Puzzle, Status};

impl Puzzle {
    /// The puzzle file as a line of JSON in which grids are arrays of rows and lists are arrays, for a
    /// program that has no parser for their text. A hole is `null`. It reads back as the same puzzle.
    ///
    /// ```
    /// let puzzle: turnwise::Puzzle = r#"{"dials": {"start": "1 _ 3", "goal": 0}}"#.parse()?;
    /// assert!(puzzle.to_json_arrays().contains(r#""start":[[1,null,3]]"#));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_json_arrays(&self) -> String {
        json_arrays::write(self)
    }
}

impl Format {
    /// What a file of so many cases starts with, before each [`case_text`](Self::case_text).
    pub fn header(self, cases: u64) -> Result<String, WriteError> {
        match self {
            _ if !self.is_writable() => Err(self.only_read()),
            Self::Hdu6341 | Self::Zoj3814 => Ok(format!("{cases}\n")),
            _ if cases == 1 || self.holds_many() => Ok(String::new()),
            _ => {
                let reason = "a file holds exactly one".into();
                Err(WriteError::new(self, format!("{cases} puzzles"), reason))
            }
        }
    }

    /// One puzzle as text. Fails where the format cannot hold it or would change its answer.
    ///
    /// ```
    /// use turnwise::{Format, Puzzle};
    ///
    /// let puzzle: Puzzle = "2x1:24".parse()?;
    /// assert!(Format::Toml.case_text(&puzzle)?.contains("[pipes]"));
    /// assert!(Format::Hdu6341.case_text(&puzzle).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn case_text(self, puzzle: &Puzzle) -> Result<String, WriteError> {
        let write = self.spec().write.ok_or_else(|| self.only_read())?;
        let text = write(puzzle);
        let fits = |text| {
            self.implied_turns()
                .map_or(Ok(()), |t| require_rules(puzzle, t, self.spec().implies_locks))
                .and(Ok(text))
        };
        text.and_then(fits).map_err(|why| WriteError::new(self, "this puzzle".into(), why))
    }

    fn only_read(self) -> WriteError {
        WriteError::new(self, "new puzzles".into(), "this format is only read".into())
    }

    /// The answer's moves as the format's own players write them, if they have a notation of their
    /// own and there are moves. So far that is [`WcaClock`](Self::WcaClock).
    pub fn notation(self, answer: &Answer) -> Option<String> {
        if self == Self::WcaClock { wca_clock::notation(answer) } else { None }
    }

    /// Appends what the format's judge expects: the count or `-1`, and `?` for an unproven count.
    pub fn append_verdict(self, answer: &Answer, output: &mut Vec<u8>) {
        match answer.par() {
            Some(par) => output.extend_from_slice(itoa::Buffer::new().format(par).as_bytes()),
            None if answer.status() == Status::Unsolvable => output.extend_from_slice(b"-1"),
            None => output.push(b'?'),
        }
        output.push(b'\n');
        if self.judge_lists_moves() && answer.par().is_some() {
            luogu8549::append_moves(answer, output);
        }
    }
}
