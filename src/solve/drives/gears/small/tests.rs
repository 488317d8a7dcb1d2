//! The engine against the naive solver, on every vector back end.

use super::SmallSearch;
use crate::puzzle::{Drive, Position, Puzzle, Sides};
use crate::solve::budget::{Budget, Pool};
use crate::solve::search::goal::{Goal, Target};
use crate::solve::search::outcome::Detail;
use crate::testing::random::Dice;
use crate::testing::{limits, naive, shown, simd_levels};

/// With any turn rule, and perhaps with holes.
fn gears(dice: &mut Dice, size: (usize, usize)) -> Puzzle {
    let board = dice.board(size);
    dice.puzzle(board, "dials", "gears").unlocked()
}

/// Gives many gears teeth that look the same after a step, or after two.
fn with_symmetric_teeth(dice: &mut Dice, puzzle: &Puzzle) -> Puzzle {
    let mut teeth = puzzle.drive().all_teeth().unwrap().to_vec();
    for place in puzzle.board().tiles() {
        let all_round = Sides(0b1111);
        teeth[place] = dice.pick(&[teeth[place], all_round, all_round, Sides(0b0101)]);
    }
    puzzle.with(|parts| parts.drive = Drive::Gears(teeth))
}

/// A goal that these turns meet, in which some tiles are symmetric.
fn goal_around(dice: &mut Dice, puzzle: &Puzzle, turned: &[u16]) -> Goal {
    let mut goal = vec![Target::ANY; turned.len()];
    for place in puzzle.board().tiles() {
        let period = dice.pick(&[1, 2, 4, 4, 4, 4]);
        goal[place] = Target { amount: turned[place] % period, period };
    }
    goal
}

fn any_goal(dice: &mut Dice, puzzle: &Puzzle) -> Goal {
    let turned: Vec<u16> = (0..puzzle.board().places()).map(|_| dice.below(4)).collect();
    goal_around(dice, puzzle, &turned)
}

fn meets(position: &Position, goal: &Goal) -> bool {
    goal.iter().zip(&position.turned).all(|(target, &turned)| target.is_met_by(turned))
}

/// Checks the length and replays the moves. Tells whether there is a solution.
fn check(search: &mut SmallSearch, puzzle: &Puzzle, goal: &Goal) -> bool {
    let (limits, pool) = (limits(), Pool::new(0));
    let nearest = naive::reachable(puzzle).find(|(position, _)| meets(position, goal));
    let par = nearest.map(|(_, distance)| distance);
    for level in simd_levels() {
        let budget = Budget::new(&limits, &pool);
        let plan = search.solve(level, puzzle, goal, Detail::Moves, &budget).unwrap();
        assert_eq!(plan.as_ref().map(|plan| plan.length), par, "{goal:?}\n{}", shown(puzzle));

        let Some(plan) = plan else { continue };
        let mut position = puzzle.start();
        for &(handle, step) in &plan.steps {
            position.play(&puzzle.move_of(handle, step)).unwrap();
        }
        assert!(meets(&position, goal), "{goal:?}\n{}", shown(puzzle));
        assert_eq!(plan.steps.len() as u64, plan.length);
    }
    par.is_some()
}

#[test]
fn stubborn_sets_keep_a_shortest_solution() {
    let mut search = SmallSearch::default();
    let mut unsolvable = 0;
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let size = dice.pick(&[(1, 3), (3, 1), (2, 2), (2, 3), (3, 2)]);
        let puzzle = gears(&mut dice, size);
        let goal = any_goal(&mut dice, &puzzle);
        unsolvable += u32::from(!check(&mut search, &puzzle, &goal));
    }
    assert!((10..290).contains(&unsolvable), "{unsolvable}");
}

#[test]
fn dropped_goals_and_merged_states_lose_no_solution() {
    let mut search = SmallSearch::default();
    let mut unsolvable = 0;
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let size = dice.pick(&[(2, 2), (2, 3), (3, 2), (3, 3)]);
        let puzzle = gears(&mut dice, size);
        let puzzle = with_symmetric_teeth(&mut dice, &puzzle);
        let goal = match size {
            (3, 3) => near_goal(&mut dice, &puzzle),
            _ => any_goal(&mut dice, &puzzle),
        };
        unsolvable += u32::from(!check(&mut search, &puzzle, &goal));
    }
    assert!((40..360).contains(&unsolvable), "{unsolvable}");
}

/// One that the naive solver finds soon, even on a full board.
fn near_goal(dice: &mut Dice, puzzle: &Puzzle) -> Goal {
    let how_far = 1 + usize::from(dice.below(2000));
    let (position, _) = naive::reachable(puzzle).take(how_far).last().unwrap();
    goal_around(dice, puzzle, &position.turned)
}

#[test]
fn full_boards_agree_with_the_naive_solver() {
    let mut search = SmallSearch::default();
    for seed in 0..100 {
        let mut dice = Dice::new(seed);
        let puzzle = gears(&mut dice, (3, 3));
        let goal = near_goal(&mut dice, &puzzle);
        assert!(check(&mut search, &puzzle, &goal));
    }
}
