//! The rounds of the finder.

use std::cell::RefCell;

use super::boards::{only_part, solves, walked, with_budget};
use crate::puzzle::Turns;
use crate::solve::budget::{Budget, Pool};
use crate::solve::drives::gears::large::schedule::finder::{Finder, Task};
use crate::solve::drives::gears::part::Path;
use crate::solve::search::outcome::NO_CUTOFF;
use crate::testing::limits;
use crate::testing::random::Dice;

fn task<'a>(round: u32, on_find: &'a dyn Fn(&Path)) -> Task<'a> {
    Task { round, good_enough: 0, cutoff: NO_CUTOFF, proof_has_ended: false, on_find }
}

#[test]
fn replanning_reports_ever_shorter_solutions() {
    let puzzle = walked(&mut Dice::new(0), (8, 8), Turns::Clockwise, 64, 1600);
    let (part, lengths) = (only_part(&puzzle), RefCell::new(Vec::new()));
    let on_find = |path: &Path| {
        assert!(solves(&puzzle, path));
        lengths.borrow_mut().push(path.len());
    };
    with_budget(|budget| {
        // The allowance ends long before the beams have their turn.
        let shorten = || Finder::new(&part, budget).shorten(&task(2, &on_find), &mut None);
        assert!(budget.work.within(40_000, shorten).is_err());
    });
    let lengths = lengths.into_inner();
    assert!(lengths.len() > 1 && lengths.is_sorted_by(|one, next| one > next), "{lengths:?}");
}

#[test]
fn beams_solve_a_part_that_is_too_small_to_replan() {
    let puzzle = walked(&mut Dice::new(0), (3, 4), Turns::Clockwise, 12, 100);
    let (part, mut best) = (only_part(&puzzle), None);
    with_budget(|budget| Finder::new(&part, budget).shorten(&task(1, &|_| {}), &mut best)).unwrap();
    assert!(solves(&puzzle, &best.unwrap()));
}

#[test]
fn the_number_of_cores_changes_nothing_wherever_the_allowance_ends() {
    let mut solved = 0;
    let first_rounds = (2000..12_000).step_by(1000).map(|allowance| (1, allowance));
    let second_rounds = [3000, 6000, 9000, u64::MAX].map(|allowance| (2, allowance));
    for (seed, (round, allowance)) in (0..).zip(first_rounds.chain(second_rounds)) {
        let part = only_part(&walked(&mut Dice::new(seed), (6, 6), Turns::Clockwise, 36, 200));
        let found_with = |spare_cores| {
            let (limits, pool) = (limits(), Pool::new(spare_cores));
            let budget = Budget::new(&limits, &pool);
            let mut best = None;
            let shorten = || Finder::new(&part, &budget).shorten(&task(round, &|_| {}), &mut best);
            let outcome = budget.work.within(allowance, shorten);
            assert!(round == 1 || outcome.is_ok() == (allowance == u64::MAX));
            (best, outcome.is_ok())
        };
        let on_one_core = found_with(0);
        assert_eq!(on_one_core, found_with(1));
        solved += u32::from(on_one_core.0.is_some());
    }
    assert!(solved >= 7, "{solved}");
}
