//! Streams of cases, and what ends them early.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{run, start};

/// Dense gears far beyond any proof, which one 2×2 window does not disprove either.
fn hard_board() -> String {
    let like = json!({
        "dials": {"start": "00000000\n".repeat(8), "goal": 0},
        "gears": {"teeth": "LU RD U LR UR LD R UD\nRD U LU LD LR D UR LU\n".repeat(4)},
    });
    let puzzle: turnwise::Puzzle = like.to_string().parse().unwrap();
    let tiles: Vec<_> = puzzle.tiles().collect();
    let walk = (0..2000).map(|step| turnwise::Move::new(tiles[step * step / 7 % 64], 1));
    let end = puzzle.replay(walk).unwrap().to_puzzle();
    let value = |tile: &_| match end.piece(*tile).unwrap().look {
        turnwise::Look::Dial(value) => value.to_string(),
        other => panic!("{other:?}"),
    };
    let rows: Vec<String> = tiles.chunks(8).map(|row| row.iter().map(value).collect()).collect();
    let mut board = like;
    board["dials"]["goal"] = rows.join("\n").into();
    format!("{board}\n")
}

#[test]
fn answers_come_in_input_order_on_any_number_of_threads() {
    for (kind, format, copies) in [("sudoku", "hdu6341", 300), ("gears", "zoj3814", 30)] {
        let made = run(&format!("generate {kind} --par 1..10 --seed 1 --to {format}"), "").out;
        let input = format!("{}\n{}", 10 * copies, made["10\n".len()..].repeat(copies));
        let expected = (1..=10).map(|par| format!("{par}\n")).collect::<String>().repeat(copies);
        for threads in [1, 2, 5] {
            assert_eq!(run(&format!("solve --judge --threads {threads}"), &input).out, expected);
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let on = |threads| {
        run(&format!("generate gears --size 4x4 --par 8..10 --seed 3 --threads {threads}"), "").out
    };
    assert_eq!(on(1).lines().count(), 3);
    assert_eq!(on(1), on(4));
}

#[test]
fn bad_input_keeps_the_earlier_answers() {
    let run = run("solve --judge", "2x1:24\n1x2:11\n2x1:2z\n2x1:24\n");
    assert_eq!((run.code, &*run.out), (2, "1\n2\n"));
    assert!(run.err.contains("case 3, line 3, column 6"), "{}", run.err);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = start(&["solve", "--time-limit", "0", "--threads", "3"]);
    drop(child.stdout.take());
    let slow = run("example gear-train --json", "").out;
    _ = child.stdin.take().unwrap().write_all((slow + &hard_board().repeat(3)).as_bytes());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn a_limit_is_named_and_no_unproven_count_is_printed() {
    let timed = run("solve --judge --time-limit 0.05", &hard_board());
    assert_eq!((timed.code, &*timed.out), (3, "?\n"));
    assert!(timed.err.contains("--time-limit"));

    let starved = run("solve --json --memory-limit 1 --time-limit 0", &hard_board());
    assert_eq!((starved.code, &starved.json()["limit"]), (3, &json!("memory")));
    assert!(starved.err.contains("--memory-limit"));
}

#[cfg(unix)]
#[test]
fn a_signal_ends_a_search_with_its_best_answer() {
    assert_eq!(code_of_search_ended_by("INT"), Some(130));
    assert_eq!(code_of_search_ended_by("TERM"), Some(143));
}

#[cfg(unix)]
fn code_of_search_ended_by(signal: &str) -> Option<i32> {
    let mut child = start(&["solve", "--json", "--time-limit", "0", "--threads", "1"]);
    child
        .stdin
        .take()
        .unwrap()
        .write_all(format!("{{\"pipes\":{{\"tiles\":\"R L\"}}}}\n{}", hard_board()).as_bytes())
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().contains("optimal"));
    // Time to go from writing the first answer to reading the second case.
    std::thread::sleep(std::time::Duration::from_millis(500));
    crate::send(signal, &child);
    assert!(lines.next().unwrap().contains(r#""limit":"interrupt""#));
    child.wait().unwrap().code()
}
