//! Moves, and how they are written.

use std::fmt;
use std::sync::Arc;

use super::{Drive, Puzzle, Tile, Turns, quoted};

/// What a player chooses: a tile's place or, where moves have names, a move's index.
pub(crate) type Handle = usize;

/// The largest count that a move may be written with.
pub(super) const MAX_COUNT: u32 = 10_000;

/// Gears are replayed one step at a time, so a list of their moves may stand for no more steps.
const MAX_GEAR_STEPS: u32 = 1 << 21;

/// A tile or a named move, with a signed count of clockwise steps: `r1c2`, `r1c2-1`, `A+2`.
///
/// A count of k is one move under [`Turns::Any`], and otherwise k moves in a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    target: Target,
    steps: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Target {
    Tile(Tile),
    Named(Arc<str>),
}

impl Move {
    /// Turns `tile` by `steps` clockwise steps.
    pub fn new(tile: Tile, steps: i32) -> Self {
        Self { target: Target::Tile(tile), steps }
    }

    /// The tile that is chosen, unless this is a named move.
    pub fn tile(&self) -> Option<Tile> {
        match self.target {
            Target::Tile(tile) => Some(tile),
            Target::Named(_) => None,
        }
    }

    /// The move's name, unless it chooses a tile.
    pub fn name(&self) -> Option<&str> {
        match &self.target {
            Target::Tile(_) => None,
            Target::Named(name) => Some(name),
        }
    }

    /// Clockwise steps; counterclockwise if negative.
    pub fn steps(&self) -> i32 {
        self.steps
    }

    /// The single moves that this count stands for.
    pub(crate) fn singles(&self, turns: Turns) -> std::iter::RepeatN<Self> {
        let steps = if turns == Turns::Any { self.steps } else { self.steps.signum() };
        let single = Self { target: self.target.clone(), steps };
        std::iter::repeat_n(single, turns.moves_in(self.steps) as usize)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.target {
            Target::Tile(tile) => write!(f, "{tile}")?,
            Target::Named(name) => f.write_str(name)?,
        }
        if self.steps == 1 { Ok(()) } else { write!(f, "{:+}", self.steps) }
    }
}

/// A word in a list of moves that is no move of the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot read {word}, word {position} of the moves: {problem}")]
pub struct ParseMoveError {
    position: usize,
    word: String,
    problem: String,
    /// Where the word starts, in bytes.
    pub(crate) offset: usize,
}

impl Puzzle {
    /// Reads moves that are split by white space or commas. The brackets and quotation marks of a
    /// JSON list are skipped, and so is the label `Moves:`.
    ///
    /// A move that names a tile but breaks a rule is read; it fails when it is played.
    pub fn parse_moves(&self, text: &str) -> Result<Vec<Move>, ParseMoveError> {
        let words = text.split(|c: char| c.is_whitespace() || ",[]\"".contains(c));
        let mut steps = 0;
        let mut within_limit = |next: Move| {
            steps += next.steps.unsigned_abs() * u32::from(matches!(self.drive, Drive::Gears(_)));
            let too_many = || format!("gears may be given at most {MAX_GEAR_STEPS} moves");
            (steps <= MAX_GEAR_STEPS).then_some(next).ok_or_else(too_many)
        };
        let parse = |(index, word): (usize, &str)| {
            self.parse_move(word).and_then(&mut within_limit).map_err(|problem| ParseMoveError {
                position: index + 1,
                word: quoted(word),
                problem,
                offset: word.as_ptr().addr() - text.as_ptr().addr(),
            })
        };
        words.filter(|word| !matches!(*word, "" | "Moves:")).enumerate().map(parse).collect()
    }

    fn parse_move(&self, word: &str) -> Result<Move, String> {
        let (name, count) = split_count(word)?;
        let handle = match self.drive.named_moves() {
            Some(named) => named.find(name).ok_or_else(|| {
                let names: Vec<_> = named.iter().take(5).map(|(name, _)| quoted(name)).collect();
                let more = if named.len() > names.len() { ", …" } else { "" };
                format!("this puzzle's moves are called {}{more}", names.join(", "))
            })?,
            None => {
                let tile = Tile::parse(name).ok_or("a move is written like r1c2 or r1c2-1")?;
                self.board.find(tile).ok_or("the board has no such tile")?
            }
        };
        Ok(self.move_of(handle, count.unwrap_or(self.turns.bare_step())))
    }

    pub(crate) fn move_of(&self, handle: Handle, steps: i32) -> Move {
        let target = match self.drive.named_moves() {
            Some(named) => Target::Named(named.name(handle).clone()),
            None => Target::Tile(self.board.name(handle)),
        };
        Move { target, steps }
    }

    pub(crate) fn handle_of(&self, chosen: &Move) -> Option<Handle> {
        match (&chosen.target, self.drive.named_moves()) {
            (Target::Tile(tile), None) => self.board.find(*tile),
            (Target::Named(name), Some(named)) => named.find(name),
            _ => None,
        }
    }
}

/// Splits `r1c2-1` into its name and its count.
pub(crate) fn split_count(word: &str) -> Result<(&str, Option<i32>), String> {
    let Some(sign) = word.find(['+', '-']) else { return Ok((word, None)) };
    match word[sign..].parse::<i32>() {
        Ok(count) if (1..=MAX_COUNT).contains(&count.unsigned_abs()) => {
            Ok((&word[..sign], Some(count)))
        }
        _ => Err(format!("a count is + or - and a number from 1 to {MAX_COUNT}")),
    }
}

pub(crate) fn is_move_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && Tile::parse(name).is_none()
}
