//! `apply`, and moves that cannot be played.

use serde_json::json;

use super::run;

const LIGHTS: &str = "dials = { positions = 2, start = ['110', '101', '011'], goal = 0 }\nlinks = { pattern = 'cross' }";

#[test]
fn a_position_pipes_into_the_other_commands() {
    for flag in ["", "--json"] {
        let position = run(&format!("apply - r1c1 {flag}"), LIGHTS).out;
        assert_eq!(run("solve --json", &position).json()["moves"], json!(["r3c3"]));
        assert_eq!(run("hint - --json", &position).json()["next"], "r3c3");
    }
}

#[test]
fn every_example_is_solved_after_its_solution_and_not_before() {
    for path in super::files_in("examples", &["toml"]) {
        let text = std::fs::read_to_string(&path).unwrap();
        let moves: Vec<String> =
            serde_json::from_value(run("solve --json", &text).json()["moves"].clone()).unwrap();
        for played in [0, moves.len() - 1, moves.len()] {
            let reply = run(&format!("apply - --json {}", moves[..played].join(" ")), &text).json();
            assert_eq!(reply["solved"], played == moves.len(), "{path:?}");
            assert_eq!(reply["length"], played);
            let rest = run("solve --json", &reply["puzzle"].to_string()).json();
            assert_eq!(rest["length"], moves.len() - played, "{path:?}");
            let legal_moves = reply["legal_moves"].as_array().unwrap();
            assert!(moves.get(played).is_none_or(|next| legal_moves.contains(&json!(next))));
        }
    }
}

#[test]
fn a_move_off_the_board_is_illegal_like_any_other() {
    for command in ["apply", "check"] {
        let refused = run(&format!("{command} - r1c1 r9c9 r3c3 --json"), LIGHTS);
        let reply = refused.json();
        assert_eq!(refused.code, 1);
        assert_eq!((&reply["illegal_move"], &reply["length"]), (&json!(2), &json!(1)));
        assert_eq!(reply["solved"], false);
    }
}

#[test]
fn no_position_goes_down_a_pipe_after_an_illegal_move() {
    let refused = run("apply - r1c1 r9c9", LIGHTS);
    assert_eq!((refused.code, refused.out.as_str()), (1, ""));
    assert!(refused.err.contains("the board has no tile r9c9"), "{}", refused.err);
}

#[test]
fn a_reply_is_read_as_its_puzzle_only_if_nothing_in_it_says_otherwise() {
    let cut_short = run("apply - r1c1 r9c9 --json", LIGHTS).out;
    let refused = run("solve", &cut_short);
    assert!(refused.code == 2 && refused.err.contains("not all moves were played"));

    let mut row = run("apply - r1c1 --json", LIGHTS).json();
    row["file_name"] = json!("01.png");
    assert_eq!(run("solve --judge", &row.to_string()).out, "1\n");
    row["turns"] = json!("any");
    assert!(run("solve", &row.to_string()).err.contains("belongs inside the puzzle"));
}
