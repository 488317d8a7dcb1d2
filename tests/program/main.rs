//! The program as its users run it.

mod answers;
mod arrays;
mod batches;
mod commands;
mod data_sets;
mod folders;
#[cfg(target_os = "linux")]
mod full_disk;
#[cfg(unix)]
mod manual;
mod notes;
mod outputs;
mod overrides;
#[cfg(unix)]
mod overwriting;
mod pictures;
mod positions;
mod saved_files;
mod scanned_lights;
mod sheets;
mod stopping;
#[cfg(unix)]
mod stress;
mod wrong_solvers;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_turnwise");

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_in(folder: &str, extensions: &[&str]) -> Vec<PathBuf> {
    let paths = project().join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let is_wanted =
        |path: &PathBuf| extensions.iter().any(|&e| path.extension() == Some(e.as_ref()));
    let mut paths: Vec<PathBuf> = paths.filter(is_wanted).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).current_dir(project()).env_remove("COLUMNS");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Runs the program with these words as its arguments.
fn run(words: &str, input: &str) -> Run {
    run_with(&words.split_whitespace().collect::<Vec<_>>(), input)
}

fn run_with(arguments: &[&str], input: &str) -> Run {
    finish(start(arguments), input)
}

/// Runs the program with its output closed before it can write any.
fn run_unread(arguments: &[&str], input: &str) -> Run {
    let mut child = start(arguments);
    drop(child.stdout.take());
    finish(child, input)
}

fn finish(mut child: Child, input: &str) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[cfg(unix)]
fn send(signal: &str, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
