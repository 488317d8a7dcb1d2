//! What a hunt has found.

use std::time::Duration;

use serde::Serialize;

use super::program::{Ending, Fault};
use super::trial::Failing;
use crate::puzzle::{Answer, Puzzle, counted};
use crate::service::grade::Grade;
use crate::service::reply::Reply;
use crate::solve::Solver;
use crate::tools::stress::{about_symmetry, about_the_answer, goal_board};

/// The end of a hunt. `runs` counts every run of the program.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Finding {
    Passed {
        runs: u64,
        cases: u64,
        slowest: Duration,
        remarks: Vec<String>,
    },
    Failed {
        runs: u64,
        cases_at_first: usize,
        is_cut_short: bool,
        counterexample: Box<Counterexample>,
    },
}

/// The smallest input that was found to fail.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// How it fails.
    pub fault: Fault,
    /// Its text.
    pub input: String,
    /// Each of its cases, with the right answer.
    pub cases: Vec<(Puzzle, Answer)>,
    /// The verdict on each.
    pub grades: Vec<Grade>,
    /// The index of the case to look at.
    pub blamed: usize,
    /// That case's goal as a board, if it has a picture to reach.
    pub goal: Option<Puzzle>,
    /// What the program printed.
    pub output: String,
    /// The end of what it wrote to standard error.
    pub errors: String,
    /// What a person would look for, in whole sentences.
    pub clues: Vec<String>,
    /// The wrong rules that give all of the program's wrong answers. Each ends a sentence that begins "The program".
    pub mistakes: Vec<&'static str>,
}

impl Counterexample {
    pub(super) fn new(
        failing: Failing,
        passes_alone: bool,
        mistakes: Vec<&'static str>,
        solver: &mut Solver,
    ) -> Self {
        let blamed = failing.blamed();
        let mut all_clues: Vec<String> = about_the_run(&failing, blamed).into_iter().collect();
        let case = &failing.cases[blamed];
        if passes_alone {
            all_clues.push(about_the_sequence(&failing, blamed));
        } else if has_a_wrong_count(&failing, blamed) {
            all_clues
                .extend(about_the_answer(case).into_iter().chain(about_symmetry(case, solver)));
        } else if failing.cases.len() == 1 && case.answer.reason().is_some() {
            all_clues.extend(about_the_answer(case));
        }
        Self {
            fault: failing.fault,
            goal: goal_board(&failing.cases[blamed].puzzle),
            input: failing.input,
            cases: failing.cases.into_iter().map(|case| (case.puzzle, case.answer)).collect(),
            grades: failing.grades,
            blamed,
            output: failing.output,
            errors: failing.run.errors,
            clues: all_clues,
            mistakes,
        }
    }

    /// What `solve --judge` prints for the input.
    pub fn expected(&self) -> String {
        self.grades.iter().map(|grade| format!("{}\n", grade.expected)).collect()
    }
}

/// Other failures seldom have to do with the board.
fn has_a_wrong_count(failing: &Failing, blamed: usize) -> bool {
    let Grade { got, remark, .. } = &failing.grades[blamed];
    failing.run.ending == Ending::Finished && got.is_some() && remark.is_none()
}

fn about_the_run(failing: &Failing, blamed: usize) -> Option<String> {
    let is_right = failing.grades.iter().all(|grade| grade.accepted == Some(true));
    let clue = match &failing.run.ending {
        Ending::Crashed(how) => &format!("The program ended with {how}."),
        Ending::Flooded => {
            "The program was stopped for printing too much, perhaps in an endless loop."
        }
        Ending::TimedOut if is_right => "The output is right, but the program does not end.",
        Ending::TimedOut => return None,
        Ending::Finished if failing.output.trim().is_empty() => {
            "The program printed nothing. It has to use standard input and output."
        }
        Ending::Finished => failing.grades[blamed].remark.as_ref()?,
    };
    Some(clue.to_owned())
}

/// For a case that passes alone.
fn about_the_sequence(failing: &Failing, blamed: usize) -> String {
    let count = failing.cases.len();
    let case = blamed + 1;
    let answers = failing.grades.iter().filter(|grade| grade.got.is_some()).count();
    let cause = match failing.fault {
        Fault::Timeout => {
            "The program is too slow, or something is not reset between cases".to_owned()
        }
        Fault::WrongAnswer if answers < count => {
            format!("The output has only {}", counted(answers, "answer"))
        }
        Fault::WrongAnswer | Fault::Crash if count == 2 => {
            "Something is probably not reset between cases".to_owned()
        }
        Fault::WrongAnswer | Fault::Crash => {
            "Something is probably not reset between cases, or has no room for so many".to_owned()
        }
    };
    let company = match (count, blamed) {
        (2, 1) => "after another".to_owned(),
        _ => format!("in a file of {count}"),
    };
    format!("Case {case} passes alone, and fails {company}. {cause}.")
}

/// The keys of a reply to `stress`.
#[derive(Clone, Debug, Serialize)]
pub struct StressReply<'a> {
    status: Status,
    input: Option<&'a str>,
    expected: Option<String>,
    got: Option<&'a str>,
    runs: u64,
    clues: &'a [String],
    likely_mistakes: &'a [&'static str],
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Status {
    Passed,
    #[serde(untagged)]
    Failed(Fault),
}

impl<'a> Reply<StressReply<'a>> {
    /// The reply of `stress`.
    pub fn stress(finding: &'a Finding) -> Self {
        let (runs, clues, counterexample) = match finding {
            Finding::Passed { runs, remarks, .. } => (*runs, remarks, None),
            Finding::Failed { runs, counterexample, .. } => {
                (*runs, &counterexample.clues, Some(counterexample))
            }
        };
        Self::new(StressReply {
            status: counterexample
                .map_or(Status::Passed, |counterexample| Status::Failed(counterexample.fault)),
            input: counterexample.map(|counterexample| counterexample.input.as_str()),
            expected: counterexample.map(|counterexample| counterexample.expected()),
            got: counterexample.map(|counterexample| counterexample.output.as_str()),
            runs,
            clues,
            likely_mistakes: counterexample.map_or(&[], |counterexample| &counterexample.mistakes),
        })
    }
}
