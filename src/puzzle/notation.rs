//! A puzzle's moves as text, and as handles.

use super::links::Handle;
use super::model::Puzzle;
use super::moves::{Move, Target, split_count};
use super::text::quoted;
use super::tile::Tile;

/// Gears are replayed one step at a time, so a list of their moves may stand for no more steps.
const MAX_GEAR_STEPS: u32 = 1 << 21;

/// A word in a list of moves that is no move of the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot read {}, word {position} of the moves: {problem}", quoted(word))]
pub struct ParseMoveError {
    position: usize,
    word: String,
    problem: String,
    /// Where the word starts, in bytes.
    pub(crate) offset: usize,
}

impl ParseMoveError {
    /// Which word of the list it is, from 1.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The word as it was written.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// What is wrong with it. The wording may change.
    pub fn problem(&self) -> &str {
        &self.problem
    }
}

impl Puzzle {
    /// Reads moves that are split by white space or commas. The brackets and quotation marks of a
    /// JSON list are skipped, and so is the label `Moves:`.
    ///
    /// A move that names a tile but breaks a rule, or is off the board, is read; it fails when it is played.
    pub fn parse_moves(&self, text: &str) -> Result<Vec<Move>, ParseMoveError> {
        let words = text.split(|c: char| c.is_whitespace() || ",[]\"".contains(c));
        let mut steps = 0;
        let mut within_limit = |next: Move| {
            if !self.drive().has_fixed_effects() {
                steps += next.steps.unsigned_abs();
            }
            let too_many = || format!("gears may be given at most {MAX_GEAR_STEPS} moves");
            (steps <= MAX_GEAR_STEPS).then_some(next).ok_or_else(too_many)
        };
        let parse = |(index, word): (usize, &str)| {
            self.parse_move(word).and_then(&mut within_limit).map_err(|problem| ParseMoveError {
                position: index + 1,
                word: word.to_owned(),
                problem,
                offset: word.as_ptr().addr() - text.as_ptr().addr(),
            })
        };
        words.filter(|word| !matches!(*word, "" | "Moves:")).enumerate().map(parse).collect()
    }

    fn parse_move(&self, word: &str) -> Result<Move, String> {
        let (name, count) = match split_count(word) {
            // The names of the moves say more than the form of a count does.
            Err(_) if self.as_clock().is_some() => (word, None),
            split => split?,
        };
        let steps = count.unwrap_or(self.turns().bare_step());
        let handle = match self.drive().named_moves() {
            Some(named) => named.find(name).map(Handle::Named).ok_or_else(|| {
                let names: Vec<_> = named.iter().take(5).map(|(name, _)| quoted(name)).collect();
                let more = if named.len() > names.len() { ", …" } else { "" };
                format!("this puzzle's moves are called {}{more}", names.join(", "))
            })?,
            None => {
                let tile = Tile::parse(name).ok_or("a move is written like r1c2 or r1c2-1")?;
                return Ok(Move::new(tile, steps));
            }
        };
        Ok(self.move_of(handle, steps))
    }

    pub(crate) fn move_of(&self, handle: Handle, steps: i32) -> Move {
        let target = match (handle, self.drive().named_moves()) {
            (Handle::Tile(place), _) => Target::Tile(self.board().name(place)),
            (Handle::Named(index), Some(named)) => Target::Named(named.name(index).clone()),
            (Handle::Named(_), None) => unreachable!("only named moves have such handles"),
        };
        Move { target, steps }
    }

    pub(crate) fn handle_of(&self, chosen: &Move) -> Option<Handle> {
        match (&chosen.target, self.drive().named_moves()) {
            (Target::Tile(tile), None) => self.board().find(*tile).map(Handle::Tile),
            (Target::Named(name), Some(named)) => named.find(name).map(Handle::Named),
            _ => None,
        }
    }
}
