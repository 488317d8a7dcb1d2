//! `check` as a judge's validator and checker.

use std::io::Write;

use serde_json::{Value, json};
use turnwise::{Example, Format, Solver};

use crate::{Run, run, run_with};

/// One counterclockwise turn of the first box restores it.
const ONE_TURN: &str = "2\n2023\n3101\n1032\n3210\n";
const HOPELESS: &str = "2\n0023\n3101\n1032\n3210\n";

fn generated(words: &str) -> String {
    let made = run(&format!("generate {words} --seed 5 --time-limit 0"), "");
    assert_eq!(made.code, 0, "{}", made.err);
    made.out
}

fn judged(flags: &str, puzzle: &str, output: &str) -> Run {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(output.as_bytes()).unwrap();
    let mut arguments = vec!["check", "-", "--moves", file.path().to_str().unwrap()];
    arguments.extend(flags.split_whitespace());
    run_with(&arguments, puzzle)
}

#[test]
fn without_moves_every_case_is_validated() {
    let cases = "2x1:24\n1x2:11\n2x1:14\n";
    assert_eq!(run("check -", cases).out, "All 3 cases are valid.\n");
    let lines = run("check - --json", cases).out;
    let replies = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let seen: Vec<Value> = replies.map(|reply| json!([reply["case"], reply["solved"]])).collect();
    assert_eq!(seen, [json!([1, false]), json!([2, false]), json!([3, true])]);
    assert!(run("check - --json", "2x1:24").json().get("case").is_none());

    let broken = format!("{cases}2x1:2\n");
    let refusal = run("check -", &broken);
    assert!(refusal.code == 2 && refusal.err.contains("case 4, line 4"), "{}", refusal.err);
    assert_eq!(run("check - --case 2", &broken).code, 0);
}

#[test]
fn what_generate_and_convert_write_is_strictly_valid() {
    for (kind, format, cases) in [
        ("sudoku --tricky", "hdu6341", 40),
        ("gears --tricky", "zoj3814", 12),
        ("sudoku --size 2", "luogu8549", 1),
        ("sudoku --size 3", "luogu8549", 1),
        ("sudoku --size 4", "luogu8549", 1),
    ] {
        let text = generated(&format!("{kind} --to {format} --cases {cases}"));
        let untidy = text.to_lowercase().replace('\n', " \r\n");
        let converted = run(&format!("convert --from {format} --to {format}"), &untidy).out;
        let check = |text| run(&format!("check - --strict --json --from {format}"), text);
        for text in [&text, &converted] {
            assert_eq!(
                check(text).json(),
                json!({"format": format, "cases": cases, "limit": null})
            );
        }
        assert_eq!(check(&untidy).code, 2);
        assert_eq!(run("check - --strict", &text).code, if cases == 1 { 2 } else { 0 });
    }
}

#[test]
fn a_stray_byte_anywhere_is_named_by_its_place() {
    for (format, text) in [
        (Format::Hdu6341, generated("sudoku --to hdu6341 --cases 2")),
        (Format::Zoj3814, generated("gears --to zoj3814 --cases 2")),
        (Format::Luogu8549, ONE_TURN.to_owned()),
    ] {
        let mut solver = Solver::new();
        let mut place_of_fault = |text: &str| {
            let error = format.validate(text.as_bytes(), |puzzle| solver.count(puzzle)).err()?;
            error.line().zip(error.column())
        };
        let (mut line, mut column) = (1, 1);
        for (at, byte) in text.char_indices() {
            let (before, after) = text.split_at(at);
            for stray in ['\r', 'a', '\u{FEFF}', ' ', '\n'].into_iter().filter(|&c| c != byte) {
                let place = place_of_fault(&format!("{before}{stray}{after}"));
                assert_eq!(place, Some((line, column)), "{format} {stray:?}");
            }
            let may_end_here = format == Format::Zoj3814 && after == "\n";
            assert_eq!(place_of_fault(before), (!may_end_here).then_some((line, column)));
            (line, column) = if byte == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        assert_eq!(place_of_fault(&format!("{text}\n")), Some((line, 1)));
    }
}

#[test]
fn a_broken_promise_is_bad_input() {
    let text = generated("sudoku --to hdu6341");
    let grid = text.strip_prefix("1\n").unwrap();
    let zeros = "0000000000000000\n".repeat(16);
    assert_eq!(run("check - --strict", &format!("1000\n{}", grid.repeat(1000))).code, 0);
    for (flags, text, fault) in [
        ("", format!("1001\n{}", grid.repeat(1001)), "1 to 1000"),
        ("", format!("01\n{grid}"), "line 1, column 1"),
        ("", format!("1\n{grid}{grid}"), "after 1 case"),
        ("", format!("3\n{grid}{zeros}{}", grid.to_lowercase()), "case 2, line 18, column 1"),
        ("", ONE_TURN.into(), "--from luogu8549"),
        ("--from hdu6341", "0\n".into(), "1 to 1000"),
        ("--from luogu8549", ONE_TURN.replace('0', "4"), "a digit (0-3)"),
        ("", "2x1:24\n".into(), "net has no contest statement"),
        ("--case 1", text.clone(), "whole contest file"),
    ] {
        let refusal = run(&format!("check - --strict {flags}"), &text);
        assert!(refusal.code == 2 && refusal.err.contains(fault), "{fault}: {}", refusal.err);
    }
    assert_eq!(run("check - --strict --from luogu8549", HOPELESS).code, 0);
}

#[test]
fn a_students_output_is_judged_as_it_is() {
    for (puzzle, output, plain, optimal) in [
        (ONE_TURN, "1\n1 1\n", 0, 0),
        (ONE_TURN, "\u{FEFF}1 \r\n1  1", 0, 0),
        (ONE_TURN, "r1c1", 0, 1),
        (ONE_TURN, "5\n1 1\n2 2\n2 2\n2 2\n2 2\n", 0, 1),
        (ONE_TURN, "1\n1 2\n", 1, 1),
        (ONE_TURN, "2\n1 1\n", 1, 1),
        (ONE_TURN, "1\n", 1, 1),
        (ONE_TURN, "-1\n", 1, 1),
        (ONE_TURN, "-1\n1 1\n", 1, 1),
        (ONE_TURN, "", 1, 1),
        (ONE_TURN, "1\n0 0\n", 2, 1),
        (ONE_TURN, "1\n1\n", 2, 1),
        (ONE_TURN, "r1c1-1", 0, 1),
        (ONE_TURN, "Segmentation fault", 2, 1),
        (HOPELESS, "-1\n", 0, 0),
        (HOPELESS, "-1\n1 1\n", 1, 1),
        (HOPELESS, "0\n", 1, 1),
    ] {
        let code = |flags| judged(&format!("--from luogu8549 {flags}"), puzzle, output).code;
        let codes = [code(""), code("--optimal"), code("--optimal --json")];
        assert_eq!(codes, [plain, optimal, optimal], "{output:?}");
    }
}

#[test]
fn optimal_passes_the_fewest_moves_of_every_example_and_no_others() {
    for example in Example::ALL {
        let moves = run("solve --json --time-limit 0", example.text).json()["moves"].to_string();
        let code = |output| judged("--optimal --time-limit 0", example.text, output).code;
        assert_eq!([code(&moves), code("-1")], [0, 1], "{}", example.name);
    }
    assert_eq!(run("check - r1c1-3", "2x1:24").code, 0);
    assert_eq!(run("check - r1c1-3 --optimal", "2x1:24").code, 1);
    assert_eq!(run("check - --optimal", "2x1:24").code, 1);
    assert_eq!(run("check - --optimal", "2x1:14").code, 0);
}

#[test]
fn optimal_gives_no_verdict_without_a_proof() {
    let text = generated("gears --size 4");
    let moves = run("solve --json", &text).json()["moves"].to_string();
    let flags = "--optimal --time-limit 0.000000001";
    assert_eq!(judged(flags, &text, &moves).code, 3);

    // Any solution would refute -1, so this board is too large for one before the first look at the clock.
    let grid = |tile: &str| format!("{}\n", tile.repeat(40)).repeat(40);
    let (start, teeth) = (grid("1 "), grid("LU "));
    let large = format!(
        "[dials]\npositions = 4\nstart = '''\n{start}'''\ngoal = 0\n[gears]\nteeth = '''\n{teeth}'''\n"
    );
    assert_eq!(judged(flags, &large, "-1").code, 3);
}

#[test]
fn an_empty_output_fails_even_a_solved_case() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solved.in");
    std::fs::write(&path, "2\n0123\n2301\n1032\n3210\n").unwrap();
    let arguments = [
        "check",
        path.to_str().unwrap(),
        "--from",
        "luogu8549",
        "--moves",
        "-",
        "--optimal",
        "--json",
    ];
    assert_eq!(crate::run_with(&arguments, "").code, 1);
    for (output, is_accepted) in [("", false), ("0\n", true), ("1\n", false), ("-1\n", false)] {
        assert_eq!(crate::run_with(&arguments, output).json()["accepted"], is_accepted, "{output}");
    }
}
