//! Boards that are one part, and what the tests do with them.

use rand::seq::{IndexedRandom, SliceRandom};

use crate::puzzle::{Board, Dials, DialsGoal, Drive, Face, Puzzle, Sides, Turns};
use crate::solve::budget::{Budget, Pool};
use crate::solve::drives::gears::large::prove::exact::{Exact, Verdict};
use crate::solve::drives::gears::large::prove::heuristic::{Growth, Heuristic};
use crate::solve::drives::gears::large::prove::pruning::Pruning;
use crate::solve::drives::gears::part::{Part, Path};
use crate::solve::drives::gears::split;
use crate::solve::faces::goals::Goals;
use crate::solve::search::outcome::NO_CUTOFF;
use crate::testing::random::Dice;
use crate::testing::{limits, naive, shown};

pub const PRUNINGS: [Pruning; 2] = [Pruning::Stubborn, Pruning::Order];

/// Dials that start at 0.
pub fn dials(goal: &[u16]) -> Face {
    let start = vec![0; goal.len()];
    let goal = DialsGoal::Each(goal.iter().copied().map(Some).collect());
    Face::Dials(Dials::new(4, start, goal))
}

/// Every tile has teeth, and all but `unlocked` of them are locked. The goal is where so many random
/// moves lead.
pub fn walked(
    dice: &mut Dice,
    (rows, columns): (usize, usize),
    turns: Turns,
    unlocked: usize,
    moves: usize,
) -> Puzzle {
    let tiles = rows * columns;
    let teeth = (0..tiles).map(|_| Sides(1 + dice.below(15) as u8)).collect();
    let mut places: Vec<_> = (0..tiles).collect();
    places.shuffle(&mut dice.0);
    let mut locked = places.split_off(unlocked);
    locked.sort_unstable();
    let puzzle =
        Puzzle::of(Board::rectangle(rows, columns), dials(&vec![0; tiles]), Drive::Gears(teeth));
    let puzzle = puzzle.with(|parts| (parts.turns, parts.locked) = (turns, locked));

    let (choices, mut position) = (naive::moves(&puzzle), puzzle.start());
    for _ in 0..moves {
        position.play(choices.choose(&mut dice.0).unwrap()).unwrap();
    }
    puzzle.with(|parts| parts.face = dials(&position.turned))
}

pub fn with_budget<T>(task: impl FnOnce(&Budget) -> T) -> T {
    task(&Budget::new(&limits(), &Pool::new(0)))
}

pub fn only_part(puzzle: &Puzzle) -> Part {
    with_budget(|budget| {
        let Ok(Goals::One(goal)) = Goals::of(puzzle, budget) else { panic!("{}", shown(puzzle)) };
        let part = split::parts(puzzle, &goal, budget).next().unwrap().unwrap();
        assert_eq!(part.len(), puzzle.board().places());
        part
    })
}

pub fn heuristic<'a>(part: &Part, block_size: usize, budget: &'a Budget) -> Heuristic<'a> {
    let mut heuristic = Heuristic::default();
    heuristic.grow(part, Growth { block_size, partitions: 1, keep: 1 }, budget).unwrap();
    heuristic
}

/// For a part that has a solution, and is not solved at the start.
pub fn shortest_path<'a>(
    part: &'a Part,
    heuristic: Heuristic<'a>,
    pruning: Pruning,
    budget: &'a Budget,
) -> Path {
    match Exact::new(part, heuristic, pruning, budget).unwrap().run(NO_CUTOFF, drop).unwrap() {
        Verdict::Shortest(path) => path,
        Verdict::Unsolvable | Verdict::NothingShorter => panic!("a solution was missed"),
    }
}

/// By the plain rules.
pub fn solves(puzzle: &Puzzle, path: &Path) -> bool {
    let mut position = puzzle.start();
    for &(handle, step) in path {
        position.play(&puzzle.move_of(handle, step)).unwrap();
    }
    position.is_solved()
}
