//! The heuristic with the blocks of the later stages.

use rand::seq::IndexedRandom;

use super::boards::{PRUNINGS, heuristic, only_part, shortest_path, solves, walked, with_budget};
use super::truth::{all_moves, true_distances};
use crate::puzzle::Turns;
use crate::solve::drives::gears::large::prove::databases::NEVER;
use crate::testing::random::Dice;
use crate::testing::{naive, shown};

#[test]
fn blocks_of_six_and_eight_are_admissible_and_one_block_of_nine_is_exact() {
    let puzzle = walked(&mut Dice::new(0), (3, 3), Turns::Clockwise, 8, 30);
    let part = only_part(&puzzle);
    let truth = true_distances(&part);
    assert!(truth.len() > 1000);
    with_budget(|budget| {
        let heuristics = [6, 8, 9].map(|size| heuristic(&part, size, budget));
        for state in (0..1 << 18).step_by(7) {
            let distance = truth.get(&state).copied().unwrap_or(NEVER);
            let [six, eight, nine] = heuristics.each_ref().map(|each| each.bound(&[state]));
            assert!(six.max(eight) <= distance, "{state}\n{}", shown(&puzzle));
            assert_eq!(nine, distance, "{state}\n{}", shown(&puzzle));
        }
    });
}

/// On a board of several such blocks. A consistent bound that is 0 at the goal is admissible.
fn assert_consistent_and_optimal(block_size: usize, seed: u64, turns: Turns) {
    let mut dice = Dice::new(seed);
    let puzzle = walked(&mut dice, (3, 4), turns, 9, 5);
    let part = only_part(&puzzle);
    with_budget(|budget| {
        let heuristic = heuristic(&part, block_size, budget);
        assert_eq!(heuristic.bound(&[0]), 0);
        let mut state = part.start[0];
        let mut highest = 0;
        for _ in 0..3000 {
            let bound = heuristic.bound(&[state]);
            let moves = all_moves(&part, state);
            for &(.., next) in &moves {
                let after = heuristic.bound(&[next]);
                assert!(bound <= after.saturating_add(1), "{state}\n{}", shown(&puzzle));
            }
            if bound == NEVER {
                state = part.start[0];
            } else {
                highest = highest.max(bound);
                state = moves.choose(&mut dice.0).unwrap().2;
            }
        }
        assert!(highest >= 5, "{highest}");

        let path = shortest_path(&part, heuristic, PRUNINGS[seed as usize % 2], budget);
        assert!(solves(&puzzle, &path));
        assert_eq!(Some(path.len() as u64), naive::par(&puzzle), "{}", shown(&puzzle));
    });
}

#[test]
fn blocks_of_six_are_consistent() {
    for seed in 0..12 {
        assert_consistent_and_optimal(6, seed, Turns::ALL[seed as usize % 3]);
    }
}

#[test]
fn blocks_of_eight_are_consistent() {
    for seed in 0..6 {
        assert_consistent_and_optimal(8, seed, Turns::ALL[seed as usize % 3]);
    }
}

#[test]
fn blocks_of_nine_are_consistent() {
    for seed in 0..3 {
        assert_consistent_and_optimal(9, seed, Turns::ALL[seed as usize % 3]);
    }
}
