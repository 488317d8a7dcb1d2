//! The puzzle file as TOML.

use serde_json::{Map, Value as Json};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::describe::{Spacing, describe};
use super::document::{Entry, Node, Value};
use super::drives::could_be_a_key;
use super::escape::{needs_escape, with_all_escapes};
use super::schema;
use crate::formats::ReadError;
use crate::formats::error::Spot;
use crate::formats::source::Source;
use crate::puzzle::{Objective, Puzzle};

/// The parser takes hundreds of bytes for a token. A grid of any size is one token.
const MAX_TOKENS: usize = 1 << 20;

pub(in crate::formats) fn read(source: &mut Source) -> Result<Puzzle, ReadError> {
    let origin = source.spot();
    parse(source.take_case(|_| false)?, origin)
}

pub(in crate::formats) fn parse(text: String, origin: Spot) -> Result<Puzzle, ReadError> {
    if let Some(token) = toml_parser::Source::new(&text).lex().nth(MAX_TOKENS) {
        let error = ReadError::new(format!("too long: TOML may have at most {MAX_TOKENS} tokens"));
        return Err(error.at(text.as_bytes(), token.span().start(), origin));
    }
    let table = DeTable::parse(&text).map_err(|error| {
        let at = error.span().map_or(0, |span| span.start);
        let error = ReadError::new(format!("not valid TOML: {}", error.message()));
        let error = error.at(text.as_bytes(), at, origin);
        let line_start = text.get(..at).and_then(|before| before.rfind('\n')).map_or(0, |n| n + 1);
        match text[line_start..].lines().next().unwrap_or_default() {
            line if line.contains(['“', '”', '‘', '’']) => {
                error.with_help("use straight quotes")
            }
            line if line.contains(['=', '[']) => error,
            _ => {
                error.with_help("a heading or a note starts with #, and a grid stands between '''")
            }
        }
    })?;
    let document = Node { value: from_table(&text, table.into_inner()), at: 0 };
    schema::puzzle(&document).map_err(|fault| fault.locate(&text, origin))
}

/// The parser bounds the depth of nesting.
fn from_table(source: &str, table: DeTable) -> Value {
    let entries = table.into_iter().map(|(key, value)| Entry {
        key_at: key.span().start,
        is_key_quoted: source[key.span().start..].starts_with(['"', '\'']),
        key: key.into_inner().into_owned(),
        node: node(source, value),
    });
    Value::Table(entries.collect())
}

fn node(source: &str, spanned: Spanned<DeValue>) -> Node {
    let at = spanned.span().start;
    let value = match spanned.into_inner() {
        DeValue::String(text) => Value::Text(text.into_owned()),
        DeValue::Integer(number) => match i64::from_str_radix(number.as_str(), number.radix()) {
            Ok(number) => Value::Integer(number.to_string()),
            Err(_) => Value::Other("a number that is too large"),
        },
        DeValue::Boolean(flag) => Value::Boolean(flag),
        DeValue::Table(table) => from_table(source, table),
        DeValue::Float(number) => Value::from_decimal(number.as_str()),
        DeValue::Datetime(_) => Value::Other("a date"),
        DeValue::Array(items) => {
            Value::Array(items.into_iter().map(|it| node(source, it)).collect())
        }
    };
    Node { value, at }
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> String {
    let mut text = String::new();
    write_table(&mut text, "", &describe(puzzle, Spacing::Aligned), puzzle.objective());
    with_all_escapes(text)
}

/// Tables come after the other entries.
fn write_table(text: &mut String, path: &str, table: &Map<String, Json>, objective: Objective) {
    let holds_grids = !path.is_empty() && !path.starts_with("words.");
    for (key, value) in table {
        let value = match value {
            Json::String(grid) if grid.contains('\n') && holds_grids => many_lines(grid),
            Json::String(line) => TomlStringBuilder::new(line).as_basic().to_toml_value(),
            Json::Object(inner) => {
                *text += &format!("\n[{path}{key}]\n");
                write_table(text, &format!("{path}{key}."), inner, objective);
                continue;
            }
            number_or_flag => number_or_flag.to_string(),
        };
        let quote =
            if path == "links.moves." && could_be_a_key(key, objective) { "\"" } else { "" };
        *text += &format!("{quote}{key}{quote} = {value}\n");
    }
}

fn many_lines(grid: &str) -> String {
    let lines = format!("{grid}\n");
    let string = TomlStringBuilder::new(&lines);
    let literal = string.as_ml_literal().filter(|_| !grid.contains(needs_escape));
    literal.unwrap_or(string.as_ml_basic()).to_toml_value()
}
