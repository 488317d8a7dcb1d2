//! The linear program's bound and its potentials, against plain search and along random walks.

use std::cell::Cell;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;

use super::boards::{PRUNINGS, heuristic, only_part, shortest_path, solves, walked, with_budget};
use super::truth::{all_moves, on_random_parts};
use crate::puzzle::Turns;
use crate::solve::budget::Budget;
use crate::solve::drives::gears::large::prove::exact::{Exact, Verdict};
use crate::solve::drives::gears::large::prove::heuristic::Heuristic;
use crate::solve::drives::gears::large::prove::linear::certificate::Certificate;
use crate::solve::drives::gears::large::prove::linear::dual::Dual;
use crate::solve::drives::gears::large::prove::pruning::Pruning;
use crate::solve::drives::gears::part::Part;
use crate::solve::drives::gears::split;
use crate::solve::faces::goals::Goals;
use crate::solve::search::outcome::NO_CUTOFF;
use crate::testing::random::Dice;
use crate::testing::{naive, shown, simd_levels};

const ITERATIONS: usize = 150;

fn fit_into<'a>(
    heuristic: &mut Heuristic<'a>,
    part: &Part,
    dual: &mut Dual,
    iterations: usize,
    budget: &'a Budget,
) {
    let certificate = dual.fit(iterations).unwrap();
    heuristic.add_potentials(part, &dual.program.factors, &certificate, budget).unwrap();
}

fn reachable(part: &Part) -> Vec<u64> {
    let mut states = vec![part.start[0]];
    let mut seen = FxHashSet::from_iter(states.clone());
    let mut done = 0;
    while let Some(&state) = states.get(done) {
        let successors = all_moves(part, state).into_iter().map(|(.., next)| next);
        states.extend(successors.filter(|&next| seen.insert(next)));
        done += 1;
    }
    states
}

#[test]
fn the_bound_is_never_too_high_and_mostly_exact() {
    let (solvable, exact, disproved) = (Cell::new(0), Cell::new(0), Cell::new(0));
    on_random_parts(100, |puzzle, part, truth, budget| {
        let mut dual = Dual::new(part, budget).unwrap();
        let bound = dual.fit(ITERATIONS).unwrap().bound(&dual.program);
        let Some(&distance) = truth.get(&part.start[0]) else {
            return disproved.set(disproved.get() + u32::from(bound.is_none()));
        };
        assert!(bound.is_some_and(|bound| bound <= distance.into()), "{}", shown(puzzle));
        if distance > 3 {
            solvable.set(solvable.get() + 1);
            exact.set(exact.get() + u32::from(bound == Some(distance.into())));
        }
    });
    assert!(2 * exact.get() > solvable.get(), "{exact:?} of {solvable:?}");
    assert!(disproved.get() > 5, "{disproved:?}");
}

#[test]
fn the_bound_holds_for_any_prices() {
    on_random_parts(60, |puzzle, part, truth, budget| {
        let Some(&distance) = truth.get(&part.start[0]) else { return };
        let program = Dual::new(part, budget).unwrap().program;
        let mut dice = Dice::new(part.start[0]);
        for spread in [0.01, 1.0, 1e3, f32::INFINITY, f32::NAN] {
            let price = |_| spread * dice.0.random_range(-1.0..1.0);
            let prices: Vec<f32> = (0..program.rows).map(price).collect();
            let certificate = Certificate::new(&program, &prices, budget).unwrap();
            let bound = certificate.bound(&program);
            assert!(bound.is_some_and(|bound| bound <= distance.into()), "{}", shown(puzzle));

            let mut heuristic = Heuristic::default();
            heuristic.add_potentials(part, &program.factors, &certificate, budget).unwrap();
            assert!(heuristic.bound(&part.start) <= distance, "{}", shown(puzzle));
        }
    });
}

#[test]
fn potentials_are_admissible_and_consistent_wherever_a_solution_can_pass() {
    on_random_parts(40, |puzzle, part, truth, budget| {
        if !truth.contains_key(&part.start[0]) {
            return;
        }
        let states = reachable(part);
        let alive: Vec<_> = states.iter().filter(|state| truth.contains_key(state)).collect();
        let (mut dual, mut heuristic) = (Dual::new(part, budget).unwrap(), Heuristic::default());
        let mut dice = Dice::new(part.start[0]);
        // More than one table has lanes for.
        for _ in 0..17 {
            fit_into(&mut heuristic, part, &mut dual, 20, budget);
            dual.aim(&[&[**alive.choose(&mut dice.0).unwrap()]]).unwrap();
        }
        for &&state in alive.iter().step_by(alive.len().div_ceil(500)) {
            let bound = heuristic.bound(&[state]);
            assert!(bound <= truth[&state], "{}", shown(puzzle));
            for (.., next) in all_moves(part, state) {
                let after = heuristic.bound(&[next]);
                assert!(!truth.contains_key(&next) || after + 1 >= bound, "{}", shown(puzzle));
            }
        }
    });
}

#[test]
fn the_exact_search_stays_optimal_while_the_program_is_fitted_to_it() {
    on_random_parts(60, |puzzle, part, truth, budget| {
        for pruning in PRUNINGS.into_iter().filter(|_| !part.is_solved(&part.start)) {
            let (mut dual, mut heuristic) =
                (Dual::new(part, budget).unwrap(), Heuristic::default());
            fit_into(&mut heuristic, part, &mut dual, 5, budget);
            let Ok(mut exact) = Exact::new(part, heuristic, pruning, budget) else {
                return assert_eq!(truth.get(&part.start[0]), None, "{}", shown(puzzle));
            };
            let mut effort = 0;
            let found = loop {
                effort += 20;
                match budget.attempt(effort, || exact.run(NO_CUTOFF, drop)).unwrap() {
                    Some(Verdict::Shortest(path)) => break Some(path.len() as u32),
                    Some(_) => break None,
                    None => dual.aim(&exact.sample(10)).unwrap(),
                }
                let fit = |heuristic: &mut _| {
                    fit_into(heuristic, part, &mut dual, 20, budget);
                    Ok(())
                };
                exact.strengthen(fit).unwrap();
            };
            assert_eq!(found, truth.get(&part.start[0]).copied(), "{}", shown(puzzle));
        }
    });
}

/// A short walk is nearly a shortest way, so a move that the program lacked or overcharged would show.
#[test]
fn no_walk_on_a_larger_board_is_shorter_than_its_bound() {
    let mut tight = 0;
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let size = dice.pick(&[(3, 3), (4, 4), (3, 6), (5, 5)]);
        let board = dice.board(size);
        let puzzle = dice.puzzle(board, "picture", "gears");
        with_budget(|budget| {
            let Ok(Goals::One(goal)) = Goals::of(&puzzle, budget) else { return };
            let parts = split::parts(&puzzle, &goal, budget).map(Result::unwrap);
            let mut part = parts.max_by_key(Part::len).unwrap();

            // The walk is made backwards, from a goal.
            let mut way = vec![0];
            while way.len() <= 6 {
                let Some(before) = a_state_before(&part, way[way.len() - 1], &mut dice) else {
                    break;
                };
                way.push(before);
            }
            part.start = vec![way[way.len() - 1]];
            let (mut dual, mut heuristic) =
                (Dual::new(&part, budget).unwrap(), Heuristic::default());
            fit_into(&mut heuristic, &part, &mut dual, ITERATIONS, budget);
            for (moves, &state) in (0..).zip(&way) {
                assert!(heuristic.bound(&[state]) <= moves, "{}", shown(&puzzle));
            }
            tight += usize::from(
                way.len() > 4 && heuristic.bound(&part.start) as usize + 1 == way.len(),
            );
        });
    }
    assert!(tight >= 5, "{tight}");
}

/// With every gear turned back, a group may be one that has made the last move. That is tried at random.
fn a_state_before(part: &Part, state: u64, dice: &mut Dice) -> Option<u64> {
    (0..2000).find_map(|_| {
        let spin = dice.below(2) as u8;
        let mut all_back = [state];
        part.spin(&mut all_back, &part.ids().collect::<Vec<_>>(), 1 - spin);
        let (group, ..) = all_moves(part, all_back[0]).choose(&mut dice.0)?.clone();
        let mut before = [state];
        part.spin(&mut before, &group, 1 - spin);
        all_moves(part, before[0]).iter().any(|&(.., next)| next == state).then_some(before[0])
    })
}

#[test]
fn the_bound_holds_on_parts_of_several_words() {
    for seed in 0..8 {
        let mut dice = Dice::new(seed);
        let size = dice.pick(&[(3, 11), (6, 7), (1, 70)]);
        let turns = dice.pick(&Turns::ALL[..3]);
        let puzzle = walked(&mut dice, size, turns, 7, 4);
        let (part, par) = (only_part(&puzzle), naive::par(&puzzle).unwrap());
        with_budget(|budget| {
            let (mut dual, mut heuristic) =
                (Dual::new(&part, budget).unwrap(), Heuristic::default());
            fit_into(&mut heuristic, &part, &mut dual, 40, budget);
            assert!(u64::from(heuristic.bound(&part.start)) <= par, "{}", shown(&puzzle));
            if par > 0 {
                let path = shortest_path(&part, heuristic, Pruning::Stubborn, budget);
                assert!(solves(&puzzle, &path), "{}", shown(&puzzle));
                assert_eq!(path.len() as u64, par, "{}", shown(&puzzle));
            }
        });
    }
}

#[test]
fn every_vector_back_end_gives_the_same_certificate_and_bounds() {
    on_random_parts(10, |puzzle, part, _, budget| {
        let results_with = |simd| {
            let (mut dual, mut heuristic) =
                (Dual::new(part, budget).unwrap(), Heuristic::default());
            (dual.simd, heuristic.simd) = (simd, simd);
            let certificate = dual.fit(40).unwrap();
            heuristic.add_potentials(part, &dual.program.factors, &certificate, budget).unwrap();
            let states = reachable(part).into_iter().step_by(7);
            let bounds: Vec<_> = states.map(|state| heuristic.bound(&[state])).collect();
            (certificate.distances, certificate.per_move, bounds)
        };
        let all: Vec<_> = simd_levels().into_iter().map(results_with).collect();
        assert!(all.iter().all(|results| *results == all[0]), "{}", shown(puzzle));
    });
}

/// The databases alone are a second opinion on boards that are too large for plain search.
#[test]
fn the_program_proves_what_the_databases_do() {
    for seed in 0..6 {
        let mut dice = Dice::new(seed);
        let turns = dice.pick(&Turns::ALL[..3]);
        let puzzle = walked(&mut dice, (3, 4), turns, 11, 200);
        let part = only_part(&puzzle);
        with_budget(|budget| {
            let (mut dual, mut potentials) =
                (Dual::new(&part, budget).unwrap(), Heuristic::default());
            fit_into(&mut potentials, &part, &mut dual, ITERATIONS, budget);
            let lengths = [potentials, heuristic(&part, 6, budget)]
                .map(|heuristic| shortest_path(&part, heuristic, Pruning::Stubborn, budget).len());
            assert_eq!(lengths[0], lengths[1], "{}", shown(&puzzle));
        });
    }
}
