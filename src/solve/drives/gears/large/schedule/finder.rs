//! Sharing a round between the searches that find and shorten a part's solution.
//!
//! Re-planning does most of the work. The beam has the parts that re-planning cannot take, and elsewhere gets a share
//! while there is no solution. What it finds is shortened like any other solution.

use std::sync::{Mutex, PoisonError};

use super::effort::Schedule;
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::gears::large::early_end::{EarlyEnd, is_out_of_memory};
use crate::solve::drives::gears::large::find::beam::Beam;
use crate::solve::drives::gears::large::find::replan::{Replanner, replanner};
use crate::solve::drives::gears::large::windows::{self, Windows};
use crate::solve::drives::gears::part::{Part, Path};

/// A part of fewer gears is soon proven. One of more is not worth looking for its units, since they would be too many.
const GEARS_TO_REPLAN: std::ops::RangeInclusive<usize> = 13..=2048;

/// After so many states, replanners compare their solutions.
const STATES_BETWEEN_LOOKS: u64 = 20_000;

/// From this round on there is a second replanner. A large part gets it only if a core is spare. A small one always
/// does, so that the moves of a proof do not depend on the number of cores.
const FIRST_SHARED_ROUND: u32 = 2;

/// A solution that stays beyond the cutoff gets one part in so many of the effort.
const BEYOND_CUTOFF_DIVISOR: u64 = 8;

/// Two beams end within so many times the effort of one, even if each goes over.
const SAFE_BEAM_EFFORTS: u64 = 4;

/// Pays for one replanner.
const BYTES_PER_REPLANNER: usize = 128 << 10;
const BYTES_PER_GEAR: usize = 4 << 10;

struct Worker<'a> {
    replanner: Mutex<Box<dyn Replanner>>,
    _lease: Lease<'a>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Replanning,
    /// The last round of re-planning brought nothing. It goes on for as long as the exact search does.
    Stalled,
    /// Re-planning is over. Beams widen until memory runs out, which ends a search that has no other limit.
    OnlyBeams,
}

/// What one round is to do.
pub struct Task<'a> {
    /// From 1 on.
    pub round: u32,
    /// A solution of so many moves ends the round, and one of `cutoff` or more is of no use.
    pub good_enough: u64,
    pub cutoff: u64,
    /// Whether the exact search has run out of memory.
    pub proof_has_ended: bool,
    /// Is told each better solution.
    pub on_find: &'a dyn Fn(&Path),
}

impl Task<'_> {
    fn is_done(&self, best: &Option<Path>) -> bool {
        length_of(best).is_some_and(|length| length <= self.good_enough)
    }
}

fn length_of(best: &Option<Path>) -> Option<u64> {
    best.as_ref().map(|path| path.len() as u64)
}

/// Any solution is shorter than none.
fn is_shorter(length: Option<u64>, other: Option<u64>) -> bool {
    length.unwrap_or(u64::MAX) < other.unwrap_or(u64::MAX)
}

pub struct Finder<'a> {
    part: &'a Part,
    schedule: &'static Schedule,
    phase: Phase,
    /// Boxed, since a board can have a million parts.
    windows: Option<Box<Windows<'a>>>,
    workers: Vec<Worker<'a>>,
    /// Each gets a seed of its own.
    beams_started: u64,
    workers_started: u64,
    budget: &'a Budget<'a>,
}

impl<'a> Finder<'a> {
    pub fn new(part: &'a Part, budget: &'a Budget) -> Self {
        Self {
            part,
            schedule: Schedule::for_part_of(part.len()),
            phase: Phase::Replanning,
            windows: None,
            workers: Vec::new(),
            beams_started: 0,
            workers_started: 0,
            budget,
        }
    }

    pub fn shorten(&mut self, task: &Task, best: &mut Option<Path>) -> Result<(), EarlyEnd> {
        let effort = self.schedule.replanning(task.round) * self.part.len() as u64;
        if effort == 0 || self.phase == Phase::Stalled && task.proof_has_ended {
            self.phase = Phase::OnlyBeams;
        }
        match self.phase {
            Phase::Replanning | Phase::Stalled => self.start_workers(task.round),
            Phase::OnlyBeams => self.workers.clear(),
        }
        if self.workers.is_empty() {
            return self.run_beams(task, self.schedule.beam_pairs, best);
        }

        let before = length_of(best);
        self.replan_and_try_beams(task, effort, best)?;
        self.phase = if length_of(best) == before { Phase::Stalled } else { Phase::Replanning };

        // Other parts may need the memory. The next round goes on from the solution alone, and is long enough to
        // make up for what else the replanners had learnt.
        if best.is_some() {
            self.workers.clear();
        }
        Ok(())
    }

    /// Starts as many as the round wants, and the part and the memory allow.
    fn start_workers(&mut self, round: u32) {
        let affords_two = self.schedule.expects_proof || self.budget.threads.has_spare_core();
        let wanted = if affords_two && round >= FIRST_SHARED_ROUND { 2 } else { 1 };
        self.workers.truncate(wanted);

        let gears = self.part.len();
        while self.workers.len() < wanted && GEARS_TO_REPLAN.contains(&gears) {
            let bytes = BYTES_PER_REPLANNER + gears * BYTES_PER_GEAR;
            let Ok(lease) = self.budget.memory.lease(bytes) else { return };
            let Some(replanner) = replanner(self.part, self.workers_started) else { return };
            self.workers_started += 1;
            self.workers.push(Worker { replanner: Mutex::new(replanner), _lease: lease });
        }
    }

    /// Halfway through, one pair of beams has a try: in the first round, and later while there is no solution.
    fn replan_and_try_beams(
        &mut self,
        task: &Task,
        mut effort: u64,
        best: &mut Option<Path>,
    ) -> Result<(), EarlyEnd> {
        if length_of(best).is_some_and(|length| length >= task.cutoff) {
            effort /= BEYOND_CUTOFF_DIVISOR;
        }
        self.replan(task, effort / 2, best)?;
        if best.is_none() || task.round == 1 && !task.is_done(best) {
            // Re-planning goes on if the beams have no room.
            is_out_of_memory(self.run_beams(task, 1, best))?;
        }
        Ok(self.replan(task, effort / 2, best)?)
    }

    fn replan(&mut self, task: &Task, effort: u64, best: &mut Option<Path>) -> Result<(), Halt> {
        for spent in (0..effort).step_by(STATES_BETWEEN_LOOKS as usize) {
            if task.is_done(best) {
                break;
            }
            let outcome = self.run_workers(STATES_BETWEEN_LOOKS.min(effort - spent), best);
            // What was found is kept even after a halt.
            for Worker { replanner, .. } in &mut self.workers {
                let replanner = replanner.get_mut().unwrap_or_else(PoisonError::into_inner);
                if is_shorter(replanner.length(), length_of(best)) {
                    *best = replanner.solution(self.part);
                    best.iter().for_each(task.on_find);
                }
            }
            outcome?;
        }
        Ok(())
    }

    /// Lets each replanner work for so many states, from `best` if that beats its own solution.
    fn run_workers(&self, effort: u64, best: &Option<Path>) -> Result<(), Halt> {
        let (part, budget) = (self.part, self.budget);
        let run = |worker: &Worker| {
            let mut replanner = worker.replanner.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(path) = best
                && is_shorter(length_of(best), replanner.length())
            {
                replanner.adopt(part, path);
            }
            replanner.run(effort, budget)
        };
        if let [only] = &self.workers[..] {
            return run(only);
        }
        // If they raced for the end of an allowance, what they find would depend on the cores. So each finishes this turn,
        // which is short.
        let outcomes = budget.work.uninterrupted(|| budget.threads.map(&self.workers, run));
        outcomes.into_iter().collect::<Result<(), Halt>>()?;
        budget.spend(0)
    }

    fn run_beams(
        &mut self,
        task: &Task,
        pairs: usize,
        best: &mut Option<Path>,
    ) -> Result<(), EarlyEnd> {
        let (part, budget) = (self.part, self.budget);
        let (width, layers_per_gear) = self.schedule.beam_size(task.round);
        let effort = width * layers_per_gear * part.len();
        let to_beat = length_of(best).unwrap_or(u64::MAX).min(task.cutoff);
        let windows: &Windows = match &mut self.windows {
            Some(windows) => windows,
            none => none.insert(Box::new(Windows::new(part, windows::FOR_THE_BEAM, budget)?)),
        };

        for _ in 0..pairs {
            let variants = [self.beams_started, self.beams_started + 1];
            self.beams_started += 2;
            let run = |&variant: &u64| {
                Beam::new(part, windows, variant, budget).run(width, effort, to_beat)
            };
            let run_both = || budget.threads.map(&variants, run);
            // A beam is too long to finish past the end of an allowance, so near that the two take turns.
            let might_race = budget.work.left() < SAFE_BEAM_EFFORTS * effort as u64;
            let results =
                if might_race { budget.threads.on_one_core(run_both) } else { run_both() };

            // What one beam has found is kept even if the other was halted.
            let found = results.iter().filter_map(|result| result.as_ref().ok()?.as_ref());
            *best = found.chain(&*best).min_by_key(|path| path.len()).cloned();
            best.iter().for_each(task.on_find);
            if let Some(halt) = results.into_iter().find_map(Result::err) {
                return Err(halt.into());
            }
            if best.is_some() {
                break;
            }
        }
        Ok(())
    }
}
