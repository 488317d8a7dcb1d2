//! The app's requests to read, scan, play and search.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::{ask, ask_about};
use crate::service::Host;

const TWO_DIALS: &str = "turns = 'either'\n[dials]\nstart = '2 3'\ngoal = 0";

/// After `r2c2`, no moves solve it.
const WITH_A_TRAP: &str =
    "[dials]\nstart = ['0 3', '1 3']\ngoal = 0\n[gears]\nteeth = ['LR UD', 'LURD LURD']";

#[test]
fn a_file_is_read_with_its_cases_listed_and_one_picked() {
    let file = b"2x1:24\n1x2:11\n";
    let contents = ask_about(json!({ "ask": "read", "case": 2 }), file).unwrap();
    assert_eq!((&contents["count"], contents["cases"].as_array().unwrap().len()), (&json!(2), 2));
    assert_eq!(contents["text"].as_str().unwrap().parse::<crate::Puzzle>().unwrap().size(), (2, 1));

    let absent = ask_about(json!({ "ask": "read", "case": 3 }), file).unwrap_err();
    assert!(absent.contains("no case 3"), "{absent}");
    let bare = ask_about(json!({ "ask": "read", "like": TWO_DIALS }), b"1 1 1").unwrap();
    assert!(bare["text"].as_str().unwrap().contains("start = \"1 1 1\""));
}

#[test]
fn a_failure_has_its_place() {
    let request = json!({ "puzzle": "[dials]\nstart = '1 9'\ngoal = 0" }).to_string();
    let failure = Host::new(Default::default).answer("view", &request, &[]).unwrap_err();
    assert_eq!(failure.place, Some((2, 12)));
    assert!(ask(json!({ "ask": "fly" })).unwrap_err().contains("no request"));
}

#[test]
fn a_picture_of_lights_is_read_for_the_goal_that_is_given() {
    const TILE: usize = 24;
    let is_lit = |row: usize, column: usize| (row + 2 * column).is_multiple_of(3);
    let pixel = |index: usize| {
        let (y, x) = (index / (3 * TILE), index % (3 * TILE));
        let is_gap = [x, y].iter().any(|at| !(2..TILE - 2).contains(&(at % TILE)));
        let grey = if is_gap {
            0
        } else if is_lit(y / TILE, x / TILE) {
            240
        } else {
            80
        };
        [grey, grey, grey, 255]
    };
    let rgba: Vec<u8> = (0..9 * TILE * TILE).flat_map(pixel).collect();
    let side = 3 * TILE;
    for (goal, start) in [("dark", "x . .\n. x .\n. . x"), ("bright", ". x x\nx . x\nx x .")] {
        let hints = json!({
            "game": "lights-out", "frame": [0, 0, side, side], "size": [3, 3],
            "goal": goal, "wraps": false, "hasWalls": false,
        });
        let request = json!({ "ask": "scan", "width": side, "height": side, "hints": hints });
        let guess = ask_about(request, &rgba).unwrap();
        assert!(guess["view"]["text"].as_str().unwrap().contains(start), "{guess}");
    }
    assert!(ask(json!({ "ask": "admit", "width": 50_000, "height": 50_000 })).is_err());
}

#[test]
fn play_adds_up_the_steps_and_refuses_an_illegal_move() {
    let play = |puzzle, moves| ask(json!({ "ask": "play", "puzzle": puzzle, "moves": moves }));
    assert_eq!(
        play(TWO_DIALS, "r1c1-2 r1c2+5").unwrap(),
        json!({ "moves": 7, "isSolved": true, "turned": [[[1, 1], -2], [[1, 2], 5]], "route": [] })
    );
    assert!(play(WITH_A_TRAP, "r1c1-1").unwrap_err().contains("clockwise only"));
}

#[test]
fn a_dead_end_is_told_from_a_detour() {
    let after = |name, puzzle, moves| {
        ask(json!({ "ask": name, "puzzle": puzzle, "moves": moves, "seconds": 9 })).unwrap()
    };
    assert_eq!(after("impasse", WITH_A_TRAP, "r1c1"), Value::Null);
    let dead_end = after("impasse", WITH_A_TRAP, "r2c2 r1c1");
    assert_eq!((&dead_end["undo"], &dead_end["suspects"]), (&json!(2), &json!([])));
    assert_eq!(after("hintInWords", WITH_A_TRAP, "r2c2 r1c1")["impasse"], dead_end);

    let mistyped = after("impasse", "[pipes]\ntiles = 'R LR LRD LR L'", "r1c1");
    assert_eq!((&mistyped["undo"], &mistyped["suspects"]), (&Value::Null, &json!([[1, 3]])));
}

#[test]
fn a_reply_in_words_extends_that_of_its_command() {
    let reply =
        |name| ask(json!({ "ask": name, "puzzle": TWO_DIALS, "moves": "r1c2-1", "seconds": 9 }));
    for (command, extended) in
        [("solve", "solveInWords"), ("hint", "hintInWords"), ("analyze", "survey")]
    {
        let (plain, extended) = (reply(command).unwrap(), reply(extended).unwrap());
        let shared = plain
            .as_object()
            .unwrap()
            .iter()
            .filter(|(key, _)| !["case", "moves"].contains(&&***key));
        shared.for_each(|(key, value)| assert_eq!(&extended[key], value, "{command}: {key}"));
    }
    assert_eq!(reply("solveInWords").unwrap()["counts"], "r1c1+2 r1c2");
    let advice = reply("hintInWords").unwrap();
    assert_eq!((&advice["press"]["chosen"], &advice["blamed"]), (&json!(0), &json!([[1, 2]])));
    assert_eq!(reply("check").unwrap()["wrong"], json!(["r1c1", "r1c2"]));
}

#[test]
fn an_unsolvable_board_comes_with_its_suspects() {
    let request = json!({ "ask": "solveInWords", "puzzle": "[pipes]\ntiles = 'R LR LRD LR L'", "seconds": 9 });
    assert_eq!(ask(request).unwrap()["suspects"], json!([[1, 3]]));
}

#[test]
fn a_long_search_is_heard_from_and_ends_on_the_hosts_clock() {
    /// Each look at it takes a fiftieth of a second.
    fn clock() -> std::time::Duration {
        thread_local!(static LOOKS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
        LOOKS.set(LOOKS.get() + 1);
        std::time::Duration::from_millis(20 * LOOKS.get())
    }
    let heard = Arc::new(Mutex::new(Vec::<Value>::new()));
    let ear = heard.clone();
    let mut host =
        Host::new(clock).listener(move |news| ear.lock().unwrap().push(news.parse().unwrap()));
    let lights = json!({
        "dials": { "positions": 2, "start": vec!["1".repeat(95); 95], "goal": 0 },
        "links": { "pattern": "cross" },
    });
    let request = json!({ "puzzle": lights.to_string(), "seconds": 20 }).to_string();
    let reply: Value = host.answer("solveInWords", &request, &[]).unwrap().parse().unwrap();
    assert_eq!((&reply["status"], &reply["limit"]), (&json!("bounded"), &json!("time")));
    for key in ["progress", "best"] {
        assert!(heard.lock().unwrap().iter().any(|news| news.get(key).is_some()), "{key}");
    }
}
