//! A stream of puzzles from text in any format.

use std::io::Read;
use std::str::FromStr;

use super::cases::Cases;
use super::error::ReadError;
use super::file::bare::BareGrids;
use super::file::overrides::Overrides;
use super::format::{Format, FormatHint};
use super::source::{Decoded, decoded};
#[cfg(feature = "system")]
use crate::puzzle::BareGrid;
use crate::puzzle::{Puzzle, Turns};

/// Reads puzzles one after another, in memory that does not grow with their number.
///
/// The input is UTF-8, or UTF-16 with a byte-order mark. It needs no buffering. After an error the
/// reader yields nothing more.
///
/// ```
/// use turnwise::{Format, Reader};
///
/// let reader = Reader::new("2x1:24\n1x2:11\n".as_bytes(), None)?;
/// assert_eq!(reader.format(), Format::Net);
/// assert_eq!(reader.collect::<Result<Vec<_>, _>>()?.len(), 2);
/// # Ok::<(), turnwise::ReadError>(())
/// ```
pub struct Reader<R> {
    input: Decoded<R>,
    cases: Cases,
}

impl<R: Read> Reader<R> {
    /// Starts reading. Without a `format`, the content decides.
    pub fn new<'a>(input: R, format: impl Into<FormatHint<'a>>) -> Result<Self, ReadError> {
        let mut input = decoded(input);
        let cases = Cases::open(&mut input, format.into())?;
        Ok(Self { input, cases })
    }

    /// Starts reading bare start grids, with an empty line after each. All else comes from `model`, and
    /// the [`format`](Self::format) counts as JSON.
    ///
    /// ```
    /// use turnwise::{Example, Reader, Solver};
    ///
    /// let model = Example::find("lights-out").unwrap().puzzle()?;
    /// let puzzle = Reader::like("010\n111\n010".as_bytes(), model)?.next().unwrap()?;
    /// assert_eq!(Solver::new().solve(&puzzle).par(), Some(1));
    /// # Ok::<(), turnwise::ReadError>(())
    /// ```
    pub fn like(input: R, model: Puzzle) -> Result<Self, ReadError> {
        let mut reader = Self::new(input, Some(Format::Json))?;
        reader.cases.bare_grids = Some(Box::new(BareGrids::new(model)));
        Ok(reader)
    }

    /// Gives every puzzle this rule, whatever the input states or implies.
    pub fn with_turns(mut self, turns: Turns) -> Self {
        self.cases.turns = Some(turns);
        self
    }

    /// Gives every puzzle this goal and these symbols. Bare grids are then written in those symbols. Call
    /// it before the first puzzle is read. It fails if they do not go with the model.
    pub fn with_overrides(mut self, overrides: Overrides) -> Result<Self, ReadError> {
        self.cases.set_overrides(overrides)?;
        Ok(self)
    }

    /// The format that is being read.
    pub fn format(&self) -> Format {
        self.cases.format
    }

    /// How many puzzles have been read.
    pub fn cases_read(&self) -> u64 {
        self.cases.read
    }

    /// Reads the next puzzle into `puzzle`, reusing its memory. False at the end of the input.
    ///
    /// After an error, `puzzle` holds some valid puzzle.
    #[inline]
    pub fn read_into(&mut self, puzzle: &mut Puzzle) -> Result<bool, ReadError> {
        self.cases.read_into(&mut self.input, puzzle)
    }

    pub(crate) fn only_puzzle(mut self) -> Result<Puzzle, ReadError> {
        match (self.next().transpose()?, self.next().transpose()?) {
            (Some(puzzle), None) => Ok(puzzle),
            (None, _) => Err(ReadError::new("expected one puzzle, found none")),
            _ => Err(ReadError::new("expected one puzzle, found several")),
        }
    }

    /// Reads the cleanly written contest sudokus that come next and have arrived, and counts them.
    #[cfg(feature = "system")]
    pub(crate) fn read_bare_grids(&mut self, grids: &mut [BareGrid]) -> usize {
        self.cases.read_bare_grids(&mut self.input, grids)
    }

    /// Whether more of the input has arrived, so that reading on is unlikely to wait.
    #[cfg(feature = "system")]
    #[inline]
    pub(crate) fn has_input_at_hand(&self) -> bool {
        self.cases.window.unread().iter().any(|byte| !byte.is_ascii_whitespace())
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut puzzle = Puzzle::default();
        self.read_into(&mut puzzle).map(|found| found.then_some(puzzle)).transpose()
    }
}

impl<R> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Reader");
        fields.field("format", &self.cases.format).field("cases_read", &self.cases.read);
        fields.finish_non_exhaustive()
    }
}

/// Reads text that holds exactly one puzzle, in any format that can be detected.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes(), None)?.only_puzzle()
    }
}
