//! One puzzle's budget, which every engine draws on as it goes.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;

use super::halt::Halt;
use super::limits::Limits;
use super::memory::Memory;
use super::pool::Pool;
use super::progress::Scoreboard;
use super::threads::Threads;
use super::time::Stopwatch;
use super::work::Work;
use crate::puzzle::Limit;

/// States between two looks at the clock and the stop signal.
const POLL_INTERVAL: u64 = 4096;

pub(crate) struct Budget<'a> {
    pub work: Work,
    pub memory: Memory<'a>,
    pub threads: Threads<'a>,
    pub progress: Scoreboard<'a>,
    time: Stopwatch<'a>,
    limits: &'a Limits,
    pool: &'a Pool,
    /// Once a limit has come, all further work fails, and not only that which happens to poll.
    reached: OnceLock<Limit>,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits, pool: &'a Pool) -> Self {
        Self {
            work: Work::new(limits.work),
            memory: Memory::new(limits.memory, pool),
            threads: Threads::new(pool),
            progress: Scoreboard::new(),
            time: Stopwatch::new(limits.clock.as_deref()),
            limits,
            pool,
            reached: OnceLock::new(),
        }
    }

    /// Counts so many states of work, and says whether to go on.
    #[inline]
    pub fn spend(&self, states: u64) -> Result<(), Halt> {
        let before = self.work.add(states);
        let after = before + states;
        let is_due = before / POLL_INTERVAL != after / POLL_INTERVAL;
        if is_due || self.work.is_past_limit(after) || self.reached.get().is_some() {
            self.poll()?;
        }
        if self.work.allows(after) { Ok(()) } else { Err(Halt::Effort) }
    }

    /// Reports the progress, and looks at the limits now.
    #[cold]
    pub fn poll(&self) -> Result<(), Halt> {
        let elapsed = self.time.elapsed();
        // In this order, the caller never hears of a length before it has the solution.
        let progress = self.progress.snapshot(self.work.done(), elapsed);
        self.progress.deliver_solution();
        if let Some(callback) = &self.limits.progress {
            callback(&progress);
        }
        if self.limits.is_stopped() || self.pool.is_abandoned.load(Relaxed) {
            _ = self.reached.set(Limit::Interrupt);
        }
        if self.limits.time.zip(elapsed).is_some_and(|(allowed, spent)| spent >= allowed) {
            _ = self.reached.set(Limit::Time);
        }
        if self.work.is_past_limit(self.work.done()) {
            _ = self.reached.set(Limit::Work);
        }
        self.reached.get().map_or(Ok(()), |&limit| Err(Halt::Limit(limit)))
    }

    /// Runs `task` with at most so much more work. Running out of that is `None`, and no halt.
    pub fn attempt<T>(
        &self,
        states: u64,
        task: impl FnOnce() -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        match self.work.within(states, task) {
            // An outer allowance may have run out too.
            Err(Halt::Effort) => self.spend(0).map(|()| None),
            result => result.map(Some),
        }
    }
}
