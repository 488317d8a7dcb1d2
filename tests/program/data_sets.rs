//! Many puzzles at once: their labels, their pars, their sizes and their drawings.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{run, run_with};

fn lines_of(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn generated(flags: &str) -> Vec<Value> {
    let made = run(&format!("generate --seed 1 --labels {flags}"), "");
    assert_eq!(made.code, 0, "{}", made.err);
    lines_of(&made.out)
}

#[test]
fn labels_are_the_pars_and_solutions_of_the_same_puzzles() {
    for origin in ["dials", "pipes", "gears", "sudoku --size 2", "--like lock"] {
        let flags = format!("{origin} --cases 3");
        let plain = lines_of(&run(&format!("generate --seed 1 --to json {flags}"), "").out);
        let labelled = generated(&flags);
        assert_eq!((plain.len(), labelled.len()), (3, 3));
        for (line, puzzle) in labelled.iter().zip(plain) {
            assert_eq!(line["puzzle"], puzzle);
            let moves: Vec<String> = serde_json::from_value(line["moves"].clone()).unwrap();
            let checked =
                run(&format!("check - --json {}", moves.join(" ")), &line.to_string()).json();
            assert_eq!(checked["solved"], true);
            assert_eq!((&checked["par"], &checked["length"]), (&line["par"], &line["par"]));
        }
    }
}

#[test]
fn each_par_of_a_range_gets_an_even_share() {
    for cases in [5, 20, 23] {
        let mut shares = BTreeMap::new();
        for line in generated(&format!("--like lights-out --par 3..7 --cases {cases}")) {
            *shares.entry(line["par"].as_u64().unwrap()).or_insert(0_u32) += 1;
        }
        assert!(shares.keys().copied().eq(3..=7), "{shares:?}");
        assert!(shares.values().all(|&share| share == cases / 5 || share == cases.div_ceil(5)));
    }
}

#[test]
fn dials_come_with_other_positions_and_a_model_in_other_sizes() {
    let puzzle_of = |flags| {
        let puzzle = generated(flags)[0]["puzzle"].to_string();
        run("convert --to json --arrays", &puzzle).json()
    };
    assert_eq!(puzzle_of("dials --positions 7")["dials"]["positions"], 7);
    let lights = puzzle_of("--like lights-out --size 3x7");
    let rows = lights["dials"]["start"].as_array().unwrap();
    assert_eq!((rows.len(), rows[0].as_array().unwrap().len()), (3, 7));
    assert_eq!(lights["links"], json!({ "pattern": "cross" }));

    let small = puzzle_of("--like lights-out --size 2x2 --goal x./.x");
    assert_eq!(small["dials"]["goal"], json!([["x", "."], [".", "x"]]));
    let goal_of_lock = |flags| puzzle_of(flags)["dials"]["goal"][0][0].clone();
    assert_eq!(goal_of_lock("--like lock --positions 9"), 4);
    assert_eq!(goal_of_lock("--like lock --positions 3 --goal 2"), 2);

    let refusals = [
        ("--like lock --size 3x3", "only its own size"),
        ("pipes --positions 5", "only for dials"),
    ];
    for (flags, cause) in refusals {
        let refused = run(&format!("generate {flags}"), "");
        assert!(refused.code == 2 && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn each_case_gets_a_drawing_that_holds_it() {
    let folder = tempfile::tempdir().unwrap();
    let lines = generated("pipes --size 3x3 --cases 3");
    let input: String = lines.iter().map(|line| format!("{line}\n")).collect();
    let drawn = run_with(&["render", "--out-dir", folder.path().to_str().unwrap()], &input);
    assert_eq!((drawn.code, drawn.out.lines().count()), (0, 3), "{}", drawn.err);
    for (number, line) in (1..).zip(&lines) {
        let drawing =
            std::fs::read_to_string(folder.path().join(format!("0{number}.svg"))).unwrap();
        assert_eq!(run("convert --to json", &drawing).json(), line["puzzle"]);
    }
}

#[test]
fn a_bad_case_leaves_the_folder_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let refused =
        run_with(&["render", "--out-dir", folder.path().to_str().unwrap()], "2x1:24\n2x1:2\n");
    assert_eq!(refused.code, 2);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
