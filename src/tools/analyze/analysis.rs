//! A level's answer, with its solutions counted.

use super::census::Census;
use super::{by_goals, by_patches, by_routes};
use crate::puzzle::{Answer, Limit, Puzzle, Status, Tile};
use crate::solve::faces::goals::Goals;
use crate::solve::faces::path::{Locks, Routes};
use crate::solve::search::outcome::Detail;
use crate::solve::{Budget, Engines, Halt, Solver, Strategy};
use crate::tools::reasoning::{Reasoning, reasoning};

/// What [`Solver::analyze`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// The puzzle's answer.
    pub answer: Answer,
    /// The reachable solved boards that look different, or at least so many. A sudoku and its twin
    /// with every box half-turned count once. For a path, the reachable routes.
    pub solutions: u64,
    /// False where counting stopped early.
    pub solutions_exact: bool,
    /// The tiles that are known to look different from one solution to another.
    pub ambiguous: Vec<Tile>,
    /// For solvable pipes that turn alone and may leave no end loose: the least that settles every tile.
    pub reasoning: Option<Reasoning>,
    /// The limit that left any of this unproven.
    pub limit: Option<Limit>,
}

impl Analysis {
    /// Whether there is a solution, if that is known.
    pub fn is_solvable(&self) -> Option<bool> {
        (self.answer.status() != Status::Unknown).then(|| self.answer.length().is_some())
    }

    /// Whether there is exactly one solution, if that is known.
    pub fn is_unique(&self) -> Option<bool> {
        (self.solutions_exact || self.solutions > 1).then_some(self.solutions == 1)
    }
}

impl Solver {
    /// Solves a puzzle, counts its solutions, and finds the tiles in which they differ.
    pub fn analyze(&mut self, puzzle: &Puzzle) -> Analysis {
        self.budgeted(|engines, budget| analyze(engines, puzzle, budget))
    }
}

pub(crate) fn analyze(engines: &mut Engines, puzzle: &Puzzle, budget: &Budget) -> Analysis {
    let answer = engines.solve(puzzle, budget);
    let limit = answer.limit();
    let Some(end) = puzzle.start().end_of(&answer) else {
        let solutions_exact = limit.is_none();
        return Analysis {
            answer,
            solutions: 0,
            solutions_exact,
            ambiguous: Vec::new(),
            reasoning: None,
            limit,
        };
    };
    let reasoning = reasoning(puzzle, budget);
    let mut census = Census::new(puzzle, &end.turned);
    let halt = count_solutions(engines, puzzle, &mut census, budget).err();
    let ambiguous = puzzle.board().tiles().filter(|&place| census.is_ambiguous(place));
    Analysis {
        answer,
        solutions: census.at_least(),
        solutions_exact: census.is_exact && halt.is_none(),
        ambiguous: ambiguous.map(|place| puzzle.board().name(place)).collect(),
        reasoning: reasoning.unwrap_or(None),
        limit: limit.or(reasoning.err().or(halt).map(Halt::limit)),
    }
}

fn count_solutions(
    engines: &mut Engines,
    puzzle: &Puzzle,
    census: &mut Census,
    budget: &Budget,
) -> Result<(), Halt> {
    budget.progress.begin_many_goals();
    match Strategy::of(puzzle, budget)? {
        Strategy::Routes(pipes) => match Routes::of(puzzle, pipes, Locks::Hold, budget)? {
            Ok(routes) => by_routes::count(&routes, None, census, budget),
            Err(_) => Ok(()),
        },
        Strategy::Patches(mut deduction) => {
            by_patches::count(puzzle, &mut *deduction, census, budget)
        }
        Strategy::Goals(goals) => {
            let mut engine = Strategy::engine(engines, puzzle, Detail::Count, budget)?;
            match goals {
                Goals::Routes(routes) => {
                    by_routes::count(&routes, Some(&mut *engine), census, budget)
                }
                goals => by_goals::count(puzzle, goals, &mut *engine, census, budget),
            }
        }
    }
}
