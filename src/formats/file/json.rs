//! The puzzle file as JSON: one object after another, on one line each or on many, or a list of them.

use std::collections::BTreeSet;
use std::fmt;

use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use super::describe::{Spacing, describe};
use super::document::{Entry, Node, Value};
use super::escape::with_all_escapes;
use super::fault::Fault;
use super::field::Field;
use super::{keys, schema};
use crate::formats::ReadError;
use crate::formats::error::{CHOOSE_THE_GAME, Spot};
use crate::formats::json_scanner::{JsonScanner, Token};
use crate::formats::source::{Source, is_gap};
use crate::puzzle::{Puzzle, quoted};

const MAX_DEPTH: usize = 16;

pub(in crate::formats) fn read(source: &mut Source) -> Result<Puzzle, ReadError> {
    let (text, origin) = take_object(source)?;
    let puzzle = parse(&text).and_then(|document| schema::puzzle(unwrapped(&document)?));
    puzzle.map_err(|fault| fault.locate(&text, origin))
}

/// A reply of `apply`, or a row of a data set, stands for the puzzle that it holds.
fn unwrapped(document: &Node) -> Result<&Node, Fault> {
    let root = Field::root(document);
    let is_a_table = |field: &Field| matches!(field.node.value, Value::Table(_));
    let Some(puzzle) = root.get("puzzle").filter(is_a_table) else { return Ok(document) };
    for field in root.fields()? {
        let has_value = !matches!(field.node.value, Value::Null);
        if ["illegal_move", "limit"].contains(&field.key) && has_value {
            let fault = field.fault("not all moves were played, so this is not their position");
            return Err(fault.with_help("for the position that they came to, take its key puzzle"));
        }
        if keys::is_of_top_level(field.key) {
            return Err(field.fault("this key belongs inside the puzzle"));
        }
    }
    Ok(puzzle.node)
}

/// Consumes the text of one object, which may be an item of a list. Gives where it starts too.
pub(in crate::formats) fn take_object(source: &mut Source) -> Result<(String, Spot), ReadError> {
    let opening = source.peek()?.filter(|&c| c == '[' || c == ',');
    if let Some(mark) = opening {
        source.consume_char(mark);
    }
    if source.skip(is_gap)? != Some('{') {
        let error = source.error("expected a JSON object, starting with {");
        return Err(match opening {
            Some(_) => error.with_flag_help(
                "a list holds whole puzzles; for a bare grid, pass --like and an example",
                CHOOSE_THE_GAME,
            ),
            None => error.with_help("remove any heading or note around the data"),
        });
    }
    // Each object is parsed alone, and within its limits.
    let (origin, mut scanner) = (source.spot(), JsonScanner::default());
    let text = source.take_case(|byte| {
        scanner.step(byte) == Token::BrokenString || !(1..=MAX_DEPTH).contains(&scanner.depth)
    })?;
    if scanner.depth > MAX_DEPTH {
        return Err(too_deep(text.len() - 1).locate(&text, origin));
    }
    // An object that breaks off has a better error of its own.
    if opening.is_some() && scanner.depth == 0 {
        match source.skip(is_gap)? {
            Some(']') => source.consume_char(']'),
            Some(',') => {}
            _ => return Err(source.error("expected , or ] after a puzzle in a list")),
        }
    }
    Ok((text, origin))
}

/// Parses the one value that `text` holds.
pub(in crate::formats) fn parse(text: &str) -> Result<Node, Fault> {
    node(text, text.trim_start(), 0)
}

/// Parses `part`, which is a slice of `whole` that lies so many levels deep.
fn node(whole: &str, part: &str, depth: usize) -> Result<Node, Fault> {
    let offset = |slice: &str| slice.as_ptr().addr() - whole.as_ptr().addr();
    let invalid = |slice: &str, error| syntax_fault(slice, offset(slice), &error);
    let string = |slice| serde_json::from_str::<String>(slice).map_err(|e| invalid(slice, e));
    let inner = |raw: &RawValue| node(whole, raw.get(), depth + 1);
    let value = match part.as_bytes().first() {
        _ if depth > MAX_DEPTH => return Err(too_deep(offset(part))),
        Some(b'{') => {
            let pairs = serde_json::Deserializer::from_str(part).deserialize_map(RawPairs);
            let (mut entries, mut keys) = (Vec::new(), BTreeSet::new());
            for (raw_key, raw) in pairs.map_err(|error| invalid(part, error))? {
                let (key, key_at) = (string(raw_key.get())?, offset(raw_key.get()));
                if !keys.insert(key.clone()) {
                    let message = format!("the key {} stands twice", quoted(&key));
                    return Err(Fault::new(key_at, message));
                }
                entries.push(Entry { key, key_at, is_key_quoted: true, node: inner(raw)? });
            }
            Value::Table(entries)
        }
        Some(b'[') => {
            let items: Vec<&RawValue> = serde_json::from_str(part).map_err(|e| invalid(part, e))?;
            Value::Array(items.into_iter().map(inner).collect::<Result<_, _>>()?)
        }
        Some(b'"') => Value::Text(string(part)?),
        Some(b'n') => Value::Null,
        Some(b't' | b'f') => Value::Boolean(part == "true"),
        _ => Value::from_decimal(part),
    };
    Ok(Node { value, at: offset(part) })
}

fn too_deep(at: usize) -> Fault {
    Fault::new(at, format!("JSON may nest at most {MAX_DEPTH} deep"))
}

fn syntax_fault(text: &str, offset: usize, error: &serde_json::Error) -> Fault {
    let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = (lines_before.map(str::len).sum::<usize>() + error.column()).saturating_sub(1);
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    Fault::new(offset + at, format!("not valid JSON: {cause}"))
}

/// Gives an object's keys and values as slices of the text, which tell where they stand.
struct RawPairs;

impl<'de> Visitor<'de> for RawPairs {
    type Value = Vec<(&'de RawValue, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> String {
    line(&describe(puzzle, Spacing::Compact).into())
}

pub(super) fn line(file: &serde_json::Value) -> String {
    with_all_escapes(format!("{file}\n"))
}
