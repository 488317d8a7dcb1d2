//! Names as they stand on a board, outside any sentence.

use crate::puzzle::{Family, Puzzle, spoken};

/// Without its article.
pub(super) fn of(name: &str) -> &str {
    name.strip_prefix("the ").unwrap_or(name)
}

/// The key and the label of each move that gets a button. Rubik's Clock has its wheels instead.
pub(super) fn of_buttons(puzzle: &Puzzle) -> Vec<(&str, String)> {
    let named = puzzle.drive().named_moves().filter(|_| puzzle.as_clock().is_none());
    let label = |key| {
        let name = puzzle.words().move_names.get(key).map_or(key, String::as_str);
        of(&spoken(name)).to_owned()
    };
    named.into_iter().flat_map(|named| named.iter()).map(|(key, _)| (key, label(key))).collect()
}

/// What stands before the numbers of rows and of columns. `None` where no instruction has that number, or tiles stand in no columns.
pub(super) fn ruler_letters(puzzle: &Puzzle) -> (Option<&'static str>, Option<&'static str>) {
    let words = puzzle.words();
    let are_all_named = words.tile_names.len() == puzzle.tiles().count();
    match puzzle.size() {
        _ if are_all_named || puzzle.as_clock().is_some() => (None, None),
        (1, _) if words.tile.is_some() => (None, Some("")),
        (_, 1) if words.tile.is_some() => (Some(""), None),
        _ => match puzzle.shape().family() {
            Family::Squares | Family::Hexagons => (Some("r"), Some("c")),
            Family::Centred | Family::Mosaic => (Some("r"), None),
        },
    }
}
