//! Work, counted in states. Effort is shared out by this count and never by the clock, so a search
//! takes the same course on any machine.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

pub(crate) struct Work {
    done: AtomicU64,
    /// For the whole puzzle.
    limit: u64,
    /// The count at which the present step of the search has to end.
    allowance: AtomicU64,
}

impl Work {
    pub(super) fn new(limit: Option<u64>) -> Self {
        Self { done: 0.into(), limit: limit.unwrap_or(u64::MAX), allowance: u64::MAX.into() }
    }

    /// Gives the count before.
    #[inline]
    pub(super) fn add(&self, states: u64) -> u64 {
        self.done.fetch_add(states, Relaxed)
    }

    #[inline]
    pub(super) fn allows(&self, count: u64) -> bool {
        count <= self.allowance.load(Relaxed)
    }

    #[inline]
    pub(super) fn is_past_limit(&self, count: u64) -> bool {
        count > self.limit
    }

    pub fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    /// What may still be done before the allowance or the limit ends.
    pub fn left(&self) -> u64 {
        self.allowance.load(Relaxed).min(self.limit).saturating_sub(self.done())
    }

    /// Runs `task` with at most so much more work, after which spending gives `Halt::Effort`.
    pub fn within<T>(&self, states: u64, task: impl FnOnce() -> T) -> T {
        let outer = self.allowance.fetch_min(self.done().saturating_add(states), Relaxed);
        let result = task();
        self.allowance.store(outer, Relaxed);
        result
    }

    /// Runs `task`, which must not end halfway, without regard to the allowance. Limits still hold.
    pub fn uninterrupted<T>(&self, task: impl FnOnce() -> T) -> T {
        let allowance = self.allowance.swap(u64::MAX, Relaxed);
        let result = task();
        self.allowance.store(allowance, Relaxed);
        result
    }
}
