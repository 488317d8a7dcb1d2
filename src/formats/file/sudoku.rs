//! The `sudoku` table.

use super::cell::Cell;
use super::delimited::Punctuation;
use super::fault::Fault;
use super::field::Field;
use super::grid::{Grid, Rows};
use crate::puzzle::{Draft, InvalidPuzzle, Look, Objective, Piece, Sudoku, validate};

type Lines<'a> = Vec<Vec<Cell<'a>>>;

/// A square grid whose cells all hold a symbol.
struct Square<'a> {
    /// The cells along a box.
    order: usize,
    lines: Lines<'a>,
    /// It may still have too many different symbols, which validation reports in its turn.
    sudoku: Result<Sudoku, InvalidPuzzle>,
}

/// A draft with empty boxes, and the grid that `Draft::build_with_sudoku` takes in their place.
pub(super) fn read(table: &Field) -> Result<(Draft, Result<Sudoku, InvalidPuzzle>), Fault> {
    let Square { order, sudoku, .. } = read_square(&table.require("grid")?)?;
    let empty_box = Some(Piece::new(Look::Sudoku(Vec::new())));
    Ok((Draft::new(vec![vec![empty_box; order]; order], Objective::NoRepeats), sudoku))
}

pub(super) fn read_boxes(field: &Field) -> Result<Rows, Fault> {
    let Square { order, lines, .. } = read_square(field)?;
    let piece = |band: &[Vec<Cell>], left: usize| {
        let symbols =
            |line: &Vec<Cell>| line[left..][..order].iter().map(|it| it.text.into()).collect();
        Some(Piece::new(Look::Sudoku(band.iter().map(symbols).collect())))
    };
    let row = |band| (0..order).map(|column| piece(band, column * order)).collect();
    Ok(lines.chunks(order).map(row).collect())
}

fn read_square<'a>(field: &Field<'a>) -> Result<Square<'a>, Fault> {
    // A comma may be a symbol too, where the grid makes no sense otherwise.
    read_punctuated(field, Punctuation::ALL)
        .or_else(|fault| read_punctuated(field, Punctuation::NONE).map_err(|_| fault))
}

fn read_punctuated<'a>(field: &Field<'a>, punctuation: Punctuation) -> Result<Square<'a>, Fault> {
    let lines = cells_by_line(Grid::split(field, punctuation)?);
    let width = lines.len();
    let order = validate::sudoku_order(width).map_err(|why| field.refuse(None, &why))?;
    let sudoku = validate::sudoku_of(order, lines.iter().flatten().map(|cell| cell.text));
    // Each symbol stands many times, so the cells are looked at only to point at a bad one.
    let has_good_symbols =
        sudoku.as_ref().is_ok_and(|it| validate::check_sudoku_symbols(it).is_ok());
    let check_symbol = |&cell: &Cell| {
        validate::check_sudoku_symbol(cell.text).map_err(|why| field.refuse(Some(cell), &why))
    };
    for (number, line) in (1..).zip(&lines) {
        if !has_good_symbols {
            line.iter().try_for_each(check_symbol)?;
        }
        if line.len() != width {
            let message = format!("expected {width} cells in row {number}, found {}", line.len());
            return Err(field.fault_at(line[width.min(line.len() - 1)], message));
        }
    }
    Ok(Square { order, lines, sudoku })
}

/// The cells of each line, without rulers, whether they are spaced, packed or all on one line.
fn cells_by_line<'a>(grid: Grid<'a>) -> Lines<'a> {
    let spaced = without_rulers(grid.rows, &grid.field);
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
    let characters = |line: &Vec<Cell>| line.iter().map(|it| it.text.chars().count()).sum();
    let full_if_spaced = full_lines(|line| line.len());
    let is_packed = full_if_spaced < spaced.len() && full_lines(characters) > full_if_spaced;
    if is_packed { spaced.iter().map(unpack).collect() } else { spaced }
}

/// Drops the lines that are drawn between bands, and the bars between boxes.
fn without_rulers<'a>(mut lines: Lines<'a>, field: &Field) -> Lines<'a> {
    let is_ruler =
        |word: &Cell| word.text.chars().all(|c| "-+=|".contains(c) || ('─'..='╬').contains(&c));
    lines.retain(|line| !line.iter().all(is_ruler));

    // One search of a whole text is much quicker than one of each word.
    let has_no_bar = |text: &str| !Sudoku::BARS.iter().any(|&bar| text.contains(bar));
    if field.node.text().is_some_and(has_no_bar) {
        return lines;
    }
    let between_bars = |word: Cell<'a>| {
        let parts = word.text.split(Sudoku::BARS).filter(|part| !part.is_empty());
        parts.map(move |part| word.part(part))
    };
    lines.into_iter().map(|line| line.into_iter().flat_map(between_bars).collect()).collect()
}
