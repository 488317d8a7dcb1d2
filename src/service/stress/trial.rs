//! One run of the program on some cases, judged.

use std::io;
use std::time::Duration;

use super::program::{Ending, Fault, Program, Run};
use crate::formats::Format;
use crate::service::grade::{Grade, most_output, read_output, split_output};
use crate::tools::stress::{Case, Contest, Observation, Supply};

/// A run that the judge would not accept.
#[derive(Clone)]
pub struct Failing {
    pub fault: Fault,
    pub cases: Vec<Case>,
    pub grades: Vec<Grade>,
    pub input: String,
    pub output: String,
    pub run: Run,
}

impl Failing {
    /// The first case with a wrong answer. Output is buffered, so after a crash or a time-out it is simply the last.
    pub fn blamed(&self) -> usize {
        let is_wrong =
            |grade: &Grade| self.fault == Fault::WrongAnswer && grade.accepted != Some(true);
        self.grades.iter().position(is_wrong).unwrap_or(self.cases.len() - 1)
    }
}

pub struct Tester<'a> {
    format: Format,
    pub supply: Supply,
    pub program: &'a mut dyn Program,
    pub runs: u64,
    /// Of the runs that passed.
    pub slowest: Duration,
    pub last_time: Duration,
    pub has_timed_out: bool,
    /// Whether an output that passed had other lines than `solve --judge` prints.
    pub has_other_lines: bool,
    pub observations: Vec<Observation>,
}

impl<'a> Tester<'a> {
    pub fn new(format: Format, contest: Contest, seed: u64, program: &'a mut dyn Program) -> Self {
        Self {
            format,
            supply: Supply::new(contest, seed),
            program,
            runs: 0,
            slowest: Duration::ZERO,
            last_time: Duration::ZERO,
            has_timed_out: false,
            has_other_lines: false,
            observations: Vec::new(),
        }
    }

    pub fn input_of(&self, cases: &[Case]) -> io::Result<String> {
        let header = self.format.header(cases.len() as u64);
        let texts = cases.iter().map(|case| self.format.case_text(&case.puzzle));
        std::iter::once(header).chain(texts).collect::<Result<_, _>>().map_err(io::Error::other)
    }

    /// `None` if the program passes.
    pub fn test(&mut self, cases: Vec<Case>) -> io::Result<Option<Failing>> {
        let input = self.input_of(&cases)?;
        let run = self.program.run(&input, most_output(cases.len()))?;
        self.runs += 1;
        self.last_time = run.time;
        self.has_timed_out |= run.ending == Ending::TimedOut;

        let output = read_output(&run.output[..], cases.len())?;
        let mut answers = split_output(&output, cases.len()).into_iter();
        let grade =
            |case: &Case| Grade::of(self.format, &case.puzzle, &case.answer, answers.next());
        let grades: Vec<Grade> = cases.iter().map(grade).collect();
        let is_right = grades.iter().all(|grade| grade.accepted == Some(true));
        if let ([case], Ending::Finished) = (&cases[..], &run.ending) {
            self.note_observation(case, &output, is_right);
        }

        let fault = match run.ending {
            Ending::Finished if is_right => {
                self.slowest = self.slowest.max(run.time);
                let expected = grades.iter().flat_map(|grade| grade.expected.lines());
                self.has_other_lines |= !output.trim_end().lines().map(str::trim_end).eq(expected);
                return Ok(None);
            }
            Ending::Finished | Ending::Flooded => Fault::WrongAnswer,
            Ending::Crashed(_) => Fault::Crash,
            Ending::TimedOut => Fault::Timeout,
        };
        Ok(Some(Failing { fault, cases, grades, input, output, run }))
    }

    fn note_observation(&mut self, case: &Case, output: &str, was_accepted: bool) {
        if let Some(Ok(count)) = output.split_whitespace().next().map(str::parse) {
            self.observations.push(Observation { case: case.clone(), count, was_accepted });
        }
    }
}
