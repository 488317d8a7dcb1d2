//! The text that a person follows.

mod checking;

use std::process::Command;

use serde_json::json;
use turnwise::{Example, Format, Puzzle};
use unicode_width::UnicodeWidthStr;

use crate::{PROGRAM, project, run, run_with};

fn at_width(columns: usize, words: &str) -> String {
    let mut command = Command::new(PROGRAM);
    command
        .args(words.split_whitespace())
        .current_dir(project())
        .env("COLUMNS", columns.to_string());
    let output = command.output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn every_example_fits_a_narrow_screen_and_its_wrapped_moves_pass_check() {
    for example in Example::ALL {
        let file = format!("examples/{}.toml", example.name);
        let text = at_width(40, &format!("solve {file} --time-limit 0"));
        assert!(text.lines().all(|line| line.width() <= 40), "{text}");
        assert!(text.contains("in any order") != text.contains("In words"), "{text}");
        let moves = text[text.find("Moves:").unwrap()..].split("\n\n").next().unwrap();
        assert_eq!(run_with(&["check", &file, moves, "--time-limit", "0"], "").code, 0);
    }
}

#[test]
fn a_pipe_gets_all_the_moves_on_one_line() {
    let text = run("solve examples/net.toml", "").out;
    let moves = text.lines().find(|line| line.starts_with("Moves:")).unwrap();
    assert!(moves.len() > 80);
    assert_eq!(run("check examples/net.toml --moves -", moves).code, 0);
}

#[test]
fn lights_are_pressed_and_the_marks_are_on_those_to_press() {
    let solve = |flag| run(&format!("solve --like lights-out {flag}"), "010\n111\n010").out;
    let text = solve("");
    assert!(text.contains("a press switches a light") && text.contains("press the marked light"));
    assert!(text.contains("2  x [x] x") && text.matches('[').count() == 1, "{text}");
    assert!(
        solve("--steps")
            .contains("Press light r2c2.\nIt switches lights r1c2, r2c1, r2c2, r2c3 and r3c2.\n")
    );
}

#[test]
fn a_hint_says_how_often_and_blames_no_full_spin() {
    let named = "[dials]\npositions = 5\nstart = '1'\ngoal = 0\n[links.moves]\nA = 'r1c1'";
    assert!(run("hint -", named).out.starts_with("Next: A+4\nUse \"A\" 4 times.\n"));

    let pipes = "turns = 'either'\n[pipes]\ntiles = 'R LR L'";
    let text = run("hint - r1c1+4 r1c3+1 --more", pipes).out;
    assert!(
        text.contains("Astray: r1c3\n") && text.contains("move 5 (r1c3)") && !text.contains("r1c1"),
        "{text}"
    );
    let reply = run("hint - r1c1+4 r1c3+1 --json", pipes).json();
    assert_eq!([&reply["astray"], &reply["first_mistake"]], [&json!(["r1c3"]), &json!(1)]);
}

#[test]
fn a_hint_blames_no_tile_on_a_best_path() {
    let dial = "[dials]\npositions = 5\nstart = '1'\ngoal = 0";
    let on_the_way = run("hint - r1c1+1", dial).out;
    assert!(!on_the_way.contains("Astray"), "{on_the_way}");
    assert_eq!(run("hint - r1c1+1 --json", dial).json()["astray"], json!(["r1c1"]));

    let after_a_spare_spin = run("hint - r1c1+6", dial).out;
    assert!(!after_a_spare_spin.contains("Astray"), "{after_a_spare_spin}");
}

#[test]
fn a_dead_end_is_not_called_unsolvable() {
    let sliders = "[dials]\nstops = true\nstart = '0 0'\ngoal = '3 1'";
    let moves = "r1c1 r1c2+3 r1c1";
    let hint = run(&format!("hint - {moves} --more"), sliders);
    assert!(hint.code == 0 && hint.out.contains("dead end") && hint.out.contains("Undo 3 moves"));
    for text in [
        hint.out,
        run(&format!("check - {moves}"), sliders).out,
        run("analyze --traps", sliders).out,
    ] {
        assert!(!text.to_lowercase().contains("unsolvable"), "{text}");
    }
    let reply = run(&format!("hint - {moves} --json"), sliders).json();
    assert_eq!([&reply["status"], &reply["undo"]], [&json!("unsolvable"), &json!(3)]);

    let past_its_goal = "[dials]\nstops = true\nstart = '0 2'\ngoal = '3 1'";
    assert!(run("hint - r1c1+3", past_its_goal).out.starts_with("Unsolvable"));
    assert_eq!(run("hint - r1c1+3 --json", past_its_goal).json().get("undo"), None);
}

#[test]
fn a_mistyped_board_gets_its_suspects_and_the_algebra_only_on_request() {
    let one_corner = "10000\n00000\n00000\n00000\n00000";
    let text = |command| run(&format!("{command} --like lights-out"), one_corner).out;
    for command in ["solve", "hint -", "hint - r3c3", "check - r1c1", "analyze"] {
        let text = text(command);
        assert!(
            text.contains("Check ") && text.contains("would make the board solvable"),
            "{text}"
        );
        assert!(text.contains("--why") && !text.contains("(mod 2)"), "{text}");
    }
    for command in ["solve --why", "hint - --more", "solve --json"] {
        assert!(text(command).contains("(mod 2)"), "{command}");
    }
}

#[test]
fn dials_that_count_from_one_never_show_0() {
    let file = "[dials]\npositions = 3\nstart = '1 2 3'\ngoal = 1";
    let first_row = |puzzle: &Puzzle| {
        let text = turnwise::service::Drawing::new("", puzzle, &[]).to_string();
        text.lines().last().unwrap()[1..].replace(' ', "")
    };
    let puzzle: Puzzle = file.parse().unwrap();
    assert_eq!(first_row(&puzzle.to_draft().build().unwrap()), "123");
    assert_eq!(first_row(&run("convert --to toml", file).out.parse().unwrap()), "123");

    let model = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&model, file).unwrap();
    let like =
        |grid| run_with(&["solve", "--steps", "--like", model.path().to_str().unwrap()], grid).out;
    assert!(like("2 2").contains("[3]") && like("0 2").contains("[0]"));
}

#[test]
fn counting_from_one_changes_no_json_and_no_saved_puzzle() {
    let file = |start| format!("[dials]\npositions = 3\nstart = '{start}'\ngoal = 1");
    let commands = ["convert --to json", "analyze --distances", "generate --like - --seed 1"];
    for command in commands {
        let reply = |start| run(&format!("{command} --json"), &file(start)).json();
        assert_eq!(reply("1 2 3"), reply("1 2 0"), "{command}");
    }

    let puzzle: Puzzle = file("1 2 3").parse().unwrap();
    let without_a_3 = puzzle.replay(puzzle.parse_moves("r1c3").unwrap()).unwrap().to_puzzle();
    for format in [Format::Toml, Format::Json] {
        let saved: Puzzle = format.case_text(&without_a_3).unwrap().parse().unwrap();
        assert_eq!(saved, without_a_3);
    }
}

#[test]
fn a_newcomer_is_shown_the_way() {
    let overview = at_width(80, "");
    assert!(overview.lines().count() < 24 && overview.lines().all(|line| line.width() <= 80));
    let file_alone = run("examples/net.toml", "");
    assert!(file_alone.code == 2 && file_alone.err.contains("turnwise solve examples/net.toml"));
    assert!(run("example", "").out.contains(Example::ALL[0].summary));
    let man = run("man", "").out;
    assert!(man.contains("THE PUZZLE FILE") && man.contains("terminals"));
}

#[cfg(unix)]
#[test]
fn a_suggested_file_name_is_quoted_for_the_shell() {
    let cases = [
        ("a b.toml", "'a b.toml'"),
        ("a$b.toml", "'a$b.toml'"),
        (r"a\b.toml", r"'a\b.toml'"),
        ("it's.toml", r"'it'\''s.toml'"),
    ];
    for (name, typed) in cases {
        let text = run_with(&[name], "").err;
        assert!(text.contains(&format!("turnwise solve {typed}\n")), "{text}");
    }
}

#[test]
fn a_hint_takes_a_contest_output_only_if_its_count_is_right() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "2\n2023\n3101\n1032\n3210\n").unwrap();
    let path = file.path().to_str().unwrap();
    let hint = |moves| run_with(&["hint", path, "--from", "luogu8549", "--moves", "-"], moves);
    assert!(hint("1\n1 1\n").out.starts_with("Solved"));
    for miscounted in ["5\n1 1\n", "7\n", "-1\n"] {
        let refused = hint(miscounted);
        assert!(refused.code == 2 && refused.err.contains("the count says"), "{}", refused.err);
    }
}
