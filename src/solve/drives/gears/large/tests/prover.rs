//! The prover alone, with no solution to go by, and short of memory or work.

use super::boards::{only_part, solves, walked};
use crate::puzzle::{Puzzle, Turns};
use crate::solve::budget::{Budget, Limits, Pool};
use crate::solve::drives::gears::large::early_end::EarlyEnd;
use crate::solve::drives::gears::large::schedule::prover::{Prover, Task};
use crate::solve::search::outcome::NO_CUTOFF;
use crate::testing::random::Dice;
use crate::testing::{limits, shown, solver};

/// Gives the bound, and whether a solution of that length was found.
fn prove(puzzle: &Puzzle, limits: Limits, par: u64) -> (u64, bool) {
    let (part, pool) = (only_part(puzzle), Pool::new(0));
    let budget = Budget::new(&limits, &pool);
    let mut prover = Prover::new(&part, &budget);
    let on_rise = |bound| assert!(bound <= par, "{}", shown(puzzle));
    let task = Task { length: None, cutoff: NO_CUTOFF, on_rise: &on_rise };
    while prover.shortest.is_none() {
        match prover.run_stage(&task) {
            Ok(()) => {}
            Err(EarlyEnd::Halt(_)) => return (prover.bound, false),
            Err(end) => panic!("{end:?} for {}", shown(puzzle)),
        }
    }
    let path = prover.shortest.unwrap();
    assert!(solves(puzzle, &path) && path.len() as u64 == prover.bound, "{}", shown(puzzle));
    (prover.bound, true)
}

#[test]
fn the_bound_holds_wherever_work_or_memory_ends() {
    let mut cut_short = 0;
    for seed in 0..3 {
        let puzzle = walked(&mut Dice::new(seed), (3, 7), Turns::Clockwise, 21, 500);
        let par = solver().count(&puzzle).par().unwrap();
        assert_eq!(prove(&puzzle, limits(), par), (par, true), "{}", shown(&puzzle));

        let short_of_work = [25_000, 40_000, 60_000].map(|work| limits().work(Some(work)));
        let short_of_memory =
            [2, 4].map(|mebibytes| limits().memory(mebibytes << 20).work(Some(150_000)));
        for limits in short_of_work.into_iter().chain(short_of_memory) {
            let (bound, is_proven) = prove(&puzzle, limits, par);
            assert!(bound <= par, "{}", shown(&puzzle));
            cut_short += usize::from(!is_proven);
        }
    }
    assert!(cut_short >= 5, "{cut_short}");
}
