//! Raising a part's bound, a stage at a time.
//!
//! The first stages search under pattern databases, which are quickly made. Then the linear program has a try. If it
//! proves at least as much as that search has, it *leads*: from then on the heuristic grows by fitting the program to
//! the states that the search meets. Otherwise it grows by larger databases.

use super::effort::{FIRST_ITERATIONS, ITERATIONS_PER_FIT, SAMPLES_PER_FIT, Schedule};
use crate::puzzle::Reason;
use crate::solve::budget::{Budget, Halt};
use crate::solve::drives::gears::large::early_end::{EarlyEnd, is_out_of_memory};
use crate::solve::drives::gears::large::prove::exact::{Exact, Verdict};
use crate::solve::drives::gears::large::prove::heuristic::Heuristic;
use crate::solve::drives::gears::large::prove::linear::certificate::Certificate;
use crate::solve::drives::gears::large::prove::linear::dual::Dual;
use crate::solve::drives::gears::large::prove::pruning::Pruning;
use crate::solve::drives::gears::part::{Part, Path};

/// What one stage is to do.
pub struct Task<'a> {
    /// Of the best solution so far.
    pub length: Option<u64>,
    /// Solutions of so many moves or more are of no use.
    pub cutoff: u64,
    /// Is told each higher bound.
    pub on_rise: &'a dyn Fn(u64),
}

impl Task<'_> {
    fn to_beat(&self) -> u64 {
        self.length.unwrap_or(u64::MAX).min(self.cutoff)
    }
}

pub struct Prover<'a> {
    part: &'a Part,
    schedule: &'static Schedule,
    /// No solution is shorter. It holds after any early end.
    pub bound: u64,
    /// A shortest solution, once the search has come upon one.
    pub shortest: Option<Path>,
    /// Boxed, since a board can have a million parts.
    exact: Option<Box<Exact<'a>>>,
    /// While the program leads.
    dual: Option<Box<Dual<'a>>>,
    stages_run: u32,
    legs_under_program: u64,
    budget: &'a Budget<'a>,
}

impl<'a> Prover<'a> {
    /// For a part that is not solved at the start.
    pub fn new(part: &'a Part, budget: &'a Budget) -> Self {
        Self {
            part,
            schedule: Schedule::for_part_of(part.len()),
            bound: 1,
            shortest: None,
            exact: None,
            dual: None,
            stages_run: 0,
            legs_under_program: 0,
            budget,
        }
    }

    /// Keeps only the bound. No stage can follow.
    pub fn free_memory(&mut self) {
        self.exact = None;
        self.dual = None;
    }

    pub fn run_stage(&mut self, task: &Task) -> Result<(), EarlyEnd> {
        let stage = self.stages_run;
        self.stages_run += 1;
        if Some(stage) == self.schedule.stage_of_program(self.part) {
            // The databases can do without it.
            is_out_of_memory(self.try_program(task))?;
        }
        match self.dual {
            _ if self.bound >= task.to_beat() => Ok(()),
            Some(_) => self.search_under_program(stage, task),
            None => self.search_under_databases(stage, task),
        }
    }

    fn try_program(&mut self, task: &Task) -> Result<(), EarlyEnd> {
        let mut dual = Box::new(Dual::new(self.part, self.budget)?);
        let certificate = dual.fit(FIRST_ITERATIONS)?;
        let bound_of_search = self.bound;
        if self.take_bound(&dual, &certificate, task)? >= bound_of_search {
            let (part, budget) = (self.part, self.budget);
            self.start_afresh(|heuristic| {
                heuristic.add_potentials(part, &dual.program.factors, &certificate, budget)
            })?;
            self.dual = Some(dual);
        }
        Ok(())
    }

    /// Gives the certificate's own bound.
    fn take_bound(
        &mut self,
        dual: &Dual,
        certificate: &Certificate,
        task: &Task,
    ) -> Result<u64, EarlyEnd> {
        let bound =
            certificate.bound(&dual.program).ok_or(EarlyEnd::Unsolvable(Reason::Exhausted))?;
        self.bound = self.bound.max(bound);
        (task.on_rise)(self.bound);
        Ok(bound)
    }

    /// The states that a weaker heuristic has let in are not worth keeping.
    fn start_afresh(
        &mut self,
        grow: impl FnOnce(&mut Heuristic<'a>) -> Result<(), Halt>,
    ) -> Result<(), EarlyEnd> {
        let (pruning, mut heuristic) = match self.exact.take() {
            Some(earlier) => (earlier.best_pruning(), earlier.into_heuristic()),
            None => (Pruning::Stubborn, Heuristic::default()),
        };
        grow(&mut heuristic)?;
        self.exact = Some(Box::new(Exact::new(self.part, heuristic, pruning, self.budget)?));
        Ok(())
    }

    fn search_under_databases(&mut self, stage: u32, task: &Task) -> Result<(), EarlyEnd> {
        let (part, budget) = (self.part, self.budget);
        let growth = self.schedule.growth(stage);
        if let Some(growth) = growth {
            self.start_afresh(|heuristic| heuristic.grow(part, growth, budget))?;
        }
        for (leg, nodes) in self.schedule.legs(stage).enumerate() {
            if let (1.., Some(exact), Some(growth)) = (leg, &mut self.exact, growth) {
                // The search can do without partitions that have no room.
                let added =
                    exact.strengthen(|heuristic| heuristic.add(part, growth.partitions, budget));
                is_out_of_memory(added.map_err(EarlyEnd::from))?;
            }
            if self.search(nodes, task)? {
                break;
            }
        }
        Ok(())
    }

    fn search_under_program(&mut self, stage: u32, task: &Task) -> Result<(), EarlyEnd> {
        let gap = task.to_beat() - self.bound;
        if !self.schedule.is_proof_in_reach(gap) {
            // The search would gain little, and the first fit was short.
            if Some(stage) != self.schedule.stage_of_program(self.part) {
                self.fit_again(task)?;
            }
            return self
                .schedule
                .legs(stage)
                .try_for_each(|nodes| self.search(nodes, task).map(drop));
        }
        for nodes in Schedule::legs_under_program(self.legs_under_program) {
            self.legs_under_program += 1;
            if self.search(nodes, task)? {
                break;
            }
            if let (Some(dual), Some(exact)) = (&mut self.dual, &self.exact) {
                dual.aim(&exact.sample(SAMPLES_PER_FIT));
            }
            self.fit_again(task)?;
        }
        Ok(())
    }

    fn fit_again(&mut self, task: &Task) -> Result<(), EarlyEnd> {
        let (part, budget) = (self.part, self.budget);
        let Some(mut dual) = self.dual.take() else { return Ok(()) };
        let certificate = dual.fit(ITERATIONS_PER_FIT)?;
        self.take_bound(&dual, &certificate, task)?;
        if let Some(exact) = &mut self.exact {
            exact.strengthen(|heuristic| {
                heuristic.add_potentials(part, &dual.program.factors, &certificate, budget)
            })?;
        }
        self.dual = Some(dual);
        Ok(())
    }

    /// Expands so many nodes, and says whether that has ended the exact search.
    fn search(&mut self, nodes: u64, task: &Task) -> Result<bool, EarlyEnd> {
        let known_bound = self.bound;
        let is_needed = known_bound < task.to_beat() && self.shortest.is_none();
        let Some(exact) = self.exact.as_mut().filter(|_| is_needed) else { return Ok(true) };
        let on_rise = |bound: u32| (task.on_rise)(known_bound.max(bound.into()));
        on_rise(exact.bound);
        let verdict = self.budget.attempt(nodes, || exact.run(task.to_beat(), on_rise));

        self.bound = known_bound.max(exact.bound.into());
        match verdict? {
            Some(Verdict::Shortest(path)) => self.shortest = Some(path),
            Some(Verdict::Unsolvable) => return Err(EarlyEnd::Unsolvable(Reason::Exhausted)),
            Some(Verdict::NothingShorter) => {}
            None => return Ok(false),
        }
        Ok(true)
    }
}
