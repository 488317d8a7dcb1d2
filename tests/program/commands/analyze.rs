//! What `analyze` tells a designer about a level, and about a pack.

use serde_json::json;

use super::{STUCK, TWO_WAYS};
use crate::{Run, run, run_with};

/// A dial that cannot come back from beyond its goal, and one that has a step to go.
const OVERSHOOT: &str = "[dials]\npositions = 3\nstops = true\nstart = '1 0'\ngoal = '1 1'";

fn with_par(par: u16) -> String {
    format!("[dials]\npositions = 9\nstart = '0'\ngoal = '{par}'")
}

/// Saves the levels as `1.toml` and so on. The output has their folder taken out.
fn analyze_pack(levels: &[String], flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let prefix = format!("{}{}", folder.path().display(), std::path::MAIN_SEPARATOR);
    let files: Vec<String> = (1..=levels.len()).map(|n| format!("{prefix}{n}.toml")).collect();
    for (file, level) in files.iter().zip(levels) {
        std::fs::write(file, level).unwrap();
    }
    let mut arguments = [&["analyze"], flags].concat();
    arguments.extend(files.iter().map(String::as_str));
    let Run { code, out, err } = run_with(&arguments, "");
    Run { code, out: out.replace(&prefix, ""), err: err.replace(&prefix, "") }
}

#[test]
fn only_pipes_have_a_reasoning() {
    assert_eq!(run("analyze --json", "2x1:24").json()["reasoning"], "edges");
    assert!(run("analyze", "2x1:24").out.contains("Solutions: 1\nReasoning: edges ("));
    assert_eq!(run("analyze --json", TWO_WAYS).json().get("reasoning"), Some(&json!(null)));
    assert!(!run("analyze", TWO_WAYS).out.contains("Reasoning"));
}

#[test]
fn traps_are_listed_when_asked_for() {
    assert_eq!(run("analyze --json", OVERSHOOT).json().get("traps"), None);
    let both = run("analyze --json --traps --distances", OVERSHOOT).json();
    assert_eq!((&both["traps"], &both["distances"]), (&json!(["r1c1"]), &json!([1, 2, 1])));
    assert!(run("analyze --traps", OVERSHOOT).out.contains("\nTraps: r1c1\n"));
    assert!(run("analyze --traps", TWO_WAYS).out.contains("\nTraps: none\n"));
    assert!(!run("analyze --traps", STUCK).out.contains("Traps"));
}

#[test]
fn several_files_give_one_table() {
    let pipes = "[pipes]\ntiles = 'R L'";
    let pack = [pipes, TWO_WAYS, OVERSHOOT, STUCK].map(String::from);
    let table = analyze_pack(&pack, &["--traps"]);
    let lines = [
        "       Par  Solutions  Reasoning     Traps  Level",
        "         0          1  edges             0  1.toml",
        "         1          2  -                 0  2.toml",
        "         1          1  -                 1  3.toml",
        "unsolvable          0  -                 -  4.toml",
    ];
    assert_eq!((table.code, table.out.lines().collect::<Vec<_>>()), (0, lines.to_vec()));
    assert_eq!(analyze_pack(&pack, &["--distances"]).out.matches("Positions").count(), 4);
}

#[test]
fn a_long_title_is_cut_to_the_width_of_the_table() {
    let level = format!("title = '{}'\n{TWO_WAYS}", "x".repeat(100));
    let table = run("analyze - examples/net.toml", &level).out;
    let row = table.lines().nth(1).unwrap();
    assert!(row.contains("standard input: xxx") && row.ends_with("x…"), "{row}");
    assert_eq!(row.chars().count(), 80);
}

#[test]
fn rising_names_each_level_that_is_easier_than_the_one_before() {
    let gate = |levels: &[String]| {
        let Run { code, err, .. } = analyze_pack(levels, &["--require", "rising"]);
        (code, err)
    };
    assert_eq!(gate(&[1, 3, 3, 8].map(with_par)), (0, String::new()));
    let fault = "failed: 2.toml: not rising, with par 2 after 5 in 1.toml\n";
    assert_eq!(gate(&[5, 2, 3].map(with_par)), (1, fault.to_owned()));
    let faults = "failed: 2.toml: unsolvable\n\
                  failed: 3.toml: not rising, with par 2 after 5 in 1.toml\n";
    assert_eq!(gate(&[with_par(5), STUCK.into(), with_par(2)]), (1, faults.to_owned()));
    assert_eq!(run("analyze --json --require rising", "2x1:24\n2x1:14\n").code, 1);
}

#[test]
fn many_cases_give_a_table_and_one_a_full_report() {
    let lines: Vec<String> =
        crate::run("analyze", "2x1:24\n1x2:11\n").out.lines().map(Into::into).collect();
    assert!(lines.len() == 3 && lines[0].contains("Par  Solutions"), "{lines:?}");
    assert!(lines[2].ends_with("standard input, case 2"), "{lines:?}");
    for (call, input) in [("analyze", "2x1:24\n"), ("analyze --case 2", "1x2:11\n2x1:24\n")] {
        assert!(crate::run(call, input).out.contains("Solvable, par 1."));
    }
    let broken = crate::run("analyze", "2x1:24\n2x1:2z\n");
    assert!(broken.code == 2 && broken.out.contains("Solvable, par 1."));
}
