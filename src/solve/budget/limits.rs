//! How much a search may use, and how to follow and stop it.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::progress::Progress;
use super::time::Clock;
use crate::puzzle::Answer;

type Callback<T> = dyn Fn(&T) + Send + Sync;

/// What one puzzle may use. By default: 10 seconds, 1024 MiB, one thread, and any amount of work.
///
/// Without the feature `system` the library has no clock of its own, so the time limit holds only once
/// it is given a [`clock`](Self::clock). A limit on [`work`](Self::work) needs none.
///
/// ```
/// use turnwise::{Limit, Limits, Puzzle, Solver};
///
/// let lights: Puzzle = r#"
///     dials = { start = "1111\n1111\n1111\n1111", goal = "0", positions = 2 }
///     links = { pattern = "cross" }
/// "#
/// .parse()?;
/// let answer = Solver::with_limits(Limits::new().work(Some(1))).solve(&lights);
/// assert_eq!(answer.limit(), Some(Limit::Work));
/// # Ok::<(), turnwise::ReadError>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    pub(super) clock: Option<Arc<Clock>>,
    pub(super) work: Option<u64>,
    pub(crate) memory: usize,
    pub(crate) threads: usize,
    pub(crate) stop: Option<Arc<AtomicBool>>,
    pub(crate) progress: Option<Arc<Callback<Progress>>>,
    pub(crate) solution: Option<Arc<Callback<Answer>>>,
}

impl Limits {
    /// The default limits.
    pub fn new() -> Self {
        Self {
            time: Some(Duration::from_secs(10)),
            clock: None,
            work: None,
            memory: 1024 << 20,
            threads: 1,
            stop: None,
            progress: None,
            solution: None,
        }
    }

    /// The time for each puzzle, or `None` for no limit.
    pub fn time(self, time: Option<Duration>) -> Self {
        Self { time, ..self }
    }

    /// Measures time by `clock`, which gives the time since any fixed moment, such as a browser's
    /// `performance.now()`. It is read every few thousand states.
    pub fn clock(self, clock: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self { clock: Some(Arc::new(clock)), ..self }
    }

    /// The work for each puzzle, in the states that [`Progress`] counts, or `None` for no limit. On one
    /// thread, a search that it ends gives the same answer on any machine, within a release.
    pub fn work(self, states: Option<u64>) -> Self {
        Self { work: states, ..self }
    }

    /// The memory for tables and searches, in bytes. The threads of a batch share it.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// How many threads may work at once, on one hard board or on a batch.
    #[cfg(feature = "system")]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Ends a search, with the best answer so far, soon after `signal` becomes true.
    pub fn stop_signal(self, signal: Arc<AtomicBool>) -> Self {
        Self { stop: Some(signal), ..self }
    }

    /// Calls `callback` every few thousand states, on whichever thread is searching.
    pub fn on_progress(self, callback: impl Fn(&Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(callback)), ..self }
    }

    /// Calls `callback` with ever shorter solutions during [`Solver::solve`](crate::Solver::solve), on
    /// whichever thread is searching. Each is a replayed answer as if the search were stopped now:
    /// [`Bounded`](crate::Status::Bounded) by [`Interrupt`](crate::Limit::Interrupt), with its moves.
    ///
    /// A solution comes no later than the [`Progress`] that has its length. Of several within a few
    /// thousand states only the last comes, and the one that `solve` returns may not come at all.
    pub fn on_solution(self, callback: impl Fn(&Answer) + Send + Sync + 'static) -> Self {
        Self { solution: Some(Arc::new(callback)), ..self }
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop.load(std::sync::atomic::Ordering::Relaxed))
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Limits");
        fields.field("time", &self.time).field("work", &self.work);
        fields.field("memory", &self.memory).field("threads", &self.threads).finish_non_exhaustive()
    }
}
