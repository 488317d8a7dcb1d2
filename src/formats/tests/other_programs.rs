//! Saves, game IDs, boards and scrambles that other programs write.

use super::read;
use crate::testing::solver;
use crate::{Format, Puzzle};

/// A save whose current state is `state`. Each of `more` is a key, a space and a value.
pub(super) fn save(game: &str, size: &str, board: &str, state: usize, more: &[&str]) -> String {
    let state = state.to_string();
    let head = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", game),
        ("CPARAMS", size),
        ("DESC", board),
        ("STATEPOS", &state),
    ];
    let records = head.into_iter().chain(more.iter().map(|line| line.split_once(' ').unwrap()));
    records.map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect()
}

#[track_caller]
fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn par(text: &str) -> Option<u64> {
    solver().count(&puzzle(text)).par()
}

#[test]
fn a_save_of_net_is_the_board_on_the_screen() {
    let net = |state, more: &[&str]| puzzle(&save("Net", "2x1", "11", state, more));
    let steps = ["MOVE A0,0", "MOVE J;C1,0;F0,0", "RESTART 44", "MOVE L0,0", "SOLVE S;F0,0;L1,0"];
    for (state, board) in (1..).zip(["11", "21", "88", "44", "44", "14"]) {
        assert_eq!(net(state, &steps), puzzle(&format!("2x1:{board}")), "state {state}");
    }
    assert_eq!(net(2, &["PRIVDESC 22", "UI C0,0;1,0", "MOVE JC0,0"]), puzzle("2x1:12"));
}

#[test]
fn a_save_of_flip_plays_presses_but_not_hints() {
    let text = save("Flip", "2x2c", "edb7,0", 3, &["MOVE M1,0", "SOLVE S0100", "MOVE M0,0"]);
    assert_eq!(puzzle(&text), puzzle("2x2:edb7,d"));
    assert_eq!(par(&text), Some(1));
}

#[test]
fn an_id_may_be_square_or_escaped_in_a_link() {
    for id in ["2:3618", "https://example.org/net.html#2x2%3A3618", "2%3a3618"] {
        assert_eq!(puzzle(id), puzzle("2x2:3618"));
    }
    for id in ["2:edb7,e", "2x2r:EDB7,E", "https://example.org/flip.html#2x2c%3Aedb7%2Ce"] {
        assert_eq!(puzzle(id), puzzle("2x2:edb7,e"));
    }
}

#[test]
fn a_row_of_flips_matrix_is_what_one_press_switches() {
    assert_eq!(par("2x1:d,8"), Some(2));
    assert_eq!(par("2x1:d,4"), Some(1));
}

#[test]
fn hexapipes_boards_are_hexagons_or_squares() {
    let square =
        r#"{"comment": "", "tiles": [3, 6, 1, 8], "grid": "square", "width": 2, "height": 2}"#;
    assert_eq!(puzzle(square), puzzle("2x2:3618"));
    let hexagons = "{\n\t\"width\": 2,\n\t\"height\": 2,\n\t\"tiles\": [\n\t\t1,\n0,\n32,\n0\n]\n}";
    assert_eq!(par(hexagons), Some(4));
    assert_eq!(read(format!("[{square},\n{hexagons}]").as_bytes(), None).unwrap().len(), 2);
}

#[test]
fn a_scramble_and_its_answer_leave_the_clock_solved() {
    for scramble in
        ["1. UR2+ DL5- U6+ ALL1- y2 R3+ D4- UL", "ur1+ \\2- /3+ dl4+ y2 ul5- dr1+", "L1+"]
    {
        let clock = puzzle(scramble);
        assert!(!clock.start().is_solved());
        let answer = Format::WcaClock.notation(&solver().solve(&clock)).unwrap();
        assert_eq!(answer.matches("y2").count(), 1);
        assert!(puzzle(&format!("{scramble} {answer}")).start().is_solved(), "{answer}");
    }
}

#[test]
fn a_fault_is_named_and_placed() {
    for (text, cause, place) in [
        (&*save("Mines", "2x1", "11", 1, &[]), "\"Mines\"", (2, 12)),
        (&save("Net", "2x1", "11", 3, &["MOVE C0,0"]), "from 1 to 2", (5, 12)),
        (&save("Net", "2x1", "11", 2, &["MOVE C0,0;A2,0"]), "\"A2,0\"", (6, 17)),
        (&save("Net", "9999x9999", "11", 1, &[]), "1048576", (3, 12)),
        ("2x2:edb,e", "4 digits for the matrix", (1, 5)),
        ("3x3c#123", "does not hold the board", (1, 5)),
        (r#"{"grid": "pentagons", "width": 1, "tiles": [1]}"#, "\"pentagons\"", (1, 10)),
        (r#"{"width": 1, "height": 1, "tiles": [64]}"#, "a sum of 1, 2, 4, 8, 16, 32", (1, 37)),
        ("UR1+ DR2- UX3+", "\"UX3+\"", (1, 11)),
    ] {
        let error = read(text.as_bytes(), None).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
        assert_eq!(error.line().zip(error.column()), Some(place), "{error}");
    }
}

#[test]
fn a_format_that_is_only_read_says_so() {
    for format in [Format::Tatham, Format::Flip, Format::Hexapipes, Format::WcaClock] {
        for refusal in [format.header(1), format.case_text(&puzzle("2x1:24"))] {
            assert_eq!(refusal.unwrap_err().reason(), "this format is only read");
        }
    }
}

#[test]
fn an_official_scramble_is_whole_or_refused() {
    let turns = "UR1+ DR2- DL3+ UL0+ U5+ R6+ D1- L2+ ALL3- y2 U4+ R5- D1+ L2- ALL3+";
    let whole = puzzle(turns);
    for (at, _) in turns.match_indices(' ') {
        for line_end in ["\n", "\r\n", "\r", "\n\n"] {
            let wrapped = format!("{}{line_end}{} UR DL", &turns[..at], &turns[at + 1..]);
            assert_eq!(puzzle(&wrapped), whole, "{wrapped}");
        }
    }
    for end in "UR1+ DR2- DL".len()..turns.len() {
        for after in ["", "\n", &format!("\n{turns}")] {
            assert!(read(format!("{}{after}", &turns[..end]).as_bytes(), None).is_err(), "{end}");
        }
    }
    for (at, _) in turns.match_indices(' ').take(11) {
        let error = read(format!("{} DL", &turns[at..]).as_bytes(), None).unwrap_err();
        assert!(error.message().contains("part of a scramble"), "{error}");
    }
    assert_eq!(puzzle(&format!("(1) {turns}")), whole);
    assert!(format!("{turns} UL {turns}").parse::<Puzzle>().is_err());
    let plain = super::read(b"UR4+ DR1-\ny2 U2+ R2-", None).unwrap();
    assert_eq!(super::read(b"\n1\tUR4+ DR1-\n2: y2 U2+ R2-", None).unwrap(), plain);
}

#[test]
fn no_key_of_a_hexapipes_board_is_dropped() {
    let board = |keys: &str| format!(r#"{{"width": 2, "height": 1, {keys}, "tiles": [2, 4]}}"#);
    assert_eq!(par(&board(r#""grid": "square", "turns": "counterclockwise""#)), Some(3));
    assert_eq!(puzzle(&board(r#""grid": "square", "comment": "{""#)).notes(), Some("{"));
    for (keys, cause) in [
        (r#""grid": "square", "locked": "r1c1""#, "no key \"locked\""),
        (r#""shape": "square""#, "no key \"shape\""),
        (r#""grid": "square", "width": 1"#, "stands twice"),
    ] {
        let error = board(keys).parse::<Puzzle>().unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn another_games_level_is_no_board_of_hexagons() {
    for tiles in ["1, 0, 1, 1", "9, 12, 2, 2", "17, 18, 19, 20"] {
        let level = format!(r#"{{"width": 2, "height": 2, "tiles": [{tiles}]}}"#);
        let error = level.parse::<Puzzle>().unwrap_err();
        assert!(error.message().contains("another game's"), "{error}");
        assert_eq!(read(level.as_bytes(), Some(Format::Hexapipes)).unwrap().len(), 1);
    }
}

#[test]
fn a_shifted_board_of_net_is_read_as_the_game_shows_it() {
    let shifted = save("Net", "3x2w", "1v234h56", 2, &["UI O2,1;C0,0", "MOVE A0,0"]);
    assert_eq!(puzzle(&shifted), puzzle("3x2w:64h532v2"));
    assert!(save("Net", "2x1w", "11", 1, &["UI O2,0;C0,0"]).parse::<Puzzle>().is_err());
}

#[test]
fn net_may_have_a_tiny_chance_of_walls_and_come_from_android() {
    assert_eq!(puzzle(&save("Net", "2x2b1e-05", "3618", 1, &[])), puzzle("2x2:3618"));
    assert_eq!(puzzle("sgtpuzzles:net:2x2w:3618"), puzzle("2x2w:3618"));
    assert_eq!(puzzle("sgtpuzzles:flip:2x2:edb7,e"), puzzle("2x2:edb7,e"));
}

#[test]
fn a_large_id_of_flip_is_not_taken_for_one_of_net() {
    let cells = 28 * 28;
    let own_cell = |cell: usize| format!("{:0>1$}", 8 >> (cell % 4), cell / 4 + 1);
    let matrix: String = (0..cells).map(|cell| format!("{:0<196}", own_cell(cell))).collect();
    for size in ["28x28", "28"] {
        assert_eq!(par(&format!("{size}:{matrix},{:0<196}", 7)), Some(3));
    }
}

#[test]
fn luogu_wants_the_digits_from_0() {
    for grid in ["1234 3412 2143 4321", "0123 2301 1032 321F"] {
        let text = format!("2\n{}\n", grid.replace(' ', "\n"));
        let sudoku = &read(text.as_bytes(), Some(Format::Luogu8549)).unwrap()[0];
        let answer = solver().solve(sudoku);
        assert!(answer.to_string().contains("the digits run from 0 to 3"), "{answer}");
        assert!(!sudoku.start().is_solved());
        assert_eq!(Format::Luogu8549.case_text(sudoku).unwrap(), text);
        assert!(Format::Toml.case_text(sudoku).is_err());
    }
}
