//! Which keys a puzzle file has, and what is said of others.

use super::fault::Fault;
use super::field::Field;
use crate::puzzle::quoted;

pub(in crate::formats) const FACES: [&str; 4] = ["sudoku", "picture", "dials", "pipes"];
pub(super) const DRIVES: [&str; 2] = ["gears", "links"];

const LETTERS_IN_A_SLIP: usize = 2;

/// What a key takes.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Format,
    Text,
    Flag,
    Positions,
    Shape,
    Turns,
    Rule,
    Grid,
    Goal,
    List,
    Moves,
    Names,
}

#[cfg_attr(
    not(test),
    expect(dead_code, reason = "tests write the schema and the types from the rest")
)]
pub(super) struct Key {
    pub name: &'static str,
    pub kind: Kind,
    pub is_required: bool,
    pub meaning: &'static str,
}

const fn optional(name: &'static str, kind: Kind, meaning: &'static str) -> Key {
    Key { name, kind, is_required: false, meaning }
}

const fn required(name: &'static str, kind: Kind, meaning: &'static str) -> Key {
    Key { name, kind, is_required: true, meaning }
}

/// Each table with its keys. The top level comes first, and also holds the other tables.
#[rustfmt::skip]
pub(super) const TABLES: [(&str, &[Key]); 8] = [
    ("", &[
        optional("format", Kind::Format, "The version of the file's format"),
        optional("title", Kind::Text, "The puzzle's name"),
        optional("notes", Kind::Text, "Shown with the board"),
        optional("shape", Kind::Shape, "The shape of the tiles"),
        optional("turns", Kind::Turns, "Which way a move may turn"),
        optional("locked", Kind::List, "Tiles that a move may not choose"),
        optional("$schema", Kind::Text, "Where an editor finds this schema"),
    ]),
    ("sudoku", &[required("grid", Kind::Grid, "All the symbols, row by row")]),
    ("picture", &[
        required("start", Kind::Grid, "The tiles as they begin"),
        required("goal", Kind::Grid, "The tiles as they have to look"),
    ]),
    ("dials", &[
        optional("positions", Kind::Positions, "How many steps make a full turn"),
        required("start", Kind::Grid, "The value of each dial"),
        required("goal", Kind::Goal, "One value for all, a grid in which * is any value, or same"),
        optional("symbols", Kind::List, "A name for each position, in order"),
        optional("stops", Kind::Flag, "Whether the dials have ends, as sliders do"),
    ]),
    ("pipes", &[
        required("tiles", Kind::Grid, "The open sides of each tile"),
        optional("bits", Kind::List, "For tiles that are numbers: the side of each bit, from the lowest up, such as URDL"),
        optional("walls", Kind::List, "Tiles, each with the side of a wall"),
        optional("wrap", Kind::Flag, "Whether pipes join across opposite edges"),
        optional("rule", Kind::Rule, "When the pipes are solved"),
        optional("terminals", Kind::List, "Tiles, each perhaps with the side of an inlet"),
    ]),
    ("gears", &[required("teeth", Kind::Grid, "The toothed sides of each tile")]),
    ("links", &[
        optional("pattern", Kind::Grid, "A name such as cross, or a grid of steps around the chosen tile"),
        optional("wrap", Kind::Flag, "Whether the pattern reaches across opposite edges"),
        optional("moves", Kind::Moves, "For each name or tile, the tiles that it turns, or a grid of their steps"),
    ]),
    ("words", &[
        optional("tile", Kind::Text, "What one tile is called, such as wheel"),
        optional("verb", Kind::Text, "What a player does to make a move, such as Pull"),
        optional("forwards", Kind::Text, "The way to a tile's next position, such as down"),
        optional("backwards", Kind::Text, "The other way"),
        optional("names", Kind::Names, "Tiles and named moves, as the player knows them"),
    ]),
];

fn keys_of(table: &str) -> Vec<&'static str> {
    let own = TABLES.iter().filter(|(name, _)| *name == table).flat_map(|(_, keys)| *keys);
    let tables = TABLES[1..].iter().map(|&(name, _)| name).filter(|_| table.is_empty());
    own.map(|key| key.name).chain(tables).collect()
}

pub(super) fn is_of_top_level(key: &str) -> bool {
    keys_of("").contains(&key)
}

/// Whether it has keys, but none that is ours or a slip for one.
pub(super) fn is_foreign(root: &Field) -> Result<bool, Fault> {
    // Any program's JSON may name a schema, or have a "name" or "tile".
    let telling = TABLES.iter().filter(|(table, _)| *table != "words");
    let keys = telling.flat_map(|(table, _)| keys_of(table));
    let known: Vec<&str> = keys.filter(|&key| key != "$schema" && key != "words").collect();
    let is_ours = |key: &str| {
        let typed: String = key.chars().take(32).flat_map(char::to_lowercase).collect();
        known.iter().any(|known| strsim::damerau_levenshtein(&typed, known) <= LETTERS_IN_A_SLIP)
    };
    let mut fields = root.fields()?.peekable();
    Ok(fields.peek().is_some() && fields.all(|field| !is_ours(field.key)))
}

pub(super) fn check(table: &Field) -> Result<(), Fault> {
    let known = keys_of(&table.name);
    for field in table.fields()? {
        let key = field.key;
        if !known.contains(&key) {
            let place = if table.name.is_empty() { "the top level" } else { &table.name };
            let message = format!("unknown key {} in {place}", quoted(key));
            return Err(field.fault_at_key(message).with_help(advice(key, &known)));
        }
        if !keys_of(&field.name).is_empty() {
            check(&field)?;
        }
    }
    Ok(())
}

/// Where a key of the puzzle file belongs, if it is one.
pub(super) fn home(key: &str) -> Option<String> {
    let tables = TABLES.iter().filter(|(table, _)| keys_of(table).contains(&key));
    let homes: Vec<String> = tables
        .map(|&(table, _)| match table {
            "" => "at the top level, above every [table]".to_owned(),
            _ => format!("in [{table}]"),
        })
        .collect();
    (!homes.is_empty()).then(|| format!("\"{key}\" belongs {}", homes.join(" or ")))
}

/// Where a key belongs, or else the known key that is nearest to it.
fn advice(key: &str, known: &[&str]) -> String {
    if let Some(home) = home(key) {
        return home;
    }
    let typed: String = key.chars().take(32).flat_map(char::to_lowercase).collect();
    let distance = |known: &str| strsim::damerau_levenshtein(&typed, known);
    match known.iter().min_by_key(|known| distance(known)) {
        Some(nearest) if distance(nearest) <= nearest.len().div_ceil(2) => {
            format!("did you mean \"{nearest}\"?")
        }
        _ => format!("the keys here are {}", known.join(", ")),
    }
}
