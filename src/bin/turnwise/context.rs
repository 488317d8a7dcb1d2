//! What every command works with.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use serde::Serialize;
use turnwise::{Limit, Limits, Puzzle, Reply, Solver};

use crate::exit::Failure;
use crate::flags::SharedFlags;
use crate::output::Printer;
use crate::progress::ProgressLine;
use crate::screen::Screen;
use crate::words::{BUG, limit_advice};
use crate::{interrupt, output};

pub struct Context {
    pub flags: SharedFlags,
    pub progress: Arc<ProgressLine>,
    /// Where results go.
    pub screen: Screen,
    /// The puzzle of `--like`, which is read once for all files.
    pub model: OnceLock<Puzzle>,
    outlasts_reader: AtomicBool,
    has_cut_output: AtomicBool,
}

impl Context {
    pub fn new(flags: SharedFlags) -> Self {
        let screen = Screen::of_results(output::takes_colour());
        Self {
            flags,
            progress: Arc::new(ProgressLine::new()),
            screen,
            model: OnceLock::new(),
            outlasts_reader: AtomicBool::new(false),
            has_cut_output: AtomicBool::new(false),
        }
    }

    /// The limits from the flags. From here on, Ctrl-C ends a search instead of the program.
    pub fn limits(&self) -> Limits {
        let progress = self.progress.clone();
        let limits = self.flags.limits().stop_signal(interrupt::catch());
        limits.on_progress(move |search| progress.show_search(search))
    }

    pub fn solver(&self) -> Solver {
        Solver::with_limits(self.limits())
    }

    /// A solver for more work on a case that was begun at `started`.
    pub fn solver_with_time_left(&self, started: Instant) -> Solver {
        Solver::with_limits(self.limits().time(self.flags.time_left(started)))
    }

    /// From here on the command goes on if its output is closed, since its verdict or its files do not
    /// depend on who reads it.
    pub fn outlast_reader(&self) {
        self.outlasts_reader.store(true, Relaxed);
    }

    /// Writes results to standard output.
    pub fn print(&self, text: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.print_with(|printer| printer.write_all(text.as_ref()))
    }

    pub fn print_with(
        &self,
        write: impl FnOnce(&mut Printer) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let cuts = match self.progress.hidden_during(|| Printer::run(write)) {
            Err(Failure::ClosedPipe) if self.outlasts_reader.load(Relaxed) => return Ok(()),
            printed => printed?,
        };
        for limit in cuts {
            self.has_cut_output.store(true, Relaxed);
            self.note(&format!(
                "error: the output was cut off. {}",
                limit_advice(limit, &self.flags)
            ));
        }
        Ok(())
    }

    /// Writes one answer, for a case that was begun at `started`.
    pub fn print_answer(
        &self,
        started: Instant,
        write: impl FnOnce(&mut Printer) -> io::Result<()>,
    ) -> Result<(), Failure> {
        self.print_with(|printer| printer.answer(self.flags.time_left(started), write))
    }

    /// Writes a reply that is short.
    pub fn print_reply(&self, reply: &Reply<impl Serialize>) -> Result<(), Failure> {
        self.print_with(|printer| reply.write_line(printer))
    }

    pub fn has_cut_output(&self) -> bool {
        self.has_cut_output.load(Relaxed)
    }

    /// For a command that names other limits only in its results: a bug goes to standard error too.
    pub fn note_any_bug(&self, limit: Option<Limit>) {
        if limit == Some(Limit::Bug) {
            self.note(&format!("error: {BUG}"));
        }
    }

    /// Writes a line to standard error.
    pub fn note(&self, text: &str) {
        self.progress.hidden_during(|| output::note(text));
    }
}
