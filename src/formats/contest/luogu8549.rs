//! Luogu P8549: the size of a box, then one sudoku whose boxes turn counterclockwise.

use super::count::{CaseCount, read_number};
use super::hdu6341::{free_sudoku, hexadecimal_rows};
use super::lines::{digits_in_grid_line, is_ruler};
use super::rows::Rows;
use crate::formats::error::ReadError;
use crate::formats::excerpt::Excerpt;
use crate::formats::require::require;
use crate::formats::source::{Source, is_gap};
use crate::puzzle::{
    Answer, Board, Face, Move, Parts, Puzzle, Sudoku, Symbols, Tile, Turns, quoted,
};

const ORDERS: std::ops::RangeInclusive<usize> = 2..=4;

/// For a file that failed as `hdu6341`, and [`could_be`] in this format.
pub(in crate::formats) const HELP: &str =
    "if the first line is the size of a box, as in Luogu P8549, pass --from luogu8549";

pub(in crate::formats) fn read(source: &mut Source) -> Result<Puzzle, ReadError> {
    let order = read_order(source)?;
    let width = order * order;
    let mut cells = Vec::new();
    Rows::sudoku(width).read(source, 0..width, |_, digit| cells.push(digit))?;
    if source.skip(|c| is_gap(c) || is_ruler(c))?.is_some() {
        return Err(source.error(format!("expected the end of the input after {width} rows")));
    }

    let face = Face::Sudoku(Sudoku { order, cells, symbols: Symbols::Hexadecimal });
    let parts = Parts::new(Board::rectangle(order, order), face);
    Ok(Puzzle::new(Parts { turns: Turns::Counterclockwise, ..parts })?)
}

/// The size of a box: as stated, or from the first row where the grid comes at once.
fn read_order(source: &mut Source) -> Result<usize, ReadError> {
    source.skip(|c| is_gap(c) || is_ruler(c))?;
    while source.read_more()? {}
    let line = source.peek_line()?;
    let is_only_line = String::from_utf8_lossy(source.unread()).trim_end() == line.trim_end();
    let starts_the_grid = |&order: &usize| {
        let may_be_stated = line.split(is_gap).next() == Some(&order.to_string());
        match digits_in_grid_line(&line) {
            Some(digits) if is_only_line => digits == order.pow(4) && !may_be_stated,
            digits => digits == Some(order * order),
        }
    };
    if let Some(order) = ORDERS.clone().find(starts_the_grid) {
        return Ok(order);
    }
    let what = "the size of a box (2, 3 or 4)";
    let out_of_range = source.error(format!("expected {what}"));
    let order = usize::try_from(read_number(source, what)?);
    order.ok().filter(|order| ORDERS.contains(order)).ok_or(out_of_range)
}

/// Whether a file that failed as `hdu6341` after so many cases may be in this format.
pub(in crate::formats) fn could_be(count: CaseCount, cases_read: u64) -> bool {
    matches!((count.stated, cases_read), (Some(2 | 3), 0) | (Some(4), 1))
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> Result<String, String> {
    let sudoku = free_sudoku(puzzle)?;
    require(ORDERS.contains(&sudoku.order), "the format holds only grids up to 16×16")?;
    Ok(format!("{}\n{}", sudoku.order, hexadecimal_rows(sudoku)))
}

/// One line for each turn. The engines list boxes in reading order, and break ties as the judge does.
pub(in crate::formats) fn append_moves(answer: &Answer, output: &mut Vec<u8>) {
    for tile in answer.moves().filter_map(|turn| turn.tile()) {
        output.extend(format!("{} {}\n", tile.row(), tile.column()).bytes());
    }
}

/// The count and the turns that a contestant printed, in any order and however they are spaced.
pub(in crate::formats) fn read_output(
    puzzle: &Puzzle,
    output: &Excerpt,
) -> Result<(i64, Vec<Move>), ReadError> {
    let unexpected =
        |word, what: &str| output.error(word, format!("expected {what}, found {}", quoted(word)));
    let order = puzzle.board().rows;
    let coordinate = |word, name: &str| {
        let number = str::parse(word).ok().filter(|&n: &u32| (1..=order).contains(&(n as usize)));
        number.ok_or_else(|| unexpected(word, &format!("the {name} of a box (1 to {order})")))
    };

    let mut words = output.text.split_whitespace();
    let first = words.next().unwrap_or(&output.text);
    let count = first.parse().map_err(|_| unexpected(first, "the number of turns, or -1"))?;
    let mut moves = Vec::new();
    while let Some(word) = words.next() {
        let row = coordinate(word, "row")?;
        let missing = || output.error_after(word, "expected the column of a box after its row");
        let column = coordinate(words.next().ok_or_else(missing)?, "column")?;
        moves.push(Move::new(Tile::new(row, column), puzzle.turns().bare_step()));
    }
    Ok((count, moves))
}
