//! What an array holds.

use super::document::Value;
use super::grid::HOLE;
use crate::puzzle::is_gap;

/// A picture's arrays: of rows, of tiles, of lines and of cells.
pub(super) const DEEPEST: usize = 4;

pub(super) enum Item {
    /// JSON's `null`.
    Hole,
    Single(Value),
    Array(Vec<Item>),
}

pub(super) fn cell(item: &Item) -> Result<String, &'static str> {
    match item {
        Item::Hole => Ok(HOLE.to_owned()),
        Item::Single(Value::Integer(number)) => Ok(number.to_string()),
        Item::Single(Value::Text(text)) if text.is_empty() || text.contains(is_gap) => {
            Err("a list with a cell that is empty or holds a space")
        }
        Item::Single(Value::Text(text)) => Ok(text.clone()),
        _ => Err("a list of other than strings and whole numbers"),
    }
}
