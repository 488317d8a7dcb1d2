//! A first try on the caller's thread.
//!
//! Most requests take less time than starting a thread does. One that turns out to take longer is given
//! up, long before anyone would miss Ctrl-C or the other cores.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use turnwise::Limits;
use turnwise::service::Host;

use crate::outcome::{Outcome, new_host, outcome_of};

const LONGEST_TRY: Duration = Duration::from_millis(5);

struct QuickHost {
    host: Host,
    memory: usize,
    has_given_up: Arc<AtomicBool>,
}

thread_local! {
    /// Kept for its solver, which takes as long to set up as a small board does to solve.
    static LAST: Cell<Option<QuickHost>> = const { Cell::new(None) };
}

impl QuickHost {
    fn new(memory: usize) -> Self {
        let has_given_up = Arc::new(AtomicBool::new(false));
        let stop = has_given_up.clone();
        let limits = Limits::new().memory(memory).stop_signal(stop.clone());
        let limits = limits.on_progress(move |progress| {
            stop.fetch_or(progress.elapsed > LONGEST_TRY, Relaxed);
        });
        Self { host: new_host(limits), memory, has_given_up }
    }
}

/// `None` if it needs longer.
pub fn try_quickly(command: &str, request: &str, memory: usize) -> Option<Outcome> {
    // Each of its many cases may be quick.
    if command == "generate" {
        return None;
    }
    let last = LAST.take().filter(|last| last.memory == memory);
    let mut quick = last.unwrap_or_else(|| QuickHost::new(memory));
    let outcome = outcome_of(&mut quick.host, command, request)?;
    if quick.has_given_up.load(Relaxed) {
        return None;
    }
    LAST.set(Some(quick));
    Some(outcome)
}
