//! The JSON Schema of the puzzle file, for editors. It is made from the keys that the reader takes.
//!
//! It knows each key's type. Whether the values make a puzzle, only the reader can tell.

use serde_json::{Map, Value, json};

use super::document::FORMAT;
use super::keys::{DRIVES, FACES, Key, Kind, TABLES};
use crate::puzzle::{Dials, PipeRule, Shape, Turns};

fn of_kind(kind: Kind) -> Value {
    let grid = json!({ "$ref": "#/definitions/grid" });
    let list = json!({ "$ref": "#/definitions/list" });
    match kind {
        Kind::Format => json!({ "const": FORMAT }),
        Kind::Text => json!({ "type": "string" }),
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Positions => {
            json!({ "type": "integer", "minimum": 2, "maximum": Dials::MAX_POSITIONS })
        }
        Kind::Shape => json!({ "enum": Shape::NAMED }),
        Kind::Turns => json!({ "enum": Turns::ALL }),
        Kind::Rule => json!({ "enum": PipeRule::ALL }),
        Kind::Grid => json!({ "anyOf": [grid] }),
        Kind::Goal => json!({ "anyOf": [grid, { "type": "integer" }] }),
        Kind::List => json!({ "anyOf": [list] }),
        Kind::Names => json!({ "type": "object", "additionalProperties": { "type": "string" } }),
        Kind::Moves => json!({ "type": "object", "additionalProperties": list }),
    }
}

fn table(keys: &[Key]) -> Value {
    let property = |key: &Key| {
        let mut schema = of_kind(key.kind);
        schema["description"] = key.meaning.into();
        (key.name.to_owned(), schema)
    };
    let required: Vec<&str> =
        keys.iter().filter(|key| key.is_required).map(|key| key.name).collect();
    json!({
        "type": "object",
        "properties": keys.iter().map(property).collect::<Map<_, _>>(),
        "required": required,
        "additionalProperties": false,
    })
}

fn schema() -> Value {
    let [(_, top_level), tables @ ..] = TABLES;
    let mut file = table(top_level);
    for (name, keys) in tables {
        file["properties"][name] = table(keys);
    }
    let nested = |name: &str| json!({ "type": "array", "items": { "$ref": format!("#/definitions/{name}") } });
    let around = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Turnwise puzzle file",
        "oneOf": FACES.map(|face| json!({ "required": [face] })),
        "not": { "required": DRIVES },
        "definitions": {
            "grid": { "anyOf": [{ "type": "string" }, nested("cells")] },
            "cells": { "anyOf": [{ "type": ["string", "integer", "null"] }, nested("cells")] },
            "list": { "anyOf": [{ "type": "string" }, nested("cells")] },
        },
    });
    [around, file]
        .iter()
        .filter_map(Value::as_object)
        .flatten()
        .map(|(key, it)| (key, it.clone()))
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_generated_schema_is_fresh() {
        let text = format!("{:#}\n", super::schema());
        crate::testing::assert_fresh("docs/puzzle.schema.json", &text);
    }
}
