//! The `picture` table.

use super::cell::{Cell, HOLE};
use super::delimited::Punctuation;
use super::document::{Node, Value};
use super::fault::Fault;
use super::field::Field;
use super::grid::{Grid, Rows};
use crate::formats::source::MAX_CASE_BYTES;
use crate::puzzle::{Draft, Look, Objective, Piece, Shape, counted};

/// In an array a hole is short however large the tiles are, so the limit on text does not bound this.
const MOST_CELLS: usize = MAX_CASE_BYTES;

pub(super) fn read(table: &Field, shape: Shape) -> Result<Draft, Fault> {
    let start = Sheet::read(&table.require("start")?, None)?;
    let goal = Sheet::read(&table.require("goal")?, Some(start.size))?;
    let mut rows = start.into_pieces(shape)?;
    goal.corners.fit_with_holes(&rows, |row, column| goal.tiles[row][column].is_none())?;
    for (piece, lines) in rows.iter_mut().flatten().zip(goal.tiles.into_iter().flatten()) {
        if let Some(piece) = piece {
            piece.goal = lines.map(Look::Picture);
        }
    }
    Ok(Draft::new(rows, Objective::Goals))
}

/// The lines of a tile, or none for a hole.
type Lines = Option<Vec<String>>;

/// A start or a goal.
pub(super) struct Sheet<'a> {
    /// The characters along a tile.
    size: usize,
    /// Where each tile begins.
    corners: Grid<'a>,
    tiles: Vec<Vec<Lines>>,
}

impl<'a> Sheet<'a> {
    /// Without a `size`, the first tile gives it.
    pub fn read(field: &Field<'a>, size: Option<usize>) -> Result<Self, Fault> {
        let is_array = |item: &Node| item.items().is_some();
        let holds_arrays = |row: &Node| row.items().is_some_and(|tiles| tiles.iter().any(is_array));
        match field.node.items().filter(|rows| rows.iter().any(holds_arrays)) {
            Some(rows) => Self::from_arrays(field, rows, size),
            None => Self::from_lines(&Grid::split(field, Punctuation::NONE)?, size),
        }
    }

    pub fn into_pieces(self, shape: Shape) -> Result<Rows, Fault> {
        self.corners.check_rows(shape)?;
        let piece = |lines: Lines| lines.map(Look::Picture).map(Piece::new);
        Ok(self.tiles.into_iter().map(|row| row.into_iter().map(piece).collect()).collect())
    }

    /// Tiles are square, so their width tells where a row of them ends, with or without an empty
    /// line there.
    fn from_lines(lines: &Grid<'a>, size: Option<usize>) -> Result<Self, Fault> {
        let field = &lines.field;
        let size = size.unwrap_or(lines.rows[0][0].text.chars().count());
        check_bands(lines, size)?;
        let (mut corners, mut tiles) = (Vec::new(), Vec::new());
        for band in lines.rows.chunks(size) {
            for line in band {
                line.iter().try_for_each(|&word| check_width(field, word, word.text, size))?;
                if line.len() != band[0].len() {
                    let (expected, found) = (counted(band[0].len(), "tile"), line.len());
                    let message = format!("expected {expected} in this line, found {found}");
                    return Err(field.fault_at(line[found - 1], message));
                }
            }
            if band.len() < size {
                return Err(not_square(field, band[0][0], size, band.len()));
            }
            let tile =
                |at: usize| unless_hole(band.iter().map(|line| line[at].text.into()).collect());
            tiles.push((0..band[0].len()).map(tile).collect());
            corners.push(band[0].clone());
        }
        Ok(Self { size, corners: Grid::from_rows(field, corners)?, tiles })
    }

    /// Rows of tiles, where a tile is `null` or an array of lines.
    fn from_arrays(
        field: &Field<'a>,
        rows: &'a [Node],
        size: Option<usize>,
    ) -> Result<Self, Fault> {
        let all_tiles = || rows.iter().filter_map(Node::items).flatten();
        let first_size = all_tiles().find_map(Node::items).map_or(0, <[Node]>::len);
        let size = size.unwrap_or(first_size.max(1));
        if all_tiles().count().saturating_mul(size * size) > MOST_CELLS {
            return Err(field.fault(format!("a picture has at most {MOST_CELLS} cells")));
        }
        let (mut corners, mut tiles) = (Vec::new(), Vec::new());
        for row in rows {
            let items = row.items().filter(|items| !items.is_empty());
            let items = items.ok_or_else(|| field.fault_in(row, "expected a row of tiles"))?;
            let read: Result<Vec<_>, _> =
                items.iter().map(|it| read_tile(field, it, size)).collect();
            let (row_corners, row_tiles) = read?.into_iter().unzip();
            corners.push(row_corners);
            tiles.push(row_tiles);
        }
        Ok(Self { size, corners: Grid::from_rows(field, corners)?, tiles })
    }
}

fn unless_hole(lines: Vec<String>) -> Lines {
    lines.iter().any(|line| !line.trim_start_matches(HOLE).is_empty()).then_some(lines)
}

/// A tile of an array, and its first cell.
fn read_tile<'a>(
    field: &Field<'a>,
    tile: &'a Node,
    size: usize,
) -> Result<(Cell<'a>, Lines), Fault> {
    if let Value::Null = tile.value {
        return Ok((field.cell(tile)?, None));
    }
    let items = tile.items().ok_or_else(|| field.mismatch(tile, "a tile as a list of lines"))?;
    if items.len() != size {
        let (expected, found) = (counted(size, "line"), items.len());
        let message =
            format!("tiles are squares of one size, so expected {expected}, found {found}");
        return Err(field.fault_in(tile, message));
    }
    let mut lines = Vec::new();
    for item in items {
        let (first_cell, line) = read_line(field, item)?;
        check_width(field, first_cell, &line, size)?;
        lines.push(line);
    }
    let (corner, _) = read_line(field, &items[0])?;
    Ok((corner, unless_hole(lines)))
}

/// A line of a tile, from a string or an array of characters, and its first cell.
fn read_line<'a>(field: &Field<'a>, line: &'a Node) -> Result<(Cell<'a>, String), Fault> {
    let Some(items @ [first, ..]) = line.items() else {
        return field.cell(line).map(|cell| (cell, cell.text.to_owned()));
    };
    let mut text = String::new();
    for item in items {
        let cell = field.cell(item)?;
        if !cell.is_one_character() || matches!(item.value, Value::Null) {
            return Err(field.fault_in(item, "this cell of a picture is not one character"));
        }
        text += cell.text;
    }
    Ok((field.cell(first)?, text))
}

fn check_width(field: &Field, at: Cell, line: &str, size: usize) -> Result<(), Fault> {
    let found = line.chars().count();
    if found == size {
        return Ok(());
    }
    let expected = counted(size, "character");
    Err(field.fault_at(at, format!("expected {expected} across a tile, found {found}")))
}

/// Where empty lines set rows of tiles apart, they have to agree with the tiles' width.
fn check_bands(lines: &Grid, size: usize) -> Result<(), Fault> {
    let ends = [&[0], &lines.after_gaps[..], &[lines.rows.len()]].concat();
    let bands = || ends.windows(2).map(|ends| &lines.rows[ends[0]..ends[1]]);
    let is_double_spaced = bands().all(|band| band.len() <= 1);
    match bands().find(|band| !band.len().is_multiple_of(size)) {
        Some(band) if !is_double_spaced => {
            Err(not_square(&lines.field, band[0][0], size, band.len()))
        }
        _ => Ok(()),
    }
}

fn not_square(field: &Field, at: Cell, size: usize, lines: usize) -> Fault {
    let message =
        format!("tiles are square, so expected {size} lines in this row of tiles, found {lines}");
    field.fault_at(at, message).with_help("put a space between tiles")
}
