//! A file of moves, or of a contestant's output.

use std::io::Read;

use super::contest::luogu8549;
use super::error::{ReadError, Spot};
use super::excerpt::Excerpt;
use super::format::Format;
use super::source::{Source, Window, decoded};
use crate::puzzle::{Move, Puzzle};

impl Puzzle {
    /// Like [`parse_moves`](Self::parse_moves), from UTF-8 or from UTF-16 with a byte-order mark.
    pub fn read_moves(&self, input: impl Read) -> Result<Vec<Move>, ReadError> {
        moves_in(self, &whole(input)?.text)
    }
}

impl Format {
    /// Reads someone's answer to a puzzle of this format: the count that it states, if any, and its
    /// moves. Whether the two agree is left to the caller.
    ///
    /// It takes what [`Puzzle::read_moves`] takes, a lone `-1` for "unsolvable", and the judge's own
    /// form where that [lists moves](Self::judge_lists_moves).
    ///
    /// ```
    /// use turnwise::{Format, Reader};
    ///
    /// let (format, text) = (Format::Luogu8549, "2\n2023\n3101\n1032\n3210\n");
    /// let puzzle = Reader::new(text.as_bytes(), Some(format))?.next().unwrap()?;
    /// let (count, moves) = format.read_answer(&puzzle, "1\n1 1\n".as_bytes())?;
    /// assert_eq!(count, Some(1));
    /// assert!(puzzle.replay(moves)?.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_answer(
        self,
        puzzle: &Puzzle,
        input: impl Read,
    ) -> Result<(Option<i64>, Vec<Move>), ReadError> {
        let output = whole(input)?;
        let text = output.text.trim();
        if text == "-1" {
            return Ok((Some(-1), Vec::new()));
        }
        // No move's name starts with a digit or a sign.
        if self.judge_lists_moves() && text.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            let (count, moves) = luogu8549::read_output(puzzle, &output)?;
            return Ok((Some(count), moves));
        }
        Ok((None, moves_in(puzzle, &output.text)?))
    }
}

fn whole(input: impl Read) -> Result<Excerpt, ReadError> {
    Excerpt::rest(&mut Source::new(&mut Window::new(), &mut decoded(input)))
}

fn moves_in(puzzle: &Puzzle, text: &str) -> Result<Vec<Move>, ReadError> {
    puzzle.parse_moves(text).map_err(|error| {
        ReadError::new(error.to_string()).at(text.as_bytes(), error.offset, Spot::START)
    })
}
