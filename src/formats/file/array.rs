//! A grid that is written as an array: of rows, each a string or an array of cells, or of numbers.

use super::document::Value;
use super::item::{Item, cell};
use super::picture_array;

/// The grid as text, or what keeps the array from being one.
pub(super) fn grid(items: &[Item]) -> Value {
    let is_array = |item: &Item| matches!(item, Item::Array(_));
    let holds_arrays = |row: &Item| matches!(row, Item::Array(cells) if cells.iter().any(is_array));
    if items.iter().any(holds_arrays) {
        return picture_array::sheet(items).map_or_else(Value::Other, Value::Pictures);
    }

    let is_number = |item: &Item| matches!(item, Item::Single(Value::Integer(_)) | Item::Hole);
    let is_one_row = items.iter().all(is_number);
    let part = |item: &Item| match item {
        Item::Single(Value::Text(row)) => Ok(row.clone()),
        Item::Single(Value::Integer(_)) if !is_one_row => Err("a list of both numbers and rows"),
        Item::Hole if !is_one_row => Err("a list with null in place of a row"),
        Item::Array(cells) if cells.is_empty() => Err("a list with an empty row"),
        Item::Array(cells) => Ok(cells.iter().map(cell).collect::<Result<Vec<_>, _>>()?.join(" ")),
        single => cell(single),
    };
    match items.iter().map(part).collect::<Result<Vec<String>, _>>() {
        Ok(parts) => Value::Array {
            text: parts.join(if is_one_row { " " } else { "\n" }),
            has_cells: !items.iter().all(|item| matches!(item, Item::Single(Value::Text(_)))),
        },
        Err(kind) => Value::Other(kind),
    }
}
