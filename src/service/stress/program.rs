//! A contestant's program, and how a run of it ends.

use std::io;
use std::time::Duration;

use serde::Serialize;

/// A program that can be run again and again.
pub trait Program {
    /// Gives it `input` to read. It is stopped at its time limit, or once it has printed more than `most_output` bytes.
    fn run(&mut self, input: &str, most_output: usize) -> io::Result<Run>;

    /// From now on it gets one part in so many of its time limit.
    fn divide_time_limit(&mut self, _divisor: u32) {}

    /// Is told how far the hunt has come.
    fn show(&mut self, _stage: Stage) {}
}

/// One run of a [`Program`].
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it printed.
    pub output: Vec<u8>,
    /// The end of what it wrote to standard error.
    pub errors: String,
    /// How long it took, and for a time-out the limit.
    pub time: Duration,
}

/// How a [`Run`] ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// By itself, with exit code 0.
    Finished,
    /// It was stopped for printing too much.
    Flooded,
    /// With the exit code or the signal that the text names.
    Crashed(String),
    /// It was stopped at its time limit.
    TimedOut,
}

/// The ways to fail.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "they are a judge's verdicts")]
pub enum Fault {
    WrongAnswer,
    Crash,
    Timeout,
}

/// How far a hunt has come.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Stage {
    Searching { inputs_done: u64 },
    Shrinking { cases: usize, runs: u64 },
}
