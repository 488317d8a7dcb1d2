//! Each command's JSON, files and exit codes.

mod analyze;

use std::fs;

use serde_json::json;

use crate::{files_in, run, run_unread, run_with};

const CHAIN: &str = "[dials]\nstart = '0 0 0'\ngoal = '1 3 2'\n[gears]\nteeth = 'UR LD LRD'";
const TWO_WAYS: &str = "[dials]\npositions = 2\nstart = '0 1'\ngoal = 'same'";
const STUCK: &str = "locked = 'r1c1'\n[dials]\nstart = '1'\ngoal = 0";

#[test]
fn every_command_works_on_every_example() {
    let (folder, listed) = (tempfile::tempdir().unwrap(), run("example", "").out);
    for path in files_in("examples", &["toml"]) {
        let (name, text) =
            (path.file_stem().unwrap().display(), fs::read_to_string(&path).unwrap());
        assert!(listed.contains(&format!("{name} ")));
        assert_eq!(run(&format!("example {name}"), "").out, text);
        assert!(text.is_ascii(), "{name} would not survive `>` in older PowerShell");

        let unlimited = |words: &str| {
            let run = run(&format!("{words} --time-limit 0"), &text);
            assert_eq!(run.code, 0, "{name}, {words}: {}", run.err);
            run
        };
        let answer = unlimited("solve --json").json();
        let moves: Vec<_> =
            answer["moves"].as_array().unwrap().iter().flat_map(|m| m.as_str()).collect();
        assert!(!moves.is_empty() && answer["length"] == moves.len());
        assert_eq!(
            unlimited(&format!("check - {} --json", moves.join(" "))).json()["solved"],
            true
        );
        assert!(unlimited("solve").out.contains("Rules:"));
        assert!(unlimited(&format!("hint - {} --more", moves[0])).out.contains("Next:"));
        assert_eq!(unlimited("analyze --json").json()["solvable"], true);

        let level = run("generate --like - --par 2 --seed 1 --time-limit 0", &text).out;
        assert_eq!(
            run("solve --judge", &run("convert --to json", &level).out).out,
            "2\n",
            "{name}"
        );
        for (file, element) in [("board.svg", "<svg"), ("board.html", "<script")] {
            let file = folder.path().join(file);
            assert_eq!(run_with(&["render", "-o", file.to_str().unwrap()], &level).code, 0);
            assert!(fs::read_to_string(file).unwrap().contains(element));
        }
    }
}

#[test]
fn json_has_the_promised_keys() {
    let one = "turns = 'either'\n[dials]\nstart = '1 0'\ngoal = 0";
    assert_eq!(
        run("solve --json", one).json(),
        json!({"case": 1, "status": "optimal", "length": 1, "lower_bound": 1, "moves": ["r1c1-1"]})
    );
    let stuck = run("solve --json", STUCK).json();
    assert!(stuck["status"] == "unsolvable" && stuck["reason"].is_string());
    assert_eq!(
        run("check - r1c2 --json", one).json(),
        json!({"solved": false, "length": 1, "par": 1, "wrong": ["r1c1", "r1c2"], "illegal_move": null, "limit": null})
    );
    assert_eq!(
        run("hint - r1c1-1 r1c2 --json", one).json(),
        json!({"status": "optimal", "next": "r1c2-1", "remaining": 1, "first_mistake": 2, "astray": ["r1c2"], "moves": ["r1c2-1"], "reason": null, "limit": null})
    );
    let analysis = run("analyze --distances --json", TWO_WAYS).json();
    assert_eq!(run("analyze --distances --json examples/net.toml", "").json()["limit"], "memory");
    let keys = ["solvable", "par", "solutions", "solutions_exact", "ambiguous", "distances"];
    assert_eq!(
        json!(keys.map(|key| &analysis[key])),
        json!([true, 1, 2, true, ["r1c1", "r1c2"], [2, 2]])
    );
}

#[test]
fn exit_codes_follow_the_table() {
    let cases = [
        ("solve", STUCK, 0),
        ("check -", CHAIN, 0),
        ("check - r1c1", CHAIN, 1),
        ("check - r1c1-1", CHAIN, 1),
        ("check - r9c9", CHAIN, 1),
        ("check - c9", CHAIN, 2),
        ("analyze --require solvable", TWO_WAYS, 0),
        ("analyze --require solvable,unique", TWO_WAYS, 1),
        ("analyze --require solvable", STUCK, 1),
        ("analyze --distances examples/net.toml", "", 3),
        ("generate dials --size 1x1 --par 9", "", 3),
        ("solve --turns any", CHAIN, 2),
        ("solve no-such-file", "", 2),
        ("hint -", "2x1:24\n2x1:24", 2),
        ("hint - --case 2", "2x1:24\n2x1:24", 0),
        ("convert --to net", CHAIN, 2),
        ("render -o board.png", CHAIN, 2),
        ("render -o no-such-folder/board.svg", CHAIN, 2),
    ];
    for (words, input, code) in cases {
        let run = run(words, input);
        assert_eq!(run.code, code, "{words}: {}", run.err);
    }
}

#[test]
fn a_verdict_does_not_depend_on_who_reads_it() {
    assert_eq!(run_unread(&["check", "-", "r1c1"], CHAIN).code, 1);
    assert_eq!(run_unread(&["check", "-", "r1c1", "--json"], CHAIN).code, 1);
    assert_eq!(run_unread(&["check", "-", "r1c1"], "2x1:24").code, 0);

    let (gate, good_levels) = (["analyze", "--require", "solvable"], "2x1:24\n".repeat(50));
    assert_eq!(run_unread(&gate, &good_levels).code, 0);
    let failed = run_unread(&gate, &(good_levels + "2x1:25\n"));
    assert_eq!((failed.code, &*failed.err), (1, "failed: standard input, case 51: unsolvable\n"));
}

#[test]
fn colour_follows_the_environment() {
    let is_coloured = |variables: &[&str]| {
        let mut command = std::process::Command::new(crate::PROGRAM);
        command.args(["solve", "examples/net.toml"]).current_dir(crate::project());
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.envs(variables.iter().map(|name| (name, "1")));
        command.output().unwrap().stdout.contains(&b'\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn every_command_warns_once_of_a_key_that_has_no_effect() {
    let plain = json!({"dials": {"start": "1", "goal": 0}, "links": {"moves": {"A": "r1c1"}}});
    let mut idle_wrap = plain.clone();
    idle_wrap["links"]["wrap"] = false.into();
    let input = format!("{plain}\n{idle_wrap}\n{plain}\n");
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("board.svg");
    for arguments in [
        &["solve"][..],
        &["solve", "--judge"],
        &["analyze", "--case", "2"],
        &["convert", "--json"],
        &["check", "-", "--case", "2"],
        &["hint", "-", "--case", "2"],
        &["generate", "--like", "-", "--case", "2", "--seed", "1"],
        &["render", "--json", "--case", "2", "-o", picture.to_str().unwrap()],
    ] {
        let run = run_with(arguments, &input);
        assert_eq!((run.code, run.err.lines().count()), (0, 1), "{arguments:?}: {}", run.err);
        assert!(run.err.starts_with("warning: standard input, case 2: "), "{}", run.err);
    }
    assert_eq!(run("solve --case 3", &input).err, "");
}

#[test]
fn the_luogu_judge_gets_each_counterclockwise_turn() {
    let judged = run("solve --judge --from luogu8549", "2\n2023\n3101\n1032\n3210\n");
    assert_eq!(judged.out, "1\n1 1\n");
    let unnamed = run("solve --case 1", &run("generate sudoku --seed 1 --to luogu8549", "").out);
    assert!(unnamed.code == 2 && unnamed.err.contains("--from luogu8549"));
}

#[test]
fn a_pack_does_not_repeat_itself() {
    let pack = run("generate --like examples/lights-out.toml --par 1 --cases 12 --seed 1", "").out;
    assert_eq!(pack.lines().collect::<std::collections::BTreeSet<_>>().len(), 12);
}

#[test]
fn contest_tests_come_in_pairs_that_agree() {
    let folder = tempfile::tempdir().unwrap();
    let words = "generate gears --tricky --cases 6 --seed 1 --to zoj3814 --files 2 --out-dir";
    let arguments: Vec<_> = words.split(' ').chain(folder.path().to_str()).collect();
    assert_eq!(run_with(&arguments, "").code, 0);
    let text = |name: String| fs::read_to_string(folder.path().join(name)).unwrap();
    for stem in ["01", "02"] {
        assert_eq!(
            run("solve --judge", &text(format!("{stem}.in"))).out,
            text(format!("{stem}.ans"))
        );
    }
}

#[test]
fn each_command_has_help_with_an_example_and_a_place_in_the_man_page() {
    let (man, completions) = (run("man", "").out, run("completions bash", "").out);
    for command in "solve check hint analyze generate render convert example".split(' ') {
        assert!(
            run(&format!("{command} --help"), "").out.contains(&format!("  turnwise {command}"))
        );
        assert!(man.contains(command) && completions.contains(command));
    }
}

#[test]
fn the_man_page_has_its_version_in_the_source_field() {
    let title = format!(r#".TH TURNWISE 1 "" "turnwise {}" "#, env!("CARGO_PKG_VERSION"));
    assert!(run("man", "").out.starts_with(&title));
}

#[test]
fn like_takes_a_file_an_example_or_the_start_of_its_name() {
    let grids = "010\n111\n010\n\n11\n11\n";
    for model in ["lights-out", "lights", "examples/lights-out.toml"] {
        assert_eq!(run(&format!("solve --judge --like {model}"), grids).out, "1\n4\n");
    }
    assert_eq!(run("hint - --like lights-out --case 1 --json", grids).json()["next"], "r2c2");
    assert!(run("solve --like l", grids).err.contains("lights-out, lock"));
    assert!(run("solve --like nothing", grids).err.contains("there is no example"));
    assert!(run("generate --like net --seed 1", "").out.contains("[pipes]"));
}
