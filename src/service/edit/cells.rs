//! Tiles that are squares of cells: those of a picture, and the boxes of a sudoku.

use super::tiles::{BLANK, INK, Layer, piece};
use crate::service::failure::Failure;
use crate::{Draft, Look, Piece, Tile};

/// A row and a column within a tile, from 0.
type Cell = (usize, usize);

/// A picture is drawn once: a start that was a turn of its goal is the same turn of the new one.
pub fn set(
    draft: &mut Draft,
    layer: Layer,
    tile: Tile,
    cell: Cell,
    symbol: Option<String>,
) -> Result<(), Failure> {
    let piece = piece(draft, tile)?;
    let no_cell = || Failure::new(format!("{tile} has no such cell"));
    if layer == Layer::Start {
        piece.look = with_cell(&piece.look, cell, symbol).ok_or_else(no_cell)?;
        return Ok(());
    }
    let old_goal = piece.goal.as_ref().ok_or_else(no_cell)?;
    let new_goal = with_cell(old_goal, cell, symbol).ok_or_else(no_cell)?;
    let mut turns = four_turns(old_goal).zip(four_turns(&new_goal));
    if let Some((_, new_start)) = turns.find(|(old, _)| *old == piece.look) {
        piece.look = new_start;
    }
    piece.goal = Some(new_goal);
    Ok(())
}

fn with_cell(look: &Look, (row, column): Cell, symbol: Option<String>) -> Option<Look> {
    let mut look = look.clone();
    match &mut look {
        Look::Sudoku(lines) => *lines.get_mut(row)?.get_mut(column)? = symbol?,
        Look::Picture(lines) => {
            let mut cells = cells_in(lines.get(row)?);
            let cell = cells.get_mut(column)?;
            let opposite = if cell.starts_with(BLANK) { INK } else { BLANK };
            *cell = symbol.unwrap_or_else(|| opposite.to_string());
            lines[row] = cells.concat();
        }
        Look::Dial(_) | Look::Pipe(_) | Look::SeparatePipes(_) => return None,
    }
    Some(look)
}

/// Turns the start a quarter clockwise, with its teeth.
pub fn turn(piece: &mut Piece) {
    piece.look = turned(&piece.look);
    piece.teeth = piece.teeth.turned(1);
}

fn four_turns(look: &Look) -> impl Iterator<Item = Look> + use<> {
    std::iter::successors(Some(look.clone()), |look| Some(turned(look))).take(4)
}

fn turned(look: &Look) -> Look {
    match look {
        Look::Sudoku(lines) => Look::Sudoku(turned_square(lines)),
        Look::Picture(lines) => {
            let cells: Vec<_> = lines.iter().map(|line| cells_in(line)).collect();
            Look::Picture(turned_square(&cells).iter().map(|line| line.concat()).collect())
        }
        Look::Dial(_) | Look::Pipe(_) | Look::SeparatePipes(_) => look.clone(),
    }
}

/// Each column, read upwards, becomes a line.
fn turned_square(lines: &[Vec<String>]) -> Vec<Vec<String>> {
    let upwards =
        |column| lines.iter().rev().filter_map(|line| line.get(column).cloned()).collect();
    (0..lines.len()).map(upwards).collect()
}

fn cells_in(line: &str) -> Vec<String> {
    line.chars().map(String::from).collect()
}
