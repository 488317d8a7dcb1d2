//! What a tap or a setting does to a puzzle.
//!
//! Each edit changes a draft, and the library then judges it: an edit that would leave no puzzle is
//! refused in the library's words, less the key and the help that go with a file. An edit that takes more with it than was asked comes with a list of
//! that, for the player to agree to.

mod cells;
mod empty;
mod losses;
mod pipes;
mod positions;
mod rim;
mod settings;
mod size;
mod step;
mod table;
#[cfg(test)]
#[allow(clippy::wildcard_enum_match_arm, reason = "a test picks the variants that it is about")]
mod tests;
mod tiles;
mod trial;
mod wiring;

use serde::Deserialize;

use super::wire::Coordinates;
use crate::service::failure::Failure;
use crate::{Draft, Puzzle};
pub use empty::emptied;
use losses::{Loss, Part};
pub use pipes::complete_terminals;
pub use settings::{Goal, Setting};
pub use size::{is_sized_by_side, size_of};
pub use tiles::{BLANK, INK, Layer, cells_along, first_look, is_blank, is_one_grid, pieces};
pub use trial::try_handle;
pub use wiring::Drive;

/// A side is given by its index, clockwise from the left.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Edit {
    /// Turns a dial or a pipe one step on, or the start of any other tile a quarter clockwise, with its teeth.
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
    /// Each of the tile's pipes has a bit for every open side.
    Pipe {
        at: Coordinates,
        piece: Vec<u8>,
    },
    /// Opens a side, or shuts it.
    Opening {
        at: Coordinates,
        side: usize,
    },
    /// Gives an open side to another pipe of its tile, or to a new one.
    Separate {
        at: Coordinates,
        side: usize,
    },
    /// Without a symbol, a picture's cell changes between ink and blank. A start that is a turn of its
    /// goal follows that.
    Cell {
        layer: Layer,
        at: Coordinates,
        cell: (usize, usize),
        #[cfg_attr(test, ts(optional))]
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
        #[cfg_attr(test, ts(optional))]
        side: Option<usize>,
    },
    Lock {
        at: Coordinates,
    },
    Hole {
        at: Coordinates,
    },
    /// Adds steps. Without any, a still tile gets one step forwards, and any other becomes still.
    Wire {
        handle: String,
        at: Coordinates,
        #[cfg_attr(test, ts(optional))]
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
        setting: Setting,
    },
}

impl Edit {
    /// What goes with this edit, which made `after` of `before`, though it was not asked to.
    ///
    /// For sizes, holes and settings, that is all that would not be there again after going back. So no
    /// edit has to keep count of what it drops, and none can forget to.
    pub fn losses(&self, before: &Puzzle, after: &Puzzle) -> Vec<Loss> {
        let draft = before.to_draft();
        if let Some(way_back) = self.way_back(&draft) {
            let back =
                way_back.into_iter().try_fold(after.clone(), |now, edit| edit.apply_to(&now));
            return losses::between(draft, back.as_ref().unwrap_or(after).to_draft());
        }
        if matches!(self, Self::Clear) {
            let mut losses = losses::between(draft, after.to_draft());
            losses.retain(|loss| loss.part != Part::Looks);
            return losses;
        }
        let is_wiring = matches!(self, Self::Wire { .. } | Self::RemoveMove { .. });
        if !is_wiring {
            return Vec::new();
        }
        if table::would_hide_pattern(&draft) {
            return vec![Loss::whole(Part::Pattern)];
        }
        let mut lost_names = losses::between(draft, after.to_draft());
        lost_names.retain(|loss| loss.part == Part::Names);
        lost_names
    }

    /// The edits that set again what this one sets, to what it is in `draft`. `None` for an edit that
    /// just replaces what it names.
    fn way_back(&self, draft: &Draft) -> Option<Vec<Self>> {
        match self {
            Self::Hole { .. } => Some(vec![self.clone()]),
            Self::Resize { .. } => Some(vec![Self::Resize { size: size_of(draft) }]),
            Self::Set { setting } => Some(
                setting.way_back(draft).into_iter().map(|setting| Self::Set { setting }).collect(),
            ),
            Self::Step { .. }
            | Self::Value { .. }
            | Self::Fill { .. }
            | Self::Pipe { .. }
            | Self::Opening { .. }
            | Self::Separate { .. }
            | Self::Cell { .. }
            | Self::Teeth { .. }
            | Self::Wall { .. }
            | Self::Terminal { .. }
            | Self::Lock { .. }
            | Self::Wire { .. }
            | Self::RenameMove { .. }
            | Self::RemoveMove { .. }
            | Self::Clear => None,
        }
    }

    pub fn apply_to(self, puzzle: &Puzzle) -> Result<Puzzle, Failure> {
        let draft = &mut puzzle.to_draft();
        match self {
            Self::Step { layer, at } => step::step(draft, layer, at.tile())?,
            Self::Value { layer, at, value } => tiles::set_value(draft, layer, at.tile(), value)?,
            Self::Fill { layer, at } => tiles::fill(draft, layer, at.tile())?,
            Self::Pipe { at, piece } => pipes::set_pipes(draft, at.tile(), &piece)?,
            Self::Opening { at, side } => pipes::toggle_opening(draft, at.tile(), side)?,
            Self::Separate { at, side } => pipes::move_opening(draft, at.tile(), side)?,
            Self::Cell { layer, at, cell, symbol } => {
                cells::set(draft, layer, at.tile(), cell, symbol)?;
            }
            Self::Teeth { at, side } => tiles::toggle_teeth(draft, at.tile(), side)?,
            Self::Wall { at, side } => pipes::toggle_wall(draft, at.tile(), side)?,
            Self::Terminal { at, side } => pipes::toggle_terminal(draft, at.tile(), side)?,
            Self::Lock { at } => tiles::piece(draft, at.tile())?.is_locked ^= true,
            Self::Hole { at } => size::toggle_hole(draft, at.tile())?,
            Self::Wire { handle, at, by } => wiring::wire(draft, &handle, at.tile(), by)?,
            Self::RenameMove { handle, name } => wiring::rename(draft, &handle, name),
            Self::RemoveMove { handle } => wiring::set_effect(draft, &handle, Vec::new())?,
            Self::Resize { size } => size::reshape(draft, |draft| size::resize(draft, size))?,
            Self::Clear => tiles::clear(draft),
            Self::Set { setting } => setting.apply_to(draft)?,
        }
        draft.drop_unused_names();
        Ok(draft.build()?)
    }
}
