//! Each piece of the search alone, against the true distance of every state of a small part.

use std::cell::Cell;

use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;

use super::boards::PRUNINGS;
use super::truth::{all_moves, on_random_parts};
use crate::solve::budget::{Budget, Pool};
use crate::solve::drives::gears::heartbeat::Heartbeat;
use crate::solve::drives::gears::large::find::beam::Beam;
use crate::solve::drives::gears::large::prove::bitboard::Bitboard;
use crate::solve::drives::gears::large::prove::databases::NEVER;
use crate::solve::drives::gears::large::prove::exact::{Exact, Verdict};
use crate::solve::drives::gears::large::prove::heuristic::{Growth, Heuristic};
use crate::solve::drives::gears::large::stubborn::Stubborn;
use crate::solve::drives::gears::large::windows::Windows;
use crate::solve::drives::gears::part::Part;
use crate::solve::drives::gears::split;
use crate::solve::faces::goals::Goals;
use crate::solve::search::outcome::NO_CUTOFF;
use crate::testing::random::Dice;
use crate::testing::{limits, shown, simd_levels};

fn heuristic<'a>(part: &Part, size: usize, budget: &'a Budget) -> Heuristic<'a> {
    let mut heuristic = Heuristic::default();
    heuristic.grow(part, Growth { block_size: size, partitions: 3, keep: 2 }, budget).unwrap();
    heuristic
}

#[test]
fn the_bound_is_admissible_and_consistent_in_every_state() {
    on_random_parts(30, |puzzle, part, truth, budget| {
        for size in [1, 2, 3, 4] {
            let heuristic = heuristic(part, size, budget);
            for state in (0..1 << (2 * part.len())).step_by(1 + 60 * usize::from(part.len() > 6)) {
                let (bound, distance) = (heuristic.bound(&[state]), truth.get(&state).copied());
                assert!(bound <= distance.unwrap_or(NEVER), "{}", shown(puzzle));
                for (.., next) in all_moves(part, state) {
                    let after = heuristic.bound(&[next]);
                    assert!(after.saturating_add(1) >= bound, "{}", shown(puzzle));
                }
            }
        }
    });
}

#[test]
fn a_stubborn_set_always_holds_a_best_move() {
    on_random_parts(100, |puzzle, part, truth, budget| {
        let mut stubborn = Stubborn::new(part);
        for (&state, &distance) in truth.iter().filter(|&(_, &distance)| distance > 0) {
            let mut has_best = false;
            stubborn.choose_smallest(&[state], &mut Heartbeat::new(budget)).unwrap();
            stubborn.each_move(&[state], |group, spin| {
                let mut next = [state];
                part.spin(&mut next, group, spin);
                has_best |= truth.get(&next[0]) == Some(&(distance - 1));
            });
            assert!(has_best, "{}", shown(puzzle));
        }
    });
}

#[test]
fn sets_as_bits_give_the_same_children_as_the_plain_stubborn_set() {
    let mut children = 0;
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let size = dice.pick(&[(2, 3), (4, 4), (5, 5), (4, 8), (6, 6), (8, 8), (1, 64), (64, 1)]);
        let board = dice.board(size);
        let puzzle = dice.puzzle(board, "picture", "gears");
        let (limits, pool) = (limits(), Pool::new(0));
        let budget = Budget::new(&limits, &pool);
        let Ok(Goals::One(goal)) = Goals::of(&puzzle, &budget) else {
            continue;
        };
        for part in split::parts(&puzzle, &goal, &budget)
            .map(Result::unwrap)
            .filter(|part| !part.is_solved(&part.start))
        {
            let (mut stubborn, mut plain, mut fast) = (Stubborn::new(&part), vec![], vec![]);
            stubborn.choose_smallest(&part.start, &mut Heartbeat::new(&budget)).unwrap();
            stubborn.each_move(&part.start, |group, spin| {
                let mut next = part.start.clone();
                part.spin(&mut next, group, spin);
                plain.push(next);
            });
            let bitboard = Bitboard::new(&part).unwrap();
            bitboard.each_stubborn_child(&bitboard.pose(&part.start), |child| {
                fast.push(child[..part.words()].to_vec())
            });
            plain.sort_unstable();
            fast.sort_unstable();
            assert_eq!(fast, plain, "{}", shown(&puzzle));
            children += plain.len();
        }
    }
    assert!(children > 500, "{children}");
}

/// Breadth-first search that keeps one way to each state, by chance, and gives the states of each layer.
fn layers(start: u64, children: impl Fn(u64, u64) -> Vec<u64>) -> Vec<Vec<u64>> {
    let (mut dice, mut seen) = (Dice::new(start), FxHashSet::from_iter([start]));
    let (mut layers, mut ways) = (Vec::new(), vec![(start, start)]);
    while !ways.is_empty() {
        ways.shuffle(&mut dice.0);
        let onwards = |&(before, state): &(u64, u64)| {
            children(before, state).into_iter().map(move |child| (state, child))
        };
        ways = ways.iter().flat_map(onwards).filter(|way| seen.insert(way.1)).collect();
        let mut layer: Vec<u64> = ways.iter().map(|way| way.1).collect();
        layer.sort_unstable();
        layers.push(layer);
    }
    layers
}

#[test]
fn moves_in_order_reach_every_state_as_soon_as_all_moves_do() {
    let (all, in_order) = (Cell::new(0), Cell::new(0));
    on_random_parts(100, |puzzle, part, _, _| {
        let bitboard = Bitboard::new(part).unwrap();
        let plain = layers(part.start[0], |_, state| {
            let moves = all_moves(part, state);
            all.set(all.get() + moves.len());
            moves.into_iter().map(|(.., next)| next).collect()
        });
        let pruned = layers(part.start[0], |before, state| {
            let (before, pose) = (bitboard.pose(&[before]), bitboard.pose(&[state]));
            let mut children = Vec::new();
            bitboard.each_child_in_order(&before, &pose, |[child, _]| children.push(child));
            in_order.set(in_order.get() + children.len());
            children
        });
        assert_eq!(pruned, plain, "{}", shown(puzzle));
    });
    assert!(4 * in_order.get() < 3 * all.get(), "{in_order:?} of {all:?}");
}

#[test]
fn the_exact_search_finds_the_true_distance_even_with_a_weak_bound() {
    on_random_parts(100, |puzzle, part, truth, budget| {
        if part.is_solved(&part.start) {
            return;
        }
        for pruning in PRUNINGS {
            let exact = Exact::new(part, heuristic(part, 2, budget), pruning, budget);
            let found = exact.ok().and_then(|mut exact| {
                loop {
                    match budget.attempt(50, || exact.run(NO_CUTOFF, drop)).unwrap() {
                        Some(Verdict::Shortest(path)) => break Some(path.len() as u32),
                        Some(_) => break None,
                        None => {}
                    }
                }
            });
            assert_eq!(found, truth.get(&part.start[0]).copied(), "{}", shown(puzzle));
        }
    });
}

#[test]
fn the_exact_search_stays_optimal_while_its_heuristic_is_strengthened() {
    on_random_parts(60, |puzzle, part, truth, budget| {
        if part.is_solved(&part.start) {
            return;
        }
        for pruning in PRUNINGS {
            let mut heuristic = Heuristic::default();
            heuristic.grow(part, Growth { block_size: 2, partitions: 1, keep: 1 }, budget).unwrap();
            let Ok(mut exact) = Exact::new(part, heuristic, pruning, budget) else {
                return assert_eq!(truth.get(&part.start[0]), None, "{}", shown(puzzle));
            };
            let mut effort = 0;
            let found = loop {
                effort += 20;
                match budget.attempt(effort, || exact.run(NO_CUTOFF, drop)).unwrap() {
                    Some(Verdict::Shortest(path)) => break Some(path.len() as u32),
                    Some(_) => break None,
                    None => exact.strengthen(|heuristic| heuristic.add(part, 1, budget)).unwrap(),
                }
            };
            assert_eq!(found, truth.get(&part.start[0]).copied(), "{}", shown(puzzle));
        }
    });
}

#[test]
fn every_vector_back_end_gives_the_same_bounds() {
    on_random_parts(10, |puzzle, part, _, budget| {
        let bounds_with = |simd| {
            let mut heuristic = Heuristic::default();
            heuristic.simd = simd;
            heuristic.grow(part, Growth { block_size: 3, partitions: 2, keep: 2 }, budget).unwrap();
            let states = (0..1 << (2 * part.len())).step_by(7);
            states.map(|state| heuristic.bound(&[state])).collect::<Vec<_>>()
        };
        let all: Vec<_> = simd_levels().into_iter().map(bounds_with).collect();
        assert!(all.iter().all(|bounds| *bounds == all[0]), "{}", shown(puzzle));
    });
}

#[test]
fn windows_disprove_only_what_is_unsolvable_and_guide_the_beam_to_the_rest() {
    let disproved = Cell::new(0);
    on_random_parts(100, |puzzle, part, truth, budget| {
        let distance = truth.get(&part.start[0]).map(|&distance| distance as usize);
        match Windows::new(part, &[(1, 2), (2, 2), (2, 3)], budget) {
            Err(_) => {
                assert_eq!(distance, None, "{}", shown(puzzle));
                disproved.set(disproved.get() + 1);
            }
            Ok(_) if distance == Some(0) => {}
            Ok(windows) => {
                let path =
                    Beam::new(part, &windows, 0, budget).run(300, usize::MAX, NO_CUTOFF).unwrap();
                assert_eq!(path.is_some(), distance.is_some(), "{}", shown(puzzle));
                assert!(path.map(|path| path.len()) >= distance);
            }
        }
    });
    assert!(disproved.get() > 5, "{disproved:?}");
}
