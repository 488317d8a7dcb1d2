//! A bare grid: only a start, with all else taken from a model.

use super::describe::{Spacing, describe};
use super::document::{Entry, Fault, Field, Value};
use super::grid::{HOLE, items};
use super::{dials, json, picture, pipes, sudoku};
use crate::formats::ReadError;
use crate::formats::source::Source;
use crate::puzzle::{Board, Dials, DialsGoal, Face, Pipes, Puzzle, counted, is_gap};

#[inline(never)]
pub(in crate::formats) fn read(source: &mut Source, model: &Puzzle) -> Result<Puzzle, ReadError> {
    let (origin, mut lines) = (source.spot(), Lines::default());
    let has_empty_lines = matches!(model.face(), Face::Picture(_));
    let text = source.take_case(|byte| lines.end_with_an_empty_one(byte) && !has_empty_lines)?;
    let puzzle = face(&text, model)
        .or_else(|fault| below_its_size(&text, model).unwrap_or(Err(fault)))
        .map_err(|fault| advised(fault, &text, model))
        .and_then(|(board, face)| with_face(model, board, face));
    puzzle.map_err(|fault| fault.locate(&text, origin))
}

/// Follows bytes to the end of a line that holds only spaces.
#[derive(Default)]
struct Lines {
    has_text: bool,
    after_return: bool,
}

impl Lines {
    fn end_with_an_empty_one(&mut self, byte: u8) -> bool {
        let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
        match byte {
            b'\n' if after_return => false,
            b'\n' | b'\r' => !std::mem::take(&mut self.has_text),
            _ => {
                self.has_text |= !" \t\u{A0}".as_bytes().contains(&byte);
                false
            }
        }
    }
}

/// Reads the grid as the model's own table would have it.
fn face(text: &str, model: &Puzzle) -> Result<(Board, Face), Fault> {
    let symbols = if let Face::Dials(dials) = model.face() { &dials.symbols[..] } else { &[] };
    let may_be_array = !matches!(model.face(), Face::Picture(_))
        && !symbols.iter().any(|symbol| symbol.starts_with('['));
    let grid = if may_be_array && text.trim_start().starts_with('[') {
        json::value(text, text.trim_start())?
    } else {
        Value::Text(text.to_owned())
    };
    let is_digit = |c: char| c.is_ascii_digit();
    let starts_with_a_digit = |text: &str| {
        text.trim_start_matches(|c| is_gap(c) || HOLE.contains(c)).starts_with(is_digit)
    };
    let holds_positions = !symbols.is_empty()
        && !symbols.iter().any(|symbol| starts_with_a_digit(symbol))
        && matches!(&grid, Value::Text(text) | Value::Array { text, .. } if starts_with_a_digit(text));

    let (start, kept): (&str, &[&str]) = match model.face() {
        Face::Dials(_) if holds_positions => ("start", &[]),
        Face::Dials(_) => ("start", &["positions", "stops", "symbols"]),
        Face::Picture(_) => ("start", &["goal"]),
        Face::Pipes(_) => ("tiles", &[]),
        Face::Sudoku(_) => ("grid", &[]),
    };
    let mut entries = vec![Entry::new(start, grid)];
    for entry in describe(model, Spacing::Compact) {
        if let Value::Table(table) = entry.value {
            entries.extend(table.into_iter().filter(|entry| kept.contains(&&*entry.key)));
        }
    }
    if holds_positions {
        let numbers: Vec<String> = (0..symbols.len()).map(|number| number.to_string()).collect();
        entries.push(Entry::new("symbols", Value::Text(numbers.join(" "))));
    }
    if let Face::Dials(_) = model.face() {
        // This one fits any board. The model's own goal is put back afterwards.
        entries.push(Entry::new("goal", Value::Text("same".into())));
    }
    let document = Entry::new("", Value::Table(entries));
    let (table, shape) = (Field::root(&document), model.shape());
    match model.face() {
        Face::Dials(_) => dials::read(&table, &table, shape),
        Face::Picture(_) => picture::read(&table, shape),
        Face::Pipes(_) => pipes::read(&table, shape),
        Face::Sudoku(_) => sudoku::read(&table),
    }
}

/// The grid, if the first line states its size: as one number, or as two in either order.
fn below_its_size(text: &str, model: &Puzzle) -> Option<Result<(Board, Face), Fault>> {
    let size = |item: &str| item.parse().ok().filter(|_| !item.starts_with('0'));
    let (header, rest) = text.split_once('\n').filter(|_| !model.shape().is_centred())?;
    let stated: Vec<usize> =
        header.split(['x', '×']).flat_map(items).map(size).collect::<Option<_>>()?;
    // Spaces take its place, so that a fault is still found where it stands.
    let read = face(&format!("{}\n{rest}", " ".repeat(header.len())), model);
    let fits = match (&read, &stated[..]) {
        (Ok((board, _)), _) if board.places() == 1 => false,
        (Ok((board, _)), &[side]) => [side, 1].contains(&board.rows) && board.columns == side,
        (Ok((board, _)), &[one, other]) => {
            [(one, other), (other, one)].contains(&(board.rows, board.columns))
        }
        (Err(_), [_] | [_, _]) => stated.contains(&rest.trim().lines().count()),
        _ => false,
    };
    fits.then_some(read)
}

fn advised(fault: Fault, text: &str, model: &Puzzle) -> Fault {
    match model.face() {
        _ if text.starts_with('{') || text.contains(" = ") => {
            fault.with_help("a whole puzzle needs no --like")
        }
        _ if text.starts_with('[') => {
            fault.with_help("a grid is one array of rows, and an empty line starts the next")
        }
        Face::Picture(picture) => {
            fault.with_help(format!("the model's tiles are {0}×{0} characters", picture.size))
        }
        Face::Sudoku(_) => {
            fault.with_help("an empty line starts a new case, so leave none inside a grid")
        }
        _ => fault,
    }
}

fn with_face(model: &Puzzle, mut board: Board, mut face: Face) -> Result<Puzzle, Fault> {
    board.shape = model.shape();
    if let Face::Dials(dials) = &mut face
        && is_a_list_of(&board, model.board())
    {
        board = model.board().clone();
        let listed = std::mem::replace(&mut dials.start, vec![0; board.places()]);
        board.tiles().zip(listed).for_each(|(place, value)| dials.start[place] = value);
    }
    if board != *model.board()
        && let Some(what) = model.what_fixes_the_size()
    {
        return Err(other_size(&board, model.board(), what));
    }
    let is_same_board = board == *model.board();
    let face = match (face, model.face()) {
        (Face::Dials(Dials { start, counts_from_one, .. }), Face::Dials(own)) => {
            let goal = match own.common_goal(model.board()) {
                Some(all) => DialsGoal::Each(
                    (0..board.places()).map(|at| board.has_tile(at).then_some(all)).collect(),
                ),
                None => own.goal.clone(),
            };
            // Only a dial at 0 shows how the grid counts.
            let shows_its_habit = board.tiles().any(|place| start[place] == 0);
            let counts_from_one =
                if shows_its_habit { counts_from_one } else { own.counts_from_one };
            Face::Dials(Dials { start, goal, counts_from_one, ..own.clone() })
        }
        (Face::Pipes(Pipes { openings, .. }), Face::Pipes(own)) if is_same_board => {
            Face::Pipes(Pipes { openings, ..own.clone() })
        }
        (Face::Pipes(Pipes { openings, .. }), Face::Pipes(own)) => {
            Face::Pipes(Pipes::new(openings, own.wrap, own.rule))
        }
        (face, _) => face,
    };
    let puzzle = model.changed(|parts| (parts.board, parts.face) = (board, face));
    puzzle.map_err(|why| Fault::new(0, why.message().to_owned()).advised_by(&why))
}

/// Whether one row, or one column, has a cell for each tile of the model.
fn is_a_list_of(board: &Board, model: &Board) -> bool {
    let is_a_line = board.is_full_rectangle() && board.rows.min(board.columns) == 1;
    // With gaps in the model, the line may well go piece by piece.
    is_a_line && model.tiles().count() == model.places() && board.places() == model.places()
}

fn other_size(found: &Board, model: &Board, what: &str) -> Fault {
    let size = |board: &Board| {
        format!("{} in {}", counted(board.tiles().count(), "tile"), counted(board.rows, "row"))
    };
    let (found, expected) = (size(found), size(model));
    let message = if found == expected {
        format!(
            "this grid has its _ in other places than the board that the model's {what} are for"
        )
    } else {
        format!("this grid has {found}, but the model's {what} are for {expected}")
    };
    Fault::new(0, message).with_help("for another board, save the model as a file and edit that")
}
