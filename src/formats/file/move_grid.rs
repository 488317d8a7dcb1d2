//! A move as a grid of the board's size, with the steps by which it turns each tile.

use super::delimited::Punctuation;
use super::document::{Node, Value};
use super::fault::Fault;
use super::field::Field;
use super::grid::{Grid, Rows, tile};
use super::notation::DIGITS;
use super::pattern::steps;
use crate::puzzle::{Draft, Tile, is_gap};

/// A list of tiles begins with a letter, and a grid with a number of steps or a hole.
pub(super) fn is_grid(field: &Field) -> bool {
    let mut first = field.node;
    while let Some([item, ..]) = first.items() {
        first = item;
    }
    let is_in_array = field.node.items().is_some();
    is_in_array && matches!(first.value, Value::Integer(_) | Value::Null)
        || begins_with_steps(first)
}

fn begins_with_steps(node: &Node) -> bool {
    let text = node.text().unwrap_or_default().trim_start_matches(|c| is_gap(c) || c == '"');
    text.starts_with(|c: char| c.is_ascii_digit() || "+-._".contains(c))
}

/// The tiles that the move turns, in reading order.
pub(super) fn read(field: &Field, draft: &Draft) -> Result<Vec<(Tile, i32)>, Fault> {
    let typed = cells(Grid::split(field, Punctuation::ALL)?, draft)?;
    let typed_size = size(&typed.rows);
    let grid = along_the_board(typed, &draft.rows)?;
    grid.fit(&draft.rows).map_err(|fault| with_sizes(fault, typed_size, size(&draft.rows)))?;

    let mut effect = Vec::new();
    for (row, cells) in grid.rows.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            let tile = tile(row, column);
            let unexpected =
                || grid.unexpected(cell, tile, "a number of steps, such as 1, -1 or 0,");
            let steps = steps(cell.text).ok_or_else(unexpected)?;
            if steps != 0 {
                effect.push((tile, steps));
            }
        }
    }
    Ok(effect)
}

/// Splits packed rows. A word with a sign is one cell, and so is `10` on a board that has the
/// positions for it and no room for two cells.
fn cells<'a>(words: Grid<'a>, draft: &Draft) -> Result<Grid<'a>, Fault> {
    let has_sign = |word: &str| word.contains(['+', '-']);
    let has_long_steps = draft.positions.is_some_and(|positions| positions > DIGITS);
    let is_complete = words.cells().count() == draft.rows.iter().map(Vec::len).sum::<usize>();
    if !words.may_be_packed(has_sign) || has_long_steps && is_complete {
        return Ok(words);
    }
    words.unpacked(|word| !has_sign(word))
}

/// Where both are a single line, it does not matter whether that was typed across or down.
fn along_the_board<'a>(grid: Grid<'a>, board: &Rows) -> Result<Grid<'a>, Fault> {
    let rows = match (size(&grid.rows), size(board)) {
        ((1, _), (_, 1)) => grid.cells().map(|cell| vec![cell]).collect(),
        ((_, 1), (1, _)) => vec![grid.cells().collect()],
        _ => return Ok(grid),
    };
    Grid::from_rows(&grid.field, rows)
}

/// The number of rows, and of cells in the longest.
fn size<T>(rows: &[Vec<T>]) -> (usize, usize) {
    (rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0))
}

fn with_sizes(fault: Fault, grid: (usize, usize), board: (usize, usize)) -> Fault {
    if grid == board {
        return fault;
    }
    fault.with_help(format!(
        "this grid is {}×{}, and the board is {}×{}; write 0 for each tile that does not turn",
        grid.0, grid.1, board.0, board.1
    ))
}
