//! Shrinking an input for as long as it still fails in the same way: first to fewer cases, and then to simpler ones.

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::finding::{Counterexample, Finding};
use super::program::{Fault, Stage};
use super::trial::{Failing, Tester};
use crate::tools::stress::{Case, is_lighter, is_small, likely_mistakes, next_simpler};

/// Shrinking ends once the program has run for so long. Time-outs are counted apart, each at its limit, so that they end it
/// at the same input every time.
const MOST_TIME: Duration = Duration::from_secs(30);
const TIME_FOR_TIMEOUTS: Duration = Duration::from_secs(20);

/// A program that is quick whenever it ends has to hang, so it is shrunk under one part in so many of a long limit.
const HURRY: u32 = 10;
const LONG_LIMIT: Duration = Duration::from_secs(5);

/// The cases of a longer input are left as they are.
const MOST_CASES_TO_SIMPLIFY: usize = 4;

/// A wrong answer that needs another case is tried after each of so many before it.
const PREDECESSORS: usize = 8;

/// A time-out does not tell which case is to blame, so the first so many are tried alone, and in pairs.
const MOST_SUSPECTS: usize = 60;

/// An input from which so many stretches cannot be dropped needs its length, and no particular case.
const MOST_MISSES: usize = 8;

/// Where a case stays large, so many small ones are tried in its place.
const SMALL_TRIES: usize = 150;

/// So many more cases tell the usual mistakes apart.
const CASES_FOR_EVIDENCE: usize = 18;

pub struct Reducer<'t, 'a> {
    tester: &'t mut Tester<'a>,
    failing: Failing,
    /// The inputs that have been tried.
    tried: FxHashSet<String>,
    /// What the program may still take in runs that end by themselves, and in time-outs.
    time_left: Duration,
    time_left_for_timeouts: Duration,
    is_cut_short: bool,
}

impl<'t, 'a> Reducer<'t, 'a> {
    pub fn new(tester: &'t mut Tester<'a>, failing: Failing) -> Self {
        Self {
            tried: FxHashSet::from_iter([failing.input.clone()]),
            failing,
            time_left: MOST_TIME,
            time_left_for_timeouts: TIME_FOR_TIMEOUTS,
            is_cut_short: false,
            tester,
        }
    }

    pub fn finish(mut self) -> Finding {
        let first = self.failing.clone();
        let limit = first.run.time;
        if first.fault == Fault::Timeout
            && limit >= LONG_LIMIT
            && self.tester.slowest < limit / HURRY
        {
            self.tester.program.divide_time_limit(HURRY);
        }
        self.shrink();
        self.tester.program.divide_time_limit(1);
        if self.is_one_wrong_answer() && !is_small(&self.failing.cases[0]) && self.find_small_case()
        {
            self.shrink();
        }
        let (cases_at_first, is_cut_short) = (first.cases.len(), self.is_cut_short);

        // Shrinking can bring a slow program to the very edge of its limit.
        if first.fault == Fault::Timeout && first.input != self.failing.input {
            let again = self.tester.test(self.failing.cases.clone());
            self.failing = again.ok().flatten().unwrap_or(first);
        }
        let mistakes = if self.is_one_wrong_answer() { self.mistakes() } else { Vec::new() };
        let blamed = self.failing.cases[self.failing.blamed()].clone();
        let passes_alone = self.failing.cases.len() > 1 && self.passes(vec![blamed]);
        let solver = &mut self.tester.supply.solver;
        let counterexample =
            Box::new(Counterexample::new(self.failing, passes_alone, mistakes, solver));
        Finding::Failed { runs: self.tester.runs, cases_at_first, is_cut_short, counterexample }
    }

    /// Whatever time is left.
    fn passes(&mut self, cases: Vec<Case>) -> bool {
        self.tester.test(cases).is_ok_and(|failing| failing.is_none())
    }

    fn is_one_wrong_answer(&self) -> bool {
        self.failing.fault == Fault::WrongAnswer && self.failing.cases.len() == 1
    }

    fn shrink(&mut self) {
        self.drop_cases();
        while self.failing.cases.len() <= MOST_CASES_TO_SIMPLIFY && self.simplify_cases() {
            self.drop_cases();
        }
    }

    /// How the program fails on these cases. `None` if it passes, or if shrinking has to end.
    fn failure(&mut self, cases: Vec<Case>) -> Option<Failing> {
        self.is_cut_short |= self.time_left.is_zero() || self.time_left_for_timeouts.is_zero();
        if self.is_cut_short {
            return None;
        }
        let stage = Stage::Shrinking { cases: self.failing.cases.len(), runs: self.tester.runs };
        self.tester.program.show(stage);
        let Ok(failing) = self.tester.test(cases) else {
            self.is_cut_short = true;
            return None;
        };
        let has_timed_out = failing.as_ref().is_some_and(|failing| failing.fault == Fault::Timeout);
        let left =
            if has_timed_out { &mut self.time_left_for_timeouts } else { &mut self.time_left };
        *left = left.saturating_sub(self.tester.last_time);
        failing
    }

    /// Takes these cases in place of the present ones if they fail in the same way, and says whether they did.
    fn adopt(&mut self, cases: Vec<Case>) -> bool {
        if self.is_cut_short
            || !self.tester.input_of(&cases).is_ok_and(|input| self.tried.insert(input))
        {
            return false;
        }
        match self.failure(cases) {
            Some(failing) if failing.fault == self.failing.fault => self.failing = failing,
            Some(_) | None => return false,
        }
        true
    }

    fn adopt_some(&mut self, indices: impl IntoIterator<Item = usize>) -> bool {
        let cases = indices.into_iter().map(|index| self.failing.cases[index].clone());
        self.adopt(cases.collect())
    }

    fn drop_cases(&mut self) {
        let (count, blamed) = (self.failing.cases.len(), self.failing.blamed());
        match self.failing.fault {
            _ if count == 1 => {}
            Fault::WrongAnswer => {
                let mut before = (0..blamed).rev().take(PREDECESSORS);
                if !self.adopt_some([blamed])
                    && !before.any(|earlier| self.adopt_some([earlier, blamed]))
                {
                    self.adopt_some(0..=blamed);
                    self.drop_stretches();
                }
            }
            Fault::Crash => self.drop_stretches(),
            // Each try that fails takes the whole limit, so these are the tries that mostly pass.
            Fault::Timeout => {
                let suspects = count.min(MOST_SUSPECTS);
                if !(0..suspects).any(|index| self.adopt_some([index])) {
                    _ = (1..suspects).any(|index| self.adopt_some([index - 1, index]));
                }
            }
        }
    }

    /// Tries to do without each half, then each quarter, and so on down to single cases.
    fn drop_stretches(&mut self) {
        let mut length = self.failing.cases.len();
        while length > 1 {
            length = length.div_ceil(2);
            let (mut start, mut misses) = (0, 0);
            while misses < MOST_MISSES {
                let count = self.failing.cases.len();
                if start >= count || length >= count {
                    break;
                }
                if !self.adopt_some((0..start).chain(start + length..count)) {
                    start += length;
                    misses += 1;
                }
            }
        }
    }

    /// Goes once through the edits of each case, and says whether any was taken.
    fn simplify_cases(&mut self) -> bool {
        let mut has_changed = false;
        for index in (0..self.failing.cases.len()).rev() {
            let mut first = 0;
            while !self.is_cut_short
                && let Some((edit, simpler)) =
                    next_simpler(&self.failing.cases[index], first, &mut self.tester.supply)
            {
                let mut cases = self.failing.cases.clone();
                cases[index] = simpler;
                has_changed |= self.adopt(cases);
                first = edit + 1;
            }
        }
        has_changed
    }

    /// No single edit may keep a large case failing, though a small one would show the same bug.
    fn find_small_case(&mut self) -> bool {
        (0..SMALL_TRIES).any(|_| match self.tester.supply.small() {
            Ok(case) if is_lighter(&case, &self.failing.cases[0]) => self.adopt(vec![case]),
            Ok(_) | Err(_) => false,
        })
    }

    fn mistakes(&mut self) -> Vec<&'static str> {
        for _ in 0..CASES_FOR_EVIDENCE {
            if let Ok(case) = self.tester.supply.tricky() {
                self.failure(vec![case]);
            }
        }
        likely_mistakes(&self.tester.observations)
    }
}
