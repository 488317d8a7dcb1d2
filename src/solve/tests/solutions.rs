//! Solutions that are handed out on the way, by each engine that finds any.

use std::sync::{Arc, Mutex};

use crate::puzzle::Board;
use crate::testing::random::{Dice, kinds, large_gears};
use crate::testing::{PuzzleFile, limits, shown};
use crate::{Answer, Limit, Limits, Puzzle, Solver, Status};

type Log = Arc<Mutex<Vec<Answer>>>;

/// Limits that log each solution, and check that no progress is ahead of the log.
fn logging(work: u64) -> (Limits, Log) {
    let log = Log::default();
    let (written, read) = (log.clone(), log.clone());
    let limits = limits()
        .work(Some(work))
        .on_solution(move |answer| written.lock().unwrap().push(answer.clone()))
        .on_progress(move |progress| {
            assert_eq!(read.lock().unwrap().last().and_then(Answer::length), progress.length);
        });
    (limits, log)
}

/// Checks the solutions that are handed out, and gives their number.
#[track_caller]
fn followed(puzzle: &Puzzle, work: u64) -> usize {
    let (following, log) = logging(work);
    let last = Solver::with_limits(following).solve(puzzle);
    assert_eq!(last, Solver::with_limits(limits().work(Some(work))).solve(puzzle));

    let answers = log.lock().unwrap();
    for answer in answers.iter() {
        assert_eq!((answer.status(), answer.limit()), (Status::Bounded, Some(Limit::Interrupt)));
        let end = puzzle.replay(answer.moves()).unwrap();
        assert!(end.is_solved(), "{}", shown(puzzle));
        assert_eq!(Some(end.moves_played()), answer.length());
        assert!(last.length().is_some() && last.length() <= answer.length());
        assert!(answer.lower_bound() <= last.length());
    }
    assert!(answers.is_sorted_by(|one, next| one.length() > next.length()));
    answers.len()
}

fn grid(size: usize, tiles: &[&str]) -> String {
    let mut dice = Dice::new(0);
    let row = |_| (0..size).map(|_| dice.pick(tiles)).collect::<Vec<_>>().join(" ") + "\n";
    (0..size).map(row).collect()
}

#[test]
fn large_gears_hand_out_solutions() {
    assert!(followed(&large_gears(), 400_000) >= 1);
}

#[test]
fn links_hand_out_solutions_of_one_part_or_several() {
    let lights =
        PuzzleFile::dials(&("1".repeat(39) + "\n").repeat(39), "0").with("dials.positions", 2);
    assert!(followed(&lights.with("links.pattern", "cross").puzzle(), 300_000) >= 2);

    // Each dial is a part, in which one long step does as much as three short ones.
    let mut dials = PuzzleFile::dials("4 4 4 4", "0").with("dials.positions", 7);
    for dial in 1..=4 {
        dials = dials.with_move(&format!("short{dial}"), &format!("r1c{dial}"));
        dials = dials.with_move(&format!("long{dial}"), &format!("r1c{dial}+3"));
        dials = dials.with_move(&format!("back{dial}"), &format!("r1c{dial}-1"));
    }
    assert!(followed(&dials.puzzle(), 300_000) >= 1);
}

#[test]
fn free_pipes_hand_out_solutions_while_they_are_polished() {
    let dominoes =
        PuzzleFile::pipes(&grid(16, &["W", "NW", "NE", "E"])).with("pipes.rule", "closed");
    assert!(followed(&dominoes.with("shape", "hex").puzzle(), 400_000) >= 2);
}

#[test]
fn a_path_hands_out_solutions() {
    let terminals: String =
        (0..36).map(|n| format!("r{}c{} ", 2 + n / 6 * 3, 2 + n % 6 * 3)).collect();
    let path = PuzzleFile::pipes(&grid(20, &["LU", "LUR", "URD"])).with("pipes.rule", "path");
    assert!(followed(&path.with("pipes.terminals", terminals).puzzle(), 500_000) >= 1);
}

#[test]
fn locks_and_searches_over_many_goals_hand_out_solutions() {
    for (face, drive) in [("stops", "links"), ("path", "gears"), ("pipes", "links")] {
        let puzzle = |seed| Dice::new(seed).puzzle(Board::rectangle(2, 3), face, drive);
        let solutions: usize = (0..60).map(|seed| followed(&puzzle(seed), 100_000)).sum();
        assert!(solutions >= 5, "{face}, {drive}: {solutions}");
    }
}

#[test]
fn every_kind_hands_out_only_solutions_wherever_it_is_cut_short() {
    for (face, drive) in kinds() {
        for seed in 0..30 {
            let puzzle = Dice::new(seed).small(face, drive);
            for work in [30, 300, 100_000] {
                followed(&puzzle, work);
            }
        }
    }
}

#[test]
fn other_searches_hand_out_nothing() {
    let dominoes = PuzzleFile::pipes(&grid(16, &["L", "U", "R", "D"]));
    let (following, log) = logging(400_000);
    let answer = Solver::with_limits(following.clone()).solve(&dominoes.clone().puzzle());
    assert!(
        answer.reason().unwrap().ends_with("solvable if loops and separate networks are allowed")
    );

    let closed = dominoes.with("pipes.rule", "closed").puzzle();
    let mut solver = Solver::with_limits(following.on_progress(|_| {}));
    assert!(solver.count(&closed).length().is_some());
    assert!(solver.budgeted(|engines, budget| engines.solve(&closed, budget)).length().is_some());
    assert!(log.lock().unwrap().is_empty());
}
