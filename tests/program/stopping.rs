//! Output that is too long for the time limit or for Ctrl-C.

use std::io::{Read, Write};
use std::time::Duration;

use serde_json::{Value, json};

use crate::{run, run_with, start};

/// Dials that are solved at once, and take 3599 moves each.
fn far_dials(rows: usize, columns: usize) -> String {
    let start = format!("{}\n", "1 ".repeat(columns)).repeat(rows);
    format!("{}\n", json!({"dials": {"positions": 3600, "start": start, "goal": 0}}))
}

#[test]
fn an_answer_that_overruns_the_time_limit_is_cut_off_and_the_next_is_whole() {
    let input = far_dials(200, 300) + &far_dials(1, 1);
    let run = run("solve --json --time-limit 1", &input);
    let lines: Vec<&str> = run.out.lines().collect();
    assert_eq!((run.code, lines.len()), (3, 2));
    assert!(lines[0].contains(r#""status":"optimal","length":215940000"#));
    assert!(lines[0].ends_with(r#""],"cut_off":"time"}"#));
    assert_eq!(serde_json::from_str::<Value>(lines[1]).unwrap()["length"], 3599);
    assert!(run.err.contains("cut off") && run.err.contains("--time-limit"), "{}", run.err);
}

#[test]
fn a_slow_reader_gets_the_whole_answer() {
    let mut child = start(&["solve", "--json", "--time-limit", "1"]);
    child.stdin.take().unwrap().write_all(far_dials(1, 20).as_bytes()).unwrap();
    let (mut stdout, mut line) = (child.stdout.take().unwrap(), vec![0]);
    stdout.read_exact(&mut line).unwrap();
    std::thread::sleep(Duration::from_millis(1500));
    stdout.read_to_end(&mut line).unwrap();
    let reply: Value = serde_json::from_slice(&line).unwrap();
    assert_eq!(reply["moves"].as_array().unwrap().len(), 20 * 3599);
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_long_answer_whether_or_not_it_is_read() {
    for is_read in [true, false] {
        let mut child = start(&["solve", "--json", "--time-limit", "0"]);
        child.stdin.take().unwrap().write_all(far_dials(200, 300).as_bytes()).unwrap();
        let (mut stdout, mut line) = (child.stdout.take().unwrap(), vec![0]);
        stdout.read_exact(&mut line).unwrap();
        crate::send("INT", &child);
        if is_read {
            stdout.read_to_end(&mut line).unwrap();
            assert!(line.ends_with(b"\"],\"cut_off\":\"interrupt\"}\n"));
        }
        assert_eq!(child.wait().unwrap().code(), Some(130));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_long_run_of_small_cases() {
    let mut child = start(&["generate", "dials", "--size", "1", "--cases", "999999999999"]);
    let mut stdout = child.stdout.take().unwrap();
    stdout.read_exact(&mut [0]).unwrap();
    crate::send("INT", &child);
    std::io::copy(&mut stdout, &mut std::io::sink()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn an_unfinished_drawing_leaves_what_was_there() {
    // No two dials have the same start and goal, so they share no shape and the drawing is vast.
    const SIDE: usize = 600;
    let start: Vec<_> = (0..SIDE).map(|row| vec![row; SIDE]).collect();
    let goal = vec![(0..SIDE).collect::<Vec<_>>(); SIDE];
    let puzzle = json!({"dials": {"positions": 3600, "start": start, "goal": goal}});
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.html");
    std::fs::write(&file, "mine").unwrap();

    let arguments = ["render", "--time-limit", "0.01", "-o", file.to_str().unwrap()];
    let run = run_with(&arguments, &puzzle.to_string());
    assert!(run.code == 3 && run.err.contains("was not written"), "{}", run.err);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "mine");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_replay_that_is_cut_short_gives_no_verdict() {
    let grid = |cell: &str| format!("{}\n", cell.repeat(100)).repeat(100);
    let meshed =
        json!({"dials": {"start": grid("1 "), "goal": 0}, "gears": {"teeth": grid("LURD ")}});
    let after_many_moves = |words: &str| {
        let moves = "r1c1+10000 ".repeat(200);
        let run = run(&format!("{words} - {moves} --time-limit 0.05"), &meshed.to_string());
        assert_eq!(run.code, 3, "{words}: {}", run.err);
        run
    };
    let check = after_many_moves("check --json").json();
    assert_eq!(
        json!([check["solved"], check["wrong"], check["limit"]]),
        json!([null, null, "time"])
    );
    assert!(after_many_moves("check").out.starts_with("Unknown: the replay ended after"));
    assert_eq!(after_many_moves("hint --json").json()["status"], "unknown");
}
