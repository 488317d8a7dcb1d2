//! The searches that find and shorten a part's solution, and prove nothing.

use super::beam::Beam;
use super::early_end::EarlyEnd;
use super::schedule::Schedule;
use super::windows::{self, Windows};
use crate::solve::budget::Budget;
use crate::solve::drives::gears::part::{Part, Path};

pub(super) struct Finder<'a> {
    part: &'a Part,
    schedule: &'static Schedule,
    /// Boxed, since a board can have a million parts.
    windows: Option<Box<Windows<'a>>>,
    beams_run: u64,
    budget: &'a Budget<'a>,
}

impl<'a> Finder<'a> {
    pub fn new(part: &'a Part, budget: &'a Budget) -> Self {
        Self {
            part,
            schedule: Schedule::for_part_of(part.len()),
            windows: None,
            beams_run: 0,
            budget,
        }
    }

    /// Solutions of `cutoff` moves or more need not be found.
    pub fn shorten(
        &mut self,
        round: u32,
        best: &mut Option<Path>,
        cutoff: u64,
        on_find: &dyn Fn(&Path),
    ) -> Result<(), EarlyEnd> {
        let (part, budget) = (self.part, self.budget);
        let beams = self.schedule.beams(round);
        let effort = beams.states_per_gear * part.len();
        let to_beat = best.as_ref().map_or(cutoff, |path| path.len() as u64);
        let windows: &Windows = match &mut self.windows {
            Some(windows) => windows,
            none => none.insert(Box::new(Windows::new(part, windows::FOR_THE_BEAM, budget)?)),
        };

        for _ in 0..beams.pairs {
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
