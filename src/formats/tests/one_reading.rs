//! A puzzle file is read as it was meant, or refused with both its readings.

use crate::testing::{shown, solver};
use crate::{Format, Puzzle};

fn dials(keys: &str) -> String {
    format!("turns = 'either'\n[dials]\n{}", keys.replace("; ", "\n"))
}

#[track_caller]
fn par(text: &str) -> Option<u64> {
    solver().count(&text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))).par()
}

#[track_caller]
fn assert_names(text: &str, readings: [&str; 2]) {
    let error = text.parse::<Puzzle>().expect_err(text).to_string();
    assert!(readings.iter().all(|reading| error.contains(reading)), "{error}");
}

#[test]
fn a_code_has_a_dial_for_each_digit() {
    for (keys, expected) in [
        ("positions = 10; start = '0100'; goal = '0000'", 1),
        ("positions = 10; start = '0100'; goal = 0", 1),
        ("positions = 10; start = '0 3 0 1'; goal = '0008'", 6),
        ("positions = 10; start = '05'; goal = '09'", 4),
        ("positions = 10; start = '4821'; goal = '*000'", 5),
        ("positions = 10; start = ['01', '10']; goal = 0", 2),
        ("positions = 10; stops = true; start = '0109'; goal = '0000'", 10),
    ] {
        assert_eq!(par(&dials(keys)), Some(expected), "{keys}");
    }
}

#[test]
fn a_padded_or_two_digit_value_stays_one() {
    for (keys, expected) in [
        ("positions = 12; start = '03 09 12'; goal = '00'", 6),
        ("positions = 12; start = ['03', '11']; goal = 0", 4),
        ("positions = 12; start = '11'; goal = 0", 1),
        ("positions = 12; start = '1 2'; goal = '10'", 7),
        ("positions = 10; start = '03 10'; goal = 10", 3),
        ("positions = 10; start = '''10\n3'''; goal = '10'", 3),
        ("positions = 10; start = [10]; goal = 1", 1),
        ("positions = 10; start = ['10', '10']; goal = 2", 4),
        ("positions = 4; start = '0 4 1'; goal = 0", 1),
    ] {
        assert_eq!(par(&dials(keys)), Some(expected), "{keys}");
    }
}

#[test]
fn digits_with_two_readings_are_refused() {
    for keys in [
        "positions = 10; start = '10'; goal = 0",
        "positions = 10; start = '1 2'; goal = '10'",
        "positions = 12; start = '0010'; goal = 0",
        "positions = 3600; start = '0010'; goal = 0",
        "positions = 12; start = '1 2'; goal = '03'",
    ] {
        assert_names(&dials(keys), ["may be one value", "add spaces"]);
    }
    for keys in [
        "start = '01 02'; goal = 0",
        "positions = 10; start = '0010 0001'; goal = 0",
        "positions = 10; start = '1 2 3 4'; goal = 7291",
        "positions = 12; start = '1 2 3 4'; goal = '0009'",
    ] {
        assert_names(&dials(keys), ["expected a number", "if these are several values"]);
    }
    assert_names(&dials("positions = 10; start = '123'; goal = '0000'"), ["3 cells", "found 4"]);
    assert_names(&dials("start = '0 2 4'; goal = 0"), ["0 again", "positions = 5"]);
    assert_names(&dials("start = '0 1, 2 3'; goal = 0"), ["a cell", "a whole row"]);
    assert_names("[pipes]\ntiles = ['R', 'L']", ["one row", "one column"]);
}

#[test]
fn a_column_that_counts_to_ten_is_written_so_that_it_reads_back() {
    let puzzle: Puzzle = dials("positions = 10; start = [10]; goal = 3").parse().unwrap();
    assert_eq!(shown(&puzzle).parse::<Puzzle>().unwrap(), puzzle);
}

#[test]
fn a_key_at_the_end_of_the_file_is_no_move() {
    let moves = dials("start = '0 3'; goal = 0; [links.moves]; A = 'r1c1'");
    for key in ["locked = 'r1c2'", "Locked = ['r1c2']", "turns = 'any'", "title = 'Door'"] {
        assert_names(&format!("{moves}\n{key}"), ["belongs", "top level"]);
    }
    let pipes = "[pipes]\ntiles = 'R L'\n[links.moves]\nA = 'r1c1'\nterminals = 'r1c1 r1c2'";
    assert_names(pipes, ["may be a move", "belongs in [pipes]"]);

    let named: Puzzle = format!("{moves}\n'locked' = 'r1c2'\nstart = 'r1c1'").parse().unwrap();
    for format in [Format::Toml, Format::Json] {
        assert_eq!(format.case_text(&named).unwrap().parse::<Puzzle>().unwrap(), named);
    }
}

#[test]
fn a_cell_of_an_array_is_never_split() {
    assert_names("[sudoku]\ngrid = [[1234], [3412], [2143], [4321]]", ["4 cells", "found 1"]);
    assert_names("[sudoku]\ngrid = [1234, 3412, 2143, 4321]", ["rows", "found 1"]);
}

#[test]
fn an_error_points_at_the_cell_inside_an_array() {
    for (text, place) in [
        ("[dials]\nstart = [\n  [0, 1],\n  [2, 9],\n]\ngoal = 0", (4, 7)),
        ("[dials]\nstart = ['01', '29']\ngoal = 0", (2, 18)),
        ("[dials]\nstart = '''0;1\n\"2\";\"9\"'''\ngoal = 0", (3, 6)),
        ("locked = ['r1c1', 'r1c7']\n[pipes]\ntiles = 'R L'", (1, 20)),
        ("[pipes]\ntiles = 'R L'\n[links.moves]\nA = ['r1c1', 'r1c1']", (4, 15)),
        (r#"{"pipes": {"tiles": [["R", "Q"]]}}"#, (1, 29)),
        (r##"{"picture": {"start": [[["#.", "#"]]], "goal": "#"}}"##, (1, 33)),
        ("[sudoku]\ngrid = [[1,2,3,4],[3,4,1,2],\n[2,1,4,3],[4,3,2,7]]", (3, 18)),
    ] {
        let error = text.parse::<Puzzle>().unwrap_err();
        assert_eq!(error.line().zip(error.column()), Some(place), "{error}");
    }
}

#[test]
fn a_quotation_mark_that_is_not_closed_merges_no_rows() {
    assert_names(&dials("start = '''\"0,1\n2,3'''; goal = 0"), ["quotation marks", "line 3"]);
}

#[test]
fn no_control_character_is_written_as_it_is() {
    let text = "\u{9b}31m\u{7f}\u{202e}\u{a0}\u{85}\ttab ";
    let symbol = "\u{9b}";
    let file = serde_json::json!({
        "title": text,
        "notes": format!("{text}\n{text}"),
        "dials": {"symbols": [symbol, "x"], "start": [[symbol], ["x"]], "goal": "x"},
    });
    let escaped = file.to_string().replace('\u{a0}', "\\u00a0");
    let puzzle: Puzzle = escaped.parse().unwrap();
    let written = [Format::Toml, Format::Json].map(|format| format.case_text(&puzzle).unwrap());
    for written in written.into_iter().chain([puzzle.to_json_arrays()]) {
        assert!(written.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')), "{written}");
        assert_eq!(written.parse::<Puzzle>().unwrap(), puzzle);
    }
}

#[test]
fn new_symbols_go_to_the_numbers_of_a_file_that_counts_from_1_in_their_order() {
    let file = "[dials]\npositions = 3\nstart = '1 1 2'\ngoal = 3";
    let overrides = crate::Overrides::new().symbols("A B C");
    let mut reader =
        crate::Reader::new(file.as_bytes(), None).unwrap().with_overrides(overrides).unwrap();
    let renamed = "[dials]\nsymbols = 'A B C'\nstart = 'A A B'\ngoal = 'C'";
    assert_eq!(reader.next().unwrap().unwrap(), renamed.parse().unwrap());
}
