//! One puzzle, and the moves that someone has played on it.

use std::error::Error;
use std::path::{Path, PathBuf};

use turnwise::{Attempt, Move, Puzzle, ReadError};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::{Input, open_stream};
use crate::origin::{file_name, is_stdin};

#[derive(clap::Args)]
pub struct Played {
    /// The puzzle; - is standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,

    /// The moves played, such as r1c2, r1c2+3, r1c2-1 or a move's name
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,

    /// Read the moves from a file
    #[arg(long = "moves", value_name = "FILE", conflicts_with = "moves")]
    moves_file: Option<PathBuf>,
}

impl Played {
    pub fn file(&self) -> &Path {
        &self.file
    }

    /// Even an empty file is a list of moves.
    pub fn has_moves(&self) -> bool {
        self.moves_file.is_some() || !self.moves.is_empty()
    }

    /// The puzzle, and an answer that may be a contestant's output. If it `is_judged`, such output
    /// that makes no sense is a wrong answer, and not bad input.
    pub fn read(&self, context: &Context, is_judged: bool) -> Result<(Puzzle, Attempt), Failure> {
        let input = self.open(context)?;
        let format = input.format();
        let puzzle = input.one_puzzle()?;
        let refusal = |error: ReadError, path| {
            let is_unreadable = error.source().is_some();
            let is_wrong = is_judged && format.judge_lists_moves() && !is_unreadable;
            let exit = if is_wrong { Exit::Failed } else { Exit::BadInput };
            Failure::Message(exit, error.in_file(&file_name(path)).to_string())
        };
        let Some(path) = &self.moves_file else {
            let moves = self.typed_moves(&puzzle)?;
            return Ok((puzzle, moves.into()));
        };
        let attempt = format
            .read_answer(&puzzle, open_stream(context, path)?)
            .map_err(|error| refusal(error, path))?;
        // That judge takes neither an empty output nor moves in any other notation.
        if is_judged && format.judge_lists_moves() && attempt.stated.is_none() {
            let fault = if attempt.moves.is_empty() { "is empty, and has" } else { "has" };
            let message = format!("{} {fault} to start with the count", file_name(path));
            return Err(Failure::Message(Exit::Failed, message));
        }
        Ok((puzzle, attempt))
    }

    fn open<'a>(&'a self, context: &'a Context) -> Result<Input<'a>, Failure> {
        if is_stdin(&self.file) && self.moves_file.as_deref().is_some_and(is_stdin) {
            return Err(Failure::bad_input(
                "the puzzle and the moves cannot both be standard input",
            ));
        }
        Input::open(context, &self.file)
    }

    fn typed_moves(&self, puzzle: &Puzzle) -> Result<Vec<Move>, Failure> {
        puzzle.parse_moves(&self.moves.join(" ")).map_err(Failure::bad_input)
    }
}
