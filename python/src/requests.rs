//! Answers requests on threads of their own, unless a quick try does.
//!
//! Python handles Ctrl-C only on its main thread, and only when asked. So the caller's thread leaves
//! a search to others: it waits without the interpreter's lock, and now and then asks. No thread outlives
//! its call, so a process may fork at any time.

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, LazyLock, OnceLock};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use turnwise::Limits;

use crate::outcome::{Outcome, new_host, outcome_of};
use crate::quick::try_quickly;

const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

const MOST_THREADS: usize = 1024;

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));

/// The requests of one call. Each thread takes the next one that is open.
struct Queue<'a> {
    command: &'a str,
    requests: &'a [String],
    outcomes: Vec<OnceLock<Outcome>>,
    next: AtomicUsize,
    stop: Arc<AtomicBool>,
}

impl Queue<'_> {
    fn work(&self, limits: &Limits) {
        let limits = limits.clone().stop_signal(self.stop.clone());
        let mut host = new_host(limits.clone());
        while !self.stop.load(Relaxed) {
            let index = self.next.fetch_add(1, Relaxed);
            let Some(request) = self.requests.get(index) else { return };
            let outcome = outcome_of(&mut host, self.command, request).unwrap_or_else(|| {
                host = new_host(limits.clone());
                (false, "Turnwise met a bug of its own. Please report this input".to_owned())
            });
            self.outcomes[index].get_or_init(|| outcome);
        }
    }

    /// Until every worker has dropped its end of the channel, or a signal's handler raises.
    fn wait(&self, workers: &Receiver<()>) -> PyResult<()> {
        while workers.recv_timeout(SIGNAL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            Python::attach(|python| python.check_signals())?;
        }
        Ok(())
    }

    fn run(&self, workers: usize, limits: &Limits) -> PyResult<()> {
        thread::scope(|scope| {
            let (alive, ended) = mpsc::channel();
            let started = std::iter::repeat_n(alive, workers).try_for_each(|alive| {
                let work = move || {
                    self.work(limits);
                    drop(alive);
                };
                thread::Builder::new().spawn_scoped(scope, work).map(drop)
            });
            let waited = started.map_err(PyErr::from).and_then(|()| self.wait(&ended));
            self.stop.store(true, Relaxed);
            waited
        })
    }
}

/// The requests share the threads, which are all cores unless given, and the memory.
#[pyfunction]
pub fn answer_all(
    python: Python<'_>,
    command: &str,
    requests: Vec<String>,
    threads: Option<NonZeroUsize>,
    mebibytes: usize,
) -> PyResult<Vec<Outcome>> {
    let memory = mebibytes.saturating_mul(1 << 20);
    if let [request] = requests.as_slice()
        && let Some(outcome) = python.detach(|| try_quickly(command, request, memory))
    {
        return Ok(vec![outcome]);
    }
    let threads = threads.map_or(*CORES, NonZeroUsize::get).min(MOST_THREADS);
    let workers = threads.min(requests.len()).max(1);
    let limits = Limits::new().threads(threads / workers).memory(memory / workers);
    let queue = Queue {
        command,
        requests: &requests,
        outcomes: requests.iter().map(|_| OnceLock::new()).collect(),
        next: AtomicUsize::new(0),
        stop: Arc::default(),
    };
    python.detach(|| queue.run(workers, &limits))?;
    Ok(queue.outcomes.into_iter().filter_map(OnceLock::into_inner).collect())
}
