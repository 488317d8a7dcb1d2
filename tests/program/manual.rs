//! Runs what the manual shows.
//!
//! In a `console` block, each line after `$ ` is run by the shell, and has to print the lines below
//! it, where `...` stands for any lines. A `toml` block has to be a puzzle, and one that starts with
//! a comment such as `# door.toml` is saved under that name for the commands after it.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{PROGRAM, files_in, project};

fn matches(expected: &[&str], printed: &[&str]) -> bool {
    match expected {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

/// Gives the number of commands that it ran.
fn run_console(block: &str, folder: &Path) -> usize {
    let programs = Path::new(PROGRAM).parent().unwrap().display();
    let transcript = format!("\n{block}");
    let commands: Vec<&str> = transcript.split("\n$ ").skip(1).collect();
    for command in &commands {
        let lines: Vec<&str> = command.lines().collect();
        let script = format!("exec 2>&1; unset COLUMNS; PATH=\"{programs}:$PATH\"; {}", lines[0]);
        let output = Command::new("sh").args(["-c", &script]).current_dir(folder).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        let is_as_shown = matches(&lines[1..], &printed.lines().collect::<Vec<_>>());
        assert!(is_as_shown, "the manual shows\n$ {command}\nbut it prints\n{printed}");
    }
    commands.len()
}

#[test]
fn the_commands_in_the_manual_print_what_it_shows() {
    let mut commands = 0;
    for page in files_in("docs", &["md"]).into_iter().chain([project().join("README.md")]) {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(project().join("examples"), folder.path().join("examples"))
            .unwrap();
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```").skip(1).step_by(2) {
            match block.split_once('\n').unwrap() {
                ("console", block) => commands += run_console(block, folder.path()),
                ("toml", block) => {
                    block.parse::<turnwise::Puzzle>().unwrap_or_else(|e| panic!("{page:?}: {e}"));
                    let name = block.lines().next().and_then(|line| line.strip_prefix("# "));
                    name.inspect(|name| fs::write(folder.path().join(name), block).unwrap());
                }
                _ => {}
            }
        }
    }
    assert!(commands > 20);
}

#[test]
fn the_drawing_in_the_manual_is_what_render_draws() {
    let rocket: turnwise::Puzzle = include_str!("../../examples/rocket.toml").parse().unwrap();
    let advice = "run: turnwise render examples/rocket.toml -o docs/rocket.svg";
    let mut drawn = Vec::new();
    turnwise::service::write_drawing(&rocket, &mut drawn).unwrap();
    assert!(drawn == include_bytes!("../../docs/rocket.svg"), "{advice}");
}
