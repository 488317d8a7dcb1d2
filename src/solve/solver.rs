//! The way in: running a puzzle's strategy within the limits, and checking what it finds.

use std::sync::Arc;

use super::budget::{Budget, Halt, Limits, Pool, Recipient};
use super::certify::{certified, interim, par_only};
use super::faces::sudoku;
use super::search::outcome::{Detail, Outcome, Plan};
use super::strategy::{Engines, Strategy};
use crate::puzzle::{Answer, Face, PipeRule, Pipes, Puzzle};
#[cfg(feature = "system")]
use crate::puzzle::{BareGrid, Turns};

/// The work that it is worth to learn whether a looser rule would make pipes solvable.
const EFFORT_FOR_A_LOOSER_RULE: u64 = 1 << 22;

/// Finds and proves the fewest moves. Keep one for many puzzles: it reuses its memory.
pub struct Solver {
    limits: Limits,
    pool: Arc<Pool>,
    engines: Engines,
    /// Whether the last puzzle ran short of memory only because others held it.
    #[cfg(feature = "system")]
    pub(crate) crowded_out: bool,
}

impl Solver {
    /// A solver with the default [`Limits`].
    pub fn new() -> Self {
        Self::with_limits(Limits::new())
    }

    /// A solver with these limits.
    pub fn with_limits(limits: Limits) -> Self {
        let pool = Arc::new(Pool::new(limits.threads - 1));
        Self::sharing(limits, pool, Engines::new())
    }

    pub(crate) fn sharing(limits: Limits, pool: Arc<Pool>, engines: Engines) -> Self {
        Self {
            limits,
            pool,
            engines,
            #[cfg(feature = "system")]
            crowded_out: false,
        }
    }

    /// Its tables, for another solver to use.
    #[cfg(feature = "system")]
    pub(crate) fn into_engines(self) -> Engines {
        self.engines
    }

    /// Solves a puzzle. The plain rules have replayed the moves in the answer, or checked the reason
    /// where it has a short witness. A result that fails is dropped: see [`Limit::Bug`](crate::Limit).
    pub fn solve(&mut self, puzzle: &Puzzle) -> Answer {
        let Some(callback) = self.limits.solution.clone() else {
            return self.budgeted(|engines, budget| engines.solve(puzzle, budget));
        };
        let recipient = |length, steps, lower_bound| {
            if let Some(answer) = interim(puzzle, &Plan { length, steps }, lower_bound) {
                callback(&answer);
            }
        };
        self.budgeted_for(Some(&recipient), |engines, budget| {
            let answer = engines.solve(puzzle, budget);
            budget.progress.deliver_solution();
            answer
        })
    }

    /// Like [`solve`](Self::solve), but faster where only the figures matter: it lists no moves.
    #[inline]
    pub fn count(&mut self, puzzle: &Puzzle) -> Answer {
        // A contest sudoku takes less time than setting up a budget would.
        if let Some(par) = sudoku::contest_par(self.engines.simd, puzzle) {
            return par_only(puzzle, par);
        }
        self.count_on_budget(puzzle)
    }

    /// The fewest moves for each grid, or `None` if it has no solution.
    #[cfg(feature = "system")]
    pub(crate) fn count_grids(
        &self,
        grids: &[BareGrid],
        turns: Turns,
    ) -> impl Iterator<Item = Option<u64>> + use<> {
        sudoku::contest_pars(self.engines.simd, grids, turns)
    }

    #[inline(never)]
    fn count_on_budget(&mut self, puzzle: &Puzzle) -> Answer {
        self.budgeted(|engines, budget| engines.count(puzzle, budget))
    }

    /// Runs `task` under one puzzle's limits, however many searches it makes.
    pub(crate) fn budgeted<T>(&mut self, task: impl FnOnce(&mut Engines, &Budget) -> T) -> T {
        self.budgeted_for(None, task)
    }

    fn budgeted_for<T>(
        &mut self,
        recipient: Option<Recipient>,
        task: impl FnOnce(&mut Engines, &Budget) -> T,
    ) -> T {
        let mut budget = Budget::new(&self.limits, &self.pool);
        if let Some(recipient) = recipient {
            budget.progress.send_solutions_to(recipient);
        }
        let result = task(&mut self.engines, &budget);
        #[cfg(feature = "system")]
        {
            self.crowded_out = budget.memory.was_crowded_out();
        }
        result
    }
}

impl Engines {
    pub fn solve(&mut self, puzzle: &Puzzle, budget: &Budget) -> Answer {
        let mut answer = self.answer(puzzle, Detail::Moves, budget);
        if let Some(disproof) = &mut answer.disproof
            && let Some(allowed) = self.looser_rule(puzzle, budget)
        {
            disproof.words += &format!("; it is solvable if {allowed} are allowed");
        }
        answer
    }

    pub fn count(&mut self, puzzle: &Puzzle, budget: &Budget) -> Answer {
        self.answer(puzzle, Detail::Count, budget)
    }

    fn answer(&mut self, puzzle: &Puzzle, detail: Detail, budget: &Budget) -> Answer {
        budget.progress.begin_one_goal();
        let outcome = Strategy::search(self, puzzle, detail, budget).unwrap_or_else(Outcome::from);
        if outcome.halt() != Some(Halt::MEMORY) {
            budget.memory.forget_crowding();
        }
        let outcome = match outcome {
            Outcome::Halted { best, lower_bound: 0, halt } if !puzzle.start().is_solved() => {
                Outcome::halted(best, 1, halt)
            }
            outcome => outcome,
        };
        certified(puzzle, outcome, detail)
    }

    /// What is allowed under the strictest of the looser rules under which pipes can be solved.
    fn looser_rule(&mut self, puzzle: &Puzzle, budget: &Budget) -> Option<&'static str> {
        let pipes = puzzle.face().pipes()?;
        let is_solvable_under = |&(rule, _): &(PipeRule, &str)| {
            let face = Face::Pipes(Pipes { rule, ..pipes.clone() });
            let Ok(looser) = puzzle.changed(|parts| parts.face = face) else { return false };
            let search = || budget.progress.aside(|| self.count(&looser, budget));
            budget.work.within(EFFORT_FOR_A_LOOSER_RULE, search).length().is_some()
        };
        let mut looser_rules =
            std::iter::successors(pipes.rule.looser(), |(rule, _)| rule.looser());
        let found = looser_rules.find(is_solvable_under);
        // The answer stands without this note, so it is not worth a second try with more memory.
        budget.memory.forget_crowding();
        found.map(|(_, allowed)| allowed)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("limits", &self.limits).finish_non_exhaustive()
    }
}
