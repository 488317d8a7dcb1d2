//! The `sudoku` table.

use super::document::{Fault, Field};
use super::grid::{Grid, characters};
use crate::puzzle::{Board, Face, Sudoku, Symbols, counted, quoted};

pub(in crate::formats) const NO_BLANKS: &str =
    "Turnwise turns the boxes of a full grid; it does not fill in blanks";

pub(super) fn read(table: &Field) -> Result<(Board, Face), Fault> {
    let field = table.require("grid")?;
    let rows = rows(&field)?;
    let (width, order) = (rows.len(), rows.len().isqrt());
    if order * order != width || !(2..=Sudoku::MAX_ORDER).contains(&order) {
        return Err(field.fault(format!("expected 4, 9, 16, 25, … or 256 rows, found {width}")));
    }

    // Shorter first, so that numbers come in their order.
    let mut symbols = std::collections::BTreeMap::new();
    for (number, row) in (1..).zip(&rows) {
        if let Some(blank) = row.iter().find(|cell| matches!(**cell, "." | "_" | "?")) {
            let fault =
                field.fault_at(blank, format!("expected a symbol, found the blank {blank}"));
            return Err(fault.with_help(NO_BLANKS));
        }
        if row.len() != width {
            let message = format!("expected {width} cells in row {number}, found {}", row.len());
            return Err(field.fault_at(row[width.min(row.len() - 1)], message));
        }
        for &cell in row {
            symbols.entry((cell.len(), cell)).or_insert((0_usize, cell)).0 += 1;
        }
    }
    // The rarest symbol is the likeliest slip.
    if let Some(&(times, rarest)) = symbols.values().min().filter(|_| symbols.len() > width) {
        let (found, symbol, often) = (symbols.len(), quoted(rarest), counted(times, "time"));
        let message =
            format!("expected {width} different symbols, found {found}; {symbol} stands {often}");
        let fault = field.fault_at(rarest, message);
        return Err(if symbols.contains_key(&(1, "0")) && times > 1 {
            fault.with_help(format!("if 0 stands for a blank: {NO_BLANKS}"))
        } else {
            fault
        });
    }

    let keys: Vec<(usize, &str)> = symbols.into_keys().collect();
    let index = |cell: &&str| keys.partition_point(|&key| key < (cell.len(), *cell)) as u8;
    let cells = rows.iter().flatten().map(index).collect();
    let symbols = Symbols::Listed(keys.iter().map(|(_, symbol)| symbol.to_string()).collect());
    Ok((Board::rectangle(order, order), Face::Sudoku(Sudoku { order, cells, symbols })))
}

/// The cells of each row, without rulers, whether they are spaced, packed or all on one line.
fn rows<'a>(field: &Field<'a>) -> Result<Vec<Vec<&'a str>>, Fault> {
    let is_bar = |c: char| matches!(c, '|' | '│' | '┃' | '║');
    let is_ruler =
        |word: &&str| word.chars().all(|c| "-+=|".contains(c) || ('─'..='╬').contains(&c));
    let spaced: Vec<Vec<&str>> = (Grid::split(field, |_| false)?.into_rows().into_iter())
        .filter(|line| !line.iter().all(is_ruler))
        .map(|line| line.iter().flat_map(|w| w.split(is_bar)).filter(|w| !w.is_empty()).collect())
        .collect();
    let most = Sudoku::MAX_ORDER.pow(4) + 1;
    let unpack =
        |line: &Vec<&'a str>| line.iter().copied().flat_map(characters).take(most).collect();

    if let [line] = &spaced[..] {
        let is_whole = |cells: &Vec<&str>| {
            cells.len() > 1 && cells.len().isqrt().isqrt().pow(4) == cells.len()
        };
        if let Some(cells) = [unpack(line), line.clone()].into_iter().find(is_whole) {
            return Ok(cells.chunks(cells.len().isqrt()).map(<[_]>::to_vec).collect());
        }
    }
    let full = |length: fn(&Vec<&str>) -> usize| {
        spaced.iter().filter(|line| length(line) == spaced.len()).count()
    };
    let is_packed = full(|line| line.iter().map(|w| w.chars().count()).sum()) > full(|l| l.len());
    Ok(if is_packed { spaced.iter().map(unpack).collect() } else { spaced })
}
