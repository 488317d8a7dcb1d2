//! The `sudoku` table.

use super::cell::Cell;
use super::delimited::Punctuation;
use super::fault::Fault;
use super::field::Field;
use super::grid::{Grid, Rows};
use crate::puzzle::{Draft, Look, Objective, Piece, Sudoku, validate};

type Lines<'a> = Vec<Vec<Cell<'a>>>;

pub(super) fn read(table: &Field) -> Result<Draft, Fault> {
    Ok(Draft::new(read_boxes(&table.require("grid")?)?, Objective::NoRepeats))
}

pub(super) fn read_boxes(field: &Field) -> Result<Rows, Fault> {
    // A comma may be a symbol too, where the grid makes no sense otherwise.
    let (order, lines) = read_lines(field, Punctuation::ALL)
        .or_else(|fault| read_lines(field, Punctuation::NONE).map_err(|_| fault))?;
    let piece = |band: &[Vec<Cell>], left: usize| {
        let symbols =
            |line: &Vec<Cell>| line[left..][..order].iter().map(|it| it.text.into()).collect();
        Some(Piece::new(Look::Sudoku(band.iter().map(symbols).collect())))
    };
    let row = |band| (0..order).map(|column| piece(band, column * order)).collect();
    Ok(lines.chunks(order).map(row).collect())
}

/// The cells along a box, and the lines of a square grid.
fn read_lines<'a>(
    field: &Field<'a>,
    punctuation: Punctuation,
) -> Result<(usize, Lines<'a>), Fault> {
    let grid = Grid::split(field, punctuation)?;
    let lines = cells_by_line(&grid);
    let width = lines.len();
    let order = validate::sudoku_order(width).map_err(|why| field.refuse(None, &why))?;
    for (number, line) in (1..).zip(&lines) {
        for &cell in line {
            validate::check_sudoku_symbol(cell.text)
                .map_err(|why| field.refuse(Some(cell), &why))?;
        }
        if line.len() != width {
            let message = format!("expected {width} cells in row {number}, found {}", line.len());
            return Err(field.fault_at(line[width.min(line.len() - 1)], message));
        }
    }
    Ok((order, lines))
}

/// The cells of each line, without rulers, whether they are spaced, packed or all on one line.
fn cells_by_line<'a>(grid: &Grid<'a>) -> Lines<'a> {
    let is_ruler =
        |word: &Cell| word.text.chars().all(|c| "-+=|".contains(c) || ('─'..='╬').contains(&c));
    let between_bars = |&word: &Cell<'a>| {
        let parts = word.text.split(Sudoku::BARS).filter(|part| !part.is_empty());
        parts.map(move |part| word.part(part))
    };
    let without_rulers = grid.rows.iter().filter(|line| !line.iter().all(is_ruler));
    let spaced: Lines =
        without_rulers.map(|it| it.iter().flat_map(between_bars).collect()).collect();
    let unpack = |line: &Vec<Cell<'a>>| match grid.has_whole_cells {
        true => line.clone(),
        false => {
            line.iter().flat_map(|it| it.characters()).take(Sudoku::MAX_ORDER.pow(4) + 1).collect()
        }
    };

    if let [line] = &spaced[..] {
        let is_whole = |cells: &Vec<Cell>| {
            cells.len() > 1 && cells.len().isqrt().isqrt().pow(4) == cells.len()
        };
        if let Some(cells) = [unpack(line), line.clone()].into_iter().find(is_whole) {
            return cells.chunks(cells.len().isqrt()).map(<[_]>::to_vec).collect();
        }
    }
    let full_lines = |length: fn(&Vec<Cell>) -> usize| {
        spaced.iter().filter(|line| length(line) == spaced.len()).count()
    };
    let full_if_packed = full_lines(|line| line.iter().map(|it| it.text.chars().count()).sum());
    let is_packed = full_if_packed > full_lines(|line| line.len());
    if is_packed { spaced.iter().map(unpack).collect() } else { spaced }
}
