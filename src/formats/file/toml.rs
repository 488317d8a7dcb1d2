//! The puzzle file as TOML.

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_writer::ToTomlValue;
use toml_writer::TomlStringBuilder;

use super::array;
use super::describe::{Spacing, describe};
use super::document::{Entry, Value};
use super::item::Item;
use super::schema;
use crate::formats::ReadError;
use crate::formats::source::Source;
use crate::puzzle::Puzzle;

/// The parser takes hundreds of bytes for a token. A grid of any size is one token.
const MAX_TOKENS: usize = 1 << 20;

pub(in crate::formats) fn read(source: &mut Source) -> Result<Puzzle, ReadError> {
    let origin = source.spot();
    let text = source.take_case(|_| false)?;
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
    let document = Entry::new("", from_table(table.into_inner()));
    schema::puzzle(&document).map_err(|fault| fault.locate(&text, origin))
}

fn item(value: Spanned<DeValue>) -> Item {
    match value.into_inner() {
        DeValue::Array(items) => Item::Array(items.into_iter().map(item).collect()),
        single => Item::Single(from_value(single)),
    }
}

/// The parser bounds the depth of nesting.
fn from_table(table: DeTable) -> Value {
    let entries = table.into_iter().map(|(key, value)| Entry {
        key_at: key.span().start,
        value_at: value.span().start,
        key: key.into_inner().into_owned(),
        value: from_value(value.into_inner()),
    });
    Value::Table(entries.collect())
}

fn from_value(value: DeValue) -> Value {
    match value {
        DeValue::String(text) => Value::Text(text.into_owned()),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or(Value::Other("a number that is too large"), Value::Integer),
        DeValue::Boolean(flag) => Value::Boolean(flag),
        DeValue::Table(table) => from_table(table),
        DeValue::Float(number) => Value::from_decimal(number.as_str()),
        DeValue::Datetime(_) => Value::Other("a date"),
        DeValue::Array(items) => array::grid(&items.into_iter().map(item).collect::<Vec<_>>()),
    }
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> String {
    let mut text = String::new();
    write_table(&mut text, "", &describe(puzzle, Spacing::Aligned));
    text
}

/// Every key is bare, and tables come after the other entries.
fn write_table(text: &mut String, path: &str, entries: &[Entry]) {
    for Entry { key, value, .. } in entries {
        let value = match value {
            Value::Text(grid) if grid.contains('\n') && key != "title" && key != "notes" => {
                let lines = format!("{grid}\n");
                let string = TomlStringBuilder::new(&lines);
                string.as_ml_literal().unwrap_or(string.as_ml_basic()).to_toml_value()
            }
            Value::Text(line) => TomlStringBuilder::new(line).as_basic().to_toml_value(),
            Value::Integer(number) => number.to_string(),
            Value::Boolean(flag) => flag.to_string(),
            Value::Table(inner) => {
                *text += &format!("\n[{path}{key}]\n");
                write_table(text, &format!("{path}{key}."), inner);
                continue;
            }
            Value::Array { .. } | Value::Pictures(_) | Value::Other(_) => continue,
        };
        *text += &format!("{key} = {value}\n");
    }
}
