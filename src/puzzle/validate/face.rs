//! What each face may show. All of it can be written to a puzzle file and read back.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::pipes;
use crate::puzzle::board::{Board, Place};
use crate::puzzle::complaint::InvalidPuzzle;
use crate::puzzle::face::{Dials, DialsGoal, Face, Picture, Sudoku, Symbols};
use crate::puzzle::parts::Parts;
use crate::puzzle::shape::Shape;
use crate::puzzle::text::{counted, is_gap, quoted};
use crate::puzzle::tiling::Family;

pub(crate) const NO_BLANKS: &str =
    "Turnwise turns the boxes of a full grid; it does not fill in blanks";

pub(super) fn check(parts: &Parts) -> Result<(), InvalidPuzzle> {
    match &parts.face {
        Face::Sudoku(sudoku) => check_sudoku(&parts.board, sudoku),
        Face::Picture(picture) => check_picture(&parts.board, picture),
        Face::Dials(dials) => check_dials(&parts.board, dials),
        Face::Pipes(face) => pipes::check(&parts.board, face),
    }
}

pub(super) fn check_shape(face: &Face, shape: Shape) -> Result<(), InvalidPuzzle> {
    let (key, message) = match (shape.family(), face) {
        (Family::Squares, _)
        | (Family::Mosaic, Face::Pipes(_))
        | (Family::Hexagons, Face::Dials(_) | Face::Pipes(_))
        | (Family::Centred, Face::Dials(_) | Face::Picture(_)) => return Ok(()),
        (Family::Hexagons, Face::Sudoku(_) | Face::Picture(_)) => (
            "shape",
            format!("a {} has square tiles: only dials and pipes can be hexagons", face.name()),
        ),
        (Family::Mosaic, Face::Sudoku(_) | Face::Picture(_) | Face::Dials(_)) => {
            ("shape", format!("the shape {} is for pipes alone", shape.name()))
        }
        // In a file, it is the pattern that centres the rows.
        (Family::Centred, Face::Sudoku(_)) => {
            ("links.pattern", "a sudoku board cannot be hexagonal".into())
        }
        (Family::Centred, Face::Pipes(_)) => {
            let help =
                "for hexagons, write shape = \"hex\" above the tables, and pattern = \"cross\"";
            let fault = InvalidPuzzle::new("links.pattern", "pipes cannot lie in centred rows");
            return Err(fault.with_help(help));
        }
    };
    Err(InvalidPuzzle::new(key, message))
}

fn is_one_word(text: &str) -> bool {
    !text.is_empty() && !text.contains(is_gap)
}

/// The cells along a box, in a grid of so many rows.
pub(crate) fn sudoku_order(rows: usize) -> Result<usize, InvalidPuzzle> {
    let order = rows.isqrt();
    if order * order == rows && (2..=Sudoku::MAX_ORDER).contains(&order) {
        return Ok(order);
    }
    let message = format!("expected 4, 9, 16, 25, … or 256 rows, found {rows}");
    Err(InvalidPuzzle::new("sudoku.grid", message))
}

pub(crate) fn check_sudoku_symbol(symbol: &str) -> Result<(), InvalidPuzzle> {
    let fault = |message: String| InvalidPuzzle::new("sudoku.grid", message).at_word(symbol);
    if matches!(symbol, "." | "_" | "?") {
        let fault = fault(format!("expected a symbol, found the blank {symbol}"));
        return Err(fault.with_help(NO_BLANKS));
    }
    if !is_one_word(symbol) || symbol.contains(Sudoku::BARS) {
        let found = quoted(symbol);
        return Err(fault(format!("expected a symbol with no space or bar, found {found}")));
    }
    Ok(())
}

/// The sudoku with these symbols, row by row, unless they are more than its cells can stand for.
pub(crate) fn sudoku_of<'a>(
    order: usize,
    symbols: impl Iterator<Item = &'a str> + Clone,
) -> Result<Sudoku, InvalidPuzzle> {
    let width = order * order;
    let mut indices: FxHashMap<&str, usize> = FxHashMap::default();
    let mut cells = Vec::with_capacity(width * width);
    for symbol in symbols.clone() {
        let unused = indices.len();
        let index = match indices.get(symbol) {
            Some(&index) => index,
            None if unused < width => *indices.entry(symbol).or_insert(unused),
            None => return Err(too_many_symbols(width, symbols)),
        };
        cells.push(index as u8);
    }

    // The symbols are numbered as they came. Shorter ones go first, so that numbers come in their order.
    let mut sorted: Vec<(&str, usize)> = indices.into_iter().collect();
    sorted.sort_unstable_by_key(|&(symbol, _)| (symbol.len(), symbol));
    let mut ranks = vec![0; width];
    for (rank, &(_, index)) in sorted.iter().enumerate() {
        ranks[index] = rank as u8;
    }
    cells.iter_mut().for_each(|cell| *cell = ranks[usize::from(*cell)]);
    let symbols = Symbols::Listed(sorted.iter().map(|&(symbol, _)| symbol.into()).collect());
    Ok(Sudoku { order, cells, symbols })
}

#[cold]
fn too_many_symbols<'a>(width: usize, symbols: impl Iterator<Item = &'a str>) -> InvalidPuzzle {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for symbol in symbols {
        *counts.entry(symbol).or_default() += 1;
    }
    // The rarest symbol is the likeliest slip.
    let rarest = counts.iter().map(|(&symbol, &times)| (times, symbol)).min();
    let (times, rarest) = rarest.unwrap_or_default();
    let (found, symbol, often) = (counts.len(), quoted(rarest), counted(times, "time"));
    let message =
        format!("expected {width} different symbols, found {found}; {symbol} stands {often}");
    let fault = InvalidPuzzle::new("sudoku.grid", message).at_word(rarest);
    if counts.contains_key("0") && times > 1 {
        return fault.with_help(format!("if 0 stands for a blank: {NO_BLANKS}"));
    }
    fault
}

pub(crate) fn check_sudoku_board(board: &Board, order: usize) -> Result<(), InvalidPuzzle> {
    if board.is_full_rectangle() && (board.rows, board.columns) == (order, order) {
        return Ok(());
    }
    let message = format!("boxes of {order}×{order} cells make a full {order}×{order} board");
    Err(InvalidPuzzle::new("sudoku.grid", message))
}

fn check_sudoku(board: &Board, sudoku: &Sudoku) -> Result<(), InvalidPuzzle> {
    check_sudoku_board(board, sudoku_order(sudoku.width())?)?;
    check_sudoku_symbols(sudoku)
}

pub(crate) fn check_sudoku_symbols(sudoku: &Sudoku) -> Result<(), InvalidPuzzle> {
    let Symbols::Listed(symbols) = &sudoku.symbols else { return Ok(()) };
    symbols.iter().try_for_each(|symbol| check_sudoku_symbol(symbol))
}

fn check_picture(board: &Board, picture: &Picture) -> Result<(), InvalidPuzzle> {
    if picture.size == 0 {
        return Err(InvalidPuzzle::new("picture.start", "a tile has at least one character"));
    }
    for (key, sheet) in [("picture.start", &picture.start), ("picture.goal", &picture.goal)] {
        // Without a branch this takes a contest's picture next to no time.
        let is_plain = sheet.iter().fold(true, |all, &c| all & ('!'..='~').contains(&c));
        for place in board.tiles() {
            let cells = picture.tile(sheet, place);
            let fault = |why| InvalidPuzzle::new(key, why).at_tile(board.name(place));
            if cells.iter().all(|&cell| cell == Picture::HOLE) {
                return Err(fault("a square of nothing but _ stands for no tile"));
            }
            if !is_plain && cells.iter().any(|&cell| is_gap(cell)) {
                return Err(fault("white space cannot be a cell of a picture"));
            }
        }
    }
    Ok(())
}

/// The number of positions: as stated, or else that of the symbols, or else the default.
pub(crate) fn check_notation(
    stated: Option<i64>,
    symbols: &[impl AsRef<str>],
) -> Result<u16, InvalidPuzzle> {
    let in_range = |count: i64, what: &str| {
        let most = Dials::MAX_POSITIONS;
        let count = u16::try_from(count).ok().filter(|count| (2..=most).contains(count));
        let message = || format!("expected from 2 to {most} {what}");
        count.ok_or_else(|| InvalidPuzzle::new(format!("dials.{what}"), message()))
    };
    if symbols.is_empty() {
        return in_range(stated.unwrap_or(Dials::DEFAULT_POSITIONS.into()), "positions");
    }
    let found = in_range(symbols.len() as i64, "symbols")?;
    if let Some(positions) = stated
        && in_range(positions, "positions")? != found
    {
        let message = format!("expected a symbol for each of {positions} positions, found {found}");
        return Err(InvalidPuzzle::new("dials.symbols", message));
    }
    let mut seen = BTreeSet::new();
    for symbol in symbols.iter().map(AsRef::as_ref) {
        let message = if matches!(symbol, "_" | "*" | "same") {
            "_, * and \"same\" have meanings of their own and cannot be symbols".to_owned()
        } else if !is_one_word(symbol) {
            format!("a symbol is one word, which {} is not", quoted(symbol))
        } else if !seen.insert(symbol) {
            format!("{} stands twice", quoted(symbol))
        } else {
            continue;
        };
        return Err(InvalidPuzzle::new("dials.symbols", message).at_word(symbol));
    }
    Ok(found)
}

fn check_dials(board: &Board, dials: &Dials) -> Result<(), InvalidPuzzle> {
    let positions = check_notation(Some(dials.positions.into()), &dials.symbols)?;
    let check_value = |key: &str, place: Place, value: Option<u16>| match value {
        Some(value) if value >= positions => {
            let (tile, dial) = (board.name(place), counted(positions, "position"));
            let message = format!("{tile} cannot show {value}: its {dial} are counted from 0");
            Err(InvalidPuzzle::new(key, message).at_tile(tile))
        }
        _ => Ok(()),
    };
    for place in board.tiles() {
        check_value("dials.start", place, Some(dials.start[place]))?;
        if let DialsGoal::Each(values) = &dials.goal {
            check_value("dials.goal", place, values[place])?;
        }
    }
    Ok(())
}
