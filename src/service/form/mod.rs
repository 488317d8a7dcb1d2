//! What the editor offers for a board: its tools, its settings, and the choices for its tiles.

mod choices;
mod control;
mod controls;
mod genre;
mod goals;
mod moves;
mod sizes;
mod tools;

use serde::Serialize;

use self::choices::PipeChoices;
use self::control::Control;
use self::genre::{Genre, Subject};
pub use self::sizes::SizeControl;
use self::tools::ToolOffer;
use super::edit;
use super::failure::Failure;
use super::levels::come_in_any_size;
use super::wire::Coordinates;
use crate::puzzle::{Draft, Look, Puzzle, Shape, Side, Turns, spoken};

/// More tiles are not worth a label each.
const MOST_LABELLED: usize = 12;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Form {
    tools: Vec<ToolOffer>,
    controls: Vec<Control>,
    pub sizes: Vec<SizeControl>,
    size: (u32, u32),
    /// Whether it is a board of pipes on which none has been entered.
    awaits_pipes: bool,
    can_be_cleared: bool,
    has_levels_of_any_size: bool,
    shape: Shape,
    /// For each tile of the tiling's unit, the names of its sides, clockwise from the left.
    sides: Vec<Vec<&'static str>>,
    turns: Turns,
    /// The counts with which a tap may play a move.
    ways: &'static [i32],
    /// What one tile is called, and what several are.
    nouns: (String, String),
    /// What each tile is called, if they are few.
    tile_labels: Vec<(Coordinates, String)>,
    /// Each named move's key, and what it is called.
    move_names: Vec<(String, String)>,
    has_stops: bool,
    /// The names of a dial's positions, or what a cell may hold.
    symbols: Vec<String>,
    /// Along a tile.
    cells: usize,
    /// For each tile of the unit, if they are pipes. One with too many is opened side by side.
    pipes: Vec<Option<PipeChoices>>,
}

impl Form {
    pub fn of(puzzle: &Puzzle) -> Result<Self, Failure> {
        let draft = &puzzle.to_draft();
        let subject = &Subject { puzzle, draft, genre: Genre::of(puzzle, draft) };
        let look = edit::first_look(draft);
        let (symbols, pipes) = match look {
            Look::Dial(_) => (draft.symbols.clone(), Vec::new()),
            Look::Picture(_) => (choices::picture_symbols(draft), Vec::new()),
            Look::Sudoku(lines) => (choices::sudoku_symbols(draft, lines.len()), Vec::new()),
            Look::Pipe(_) | Look::SeparatePipes(_) => (Vec::new(), PipeChoices::of(draft)?),
        };
        Ok(Self {
            tools: tools::of(subject),
            controls: controls::of(subject),
            sizes: sizes::of(subject),
            size: edit::size_of(draft),
            awaits_pipes: subject.genre == Genre::Pipes && edit::is_blank(draft),
            can_be_cleared: !edit::is_one_grid(draft),
            has_levels_of_any_size: come_in_any_size(draft),
            shape: draft.shape,
            sides: side_names(draft.shape),
            turns: draft.turns,
            ways: match draft.turns {
                Turns::Clockwise => &[1],
                Turns::Counterclockwise => &[-1],
                Turns::Either | Turns::Any => &[1, -1],
            },
            nouns: puzzle.tile_nouns(),
            tile_labels: tile_labels(puzzle),
            move_names: move_names(draft),
            has_stops: draft.has_stops,
            symbols,
            cells: edit::cells_along(look),
            pipes,
        })
    }
}

fn side_names(shape: Shape) -> Vec<Vec<&'static str>> {
    let name = |&side: &Side| match shape.has_letters() {
        true => ["Left", "Up", "Right", "Down"][side as usize],
        false => side.compass_point(),
    };
    shape.tiling().unit.iter().map(|polygon| polygon.sides().iter().map(name).collect()).collect()
}

fn tile_labels(puzzle: &Puzzle) -> Vec<(Coordinates, String)> {
    if puzzle.tiles().count() > MOST_LABELLED {
        return Vec::new();
    }
    puzzle.tiles().map(|tile| (Coordinates::of(tile), puzzle.tile_in_words(tile))).collect()
}

fn move_names(draft: &Draft) -> Vec<(String, String)> {
    let label = |key| spoken(draft.words.move_names.get(key).unwrap_or(key));
    let moves = draft.mechanism.named_moves().unwrap_or_default();
    moves.iter().map(|(key, _)| (key.clone(), label(key))).collect()
}
