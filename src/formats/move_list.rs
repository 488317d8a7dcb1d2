//! A file of moves, or of a contestant's output.

use std::io::Read;

use super::contest::luogu8549;
use super::error::{ReadError, Spot};
use super::excerpt::Excerpt;
use super::format::Format;
use super::source::{Source, Window, decoded};
use crate::puzzle::{Move, Puzzle};

/// What someone hands in as the answer to a puzzle.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Attempt {
    /// The count that a contestant's output starts with, as it is written there: -1 says "unsolvable".
    pub stated: Option<i64>,
    /// The moves that it lists.
    pub moves: Vec<Move>,
}

impl Attempt {
    /// The count that it states, if that is not the number of its moves.
    pub fn miscount(&self) -> Option<i64> {
        self.stated.filter(|&stated| usize::try_from(stated) != Ok(self.moves.len()))
    }
}

impl From<Vec<Move>> for Attempt {
    fn from(moves: Vec<Move>) -> Self {
        Self { stated: None, moves }
    }
}

impl Format {
    /// Reads someone's answer to a puzzle of this format. Whether its count and its moves agree is left to the caller.
    ///
    /// It takes what [`Puzzle::parse_moves`] takes, a lone `-1` for "unsolvable", and the judge's own
    /// form where that [lists moves](Self::judge_lists_moves).
    ///
    /// ```
    /// use turnwise::{Format, Reader};
    ///
    /// let (format, text) = (Format::Luogu8549, "2\n2023\n3101\n1032\n3210\n");
    /// let puzzle = Reader::new(text.as_bytes(), Some(format))?.next().unwrap()?;
    /// let attempt = format.read_answer(&puzzle, "1\n1 1\n".as_bytes())?;
    /// assert_eq!(attempt.stated, Some(1));
    /// assert!(puzzle.replay(attempt.moves)?.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_answer(self, puzzle: &Puzzle, input: impl Read) -> Result<Attempt, ReadError> {
        let output = Excerpt::rest(&mut Source::new(&mut Window::new(), &mut decoded(input)))?;
        let text = output.text.trim();
        if text == "-1" {
            return Ok(Attempt { stated: Some(-1), moves: Vec::new() });
        }
        // No move's name starts with a digit or a sign.
        if self.judge_lists_moves()
            && text.starts_with(|c: char| c.is_ascii_digit() || "+-".contains(c))
        {
            let (count, moves) = luogu8549::read_output(puzzle, &output)?;
            return Ok(Attempt { stated: Some(count), moves });
        }
        Ok(Attempt { stated: None, moves: moves_in(puzzle, &output.text)? })
    }
}

fn moves_in(puzzle: &Puzzle, text: &str) -> Result<Vec<Move>, ReadError> {
    puzzle.parse_moves(text).map_err(|error| {
        ReadError::new(error.to_string()).at(text.as_bytes(), error.offset, Spot::START)
    })
}
