//! The `dials` table.

use super::cell::Cell;
use super::document::Value;
use super::fault::Fault;
use super::field::Field;
use super::grid::{Grid, Rows};
use super::notation::Notation;
use super::refusal;
use crate::puzzle::{Draft, Look, Objective, Piece, Shape, validate};

/// In a goal: any value.
const ANY: &str = "*";
const SAME: &str = "same";

/// The dials of a start grid.
pub(super) struct Start {
    pub rows: Rows,
    /// Whether position 0 is written as the number of positions. `None` if no dial stands there.
    pub counts_from_one: Option<bool>,
}

pub(super) fn read(root: &Field, table: &Field, shape: Shape) -> Result<Draft, Fault> {
    let stated = table.get("positions").map(|field| field.integer()).transpose()?;
    let symbols = table.get("symbols").map_or(Ok(Vec::new()), |field| read_symbols(&field))?;
    let positions = validate::check_notation(stated, &symbols);
    let positions = positions.map_err(|why| refusal::locate(root, &why))?;
    let has_stops = table.flag("stops")?;
    let notation = Notation::new(positions, symbols.clone(), has_stops);

    let mut words = notation.split(&table.require("start")?)?;
    // A goal of 1 to 10 shows that a column of tens counts from 1, and is no packed code.
    let has_goal_above_0 =
        table.get("goal").is_some_and(|goal| goal.integer().is_ok_and(|it| it > 0));
    words.has_whole_cells |=
        positions == 10 && has_goal_above_0 && words.cells().all(|it| it.text == "10");
    let start = read_start(words, &notation, shape, stated.is_some())?;
    let mut draft = Draft::new(start.rows, Objective::Goals);
    let in_goal = read_goal(&table.require("goal")?, &notation, &mut draft)?;
    let counts_from_one = start.counts_from_one.or(in_goal).unwrap_or(false);
    Ok(Draft { positions: Some(positions), symbols, has_stops, counts_from_one, ..draft })
}

fn read_symbols(field: &Field) -> Result<Vec<String>, Fault> {
    let cells: Vec<Cell> = match field.node.items() {
        Some(items) => items.iter().map(|item| field.cell(item)).collect::<Result<_, _>>()?,
        None => field.whole_string(field.node, "a string in quotes")?.words().collect(),
    };
    if cells.is_empty() {
        return Err(field.fault("expected a symbol for each position, found none"));
    }
    Ok(cells.iter().map(|cell| cell.text.to_owned()).collect())
}

/// Whoever `has_stated_positions` knows that their number stands for 0. From others, a grid with
/// both more likely has one position more.
pub(super) fn read_start(
    words: Grid,
    notation: &Notation,
    shape: Shape,
    has_stated_positions: bool,
) -> Result<Start, Fault> {
    let grid = notation.start(words, shape)?;
    let rows =
        grid.pieces(shape, &notation.expected(), |cell| notation.value(cell).map(Look::Dial));
    let rows = rows.map_err(|fault| notation.advise(fault, grid.cells()))?;

    let counts_from_one = counts_from_one(&grid, notation);
    let positions = notation.positions;
    if counts_from_one == Some(false)
        && !has_stated_positions
        && let Some(highest) = find_number(&grid, positions)
    {
        let more = positions + 1;
        let message = format!(
            "with a 0 in the grid, {positions} may be 0 again on {positions} positions, or the last of {more}"
        );
        let help = format!("write 0 in its place, or give the puzzle positions = {more}");
        return Err(grid.field.fault_at(highest, message).with_help(help));
    }
    Ok(Start { rows, counts_from_one })
}

fn find_number<'a>(grid: &Grid<'a>, number: u16) -> Option<Cell<'a>> {
    grid.cells().find(|cell| cell.text.parse() == Ok(number))
}

fn counts_from_one(grid: &Grid, notation: &Notation) -> Option<bool> {
    if notation.has_symbols() {
        return None;
    }
    match find_number(grid, 0) {
        Some(_) => Some(false),
        None => find_number(grid, notation.positions).map(|_| true),
    }
}

/// Gives the draft its goal, and tells whether that counts from 1.
pub(super) fn read_goal(
    field: &Field,
    notation: &Notation,
    draft: &mut Draft,
) -> Result<Option<bool>, Fault> {
    if let (Value::Integer(digits), Some(cell)) = (&field.node.value, Cell::of(field.node)) {
        let value =
            notation.value_of_integer(digits).ok_or_else(|| no_goal(field, notation, cell))?;
        set_for_all(draft, Some(value));
        return Ok(Some(digits.parse() == Ok(notation.positions)));
    }
    let words = notation.split(field)?;
    let characters = notation.unpacked(&words)?;
    let characters_fit = characters.as_ref().is_some_and(|grid| grid.fit(&draft.rows).is_ok());

    if let Some(word) = words.only_cell() {
        match meaning(field, notation, word, characters_fit)? {
            Word::Same => {
                draft.objective = Objective::Same;
                return Ok(None);
            }
            Word::ForAll(value) => {
                set_for_all(draft, value);
                return Ok(counts_from_one(&words, notation));
            }
            Word::Row if draft.rows.len() > 1 => return Err(no_goal(field, notation, word)),
            Word::Row => {}
        }
    }

    let words_fit = words.fit(&draft.rows).is_ok();
    let grid = characters.filter(|_| notation.can_pack() && !words_fit).unwrap_or(words);
    let expected = format!("{} or {ANY}", notation.expected());
    let set = |piece: &mut Piece, cell: &str| {
        piece.goal = wanted(notation, cell)?.map(Look::Dial);
        Some(())
    };
    grid.fill(&mut draft.rows, &expected, set).map_err(|it| notation.advise(it, grid.cells()))?;
    Ok(counts_from_one(&grid, notation))
}

/// What a goal of one word may stand for.
enum Word {
    Same,
    ForAll(Option<u16>),
    /// A character for each dial.
    Row,
}

/// The word `fits` if the board is one row with a dial for each of its characters.
fn meaning(field: &Field, notation: &Notation, word: Cell, fits: bool) -> Result<Word, Fault> {
    let for_all = wanted(notation, word.text);
    let is_row =
        fits && word.characters().all(|it| it.is_hole() || wanted(notation, it.text).is_some());
    // In other letters, the word may be a symbol or a row of them.
    let is_free = for_all.is_none() && !is_row;
    if word.text == SAME || is_free && word.text.eq_ignore_ascii_case(SAME) {
        return Ok(Word::Same);
    }
    let is_padded = word.text.starts_with('0') && !notation.has_symbols();
    match for_all {
        None if notation.can_pack() => Ok(Word::Row),
        None => Err(no_goal(field, notation, word)),
        // Where one digit will do for any value, nobody pads it.
        Some(_) if notation.can_pack() && is_padded && !word.is_one_character() => Ok(Word::Row),
        Some(Some(0)) if is_padded => Ok(Word::ForAll(Some(0))),
        Some(_) if is_row && (notation.can_pack() || is_padded) => {
            Err(notation.one_or_several(field, word))
        }
        Some(value) => Ok(Word::ForAll(value)),
    }
}

/// What a cell of a goal asks for, which may be nothing.
fn wanted(notation: &Notation, cell: &str) -> Option<Option<u16>> {
    if cell == ANY { Some(None) } else { notation.value(cell).map(Some) }
}

fn set_for_all(draft: &mut Draft, value: Option<u16>) {
    for piece in draft.rows.iter_mut().flatten().flatten() {
        piece.goal = value.map(Look::Dial);
    }
}

fn no_goal(field: &Field, notation: &Notation, word: Cell) -> Fault {
    let fault = field.fault(format!("expected {}, \"same\" or a grid", notation.expected()));
    notation.advise(fault, std::iter::once(word))
}
