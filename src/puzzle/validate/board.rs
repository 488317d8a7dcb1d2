//! Which boards there are, and which drives go on each shape.

use crate::puzzle::board::Board;
use crate::puzzle::complaint::InvalidPuzzle;
use crate::puzzle::links::Wiring;
use crate::puzzle::parts::Parts;
use crate::puzzle::pattern::Pattern;
use crate::puzzle::shape::Shape;
use crate::puzzle::sides::Sides;
use crate::puzzle::text::counted;
use crate::puzzle::tile::Tile;
use crate::puzzle::tiling::Family;

pub(super) fn check(parts: &Parts) -> Result<(), InvalidPuzzle> {
    let (board, key) = (&parts.board, parts.face.grid_key());
    check_shape(parts)?;
    check_rows(key, board.shape, (0..board.rows).map(|row| board.row(row).len()))?;
    check_wrap(board, parts.drive.links().is_some_and(|links| links.wrap), "links.wrap")?;
    if board.places() > Board::MAX_PLACES {
        let message = format!("a board has at most {} places", Board::MAX_PLACES);
        return Err(InvalidPuzzle::new(key, message));
    }
    if board.tiles().next().is_none() {
        return Err(InvalidPuzzle::new(key, "the board has no tile"));
    }
    Ok(())
}

fn check_shape(parts: &Parts) -> Result<(), InvalidPuzzle> {
    let wiring = parts.drive.links().map(|links| &links.wiring);
    let is_cross = wiring == Some(&Wiring::Pattern(Pattern::Cross));
    let (key, message) = match parts.board.shape.family() {
        Family::Hexagons if parts.drive.all_teeth().is_some() => {
            ("shape", "gears are square, and cannot be hexagons")
        }
        Family::Mosaic if parts.drive.all_teeth().is_some() => {
            ("shape", "gears need a board of squares")
        }
        Family::Hexagons | Family::Mosaic
            if matches!(wiring, Some(Wiring::Pattern(_))) && !is_cross =>
        {
            let help = "write \"cross\" for the tiles that share a side, or list each tile's move under [links.moves]";
            let fault = InvalidPuzzle::new("links.pattern", "this pattern is for squares");
            return Err(fault.with_help(help));
        }
        Family::Centred if !is_cross => {
            ("links.pattern", "in centred rows, a move turns a tile and its six neighbours")
        }
        Family::Squares | Family::Hexagons | Family::Centred | Family::Mosaic => return Ok(()),
    };
    Err(InvalidPuzzle::new(key, message))
}

/// A row can only be joined to itself if it ends as it begins.
pub(super) fn check_wrap(board: &Board, wrap: bool, key: &str) -> Result<(), InvalidPuzzle> {
    let unit = board.shape.tiling().unit.len();
    if !wrap || board.columns.is_multiple_of(unit) {
        return Ok(());
    }
    let message =
        format!("opposite edges fit together only if a row has a multiple of {unit} tiles");
    Err(InvalidPuzzle::new(key, message))
}

/// Checks that each tile has all the sides that a list by places gives it.
pub(super) fn check_sides(key: &str, board: &Board, all: &[Sides]) -> Result<(), InvalidPuzzle> {
    let is_amiss = |&place: &usize| {
        !all[place].is_empty() && board.polygon(place).own(all[place]) != all[place]
    };
    let Some(place) = (0..all.len()).find(is_amiss) else { return Ok(()) };
    let (tile, own) = (board.name(place), board.shape.side_names(board.polygon(place).sides()));
    Err(InvalidPuzzle::new(key, format!("{tile} has no such side: its sides are {own}"))
        .at_tile(tile))
}

/// Checks that rows of these lengths make a board of this shape.
pub(crate) fn check_rows(
    key: &str,
    shape: Shape,
    lengths: impl Iterator<Item = usize>,
) -> Result<(), InvalidPuzzle> {
    let mut length_above = None;
    for (row, length) in (1..).zip(lengths) {
        let (column, message) = match length_above.replace(length) {
            _ if length == 0 => (1, format!("row {row} is empty")),
            Some(above) if shape.is_centred() && above % 2 == length % 2 => {
                let rule = "neighbouring lines differ in length by an odd number";
                let found = format!("these have {above} and {length} cells");
                (1, format!("on a hexagonal board, {rule}, but {found}"))
            }
            Some(above) if !shape.is_centred() && above != length => {
                let expected = counted(above, "cell");
                (length.min(above + 1), format!("expected {expected} in row {row}, found {length}"))
            }
            _ => continue,
        };
        return Err(InvalidPuzzle::new(key, message).at_tile(Tile::new(row, column as u32)));
    }
    Ok(())
}
