//! Naming a program's mistake: each usual one is a wrong rule, and a plain search gives the answers under it.

mod gears;
mod sudoku;

use super::cases::Case;
use super::sawtooth::Sawtooth;

/// No board needs so many moves, so a program that prints this or more has found no solution.
const INFINITY: i64 = 100;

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
        (0..INFINITY).contains(&self.count).then_some(self.count as u64)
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

    let mut likely: Vec<_> = if Sawtooth::of(&evidence[0].case.puzzle).is_some() {
        let mistakes = gears::Mistake::ALL.iter();
        mistakes
            .filter(|each| explains(&|case| each.answer(case)))
            .map(|each| each.words())
            .collect()
    } else {
        let mistakes = sudoku::Mistake::ALL.iter();
        mistakes
            .filter(|each| explains(&|case| each.answer(case)))
            .map(|each| each.words())
            .collect()
    };
    likely.dedup();
    likely
}
