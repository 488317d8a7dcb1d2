//! `check --answers`.

use std::fs;

use serde_json::{Value, json};

use crate::{Run, run, run_with};

/// Their answers are 1, 3 and -1.
const CASES: &str = r#"{"dials": {"start": "3", "goal": 0}}
{"dials": {"start": "1", "goal": 0}}
{"dials": {"start": "1 0", "goal": 0}, "links": {"pattern": "cross"}}"#;

/// One turn of the first box restores it.
const BOXES: &str = "2\n2023\n3101\n1032\n3210\n";

fn check(cases: &str, output: &[u8], flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("output");
    fs::write(&path, output).unwrap();
    run_with(&[&["check", "-", "--answers", path.to_str().unwrap()], flags].concat(), cases)
}

#[test]
fn our_own_answers_are_accepted() {
    for (kind, format) in [("gears", "zoj3814"), ("sudoku", "hdu6341")] {
        let folder = tempfile::tempdir().unwrap();
        let tests = folder.path().display();
        assert_eq!(run(&format!("generate {kind} --tricky --cases 8 --seed 1 --to {format} --out-dir {tests} --files 1"), "").code, 0);
        let checked = run(&format!("check {tests}/01.in --answers {tests}/01.ans"), "");
        assert_eq!((checked.code, checked.out.as_str()), (0, "Accepted: 8 cases.\n"));
    }
}

#[test]
fn spacing_and_encoding_do_not_matter() {
    let utf_16: Vec<u8> =
        "\u{feff}1\r\n3\r\n-1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for output in [b"1 3 -1", "\u{feff}1 \r\n\r\n3\r\n-1\r\n\r\n".as_bytes(), &utf_16] {
        assert_eq!(check(CASES, output, &[]).code, 0);
    }
}

#[test]
fn the_cases_that_differ_are_listed() {
    for (output, listed) in [
        ("1\n2\n-1\n", "case 2: expected 3, got 2\nWrong: 1 of 3 cases.\n"),
        ("1\n", "case 2: expected 3, got nothing\ncase 3: expected -1, got nothing\n"),
        ("1\n3\n-1\n0\n", "case 3: expected -1, got -1 / 0. The judge wants one number"),
        (
            "Case 1: 1\n3\n-1\n",
            "case 1: expected 1, got Case 1: 1. The judge wants one number for each case, and nothing else.\nWrong: 1 of",
        ),
        ("01\n3\n-1", "case 1: expected 1, got 01\n"),
    ] {
        let checked = check(CASES, output.as_bytes(), &[]);
        assert!(checked.code == 1 && checked.out.starts_with(listed), "{}", checked.out);
    }
    assert!(!check(CASES, b"\x1b[2J\xff", &[]).out.contains('\x1b'));
}

#[test]
fn json_has_a_line_for_each_case() {
    let checked = check(CASES, b"1\n2\n", &["--json"]);
    let lines: Vec<Value> =
        checked.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let expected = [
        json!({"case": 1, "expected": "1", "got": "1", "accepted": true}),
        json!({"case": 2, "expected": "3", "got": "2", "accepted": false}),
        json!({"case": 3, "expected": "-1", "got": null, "accepted": false}),
    ];
    assert_eq!((checked.code, &lines[..]), (1, &expected[..]));
    assert_eq!(check(CASES, b"3", &["--case", "2"]).code, 0);
}

#[test]
fn listed_moves_have_to_be_a_shortest_solution() {
    for (output, code) in [
        ("1\n1 1\n", 0),
        ("1 1 1", 0),
        ("1\n", 1),
        ("1\n1 2\n", 1),
        ("-1", 1),
        ("r1c1", 1),
        ("", 1),
        ("5\n1 1\n1 1\n1 1\n1 1\n1 1\n", 1),
    ] {
        assert_eq!(
            check(BOXES, output.as_bytes(), &["--from", "luogu8549"]).code,
            code,
            "{output}"
        );
    }
}

#[test]
fn a_count_is_neither_right_nor_wrong_while_the_par_is_unproven() {
    let lights = json!({"dials": {"positions": 2, "start": format!("{}\n", "1".repeat(95)).repeat(95), "goal": 0}, "links": {"pattern": "cross"}});
    let code =
        |output: &str| check(&lights.to_string(), output.as_bytes(), &["--time-limit", "0.3"]).code;
    // No bound comes near 2000 in that time, and no solution does.
    assert_eq!((code("2000"), code("many")), (3, 1));
}

#[test]
fn a_file_that_cannot_be_read_is_no_verdict() {
    assert_eq!(run("check - --answers no-such-file", CASES).code, 2);
    assert_eq!(run("check - --answers -", CASES).code, 2);
    assert_eq!(check("0\n", b"7", &["--from", "hdu6341"]).code, 2);
    assert_eq!(check("3\n0123", b"0", &["--from", "hdu6341"]).code, 2);
}
