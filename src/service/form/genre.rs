//! What sort of game a board is, as far as its structure and its words tell.

use crate::puzzle::{Dials, Draft, Look, Mechanism, Puzzle};
use crate::service::edit;

const DIRECTIONS: &str = "n e s w ne se sw nw north east south west u r d l up right down left \
    ↑ → ↓ ← ^ > v <";

#[derive(Clone, Copy, PartialEq)]
pub enum Genre {
    Lights,
    Sliders,
    RubiksClock,
    /// Dials that show things, such as animals.
    Emblems,
    /// Dials that show numbers or directions.
    Pointers,
    Pipes,
    Picture,
    Sudoku,
}

impl Genre {
    pub fn of(puzzle: &Puzzle, draft: &Draft) -> Self {
        match edit::first_look(draft) {
            Look::Dial(_) if draft.has_stops => Self::Sliders,
            Look::Dial(_) if puzzle.has_lights() => Self::Lights,
            Look::Dial(_) if puzzle.as_clock().is_some() => Self::RubiksClock,
            Look::Dial(_) if shows_numbers(draft) || shows_directions(draft) => Self::Pointers,
            Look::Dial(_) => Self::Emblems,
            Look::Pipe(_) | Look::SeparatePipes(_) => Self::Pipes,
            Look::Picture(_) => Self::Picture,
            Look::Sudoku(_) => Self::Sudoku,
        }
    }
}

/// A board, with what every part of its form asks about it.
pub struct Subject<'a> {
    pub puzzle: &'a Puzzle,
    pub draft: &'a Draft,
    pub genre: Genre,
}

impl Subject<'_> {
    pub fn dials(&self) -> Option<&Dials> {
        self.puzzle.face().dials()
    }

    pub fn is_line_of_dials(&self) -> bool {
        let (rows, columns) = self.puzzle.size();
        self.dials().is_some() && rows.min(columns) == 1 && !self.draft.shape.is_centred()
    }

    /// Whether the game is one line by its nature. Lights and gears are grids that may happen to be
    /// narrow, but cubes that are given two positions stay what they were.
    pub fn is_always_a_line(&self) -> bool {
        let has_named_lights = self.genre == Genre::Lights && !self.draft.symbols.is_empty();
        self.is_line_of_dials() && !has_named_lights && self.draft.mechanism != Mechanism::Gears
    }

    /// Such as `Cubes`.
    pub fn tiles_heading(&self) -> String {
        crate::render::capitalized(&self.puzzle.tile_nouns().1)
    }
}

pub fn shows_numbers(draft: &Draft) -> bool {
    draft.symbols.iter().all(|symbol| symbol.parse::<i64>().is_ok())
}

/// Dials without symbols are drawn as pointers, and so count too.
pub fn shows_directions(draft: &Draft) -> bool {
    let is_direction =
        |symbol: &String| DIRECTIONS.split(' ').any(|word| word.eq_ignore_ascii_case(symbol));
    draft.symbols.iter().all(is_direction)
}
