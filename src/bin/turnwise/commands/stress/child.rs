//! Running a contestant's program as a judge would: on a file, against the clock, and with a cap on its output.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use turnwise::service::{Ending, Program, Run, Stage};

use super::capture::{Capture, Keep};
use super::process_tree::ProcessTree;
use crate::interrupt;
use crate::origin::file_name;
use crate::progress::ProgressLine;

/// Only the end of standard error is kept, since that is where a crash is told.
const MOST_ERROR_BYTES: usize = 2000;

/// The waits between two looks at the program grow from the first to the second.
const SHORTEST_WAIT: Duration = Duration::from_micros(100);
const LONGEST_WAIT: Duration = Duration::from_millis(5);

pub struct Contestant<'a> {
    /// The program, and then its arguments.
    pub words: &'a [OsString],
    pub time_limit: Option<Duration>,
    pub divisor: u32,
    pub inputs: u64,
    pub progress: &'a ProgressLine,
}

impl Program for Contestant<'_> {
    fn run(&mut self, input: &str, most_output: usize) -> io::Result<Run> {
        let file = file_of(input)
            .map_err(|error| io::Error::other(format!("cannot write a temporary file: {error}")))?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut tree =
            ProcessTree::start(&mut command).map_err(|error| self.with_advice(&error))?;
        let started = Instant::now();
        let output = Capture::start(tree.root.stdout.take(), Keep::Start(most_output))?;
        let errors = Capture::start(tree.root.stderr.take(), Keep::End(MOST_ERROR_BYTES))?;

        let ending = self.wait(&mut tree.root, started, || output.bytes_so_far() > most_output)?;
        let time = started.elapsed().min(self.present_limit().unwrap_or(Duration::MAX));
        drop(tree);

        let output = output.finish();
        let errors = String::from_utf8_lossy(&errors.finish()).into_owned();
        // Closing a full output kills the program, which is no crash of its own.
        let ending = if output.len() > most_output { Ending::Flooded } else { ending };
        Ok(Run { ending, output, errors, time })
    }

    fn divide_time_limit(&mut self, divisor: u32) {
        self.divisor = divisor;
    }

    fn show(&mut self, stage: Stage) {
        self.progress.show_text(|| match stage {
            Stage::Searching { inputs_done } => {
                format!("inputs passed: {inputs_done} of {}", self.inputs)
            }
            Stage::Shrinking { cases, runs } => {
                format!("found a failure, and shrinking it; cases: {cases}, runs: {runs}")
            }
        });
    }
}

impl Contestant<'_> {
    fn present_limit(&self) -> Option<Duration> {
        self.time_limit.map(|limit| limit / self.divisor)
    }

    fn wait(
        &self,
        child: &mut Child,
        started: Instant,
        has_printed_too_much: impl Fn() -> bool,
    ) -> io::Result<Ending> {
        let mut pause = SHORTEST_WAIT;
        loop {
            if interrupt::has_come() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            let is_late = self.present_limit().is_some_and(|limit| started.elapsed() > limit);
            match child.try_wait()? {
                Some(status) if status.success() => return Ok(Ending::Finished),
                Some(status) => return Ok(Ending::Crashed(in_words(status))),
                None if has_printed_too_much() => return Ok(Ending::Flooded),
                None if is_late => return Ok(Ending::TimedOut),
                None => std::thread::sleep(pause),
            }
            pause = LONGEST_WAIT.min(pause * 5 / 4);
        }
    }

    /// For a program that would not start.
    fn with_advice(&self, error: &io::Error) -> io::Error {
        let path = Path::new(&self.words[0]);
        let name = file_name(path);
        let is_bare = path.parent() == Some(Path::new(""));
        let advice = match error.kind() {
            io::ErrorKind::NotFound if path.is_file() && is_bare => {
                format!(". For the file in this folder, write ./{name}")
            }
            io::ErrorKind::PermissionDenied if path.is_file() => {
                ". Compile it first, or put its interpreter before it, as in python3 mine.py".into()
            }
            io::ErrorKind::NotFound if name.contains(' ') => {
                ". Give the program and each argument as a word of its own, without quotes".into()
            }
            _ => String::new(),
        };
        io::Error::other(format!("cannot run {name}: {error}{advice}"))
    }
}

fn file_of(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// Such as `exit code 1` or `signal 11 (SIGSEGV)`.
fn in_words(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("exit code {code}"),
        None => status.to_string().replace(':', ""),
    }
}
