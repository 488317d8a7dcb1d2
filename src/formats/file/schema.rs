//! Which keys a puzzle file has, and how its tables make a puzzle.

use super::document::{Entry, FORMAT, Fault, Field};
use super::grid::{find_tile, items};
use super::{dials, drives, pattern, picture, pipes, refusal, sudoku};
use crate::puzzle::{Parts, Puzzle, Shape, Turns, quoted};

const FACES: [&str; 4] = ["sudoku", "picture", "dials", "pipes"];
const DRIVES: [&str; 2] = ["gears", "links"];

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

pub(super) fn puzzle(document: &Entry) -> Result<Puzzle, Fault> {
    let root = Field::root(document);
    // A later format may have keys that this one lacks, so its number is the better complaint.
    if let Some(format) = root.get("format")
        && format.integer()? != FORMAT
    {
        let fault = format.fault(format!("this release reads only format {FORMAT}"));
        return Err(fault.with_help("a higher number needs a newer release of Turnwise"));
    }
    if is_foreign(&root)? {
        let fault =
            root.fault("this looks like another program's file: it has none of a puzzle's keys");
        return Err(fault.with_help(
            "a puzzle has a table sudoku, picture, dials or pipes; \
             or save just the grid, and name its rules as in --like lights-out",
        ));
    }
    check_keys(&root)?;

    let face = at_most_one(&root, &FACES, "face")?.ok_or_else(|| {
        root.fault("the puzzle has no face: expected a table sudoku, picture, dials or pipes")
    })?;
    let drive = at_most_one(&root, &DRIVES, "drive")?;
    let shape = shape(&root)?;
    let (mut board, face) = match &*face.name {
        "sudoku" => sudoku::read(&face)?,
        "picture" => picture::read(&face, shape)?,
        "dials" => dials::read(&root, &face, shape)?,
        // Pipes in centred rows are read as squares, so that validation gets to say what is wrong.
        _ => pipes::read(&face, if shape.is_centred() { Shape::Square } else { shape })?,
    };
    board.shape = shape;
    let drive = drives::read(drive.as_ref(), &board)?;

    let mut parts = Parts::new(board, face, drive);
    parts.title = root.get("title").map(|title| title.string().map(str::to_owned)).transpose()?;
    parts.notes = root.get("notes").map(|notes| notes.string().map(str::to_owned)).transpose()?;
    if let Some(field) = root.get("turns") {
        parts.turns = field.choice(Turns::ALL, Turns::name)?;
    }
    if let Some(field) = root.get("locked") {
        for name in items(field.text()?) {
            parts.locked.push(find_tile(&field, &parts.board, name)?);
        }
    }
    let is_stated = |key: &str| root.follow(key).is_some();
    Puzzle::as_stated(parts, &is_stated).map_err(|why| refusal::locate(&root, &why))
}

/// The key `shape` gives it, or a pattern that centres the rows.
fn shape(root: &Field) -> Result<Shape, Fault> {
    let pattern = root.follow("links.pattern");
    let implied = pattern.as_ref().map(pattern::read).transpose()?.map(|(_, shape)| shape);
    match (root.get("shape"), implied.filter(|shape| shape.is_centred())) {
        (Some(field), Some(centred)) => {
            let name = centred.name();
            let fault =
                field.fault(format!("the pattern {name} gives the board a shape of its own"));
            Err(fault.with_help("leave out shape, or write pattern = \"cross\""))
        }
        (Some(field), None) => field.choice(Shape::NAMED, Shape::name),
        (None, centred) => Ok(centred.unwrap_or_default()),
    }
}

fn at_most_one<'a>(
    root: &Field<'a>,
    tables: &[&str],
    kind: &str,
) -> Result<Option<Field<'a>>, Fault> {
    let mut found = root.fields()?.filter(|field| tables.contains(&&*field.name));
    match (found.next(), found.next()) {
        (Some(first), Some(second)) => {
            let (one, other) = (first.name, second.name);
            let message = format!("a puzzle has one {kind}, but this has {one} and {other}");
            Err(Fault::new(second.entry.key_at, message))
        }
        (first, _) => Ok(first),
    }
}

fn keys_of(table: &str) -> Vec<&'static str> {
    let own = KEYS.iter().filter(|(name, _)| *name == table).flat_map(|(_, keys)| *keys);
    let tables = FACES.iter().chain(&DRIVES).filter(|_| table.is_empty());
    own.chain(tables).copied().collect()
}

/// Whether it has keys, but none that is ours or a slip for one.
fn is_foreign(root: &Field) -> Result<bool, Fault> {
    let known: Vec<&str> = KEYS.iter().flat_map(|(table, _)| keys_of(table)).collect();
    let is_ours = |key: &str| {
        let typed: String = key.chars().take(32).flat_map(char::to_lowercase).collect();
        known.iter().any(|known| strsim::damerau_levenshtein(&typed, known) <= LETTERS_IN_A_SLIP)
    };
    let mut fields = root.fields()?.peekable();
    Ok(fields.peek().is_some() && fields.all(|field| !is_ours(&field.entry.key)))
}

fn check_keys(table: &Field) -> Result<(), Fault> {
    let known = keys_of(&table.name);
    for field in table.fields()? {
        let key = &field.entry.key;
        if !known.contains(&&**key) {
            let place = if table.name.is_empty() { "the top level" } else { &table.name };
            let message = format!("unknown key {} in {place}", quoted(key));
            return Err(Fault::new(field.entry.key_at, message).with_help(advice(key, &known)));
        }
        if !keys_of(&field.name).is_empty() {
            check_keys(&field)?;
        }
    }
    Ok(())
}

/// Where a key belongs, or else the known key that is nearest to it.
fn advice(key: &str, known: &[&str]) -> String {
    let homes: Vec<String> = KEYS
        .iter()
        .filter(|(table, _)| keys_of(table).contains(&key))
        .map(|&(table, _)| match table {
            "" => "at the top level, above every [table]".to_owned(),
            _ => format!("in [{table}]"),
        })
        .collect();
    if !homes.is_empty() {
        return format!("\"{key}\" belongs {}", homes.join(" or "));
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
