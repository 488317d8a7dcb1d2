//! What is found on a part that may be proven does not depend on the number of cores.

use super::boards::{only_part, walked};
use crate::puzzle::Turns;
use crate::solve::budget::{Budget, Pool};
use crate::solve::drives::gears::large::schedule::finder::{Finder, Task};
use crate::solve::search::outcome::NO_CUTOFF;
use crate::testing::limits;
use crate::testing::random::Dice;

#[test]
fn replanners_and_beams_find_the_same_wherever_the_allowance_ends() {
    let first_rounds = (2000..12_000).step_by(1000).map(|allowance| (1, allowance));
    let second_rounds = [3000, 6000, 9000, u64::MAX].map(|allowance| (2, allowance));
    for (seed, (round, allowance)) in (0..).zip(first_rounds.chain(second_rounds)) {
        let part = only_part(&walked(&mut Dice::new(seed), (6, 6), Turns::Clockwise, 36, 200));
        let found_with = |spare_cores| {
            let (limits, pool) = (limits(), Pool::new(spare_cores));
            let budget = Budget::new(&limits, &pool);
            let task = Task {
                round,
                good_enough: 0,
                cutoff: NO_CUTOFF,
                proof_has_ended: false,
                on_find: &|_| {},
            };
            let mut best = None;
            let outcome = budget
                .work
                .within(allowance, || Finder::new(&part, &budget).shorten(&task, &mut best));
            assert!(round == 1 || outcome.is_ok() == (allowance == u64::MAX));
            (best, outcome.is_ok())
        };
        assert_eq!(found_with(0), found_with(1));
    }
}
