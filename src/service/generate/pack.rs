//! The cases of one run, which are to differ from each other.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::recipe::Recipe;
use crate::service::failure::Failure;
use crate::{Answer, Format, GenerateError, Generator, Limit, Puzzle, Solver};

/// How often a case is drawn before a repeat is let through.
const MOST_DRAWS: u64 = 16;
const MOST_DRAWS_OF_HARDEST: u64 = 2;

/// The number of a draw changes the seed from this bit up.
const DRAW_SHIFT: u32 = 48;

/// Later cases are still compared with the first so many, but not with each other.
const MOST_REMEMBERED: usize = 1 << 20;

/// Makes one case after another.
#[derive(Debug)]
pub struct Pack {
    generator: Generator,
    seed: u64,
    format: Format,
    most_draws: u64,
    cases_made: u64,
    /// Of the next case.
    draws: u64,
    hashes: HashSet<u64>,
}

/// A case of a [`Pack`].
#[derive(Debug)]
pub struct Made {
    /// The case.
    pub puzzle: Puzzle,
    /// The same in the pack's format.
    pub text: String,
    /// Its answer.
    pub answer: Answer,
    /// Whether an earlier case is the same.
    pub is_repeat: bool,
    /// For one that was to be the hardest: the limit that came before the proof of that.
    pub limit: Option<Limit>,
}

impl Pack {
    /// For so many cases.
    pub fn new(recipe: &Recipe, cases: u64, seed: u64, format: Format) -> Result<Self, Failure> {
        Ok(Self {
            generator: recipe.generator(cases, format)?,
            seed,
            format,
            most_draws: if recipe.wants_hardest() { MOST_DRAWS_OF_HARDEST } else { MOST_DRAWS },
            cases_made: 0,
            draws: 0,
            hashes: HashSet::new(),
        })
    }

    /// That of the next case, from 1.
    pub fn number(&self) -> u64 {
        self.cases_made + 1
    }

    /// One try for the next case. `None` if it repeats an earlier one, and is worth another try.
    pub fn draw(&mut self, solver: &mut Solver) -> Result<Option<Made>, GenerateError> {
        let generator = self.generator.clone().seed(self.seed ^ (self.draws << DRAW_SHIFT));
        let ((puzzle, answer), limit) = match generator.case(self.number(), solver) {
            Ok(case) => (case, None),
            Err(GenerateError::NotProvenHardest { limit, best }) => (*best, Some(limit)),
            Err(error) => return Err(error),
        };
        let text = self.format.case_text(&puzzle);
        let text = text.map_err(|error| GenerateError::Invalid(error.to_string()))?;
        let is_repeat = !self.remember(&text);
        self.draws += 1;
        if is_repeat && self.draws < self.most_draws {
            return Ok(None);
        }
        (self.cases_made, self.draws) = (self.number(), 0);
        Ok(Some(Made { puzzle, text, answer, is_repeat, limit }))
    }

    /// Notes a case that is not to be made again, and says whether it is new.
    pub fn remember(&mut self, text: &str) -> bool {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(text);
        if self.hashes.len() < MOST_REMEMBERED {
            self.hashes.insert(hash)
        } else {
            !self.hashes.contains(&hash)
        }
    }
}
