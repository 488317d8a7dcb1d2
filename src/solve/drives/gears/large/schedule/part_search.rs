//! The anytime search of one part, a round at a time.
//!
//! A round first shortens the solution with the finder, and then raises the bound by a stage of the
//! prover. Round 0 looks for a stuck window instead of shortening.

use super::effort::Schedule;
use super::finder::{self, Finder};
use super::prover::{self, Prover};
use crate::solve::budget::Budget;
use crate::solve::drives::gears::large::early_end::{EarlyEnd, is_out_of_memory};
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
    finder: Finder<'a>,
    prover: Prover<'a>,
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
            finder: Finder::new(part, budget),
            prover: Prover::new(part, budget),
            budget,
        }
    }

    pub fn length(&self) -> Option<u64> {
        self.best.as_ref().map(|path| path.len() as u64)
    }

    pub fn lower_bound(&self) -> u64 {
        self.prover.bound
    }

    /// A solution of at most so many moves ends the search.
    fn good_enough(&self) -> u64 {
        match self.wanted {
            Wanted::Shortest { .. } => self.lower_bound(),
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
            self.prover.free_memory();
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
        let on_find = |path: &Path| report(Some(path), self.prover.bound);
        let task = finder::Task { round, good_enough, cutoff, proof_has_ended, on_find: &on_find };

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
        let on_rise = |bound| report(self.best.as_ref(), bound);
        let task = prover::Task { length: self.length(), cutoff, on_rise: &on_rise };
        if is_out_of_memory(self.prover.run_stage(&task))? {
            self.prover.free_memory();
            self.phase = Phase::OnlyFinding;
        }
        if let Some(path) = self.prover.shortest.take() {
            self.best = Some(path);
        }
        report(self.best.as_ref(), self.lower_bound());
        Ok(())
    }
}
