//! A picture that is written as arrays: rows of tiles, where a tile is a hole or an array of lines.

use super::grid::HOLE;
use super::item::{Item, cell};
use crate::formats::source::MAX_CASE_BYTES;

/// A hole is short to write however large the tiles are, so the limit on text does not bound this.
const MOST_CELLS: usize = MAX_CASE_BYTES;

const NOT_SQUARE: &str = "a list of pictures that are not all squares of one size";

/// The lines of a tile, or none for a hole.
type Lines = Option<Vec<String>>;

/// The picture as text, or what keeps the array from being one.
pub(super) fn sheet(rows: &[Item]) -> Result<String, &'static str> {
    let rows: Vec<Vec<Lines>> = rows.iter().map(row).collect::<Result<_, _>>()?;
    let tiles = || rows.iter().flatten().flatten();
    let size = tiles().next().map_or(0, Vec::len);
    let is_square = |lines: &Vec<String>| {
        lines.len() == size && lines.iter().all(|line| line.chars().count() == size)
    };
    if size == 0 || !tiles().all(is_square) {
        return Err(NOT_SQUARE);
    }
    if rows.iter().flatten().count().saturating_mul(size * size) > MOST_CELLS {
        return Err("a list of pictures with too many cells");
    }

    let hole = HOLE.repeat(size);
    let mut text = String::new();
    for row in &rows {
        for line in 0..size {
            let parts = row.iter().map(|tile| tile.as_ref().map_or(&*hole, |lines| &*lines[line]));
            text += &parts.collect::<Vec<_>>().join(" ");
            text.push('\n');
        }
    }
    Ok(text)
}

fn row(item: &Item) -> Result<Vec<Lines>, &'static str> {
    match item {
        Item::Array(tiles) if !tiles.is_empty() => tiles.iter().map(tile).collect(),
        _ => Err("a list of pictures with a row that holds no tiles"),
    }
}

fn tile(item: &Item) -> Result<Lines, &'static str> {
    match item {
        Item::Hole => Ok(None),
        Item::Array(lines) => lines.iter().map(line).collect::<Result<_, _>>().map(Some),
        Item::Single(_) => Err("a row of both cells and lists"),
    }
}

fn line(item: &Item) -> Result<String, &'static str> {
    let Item::Array(cells) = item else { return cell(item) };
    let character = |item: &Item| match cell(item)? {
        text if text.chars().count() == 1 && !matches!(item, Item::Hole) => Ok(text),
        _ => Err("a list of pictures with a cell that is not one character"),
    };
    cells.iter().map(character).collect()
}
