//! A stream of cases, in chunks across threads, with the results in input order.
//!
//! Each thread takes its turn at the reader, refills its own puzzles, and works on them alone.

mod chunk;
mod in_order;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::thread::Scope;

use crate::formats::{ReadError, Reader};
use crate::puzzle::Puzzle;
use crate::solve::{Engines, Limits, Pool, Solver};
use chunk::Chunk;
use in_order::InOrder;

/// How many cases reading may be ahead of the sink, for each thread.
const LEAD_FOR_A_THREAD: u64 = 2048;

/// Works through the cases of a [`Reader`] on several threads, in memory that does not grow with
/// their number. It keeps its solvers' tables from one run to the next, so use one for many readers.
///
/// ```
/// use std::ops::ControlFlow;
/// use turnwise::{Batch, Limits, Reader};
///
/// let reader = Reader::new("2x1:24\n1x2:11\n".as_bytes(), None)?;
/// let mut pars = Vec::new();
/// Batch::new(Limits::new().threads(2)).run(
///     reader,
///     |solver, _case, puzzle| solver.count(puzzle).par(),
///     |results| {
///         pars.extend_from_slice(results);
///         ControlFlow::Continue(())
///     },
/// )?;
/// assert_eq!(pars, [Some(1), Some(2)]);
/// # Ok::<(), turnwise::ReadError>(())
/// ```
pub struct Batch {
    limits: Limits,
    /// Left by the threads of earlier runs. Making their tables takes longer than a small case does.
    spare_engines: Mutex<Vec<Engines>>,
}

impl std::fmt::Debug for Batch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Batch").field("limits", &self.limits).finish_non_exhaustive()
    }
}

impl Batch {
    /// The time limit is for each case. All cases share the memory and the threads.
    pub fn new(limits: Limits) -> Self {
        Self { limits, spare_engines: Mutex::default() }
    }

    /// Calls `task` with each case's number, from 1, and hands the results to `sink` in order, a few
    /// at a time. A case that ran short of memory because others held it gets a second call, alone.
    ///
    /// Of a reader that has already given some cases, the rest are run, under their own numbers.
    ///
    /// The run ends early if `sink` breaks or the stop signal is raised. On bad input it ends with
    /// the error, after the results of all earlier cases.
    pub fn run<R: Read + Send, T: Send>(
        &self,
        reader: Reader<R>,
        task: impl Fn(&mut Solver, u64, &Puzzle) -> T + Sync,
        sink: impl FnMut(&[T]) -> ControlFlow<()> + Send,
    ) -> Result<(), ReadError> {
        self.run_with(reader, None::<fn(u64) -> T>, task, sink)
    }

    /// With `of_par`, contest sudokus are solved in bulk, and one that has a solution gets its result from
    /// that, and not from `task`.
    pub(crate) fn run_with<R: Read + Send, T: Send>(
        &self,
        reader: Reader<R>,
        of_par: Option<impl Fn(u64) -> T + Sync>,
        task: impl Fn(&mut Solver, u64, &Puzzle) -> T + Sync,
        mut sink: impl FnMut(&[T]) -> ControlFlow<()> + Send,
    ) -> Result<(), ReadError> {
        let threads = self.limits.threads;
        let pool = Arc::new(Pool::new(threads));
        let mut sink = |results: &[T]| {
            let flow = sink(results);
            pool.is_abandoned.store(flow.is_break(), Relaxed);
            flow
        };
        let lead = LEAD_FOR_A_THREAD.saturating_mul(threads as u64);
        let output = InOrder::new(&mut sink, reader.cases_read(), lead);
        let run = Run {
            limits: &self.limits,
            spare_engines: &self.spare_engines,
            pool: pool.clone(),
            input: Mutex::new((reader, Ok(()))),
            output,
            unstarted_threads: AtomicUsize::new(threads - 1),
            memory_turn: RwLock::new(()),
            task,
            of_par,
        };
        std::thread::scope(|scope| run.work(scope));
        run.input.into_inner().unwrap_or_else(PoisonError::into_inner).1
    }
}

struct Run<'a, R, T, F, P> {
    limits: &'a Limits,
    spare_engines: &'a Mutex<Vec<Engines>>,
    pool: Arc<Pool>,
    input: Mutex<(Reader<R>, Result<(), ReadError>)>,
    output: InOrder<'a, T>,
    unstarted_threads: AtomicUsize,
    /// Shared while working; a case that needs all the memory takes it for itself.
    memory_turn: RwLock<()>,
    task: F,
    of_par: Option<P>,
}

impl<R, T, F, P> Run<'_, R, T, F, P>
where
    R: Read + Send,
    T: Send,
    F: Fn(&mut Solver, u64, &Puzzle) -> T + Sync,
    P: Fn(u64) -> T + Sync,
{
    fn work<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let _guard = self.output.close_on_panic();
        let spares = || self.spare_engines.lock().unwrap_or_else(PoisonError::into_inner);
        let engines = spares().pop().unwrap_or_else(Engines::new);
        let mut solver = Solver::sharing(self.limits.clone(), self.pool.clone(), engines);
        let (mut chunk, mut results) = (Chunk::default(), Vec::new());
        while let Some((before, has_more)) = self.read_chunk(&mut chunk) {
            // Threads start one by one as work turns up, so a single case starts none.
            let one_fewer = |unstarted: usize| unstarted.checked_sub(1).filter(|_| has_more);
            if self.unstarted_threads.fetch_update(Relaxed, Relaxed, one_fewer).is_ok() {
                _ = std::thread::Builder::new().spawn_scoped(scope, || self.work(scope));
            }
            self.run_chunk(&mut solver, before, &chunk, &mut results);
            self.output.deliver(before, &mut results);
        }
        spares().push(solver.into_engines());
    }

    fn run_chunk(&self, solver: &mut Solver, before: u64, chunk: &Chunk, results: &mut Vec<T>) {
        let mut memory_and_core = Some((self.memory_turn.read(), self.pool.occupy_core()));
        let mut task = |solver: &mut Solver, index: usize, puzzle: &Puzzle| {
            let case = before + 1 + index as u64;
            let result = (self.task)(solver, case, puzzle);
            if !std::mem::take(&mut solver.crowded_out) || self.limits.is_stopped() {
                return result;
            }
            drop((memory_and_core.take(), result));
            let alone = self.memory_turn.write();
            let core = self.pool.occupy_core();
            let result = (self.task)(solver, case, puzzle);
            drop(alone);
            memory_and_core = Some((self.memory_turn.read(), core));
            result
        };
        let puzzles = chunk.puzzles().iter().enumerate();
        results.extend(puzzles.map(|(index, puzzle)| task(solver, index, puzzle)));

        let Some(of_par) = &self.of_par else { return };
        let pars = solver.count_grids(chunk.grids(), chunk.turns);
        results.extend(pars.enumerate().map(|(index, par)| match par {
            Some(par) => of_par(par),
            None => task(solver, index, &chunk.puzzle_of(&chunk.grids()[index])),
        }));
    }

    /// Refills a chunk. Gives the number of cases before it, and whether more are likely to follow.
    fn read_chunk(&self, chunk: &mut Chunk) -> Option<(u64, bool)> {
        let (reader, status) = &mut *self.input.lock().ok()?;
        let before = reader.cases_read();
        if !self.output.wait_for_room(before) || self.limits.is_stopped() {
            return None;
        }
        if let Err(error) = chunk.refill(reader, self.of_par.is_some()) {
            *status = Err(error);
        }
        (chunk.len() > 0).then(|| (before, before > 0 || reader.has_input_at_hand()))
    }
}
