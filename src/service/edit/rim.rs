//! The gaps along a board's edge that come with its tiling. They are no part of a level, so they move with the edge.

use super::tiles::blank;
use crate::service::failure::Failure;
use crate::{Draft, Piece};

/// The places whose tiles would stick out.
fn overhang(draft: &mut Draft) -> Vec<&mut Option<Piece>> {
    let tiling = draft.shape.tiling();
    let (unit, last_row) = (tiling.unit.len(), draft.rows.len().saturating_sub(1));
    let mut places = Vec::new();
    for (row, pieces) in draft.rows.iter_mut().enumerate() {
        let last_unit = pieces.len().saturating_sub(1) / unit;
        for (column, place) in pieces.iter_mut().enumerate() {
            let is_on_edge = row == last_row || column / unit == last_unit;
            if is_on_edge && tiling.overhang == Some(column % unit) {
                places.push(place);
            }
        }
    }
    places
}

/// Makes a change to the board's size, shape or wrapping. A board that had the usual rim then has it again.
pub fn keeping_rim(
    draft: &mut Draft,
    change: impl FnOnce(&mut Draft) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (wraps, blank) = (draft.wraps_pipes, blank(draft));
    let places = overhang(draft);
    if !places.iter().all(|place| place.is_some() == wraps) {
        return change(draft);
    }
    for place in places {
        place.get_or_insert_with(|| blank.clone());
    }
    change(draft)?;
    if !draft.wraps_pipes {
        overhang(draft).into_iter().for_each(|place| *place = None);
    }
    Ok(())
}
