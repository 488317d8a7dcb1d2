//! The anytime search of one part, a round at a time.
//!
//! A round first shortens the solution with the finder, and then raises the bound by a stage of the
//! exact search. Round 0 looks for a stuck window instead of shortening.

use super::effort::Schedule;
use super::finder::{Finder, Task};
use crate::puzzle::Reason;
use crate::solve::budget::{Budget, Halt};
use crate::solve::drives::gears::large::early_end::EarlyEnd;
use crate::solve::drives::gears::large::prove::exact::{Exact, Verdict};
use crate::solve::drives::gears::large::prove::pruning::Pruning;
use crate::solve::drives::gears::large::windows::{self, Windows};
use crate::solve::drives::gears::part::{Part, Path};

/// Is told the part's best solution and its bound as they change.
type Report<'a> = &'a dyn Fn(Option<&Path>, u64);

pub struct PartSearch<'a> {
    part: &'a Part,
    schedule: &'static Schedule,
    pub best: Option<Path>,
    pub lower_bound: u64,
    finder: Finder<'a>,
    /// Boxed, since a board can have a million parts.
    exact: Option<Box<Exact<'a>>>,
    stages_run: u32,
    /// Running out of memory ends one kind of search, but not the other.
    finder_is_starved: bool,
    exact_is_starved: bool,
    budget: &'a Budget<'a>,
}

impl<'a> PartSearch<'a> {
    /// For a part that is not solved at the start.
    pub fn new(part: &'a Part, budget: &'a Budget) -> Self {
        Self {
            part,
            schedule: Schedule::for_part_of(part.len()),
            best: None,
            lower_bound: 1,
            finder: Finder::new(part, budget),
            exact: None,
            stages_run: 0,
            finder_is_starved: false,
            exact_is_starved: false,
            budget,
        }
    }

    pub fn length(&self) -> Option<u64> {
        self.best.as_ref().map(|path| path.len() as u64)
    }

    fn gap(&self) -> Option<u64> {
        self.length().map(|length| length.saturating_sub(self.lower_bound))
    }

    pub fn is_proven(&self) -> bool {
        self.gap() == Some(0)
    }

    pub fn is_out_of_memory(&self) -> bool {
        self.finder_is_starved && self.exact_is_starved
    }

    /// Solutions of `cutoff` moves or more need not be found. If `any_will_do`, none is shortened.
    pub fn round(
        &mut self,
        round: u32,
        cutoff: u64,
        any_will_do: bool,
        report: Report,
    ) -> Result<(), EarlyEnd> {
        if round == 0 {
            Windows::new(self.part, windows::FOR_A_DISPROOF, self.budget)?;
        } else if !self.finder_is_starved {
            let on_find = |path: &Path| report(Some(path), self.lower_bound);
            let good_enough = if any_will_do { u64::MAX } else { self.lower_bound };
            let task = Task {
                round,
                good_enough,
                cutoff,
                is_alone: self.exact_is_starved,
                on_find: &on_find,
            };
            let outcome = self.finder.shorten(&task, &mut self.best);
            // What the exact search holds may yet come free.
            self.finder_is_starved = is_starved(outcome)? && self.exact_is_starved;
        }

        let waits = self.best.is_none() && self.schedule.proof_waits(round);
        let is_done = |search: &Self| search.is_proven() || any_will_do && search.best.is_some();
        if !is_done(self) && !self.exact_is_starved && !waits {
            self.exact_is_starved = is_starved(self.raise_bound(cutoff, report))?;
            report(self.best.as_ref(), self.lower_bound);
        }

        // Other parts may need the memory.
        if is_done(self) || self.exact_is_starved {
            self.exact = None;
        }
        if is_done(self) {
            self.finder = Finder::new(self.part, self.budget);
        }
        Ok(())
    }

    /// Runs the next stage of the exact search, which starts afresh if the heuristic has grown.
    fn raise_bound(&mut self, cutoff: u64, report: Report) -> Result<(), EarlyEnd> {
        let (part, budget) = (self.part, self.budget);
        let stage = self.stages_run;
        self.stages_run += 1;
        if let Some(growth) = self.schedule.growth(stage) {
            let pruning =
                self.exact.as_ref().map_or(Pruning::Stubborn, |exact| exact.best_pruning());
            let earlier = self.exact.take().map(|exact| exact.into_heuristic());
            let mut heuristic = earlier.unwrap_or_default();
            heuristic.grow(part, growth, budget)?;
            self.exact = Some(Box::new(Exact::new(part, heuristic, pruning, budget)?));
        }

        let partitions = self.schedule.partitions_per_leg(stage);
        for (leg, nodes) in self.schedule.legs(stage, self.gap()).enumerate() {
            if let Some(exact) = self.exact.as_mut().filter(|_| leg > 0 && partitions > 0) {
                match exact.strengthen(partitions) {
                    // The search can do without them.
                    Ok(()) | Err(Halt::MEMORY) => {}
                    Err(halt) => return Err(halt.into()),
                }
            }
            if self.search(nodes, cutoff, report)? {
                break;
            }
        }
        Ok(())
    }

    /// Expands so many nodes, and says whether that has ended the exact search.
    fn search(&mut self, nodes: u64, cutoff: u64, report: Report) -> Result<bool, EarlyEnd> {
        let (length, known_bound) = (self.length(), self.lower_bound);
        let to_beat = length.unwrap_or(cutoff).min(cutoff);
        let Some(exact) = &mut self.exact else { return Ok(true) };
        let on_rise = |bound: u32| report(self.best.as_ref(), known_bound.max(bound.into()));
        on_rise(exact.bound);
        let verdict = self.budget.attempt(nodes, || exact.run(to_beat, on_rise));

        // The bound holds even after a halt.
        self.lower_bound = known_bound.max(exact.bound.into());
        match verdict? {
            Some(Verdict::Shortest(path)) => self.best = Some(path),
            Some(Verdict::Unsolvable) => return Err(EarlyEnd::Unsolvable(Reason::Exhausted)),
            Some(Verdict::NothingShorter) => {}
            None => return Ok(false),
        }
        Ok(true)
    }
}

fn is_starved(result: Result<(), EarlyEnd>) -> Result<bool, EarlyEnd> {
    match result {
        Ok(()) => Ok(false),
        Err(EarlyEnd::Halt(Halt::MEMORY)) => Ok(true),
        Err(end) => Err(end),
    }
}
