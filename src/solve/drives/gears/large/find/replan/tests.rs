//! Re-planning on boards with locks, holes, symmetric tiles and every turn rule, against the plain rules.

use super::cluster::Cluster;
use super::negotiation::{GENTLE_ROUNDS_PER_UNIT, Negotiation};
use super::plan::heights_after;
use super::planner::{Planner, Terms};
use super::search::{Replanner, Search};
use super::set::{Set, Unit};
use super::shuffle::Dice as PlanDice;
use super::span::Span;
use super::units::Units;
use crate::puzzle::{Board, Puzzle};
use crate::solve::budget::{Budget, Pool};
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

fn solution<const WORDS: usize>(part: &Part, budget: &Budget) -> Option<Path> {
    let mut search = Search::<WORDS>::new(Units::of(part), 0);
    // The first run ends with the first solution.
    for _ in 0..2 {
        search.run(EFFORT, budget).unwrap();
    }
    search.solution(part)
}

fn assert_solves(puzzle: &Puzzle, path: &Path) {
    let moves = path.iter().map(|&(handle, step)| puzzle.move_of(handle, step));
    assert!(puzzle.replay(moves).unwrap().is_solved(), "{}", shown(puzzle));
}

#[test]
fn solutions_hold_and_are_mostly_the_shortest() {
    let (mut solvable, mut shortest) = (0, 0);
    on_boards(150, &[(2, 3), (2, 4), (1, 6)], |puzzle, parts, budget| {
        let paths: Option<Vec<Path>> =
            parts.iter().map(|part| solution::<1>(part, budget)).collect();
        let (path, par) = (paths.map(|paths| paths.concat()), naive::par(puzzle));
        path.iter().for_each(|path| assert_solves(puzzle, path));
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
    let mut compared = 0;
    on_boards(200, &[(2, 2), (1, 5)], |puzzle, parts, budget| {
        let ([part], Some(par)) = (parts, naive::par(puzzle)) else { return };
        let mut search = Search::<1>::new(Units::of(part), 0);
        search.run(EFFORT, budget).unwrap();
        if search.length().is_some() {
            let mut search = search.negotiation;
            let all: Vec<Unit> = (0..search.rules.units.len()).collect();
            let terms = Terms { span: Span::Whole, allows_faults: false, slack: 0, noise: 1 };
            let cluster = Cluster::new(&search.rules, &all);
            Planner::default().replan(&cluster, &mut search.plan, terms, &mut PlanDice::new(0));
            assert_eq!(search.plan.len() as u64, par, "{}", shown(puzzle));
            compared += 1;
        }
    });
    assert!(compared > 20, "{compared}");
}

#[test]
fn the_width_of_a_set_changes_no_solution_and_a_solution_can_be_adopted() {
    on_boards(10, &[(4, 4)], |_, parts, budget| {
        for part in parts {
            let mut narrow = Search::<1>::new(Units::of(part), 0);
            narrow.run(EFFORT, budget).unwrap();
            let Some(path) = narrow.solution(part) else { continue };
            let mut wide = Search::<6>::new(Units::of(part), 0);
            wide.run(10 * EFFORT, budget).unwrap();
            assert_eq!(wide.solution(part).as_ref(), Some(&path));

            let mut adopter = Search::<1>::new(Units::of(part), 1);
            adopter.adopt(part, &path);
            assert!(
                adopter
                    .negotiation
                    .plan
                    .iter()
                    .all(|step| step.faults == 0 && step.set != Set::EMPTY)
            );
            assert_eq!(adopter.solution(part), Some(path));
        }
    });
}

#[test]
fn a_dense_board_gets_a_solution() {
    let mut dice = Dice::new(1);
    let mut toothed =
        || ["L", "U", "R", "D"].map(|side| if dice.below(10) < 6 { side } else { "" }).concat();
    let grid =
        |cells: Vec<String>| cells.chunks(10).map(|row| row.join(" ") + "\n").collect::<String>();
    let teeth = grid(
        (0..100)
            .map(|_| toothed())
            .map(|sides| if sides.is_empty() { "-".into() } else { sides })
            .collect(),
    );
    let zeros = grid(vec!["0".into(); 100]);
    let solved =
        crate::testing::PuzzleFile::dials(&zeros, "0").with("gears.teeth", &*teeth).puzzle();
    let (choices, mut position) = (naive::moves(&solved), solved.start());
    for _ in 0..2500 {
        position.play(&choices[usize::from(dice.below(100))]).unwrap();
    }
    let goal = grid(position.turned.iter().map(u16::to_string).collect());
    let puzzle =
        crate::testing::PuzzleFile::dials(&zeros, &goal).with("gears.teeth", teeth).puzzle();
    let answer = crate::Solver::with_limits(limits().work(Some(1_500_000))).solve(&puzzle);
    assert!(answer.length().is_some() && puzzle.replay(answer.moves()).unwrap().is_solved());
}
