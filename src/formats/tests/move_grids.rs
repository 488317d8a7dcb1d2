//! A move as a grid of steps.

use serde_json::{Value, json};

use crate::{Format, Puzzle, ReadError};

fn with_move(start: &str, key: &str, effect: &Value) -> Result<Puzzle, ReadError> {
    let dials = json!({"positions": 12, "start": start, "goal": 0});
    json!({"dials": dials, "links": {"moves": {key: effect}}}).to_string().parse()
}

fn lights(start: &str, moves: &str) -> Result<Puzzle, ReadError> {
    format!("[dials]\npositions = 2\nstart = {start:?}\ngoal = 0\n[links.moves]\n{moves}").parse()
}

#[test]
fn a_grid_is_the_move_that_lists_its_tiles() {
    let (holed, row, column) = ("0 _ 0\n0 0 0", "0 0 0", "0\n0\n0");
    for (start, grid, list) in [
        (holed, json!("1 _ 0\n. -1 +2"), "r1c1 r2c2-1 r2c3+2"),
        (holed, json!("1_0\n012"), "r1c1 r2c2 r2c3+2"),
        (holed, json!("1_0\n0 -1 0"), "r1c1 r2c2-1"),
        (holed, json!("1,_,0\n0,0,11"), "r1c1 r2c3+11"),
        (holed, json!([[1, null, 0], [0, -1, 0]]), "r1c1 r2c2-1"),
        (holed, json!(["1_0", "0 1 0"]), "r1c1 r2c2"),
        ("_ 0", json!([null, 1]), "r1c2"),
        (row, json!([1, 0, -1]), "r1c1 r1c3-1"),
        (row, json!(["1", "0", "-1"]), "r1c1 r1c3-1"),
        (row, json!("011"), "r1c2 r1c3"),
        (column, json!("10\n0\n-1"), "r1c1+10 r3c1-1"),
        (column, json!([1, 0, -1]), "r1c1 r3c1-1"),
        (column, json!("101"), "r1c1 r3c1"),
    ] {
        for key in ["A", "r1c2"].into_iter().filter(|&key| key == "A" || start == row) {
            let listed = with_move(start, key, &json!(list)).unwrap();
            assert_eq!(with_move(start, key, &grid).unwrap(), listed, "{grid}");
        }
    }
}

#[test]
fn a_grid_of_another_size_is_refused_at_its_cell() {
    let error = lights("000\n000", "A = ['1 0 1 1', '0 1 0 0']").unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(6), Some(13)));
    assert!(error.help().unwrap().contains("this grid is 2×4, and the board is 2×3"));
    for grid in ["[1, 0, 1, 0, 1, 0]", "['10', '01', '11']", "['101', '01']", "'101'"] {
        assert!(lights("000\n000", &format!("A = {grid}")).is_err(), "{grid}");
    }
    assert!(lights("0\n0", "A = ['10', '11']").is_err());
}

#[test]
fn a_grid_that_is_no_move_is_refused() {
    for (moves, message) in [
        ("A = '0 0'", "at least one tile"),
        ("A = 'x .'", "or a grid of steps"),
        ("A = '1 x'", "a number of steps"),
        ("A = '1 r1c2'", "a number of steps"),
        ("A = '1 _'", "a tile in every grid"),
        ("A = '1 10001'", "1 to 10000 steps"),
        ("A = 11", "a string in quotes"),
        ("symbols = '1 2'", "a misplaced key"),
    ] {
        let error = lights("0 0", moves).unwrap_err();
        assert!(error.message().contains(message), "{error}");
    }
    assert!(lights("0 0", "'symbols' = '1 2'").is_ok());
}

#[test]
fn only_long_moves_are_written_as_grids_and_only_in_toml() {
    let long = lights("000\n000\n000", "A = ['111', '101', '1 1 +12']").unwrap();
    let toml = Format::Toml.case_text(&long).unwrap();
    assert!(!toml.contains("r1c1"), "{toml}");
    assert_eq!(toml.parse::<Puzzle>().unwrap(), long);
    assert!(Format::Json.case_text(&long).unwrap().contains("r1c1 r1c2 r1c3 r2c1"));

    let short = lights("000\n000\n000", "A = ['110', '100', '000']").unwrap();
    assert!(Format::Toml.case_text(&short).unwrap().contains("A = \"r1c1 r1c2 r2c1\""));
}
