//! How each face is drawn: tiles in frames, dials as plain labels, or by a drawing of its own.

use unicode_width::UnicodeWidthStr;

use super::lines::{Highlights, Line, MOST_LISTED, Sheet, WIDEST, arrange};
use super::{clock, hexagons, pipes, sliders};
use crate::puzzle::{Board, Dials, Face, Family, Place, Puzzle, Side, Sides, printable};

pub(super) fn draw(puzzle: &Puzzle, marks: &Highlights) -> Option<Sheet> {
    let board = puzzle.board();
    match puzzle.face() {
        Face::Dials(dials) if puzzle.as_clock().is_some() => Some(clock::draw(dials, marks, None)),
        Face::Dials(dials) if puzzle.drive().all_teeth().is_none() => {
            let as_sliders = dials.stops.then(|| sliders::draw(puzzle, dials, marks)).flatten();
            as_sliders
                .or_else(|| by_name(puzzle, dials, marks))
                .or_else(|| labels(board, |place| dials.label(dials.start[place]).into(), marks))
        }
        Face::Dials(dials) => {
            let width = widest((0..dials.positions).map(|value| dials.label(value)));
            framed(puzzle, (width + 2, 1), marks, |place, _| {
                format!(" {} ", padded(&dials.label(dials.start[place]), width))
            })
        }
        // As in the puzzle file.
        Face::Pipes(face) if !pipes::can_draw(face) => {
            labels(board, |place| board.shape.spell(face.on(place)), marks)
        }
        Face::Pipes(face) => match board.shape.family() {
            Family::Centred | Family::Mosaic => None,
            Family::Hexagons => hexagons::draw(board, face, marks),
            Family::Squares if puzzle.drive().all_teeth().is_none() => {
                pipes::draw(board, face, marks)
            }
            Family::Squares => {
                framed(puzzle, (3, 1), marks, |place, _| pipes::tile(face, place, Sides::NONE))
            }
        },
        Face::Picture(picture) => {
            let size = picture.size;
            let width = widest(picture.start.iter().filter(|c| !c.is_ascii()).map(char::to_string));
            framed(puzzle, (size * width, size), marks, |place, line| {
                let characters = &picture.tile(&picture.start, place)[line * size..][..size];
                characters.iter().map(|c| padded(c.encode_utf8(&mut [0; 4]), width)).collect()
            })
        }
        Face::Sudoku(sudoku) => {
            let order = sudoku.order;
            let width = widest(sudoku.cells.iter().map(|&cell| sudoku.symbol(cell)));
            framed(puzzle, (order * (width + 1) - 1, order), marks, |place, line| {
                let cells = &sudoku.cells[sudoku.cell_index(place, line, 0)..][..order];
                let symbols = cells.iter().map(|&cell| padded(sudoku.symbol(cell), width));
                symbols.collect::<Vec<_>>().join(" ")
            })
        }
    }
}

/// The length of the user's symbols on all tiles together, found without reading any of them.
pub(super) fn symbol_bytes(puzzle: &Puzzle) -> usize {
    match puzzle.face() {
        Face::Dials(dials) => {
            let length = |value: u16| dials.symbols.get(usize::from(value)).map_or(0, String::len);
            let lengths = puzzle.board().tiles().map(|place| length(dials.start[place]));
            lengths.fold(0, usize::saturating_add)
        }
        Face::Sudoku(sudoku) => {
            let lengths = sudoku.cells.iter().map(|&cell| sudoku.symbol(cell).len());
            lengths.fold(0, usize::saturating_add)
        }
        Face::Picture(_) | Face::Pipes(_) => 0,
    }
}

fn widest(labels: impl Iterator<Item = impl AsRef<str>>) -> usize {
    labels.map(|label| printable(label.as_ref()).width()).max().unwrap_or(0).max(1)
}

fn padded(label: &str, width: usize) -> String {
    let label = printable(label);
    " ".repeat(width.saturating_sub(label.width())) + &label
}

/// A line for each dial of one row or column, if all have names: those are what a player goes by.
fn by_name(puzzle: &Puzzle, dials: &Dials, marks: &Highlights) -> Option<Sheet> {
    let board = puzzle.board();
    let names = puzzle.words().tile_names.len();
    if board.rows.min(board.columns) > 1 || names != board.tiles().count() || names > MOST_LISTED {
        return None;
    }
    let name = |place| puzzle.tile_in_words(board.name(place));
    let name_width = widest(board.tiles().map(name));
    let listed = |place: Place| {
        let (open, close) = if marks[place] { ('[', ']') } else { (' ', ' ') };
        let value = printable(&dials.label(dials.start[place]));
        let mut line = Line::default();
        line.push(&name(place));
        line.pad_to(name_width + 1);
        line.push_marked(&format!("{open}{value}{close}"), marks, place);
        (line.width <= WIDEST).then_some(line)
    };
    let lines = board.tiles().map(listed).collect::<Option<_>>()?;
    Some(Sheet { lines, pitch: 1, ..Sheet::default() })
}

/// One label for each tile, the marked ones in brackets.
pub(super) fn labels(
    board: &Board,
    label: impl Fn(Place) -> String,
    marks: &Highlights,
) -> Option<Sheet> {
    let width = widest(board.tiles().map(&label));
    // Centred rows are indented by half a tile, so there a tile's width has to be even.
    let is_centred = (0..board.rows).any(|row| board.indent(row) > 0);
    let pitch = if is_centred { (width + 2).next_multiple_of(2) } else { width + 2 };
    arrange(board, (pitch, 1), marks, |place, _| {
        let (open, close) = if marks[place] { ('[', ']') } else { (' ', ' ') };
        format!("{open}{}{close}", padded(&label(place), width))
    })
}

/// Each tile in a frame: heavy if it is marked, and with arrows along its toothed sides.
fn framed(
    puzzle: &Puzzle,
    (width, height): (usize, usize),
    marks: &Highlights,
    inside: impl Fn(Place, usize) -> String,
) -> Option<Sheet> {
    arrange(puzzle.board(), (width + 2, height + 2), marks, |place, line| {
        let [flat, upright, top_left, top_right, bottom_left, bottom_right] = match marks[place] {
            true => ["━", "┃", "┏", "┓", "┗", "┛"],
            false => ["─", "│", "┌", "┐", "└", "┘"],
        };
        let teeth = puzzle.drive().teeth(place);
        let edge =
            |side, plain| if teeth.has(side) { ["<", "^", ">", "v"][side as usize] } else { plain };
        // A wall is no part of the tile, but its frame is the only room there is for it.
        let face = puzzle.face().pipes();
        let is_walled = |side| face.is_some_and(|pipes| pipes.walls[place].has(side));
        let is_inlet = |side| face.is_some_and(|pipes| pipes.inlets[place].has(side));
        let along = |side: Side| match is_walled(side) {
            _ if is_inlet(side) => format!("{0}{1}{0}", edge(side, flat), pipes::inlet_arrow(side)),
            true => format!("═{}═", edge(side, "═")),
            false => edge(side, flat).repeat(width),
        };
        let beside = |side: Side| match (is_walled(side), teeth.has(side)) {
            (_, true) if is_inlet(side) => ["⇒", "", "⇐", ""][side as usize],
            (_, false) if is_inlet(side) => ["→", "", "←", ""][side as usize],
            (true, true) => ["«", "", "»", ""][side as usize],
            (true, false) => "║",
            (false, _) => edge(side, upright),
        };
        match line {
            0 => format!("{top_left}{}{top_right}", along(Side::Up)),
            _ if line > height => format!("{bottom_left}{}{bottom_right}", along(Side::Down)),
            _ => {
                format!("{}{}{}", beside(Side::Left), inside(place, line - 1), beside(Side::Right))
            }
        }
    })
}
