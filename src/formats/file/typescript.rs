//! The type of the puzzle file in TypeScript, for the npm package. It is made from the keys that the reader takes.

use serde::Serialize;

use super::document::FORMAT;
use super::keys::{DRIVES, FACES, Key, Kind, TABLES};
use crate::puzzle::{PipeRule, Shape, Turns};

const HEADER: &str = "\
// Made from src/formats/file/ by `UPDATE_GENERATED=1 cargo test generated`. Do not edit it.

/** A value, or an array of them. Null is a hole. */
export type Cells = string | number | null | readonly Cells[];

/** Text with a line for each row, or an array of rows. */
export type Grid = string | readonly Cells[];

/** Text with spaces between its items, or an array of them. */
export type List = string | readonly Cells[];
";

fn one_of(values: &[impl Serialize]) -> String {
    values.iter().map(|value| serde_json::json!(value).to_string()).collect::<Vec<_>>().join(" | ")
}

fn of_kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Text => "string",
        Kind::Flag => "boolean",
        Kind::Format | Kind::Positions => "number",
        Kind::Shape => "Shape",
        Kind::Turns => "Turns",
        Kind::Rule => "PipeRule",
        Kind::Grid => "Grid",
        Kind::Goal => "Grid | number",
        Kind::List => "List",
        Kind::Names => "Readonly<Record<string, string>>",
        Kind::Moves => "Readonly<Record<string, List>>",
    }
}

fn type_name(table: &str) -> String {
    match table.split_at_checked(1) {
        Some((first, rest)) => first.to_uppercase() + rest,
        None => "TopLevel".to_owned(),
    }
}

fn interface(&(table, keys): &(&str, &[Key])) -> String {
    let member = |key: &Key| {
        let mark = if key.is_required { "" } else { "?" };
        format!("  /** {} */\n  {}{mark}: {};\n", key.meaning, key.name, of_kind(key.kind))
    };
    let members: String = keys.iter().map(member).collect();
    format!("\nexport interface {} {{\n{members}}}\n", type_name(table))
}

/// A union in which each of the tables rules out the others.
fn choice(name: &str, tables: &[&str], mark: &str) -> String {
    let with_only = |chosen: &&str| {
        let member = |table: &&str| match table == chosen {
            true => format!("{table}{mark}: {}", type_name(table)),
            false => format!("{table}?: never"),
        };
        format!("\n  | {{ {} }}", tables.iter().map(member).collect::<Vec<_>>().join("; "))
    };
    format!("\nexport type {name} ={};\n", tables.iter().map(with_only).collect::<String>())
}

fn declarations() -> String {
    [
        HEADER.to_owned(),
        format!("\nexport type Shape = {};\n", one_of(Shape::NAMED)),
        format!("\nexport type Turns = {};\n", one_of(Turns::ALL)),
        format!("\nexport type PipeRule = {};\n", one_of(PipeRule::ALL)),
        TABLES.iter().map(interface).collect(),
        choice("Face", &FACES, ""),
        choice("Drive", &DRIVES, "?"),
        format!("\n/** A puzzle file of format {FORMAT}: one face, and at most one drive. */\n"),
        "export type PuzzleFile = TopLevel & Face & Drive & { words?: Words };\n".to_owned(),
    ]
    .concat()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_generated_type_of_a_puzzle_is_fresh() {
        crate::testing::assert_fresh("web/package/puzzle.ts", &super::declarations());
    }
}
