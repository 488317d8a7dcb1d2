//! The two contest engines stay fast: their counted work on seeded cases has a ceiling.
//!
//! Each ceiling is a little above what the engine needs, so that the loss of a pruning rule or of a short cut fails a
//! test on any machine. After a change that saves work, lower it.

use crate::puzzle::{Board, Drive, Position, Puzzle};
use crate::solve::Solver;
use crate::solve::faces::sudoku::tally::{CHOICES, PASSES};
use crate::testing::random::Dice;
use crate::testing::{PuzzleFile, naive, solver};
use crate::tools::generate::sudoku;

const CASES: u64 = 100;

#[track_caller]
fn assert_at_most(work: u64, ceiling: u64) {
    assert!(work <= ceiling, "the work is {work}, and the ceiling {ceiling}");
}

/// 3×3 gears that start at 0, with 0.3, 0.5 or 0.7 of their sides toothed.
fn gears(dice: &mut Dice, goal_of: fn(&mut Dice, &Puzzle) -> Vec<u16>) -> Puzzle {
    let share = dice.pick(&[0.3, 0.5, 0.7]);
    let teeth = [(); 9].map(|()| {
        let sides: String = "LURD".chars().filter(|_| dice.chance(share)).collect();
        if sides.is_empty() { "-".into() } else { sides }
    });
    let grid = |cells: &[String]| cells.chunks(3).map(|row| row.join(" ") + "\n").collect();
    let with_goal = |goal: &[u16]| {
        let goal: String = grid(&goal.iter().map(u16::to_string).collect::<Vec<_>>());
        PuzzleFile::dials("000\n000\n000", &goal).with("gears.teeth", grid(&teeth)).puzzle()
    };
    with_goal(&goal_of(dice, &with_goal(&[0; 9])))
}

/// The states that the search saw, and how many boards it solved.
fn gear_work(goal_of: fn(&mut Dice, &Puzzle) -> Vec<u16>) -> (u64, u64) {
    let (mut solver, mut dice) = (solver(), Dice::new(0));
    let (mut states, mut solved) = (0, 0);
    for _ in 0..CASES {
        let puzzle = gears(&mut dice, goal_of);
        solver.budgeted(|engines, budget| {
            solved += u64::from(engines.count(&puzzle, budget).par().is_some());
            states += budget.work.done();
        });
    }
    (states, solved)
}

#[test]
fn gears_with_a_goal_from_a_long_walk() {
    let (states, solved) = gear_work(|dice, puzzle| {
        let (moves, mut position) = (naive::moves(puzzle), puzzle.start());
        for _ in 0..225 + dice.below(4) {
            position.play(&moves[usize::from(dice.below(9))]).unwrap();
        }
        position.turned
    });
    assert_eq!(solved, CASES);
    assert_at_most(states, 195_000);
}

#[test]
fn gears_with_any_goal() {
    let (states, solved) = gear_work(|dice, _| (0..9).map(|_| dice.below(4)).collect());
    assert!((10..CASES - 10).contains(&solved), "{solved}");
    assert_at_most(states, 215_000);
}

/// 16×16 grids that were stirred so many times, with their boxes turned at random.
fn sudokus(stirs: usize) -> Vec<Puzzle> {
    let mut dice = Dice::new(0);
    let mut sudoku = || {
        let face = sudoku::grid(4, stirs, &mut dice.0).into();
        let solved = Puzzle::of(Board::rectangle(4, 4), face, Drive::Free);
        Position::new(&solved, (0..16).map(|_| dice.below(4)).collect()).to_puzzle()
    };
    (0..CASES).map(|_| sudoku()).collect()
}

/// The choices of quarters and the passes over ties that it takes to find all `pars`.
fn sudoku_work(pars: impl FnOnce() -> Vec<Option<u64>>) -> (u64, u64) {
    CHOICES.set(0);
    PASSES.set(0);
    assert!(pars().iter().all(Option::is_some));
    assert!(CHOICES.get() >= CASES, "some grids did not reach the 16×16 engine");
    (CHOICES.get(), PASSES.get())
}

#[cfg(feature = "system")]
#[test]
fn sudokus_in_bulk_take_one_choice_each_and_share_their_passes() {
    for (stirs, most_passes) in [(400, 22), (0, 60)] {
        let grids: Vec<_> = sudokus(stirs).iter().filter_map(Puzzle::bare_grid).collect();
        let pars = || solver().count_grids(&grids, crate::Turns::Clockwise).collect();
        let (choices, passes) = sudoku_work(pars);
        assert_at_most(choices, 105);
        assert_at_most(passes, most_passes);
    }
}

#[test]
fn a_usual_sudoku_alone_takes_one_choice_and_two_passes() {
    let (mut solver, puzzles) = (solver(), sudokus(400));
    for answer in [Solver::count, Solver::solve] {
        let pars = || puzzles.iter().map(|puzzle| answer(&mut solver, puzzle).par()).collect();
        let (choices, passes) = sudoku_work(pars);
        assert_at_most(choices, 105);
        assert_at_most(passes, 220);
    }
}
