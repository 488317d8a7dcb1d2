//! Parts of over 32 gears, whose states take several words, against the plain rules.

use rustc_hash::FxHashSet;

use super::boards::{PRUNINGS, heuristic, only_part, shortest_path, solves, walked, with_budget};
use crate::puzzle::{Puzzle, Turns};
use crate::solve::budget::Budget;
use crate::solve::drives::gears::heartbeat::Heartbeat;
use crate::solve::drives::gears::large::find::beam::Beam;
use crate::solve::drives::gears::large::stubborn::Stubborn;
use crate::solve::drives::gears::large::windows::{self, Windows};
use crate::solve::drives::gears::part::Part;
use crate::solve::search::outcome::NO_CUTOFF;
use crate::testing::random::Dice;
use crate::testing::{assert_par, naive, shown, solver};

/// Runs `test` on boards with their par. Few enough tiles can be chosen for breadth-first search.
fn on_wide_parts(seeds: u64, test: impl Fn(&Puzzle, &Part, u64, &Budget)) {
    let mut across_words = 0;
    for seed in 0..seeds {
        let mut dice = Dice::new(seed);
        let size = dice.pick(&[(3, 11), (6, 7), (2, 32), (5, 13), (1, 70)]);
        let turns = dice.pick(&Turns::ALL[..3]);
        let (unlocked, moves) =
            if turns == Turns::Either { (7, 4) } else { dice.pick(&[(7, 7), (14, 4)]) };
        let puzzle = walked(&mut dice, size, turns, unlocked, moves);
        let (part, par) = (only_part(&puzzle), naive::par(&puzzle).unwrap());
        if par > 0 {
            with_budget(|budget| test(&puzzle, &part, par, budget));
        }
        across_words += u64::from(part.start.iter().filter(|&&word| word != 0).count() > 1);
    }
    assert!(across_words > seeds / 3, "{across_words}");
}

#[test]
fn stubborn_sets_alone_keep_the_true_distance() {
    on_wide_parts(30, |puzzle, part, par, budget| {
        let mut stubborn = Stubborn::new(part);
        let mut layer = FxHashSet::from_iter([part.start.clone()]);
        for _ in 0..par {
            let mut next_layer = FxHashSet::default();
            for state in &layer {
                assert!(!part.is_solved(state), "{}", shown(puzzle));
                stubborn.choose_smallest(state, &mut Heartbeat::new(budget)).unwrap();
                stubborn.each_move(state, |group, spin| {
                    let mut next = state.clone();
                    part.spin(&mut next, group, spin);
                    next_layer.insert(next);
                });
            }
            layer = next_layer;
        }
        assert!(layer.iter().any(|state| part.is_solved(state)), "{}", shown(puzzle));
    });
}

#[test]
fn the_exact_search_finds_the_true_distance() {
    on_wide_parts(30, |puzzle, part, par, budget| {
        for pruning in PRUNINGS {
            let path = shortest_path(part, heuristic(part, 4, budget), pruning, budget);
            assert!(solves(puzzle, &path), "{}", shown(puzzle));
            assert_eq!(path.len() as u64, par, "{}", shown(puzzle));
        }
    });
}

#[test]
fn the_beam_finds_a_solution_from_every_corner() {
    on_wide_parts(12, |puzzle, part, par, budget| {
        let windows = Windows::new(part, windows::FOR_THE_BEAM, budget).unwrap();
        for variant in 0..8 {
            let path = Beam::new(part, &windows, variant, budget).run(100, usize::MAX, NO_CUTOFF);
            let path = path.unwrap().unwrap_or_else(|| panic!("{}", shown(puzzle)));
            assert!(solves(puzzle, &path) && path.len() as u64 >= par, "{}", shown(puzzle));
        }
    });
}

#[test]
fn the_whole_engine_proves_the_true_distance() {
    on_wide_parts(12, |puzzle, _, par, _| assert_par(&mut solver(), puzzle, Some(par)));
}
