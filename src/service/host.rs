//! What a shell lends to the requests that it passes on: limits, and an ear for news.

use std::fmt;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use serde::Serialize;

use super::moves::Watch;
use crate::puzzle::Limit;
use crate::solve::{Limits, Progress, Solver};

const NEWS_INTERVAL: Duration = Duration::from_millis(100);

/// As in the program, a list of moves of this size is never cut off, and a longer one gets at least this time.
const UNCUT_BYTES: usize = 256 << 10;
const LEAST_WRITING_TIME: Duration = Duration::from_millis(250);

/// A reply has to fit in a JavaScript string, and its moves in an array.
const MOST_BYTES: usize = 128 << 20;

type Listener = Arc<dyn Fn(&str) + Send + Sync>;

/// A shell that asks in JSON. No reply depends on an earlier one.
pub struct Host {
    clock: fn() -> Duration,
    /// But for the time, which each request gives.
    limits: Limits,
    listener: Option<Listener>,
    /// With its time limit. Setting one up takes as long as a small board does.
    last_solver: Option<(Option<Duration>, Solver)>,
}

/// How far a search has come. It also shows that the search is alive.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct SearchProgress {
    length: Option<u64>,
    lower_bound: u64,
    seconds: u64,
}

impl Host {
    /// `clock` gives the time since any fixed moment.
    pub fn new(clock: fn() -> Duration) -> Self {
        Self { clock, limits: Limits::new(), listener: None, last_solver: None }
    }

    /// Other than the usual memory and threads for a search, or a signal to stop it.
    #[must_use]
    pub fn within(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.limits.is_stopped()
    }

    /// Tells `listener` of each search's progress and of its better solutions, in JSON.
    #[must_use]
    pub fn listener(self, listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Gives the listener a piece of news under its key.
    pub(super) fn announcer<T: Serialize>(&self, key: &'static str) -> impl Fn(T) + use<T> {
        let listener = self.listener.clone();
        move |news| {
            if let Some(listener) = &listener {
                listener(&serde_json::json!({ key: news }).to_string());
            }
        }
    }

    pub(super) fn limits(&self, seconds: Seconds) -> Limits {
        let limits = self.limits.clone().time(seconds.time()).clock(self.clock);
        if self.listener.is_none() {
            return limits;
        }
        let (announce, last_news) = (self.announcer("progress"), Mutex::new(Duration::ZERO));
        limits.on_progress(move |&Progress { length, lower_bound, elapsed, .. }| {
            let Ok(mut last_news) = last_news.lock() else { return };
            if elapsed.abs_diff(*last_news) >= NEWS_INTERVAL {
                *last_news = elapsed;
                announce(SearchProgress { length, lower_bound, seconds: elapsed.as_secs() });
            }
        })
    }

    pub(super) fn solver(&mut self, seconds: Seconds) -> &mut Solver {
        let time = seconds.time();
        let reusable = self.last_solver.take().filter(|(last_time, _)| *last_time == time);
        let entry = reusable.unwrap_or_else(|| (time, Solver::with_limits(self.limits(seconds))));
        &mut self.last_solver.insert(entry).1
    }

    /// Begins a request that lists moves. A small board can need more than there is time or room for.
    pub(super) fn watch(&self, seconds: Seconds) -> Watch {
        let clock = self.clock;
        let deadline = seconds.time().and_then(|time| clock().checked_add(time));
        let writing_began = OnceLock::new();
        Arc::new(move |bytes| {
            let least_end = *writing_began.get_or_init(clock) + LEAST_WRITING_TIME;
            match bytes {
                ..UNCUT_BYTES => None,
                MOST_BYTES.. => Some(Limit::Memory),
                _ => deadline.filter(|&end| clock() >= end.max(least_end)).map(|_| Limit::Time),
            }
        })
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Host").field("limits", &self.limits).finish_non_exhaustive()
    }
}

/// The time limit of a search, or null for none.
#[derive(Clone, Copy, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seconds(Option<f64>);

impl Seconds {
    /// A time too long to be held is as good as no limit.
    fn time(self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.0?).ok()
    }
}
