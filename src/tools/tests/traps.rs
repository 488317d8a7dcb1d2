//! Traps against a plain search after each first move.

use super::on_small_puzzles;
use crate::puzzle::{Board, Move, Puzzle};
use crate::service::{Extras, Findings};
use crate::testing::random::Dice;
use crate::testing::{PuzzleFile, limits, naive, shown, solver};
use crate::{Limit, Solver, Status};

fn naive_traps(puzzle: &Puzzle) -> Vec<Move> {
    let is_trap = |first: &Move| {
        let after = puzzle.replay([first.clone()]).unwrap();
        naive::par(&after.to_puzzle()).is_none()
    };
    puzzle.start().legal_moves().into_iter().filter(is_trap).collect()
}

/// Whether the puzzle is solvable and has a trap.
fn assert_traps(solver: &mut Solver, puzzle: &Puzzle) -> bool {
    let (analysis, traps) = with_traps(solver, puzzle);
    assert_eq!(traps, Ok(naive_traps(puzzle)), "{}", shown(puzzle));
    analysis.answer.status() == Status::Optimal && traps != Ok(Vec::new())
}

#[test]
fn traps_are_the_first_moves_that_leave_no_solution() {
    let mut solver = solver();
    on_small_puzzles(4, |_, puzzle| _ = assert_traps(&mut solver, puzzle));
}

/// Few random gears have a trap, so these teeth are tried with every start.
#[test]
fn gears_have_traps_in_solvable_puzzles() {
    let mut solver = solver();
    for teeth in ["LR UD\nLURD LURD", "LUD LURD\nLURD UD"] {
        let mut with_traps = 0;
        for number in 0..256 {
            let [a, b, c, d] = [0, 2, 4, 6].map(|shift| (number >> shift) & 3);
            let dials = PuzzleFile::dials(&format!("{a} {b}\n{c} {d}"), "0");
            let puzzle = dials.with("gears.teeth", teeth).puzzle();
            with_traps += usize::from(assert_traps(&mut solver, &puzzle));
        }
        assert!(with_traps > 0, "{teeth}");
    }
}

#[test]
fn end_stops_have_traps_in_solvable_puzzles() {
    let mut solver = solver();
    for drive in ["free", "links"] {
        let puzzles =
            (0..300).map(|seed| Dice::new(seed).puzzle(Board::rectangle(1, 3), "stops", drive));
        let with_traps = puzzles.filter(|puzzle| assert_traps(&mut solver, puzzle)).count();
        assert!(with_traps >= 3, "{drive}: {with_traps}");
    }
}

#[test]
fn a_search_for_traps_that_is_cut_short_gives_its_limit_and_no_list() {
    let mut cut_short = 0;
    for seed in 0..20 {
        let puzzle = Dice::new(seed).puzzle(Board::rectangle(1, 4), "dials", "gears");
        let whole = Ok(naive_traps(&puzzle));
        for work in (0..7).map(|power| 8_u64.pow(power)) {
            let mut limited = Solver::with_limits(limits().work(Some(work)));
            let (_, traps) = with_traps(&mut limited, &puzzle);
            assert!(traps == whole || traps == Err(Limit::Work), "{}", shown(&puzzle));
            cut_short += usize::from(traps.is_err());
        }
    }
    assert!(cut_short > 5, "{cut_short}");
}

fn with_traps(
    solver: &mut crate::Solver,
    puzzle: &crate::Puzzle,
) -> (crate::Analysis, Result<Vec<crate::Move>, crate::Limit>) {
    let findings = Findings::of(solver, puzzle, Extras { traps: true, distances: false });
    (findings.analysis, findings.traps.unwrap())
}
