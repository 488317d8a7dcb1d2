//! What is done for one part in each round. Effort is counted, never timed.

use super::beam::{Beam, knob};
use super::exact::{Exact, Verdict};
use super::patterns::Patterns;
use super::windows::Windows;
use super::{Path, places_of};
use crate::puzzle::Place;
use crate::solve::gears::part::Part;
use crate::solve::{Halt, Watch};

pub(super) enum Setback {
    Halt(Halt),
    /// There is no solution, or none below the cutoff.
    Unsolvable,
    /// These tiles cannot all reach their goals.
    Stuck(Vec<Place>),
}

impl From<Halt> for Setback {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

pub(super) struct Work<'a> {
    part: &'a Part,
    pub best: Option<Path>,
    pub lower_bound: u64,
    windows: Option<Box<Windows<'a>>>,
    exact: Option<Box<Exact<'a>>>,
    beams: u64,
    exact_is_starved: bool,
    beam_is_starved: bool,
    watch: &'a Watch<'a>,
}

impl<'a> Work<'a> {
    pub fn new(part: &'a Part, watch: &'a Watch) -> Self {
        Self {
            part,
            best: None,
            lower_bound: 1,
            windows: None,
            exact: None,
            beams: 0,
            exact_is_starved: false,
            beam_is_starved: false,
            watch,
        }
    }

    fn length(&self) -> Option<u64> {
        self.best.as_ref().map(|path| path.len() as u64)
    }

    pub fn is_done(&self) -> bool {
        self.length().is_some_and(|length| length <= self.lower_bound)
    }

    pub fn is_out_of_memory(&self) -> bool {
        self.exact_is_starved && (self.beam_is_starved || self.best.is_some())
    }

    pub fn round(
        &mut self,
        round: u32,
        cutoff: u64,
        report: &dyn Fn(Option<u64>, u64),
    ) -> Result<(), Setback> {
        let t = std::time::Instant::now();
        let log = |what: &str, s: &Self| {
            if knob("LOG", 0) > 0 && s.part.len() > 9 {
                eprintln!(
                    "n={} round {round} {what}: {:?} >= {} at {:?}",
                    s.part.len(),
                    s.length(),
                    s.lower_bound,
                    t.elapsed()
                )
            }
        };
        let big = self.part.len() > knob("BIG", 40) as usize;
        let mode = knob("MODE", 0);
        let (tables, nodes, width): (Option<(usize, usize)>, u64, usize) = match (big, round) {
            (_, 0) => {
                self.windows(&[(2, 2)])?;
                (Some((4, 2)), 1000, 0)
            }
            (false, 1) => (Some((6, 4)), 20_000, 30),
            (false, 2) => (Some((8, 4)), 200_000, 300),
            (false, 3) => {
                (Some((knob("SIZE", 9) as usize, knob("LAYOUTS", 6) as usize)), 2_000_000, 3000)
            }
            (false, _) => (None, 2_000_000 << (round - 3).min(20), 3000 << (round - 3).min(20)),
            (true, 1) => (Some((6, 4)), 1000, knob("W0", 30) as usize),
            (true, 2) => (Some((8, 2)), 20_000, knob("W0", 30) as usize * 4),
            (true, 3) => (Some((9, 2)), 200_000, knob("W0", 30) as usize * 16),
            (true, _) => (
                None,
                200_000 << (round - 3).min(20),
                (knob("W0", 30) as usize * 16) << (round - 3).min(20),
            ),
        };
        if width > 0 && !self.beam_is_starved && mode != 2 {
            let r = self.shorten(width, cutoff);
            log("beam", self);
            match r {
                Err(Setback::Halt(Halt::MEMORY)) => self.beam_is_starved = true,
                result => result?,
            }
            report(self.length(), self.lower_bound);
        }
        if !self.is_done() && !self.exact_is_starved && (mode != 1 || !big) {
            let r = self.prove(tables, nodes, cutoff, report);
            log("exact", self);
            match r {
                Err(Setback::Halt(Halt::MEMORY)) => {
                    (self.exact, self.exact_is_starved) = (None, true)
                }
                result => result?,
            }
        }
        if self.is_done() {
            (self.windows, self.exact) = (None, None);
        }
        Ok(())
    }

    fn windows(&self, shapes: &[(i32, i32)]) -> Result<Windows<'a>, Setback> {
        let windows = Windows::new(self.part, shapes, self.watch)?;
        windows.map_err(|gears| Setback::Stuck(places_of(self.part, &gears)))
    }

    fn shorten(&mut self, width: usize, cutoff: u64) -> Result<(), Setback> {
        if self.windows.is_none() {
            self.windows = Some(Box::new(self.windows(&[(2, 3), (3, 2)])?));
        }
        let Some(windows) = &self.windows else { return Ok(()) };
        let to_beat = self.length().unwrap_or(cutoff);
        let variants = [self.beams, self.beams + 3];
        self.beams += 1;
        let run =
            |&variant: &u64| Beam::new(self.part, windows, variant, self.watch).run(width, to_beat);
        let results = self.watch.map(&variants, run);
        let found = results.iter().flatten().flatten().chain(&self.best);
        self.best = found.min_by_key(|path| path.len()).cloned();
        Ok(results.into_iter().try_for_each(|result| result.map(drop))?)
    }

    fn prove(
        &mut self,
        tables: Option<(usize, usize)>,
        nodes: u64,
        cutoff: u64,
        report: &dyn Fn(Option<u64>, u64),
    ) -> Result<(), Setback> {
        let (part, watch) = (self.part, self.watch);
        if let Some((size, layouts)) = tables {
            self.exact = None;
            let t = std::time::Instant::now();
            let patterns = Patterns::new(part, size, layouts, watch)?;
            if knob("LOG", 0) > 0 && part.len() > 9 {
                eprintln!(
                    "  tables {size}x{layouts} {} {:?} h={:?}",
                    patterns.tables(),
                    t.elapsed(),
                    patterns.bound(&part.start)
                );
            }
            self.exact =
                Some(Box::new(Exact::new(part, patterns, watch)?.ok_or(Setback::Unsolvable)?));
        }
        let (length, known) = (self.length(), self.lower_bound);
        let Some(exact) = &mut self.exact else { return Ok(()) };
        let on_rise = |bound: u32| report(length, known.max(bound.into()));
        on_rise(exact.bound);
        let w = watch.work();
        let verdict =
            watch.attempt(nodes, || exact.run(length.unwrap_or(cutoff).min(cutoff), on_rise));
        if knob("LOG", 0) > 0 && part.len() > 9 {
            eprintln!("  nodes {}", watch.work() - w);
        }
        self.lower_bound = known.max(exact.bound.into());
        match verdict? {
            Some(Verdict::Shortest(path)) => self.best = Some(path),
            Some(Verdict::Unsolvable) => return Err(Setback::Unsolvable),
            Some(Verdict::NothingShorter) | None => {}
        }
        Ok(())
    }
}
