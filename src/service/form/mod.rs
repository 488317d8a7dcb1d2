//! What the editor offers for a board: its tools, its settings, and the choices for its tiles.

mod choices;
mod controls;
mod tools;

use serde::Serialize;

use self::choices::PipeChoices;
use self::controls::Control;
use self::tools::ToolOffer;
use super::edit::{self, Sizing};
use super::failure::Failure;
use super::levels::come_in_any_size;
use crate::puzzle::{Draft, Look, Mechanism, Shape, Sudoku, Turns};

/// A longer side makes the editor slow.
const LONGEST_SIDE: usize = 316;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Form {
    tools: Vec<ToolOffer>,
    controls: Vec<Control>,
    sizing: Sizing,
    size: (u32, u32),
    /// The fewest and the most tiles along a side.
    side_range: (usize, usize),
    can_be_cleared: bool,
    has_levels_of_any_size: bool,
    shape: Shape,
    /// The names of a tile's sides, clockwise from the left.
    sides: &'static [&'static str],
    turns: Turns,
    /// The counts with which a tap may play a move.
    ways: &'static [i32],
    move_names: Vec<String>,
    has_stops: bool,
    /// The names of a dial's positions, or what a cell may hold.
    symbols: Vec<String>,
    /// Along a tile.
    cells: usize,
    pipes: Option<PipeChoices>,
}

impl Form {
    pub fn of(draft: &Draft) -> Result<Self, Failure> {
        let look = edit::first_look(draft);
        let (symbols, pipes) = match look {
            Look::Dial(_) => (draft.symbols.clone(), None),
            Look::Picture(_) => (choices::picture_symbols(draft), None),
            Look::Sudoku(lines) => (choices::sudoku_symbols(draft, lines.len()), None),
            Look::Pipe(_) => (Vec::new(), Some(PipeChoices::of(draft)?)),
        };
        let is_one_grid = edit::is_one_grid(draft);
        Ok(Self {
            tools: tools::of(draft),
            controls: controls::of(draft),
            sizing: Sizing::of(draft),
            size: edit::size_of(draft),
            side_range: if is_one_grid { (2, Sudoku::MAX_ORDER) } else { (1, LONGEST_SIDE) },
            can_be_cleared: !is_one_grid,
            has_levels_of_any_size: come_in_any_size(draft),
            shape: draft.shape,
            sides: match draft.shape {
                Shape::Hex => &["W", "NW", "NE", "E", "SE", "SW"],
                Shape::Square | Shape::HexRows | Shape::HexColumns => {
                    &["Left", "Up", "Right", "Down"]
                }
            },
            turns: draft.turns,
            ways: match draft.turns {
                Turns::Clockwise => &[1],
                Turns::Counterclockwise => &[-1],
                Turns::Either | Turns::Any => &[1, -1],
            },
            move_names: move_names(&draft.mechanism),
            has_stops: draft.has_stops,
            symbols,
            cells: edit::cells_along(look),
            pipes,
        })
    }
}

fn move_names(mechanism: &Mechanism) -> Vec<String> {
    mechanism.named_moves().unwrap_or_default().iter().map(|(name, _)| name.clone()).collect()
}
