use std::ops::ControlFlow;
use std::sync::{Barrier, Mutex};

use crate::puzzle::{Board, Turns};
use crate::testing::{random::Dice, shown};
use crate::{Batch, Format, Limits, Puzzle, Reader, Solver};

fn results_of<T: Clone + Send>(
    limits: Limits,
    reader: Reader<&[u8]>,
    task: impl Fn(&mut Solver, u64, &Puzzle) -> T + Sync,
) -> Vec<T> {
    let mut all = Vec::new();
    let sink = |results: &[T]| {
        all.extend_from_slice(results);
        ControlFlow::Continue(())
    };
    Batch::new(limits).run(reader, task, sink).unwrap();
    all
}

#[test]
fn the_rest_of_a_reader_is_run_under_its_case_numbers() {
    for threads in [1, 3] {
        let mut reader = Reader::new("2x1:14\n2x1:24\n1x2:11\n".as_bytes(), None).unwrap();
        reader.next().unwrap().unwrap();
        let results = results_of(Limits::new().threads(threads), reader, |solver, case, puzzle| {
            (case, solver.count(puzzle).par())
        });
        assert_eq!(results, [(2, Some(1)), (3, Some(2))]);
    }
}

#[test]
fn a_second_run_takes_over_the_engines_but_not_the_break_of_the_first() {
    let (batch, mut pars) = (Batch::new(Limits::new()), Vec::new());
    for input in ["2x1:24\n", "1x2:11\n"] {
        let sink = |results: &[Option<u64>]| {
            pars.extend_from_slice(results);
            ControlFlow::Break(())
        };
        let reader = Reader::new(input.as_bytes(), None).unwrap();
        batch.run(reader, |solver, _, puzzle| solver.count(puzzle).par(), sink).unwrap();
        assert_eq!(batch.spare_engines.lock().unwrap().len(), 1);
    }
    assert_eq!(pars, [Some(1), Some(2)]);
}

#[test]
fn a_case_that_is_crowded_out_of_memory_is_run_again_alone() {
    const MEMORY: usize = 1 << 20;
    let (is_held, was_tried) = (Barrier::new(2), Barrier::new(2));
    let pars_of_second = Mutex::new(Vec::new());
    let case = r#"{"dials":{"positions":2,"start":"1 1","goal":0},"links":{"pattern":"cross"}}"#;
    let input = format!("{case}\n{case}\n");
    let reader = Reader::new(input.as_bytes(), None).unwrap();

    // The first case holds all the memory for as long as the second makes its first try.
    let limits = Limits::new().threads(2).memory(MEMORY);
    let results = results_of(limits, reader, |solver, case, puzzle| {
        if case == 1 {
            solver.budgeted(|_, budget| {
                let _all = budget.memory.lease(MEMORY).ok();
                is_held.wait();
                was_tried.wait();
            });
            return None;
        }
        let mut pars = pars_of_second.lock().unwrap();
        let is_first_try = pars.is_empty();
        if is_first_try {
            is_held.wait();
        }
        let par = solver.solve(puzzle).par();
        pars.push(par);
        if is_first_try {
            was_tried.wait();
        }
        par
    });
    assert_eq!(pars_of_second.into_inner().unwrap(), [None, Some(1)]);
    assert_eq!(results, [None, Some(1)]);
}

/// Some sudokus as the contest writes them, with now and then another layout, or no solution.
fn untidy_sudokus(dice: &mut Dice, count: usize) -> String {
    let mut grid = || {
        let puzzle = dice.puzzle(Board::rectangle(4, 4), "sudoku", "free").unlocked();
        let puzzle = puzzle.with(|parts| parts.turns = Turns::Clockwise);
        Format::Hdu6341.case_text(&puzzle).unwrap()
    };
    let grids: Vec<String> = (0..20).map(|_| grid()).collect();
    let mut case = || {
        let grid = &grids[usize::from(dice.below(20))];
        match dice.below(40) {
            0 => grid.replace('\n', "\r\n"),
            1 => grid.replace('\n', "  \n"),
            2 => format!("\n\r\n{grid}"),
            3 => grid.to_lowercase(),
            4 => grid.replace('A', "B"),
            _ => grid.clone(),
        }
    };
    (0..count).map(|_| case()).collect()
}

#[test]
fn sudokus_in_bulk_get_the_same_pars_case_numbers_and_errors() {
    const CASES: usize = 4500;
    let cases = untidy_sudokus(&mut Dice::new(1), CASES);
    let inputs = [
        (cases.clone(), CASES, Turns::Clockwise),
        (format!("{CASES}\n{cases}"), CASES, Turns::Counterclockwise),
        (format!("{}\n{cases}", CASES - 3), CASES - 3, Turns::Either),
        (format!("{}\n{cases}\n", CASES + 1), CASES, Turns::Any),
        (format!("{cases}\n\n0123456789ABCDEX\n{cases}"), CASES, Turns::Clockwise),
    ];
    for (threads, (input, good_cases, turns)) in (1..).zip(inputs) {
        let task = |solver: &mut Solver, case, puzzle: &Puzzle| {
            solver.count(puzzle).par().ok_or_else(|| (case, shown(puzzle)))
        };
        let [one_by_one, in_bulk] = [false, true].map(|is_bulk| {
            let (batch, mut all) = (Batch::new(Limits::new().threads(threads)), Vec::new());
            let reader = Reader::new(input.as_bytes(), Some(Format::Hdu6341)).unwrap();
            let sink = |results: &[Result<u64, (u64, String)>]| {
                all.extend_from_slice(results);
                ControlFlow::Continue(())
            };
            let end = match is_bulk {
                true => batch.run_with(reader.with_turns(turns), Some(Ok), task, sink),
                false => batch.run(reader.with_turns(turns), task, sink),
            };
            (all, end.map_err(|error| error.to_string()))
        });
        assert_eq!(in_bulk.0.len(), good_cases);
        assert!(in_bulk.0.iter().any(Result::is_ok) && in_bulk.0.iter().any(Result::is_err));
        assert_eq!(in_bulk, one_by_one);
    }
}
