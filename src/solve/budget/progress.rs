//! How far a search has come.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use super::outbox::{Outbox, Recipient, Steps};

/// How far a search has come.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The length of the best solution so far.
    pub length: Option<u64>,
    /// No solution is shorter than this.
    pub lower_bound: u64,
    /// States looked at, those of tables included.
    pub states: u64,
    /// Time spent on this puzzle. Zero where there is no clock.
    pub elapsed: Duration,
}

const NO_SOLUTION: u64 = u64::MAX;

/// The best length and bound that the engines have reported.
pub(crate) struct Scoreboard<'a> {
    length: AtomicU64,
    lower_bound: AtomicU64,
    /// An engine's bound holds for the puzzle only if its goal is the only one.
    has_one_goal: AtomicBool,
    /// Whether the present search is of some other puzzle.
    is_aside: AtomicBool,
    /// Only where the caller wants solutions as they improve.
    outbox: Option<Outbox<'a>>,
}

impl<'a> Scoreboard<'a> {
    pub(super) fn new() -> Self {
        Self {
            length: NO_SOLUTION.into(),
            lower_bound: 0.into(),
            has_one_goal: true.into(),
            is_aside: false.into(),
            outbox: None,
        }
    }

    pub fn send_solutions_to(&mut self, recipient: Recipient<'a>) {
        self.outbox = Some(Outbox::new(recipient));
    }

    /// Runs `task`, whose solutions are not those of the caller's puzzle.
    pub fn aside<T>(&self, task: impl FnOnce() -> T) -> T {
        let outer = self.is_aside.swap(true, Relaxed);
        let result = task();
        self.is_aside.store(outer, Relaxed);
        result
    }

    /// Starts afresh, for a search whose engine sees the whole puzzle.
    pub fn begin_one_goal(&self) {
        self.begin(true);
    }

    /// Starts afresh, for a search whose engine sees one goal after another.
    pub fn begin_many_goals(&self) {
        self.begin(false);
    }

    fn begin(&self, has_one_goal: bool) {
        self.length.store(NO_SOLUTION, Relaxed);
        self.lower_bound.store(0, Relaxed);
        self.has_one_goal.store(has_one_goal, Relaxed);
    }

    /// Notes a solution of the whole puzzle. `steps` is called only if it is the best so far and the
    /// caller wants it. It must spend no work, or being followed would change the search.
    pub fn report_solution(&self, length: u64, steps: impl FnOnce() -> Steps) {
        if length >= self.length.load(Relaxed) || self.is_aside.load(Relaxed) {
            return;
        }
        if let Some(outbox) = &self.outbox {
            outbox.put(length, steps());
        }
        self.length.fetch_min(length, Relaxed);
    }

    /// Hands out the best solution, if the caller wants it and does not have it yet.
    pub fn deliver_solution(&self) {
        if let Some(outbox) = &self.outbox {
            outbox.deliver(self.lower_bound.load(Relaxed));
        }
    }

    /// Notes an engine's bound for its goal.
    pub fn report_bound(&self, lower_bound: u64) {
        if self.has_one_goal.load(Relaxed) {
            self.report_overall_bound(lower_bound);
        }
    }

    pub fn report_overall_bound(&self, lower_bound: u64) {
        self.lower_bound.fetch_max(lower_bound, Relaxed);
    }

    pub(super) fn snapshot(&self, states: u64, elapsed: Option<Duration>) -> Progress {
        Progress {
            length: Some(self.length.load(Relaxed)).filter(|&length| length != NO_SOLUTION),
            lower_bound: self.lower_bound.load(Relaxed),
            states,
            elapsed: elapsed.unwrap_or_default(),
        }
    }
}
