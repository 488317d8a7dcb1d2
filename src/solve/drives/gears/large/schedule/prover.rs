//! Raising a part's bound, a stage at a time.
//!
//! The first stages search under pattern databases, which are quickly made. Then the linear program has a try. If it
//! proves at least as much as that search has, it *leads*: from then on the heuristic grows by fitting the program to
//! the states that the search meets. Otherwise, and wherever the bound stays far from the solution, it grows by larger
//! databases.

use super::effort::{MOST_ITERATIONS, SAMPLES_PER_FIT, Schedule};
use crate::puzzle::Reason;
use crate::solve::budget::{Budget, Halt};
use crate::solve::drives::gears::large::early_end::{EarlyEnd, is_out_of_memory};
use crate::solve::drives::gears::large::prove::exact::{Exact, Verdict};
use crate::solve::drives::gears::large::prove::heuristic::{Growth, Heuristic};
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
    stage_of_program: Option<u32>,
    stages_run: u32,
    legs_under_program: u64,
    budget: &'a Budget<'a>,
}

impl<'a> Prover<'a> {
    /// For a part that is not solved at the start.
    pub fn new(part: &'a Part, budget: &'a Budget) -> Self {
        let schedule = Schedule::for_part_of(part.len());
        Self {
            part,
            schedule,
            bound: 1,
            shortest: None,
            exact: None,
            dual: None,
            stage_of_program: schedule.stage_of_program(part),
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
        let is_program_new = Some(stage) == self.stage_of_program;
        if is_program_new {
            // The databases can do without it.
            is_out_of_memory(self.try_program(task))?;
        } else if !self.is_proof_in_reach(task) {
            // The first fit was short.
            self.fit_again(MOST_ITERATIONS, task)?;
        }
        if self.has_ended(task) {
            return Ok(());
        }

        let does_program_suffice =
            is_program_new || Schedule::is_bound_good(self.bound, task.length);
        let growth =
            self.schedule.growth(stage).filter(|_| self.dual.is_none() || !does_program_suffice);
        if let Some(growth) = growth {
            let (part, budget) = (self.part, self.budget);
            self.start_afresh(|heuristic| heuristic.grow(part, growth, budget))?;
        }
        match self.dual.is_some() && self.is_proof_in_reach(task) {
            true => self.search_and_fit(task),
            false => self.search_and_add(stage, growth, task),
        }
    }

    fn gap(&self, task: &Task) -> u64 {
        task.to_beat().saturating_sub(self.bound)
    }

    fn is_proof_in_reach(&self, task: &Task) -> bool {
        self.schedule.is_proof_in_reach(self.gap(task))
    }

    fn has_ended(&self, task: &Task) -> bool {
        self.gap(task) == 0 || self.shortest.is_some()
    }

    fn try_program(&mut self, task: &Task) -> Result<(), EarlyEnd> {
        let bound_of_search = self.bound;
        let mut dual = Box::new(Dual::new(self.part, self.budget)?);
        for &iterations in self.schedule.first_fits {
            if self.fit(&mut dual, iterations, bound_of_search, task)? {
                self.dual = Some(dual);
                return self.start_afresh(|_| Ok(()));
            }
        }
        Ok(())
    }

    /// If the program then proves at least `worthwhile`, it joins the heuristic. Says whether it has.
    fn fit(
        &mut self,
        dual: &mut Dual,
        iterations: usize,
        worthwhile: u64,
        task: &Task,
    ) -> Result<bool, EarlyEnd> {
        let certificate = dual.fit(iterations)?;
        let bound =
            certificate.bound(&dual.program).ok_or(EarlyEnd::Unsolvable(Reason::Exhausted))?;
        self.bound = self.bound.max(bound);
        (task.on_rise)(self.bound);

        let (part, factors, budget) = (self.part, &dual.program.factors, self.budget);
        if let Some(exact) = self.exact.as_mut().filter(|_| bound >= worthwhile) {
            exact.strengthen(|heuristic| {
                heuristic.add_potentials(part, factors, &certificate, budget)
            })?;
        }
        Ok(bound >= worthwhile)
    }

    /// If there is no room for that, the program is dropped, and the search goes on with the potentials that it has.
    fn fit_again(&mut self, iterations: usize, task: &Task) -> Result<(), EarlyEnd> {
        if let Some(mut dual) = self.dual.take()
            && !is_out_of_memory(self.fit(&mut dual, iterations, 0, task).map(drop))?
        {
            self.dual = Some(dual);
        }
        Ok(())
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

    /// Between two legs, more partitions like those of `growth` are added.
    fn search_and_add(
        &mut self,
        stage: u32,
        growth: Option<Growth>,
        task: &Task,
    ) -> Result<(), EarlyEnd> {
        let (part, budget) = (self.part, self.budget);
        for (leg, nodes) in self.schedule.legs(stage, self.gap(task)).enumerate() {
            if let (1.., Some(exact), Some(growth)) = (leg, &mut self.exact, growth) {
                // The search can do without partitions that have no room.
                let added =
                    exact.strengthen(|heuristic| heuristic.add(part, growth.partitions, budget));
                is_out_of_memory(added.map_err(EarlyEnd::from))?;
            }
            self.search(nodes, task)?;
            if self.has_ended(task) {
                break;
            }
        }
        Ok(())
    }

    /// After each leg, the program is fitted to the states that it has met.
    fn search_and_fit(&mut self, task: &Task) -> Result<(), EarlyEnd> {
        for nodes in Schedule::legs_under_program(self.legs_under_program) {
            self.legs_under_program += 1;
            self.search(nodes, task)?;
            if self.has_ended(task) {
                break;
            }
            if let (Some(dual), Some(exact)) = (&mut self.dual, &self.exact) {
                dual.aim(&exact.sample(SAMPLES_PER_FIT))?;
            }
            self.fit_again(Schedule::iterations_after(self.legs_under_program), task)?;
        }
        Ok(())
    }

    /// Expands so many nodes.
    fn search(&mut self, nodes: u64, task: &Task) -> Result<(), EarlyEnd> {
        let known_bound = self.bound;
        let is_needed = !self.has_ended(task);
        let Some(exact) = self.exact.as_mut().filter(|_| is_needed) else { return Ok(()) };
        let on_rise = |bound: u32| (task.on_rise)(known_bound.max(bound.into()));
        on_rise(exact.bound);
        let verdict = self.budget.attempt(nodes, || exact.run(task.to_beat(), on_rise));

        self.bound = known_bound.max(exact.bound.into());
        match verdict? {
            Some(Verdict::Shortest(path)) => self.shortest = Some(path),
            Some(Verdict::Unsolvable) => return Err(EarlyEnd::Unsolvable(Reason::Exhausted)),
            Some(Verdict::NothingShorter) | None => {}
        }
        Ok(())
    }
}
