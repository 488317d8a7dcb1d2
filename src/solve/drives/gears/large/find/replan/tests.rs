//! Re-planning on boards with locks, holes, symmetric tiles and every turn rule, against the plain rules.

use super::cluster::Cluster;
use super::negotiation::{GENTLE_ROUNDS_PER_UNIT, Negotiation};
use super::plan::heights_after;
use super::planner::{Planner, Terms};
use super::search::{Replanner, Search};
use super::set::{Set, Unit};
use super::span::Span;
use super::units::Units;
use crate::puzzle::{Board, Puzzle, Turns};
use crate::solve::budget::{Budget, Pool};
use crate::solve::drives::gears::large::tests::boards::{only_part, solves, walked, with_budget};
use crate::solve::drives::gears::part::{Part, Path};
use crate::solve::drives::gears::split;
use crate::solve::faces::goals::Goals;
use crate::testing::random::Dice;
use crate::testing::{limits, naive, shown};

const EFFORT: u64 = 3000;

/// Runs `test` on random boards with one goal, each with those of its parts that have a goal for every unit.
pub(super) fn on_boards(
    seeds: u64,
    sizes: &[(usize, usize)],
    mut test: impl FnMut(&Puzzle, &[Part], &Budget),
) {
    let (limits, pool) = (limits(), Pool::new(0));
    for seed in 0..seeds {
        let (mut dice, budget) = (Dice::new(seed), Budget::new(&limits, &pool));
        let (rows, columns) = dice.pick(sizes);
        let face = dice.pick(&["picture", "dials"]);
        let puzzle = dice.puzzle(Board::rectangle(rows, columns), face, "gears");
        let Ok(Goals::One(goal)) = Goals::of(&puzzle, &budget) else { continue };
        let parts: Vec<Part> = split::parts(&puzzle, &goal, &budget).map(Result::unwrap).collect();
        if parts.iter().all(|part| Units::of(part).all.iter().all(|unit| unit.goals != 0)) {
            test(&puzzle, &parts, &budget);
        }
    }
}

fn solution(part: &Part, budget: &Budget) -> Option<Path> {
    let mut search = Search::<1>::new(Units::of(part), 0);
    // The first run ends with the first solution.
    for _ in 0..2 {
        search.run(EFFORT, budget).unwrap();
    }
    search.solution(part)
}

#[test]
fn solutions_hold_and_are_mostly_the_shortest() {
    let (mut solvable, mut shortest) = (0, 0);
    on_boards(150, &[(2, 3), (2, 4), (1, 6)], |puzzle, parts, budget| {
        let paths: Option<Vec<Path>> = parts.iter().map(|part| solution(part, budget)).collect();
        let (path, par) = (paths.map(|paths| paths.concat()), naive::par(puzzle));
        assert!(path.iter().all(|path| solves(puzzle, path)), "{}", shown(puzzle));
        solvable += u32::from(par.is_some());
        shortest += u32::from(par.is_some() && path.map(|path| path.len() as u64) == par);
    });
    assert!(solvable > 30 && 100 * shortest >= 95 * solvable, "{shortest} of {solvable}");
}

#[test]
fn a_plan_always_ends_at_the_goal_and_knows_its_faults() {
    let mut hard_checks = 0;
    on_boards(12, &[(4, 5), (9, 10)], |puzzle, parts, _| {
        for part in parts {
            let mut search = Negotiation::<2>::new(Units::of(part), 0);
            // Past the gentle rounds, so that chunks are retimed and spans are cut too.
            for round in 0..40 * part.len() {
                if !search.go_on_repairing() || round % 16 != 0 {
                    continue;
                }
                let (rules, plan) = (&search.rules, &search.plan);
                for (index, step) in plan.iter().enumerate() {
                    let before = heights_after(&plan[..index]);
                    let afresh =
                        rules.step(step.set.first().unwrap(), step.set, step.spin, &before, drop);
                    assert_eq!(
                        (afresh.set, afresh.near, afresh.faults),
                        (step.set, step.near, step.faults)
                    );
                }
                let end = heights_after(plan);
                let is_right = |unit: Unit| (rules.units.all[unit].goals >> end.of(unit)) & 1 == 1;
                assert!((0..rules.units.len()).all(is_right), "{}", shown(puzzle));
                hard_checks +=
                    u32::from(round > GENTLE_ROUNDS_PER_UNIT * part.len() && part.len() > 40);
            }
        }
    });
    assert!(hard_checks > 20, "{hard_checks}");
}

#[test]
fn a_cluster_of_the_whole_part_finds_the_shortest_solution() {
    let (mut compared, mut improved) = (0, 0);
    on_boards(200, &[(2, 2), (1, 5)], |puzzle, parts, budget| {
        let ([part], Some(par)) = (parts, naive::par(puzzle)) else { return };
        let mut search = Search::<1>::new(Units::of(part), 0);
        search.run(EFFORT, budget).unwrap();
        assert!(search.length().is_some(), "{}", shown(puzzle));

        let Negotiation { rules, plan, dice, .. } = &mut search.negotiation;
        let all: Vec<Unit> = (0..rules.units.len()).collect();
        let terms = Terms { span: Span::Whole, allows_faults: false, slack: 0, noise: 1 };
        improved += u32::from(plan.len() as u64 > par);
        Planner::default().replan(&Cluster::new(rules, &all), plan, terms, dice);
        assert_eq!(plan.len() as u64, par, "{}", shown(puzzle));
        compared += 1;
    });
    assert!(compared > 20 && improved > 0, "{improved} of {compared}");
}

#[test]
fn the_width_of_a_set_changes_no_solution_and_a_solution_can_be_adopted() {
    for (seed, &turns) in (0..6).zip(Turns::ALL[..3].iter().cycle()) {
        let part = only_part(&walked(&mut Dice::new(seed), (4, 4), turns, 13, 100));
        // Wide sets count more work, so only the first solutions are alike.
        let mut narrow = Search::<1>::new(Units::of(&part), 0);
        let mut wide = Search::<6>::new(Units::of(&part), 0);
        with_budget(|budget| narrow.run(EFFORT, budget).and(wide.run(10 * EFFORT, budget)))
            .unwrap();
        let path = narrow.solution(&part).expect("a solution");
        assert_eq!(wide.solution(&part).as_ref(), Some(&path));

        let mut adopter = Search::<1>::new(Units::of(&part), 1);
        adopter.adopt(&part, &path);
        let plan = &adopter.negotiation.plan;
        assert!(plan.iter().all(|step| step.faults == 0 && step.set != Set::EMPTY));
        assert_eq!(adopter.solution(&part), Some(path));
    }
}

#[test]
fn a_dense_board_gets_a_solution_which_is_then_shortened() {
    for seed in 0..2 {
        let puzzle = walked(&mut Dice::new(seed), (8, 8), Turns::Clockwise, 64, 1600);
        let part = only_part(&puzzle);
        let mut search = Search::<1>::new(Units::of(&part), 0);
        // The first run ends with the first solution.
        let [first, shortened] = [200_000, 30_000].map(|effort| {
            with_budget(|budget| search.run(effort, budget)).unwrap();
            let path = search.solution(&part).expect("a solution");
            assert!(solves(&puzzle, &path), "{}", shown(&puzzle));
            path.len()
        });
        assert!(100 * shortened <= 95 * first, "from {first} moves to {shortened}");
    }
}
