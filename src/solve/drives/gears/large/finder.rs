//! The searches that find and shorten a part's solution, and prove nothing.
//!
//! [Re-planning](super::replan) does most of the work. The [beam](super::beam) gets a share while there is no
//! solution, since it wins on some dense boards, and what it finds is shortened like any other.

use std::sync::{Mutex, PoisonError};

use super::beam::Beam;
use super::early_end::EarlyEnd;
use super::replan::{Replanner, replanner};
use super::schedule::Schedule;
use super::windows::{self, Windows};
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::gears::part::{Part, Path};

/// A part of fewer gears is soon proven, and one of more has too many units.
const GEARS_TO_REPLAN: std::ops::RangeInclusive<usize> = 13..=2048;

/// Up to so many gears, the solution only serves the proof.
const MOST_GEARS_OF_SMALL_PART: usize = 40;

/// The states of re-planning for each gear, round by round. Later rounds belong to the beam, whose memory sets an end.
const EFFORT_ON_SMALL_PARTS: [u64; 4] = [100, 600, 3000, 6000];
const EFFORT_ON_LARGE_PARTS: [u64; 10] =
    [1500, 6000, 30_000, 100_000, 200_000, 400_000, 800_000, 1_600_000, 3_200_000, 6_400_000];

/// After so many states, replanners compare their solutions.
const LEG: u64 = 20_000;

/// From this round on, a spare core runs a second replanner on a large part. What is proven sooner is then the
/// same on any number of cores.
const FIRST_SHARED_ROUND: u32 = 2;

/// Pays for one replanner.
const BYTES_PER_REPLANNER: usize = 256 << 10;
const BYTES_PER_GEAR: usize = 4 << 10;

type Lane<'a> = (Mutex<Box<dyn Replanner>>, Lease<'a>);

/// Is told each better solution.
type OnFind<'a> = &'a dyn Fn(&Path);

pub(super) struct Finder<'a> {
    part: &'a Part,
    schedule: &'static Schedule,
    /// Boxed, since a board can have a million parts.
    windows: Option<Box<Windows<'a>>>,
    beams_run: u64,
    lanes: Vec<Lane<'a>>,
    /// As the last round began, if there was one.
    earlier_length: Option<Option<usize>>,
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
            earlier_length: None,
            budget,
        }
    }

    /// For a round from 1 on. Solutions of `cutoff` moves or more need not be found.
    pub fn shorten(
        &mut self,
        round: u32,
        best: &mut Option<Path>,
        cutoff: u64,
        on_find: OnFind,
    ) -> Result<(), EarlyEnd> {
        let is_small = self.part.len() <= MOST_GEARS_OF_SMALL_PART;
        let wants_two =
            !is_small && round >= FIRST_SHARED_ROUND && self.budget.threads.has_spare_core();
        let efforts: &[u64] =
            if is_small { &EFFORT_ON_SMALL_PARTS } else { &EFFORT_ON_LARGE_PARTS };
        let effort = efforts.get(round as usize - 1).map(|effort| effort * self.part.len() as u64);
        // Re-planning needs little memory, but a search that has run out of it and gains nothing is to end.
        let length = best.as_ref().map(Vec::len);
        let has_stalled = self.earlier_length.replace(length) == Some(length);
        let effort = effort.filter(|_| !(has_stalled && self.budget.memory.was_refused()));
        self.open_lanes(effort.map_or(0, |_| 1 + usize::from(wants_two)));
        let Some(effort) = effort.filter(|_| !self.lanes.is_empty()) else {
            return self.run_beams(round, usize::MAX, best, cutoff, on_find);
        };

        self.replan(effort / 2, best, on_find)?;
        if best.is_none() || round == 1 {
            match self.run_beams(round, 1, best, cutoff, on_find) {
                Ok(()) | Err(EarlyEnd::Halt(Halt::MEMORY)) => {}
                Err(end) => return Err(end),
            }
        }
        Ok(self.replan(effort / 2, best, on_find)?)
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
            let Some(replanner) = replanner(self.part, self.lanes.len() as u64) else { return };
            self.lanes.push((Mutex::new(replanner), lease));
        }
    }

    fn replan(
        &mut self,
        effort: u64,
        best: &mut Option<Path>,
        on_find: OnFind,
    ) -> Result<(), Halt> {
        let (part, budget) = (self.part, self.budget);
        let is_shorter =
            |length: usize, other: Option<usize>| other.is_none_or(|other| length < other);
        for _ in 0..effort.div_ceil(LEG) {
            let outcomes = budget.threads.map(&self.lanes, |(lane, _)| {
                let mut replanner = lane.lock().unwrap_or_else(PoisonError::into_inner);
                if let Some(path) =
                    best.as_ref().filter(|path| is_shorter(path.len(), replanner.length()))
                {
                    replanner.adopt(part, path);
                }
                replanner.run(effort.min(LEG), budget)
            });
            // What was found is kept even after a halt.
            for (lane, _) in &mut self.lanes {
                let replanner = lane.get_mut().unwrap_or_else(PoisonError::into_inner);
                if replanner
                    .length()
                    .is_some_and(|length| is_shorter(length, best.as_ref().map(Vec::len)))
                {
                    *best = replanner.solution(part);
                    best.iter().for_each(on_find);
                }
            }
            outcomes.into_iter().collect::<Result<(), Halt>>()?;
        }
        Ok(())
    }

    fn run_beams(
        &mut self,
        round: u32,
        most_pairs: usize,
        best: &mut Option<Path>,
        cutoff: u64,
        on_find: OnFind,
    ) -> Result<(), EarlyEnd> {
        let (part, budget) = (self.part, self.budget);
        let beams = self.schedule.beams(round);
        let effort = beams.states_per_gear * part.len();
        let to_beat = best.as_ref().map_or(cutoff, |path| path.len() as u64);
        let windows: &Windows = match &mut self.windows {
            Some(windows) => windows,
            none => none.insert(Box::new(Windows::new(part, windows::FOR_THE_BEAM, budget)?)),
        };

        for _ in 0..beams.pairs.min(most_pairs) {
            let variants = [self.beams_run, self.beams_run + 1];
            self.beams_run += 2;
            let results = budget.threads.map(&variants, |&variant| {
                Beam::new(part, windows, variant, budget).run(beams.width, effort, to_beat)
            });

            // What one beam has found is kept even if the other was halted.
            let found = results.iter().filter_map(|result| result.as_ref().ok()?.as_ref());
            *best = found.chain(&*best).min_by_key(|path| path.len()).cloned();
            best.iter().for_each(on_find);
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
