//! The cheapest way to a goal by linked moves.

use fearless_simd::Level;

use super::ball::{self, Positions};
use super::elimination::Eliminations;
use super::equations::Equations;
use super::free_endings::free_endings;
use super::invariant;
use super::null_space::{NullSpace, Solution};
use crate::puzzle::{Links, Place, Puzzle, Reason};
use crate::solve::budget::{Budget, Halt};
use crate::solve::search::drive::{DriveEngine, Endings, Same};
use crate::solve::search::goal::Goal;
use crate::solve::search::outcome::{NO_CUTOFF, Outcome};

/// The work of the null space's first turn, and by how much it grows.
const FIRST_EFFORT: u64 = 1 << 17;
const EFFORT_GROWTH: u64 = 4;

/// A small ball is sure to end soon, so it gets many times that work. Among this many positions it gets no more.
const MOST_SHARES_OF_THE_BALL: usize = 16;
const POSITIONS_AT_ONE_SHARE: usize = 1 << 26;

pub(crate) struct Linked<'a> {
    equations: Equations<'a>,
    eliminations: Eliminations<'a>,
}

impl<'a> Linked<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        links: &Links,
        simd: Level,
        budget: &'a Budget,
    ) -> Result<Self, Halt> {
        let equations = Equations::new(puzzle, links, simd, budget)?;
        Ok(Self { equations, eliminations: Eliminations::default() })
    }

    fn search(&mut self, goal: &Goal, lower_bound: u64, cutoff: u64) -> Result<Outcome, Halt> {
        let equations = &self.equations;
        let (elimination, weights) = self.eliminations.serving(goal, equations)?;
        if !elimination.echelon.is_solvable(&weights) {
            let is_only_goal = equations.puzzle.face().has_one_goal();
            let reason = is_only_goal.then(|| invariant::find(equations)).flatten();
            return Ok(Outcome::Unsolvable(reason.unwrap_or(Reason::Exhausted)));
        }
        let mut solution =
            Solution { amounts: elimination.echelon.solution(&weights)?, lower_bound };
        let length = equations.ring.cost(&solution.amounts, equations.puzzle.turns());
        let mut ended = Ok(());
        if lower_bound < length.min(cutoff) {
            let null_space = elimination.null_space(equations);
            ended = null_space.and_then(|space| {
                cheapen(space, Positions::of(goal, false), &mut solution, cutoff, equations)
            });
        }
        Ok(self.outcome(solution, cutoff, ended))
    }

    /// To turn all dials at once is one more move, which costs nothing. It adds one generator.
    fn search_same(&mut self, goal: &Goal) -> Result<Same, Halt> {
        let (equations, modulus) = (&self.equations, self.equations.ring.modulus);
        let elimination = self.eliminations.for_shifts(goal, equations)?;
        let echelon = &elimination.echelon;
        let Some(first) = (0..modulus).find(|&shift| echelon.is_solvable(&[1, shift])) else {
            return Ok(Same::Searched(Outcome::Unsolvable(Reason::Exhausted)));
        };
        let mut divisors = (1..modulus).filter(|&stride| modulus.is_multiple_of(stride));
        let stride = divisors.find(|&stride| echelon.is_solvable(&[0, stride])).unwrap_or(modulus);
        let shifts = (first..modulus).step_by(stride.into());
        let lower_bound = equations.plain_bound_of_shifts(goal, shifts);

        let mut solution = Solution { amounts: echelon.solution(&[1, first])?, lower_bound };
        let positions = Positions::of(goal, true);
        let ended = match elimination.null_space(equations) {
            Err(halt) => Err(halt),
            Ok(space) if stride == modulus => {
                cheapen(space, positions, &mut solution, NO_CUTOFF, equations)
            }
            // The new generator would tie together what can be searched apart.
            Ok(space) if space.parts() > 1 && positions.is_none() => {
                return Ok(Same::OneByOne { lower_bound });
            }
            Ok(_) => {
                let generators = echelon.null_space().chain([echelon.solution(&[0, stride])]);
                let wider = NullSpace::new(generators, equations);
                wider.and_then(|space| {
                    cheapen(&space, positions, &mut solution, NO_CUTOFF, equations)
                })
            }
        };
        Ok(Same::Searched(self.outcome(solution, NO_CUTOFF, ended)))
    }

    fn outcome(&self, solution: Solution, cutoff: u64, ended: Result<(), Halt>) -> Outcome {
        let plan = self.equations.plan(&solution.amounts);
        match ended {
            Err(halt) => Outcome::halted(Some(plan), solution.lower_bound, halt),
            Ok(()) if plan.length < cutoff => Outcome::Optimal(plan),
            Ok(()) => Outcome::NothingBelowCutoff,
        }
    }
}

/// Many moves make a large null space, however few the positions are. So if those are few, the two searches take turns.
fn cheapen(
    space: &NullSpace,
    positions: Option<Positions>,
    solution: &mut Solution,
    cutoff: u64,
    equations: &Equations,
) -> Result<(), Halt> {
    let budget = equations.budget;
    let mut effort = FIRST_EFFORT;
    while let Some(positions) = &positions {
        if budget.attempt(effort, || space.cheapen(solution, cutoff, equations))?.is_some() {
            return Ok(());
        }
        let search = || ball::cheapen(positions, equations, solution, cutoff);
        let shares = (POSITIONS_AT_ONE_SHARE / positions.count).clamp(1, MOST_SHARES_OF_THE_BALL);
        match budget.attempt(effort.saturating_mul(shares as u64), search) {
            Ok(None) => effort = effort.saturating_mul(EFFORT_GROWTH),
            Err(Halt::MEMORY) => break,
            ended => return ended.map(drop),
        }
    }
    space.cheapen(solution, cutoff, equations)
}

impl DriveEngine for Linked<'_> {
    fn bound(&mut self, goal: &Goal) -> Result<Option<u64>, Halt> {
        let (elimination, weights) = self.eliminations.serving(goal, &self.equations)?;
        Ok(elimination.echelon.is_solvable(&weights).then(|| self.equations.plain_bound(goal)))
    }

    fn reach(&mut self, goal: &Goal, cutoff: u64) -> Outcome {
        let bound = self.equations.plain_bound(goal);
        self.search(goal, bound, cutoff).unwrap_or_else(|halt| Outcome::halted(None, bound, halt))
    }

    fn reach_same(&mut self, goal: &Goal) -> Result<Same, Halt> {
        self.search_same(goal).or_else(|halt| {
            let bound = self.equations.plain_bound_of_shifts(goal, 0..self.equations.ring.modulus);
            Ok(Same::Searched(Outcome::halted(None, bound, halt)))
        })
    }

    fn endings(&mut self, goal: &Goal, free: &[Place]) -> Result<Option<Endings>, Halt> {
        free_endings(&self.equations, goal, free).map(Some)
    }

    fn why_never_same(&mut self) -> Option<Reason> {
        invariant::find(&self.equations)
    }
}
