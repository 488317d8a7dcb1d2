use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::puzzle::Board;
use crate::testing::random::{Dice, large_gears, pairs};
use crate::testing::{limits, shown, solver};
use crate::{Limit, Solver, Status};

#[test]
fn the_stop_signal_ends_a_search_with_the_progress_that_was_reported() {
    let (stop, reports) = (Arc::new(AtomicBool::new(false)), Arc::new(Mutex::new(Vec::new())));
    let (signal, log) = (stop.clone(), reports.clone());
    let limits = limits().stop_signal(stop).on_progress(move |progress| {
        log.lock().unwrap().push((progress.length, progress.lower_bound));
        signal.store(progress.length.is_some(), Relaxed);
    });
    let answer = Solver::with_limits(limits).solve(&large_gears());
    assert_eq!((answer.status(), answer.limit()), (Status::Bounded, Some(Limit::Interrupt)));

    let reports = reports.lock().unwrap();
    assert!(reports.is_sorted_by_key(|&(_, bound)| bound));
    let (length, bound) = reports[reports.len() - 1];
    assert!(answer.length() <= length && answer.lower_bound() >= Some(bound) && bound > 0);
}

#[test]
fn the_memory_limit_ends_a_search() {
    let answer = Solver::with_limits(limits().memory(2 << 20)).solve(&large_gears());
    assert_eq!((answer.status(), answer.limit()), (Status::Bounded, Some(Limit::Memory)));
}

#[cfg(feature = "system")]
#[test]
fn the_time_limit_ends_a_search() {
    let limits = limits().time(Some(Duration::ZERO));
    assert_eq!(Solver::with_limits(limits).solve(&large_gears()).limit(), Some(Limit::Time));
}

#[test]
fn the_callers_clock_ends_a_search() {
    let readings = Arc::new(AtomicU64::new(0));
    let counter = readings.clone();
    let clock = move || Duration::from_secs(1000 + counter.fetch_add(1, Relaxed));
    let limits = limits().time(Some(Duration::from_secs(5))).clock(clock);
    assert_eq!(Solver::with_limits(limits).solve(&large_gears()).limit(), Some(Limit::Time));
    assert!((6..50).contains(&readings.load(Relaxed)));
}

#[test]
fn the_work_limit_ends_a_search_in_the_same_place_every_time() {
    let puzzle = large_gears();
    let within = |work| Solver::with_limits(limits().work(Some(work))).solve(&puzzle);
    assert_eq!((within(10).status(), within(10).limit()), (Status::Unknown, Some(Limit::Work)));
    assert_eq!(within(200_000).limit(), Some(Limit::Work));
    assert_eq!(within(200_000), within(200_000));
}

#[test]
fn an_answer_that_is_cut_short_anywhere_never_contradicts_the_whole_one() {
    let (mut solver, mut cut_short) = (solver(), 0);
    for (face, drive) in pairs() {
        for seed in 0..25 {
            let (rows, columns) = if face == "sudoku" { (3, 3) } else { (3, 4) };
            let puzzle = Dice::new(seed).puzzle(Board::rectangle(rows, columns), face, drive);
            let par = solver.solve(&puzzle).par();
            for step in 0..22 {
                let cut = match step % 2 {
                    0 => solver.budgeted(|engines, budget| {
                        budget.work.within(3_u64.pow(step / 2), || engines.solve(&puzzle, budget))
                    }),
                    _ => Solver::with_limits(limits().memory(300 << (step / 2))).solve(&puzzle),
                };
                let agrees = match cut.status() {
                    Status::Optimal | Status::Unsolvable => cut.par() == par,
                    Status::Bounded => cut.lower_bound() <= par && par <= cut.length(),
                    Status::Unknown => par.is_none() || cut.lower_bound() <= par,
                };
                assert!(agrees, "{cut:?} against {par:?}\n{}", shown(&puzzle));
                cut_short += usize::from(cut.limit().is_some());
            }
        }
    }
    assert!(cut_short > 500);
}

#[test]
fn little_work_is_done_after_the_stop_signal_even_among_many_tables() {
    let dials = crate::testing::PuzzleFile::dials(&("1".repeat(20) + "\n").repeat(20), "0");
    let puzzle = dials.with("gears.teeth", ("U ".repeat(20) + "\n").repeat(20)).puzzle();
    for stop_at in [30_000, 100_000, 300_000] {
        let stop = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false));
        let limits =
            crate::testing::limits().stop_signal(stop.clone()).on_progress(move |progress| {
                stop.store(progress.states > stop_at, std::sync::atomic::Ordering::Relaxed);
            });
        let work = crate::Solver::with_limits(limits).budgeted(|engines, budget| {
            assert_eq!(engines.solve(&puzzle, budget).limit(), Some(crate::Limit::Interrupt));
            budget.work.done()
        });
        assert!(work < stop_at + 60_000, "{work}");
    }
}
