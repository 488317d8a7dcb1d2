//! The cases of one run, which are to differ from each other.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Instant;

use turnwise::{Answer, Format, GenerateError, Generator, Limit, Solver};

use super::files::Earlier;
use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::interrupt;
use crate::words::limit_advice;

/// How often a case is drawn before a repeat is let through.
const MOST_DRAWS: u64 = 16;
const MOST_DRAWS_OF_HARDEST: u64 = 2;

/// The number of a draw changes the seed from this bit up.
const DRAW_SHIFT: u32 = 48;

/// So does the number of the last earlier file, from this bit up.
const APPEND_SHIFT: u32 = 32;

/// Later cases are still compared with the first so many, but not with each other.
const MOST_REMEMBERED: usize = 1 << 20;

pub struct Pack {
    generator: Generator,
    seed: u64,
    format: Format,
    solver: Solver,
    cases_made: u64,
    hashes: HashSet<u64>,
    pub repeats: u64,
    wants_hardest: bool,
    /// Whether a case that was to be the hardest is not proven so.
    pub has_fallen_short: bool,
}

impl Pack {
    pub fn new(generator: Generator, seed: u64, format: Format, solver: Solver) -> Self {
        Self {
            generator,
            seed,
            format,
            solver,
            cases_made: 0,
            hashes: HashSet::new(),
            repeats: 0,
            wants_hardest: false,
            has_fallen_short: false,
        }
    }

    pub fn want_hardest(&mut self) {
        self.generator = self.generator.clone().hardest();
        self.wants_hardest = true;
    }

    /// With the same seed, it then makes other cases than the earlier run did.
    pub fn go_on_from(&mut self, earlier: &Earlier) {
        self.seed ^= earlier.last_number << APPEND_SHIFT;
        for text in earlier.paths.iter().filter_map(|path| std::fs::read_to_string(path).ok()) {
            self.remember(&text);
        }
    }

    /// The next case's text, and its answer.
    pub fn next_case(&mut self, context: &Context) -> Result<(String, Answer), Failure> {
        let number = self.cases_made + 1;
        let started = Instant::now();
        let most_draws = if self.wants_hardest { MOST_DRAWS_OF_HARDEST } else { MOST_DRAWS };
        let mut draws = 0;
        loop {
            // A small case is made before the solver looks at the stop signal.
            if interrupt::has_come() {
                return Err(Failure::Message(
                    Exit::Interrupted,
                    format!("case {number}: interrupted"),
                ));
            }
            let generator = self.generator.clone().seed(self.seed ^ (draws << DRAW_SHIFT));
            let solver = if draws == 0 {
                &mut self.solver
            } else {
                &mut context.solver_with_time_left(started)
            };
            let ((puzzle, answer), limit) = match generator.case(number, solver) {
                Ok(case) => (case, None),
                Err(GenerateError::NotProvenHardest { limit, best, .. }) => (*best, Some(limit)),
                Err(error) => return Err(failure(context, number, error)),
            };
            let text = self.format.case_text(&puzzle).map_err(Failure::bad_input)?;
            let is_new = self.remember(&text);
            draws += 1;
            if is_new || draws == most_draws {
                if let Some(limit) = limit {
                    self.has_fallen_short = true;
                    let par = answer.length().unwrap_or_default();
                    let advice = match limit {
                        Limit::Memory => {
                            "The table of its distances does not fit in memory.".to_owned()
                        }
                        _ => limit_advice(limit, &context.flags),
                    };
                    context.note(&format!(
                        "note: case {number} reached par {par}. A harder start may exist. {advice}"
                    ));
                }
                context.progress.add_cases(1);
                self.cases_made = number;
                self.repeats += u64::from(!is_new);
                return Ok((text, answer));
            }
        }
    }

    /// Whether the case is new.
    fn remember(&mut self, text: &str) -> bool {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(text);
        if self.hashes.len() < MOST_REMEMBERED {
            self.hashes.insert(hash)
        } else {
            !self.hashes.contains(&hash)
        }
    }
}

fn failure(context: &Context, number: u64, error: GenerateError) -> Failure {
    let advice = match error {
        GenerateError::Invalid(_) => return Failure::bad_input(error),
        GenerateError::Limit { limit, .. } => {
            format!(". {}", limit_advice(limit, &context.flags))
        }
        _ => String::new(),
    };
    Failure::Message(Exit::Limited, format!("case {number}: {error}{advice}"))
}
