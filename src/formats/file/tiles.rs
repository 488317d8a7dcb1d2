//! The names of tiles and of their sides.

use super::cell::{Cell, characters};
use super::fault::Fault;
use super::field::Field;
use crate::puzzle::{Draft, Shape, Side, Sides, Tile, quoted};

/// The tile of the draft that a cell names.
pub(super) fn find_tile(field: &Field, draft: &Draft, name: Cell) -> Result<Tile, Fault> {
    let Some(tile) = Tile::parse(name.text) else {
        let message = format!("expected a tile such as r1c2, found {}", quoted(name.text));
        return Err(field.fault_at(name, message));
    };
    match draft.piece(tile) {
        Some(_) => Ok(tile),
        None => Err(field.fault_at(name, format!("the board has no tile {tile}"))),
    }
}

/// Reads some of a tile's `own` sides in any order and case, or `-` for none: letters on a board of squares, and elsewhere
/// points of the compass joined by `+`.
pub(super) fn parse_sides(shape: Shape, own: &[Side], cell: &str) -> Option<Sides> {
    if cell == "-" {
        return Some(Sides::NONE);
    }
    let add = |sides: Sides, name: &str| {
        shape.find_side(own, name).filter(|&side| !sides.has(side)).map(|side| sides.with(side))
    };
    if !shape.has_letters() {
        return cell.split('+').try_fold(Sides::NONE, add);
    }
    // Most cells are spelt as a puzzle file is written, and those are quick to read.
    let add_letter = |sides: Sides, letter: u8| {
        let side = *Side::SQUARE.get(b"LURD".iter().position(|&known| known == letter)?)?;
        (!sides.has(side)).then(|| sides.with(side))
    };
    let as_written = cell.bytes().try_fold(Sides::NONE, add_letter);
    as_written.or_else(|| characters(cell).try_fold(Sides::NONE, add))
}
