//! `convert --arrays`.

use serde_json::{Value, json};
use turnwise::{Puzzle, Reader};

use crate::{files_in, run, run_with};

fn puzzles(text: &[u8]) -> Vec<Puzzle> {
    Reader::new(text, None).unwrap().map(Result::unwrap).collect()
}

fn arrays_of(file: Value) -> Value {
    let converted = run("convert --to json --arrays", &file.to_string());
    assert_eq!(puzzles(converted.out.as_bytes()), puzzles(file.to_string().as_bytes()));
    converted.json()
}

fn has_text_to_split(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains(char::is_whitespace),
        Value::Array(items) => items.iter().any(has_text_to_split),
        Value::Object(table) => {
            let is_prose = |key: &str| ["title", "notes", "words"].contains(&key);
            table.iter().any(|(key, it)| !is_prose(key) && has_text_to_split(it))
        }
        _ => false,
    }
}

#[test]
fn every_example_and_saved_file_reads_back_from_arrays() {
    let saved = files_in("tests/format-1", &["toml", "json", "jsonl"]);
    for path in files_in("examples", &["toml"]).into_iter().chain(saved) {
        let out =
            run_with(&["convert", path.to_str().unwrap(), "--to", "json", "--arrays"], "").out;
        assert_eq!(puzzles(out.as_bytes()), puzzles(&std::fs::read(&path).unwrap()), "{path:?}");
        for line in out.lines() {
            assert!(!has_text_to_split(&serde_json::from_str(line).unwrap()), "{line}");
        }
    }
}

#[test]
fn numbers_are_numbers_and_holes_are_null() {
    let dials = json!({"start": "1 _\n2 3", "goal": 0});
    let file =
        arrays_of(json!({"locked": "r1c1", "dials": dials, "links": {"pattern": "+100 1 -1"}}));
    assert_eq!(file["locked"], json!(["r1c1"]));
    assert_eq!(file["dials"]["start"], json!([[1, null], [2, 3]]));
    assert_eq!(file["dials"]["goal"], json!([[0, null], [0, 0]]));
    assert_eq!(file["links"]["pattern"], json!([[100, 1, -1]]));
}

#[test]
fn symbols_are_numbers_only_if_all_are() {
    let start = |symbols: &str| {
        let dials = json!({"symbols": symbols, "start": symbols, "goal": "* 1"});
        arrays_of(json!({"dials": dials}))["dials"]["start"].clone()
    };
    assert_eq!(start("1 -2"), json!([[1, -2]]));
    assert_eq!(start("1 02"), json!([["1", "02"]]));
    assert_eq!(start("1 a,b"), json!([["1", "a,b"]]));
}

#[test]
fn a_picture_is_rows_of_tiles_of_lines_of_cells() {
    let sheet = "__ __\n__ __\n\n#, __\n1_ __";
    let file = arrays_of(json!({"picture": {"start": sheet, "goal": sheet}}));
    assert_eq!(file["picture"]["start"], json!([[null, null], [[["#", ","], ["1", "_"]], null]]));
}

#[test]
fn arrays_of_the_wrong_shape_are_refused_by_name() {
    let picture = |start: Value| json!({"picture": {"start": start, "goal": "#"}});
    for (file, cause) in [
        (picture(json!([[[["#", "."]]]])), "1 character across a tile"),
        (picture(json!([[[["##"]]]])), "not one character"),
        (picture(json!([[[["#"]], "#"]])), "a tile as a list of lines"),
        (picture(json!([[[[["#"]]]]])), "as a cell, found a list"),
        (json!({"dials": {"start": [[[[1]]]], "goal": 0}}), "as a cell, found a list"),
        (json!({"dials": {"start": [[1], null], "goal": 0}}), "found null"),
    ] {
        let refused = run("solve", &file.to_string());
        assert_eq!(refused.code, 2);
        assert!(refused.err.replace('\n', " ").contains(cause), "{}", refused.err);
    }
    assert_eq!(run("convert examples/net.toml --to toml --arrays", "").code, 2);
}
