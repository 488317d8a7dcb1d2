//! Turning one tile a step on.

use super::cells;
use super::tiles::{Layer, look_in, piece, set_look};
use crate::service::failure::Failure;
use crate::{Draft, Look, Tile};

pub fn step(draft: &mut Draft, layer: Layer, tile: Tile) -> Result<(), Failure> {
    let (positions, polygon) = (draft.positions.unwrap_or(1), draft.shape.polygon_at(tile));
    let piece = piece(draft, tile)?;
    let next = match look_in(piece, layer) {
        Some(Look::Dial(value)) => Look::Dial((value + 1) % positions),
        Some(look @ (Look::Pipe(_) | Look::SeparatePipes(_))) => {
            Look::of_pipes(look.pipes().unwrap_or_default().turned(polygon, 1))
        }
        Some(Look::Picture(_) | Look::Sudoku(_)) => {
            if layer == Layer::Start {
                cells::turn(piece);
            }
            return Ok(());
        }
        None => Look::Dial(0),
    };
    set_look(piece, layer, Some(next));
    Ok(())
}
