//! What a tap or a setting does to a puzzle.
//!
//! Each edit changes a draft, and the library then judges it: an edit that would leave no puzzle is
//! refused in the library's words.

mod pipes;
mod positions;
mod settings;
mod size;
mod table;
mod tiles;
mod wiring;

use serde::Deserialize;
use turnwise::Puzzle;

use super::wire::Coordinates;
use crate::failure::Failure;
pub use pipes::complete_terminals;
pub use size::{Sizing, size_of};
use tiles::Layer;
pub use tiles::{BLANK, INK, first_look, sides_in};
pub use wiring::{Drive, effect_of};

/// A side is given by its index, clockwise from the left.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Edit {
    /// Turns a dial or a pipe one step on.
    Step {
        layer: Layer,
        at: Coordinates,
    },
    /// No value is a goal that takes any.
    Value {
        layer: Layer,
        at: Coordinates,
        value: Option<u16>,
    },
    /// Makes all tiles look like this one.
    Fill {
        layer: Layer,
        at: Coordinates,
    },
    Pipe {
        at: Coordinates,
        piece: u8,
    },
    /// Without a symbol, a picture's cell changes between ink and blank.
    Cell {
        layer: Layer,
        at: Coordinates,
        cell: (usize, usize),
        symbol: Option<String>,
    },
    Teeth {
        at: Coordinates,
        side: usize,
    },
    Wall {
        at: Coordinates,
        side: usize,
    },
    Terminal {
        at: Coordinates,
        side: Option<usize>,
    },
    Lock {
        at: Coordinates,
    },
    Hole {
        at: Coordinates,
    },
    /// Adds steps. Without any, the tile goes on from still to forwards, to backwards, and to still again.
    Wire {
        handle: String,
        at: Coordinates,
        by: Option<i32>,
    },
    RenameMove {
        handle: String,
        name: String,
    },
    RemoveMove {
        handle: String,
    },
    Resize {
        size: (u32, u32),
    },
    Clear,
    Set {
        setting: settings::Setting,
    },
}

impl Edit {
    pub fn apply_to(self, puzzle: &Puzzle) -> Result<Puzzle, Failure> {
        let draft = &mut puzzle.to_draft();
        match self {
            Self::Step { layer, at } => tiles::step(draft, layer, at.tile())?,
            Self::Value { layer, at, value } => tiles::set_value(draft, layer, at.tile(), value)?,
            Self::Fill { layer, at } => tiles::fill(draft, layer, at.tile())?,
            Self::Pipe { at, piece } => tiles::set_pipe(draft, at.tile(), piece)?,
            Self::Cell { layer, at, cell, symbol } => {
                tiles::set_cell(draft, layer, at.tile(), cell, symbol)?;
            }
            Self::Teeth { at, side } => tiles::toggle_teeth(draft, at.tile(), side)?,
            Self::Wall { at, side } => pipes::toggle_wall(draft, at.tile(), side)?,
            Self::Terminal { at, side } => pipes::toggle_terminal(draft, at.tile(), side)?,
            Self::Lock { at } => tiles::piece(draft, at.tile())?.is_locked ^= true,
            Self::Hole { at } => size::toggle_hole(draft, at.tile())?,
            Self::Wire { handle, at, by } => wiring::wire(draft, &handle, at.tile(), by)?,
            Self::RenameMove { handle, name } => wiring::rename(draft, &handle, name),
            Self::RemoveMove { handle } => wiring::set_effect(draft, &handle, Vec::new())?,
            Self::Resize { size } => size::resize(draft, size)?,
            Self::Clear => tiles::clear(draft),
            Self::Set { setting } => setting.apply_to(draft)?,
        }
        Ok(draft.build()?)
    }
}
