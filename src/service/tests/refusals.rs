//! Whatever the app is told, it is told without flags, seeds and the keys of a file.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::Format;
use crate::service::Host;

const BOARDS: [&str; 9] = [
    "[dials]\nstart = ['0 1', '2 3']\ngoal = 0\n[gears]\nteeth = ['R L', 'U U']",
    "turns = 'any'\nlocked = 'r1c2'\n[dials]\npositions = 3\nstart = '0 1'\ngoal = 0",
    "[dials]\nstops = true\nstart = '0 3'\ngoal = 1\n[links.moves]\nA = 'r1c1 r1c2'\nB = 'r1c1+9'",
    "[dials]\nstart = '0 1'\ngoal = 0\n[links]\nwrap = false\n[links.moves]\nr1c1 = 'r1c2+4'",
    "[dials]\nstart = ['0 1', '0 0']\ngoal = 0\n[links]\npattern = 'row-column'\nwrap = true",
    "[pipes]\ntiles = 'LR LR'\nrule = 'path'\nterminals = 'r1c1L r1c2R'",
    "[pipes]\ntiles = ['┌┐', '└┘']\nwalls = 'r1c1U'",
    "[pipes]\ntiles = 'R LR LRD LR L'",
    "[sudoku]\ngrid = ['1 2 3 4', '3 4 1 2', '2 1 4 3', '4 3 2 1']",
];

/// What the app would show in answer to each request.
#[derive(Default)]
struct Heard(BTreeSet<String>);

impl Heard {
    fn ask(&mut self, name: &str, request: Value, bytes: &[u8]) {
        let reply = Host::new(Default::default).answer(name, &request.to_string(), bytes);
        let reply: Value = reply.unwrap_or_else(|failure| failure.to_json()).parse().unwrap();
        for key in ["message", "warnings", "losses", "words"] {
            let texts =
                reply[key].as_array().map_or(std::slice::from_ref(&reply[key]), Vec::as_slice);
            self.0.extend(texts.iter().filter_map(Value::as_str).map(str::to_owned));
        }
    }

    fn assert_plain(&self, at_least: usize) {
        let tables = ["dials.", "pipes.", "links.", "gears.", "sudoku.", "picture.", "words."];
        let names_a_key = |word: &str| {
            tables.iter().any(|table| word.len() > table.len() && word.starts_with(table))
        };
        let names_a_flag = |word: &str| word.starts_with("--") && word != "-->";
        let is_jargon = |text: &&String| {
            let marks = ["seed", " = ", "[links", "[dials", "turns:", "shape:", "locked:"];
            // The numbered line is the user's own text.
            text.lines().filter(|line| !line.contains(" | ")).any(|line| {
                marks.iter().any(|mark| line.contains(mark))
                    || line.split(' ').any(|word| names_a_key(word) || names_a_flag(word))
            })
        };
        let faults: Vec<&String> = self.0.iter().filter(is_jargon).collect();
        assert!(faults.is_empty(), "{faults:#?}");
        assert!(self.0.len() >= at_least, "{:#?}", self.0);
    }
}

fn edits() -> Vec<Value> {
    let mut edits = vec![json!({ "do": "clear" })];
    for at in [[1, 1], [1, 2], [9, 9]] {
        for name in ["lock", "hole", "terminal"] {
            edits.push(json!({ "do": name, "at": at }));
        }
        for name in ["teeth", "wall", "terminal", "opening", "separate"] {
            edits.extend((0..5).map(|side| json!({ "do": name, "at": at, "side": side })));
        }
        edits.push(json!({ "do": "value", "layer": "start", "at": at, "value": 99 }));
        edits.push(
            json!({ "do": "cell", "layer": "start", "at": at, "cell": [0, 0], "symbol": "?" }),
        );
        edits.push(json!({ "do": "wire", "handle": "r1c1", "at": at, "by": 4 }));
    }
    for name in ["B", "r1c1", "a b", ""] {
        edits.push(json!({ "do": "renameMove", "handle": "A", "name": name }));
        edits.push(json!({ "do": "removeMove", "handle": name }));
    }
    edits.extend(
        [[0, 0], [1, 1], [3, 5], [999, 1]].map(|size| json!({ "do": "resize", "size": size })),
    );
    edits.extend(settings().into_iter().map(|setting| json!({ "do": "set", "setting": setting })));
    edits
}

fn settings() -> Vec<Value> {
    let choices = json!({
        "shape": ["hex", "cube"],
        "turns": ["any", "counterclockwise"],
        "drive": ["free", "gears", "cross", "square", "row-column", "drawn", "tiles", "named"],
        "objective": ["same", "tree", "path", "sealed"],
        "wrapsPipes": [true],
        "wrapsPattern": [true],
        "hasStops": [true],
        "positions": [0, 2, 5, 9999],
        "symbols": ["a a", "a", "* _"],
        "cells": [0, 999],
    });
    let mut settings = Vec::new();
    for (key, values) in choices.as_object().unwrap() {
        settings.extend(values.as_array().unwrap().iter().map(|value| json!({ key: value })));
    }
    settings
}

#[test]
fn edits_are_refused_in_plain_words() {
    let mut heard = Heard::default();
    for puzzle in BOARDS {
        heard.ask("view", json!({ "puzzle": puzzle }), &[]);
        for edit in edits() {
            serde_json::from_value::<crate::service::edit::Edit>(edit.clone()).map(drop).unwrap();
            heard.ask("edit", json!({ "puzzle": puzzle, "edit": edit }), &[]);
        }
    }
    heard.assert_plain(40);
}

#[test]
fn moves_answers_levels_and_files_are_refused_in_plain_words() {
    let mut heard = Heard::default();
    for puzzle in BOARDS {
        for moves in ["", "r1c1-1", "r1c2", "A"] {
            for name in ["play", "solveInWords", "hintInWords"] {
                heard.ask(name, json!({ "puzzle": puzzle, "moves": moves, "seconds": null }), &[]);
            }
        }
        let wish = json!({ "size": [1, 2], "par": null, "seed": 1 });
        heard.ask("level", json!({ "puzzle": puzzle, "wish": wish, "seconds": null }), &[]);
        for format in ["toml", "json", "svg"] {
            heard.ask("save", json!({ "puzzle": puzzle, "format": format }), &[]);
        }
    }
    let wish = json!({ "size": [1, 2], "par": 99, "seed": 1 });
    heard.ask("level", json!({ "puzzle": BOARDS[1], "wish": wish, "seconds": null }), &[]);
    heard.ask("admit", json!({ "width": 50_000, "height": 50_000 }), &[]);
    let hints = json!({ "goal": "dark", "wraps": false, "hasWalls": false });
    heard.ask("scan", json!({ "width": 8, "height": 8, "hints": hints }), &[255; 256]);
    heard.assert_plain(20);
}

#[test]
fn pasted_text_is_refused_in_plain_words() {
    let block = "0123456701234567\n".repeat(16);
    let pasted = [
        "hello",
        "0 1 0\n1 1 9",
        "1 2\n3",
        "┌┐\n└┘",
        "[[0, 1], [1, 0]]",
        "2\n0123\n2301\n1032\n3210",
        "5x5#12345",
        "0x0:",
        &block,
    ];
    let mut heard = Heard::default();
    for text in pasted {
        heard.ask("read", json!({}), text.as_bytes());
        for model in BOARDS {
            heard.ask("read", json!({ "like": model }), text.as_bytes());
        }
        // Text that is said to be a puzzle file is pointed at by its keys.
        let is_no_file = |format: &&Format| ![Format::Toml, Format::Json].contains(format);
        for format in Format::ALL.iter().filter(is_no_file) {
            heard.ask("read", json!({ "format": format.name() }), text.as_bytes());
        }
    }
    heard.ask("read", json!({ "like": BOARDS[0] }), BOARDS[1].as_bytes());
    heard.ask("read", json!({}), br#"{"width": 2, "height": 1, "tiles": [1, 4]}"#);
    heard.assert_plain(40);
}
