//! Layouts that can be cut into cases in two ways. Each gets an error that names both.

use super::model::Size;
use crate::formats::ReadError;
use crate::formats::excerpt::Excerpt;
use crate::puzzle::counted;

/// A line of fewer dials is not taken for a square board.
const LEAST_LISTED: u32 = 9;

/// `neighbours` are the sizes of the grids before and after one of `size`, which states none.
pub(super) fn refuse(
    model: Size,
    size: Size,
    grid: &Excerpt,
    neighbours: [Option<Size>; 2],
) -> Result<(), ReadError> {
    let is_double_spaced = grid.text.contains("\n\n");
    let mut others = neighbours.into_iter().flatten();
    let doubt = several_boards(model, size, is_double_spaced)
        .or_else(|| others.find_map(|other| one_board(model, size, other)));
    let Some(doubt) = doubt else { return Ok(()) };
    let (rows, columns) = size;
    Err(grid.error(&grid.text, doubt).with_help(format!(
        "leave an empty line between cases and none inside a grid; to keep this grid as it is, \
         write {rows}x{columns} above it"
    )))
}

/// Whether the lines of one grid could be boards of their own, or make several.
fn several_boards(model: Size, (rows, columns): Size, is_double_spaced: bool) -> Option<String> {
    if (rows, columns) == model || rows == 1 || rows == columns {
        return None;
    }
    let is_square_number = columns >= LEAST_LISTED && columns.isqrt().pow(2) == columns;
    let others = if columns == model.0 * model.1 || is_double_spaced && is_square_number {
        format!("{} of one line each", counted(rows, "board"))
    } else if is_double_spaced && columns > 1 && rows.is_multiple_of(columns) {
        counted(rows / columns, "square grid")
    } else {
        return None;
    };
    Some(format!("this may be one grid of {rows}×{columns}, or {others}"))
}

/// Only after such a grid does the reader wait to see what follows.
pub(super) fn could_be_a_piece(model: Size, (rows, columns): Size) -> bool {
    model.0 > 1 && (rows, columns) != model && rows < columns
}

/// An empty line inside a grid leaves two pieces, of which one is a single row, or which are unequal
/// and together are square or have the model's size.
fn one_board(model: Size, (rows, columns): Size, other: Size) -> Option<String> {
    let whole = (rows + other.0, columns);
    let is_usual_board = other.0 != rows && (whole.0 == columns || whole == model);
    let fits = could_be_a_piece(model, (rows, columns)) && other.1 == columns;
    (fits && (rows == 1 || is_usual_board)).then(|| {
        format!(
            "an empty line beside this grid of {rows}×{columns} may part two cases, \
             or lie inside one of {}×{columns}",
            whole.0
        )
    })
}

pub(super) fn size_or_row(lines: &Excerpt, (rows, columns): Size) -> ReadError {
    let message = format!("this line may be the size of a {rows}×{columns} grid, or a row");
    let help = format!("write {rows}x{columns} in its place, or {}x{columns} above it", rows + 1);
    lines.error(&lines.text, message).with_help(help)
}

pub(super) fn wrong_size(lines: &Excerpt, (rows, columns): Size) -> ReadError {
    let message =
        format!("this line is neither a row nor the size of the {rows}×{columns} board below");
    lines
        .error(&lines.text, message)
        .with_help("bare grids need no count, just empty lines between them")
}
