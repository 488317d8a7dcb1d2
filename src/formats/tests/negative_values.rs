//! A start or a goal below 0.

use crate::{Puzzle, ReadError, Reader};

fn dials(keys: &str) -> Result<Puzzle, ReadError> {
    format!("dials = {{ {keys} }}").parse()
}

fn like(model: &str, grid: &str) -> Result<Puzzle, ReadError> {
    Reader::like(grid.as_bytes(), dials(model).unwrap())?.next().unwrap()
}

#[test]
fn a_value_below_0_is_counted_back_from_a_full_turn() {
    for (negative, plain) in [
        ("start = '-1 -2 -4', goal = -1", "start = '3 2 0', goal = 3"),
        ("start = '-1', goal = '-3'", "start = '3', goal = 1"),
        ("start = '0 0', goal = '-1'", "start = '0 0', goal = 3"),
        ("start = [-1, 2], goal = [[-2, '*']]", "start = '3 2', goal = '2 *'"),
        ("start = ['-1', '2'], goal = ['1', '-2']", "start = ['3', '2'], goal = ['1', '2']"),
        (
            "start = ['-1 2', '01'], goal = ['1*', '0 -1']",
            "start = ['32', '01'], goal = ['1*', '03']",
        ),
        ("positions = 3, start = '1 3 -1', goal = 3", "positions = 3, start = '1 0 2', goal = 0"),
        (
            "positions = 10, start = ['-1', '10'], goal = 0",
            "positions = 10, start = ['9', '0'], goal = 0",
        ),
        (
            "positions = 12, start = '-11,-05', goal = -12",
            "positions = 12, start = '1 7', goal = 0",
        ),
        ("symbols = 'a b c', start = 'a', goal = -1", "symbols = 'a b c', start = 'a', goal = 'c'"),
    ] {
        assert_eq!(dials(negative).unwrap(), dials(plain).unwrap(), "{negative}");
    }
}

#[test]
fn a_symbol_with_a_minus_is_just_that_symbol() {
    let puzzle = dials("symbols = '-1 0 1', start = '-1', goal = -1").unwrap();
    assert!(puzzle.start().is_solved());
    assert!(dials("symbols = '-1 0 1', start = '-2', goal = 0").is_err());
    assert!(dials("symbols = '1 2 3', start = '1', goal = -1").is_err());
    assert!(like("symbols = '+1 -1', start = '-1', goal = -1", "1 0").is_err());
}

#[test]
fn a_bare_grid_may_have_values_below_0() {
    let numbers = "start = '0 0', goal = 0";
    assert_eq!(like(numbers, "-1 1").unwrap(), like(numbers, "3 1").unwrap());
    let symbols = "symbols = 'N E S W', start = 'N N', goal = 'N'";
    for grid in ["-1 1", "-1\n1", "[-1, -3]"] {
        assert_eq!(like(symbols, grid).unwrap(), like(symbols, "W E").unwrap(), "{grid}");
    }
}

#[test]
fn a_value_below_a_stop_or_beyond_a_turn_is_refused() {
    for (keys, advice) in [
        ("stops = true, start = '-1 0', goal = 0", "does not go round"),
        ("stops = true, start = '1 0', goal = -1", "does not go round"),
        ("start = '-5 0', goal = 0", "from -1 to -4"),
        ("start = '-101', goal = 0", "spaces around it"),
    ] {
        assert!(dials(keys).unwrap_err().help().unwrap().contains(advice), "{keys}");
    }
    assert!(dials("start = '1-10', goal = 0").is_err());
}
