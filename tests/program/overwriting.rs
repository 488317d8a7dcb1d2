//! No command replaces a file that it reads.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::PROGRAM;

const PUZZLE: &str = "[dials]\npositions = 4\nstart = '1 2 3'\ngoal = 0\n";

/// One puzzle under four names, and a grid for it.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("mine.svg"), PUZZLE).unwrap();
    fs::write(path("grid.txt"), "3 2 1").unwrap();
    symlink("mine.svg", path("soft.html")).unwrap();
    fs::hard_link(path("mine.svg"), path("hard.svg")).unwrap();
    fs::hard_link(path("mine.svg"), path("02.toml")).unwrap();
    folder
}

/// Standard input comes from the puzzle's file.
fn run_in(folder: &TempDir, words: &str) -> Output {
    let puzzle = File::open(folder.path().join("mine.svg")).unwrap();
    let mut command = Command::new(PROGRAM);
    command.args(words.split(' ')).current_dir(folder).stdin(puzzle).output().unwrap()
}

#[test]
fn an_output_that_is_an_input_is_refused() {
    let folder = folder();
    for words in [
        "render mine.svg -o mine.svg",
        "render mine.svg -o ./mine.svg",
        "render mine.svg -o soft.html",
        "render soft.html -o mine.svg",
        "render mine.svg -o hard.svg",
        "render grid.txt mine.svg -o hard.svg",
        "render -o mine.svg",
        "render grid.txt --like mine.svg -o soft.html",
        "render grid.txt --like - -o hard.svg",
        "generate --like 02.toml --cases 2 --seed 1 --out-dir .",
        "generate --like - --cases 2 --seed 1 --out-dir .",
    ] {
        let output = run_in(&folder, words);
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{words}");
        assert!(complaint.contains("would replace what is read"), "{words}: {complaint}");
        for name in ["mine.svg", "soft.html", "hard.svg", "02.toml"] {
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), PUZZLE, "{words}");
        }
        assert_eq!(folder.path().read_dir().unwrap().count(), 5, "{words}");
    }
}

#[test]
fn a_copy_of_an_input_may_be_replaced() {
    let folder = folder();
    let copy = folder.path().join("copy.svg");
    fs::write(&copy, PUZZLE).unwrap();
    assert!(run_in(&folder, "render mine.svg -o copy.svg").status.success());
    assert!(fs::read_to_string(copy).unwrap().contains("<svg"));
}

#[test]
fn levels_may_be_added_beside_their_model() {
    let folder = folder();
    assert!(run_in(&folder, "generate --like 02.toml --append --out-dir .").status.success());
    assert!(folder.path().join("03.toml").exists());
}
