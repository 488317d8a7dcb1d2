//! The searches that find and shorten a part's solution, and prove nothing.
//!
//! [Re-planning](crate::solve::drives::gears::large::find::replan) does most of the work. The [beam](crate::solve::drives::gears::large::find::beam) gets a share while there is no
//! solution, since it wins on some dense boards, and what it finds is shortened like any other.

use std::sync::{Mutex, PoisonError};

use super::effort::Schedule;
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::gears::large::early_end::EarlyEnd;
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

type Lane<'a> = (Mutex<Box<dyn Replanner>>, Lease<'a>);

/// What one round is to do.
pub struct Task<'a> {
    /// From 1 on.
    pub round: u32,
    /// A solution of so many moves ends the round, and one of `cutoff` or more is of no use.
    pub good_enough: u64,
    pub cutoff: u64,
    /// Whether the exact search has run out of memory.
    pub is_alone: bool,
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

fn is_shorter(length: usize, other: Option<usize>) -> bool {
    other.is_none_or(|other| length < other)
}

pub struct Finder<'a> {
    part: &'a Part,
    schedule: &'static Schedule,
    /// Boxed, since a board can have a million parts.
    windows: Option<Box<Windows<'a>>>,
    beams_run: u64,
    lanes: Vec<Lane<'a>>,
    /// Each gets a seed of its own.
    lanes_opened: u64,
    /// Whether the last round of re-planning brought nothing.
    has_stalled: bool,
    budget: &'a Budget<'a>,
}

impl<'a> Finder<'a> {
    pub fn new(part: &'a Part, budget: &'a Budget) -> Self {
        let schedule = Schedule::for_part_of(part.len());
        Self {
            part,
            schedule,
            windows: None,
            beams_run: 0,
            lanes: Vec::new(),
            lanes_opened: 0,
            has_stalled: false,
            budget,
        }
    }

    pub fn shorten(&mut self, task: &Task, best: &mut Option<Path>) -> Result<(), EarlyEnd> {
        let (before, effort) = (length_of(best), self.effort_for(task, best));
        let affords_two = self.schedule.expects_proof || self.budget.threads.has_spare_core();
        let wants_two = affords_two && task.round >= FIRST_SHARED_ROUND;
        self.open_lanes(effort.map_or(0, |_| 1 + usize::from(wants_two)));
        let Some(effort) = effort.filter(|_| !self.lanes.is_empty()) else {
            return self.run_beams(task, usize::MAX, best);
        };

        self.replan(task, effort / 2, best)?;
        if best.is_none() || task.round == 1 && !task.is_done(best) {
            match self.run_beams(task, 1, best) {
                Ok(()) | Err(EarlyEnd::Halt(Halt::MEMORY)) => {}
                Err(end) => return Err(end),
            }
        }
        self.replan(task, effort / 2, best)?;
        self.has_stalled = length_of(best) == before;

        // Other parts may need the memory. The next round goes on from the solution alone, and is long enough to
        // make up for what else the replanners had learnt.
        if best.is_some() {
            self.lanes.clear();
        }
        Ok(())
    }

    /// The states of re-planning. With none, the round belongs to the beam, whose memory sets an end to a search that
    /// has no other limit.
    fn effort_for(&self, task: &Task, best: &Option<Path>) -> Option<u64> {
        if task.is_alone && self.has_stalled {
            return None;
        }
        let effort = self.schedule.replanning(task.round)? * self.part.len() as u64;
        let is_beyond_cutoff = length_of(best).is_some_and(|length| length >= task.cutoff);
        Some(if is_beyond_cutoff { effort / BEYOND_CUTOFF_DIVISOR } else { effort })
    }

    /// As many as the part and the memory allow.
    fn open_lanes(&mut self, wanted: usize) {
        self.lanes.truncate(wanted);
        let gears = self.part.len();
        while self.lanes.len() < wanted && GEARS_TO_REPLAN.contains(&gears) {
            let Ok(lease) = self.budget.memory.lease(BYTES_PER_REPLANNER + gears * BYTES_PER_GEAR)
            else {
                return;
            };
            let Some(replanner) = replanner(self.part, self.lanes_opened) else { return };
            self.lanes_opened += 1;
            self.lanes.push((Mutex::new(replanner), lease));
        }
    }

    fn replan(&mut self, task: &Task, effort: u64, best: &mut Option<Path>) -> Result<(), Halt> {
        let part = self.part;
        for spent in (0..effort).step_by(STATES_BETWEEN_LOOKS as usize) {
            if task.is_done(best) {
                break;
            }
            let outcome = self.run_lanes(STATES_BETWEEN_LOOKS.min(effort - spent), best);
            // What was found is kept even after a halt.
            for (lane, _) in &mut self.lanes {
                let replanner = lane.get_mut().unwrap_or_else(PoisonError::into_inner);
                if replanner
                    .length()
                    .is_some_and(|length| is_shorter(length, best.as_ref().map(Vec::len)))
                {
                    *best = replanner.solution(part);
                    best.iter().for_each(task.on_find);
                }
            }
            outcome?;
        }
        Ok(())
    }

    /// Lets each replanner work for so many states, from `best` if that beats its own solution.
    fn run_lanes(&self, effort: u64, best: &Option<Path>) -> Result<(), Halt> {
        let (part, budget) = (self.part, self.budget);
        let run = |(lane, _): &Lane| {
            let mut replanner = lane.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(path) =
                best.as_ref().filter(|path| is_shorter(path.len(), replanner.length()))
            {
                replanner.adopt(part, path);
            }
            replanner.run(effort, budget)
        };
        if let [only] = &self.lanes[..] {
            return run(only);
        }
        // If they raced for the end of an allowance, what they find would depend on the cores. So each finishes this turn,
        // which is short.
        let outcomes = budget.work.uninterrupted(|| budget.threads.map(&self.lanes, run));
        outcomes.into_iter().collect::<Result<(), Halt>>()?;
        budget.spend(0)
    }

    fn run_beams(
        &mut self,
        task: &Task,
        most_pairs: usize,
        best: &mut Option<Path>,
    ) -> Result<(), EarlyEnd> {
        let (part, budget) = (self.part, self.budget);
        let beams = self.schedule.beams(task.round);
        let effort = beams.states_per_gear * part.len();
        let to_beat = length_of(best).unwrap_or(u64::MAX).min(task.cutoff);
        let windows: &Windows = match &mut self.windows {
            Some(windows) => windows,
            none => none.insert(Box::new(Windows::new(part, windows::FOR_THE_BEAM, budget)?)),
        };

        for _ in 0..beams.pairs.min(most_pairs) {
            let variants = [self.beams_run, self.beams_run + 1];
            self.beams_run += 2;
            let run = |&variant: &u64| {
                Beam::new(part, windows, variant, budget).run(beams.width, effort, to_beat)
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
