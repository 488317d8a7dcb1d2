//! What the player is told: a board as data, and the steps of a solution. `player/scene.js` has
//! the same form as types.

mod board;
mod controls;
mod steps;

use std::io::{self, Write};

use serde_json::Value;

pub(crate) use self::controls::Press;
use super::svg::View;
use crate::puzzle::{Move, Puzzle, Tile};

/// A puzzle as JSON for the browser player that comes with Turnwise, which knows no rules.
///
/// The JSON is for the player of the same release, and its form may change.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub(crate) struct Scene<'a> {
    puzzle: &'a Puzzle,
    moves: &'a [Move],
    wrong_tiles: &'a [Tile],
}

impl<'a> Scene<'a> {
    /// The board as it starts, and its goal if that can be drawn.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, moves: &[], wrong_tiles: &[] }
    }

    /// With moves to play. Each is one step of the player, count and all.
    pub fn with_moves(self, moves: &'a [Move]) -> Self {
        Self { moves, ..self }
    }

    /// With tiles to mark as at fault, such as those that a reason is about.
    pub fn with_wrong_tiles(self, wrong_tiles: &'a [Tile]) -> Self {
        Self { wrong_tiles, ..self }
    }

    /// Writes the JSON, in many small writes. To stop it, let a write or a flush fail. A move that is
    /// not legal gives an error that wraps its [`IllegalMove`](crate::IllegalMove).
    pub fn write_json(&self, mut output: impl Write) -> io::Result<()> {
        self.write(&mut output)
    }

    fn write(&self, output: &mut dyn Write) -> io::Result<()> {
        output.write_all(br#"{"board":"#)?;
        board::write(output, self.puzzle, View::Start)?;
        if self.puzzle.face().has_one_goal() {
            output.write_all(br#","goal":"#)?;
            board::write(output, self.puzzle, View::Goal)?;
        }
        let wrong = self.wrong_tiles.iter().filter_map(|&tile| self.puzzle.board().find(tile));
        write!(output, r#","wrong":{},"solution":"#, Value::from_iter(wrong))?;
        steps::write(output, self.puzzle, self.moves)?;
        output.write_all(b"}")
    }
}
