//! Which places have a tile.

use super::pipes::complete_terminals;
use super::rim::keeping_rim;
use super::table;
use super::tiles::{blank, clear, is_blank, is_one_grid, names};
use crate::service::failure::Failure;
use crate::{Draft, Generator, Kind, Limits, Piece, Shape, Side, Solver, Tile};

/// The most rows or columns that an edit gives a board.
const LONGEST_SIDE: u32 = 1024;

/// Whether the size is the tiles along one side: of a sudoku, or of a board in the outline of a hexagon.
pub fn is_sized_by_side(draft: &Draft) -> bool {
    is_one_grid(draft) || draft.shape.is_centred()
}

/// Rows and the units in each, or twice the side.
pub fn size_of(draft: &Draft) -> (u32, u32) {
    let (rows, longest) = rows_and_columns(draft);
    if !draft.shape.is_centred() {
        return (rows, longest.div_ceil(draft.shape.tiling().unit.len() as u32));
    }
    let side = if draft.shape == Shape::HexRows { rows.div_ceil(2) } else { longest };
    (side, side)
}

fn rows_and_columns(draft: &Draft) -> (u32, u32) {
    (draft.rows.len() as u32, draft.rows.iter().map(Vec::len).max().unwrap_or(0) as u32)
}

/// Makes a change that may move the board's edge, and fits all else to the tiles that it leaves.
pub fn reshape(
    draft: &mut Draft,
    change: impl FnOnce(&mut Draft) -> Result<(), Failure>,
) -> Result<(), Failure> {
    keeping_rim(draft, change)?;
    drop_stray_walls(draft);
    complete_terminals(draft);
    Ok(())
}

pub fn resize(draft: &mut Draft, size: (u32, u32)) -> Result<(), Failure> {
    let before = draft.clone();
    if size == size_of(&before) {
        return Ok(());
    }
    if ![size.0, size.1].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
        return Err(Failure::new(format!("a side has from 1 to {LONGEST_SIDE} tiles")));
    }
    let was_blank = is_blank(&before);
    if is_one_grid(draft) {
        draft.rows = solved_sudoku(size.0)?;
        if was_blank {
            clear(draft);
        }
        keep_teeth_and_locks(draft, &before);
    } else {
        let (blank, lengths) = (blank(draft), draft.shape.row_lengths(size));
        draft.rows.resize(lengths.len(), Vec::new());
        for (row, length) in draft.rows.iter_mut().zip(lengths) {
            row.resize(length as usize, Some(blank.clone()));
        }
    }
    let (old_corner, corner) = (rows_and_columns(&before), rows_and_columns(draft));
    for (tile, side) in &mut draft.terminals {
        // With no pipe to stay beside, an outlet keeps to its corner.
        let is_in_far_corner = (tile.row(), tile.column()) == old_corner
            && matches!(side, Some(Side::Right | Side::Down));
        *tile = match was_blank && is_in_far_corner {
            true => Tile::new(corner.0, corner.1),
            false => moved_with_its_edge(*tile, *side, old_corner, corner),
        };
    }
    fit_to_tiles(draft, &before)
}

/// A sudoku has no blanks to begin with.
fn solved_sudoku(side: u32) -> Result<Vec<Vec<Option<Piece>>>, Failure> {
    let generator = Generator::new(Kind::Sudoku).size(side, side).par(0..=0);
    let (puzzle, _) = generator.case(1, &mut Solver::with_limits(Limits::new().time(None)))?;
    Ok(puzzle.to_draft().rows)
}

fn keep_teeth_and_locks(draft: &mut Draft, before: &Draft) {
    for (row, old_row) in draft.rows.iter_mut().zip(&before.rows) {
        for (piece, old) in row.iter_mut().flatten().zip(old_row.iter().flatten()) {
            (piece.teeth, piece.is_locked) = (old.teeth, old.is_locked);
        }
    }
}

/// A terminal stays on the board, and an inlet on the right or the lower edge stays on that.
fn moved_with_its_edge(
    tile: Tile,
    side: Option<Side>,
    before: (u32, u32),
    (rows, columns): (u32, u32),
) -> Tile {
    let is_low = side == Some(Side::Down) && tile.row() == before.0;
    let is_right = side == Some(Side::Right) && tile.column() == before.1;
    let row = if is_low { rows } else { tile.row().min(rows) };
    Tile::new(row, if is_right { columns } else { tile.column().min(columns) })
}

pub fn toggle_hole(draft: &mut Draft, tile: Tile) -> Result<(), Failure> {
    let (before, blank) = (draft.clone(), blank(draft));
    let row = draft.rows.get_mut((tile.row() as usize).wrapping_sub(1));
    let place = row.and_then(|row| row.get_mut((tile.column() as usize).wrapping_sub(1)));
    let place = place.ok_or_else(|| Failure::new(format!("{tile} is off the board")))?;
    *place = if place.is_some() { None } else { Some(blank) };
    fit_to_tiles(draft, &before)
}

/// Fits all that names tiles to a board that has gained or lost some.
fn fit_to_tiles(draft: &mut Draft, before: &Draft) -> Result<(), Failure> {
    drop_stray_walls(draft);
    table::refit(draft, before)?;
    complete_terminals(draft);
    Ok(())
}

fn drop_stray_walls(draft: &mut Draft) {
    let tiles = names(draft);
    draft.walls.retain(|(tile, _)| tiles.binary_search(tile).is_ok());
}
