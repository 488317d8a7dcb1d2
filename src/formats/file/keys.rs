//! Which keys a puzzle file has, and what is said of others.

use super::fault::Fault;
use super::field::Field;
use crate::puzzle::quoted;

pub(super) const FACES: [&str; 4] = ["sudoku", "picture", "dials", "pipes"];
pub(super) const DRIVES: [&str; 2] = ["gears", "links"];

const LETTERS_IN_A_SLIP: usize = 2;

/// Each table with its keys. The top level also holds the other tables.
const KEYS: [(&str, &[&str]); 7] = [
    ("", &["format", "title", "notes", "shape", "turns", "locked"]),
    ("sudoku", &["grid"]),
    ("picture", &["start", "goal"]),
    ("dials", &["positions", "start", "goal", "symbols", "stops"]),
    ("pipes", &["tiles", "walls", "wrap", "rule", "terminals"]),
    ("gears", &["teeth"]),
    ("links", &["pattern", "wrap", "moves"]),
];

fn keys_of(table: &str) -> Vec<&'static str> {
    let own = KEYS.iter().filter(|(name, _)| *name == table).flat_map(|(_, keys)| *keys);
    let tables = FACES.iter().chain(&DRIVES).filter(|_| table.is_empty());
    own.chain(tables).copied().collect()
}

/// Whether it has keys, but none that is ours or a slip for one.
pub(super) fn is_foreign(root: &Field) -> Result<bool, Fault> {
    let known: Vec<&str> = KEYS.iter().flat_map(|(table, _)| keys_of(table)).collect();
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
    let tables = KEYS.iter().filter(|(table, _)| keys_of(table).contains(&key));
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
