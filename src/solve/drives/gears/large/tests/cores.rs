//! What is found on a part that may be proven does not depend on the number of cores.

use super::boards::{only_part, walked};
use crate::puzzle::Turns;
use crate::solve::budget::{Budget, Pool};
use crate::solve::drives::gears::large::finder::{Errand, Finder};
use crate::solve::search::outcome::NO_CUTOFF;
use crate::testing::limits;
use crate::testing::random::Dice;

#[test]
fn two_replanners_find_the_same_wherever_the_allowance_ends() {
    for (seed, allowance) in (0..4).zip([3000, 6000, 9000, u64::MAX]) {
        let part = only_part(&walked(&mut Dice::new(seed), (6, 6), Turns::Clockwise, 36, 200));
        let found_with = |spare_cores| {
            let (limits, pool) = (limits(), Pool::new(spare_cores));
            let budget = Budget::new(&limits, &pool);
            let errand = Errand {
                round: 2,
                good_enough: 0,
                cutoff: NO_CUTOFF,
                is_alone: false,
                on_find: &|_| {},
            };
            let mut best = None;
            let outcome = budget
                .work
                .within(allowance, || Finder::new(&part, &budget).shorten(&errand, &mut best));
            assert_eq!(outcome.is_ok(), allowance == u64::MAX);
            (best, budget.work.done())
        };
        assert_eq!(found_with(0), found_with(1));
    }
}
