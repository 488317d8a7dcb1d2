//! The key `pattern`: a name, or a grid of steps. Two of the names also give the board its shape.

use super::cell::{Cell, words};
use super::delimited::Punctuation;
use super::fault::Fault;
use super::field::Field;
use super::grid::Grid;
use crate::puzzle::{Pattern, Shape, quoted};

static NAMED: [(&str, Pattern, Shape); 6] = [
    ("cross", Pattern::Cross, Shape::Square),
    ("square", Pattern::Square, Shape::Square),
    ("diagonal", Pattern::Diagonal, Shape::Square),
    ("row-column", Pattern::RowColumn, Shape::Square),
    ("hex-rows", Pattern::Cross, Shape::HexRows),
    ("hex-columns", Pattern::Cross, Shape::HexColumns),
];

/// What to write, and words by which people ask for it.
const MEANT: [(&str, &str); 7] = [
    ("pattern = \"cross\"", "+ plus orthogonal adjacent neighbours neighbors vonneumann lightsout"),
    ("pattern = \"square\"", "king moore box block all around surrounding 3x3"),
    ("pattern = \"diagonal\"", "x diagonals corners saltire"),
    ("pattern = \"row-column\"", "rook rowcol rowandcolumn rowsandcolumns rowscolumns lines"),
    ("pattern = \"1 1 1\" for the tiles to the left and right", "row horizontal line leftright"),
    ("pattern = \"1\\n1\\n1\" for the tiles above and below", "column col vertical updown"),
    ("pattern = \"cross\", and have shape = \"hex\" above the tables", "hex hexagon hexagonal"),
];

const CHOICES: &str = "a pattern is cross (4 neighbours), square (8), diagonal (4 corners), \
    row-column, hex-rows or hex-columns; or a grid of steps around the chosen tile, such as \"1 2 -1\"";

const HOW_TO_DRAW: &str = "write 1 for a tile that turns clockwise, -1 for one that turns back, and \
    0 for the rest, with spaces between them and each row on a line of its own";

pub(super) fn read(field: &Field) -> Result<(Pattern, Shape), Fault> {
    let Some(text) = field.node.text().map(str::trim) else {
        return Ok((read_drawn(field)?, Shape::Square));
    };
    if let Some((_, pattern, shape)) =
        NAMED.iter().find(|(name, ..)| name.eq_ignore_ascii_case(text))
    {
        return Ok((pattern.clone(), *shape));
    }
    let starts_with_a_cell = words(text).next().is_some_and(|word| steps(word).is_some());
    let has_only_cells =
        text.contains(|c: char| c.is_ascii_digit()) && !text.contains(char::is_alphabetic);
    let is_drawn = text.contains('\n') || starts_with_a_cell || has_only_cells;
    if is_drawn {
        return Ok((read_drawn(field)?, Shape::Square));
    }
    Err(field.fault(format!("there is no pattern {}", quoted(text))).with_help(advice(text)))
}

pub(super) fn steps(cell: &str) -> Option<i32> {
    match cell {
        "." | "_" => Some(0),
        // Such as 010, which is a row that has lost its line.
        _ if cell.len() > 1 && cell.starts_with('0') => None,
        _ => cell.parse().ok(),
    }
}

fn read_drawn(field: &Field) -> Result<Pattern, Fault> {
    let mut grid = Grid::split(field, Punctuation::ALL)?;
    // A row such as 010 is three cells. One large step is written with its sign.
    let is_packed = grid.rows.iter().all(|row| row.len() == 1)
        && grid.cells().all(|cell| !cell.text.contains(['+', '-']));
    if is_packed {
        grid = grid.unpacked(|_| true)?;
    }
    // Likewise 111 is a row that has lost its line, unless it has a sign or stands in an array.
    let is_a_row = |cell: &str| {
        let is_in_string = field.node.text().is_some() || !grid.has_whole_cells;
        is_in_string && cell.len() >= 3 && cell.chars().all(|digit| "01".contains(digit))
    };
    let read_cell = |&cell: &Cell| {
        steps(cell.text).filter(|_| !is_a_row(cell.text)).ok_or_else(|| {
            let message = format!("expected a number of steps, found {}", quoted(cell.text));
            field.fault_at(cell, message).with_help(HOW_TO_DRAW)
        })
    };
    let rows = grid.rows.iter().map(|row| row.iter().map(read_cell).collect());
    rows.collect::<Result<_, _>>().map(Pattern::Drawn)
}

fn advice(typed: &str) -> String {
    let letters = typed.chars().filter(|c| !" -_".contains(*c)).take(32);
    let letters: String = letters.flat_map(char::to_lowercase).collect();
    if let Some((meant, _)) = MEANT.iter().find(|(_, words)| words.split(' ').any(|w| w == letters))
    {
        return format!("write {meant}");
    }
    let is_near = |name: &str| strsim::damerau_levenshtein(&letters, &name.replace('-', "")) <= 2;
    match NAMED.iter().find(|(name, ..)| is_near(name)) {
        Some((name, ..)) => format!("write pattern = \"{name}\""),
        None => CHOICES.to_owned(),
    }
}

pub(super) fn text(pattern: &Pattern, shape: Shape) -> String {
    if let Pattern::Drawn(rows) = pattern {
        let cell =
            |steps: &i32| if *steps < 100 { steps.to_string() } else { format!("{steps:+}") };
        let line = |row: &Vec<i32>| match row[..] {
            [only] => format!("{only:+}"),
            _ => row.iter().map(cell).collect::<Vec<_>>().join(" "),
        };
        return rows.iter().map(line).collect::<Vec<_>>().join("\n");
    }
    let shape = if shape.is_centred() { shape } else { Shape::Square };
    let named = NAMED.iter().find(|named| (&named.1, named.2) == (pattern, shape));
    named.map_or("cross", |(name, ..)| name).to_owned()
}
