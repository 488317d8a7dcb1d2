//! Naming a program's mistake: each usual one is a wrong rule, and a plain search gives the answers under it.

mod gears;
mod pipes;
mod sudoku;

use super::cases::{Case, Subject};

/// No tile needs so many moves, even on average, so a program that prints as many has found no solution.
const INFINITY_PER_TILE: usize = 6;

/// So many cases that the program got right have to agree with a mistake too.
const PASSES_TO_AGREE: usize = 24;

/// What a program answered for one case alone.
pub struct Observation {
    pub case: Case,
    pub count: i64,
    pub was_accepted: bool,
}

impl Observation {
    /// `None` is no solution.
    fn claim(&self) -> Option<u64> {
        let infinity = INFINITY_PER_TILE * self.case.puzzle.board().places();
        u64::try_from(self.count).ok().filter(|&count| count < infinity as u64)
    }
}

/// The answer under a wrong rule.
#[derive(PartialEq)]
enum Found {
    Moves(u64),
    NoSolution,
    /// The search gave up.
    Unknown,
}

/// The mistakes that would give every one of the wrong answers, each as the end of a sentence about the program.
pub fn likely_mistakes(observations: &[Observation]) -> Vec<&'static str> {
    // The latest are the simplest, and rule a mistake out soonest.
    let latest_first = || observations.iter().rev();
    let failures: Vec<_> = latest_first().filter(|each| !each.was_accepted).collect();
    if failures.iter().all(|each| each.claim() == each.case.answer.par()) {
        return Vec::new();
    }
    let passes = latest_first().filter(|each| each.was_accepted).take(PASSES_TO_AGREE);
    let evidence: Vec<&Observation> = failures.into_iter().chain(passes).collect();
    let explains = |answer: &dyn Fn(&Case) -> Found| {
        let claimed = |each: &Observation| each.claim().map_or(Found::NoSolution, Found::Moves);
        evidence.iter().all(|each| answer(&each.case) == claimed(each))
    };

    let mut likely = Vec::new();
    let mut consider = |words, answer: &dyn Fn(&Case) -> Found| {
        if explains(answer) {
            likely.push(words);
        }
    };
    match evidence[0].case.subject() {
        Subject::Gears(_) => gears::Mistake::ALL
            .iter()
            .for_each(|each| consider(each.words(), &|case| each.answer(case))),
        Subject::Pipes(_) => pipes::Mistake::ALL
            .iter()
            .for_each(|each| consider(each.words(), &|case| each.answer(case))),
        Subject::Sudoku => sudoku::Mistake::ALL
            .iter()
            .for_each(|each| consider(each.words(), &|case| each.answer(case))),
    }
    likely.dedup();
    likely
}
