//! The anytime search of one part, a round at a time.
//!
//! A round first shortens the solution with the finder, and then raises the bound by a stage of the
//! exact search. Round 0 looks for a stuck window instead of shortening.

use super::effort::Schedule;
use super::finder::{Finder, Task};
use crate::puzzle::Reason;
use crate::solve::budget::Budget;
use crate::solve::drives::gears::large::early_end::{EarlyEnd, is_out_of_memory};
use crate::solve::drives::gears::large::prove::exact::{Exact, Verdict};
use crate::solve::drives::gears::large::prove::pruning::Pruning;
use crate::solve::drives::gears::large::windows::{self, Windows};
use crate::solve::drives::gears::part::{Part, Path};

/// Is told the part's best solution and its bound as they change.
type Report<'a> = &'a dyn Fn(Option<&Path>, u64);

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// The shortest solution, if it has fewer moves than `cutoff`.
    Shortest {
        cutoff: u64,
    },
    AnySolution,
}

/// Which searches still run.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    FindingAndProving,
    /// The exact search has run out of memory.
    OnlyFinding,
    /// So has the finder, after that.
    OutOfMemory,
    /// The part has the solution that was wanted.
    Done,
}

pub struct PartSearch<'a> {
    part: &'a Part,
    wanted: Wanted,
    schedule: &'static Schedule,
    pub phase: Phase,
    pub best: Option<Path>,
    pub lower_bound: u64,
    finder: Finder<'a>,
    /// Boxed, since a board can have a million parts.
    exact: Option<Box<Exact<'a>>>,
    stages_run: u32,
    budget: &'a Budget<'a>,
}

impl<'a> PartSearch<'a> {
    /// For a part that is not solved at the start.
    pub fn new(part: &'a Part, wanted: Wanted, budget: &'a Budget) -> Self {
        Self {
            part,
            wanted,
            schedule: Schedule::for_part_of(part.len()),
            phase: Phase::FindingAndProving,
            best: None,
            lower_bound: 1,
            finder: Finder::new(part, budget),
            exact: None,
            stages_run: 0,
            budget,
        }
    }

    pub fn length(&self) -> Option<u64> {
        self.best.as_ref().map(|path| path.len() as u64)
    }

    /// A solution of at most so many moves ends the search.
    fn good_enough(&self) -> u64 {
        match self.wanted {
            Wanted::Shortest { .. } => self.lower_bound,
            Wanted::AnySolution => u64::MAX,
        }
    }

    fn has_what_is_wanted(&self) -> bool {
        self.length().is_some_and(|length| length <= self.good_enough())
    }

    /// Solutions of `cutoff` moves or more need not be found.
    pub fn round(&mut self, round: u32, cutoff: u64, report: Report) -> Result<(), EarlyEnd> {
        match self.phase {
            Phase::FindingAndProving => {
                self.find(round, cutoff, report)?;
                self.prove(round, cutoff, report)?;
            }
            Phase::OnlyFinding => self.find(round, cutoff, report)?,
            Phase::OutOfMemory | Phase::Done => {}
        }
        if self.has_what_is_wanted() {
            // Other parts may need the memory.
            self.exact = None;
            self.finder = Finder::new(self.part, self.budget);
            self.phase = Phase::Done;
        }
        Ok(())
    }

    fn find(&mut self, round: u32, cutoff: u64, report: Report) -> Result<(), EarlyEnd> {
        if round == 0 {
            return Windows::new(self.part, windows::FOR_A_DISPROOF, self.budget).map(drop);
        }
        let (good_enough, proof_has_ended) = (self.good_enough(), self.phase == Phase::OnlyFinding);
        let on_find = |path: &Path| report(Some(path), self.lower_bound);
        let task = Task { round, good_enough, cutoff, proof_has_ended, on_find: &on_find };

        // While the exact search runs, what it holds may yet come free, so the finder tries again next round.
        if is_out_of_memory(self.finder.shorten(&task, &mut self.best))? && proof_has_ended {
            self.phase = Phase::OutOfMemory;
        }
        Ok(())
    }

    fn prove(&mut self, round: u32, cutoff: u64, report: Report) -> Result<(), EarlyEnd> {
        let waits_for_a_solution = self.best.is_none() && self.schedule.proof_waits(round);
        if waits_for_a_solution || self.has_what_is_wanted() {
            return Ok(());
        }
        if is_out_of_memory(self.raise_bound(cutoff, report))? {
            self.exact = None;
            self.phase = Phase::OnlyFinding;
        }
        report(self.best.as_ref(), self.lower_bound);
        Ok(())
    }

    /// Runs the next stage of the exact search, which starts afresh if the heuristic has grown.
    fn raise_bound(&mut self, cutoff: u64, report: Report) -> Result<(), EarlyEnd> {
        let (part, budget) = (self.part, self.budget);
        let stage = self.stages_run;
        self.stages_run += 1;
        let growth = self.schedule.growth(stage);
        if let Some(growth) = growth {
            let (pruning, mut heuristic) = match self.exact.take() {
                Some(earlier) => (earlier.best_pruning(), earlier.into_heuristic()),
                None => (Pruning::Stubborn, Default::default()),
            };
            heuristic.grow(part, growth, budget)?;
            self.exact = Some(Box::new(Exact::new(part, heuristic, pruning, budget)?));
        }

        let gap = self.length().map(|length| length.saturating_sub(self.lower_bound));
        for (leg, nodes) in self.schedule.legs(stage, gap).enumerate() {
            if let (1.., Some(exact), Some(growth)) = (leg, &mut self.exact, growth) {
                // The search can do without partitions that have no room.
                is_out_of_memory(exact.strengthen(growth.partitions).map_err(EarlyEnd::from))?;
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
