//! The puzzle file as JSON in which every grid and list is an array.

use serde_json::Value as Json;

use super::cell::{HOLE, words};
use super::describe::{Spacing, describe};
use super::json;
use crate::puzzle::Puzzle;

/// Grids whose cells name sides, and lists of tiles, as JSON pointers.
const GRIDS_OF_SIDES: [&str; 2] = ["/pipes/tiles", "/gears/teeth"];
const LISTS: [&str; 3] = ["/locked", "/pipes/walls", "/pipes/terminals"];

pub(in crate::formats) fn write(puzzle: &Puzzle) -> String {
    let mut file = Json::from(describe(puzzle, Spacing::Compact));
    for key in GRIDS_OF_SIDES {
        // Only pipes that have `bits` are numbers.
        rewrite(file.pointer_mut(key), |text| grid(text, number));
    }
    for key in LISTS {
        rewrite(file.pointer_mut(key), list);
    }
    for key in ["/picture/start", "/picture/goal"] {
        rewrite(file.pointer_mut(key), pictures);
    }
    rewrite(file.pointer_mut("/sudoku/grid"), |text| grid(text, symbol_writer(text)));
    rewrite(file.pointer_mut("/links/pattern"), pattern);
    if let Some(Json::Object(moves)) = file.pointer_mut("/links/moves") {
        moves.values_mut().for_each(|effect| rewrite(Some(effect), list));
    }
    if let Some(dials) = file.get_mut("dials") {
        rewrite_dials(dials);
    }
    json::line(&file)
}

fn rewrite(value: Option<&mut Json>, as_arrays: impl Fn(&str) -> Json) {
    if let Some(value) = value
        && let Some(text) = value.as_str()
    {
        *value = as_arrays(text);
    }
}

/// One value for all becomes a grid too, so that a reader meets only a grid or "same".
fn rewrite_dials(dials: &mut Json) {
    let text_of = |key: &str| match &dials[key] {
        Json::String(text) => text.clone(),
        Json::Number(number) => number.to_string(),
        _ => String::new(),
    };
    let (symbols, start, goal) = (text_of("symbols"), text_of("start"), text_of("goal"));
    let value = symbol_writer(&symbols);
    rewrite(dials.get_mut("symbols"), |text| words(text).map(value).collect());
    dials["start"] = grid(&start, value);
    dials["goal"] = match words(&goal).count() {
        1 if goal == "same" => string(&goal),
        1 => grid(&start, |_| value(&goal)),
        _ => grid(&goal, value),
    };
}

/// Symbols are numbers only if all of them are, so that a grid holds one type.
fn symbol_writer(symbols: &str) -> fn(&str) -> Json {
    let is_number = |word: &str| word.parse::<i32>().is_ok_and(|number| number.to_string() == word);
    if words(symbols).all(is_number) { number } else { string }
}

fn string(cell: &str) -> Json {
    cell.into()
}

/// A goal's `*` stays a string.
fn number(cell: &str) -> Json {
    cell.parse::<i32>().map_or_else(|_| string(cell), Json::from)
}

fn list(text: &str) -> Json {
    words(text).collect()
}

fn grid(text: &str, tile: impl Fn(&str) -> Json) -> Json {
    let cell = |word| if word == HOLE { Json::Null } else { tile(word) };
    text.lines().map(|line| words(line).map(cell).collect::<Json>()).collect()
}

fn pattern(text: &str) -> Json {
    let is_name = text.starts_with(char::is_alphabetic);
    if is_name { string(text) } else { grid(text, number) }
}

fn pictures(sheet: &str) -> Json {
    let row = |band: &str| {
        let lines: Vec<Vec<&str>> = band.lines().map(|line| words(line).collect()).collect();
        let tile = |column: usize| picture(lines.iter().map(|line| line[column]).collect());
        (0..lines[0].len()).map(tile).collect::<Json>()
    };
    sheet.split("\n\n").map(row).collect()
}

fn picture(lines: Vec<&str>) -> Json {
    if lines.iter().all(|line| line.trim_start_matches(HOLE).is_empty()) {
        return Json::Null;
    }
    lines.iter().map(|line| line.chars().map(String::from).collect::<Json>()).collect()
}
