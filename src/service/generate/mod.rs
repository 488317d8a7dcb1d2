//! The command `generate`.

mod pack;
mod ranges;
mod recipe;

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::host::Seconds;
use super::options::Options;
use super::request::Call;
use super::wire::PuzzleJson;
use crate::{Format, GenerateError, Move};
pub use pack::{Made, Pack};
pub use ranges::{Pars, Sizes, size};
pub use recipe::Recipe;

/// A puzzle with its answer, as `--labels` has it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Labelled {
    puzzle: PuzzleJson,
    /// The fewest moves possible. Null if that is not proven, or if there is no solution.
    par: Option<u64>,
    /// The best solution found, with one entry for each move.
    moves: Option<Vec<Move>>,
}

impl Labelled {
    /// Of a case that was made in the format JSON.
    pub fn of(Made { text, answer, .. }: &Made) -> Result<Self, Failure> {
        let moves = answer.length().map(|_| answer.moves().collect());
        Ok(Self { puzzle: PuzzleJson::from_text(text)?, par: answer.par(), moves })
    }
}

#[derive(Deserialize)]
pub struct Generate {
    kind: Option<String>,
    seconds: Seconds,
    options: Options,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Generated {
    Puzzle(PuzzleJson),
    Labelled(Labelled),
}

pub fn generate(request: Generate, call: Call) -> Result<Vec<Generated>, Failure> {
    let options = &request.options;
    let recipe = Recipe {
        kind: request.kind.as_deref().map(str::parse).transpose()?,
        like: options.model()?,
        size: options.parsed("size")?,
        shape: options.parsed("shape")?,
        wrap: options.flag("wrap")?,
        par: options.parsed("par")?,
        rule: options.parsed("rule")?,
        reasoning: options.parsed("reasoning")?,
        unique: options.flag("unique")?,
        tricky: options.flag("tricky")?,
        positions: options.whole("positions")?,
        turns: options.parsed("turns")?,
        overrides: options.overrides(),
    };
    let cases = options.whole("cases")?.unwrap_or(recipe.usual_cases());
    if cases == 0 {
        return Err(Failure::new("cases: expected at least 1"));
    }
    let mut pack = Pack::new(&recipe, cases, options.whole("seed")?.unwrap_or(0), Format::Json)?;
    let (has_labels, mut all) = (options.flag("labels")?, Vec::new());
    while pack.number() <= cases {
        let number = pack.number();
        let of_case = |error| match error {
            GenerateError::Invalid(why) => Failure::new(why),
            GenerateError::Limit { limit, .. } => {
                Failure::new(format!("case {number}: {error}. The limit was on {limit}"))
            }
            GenerateError::NotMet(_) | GenerateError::NotProvenHardest { .. } => {
                Failure::new(format!("case {number}: {error}"))
            }
        };
        if call.host.is_stopped() {
            return Err(Failure::new(format!("case {number}: interrupted")));
        }
        let Some(made) = pack.draw(call.host.solver(request.seconds)).map_err(of_case)? else {
            continue;
        };
        if made.limit.is_some() {
            let par = made.answer.length().unwrap_or_default();
            return Err(Failure::new(format!(
                "case {number} reached par {par}, but a harder start may exist"
            )));
        }
        all.push(match has_labels {
            true => Generated::Labelled(Labelled::of(&made)?),
            false => Generated::Puzzle(PuzzleJson::from_text(&made.text)?),
        });
    }
    Ok(all)
}
