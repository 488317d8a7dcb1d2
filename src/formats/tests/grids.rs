//! Grids as people and programs write them in a puzzle file.

use crate::testing::shown;
use crate::{Puzzle, Reader};

fn same(plain: &str, variants: &[&str]) {
    for variant in variants {
        let puzzle: Puzzle = variant.parse().unwrap_or_else(|error| panic!("{error}\n{variant}"));
        assert_eq!(shown(&puzzle), shown(&plain.parse().unwrap()), "{variant}");
    }
}

fn refusal(file: &str) -> String {
    file.parse::<Puzzle>().unwrap_err().to_string()
}

#[test]
fn a_grid_may_be_an_array_or_have_commas() {
    same(
        "[dials]\nstart = '''0 1\n2 3'''\ngoal = 0",
        &[
            "[dials]\nstart = [[0, 1], [2, 3]]\ngoal = [[0, 0], [0, 0]]",
            "[dials]\nstart = ['01', '23']\ngoal = 0.0",
            "[dials]\nstart = '''0,1,\n2, 3'''\ngoal = 0",
            r#"{"dials": {"positions": 4.0, "start": [[0, 1.0], ["2", 3]], "goal": 0}}"#,
            r#"[ {"dials": {"start": ["0 1", "2,3"], "goal": 0}} ]"#,
        ],
    );
    same("[dials]\nstart = '0 2 1'\ngoal = 'same'", &["[dials]\nstart = [0, 2, 1]\ngoal = 'SAME'"]);
    same(
        "[pipes]\ntiles = 'R LD'\nwalls = 'r1c1R'",
        &["[pipes]\ntiles = [['E', 'ws']]\nwalls = ['r1c1E']"],
    );
    same(
        "[sudoku]\ngrid = '1234341221434321'",
        &["[sudoku]\ngrid = ['1,2,3,4', '3,4,1,2', '2,1,4,3', '4,3,2,1']"],
    );
}

#[test]
fn a_comma_or_a_word_that_could_be_a_cell_stays_one() {
    let dials = |keys: &str| shown(&format!("[dials]\n{keys}").parse().unwrap());
    assert!(dials("symbols = '. ,'\nstart = '.,.'\ngoal = '.'").contains("\". , .\""));
    assert!(dials("symbols = 'SAME x'\nstart = 'x x'\ngoal = 'SAME'").contains("goal = \"SAME\""));
    assert!(dials("symbols = 'a A b'\nstart = 'A B'\ngoal = 'a'").contains("start = \"A b\""));
    assert!(
        refusal("[dials]\nsymbols = 'ab AB'\nstart = 'Ab'\ngoal = 'ab'").contains("found \"Ab\"")
    );
    assert!(shown(&"[sudoku]\ngrid = ',23434,22,43432,'".parse().unwrap()).contains(", 2 3 4"));
}

#[test]
fn a_doubtful_grid_is_told_the_cause() {
    for (keys, cause) in [
        ("positions = 12\nstart = '1 2 3 4'\ngoal = '7291'", "add spaces: \"7 2 9 1\""),
        ("start = [10, 1]\ngoal = 0", "found \"10\""),
        ("start = [101]\ngoal = 0", "found \"101\""),
        ("start = '1,,2'\ngoal = 0", "before each comma"),
        ("start = [[1, '']]\ngoal = 0", "empty"),
        ("start = [1, [2]]\ngoal = 0", "expected a row"),
        ("start = [[1], []]\ngoal = 0", "empty row"),
        ("start = [['1,2']]\ngoal = 0", "found \"1,2\""),
        ("symbols = ['a', 'b c']\nstart = 'a'\ngoal = 'a'", "one word"),
        ("start = [[1.5]]\ngoal = 0", "whole number"),
    ] {
        let error = refusal(&format!("[dials]\n{keys}"));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_list_of_puzzles_is_a_file_of_many_and_has_to_be_whole() {
    let one = r#"{"pipes": {"tiles": "R L"}}"#;
    let count = |text: String| {
        Reader::new(text.as_bytes(), None)?.try_fold(0, |n, case| case.map(|_| n + 1))
    };
    assert_eq!(count(format!("[\r\n  {one},\r\n  {one}\r\n]\r\n")).unwrap(), 2);
    assert!(count(format!("[{one}, {one}")).is_err() && count(format!("[{one} {one}]")).is_err());
}
