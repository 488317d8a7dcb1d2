//! On a huge part one state is much work, so the limits have to be looked at within it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::boards::{dials, heuristic, only_part, shortest_path, solves, with_budget};
use crate::puzzle::{Board, Drive, Limit, Puzzle, Side};
use crate::solve::budget::{Budget, Halt, Limits, Pool};
use crate::solve::drives::gears::heartbeat::STEPS_PER_POLL;
use crate::solve::drives::gears::large::find::beam::Beam;
use crate::solve::drives::gears::large::prove::exact::Exact;
use crate::solve::drives::gears::large::prove::heuristic::Heuristic;
use crate::solve::drives::gears::large::prove::pruning::Pruning;
use crate::solve::drives::gears::large::windows::Windows;
use crate::solve::drives::gears::large::{Wanted, quick_bound, solve};
use crate::solve::search::goal::Target;
use crate::solve::search::outcome::NO_CUTOFF;
use crate::testing::limits;

const INTERRUPT: Halt = Halt::Limit(Limit::Interrupt);

/// No gears mesh, and each faces both neighbours soon, so every stubborn set is the whole row.
fn row(goal: &[u16]) -> Puzzle {
    let teeth = [Side::Left, Side::Up].into_iter().collect();
    Puzzle::of(Board::rectangle(1, goal.len()), dials(goal), Drive::Gears(vec![teeth; goal.len()]))
}

fn stopped() -> Limits {
    limits().stop_signal(Arc::new(AtomicBool::new(true)))
}

/// The halt that ends `task`, and the work that was counted until then.
fn halt_and_work<T>(
    limits: Limits,
    task: impl FnOnce(&Budget) -> Result<T, Halt>,
) -> (Option<Halt>, u64) {
    let pool = Pool::new(0);
    let budget = Budget::new(&limits, &pool);
    (task(&budget).err(), budget.work.done())
}

#[test]
fn splitting_stops_before_a_huge_part_is_made() {
    let puzzle = row(&vec![1; STEPS_PER_POLL]);
    let goal = vec![Target { amount: 1, period: 4 }; STEPS_PER_POLL];
    let whole =
        halt_and_work(stopped(), |budget| solve(&puzzle, &goal, Wanted::AnySolution, budget));
    assert_eq!(whole, (Some(INTERRUPT), 0));

    let bound = |limits| halt_and_work(limits, |budget| quick_bound(&puzzle, &goal, budget));
    assert_eq!(bound(stopped()), (Some(INTERRUPT), 0));
    assert_eq!(bound(limits().memory(1 << 20)), (Some(Halt::MEMORY), 0));
}

#[test]
fn the_exact_search_stops_within_its_first_node() {
    let part = only_part(&row(&[1; 8000]));
    // The root has 16 MB of children. Under a bound of 1 and no heuristic, none is struck out.
    let search = |limits| {
        halt_and_work(limits, |budget| {
            let mut exact =
                Exact::new(&part, Heuristic::default(), Pruning::Stubborn, budget).unwrap();
            exact.bound = 1;
            exact.run(NO_CUTOFF, drop)
        })
    };
    assert_eq!(search(stopped()), (Some(INTERRUPT), 0));
    assert_eq!(search(limits().memory(8 << 20)), (Some(Halt::MEMORY), 0));
}

#[test]
fn children_that_are_struck_out_in_several_passes_keep_the_solution() {
    let mut goal = [0; 4000];
    (goal[5], goal[3990]) = (1, 1);
    let puzzle = row(&goal);
    let part = only_part(&puzzle);
    let path = with_budget(|budget| {
        shortest_path(&part, heuristic(&part, 1, budget), Pruning::Stubborn, budget)
    });
    assert!(solves(&puzzle, &path));
    assert_eq!(path.len(), 2);
}

#[test]
fn the_beam_stops_within_a_few_long_states() {
    let part = only_part(&row(&[1; 8000]));
    with_budget(|unlimited| {
        let windows = Windows::new(&part, &[(1, 2)], unlimited).unwrap();
        let (halt, states) = halt_and_work(stopped(), |budget| {
            Beam::new(&part, &windows, 0, budget).run(30, usize::MAX, NO_CUTOFF)
        });
        assert_eq!(halt, Some(INTERRUPT));
        assert!(states as usize <= STEPS_PER_POLL.div_ceil(part.len()), "{states}");
    });
}
