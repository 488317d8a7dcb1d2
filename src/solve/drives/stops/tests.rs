//! Each search alone, against breadth-first search with the plain rules.

use std::collections::{HashMap, VecDeque};

use super::exact::{Exact, Verdict};
use super::greedy::Greedy;
use super::ledger::Ledger;
use super::part;
use super::table::{self, Table};
use crate::Tile;
use crate::puzzle::{Board, Move, Objective, Puzzle, Turns};
use crate::solve::budget::{Budget, Pool};
use crate::solve::search::outcome::NO_CUTOFF;
use crate::testing::random::Dice;
use crate::testing::{PuzzleFile, assert_par, limits, naive, shown, solver};

/// A row of sliders in which each drives some others, with any start.
fn lock(dice: &mut Dice, dials: u16, positions: u16) -> PuzzleFile {
    let start: String = (0..dials).map(|_| format!("{} ", dice.below(positions))).collect();
    let goal = (positions / 2).to_string();
    let mut lock = PuzzleFile::dials(&start, &goal)
        .with("dials.positions", positions)
        .with("dials.stops", true);
    for own in 1..=dials {
        let mut tiles = format!("r1c{own}");
        for other in (1..=dials).filter(|&other| other != own) {
            if dice.chance(0.35) {
                tiles += &format!(" r1c{other}{}", dice.pick(&["+1", "-1"]));
            }
        }
        lock = lock.with_move(&format!("r1c{own}"), &tiles);
    }
    lock.with("turns", "either")
}

#[test]
fn locks_agree_with_breadth_first_search_detours_and_all() {
    let (mut solver, mut detours) = (solver(), 0);
    for seed in 0..8000 {
        let mut dice = Dice::new(seed);
        let (dials, positions) = dice.pick(&[(3, 7), (4, 3), (4, 5), (5, 3)]);
        let turns = dice.pick(&[Turns::Either, Turns::Either, Turns::Any, Turns::Clockwise]);
        let puzzle = lock(&mut dice, dials, positions).with("turns", turns.name()).puzzle();
        let answer = solver.solve(&puzzle);
        let is_undone =
            |one: Move| answer.moves().any(|other| other == one.with_steps(-one.steps()));
        // Detours are rare, so most seeds only serve to find them.
        let has_detour = answer.moves().any(is_undone);
        if has_detour || seed < 400 {
            assert_par(&mut solver, &puzzle, naive::par(&puzzle));
        }
        detours += usize::from(has_detour);
    }
    assert!(detours > 5, "{detours}");
}

#[test]
fn each_search_and_the_bound_hold_from_either_end() {
    let (limits, pool, mut searched) = (limits(), Pool::new(0), 0);
    let budget = Budget::new(&limits, &pool);
    for seed in 0..1500 {
        let puzzle = Dice::new(seed).puzzle(Board::rectangle(1, 3), "stops", "links");
        let (dials, links) = (puzzle.face().stops().unwrap(), puzzle.drive().links().unwrap());
        let mut lease = budget.memory.lease(0).unwrap();
        let parts = part::split(&puzzle, dials, links, &mut lease, &budget).unwrap();
        let ([part], Objective::Goals) = (&parts[..], puzzle.objective()) else { continue };

        let values = dials.start.iter().map(|&value| value as i16).collect();
        let goal = (0..3).map(|place| dials.wanted(place).map(|value| value as i16)).collect();
        let highest = dials.positions as i16 - 1;
        let par = naive::par(&puzzle).map(|par| par as usize);
        let Some(ledger) =
            Ledger::new(part, values, goal, highest, puzzle.turns(), &budget).unwrap()
        else {
            assert_eq!(par, None, "{}", shown(&puzzle));
            continue;
        };
        for ledger in [ledger.reversed(), Some(ledger)].into_iter().flatten() {
            let mut exact = Exact::new(ledger.clone(), &budget).unwrap();
            let shortest = loop {
                match budget.attempt(3, || exact.run(NO_CUTOFF)).unwrap() {
                    Some(Verdict::Shortest(path)) => break Some(path.len()),
                    Some(_) => break None,
                    None => assert!(par.is_none_or(|par| exact.limit as usize <= par)),
                }
            };
            assert_eq!(shortest, par, "{}", shown(&puzzle));
            let mut table =
                Table::new(ledger.clone(), table::positions(&ledger).unwrap(), &budget).unwrap();
            let by_table = loop {
                match budget.attempt(3, || table.run(NO_CUTOFF)).unwrap() {
                    Some(Verdict::Shortest(path)) => break Some(path),
                    Some(_) => break None,
                    None => assert!(par.is_none_or(|par| table.depth as usize <= par)),
                }
            };
            assert_eq!(by_table.as_ref().map(Vec::len), par, "{}", shown(&puzzle));
            let first_values = ledger.start[..3].iter().map(|&value| value as u16);
            let is_from_the_start = first_values.eq(dials.start.iter().copied());
            if let Some(path) = by_table.filter(|_| is_from_the_start) {
                let moves = path
                    .iter()
                    .map(|&(index, count)| puzzle.move_of(part.handles[index], count.into()));
                assert!(puzzle.replay(moves).unwrap().is_solved(), "{}", shown(&puzzle));
            }
            let any = Greedy::new(ledger, &budget).unwrap().run().unwrap();
            assert!(any.is_some() == par.is_some() && any.map(|path| path.len()) >= par);
            searched += 1;
        }
    }
    assert!(searched > 500, "{searched}");
}

/// The fewest runs in which these moves can be played, by breadth-first search over runs.
fn fewest_runs(puzzle: &Puzzle, moves: Vec<Move>) -> usize {
    let mut runs_to = HashMap::from([(moves.clone(), 0)]);
    let mut queue = VecDeque::from([(puzzle.start(), moves)]);
    while let Some((position, left)) = queue.pop_front() {
        let runs = runs_to[&left];
        if left.is_empty() {
            return runs;
        }
        for next in &left {
            let (mut position, mut left) = (position.clone(), left.clone());
            while let Some(at) = left.iter().position(|other| other == next) {
                if position.play(&left.remove(at)).is_err() {
                    break;
                }
                if !runs_to.contains_key(&left) {
                    runs_to.insert(left.clone(), runs + 1);
                    queue.push_back((position.clone(), left.clone()));
                }
            }
        }
    }
    unreachable!("the moves were a solution")
}

#[test]
fn an_answer_changes_handles_as_seldom_as_its_moves_allow() {
    let mut with_returns = 0;
    for seed in 0..150 {
        let puzzle = lock(&mut Dice::new(seed), 4, 7).puzzle();
        let answer = solver().solve(&puzzle);
        let runs = answer.grouped_moves().len();
        assert_eq!(runs, fewest_runs(&puzzle, answer.moves().collect()), "{}", shown(&puzzle));
        with_returns += usize::from(runs > 4);
    }
    assert!(with_returns > 10, "{with_returns}");
}

#[test]
fn a_dial_does_not_go_round_its_stops() {
    let dial = PuzzleFile::dials("6", "0").with("dials.positions", 7).with("turns", "either");
    assert_par(&mut solver(), &dial.clone().puzzle(), Some(1));
    assert_par(&mut solver(), &dial.clone().with("dials.stops", true).puzzle(), Some(6));
    let one_way =
        solver().solve(&dial.with("dials.stops", true).with("turns", "clockwise").puzzle());
    assert_eq!((one_way.par(), one_way.reason_tiles()), (None, &[Tile::new(1, 1)][..]));
    assert!(
        PuzzleFile::dials("7", "0")
            .with("dials.positions", 7)
            .with("dials.stops", true)
            .read()
            .is_err()
    );
}

#[test]
fn a_count_is_legal_as_far_as_the_stop() {
    let lock = PuzzleFile::dials("0 2", "3")
        .with("dials.positions", 7)
        .with("dials.stops", true)
        .with_move("A", "r1c1 r1c2-1");
    for (turns, played) in [(Turns::Either, 2), (Turns::Any, 0)] {
        let puzzle = lock.clone().with("turns", turns.name()).puzzle();
        let check = solver().check(&puzzle, &puzzle.parse_moves("A+3").unwrap());
        let illegal = check.illegal_move.unwrap();
        assert_eq!((check.length, illegal.number()), (played, played + 1));
        assert_eq!(illegal.rule(), "it takes r1c2 past its end stop");
    }
}

#[test]
fn moves_that_depend_on_each_other_agree_with_breadth_first_search() {
    let (mut solver, mut solvable) = (solver(), 0);
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let turns = dice.pick(&[Turns::Either, Turns::Either, Turns::Clockwise]);
        let spare = format!("r1c1{:+} r1c2{:+}", dice.pick(&[1, 2, -3]), dice.pick(&[1, -1, 2]));
        let start: String = (0..2).map(|_| format!("{} ", dice.below(11))).collect();
        let lock = PuzzleFile::dials(&start, "5")
            .with("dials.positions", 11)
            .with("dials.stops", true)
            .with("turns", turns.name());
        let lock = lock.with_move("A", &spare).with_move("B", dice.pick(&["r1c1", "r1c1+2 r1c2"]));
        let puzzle = lock.with_move("C", dice.pick(&["r1c2-1", "r1c1-1 r1c2+3"])).puzzle();
        let par = naive::par(&puzzle);
        assert_par(&mut solver, &puzzle, par);
        solvable += usize::from(par.is_some());
    }
    assert!(solvable > 150, "{solvable}");
}

#[test]
fn a_long_lock_whose_moves_add_up_to_nothing_is_proven_with_little_work() {
    let mut lock = PuzzleFile::dials("0 6 0 0 6 6 1 5 0 6 2 4 6 0", "3")
        .with("dials.positions", 7)
        .with("dials.stops", true);
    for own in 1..=14 {
        lock = lock.with_move(&format!("r1c{own}"), &format!("r1c{own} r1c{}-1", own % 14 + 1));
    }
    let mut solver = crate::Solver::with_limits(limits().work(Some(20_000)));
    // Each move carries one step to a neighbour. The running sums of the start, less 3 each, are
    // -3 0 -3 -6 -3 0 -2 0 -3 0 -1 0 3 0, and are nearest to -1 or 0.
    assert_par(&mut solver, &lock.with("turns", "either").puzzle(), Some(24));
}

#[test]
fn a_sum_that_stays_even_is_found_without_search() {
    let mut lock = PuzzleFile::dials("3 3 3 3 3 3 3 3 3 3 3 4", "3")
        .with("dials.positions", 7)
        .with("dials.stops", true);
    for (own, reach) in (1..=12).flat_map(|own| [(own, 0), (own, 1)]) {
        let tiles = format!("r1c{own} r1c{}", (own + reach) % 12 + 1);
        lock = lock.with_move(&format!("M{own}_{reach}"), &tiles);
    }
    let mut solver = crate::Solver::with_limits(limits().work(Some(20_000)));
    assert_par(&mut solver, &lock.with("turns", "either").puzzle(), None);
}

#[test]
fn a_long_way_stays_with_one_of_several_moves_that_do_the_same() {
    let lock = PuzzleFile::dials("0 0", "3599")
        .with("dials.positions", 3600)
        .with("dials.stops", true)
        .with("links.pattern", "cross");
    let answer = solver().solve(&lock.puzzle());
    assert_eq!(answer.grouped_moves(), [Move::new(Tile::new(1, 1), 3599)]);
}
