//! A goal that stands in no file.

use crate::formats::ReadError;
use crate::formats::file::document::{Node, Value};
use crate::formats::file::fault::Fault;
use crate::formats::file::field::Field;
use crate::formats::file::notation::Notation;
use crate::formats::file::{dials, json};
use crate::puzzle::{Dials, Draft, is_gap};

const FORMS: &str = "a goal is one value for all, same, or a grid of the board's size with / \
    between its rows, such as \"0 1 / 1 *\"";

/// Gives the draft's dials this goal.
pub(super) fn read(text: &str, draft: &mut Draft) -> Result<(), ReadError> {
    let read = node(text, draft).and_then(|node| read_node(&node, draft));
    read.map_err(|fault| fault.with_help(FORMS).without_place())
}

/// A mark that is in a symbol has no other meaning.
fn node(text: &str, draft: &Draft) -> Result<Node, Fault> {
    let is_free = |mark: char| !draft.symbols.iter().any(|symbol| symbol.contains(mark));
    if is_free('[') && text.trim_start().starts_with('[') {
        return json::parse(text);
    }
    // A board of one column may be typed across, as its start may.
    let is_column = draft.rows.iter().all(|row| row.len() == 1);
    let ends_a_row = |c: char| c == '/' && is_free(c) || is_column && is_gap(c);
    let lines = text.replace(ends_a_row, "\n");
    Ok(Node { value: Value::Bare(lines), at: 0 })
}

fn read_node(node: &Node, draft: &mut Draft) -> Result<(), Fault> {
    let mut field = Field::root(node);
    field.name = "--goal".to_owned();
    let positions = draft.positions.unwrap_or(Dials::DEFAULT_POSITIONS);
    let notation = Notation::new(positions, draft.symbols.clone(), draft.has_stops);
    let words = notation.split(&field)?;
    dials::read_goal(&field, &notation.or_numbers(&words), draft).map(drop)
}
