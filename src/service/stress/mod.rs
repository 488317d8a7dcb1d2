//! The command `stress`: running a contestant's program until it fails, and finding out why.
//!
//! Whoever calls it starts the processes, as a [`Program`].

mod finding;
mod program;
mod reduce;
mod trial;

use std::io;
use std::time::Duration;

pub use finding::{Counterexample, Finding, StressReply};
pub use program::{Ending, Fault, Program, Run, Stage};
use reduce::Reducer;
use trial::{Failing, Tester};

use crate::formats::Format;
use crate::tools::stress::{Case, Contest};

/// Of so many runs, one is on a file of several cases. Their sizes go round this list, as far as the judge allows.
const RUNS_PER_FILE: u64 = 5;
const FILE_SIZES: [usize; 10] = [2, 3, 10, 2, 5, 2, 30, 3, 2, usize::MAX];

/// Of so many cases that run alone, one is small.
const SINGLES_PER_SMALL: u64 = 4;

/// A larger file is filled up with plain cases, so that it takes about as long as the judge's.
const MOST_TRICKY_IN_A_FILE: usize = 60;

/// A hunt for the bug in one program.
#[derive(Clone, Copy, Debug)]
pub struct Stress {
    format: Format,
    contest: Contest,
    seed: u64,
}

impl Stress {
    /// `None` if the format is no contest's.
    pub fn new(format: Format, seed: u64) -> Option<Self> {
        let contests = [
            (Format::Hdu6341, Contest::Hdu6341),
            (Format::Zoj3814, Contest::Zoj3814),
            (Format::Luogu8549, Contest::Luogu8549),
            (Format::Luogu4003, Contest::Luogu4003),
        ];
        let (format, contest) = contests.into_iter().find(|&(known, _)| known == format)?;
        Some(Self { format, contest, seed })
    }

    /// What the judge allows for one file.
    pub fn time_limit(self) -> Duration {
        self.contest.time_limit()
    }

    /// Tries so many inputs, and shrinks the first that fails. If `program` gives an error while it does that, the
    /// finding is the smallest so far.
    pub fn run(self, program: &mut dyn Program, inputs: u64) -> io::Result<Finding> {
        let mut tester = Tester::new(self.format, self.contest, self.seed, program);
        let mut cases_passed = 0;
        for number in 1..=inputs {
            tester.program.show(Stage::Searching { inputs_done: number - 1 });
            let cases = self.input(number, &mut tester)?;
            let size = cases.len();
            match confirmed_failure(&mut tester, cases)? {
                Some(failing) => return Ok(Reducer::new(&mut tester, failing).finish()),
                None => cases_passed += size as u64,
            }
        }
        Ok(Finding::Passed {
            runs: tester.runs,
            cases: cases_passed,
            slowest: tester.slowest,
            remarks: remarks(&tester),
        })
    }

    fn input(self, number: u64, tester: &mut Tester) -> io::Result<Vec<Case>> {
        let supply = &mut tester.supply;
        let files = number / RUNS_PER_FILE;
        let cases = if number.is_multiple_of(RUNS_PER_FILE) {
            let size =
                FILE_SIZES[(files - 1) as usize % FILE_SIZES.len()].min(self.contest.most_cases());
            let case = |index| {
                if index < MOST_TRICKY_IN_A_FILE { supply.tricky() } else { supply.plain() }
            };
            (0..size).map(case).collect()
        } else if (number - files) % SINGLES_PER_SMALL == 1 {
            supply.small().map(|case| vec![case])
        } else {
            supply.tricky().map(|case| vec![case])
        };
        cases.map_err(io::Error::other)
    }
}

/// A busy machine can hold up any program, so a time-out has to happen twice.
fn confirmed_failure(tester: &mut Tester, cases: Vec<Case>) -> io::Result<Option<Failing>> {
    match tester.test(cases)? {
        Some(failing) if failing.fault == Fault::Timeout => tester.test(failing.cases),
        outcome => Ok(outcome),
    }
}

/// What a judge might hold against a program that has passed.
fn remarks(tester: &Tester) -> Vec<String> {
    let all = [
        (tester.has_timed_out, "A run ran out of time, but not when it was tried again."),
        (
            tester.has_other_lines,
            "Its output was right, but not always line for line what solve --judge prints. A judge may refuse another layout, or another list of moves.",
        ),
    ];
    all.into_iter().filter(|&(holds, _)| holds).map(|(_, remark)| remark.to_owned()).collect()
}
