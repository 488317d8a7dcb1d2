//! The tools against breadth-first search with the plain rules.

mod advice;
mod generate;
mod reasoning;
mod routes;
mod traps;

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::IndexedRandom;

use crate::puzzle::{Board, Position, Puzzle, Tile};
use crate::testing::random::{Dice, kinds};
use crate::testing::{PuzzleFile, limits, naive, shown, solver};
use crate::{DistancesError, Limit, Solver, Status};

fn on_small_puzzles(seeds: u64, mut test: impl FnMut(&mut Dice, &Puzzle)) {
    for (face, drive) in kinds() {
        for seed in 0..seeds {
            let mut dice = Dice::new(seed);
            let puzzle = dice.small(face, drive);
            test(&mut dice, &puzzle);
        }
    }
}

/// The steps of each place, less those that leave its face looking the same.
fn look(position: &Position) -> Vec<u16> {
    let (face, board) = (position.puzzle.face(), position.puzzle.board());
    position.turned.iter().enumerate().map(|(at, steps)| steps % face.period(board, at)).collect()
}

#[test]
fn analyze_counts_the_solved_looks_that_can_be_reached() {
    on_small_puzzles(40, |_, puzzle| {
        if puzzle.face().path().is_some() {
            return;
        }
        let solved = naive::reachable(puzzle).filter(|(position, _)| position.is_solved());
        let mut looks: BTreeSet<Vec<u16>> = solved.map(|(position, _)| look(&position)).collect();
        let is_sudoku = puzzle.face().sudoku().is_some();
        if is_sudoku {
            let twin = |look: &Vec<u16>| look.iter().map(|steps| (steps + 2) % 4).collect();
            looks = looks.into_iter().map(|look| look.clone().min(twin(&look))).collect();
        }
        let analysis = solver().analyze(puzzle);
        let found = (analysis.solutions, analysis.solutions_exact);
        assert_eq!(found, (looks.len() as u64, true), "{}", shown(puzzle));

        let differs = |&at: &usize| looks.iter().any(|look| look[at] != looks.first().unwrap()[at]);
        let ambiguous: Vec<Tile> =
            puzzle.board().tiles().filter(differs).map(|at| puzzle.board().name(at)).collect();
        assert_eq!(analysis.ambiguous.is_empty(), ambiguous.is_empty(), "{}", shown(puzzle));
        assert!(is_sudoku || analysis.ambiguous == ambiguous, "{}", shown(puzzle));
    });
}

#[test]
fn dials_with_many_solutions_are_counted_in_full_without_a_search_for_each() {
    let dials = PuzzleFile::dials("0 0 0 0\n0 0 0 0", "* * * *\n* * * 0");
    let puzzle = dials.with("gears.teeth", "R LR LD D\nUR L UR LU").puzzle();
    let solved = naive::reachable(&puzzle).filter(|(position, _)| position.is_solved()).count();
    assert!(solved > 10_000);
    let analysis = Solver::with_limits(limits().work(Some(1_000_000))).analyze(&puzzle);
    assert_eq!((analysis.solutions, analysis.solutions_exact), (solved as u64, true));
}

#[test]
fn an_analysis_that_is_cut_short_anywhere_claims_no_more_than_the_whole_one() {
    let mut cut_short = 0;
    for (face, side, seeds) in [("sudoku", 3, 150), ("sudoku", 4, 30), ("pipes", 4, 150)] {
        for seed in 0..seeds {
            let puzzle = Dice::new(seed).puzzle(Board::rectangle(side, side), face, "free");
            let whole = solver().analyze(&puzzle);
            for work in (0..).step_by(3) {
                let cut = Solver::with_limits(limits().work(Some(work))).analyze(&puzzle);
                let is_ambiguous = |tile| whole.ambiguous.contains(tile);
                assert!(cut.solutions <= whole.solutions, "{}", shown(&puzzle));
                if cut.answer == whole.answer {
                    assert!(cut.ambiguous.iter().all(is_ambiguous), "{}", shown(&puzzle));
                    cut_short += usize::from(cut.limit.is_some());
                }
                if cut.limit.is_none() {
                    break;
                }
            }
        }
    }
    assert!(cut_short > 1000, "{cut_short}");
}

#[test]
fn distances_are_the_pars_of_all_positions() {
    let mut solver = solver();
    on_small_puzzles(12, |_, puzzle| {
        let (positions, places) = (usize::from(puzzle.positions()), puzzle.board().places() as u32);
        if positions.pow(places) > 1024 {
            return;
        }
        let mut pars = BTreeMap::new();
        for number in 0..positions.pow(places) {
            let turned = (0..places).map(|at| (number / positions.pow(at) % positions) as u16);
            let start = Position::new(puzzle, turned.collect()).to_puzzle();
            pars.entry(shown(&start)).or_insert_with(|| solver.count(&start).par());
        }
        let count = |par| pars.values().filter(|&&other| other == par).count() as u64;
        let greatest = pars.values().copied().max().unwrap();
        let counts: Vec<u64> = (0..greatest.map_or(0, |d| d + 1)).map(|d| count(Some(d))).collect();

        let found = solver.distances(puzzle).unwrap();
        assert_eq!((found.counts, found.unsolvable), (counts, count(None)), "{}", shown(puzzle));
        assert_eq!(found.farthest.and_then(|start| naive::par(&start)), greatest);
    });
}

#[test]
fn distances_take_no_more_than_their_positions_need() {
    // Only the first of these meshed tiles looks different when it turns.
    let sheet = format!("{}\n", ".. ".repeat(24)).repeat(48).replacen("..", "#.", 1);
    let teeth = format!("{}\n", "LURD ".repeat(24)).repeat(24);
    let gears = PuzzleFile::picture(&sheet, &sheet).with("gears.teeth", teeth).puzzle();
    let mut limited = Solver::with_limits(limits().work(Some(100_000)).memory(100_000));
    assert_eq!(limited.distances(&gears).unwrap().counts, [1, 2, 1]);

    let dial = PuzzleFile::dials("1", "0").with("dials.positions", 3600).with("turns", "any");
    let moves = (1..300).fold(dial, |all, n| all.with_move(&format!("M{n}"), &format!("r1c1+{n}")));
    let cut = limited.distances(&moves.puzzle());
    assert_eq!(cut.unwrap_err(), DistancesError::Limit(Limit::Work));
}

#[test]
fn distances_that_cannot_fit_are_refused() {
    let puzzle = PuzzleFile::dials(&"000000\n".repeat(6), "0").puzzle();
    assert!(matches!(solver().distances(&puzzle), Err(DistancesError::TooLarge { .. })));
}

#[test]
fn a_hint_leads_on_best_and_names_the_first_wasted_move() {
    on_small_puzzles(15, |dice, puzzle| {
        let mut solver = solver();
        let mut played: Vec<_> = solver.solve(puzzle).moves().take(dice.below(4).into()).collect();
        for _ in 0..dice.below(3) {
            let legal = puzzle.replay(played.clone()).unwrap().legal_moves();
            played.extend(legal.choose(&mut dice.0).cloned());
        }
        let left_after =
            |moves: &[_]| naive::par(&puzzle.replay(moves.to_vec()).unwrap().to_puzzle());
        let left: Vec<_> = (0..=played.len()).map(|count| left_after(&played[..count])).collect();
        let wasted =
            left.windows(2).position(|pair| pair[0].is_some() && pair[1].map(|n| n + 1) != pair[0]);

        let hint = solver.hint(puzzle, &played).unwrap();
        let mistake = wasted.map(|index| index as u64 + 1);
        assert_eq!(hint.mistake.as_ref().map(|it| it.number), mistake, "{}", shown(puzzle));
        assert_eq!(hint.rest.par(), left[played.len()]);
        if let Some(next) = hint.next_move() {
            played.push(next);
            assert_eq!(left_after(&played).map(|left| left + 1), hint.rest.par());
        }
    });
}

#[test]
fn check_names_the_illegal_move_and_the_wrong_tiles() {
    let puzzle = PuzzleFile::dials("2 0 1", "0").with("locked", "r1c2").puzzle();
    let check = |moves| solver().check(&puzzle, &puzzle.parse_moves(moves).unwrap());

    let long = check("r1c1+6 r1c3+3");
    assert_eq!((long.solved, long.length, long.best.par()), (true, 9, Some(5)));
    let locked = check("r1c1+2 r1c2");
    assert_eq!(locked.illegal_move.map(|illegal| illegal.number()), Some(3));
    assert_eq!(locked.wrong, [Tile::new(1, 3)]);
    assert_eq!(check("r1c3-1").illegal_move.map(|illegal| illegal.number()), Some(1));
}

#[test]
fn a_replay_ends_at_a_limit_and_gives_no_verdict() {
    let rows = |cell: &str| format!("{}\n", cell.repeat(20)).repeat(20);
    let puzzle = PuzzleFile::dials(&rows("0"), "0").with("gears.teeth", rows("LURD ")).puzzle();
    let full_turns = puzzle.parse_moves("r1c1+1000").unwrap();
    assert!(solver().check(&puzzle, &full_turns).solved);

    let mut limited = Solver::with_limits(limits().work(Some(5000)));
    let check = limited.check(&puzzle, &full_turns);
    assert_eq!((check.solved, check.is_complete, check.limit), (false, false, Some(Limit::Work)));
    assert!((1..100).contains(&check.length));
    let hint = limited.hint(&puzzle, &full_turns).unwrap();
    assert_eq!((hint.rest.status(), hint.limit), (Status::Unknown, Some(Limit::Work)));
}
