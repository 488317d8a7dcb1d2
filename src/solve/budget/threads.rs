//! Lending spare cores to one search.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::pool::Pool;

pub(crate) struct Threads<'a> {
    pool: &'a Pool,
    may_borrow_cores: AtomicBool,
}

impl<'a> Threads<'a> {
    pub(super) fn new(pool: &'a Pool) -> Self {
        Self { pool, may_borrow_cores: true.into() }
    }

    /// Runs `task` without spare cores, so that the work it counts is the same every time.
    pub fn on_one_core<T>(&self, task: impl FnOnce() -> T) -> T {
        let outer = self.may_borrow_cores.swap(false, Relaxed);
        let result = task();
        self.may_borrow_cores.store(outer, Relaxed);
        result
    }

    /// Whether [`map`](Self::map) would now get a second core.
    pub fn has_spare_core(&self) -> bool {
        self.may_borrow_cores.load(Relaxed) && self.pool.spare_cores.load(Relaxed) > 0
    }

    /// Maps `task` over `items`, in order, on this core and on any that are spare.
    pub fn map<I: Sync, T: Send>(&self, items: &[I], task: impl Fn(&I) -> T + Sync) -> Vec<T> {
        let wanted = if self.may_borrow_cores.load(Relaxed) { items.len() as isize - 1 } else { 0 };
        let take = |spare: isize| (spare > 0 && wanted > 0).then(|| (spare - wanted).max(0));
        let Ok(spare) = self.pool.spare_cores.fetch_update(Relaxed, Relaxed, take) else {
            return items.iter().map(task).collect();
        };
        let helpers = spare.min(wanted);
        let results = map_on_threads(helpers as usize, items, task);
        self.pool.spare_cores.fetch_add(helpers, Relaxed);
        results
    }
}

#[cfg(feature = "system")]
fn map_on_threads<I: Sync, T: Send>(
    helpers: usize,
    items: &[I],
    task: impl Fn(&I) -> T + Sync,
) -> Vec<T> {
    let next = std::sync::atomic::AtomicUsize::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        indices.map_while(|index| Some((index, task(items.get(index)?)))).collect::<Vec<_>>()
    };
    let mut results = std::thread::scope(|scope| {
        // A thread that the system refuses only leaves more to the others.
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
        let threads: Vec<_> = (0..helpers).filter_map(spawn).collect();
        let mut results = work();
        for thread in threads {
            results.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(not(feature = "system"))]
fn map_on_threads<I, T>(_helpers: usize, items: &[I], task: impl Fn(&I) -> T) -> Vec<T> {
    items.iter().map(task).collect()
}
