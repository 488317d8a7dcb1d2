//! Ending output that would overrun Ctrl-C or the time limit.

use std::io::{self, Write};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use turnwise::Limit;

use crate::interrupt;

/// What output gets at least, so that an answer found at the last moment is still written.
const GRACE: Duration = Duration::from_millis(250);

/// Output up to this size is never cut off, however busy the machine is.
const ALWAYS_WRITTEN: usize = 256 << 10;

/// The most that is written between two looks at the clock.
pub const CHUNK: usize = 64 << 10;

/// A chunk that takes longer than this to go out has waited for its reader.
const PROMPT_WRITE: Duration = Duration::from_millis(1);

/// When the output for one case has to end.
#[derive(Clone, Copy)]
pub struct Cutoff {
    deadline: Option<Instant>,
}

impl Cutoff {
    pub fn after(time_left: Option<Duration>) -> Self {
        Self { deadline: time_left.and_then(|left| Instant::now().checked_add(left.max(GRACE))) }
    }

    /// The limit that has come, if any has.
    pub fn limit(&self) -> Option<Limit> {
        static SIGNAL_SEEN: OnceLock<Instant> = OnceLock::new();
        if interrupt::has_come() && SIGNAL_SEEN.get_or_init(Instant::now).elapsed() > GRACE {
            return Some(Limit::Interrupt);
        }
        self.deadline.filter(|&deadline| Instant::now() > deadline).map(|_| Limit::Time)
    }

    fn postpone(&mut self, wait: Duration) {
        self.deadline = self.deadline.and_then(|deadline| deadline.checked_add(wait));
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the output was cut off")]
struct CutOff(Limit);

/// The limit behind an error from [`Limited`].
pub fn limit_behind(error: &io::Error) -> Option<Limit> {
    error.get_ref()?.downcast_ref().map(|CutOff(limit)| *limit)
}

/// A stream whose writes and flushes fail once their cutoff has come.
pub struct Limited<W> {
    stream: W,
    cutoff: Option<Cutoff>,
    written: usize,
    /// Whether the time that a slow reader takes is given back.
    has_reader: bool,
    /// Whether a signal ends it without any grace.
    is_hasty: bool,
    /// Where this is set, the cutoff is only noted here, for a writer that finds its own place to stop.
    pub notice: Option<Arc<OnceLock<Limit>>>,
}

impl<W> Limited<W> {
    /// A file gets its grace only if it holds the answer that a signal has asked for. Otherwise it
    /// ends at once, since removing a large one takes time too.
    pub fn file(stream: W, cutoff: Cutoff) -> Self {
        Self {
            stream,
            cutoff: Some(cutoff),
            written: 0,
            has_reader: false,
            is_hasty: !interrupt::has_come(),
            notice: None,
        }
    }

    /// Without a cutoff, until one is set.
    pub fn with_reader(stream: W) -> Self {
        Self { stream, cutoff: None, written: 0, has_reader: true, is_hasty: false, notice: None }
    }

    pub fn set_cutoff(&mut self, cutoff: Option<Cutoff>) {
        self.cutoff = cutoff;
        self.written = 0;
    }

    fn check(&self) -> io::Result<()> {
        let Some(cutoff) = self.cutoff else { return Ok(()) };
        let interrupt = (self.is_hasty && interrupt::has_come()).then_some(Limit::Interrupt);
        let Some(limit) = interrupt.or_else(|| cutoff.limit()) else { return Ok(()) };
        let Some(notice) = &self.notice else { return Err(io::Error::other(CutOff(limit))) };
        notice.get_or_init(|| limit);
        Ok(())
    }
}

impl<W: Write> Write for Limited<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // The first chunk may hold earlier output that was still in a buffer.
        if self.written >= CHUNK + ALWAYS_WRITTEN {
            self.check()?;
        }
        let Some(cutoff) = &mut self.cutoff else { return self.stream.write(bytes) };
        let started = Instant::now();
        let written = self.stream.write(&bytes[..bytes.len().min(CHUNK)])?;
        let wait = started.elapsed();
        if self.has_reader && wait > PROMPT_WRITE {
            cutoff.postpone(wait);
        }
        self.written = self.written.saturating_add(written);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.check()?;
        self.stream.flush()
    }
}
