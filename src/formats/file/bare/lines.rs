//! The lines of the input that are not empty, with a look ahead.

use std::collections::VecDeque;
use std::ops::Range;

use crate::formats::ReadError;
use crate::formats::error::Spot;
use crate::formats::excerpt::Excerpt;
use crate::formats::file::delimited::Punctuation;
use crate::formats::source::{MAX_CASE_BYTES, Source, is_gap, too_long};

struct Line {
    text: String,
    origin: Spot,
    /// The empty lines below it that have been read so far.
    empty_below: usize,
    /// Whether one of those was a spreadsheet's empty row, which is never just double spacing.
    has_empty_row_below: bool,
}

/// What lies between a line and the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    EmptyLines(usize),
    /// A spreadsheet's empty row, or the end of the input.
    End,
}

/// Lines are counted from the first that has not been dropped.
pub(super) struct Lines {
    punctuation: Punctuation,
    ahead: VecDeque<Line>,
    bytes_ahead: usize,
    has_begun: bool,
    has_lost_text: bool,
}

impl Lines {
    pub fn new(punctuation: Punctuation) -> Self {
        Self {
            punctuation,
            ahead: VecDeque::new(),
            bytes_ahead: 0,
            has_begun: false,
            has_lost_text: false,
        }
    }

    pub fn get(&mut self, index: usize, source: &mut Source) -> Result<Option<&str>, ReadError> {
        while self.ahead.len() <= index && self.read_line(source)? {}
        Ok(self.ahead.get(index).map(|line| &*line.text))
    }

    /// Reads no further than the line below, so that a case can be answered before the next is typed.
    pub fn is_followed_at_once(
        &mut self,
        index: usize,
        source: &mut Source,
    ) -> Result<bool, ReadError> {
        if self.ahead.len() == index + 1 && self.ahead[index].empty_below == 0 {
            self.read_line(source)?;
        }
        Ok(self.ahead.len() > index + 1 && self.ahead[index].empty_below == 0)
    }

    pub fn gap_below(&mut self, index: usize, source: &mut Source) -> Result<Gap, ReadError> {
        let has_next = self.get(index + 1, source)?.is_some();
        let line = &self.ahead[index];
        Ok(match line.empty_below {
            _ if !has_next || line.has_empty_row_below => Gap::End,
            0 => Gap::None,
            count => Gap::EmptyLines(count),
        })
    }

    /// Keeps the empty lines in between, so that an error has the right line.
    pub fn excerpt(&self, lines: Range<usize>) -> Excerpt {
        let origin = self.ahead[lines.start].origin;
        let mut text = String::new();
        for line in self.ahead.range(lines) {
            text += &line.text;
            text.extend(std::iter::repeat_n('\n', 1 + line.empty_below));
        }
        text.truncate(text.trim_end_matches('\n').len());
        Excerpt { text, origin }
    }

    pub fn drop_first(&mut self, count: usize) {
        self.ahead.drain(..count);
        self.bytes_ahead = self.ahead.iter().map(|line| line.text.len()).sum();
    }

    /// Whether a line was consumed that could not be kept.
    pub fn has_lost_text(&self) -> bool {
        self.has_lost_text
    }

    /// False at the end of the input.
    fn read_line(&mut self, source: &mut Source) -> Result<bool, ReadError> {
        self.keep_line(source).inspect_err(|_| self.has_lost_text = true)
    }

    fn keep_line(&mut self, source: &mut Source) -> Result<bool, ReadError> {
        if source.peek()?.is_none() {
            return Ok(false);
        }
        let mut origin = source.spot();
        let (mut text, line_ends) = source.take_line()?;
        // Opening the input has skipped the first line's indentation.
        if !std::mem::replace(&mut self.has_begun, true) {
            text.insert_str(0, &" ".repeat((origin.column as usize - 1).min(MAX_CASE_BYTES)));
            origin.column = 1;
        }
        self.bytes_ahead += text.len() + line_ends;
        if let Some(first) = self.ahead.front().filter(|_| self.bytes_ahead > MAX_CASE_BYTES) {
            return Err(too_long(first.text.as_bytes(), first.origin));
        }
        if !text.chars().all(|c| is_gap(c) || self.punctuation.parts_cells(c)) {
            let empty_below = line_ends - 1;
            self.ahead.push_back(Line { text, origin, empty_below, has_empty_row_below: false });
        } else if let Some(last) = self.ahead.back_mut() {
            last.empty_below += line_ends;
            last.has_empty_row_below |= !text.chars().all(is_gap) || text.contains("\t\t");
        }
        Ok(true)
    }
}
