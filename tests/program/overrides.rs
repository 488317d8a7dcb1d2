//! `--goal` and `--symbols`.

use serde_json::{Value, json};

use crate::{Run, run, run_with};

const CUBES: &str = "dials = { symbols = 'N E S W', start = 'E S', goal = 'N' }";
const NUMBERS: &str = "dials = { start = '1 2', goal = 0 }";
const LIGHTS: &str = "dials = { symbols = '. x', start = ['..', '.x'], goal = '.' }";

fn convert(flags: &[&str], input: &str) -> Run {
    run_with(&[&["convert", "--json"], flags].concat(), input)
}

fn like(model: &str, flags: &[&str], grid: &str) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, model).unwrap();
    convert(&[&["--like", file.path().to_str().unwrap()], flags].concat(), grid)
}

/// The positions, the start and the goal.
fn dials(run: &Run) -> Value {
    let dials = &run.json()["dials"];
    json!([dials["positions"], dials["start"], dials["goal"]])
}

fn assert_refused(run: &Run, message: &str) {
    assert!(run.code == 2 && run.out.is_empty() && run.err.contains(message), "{}", run.err);
}

#[test]
fn a_goal_replaces_the_puzzles_own() {
    for (goal, read) in [
        ("S", "S"),
        ("w", "W"),
        ("1", "E"),
        ("-1", "W"),
        ("same", "same"),
        ("S *", "S *"),
        ("SW", "S W"),
        ("*2", "* S"),
        ("[[0, 1]]", "N E"),
    ] {
        assert_eq!(dials(&convert(&["--goal", goal], CUBES)), json!([4, "E S", read]));
    }
    assert_eq!(run("solve --judge --goal S", CUBES).out, "1\n");
    assert_refused(&convert(&["--goal", "up"], CUBES), "--goal: expected");
    assert_refused(&convert(&["--goal", "N E S"], CUBES), "expected 2 cells");
}

#[test]
fn a_goal_grid_has_the_size_of_the_typed_grid() {
    for goal in ["x.x/...", "x . x / . . .", "101\n000"] {
        let typed = like(LIGHTS, &["--goal", goal], "xxx\n..x");
        assert_eq!(dials(&typed), json!([2, "x x x\n. . x", "x . x\n. . ."]));
    }
    let each = "dials = { start = '1 2', goal = '0 1' }";
    assert_eq!(dials(&like(each, &["--goal", "3"], "1 2 3")), json!([4, "1 2 3", 3]));
    let column = "dials = { start = ['1', '2'], goal = 0 }";
    assert_eq!(dials(&like(column, &["--goal", "3 0"], "2 1")), json!([4, "2\n1", "3\n0"]));
    let slashes = like(LIGHTS, &["--symbols", "/ |", "--goal", "/|"], "| |");
    assert_eq!(dials(&slashes), json!([2, "| |", "/ |"]));
}

#[test]
fn a_whole_puzzle_keeps_what_it_shows_or_is_renamed() {
    for (puzzle, symbols, read) in [
        (CUBES, "N W S E", json!([4, "E S", "N"])),
        (CUBES, "S,E,N", json!([3, "E S", "N"])),
        (CUBES, "up, right, down, left", json!([4, "right down", "up"])),
        (NUMBERS, "0 1 2", json!([3, "1 2", "0"])),
        (NUMBERS, "a b c", json!([3, "b c", "a"])),
    ] {
        assert_eq!(dials(&convert(&["--symbols", symbols], puzzle)), read, "{symbols}");
    }
    for (puzzle, symbols) in
        [(CUBES, "a b c"), (CUBES, "E a b c"), (NUMBERS, "1 2 3 4"), (NUMBERS, "a b")]
    {
        assert_refused(&convert(&["--symbols", symbols], puzzle), "does not list");
    }
    for symbols in ["", "a", "a a", "a *"] {
        assert_refused(&convert(&["--symbols", symbols], CUBES), "--symbols: ");
    }
}

#[test]
fn a_bare_grid_is_in_the_new_symbols_and_their_goal_is_never_guessed() {
    assert_eq!(dials(&like(CUBES, &["--symbols", "S N"], "N S")), json!([2, "N S", "N"]));
    assert_eq!(dials(&like(NUMBERS, &["--symbols", "a b"], "b a")), json!([2, "b a", "a"]));
    assert_refused(&like(LIGHTS, &["--symbols", "1 0"], "10\n01"), "add --goal");
    let flags = ["--symbols", "-1 0 1", "--goal", "-1"];
    assert_eq!(dials(&like(CUBES, &flags, "1 -1")), json!([3, "1 -1", "-1"]));
}

#[test]
fn new_puzzles_have_the_goal_the_symbols_and_the_par() {
    for origin in ["dials --size 2x2..3x3", "--like -"] {
        let flags = "--symbols a,b,c --goal c --par 2 --seed 1 --cases 2 --json";
        let made = run(&format!("generate {origin} {flags}"), CUBES);
        assert_eq!(made.out.matches(r#""symbols":"a b c""#).count(), 2, "{}", made.err);
        assert_eq!(made.out.matches(r#""goal":"c""#).count(), 2);
        assert_eq!(run("solve --judge", &made.out).out, "2\n2\n");
    }
}

#[test]
fn only_dials_take_them() {
    let pipes = "pipes = { tiles = 'R L' }";
    assert_refused(&run("solve --goal 0", pipes), "only for dials");
    assert_refused(&like(pipes, &["--symbols", "a b"], "R L"), "only for dials");
    assert_refused(&run("generate pipes --goal 0", ""), "only for dials");
    let contest = run("generate sudoku --to hdu6341 --cases 3 --seed 1", "").out;
    assert_refused(&run("solve --judge --goal 0", &contest), "only for dials");
    assert_refused(&run("check - --strict --goal 0", &contest), "for dials");
}
