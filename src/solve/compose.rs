//! Any face under any drive: branch and bound over the face's goals.
//!
//! The goals are gone over in rounds, with more work for each every time, so that a hard goal cannot
//! hide an easy one. The best solution so far is the cutoff for all the rest.

use rustc_hash::FxHashSet;

use super::budget::{Budget, Halt};
use super::faces::goals::{Goals, all_at, covering};
use super::search::deduction::Next;
use super::search::drive::{DriveEngine, Same};
use super::search::goal::Goal;
use super::search::outcome::{NO_CUTOFF, Outcome, Plan};
use crate::puzzle::{Puzzle, Reason};

/// The work for each goal in the first round, and by how much it grows in each further one.
const FIRST_EFFORT: u64 = 1 << 16;
const EFFORT_GROWTH: u64 = 6;

/// A goal that took less work than this for each tile is cheaper to search again than to remember.
const WORTH_REMEMBERING: u64 = 1024;

pub(super) fn solve(
    puzzle: &Puzzle,
    mut goals: Goals,
    engine: &mut dyn DriveEngine,
    budget: &Budget,
) -> Outcome {
    match goals {
        Goals::None(reason) => return Outcome::Unsolvable(reason),
        Goals::One(goal) => return engine.reach(&goal, NO_CUTOFF),
        Goals::Same(_) | Goals::Deduced(_) | Goals::Routes(_) => {}
    }
    match best_of_any(puzzle, &mut goals, engine, budget).unwrap_or_else(Outcome::from) {
        Outcome::Unsolvable(_) if matches!(goals, Goals::Same(_)) => {
            Outcome::Unsolvable(engine.why_never_same().unwrap_or(Reason::Exhausted))
        }
        outcome => outcome,
    }
}

/// Lets the drive take all goals at once if it can, or else bound them all.
fn best_of_any(
    puzzle: &Puzzle,
    goals: &mut Goals,
    engine: &mut dyn DriveEngine,
    budget: &Budget,
) -> Result<Outcome, Halt> {
    let lower_bound = match goals {
        Goals::Same(dials) => match engine.reach_same(&all_at(puzzle, dials, 0))? {
            Same::Searched(outcome) => return Ok(outcome),
            Same::OneByOne { lower_bound } => lower_bound,
        },
        Goals::Deduced(deduction) => engine.bound(&covering(puzzle, &**deduction))?.unwrap_or(0),
        _ => 0,
    };
    budget.progress.begin_many_goals();
    budget.progress.report_overall_bound(lower_bound);
    Ok(best_of_many(puzzle, goals, lower_bound, engine, budget))
}

fn best_of_many(
    puzzle: &Puzzle,
    goals: &mut Goals,
    mut lower_bound: u64,
    engine: &mut dyn DriveEngine,
    budget: &Budget,
) -> Outcome {
    let mut search = Search {
        engine,
        budget,
        best: None,
        settled: FxHashSet::default(),
        effort: FIRST_EFFORT,
        round: Round::default(),
    };
    loop {
        search.round = Round::default();
        if let Err(halt) = goals.walk(puzzle, budget, |goal, is_whole| search.visit(goal, is_whole))
        {
            return Outcome::halted(search.best, lower_bound, halt);
        }
        let Some(open_bound) = search.round.open_bound else { return search.into_proof() };
        lower_bound = lower_bound.max(open_bound.min(search.cutoff()));
        budget.progress.report_overall_bound(lower_bound);
        if !search.round.wants_effort {
            return Outcome::halted(search.best, lower_bound, Halt::MEMORY);
        }
        search.effort = search.effort.saturating_mul(EFFORT_GROWTH);
    }
}

struct Search<'a> {
    engine: &'a mut dyn DriveEngine,
    budget: &'a Budget<'a>,
    best: Option<Plan>,
    /// The hard goals that need no more search.
    settled: FxHashSet<Goal>,
    /// The work for each goal in this round.
    effort: u64,
    round: Round,
}

#[derive(Default)]
struct Round {
    /// The least bound of any goal that is left open.
    open_bound: Option<u64>,
    /// Whether more work could close one of those.
    wants_effort: bool,
    /// A family that is skipped counts as one.
    goals_seen: u64,
    /// Why the last goal that was out of reach is so.
    reason: Option<Reason>,
}

impl Search<'_> {
    fn cutoff(&self) -> u64 {
        self.best.as_ref().map_or(NO_CUTOFF, |plan| plan.length)
    }

    /// After a round that left no goal open.
    fn into_proof(self) -> Outcome {
        // What rules out one goal says little about a puzzle that has others.
        let reason = self.round.reason.filter(|_| self.round.goals_seen == 1);
        match self.best {
            Some(plan) => Outcome::Optimal(plan),
            None => Outcome::Unsolvable(reason.unwrap_or(Reason::Exhausted)),
        }
    }

    fn visit(&mut self, goal: &Goal, is_whole: bool) -> Result<Next, Halt> {
        if !is_whole && self.engine.bound(goal)?.is_some_and(|bound| bound < self.cutoff()) {
            return Ok(Next::Continue);
        }
        self.round.goals_seen += 1;
        if !is_whole {
            return Ok(Next::Skip);
        }
        if !self.settled.contains(goal) {
            self.work_on(goal)?;
        }
        Ok(Next::Continue)
    }

    fn work_on(&mut self, goal: &Goal) -> Result<(), Halt> {
        let (budget, cutoff) = (self.budget, self.cutoff());
        let work_before = budget.work.done();
        let mut is_settled = true;
        match budget.work.within(self.effort, || self.engine.reach(goal, cutoff)) {
            Outcome::Optimal(plan) => self.offer(plan),
            Outcome::Unsolvable(reason) => self.round.reason = Some(reason),
            Outcome::NothingBelowCutoff => {}
            Outcome::Halted { best, lower_bound, halt } => {
                if let Some(plan) = best {
                    self.offer(plan);
                }
                if !matches!(halt, Halt::Effort | Halt::MEMORY) {
                    return Err(halt);
                }
                is_settled = lower_bound >= self.cutoff();
                if !is_settled {
                    self.round.wants_effort |= halt == Halt::Effort;
                    let others = self.round.open_bound.unwrap_or(NO_CUTOFF);
                    self.round.open_bound = Some(others.min(lower_bound));
                }
            }
        }
        if is_settled && budget.work.done() - work_before > WORTH_REMEMBERING * goal.len() as u64 {
            self.settled.insert(goal.clone());
        }
        budget.spend(0)
    }

    fn offer(&mut self, plan: Plan) {
        if plan.length < self.cutoff() {
            self.budget.progress.report_solution(plan.length, || plan.steps.clone());
            self.best = Some(plan);
        }
    }
}
