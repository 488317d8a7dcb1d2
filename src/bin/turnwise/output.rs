//! Writing to the standard streams.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;
use turnwise::service::Watch;
use turnwise::{Limit, Reply};

use crate::cutoff::{CHUNK, Cutoff, Limited, limit_behind};
use crate::exit::Failure;
use crate::interrupt::Abandonable;
use crate::screen::Screen;

/// Ends a line that was cut off. It is no move, so nothing reads on past it.
const CUT_MARK: &str = " ...(cut off)\n";

/// Standard output, buffered.
pub struct Printer {
    buffer: BufWriter<Limited<Abandonable<StdoutLock<'static>>>>,
    /// What cut off each answer that was.
    cuts: Vec<Limit>,
}

impl Printer {
    /// Gives the limits that cut off answers.
    pub fn run(write: impl FnOnce(&mut Self) -> io::Result<()>) -> Result<Vec<Limit>, Failure> {
        let stdout = Limited::with_reader(Abandonable(io::stdout().lock()));
        let mut printer =
            Self { buffer: BufWriter::with_capacity(CHUNK, stdout), cuts: Vec::new() };
        write(&mut printer).and_then(|()| printer.flush()).map_err(stdout_failure)?;
        Ok(printer.cuts)
    }

    /// Writes an answer that may be too long for the time that its case has left, or for Ctrl-C.
    pub fn answer(
        &mut self,
        time_left: Option<Duration>,
        write: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        self.buffer.get_mut().set_cutoff(Some(Cutoff::after(time_left)));
        let written = write(self);
        self.buffer.get_mut().set_cutoff(None);
        let Some(limit) = written.as_ref().err().and_then(limit_behind) else { return written };
        self.cuts.push(limit);
        self.write_all(CUT_MARK.as_bytes())
    }

    /// The same for JSON, which stays JSON if its moves are cut off.
    pub fn reply<T: Serialize>(
        &mut self,
        time_left: Option<Duration>,
        reply: impl FnOnce(Watch) -> Reply<T>,
    ) -> io::Result<()> {
        let (notice, cut) = (Arc::new(OnceLock::new()), Arc::new(OnceLock::new()));
        self.buffer.get_mut().notice = Some(notice.clone());
        let seen = cut.clone();
        let reply =
            reply(Arc::new(move |_| notice.get().map(|&limit| *seen.get_or_init(|| limit))));
        let written = self.answer(time_left, |printer| reply.write_line(printer));
        self.buffer.get_mut().notice = None;
        self.cuts.extend(cut.get().copied());
        written
    }
}

impl Write for Printer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.buffer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.buffer.flush()
    }
}

/// Whether standard output is to get colour codes. A Windows console is set up for them here, and one
/// that is too old for them gets none.
pub fn takes_colour() -> bool {
    AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
}

pub fn stdout_failure(error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::bad_input(format!("cannot write the output: {error}")),
    }
}

pub fn note(text: &str) {
    let screen = Screen::of_notes();
    // An indented or numbered line is a command to copy, or a line of a file with a mark below it.
    let fitted = |line: &str| match line.starts_with(|c: char| c == ' ' || c.is_ascii_digit()) {
        true => line.to_owned(),
        false => screen.wrap(line),
    };
    let lines: Vec<String> = text.split('\n').map(fitted).collect();
    // There is nowhere left to complain to.
    _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}
