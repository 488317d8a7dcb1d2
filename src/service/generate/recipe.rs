//! What `generate` is asked for, flag by flag.

use super::ranges::{Pars, Sizes};
use crate::service::edit::{Setting, pieces};
use crate::service::failure::Failure;
use crate::{
    Format, Generator, Kind, Look, Overrides, Piece, PipeRule, Puzzle, Reasoning, Shape, Turns,
};

/// The flags of `generate` that say which puzzles to make.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs, reason = "the fields are flags, which the manual describes")]
pub struct Recipe {
    pub kind: Option<Kind>,
    pub like: Option<Puzzle>,
    pub size: Option<Sizes>,
    pub shape: Option<Shape>,
    pub wrap: bool,
    pub par: Option<Pars>,
    pub rule: Option<PipeRule>,
    pub reasoning: Option<Reasoning>,
    pub unique: bool,
    pub tricky: bool,
    pub positions: Option<u16>,
    pub turns: Option<Turns>,
    pub overrides: Overrides,
}

impl Recipe {
    /// One for each par or size.
    pub fn usual_cases(&self) -> u64 {
        self.par.as_ref().map_or(1, Pars::count).max(self.size.map_or(1, Sizes::count))
    }

    pub(super) fn wants_hardest(&self) -> bool {
        matches!(self.par, Some(Pars::Max))
    }

    /// For so many cases, which are to be written in this format.
    pub(super) fn generator(&self, cases: u64, format: Format) -> Result<Generator, Failure> {
        if self.tricky && self.wants_hardest() {
            let why = "tricky cases cannot all be the hardest: leave out --tricky or --par max";
            return Err(Failure::new(why));
        }
        let mut generator = self.origin()?.cases(cases);
        if let Some(Sizes { first, last }) = self.size {
            generator = generator.size(first.0, first.1).growing_to(last.0, last.1);
        }
        if let Some(reasoning) = self.reasoning {
            generator = generator.reasoning(reasoning);
        }
        if let Some(rule) = self.rule {
            generator = generator.rule(rule);
        }
        if let Some(turns) = self.turns.or(self.kind.and(format.implied_turns())) {
            generator = generator.turns(turns);
        }
        generator = match &self.par {
            Some(Pars::Exactly(par)) => generator.par(par.clone()),
            Some(Pars::Max) => generator.hardest(),
            None => generator,
        };
        if let Some(shape) = self.shape {
            generator = generator.shape(shape);
        }
        if self.wrap {
            generator = generator.wrap();
        }
        if format == Format::Zoj3814 {
            generator = generator.noise();
        }
        if self.unique {
            generator = generator.unique();
        }
        Ok(if self.tricky { generator.tricky() } else { generator })
    }

    fn origin(&self) -> Result<Generator, Failure> {
        let (positions, overrides) = (self.positions, self.overrides.clone());
        let is_plain = positions.is_none() && overrides.is_empty();
        let adapt = move |board: &Puzzle| adapted(board, positions, &overrides);
        match (self.kind, &self.like) {
            (Some(_), Some(_)) => Err(Failure::new("name a kind or give --like, not both")),
            (Some(kind), None) if is_plain => Ok(Generator::new(kind)),
            (Some(kind), None) => Ok(Generator::new(kind).adapted(adapt)),
            (None, Some(model)) => match adapt(model) {
                // The goal may be a grid for the new size.
                Err(_) if self.size.is_some() => Ok(Generator::like(model.clone()).adapted(adapt)),
                adapted => adapted.map(Generator::like),
            },
            (None, None) => Err(Failure::new("name a kind, or give --like FILE")),
        }
    }
}

fn adapted(
    board: &Puzzle,
    positions: Option<u16>,
    overrides: &Overrides,
) -> Result<Puzzle, Failure> {
    let Some(positions) = positions else { return Ok(overrides.apply_to_model(board)?) };
    let adapted =
        overrides.apply_to_model(&with_positions(board, positions, overrides.has_goal())?)?;
    if adapted.positions() != positions {
        return Err(Failure::new(format!(
            "--symbols has to name each of the {positions} positions"
        )));
    }
    Ok(adapted)
}

/// The dials at their goals, with their symbols changed as in the editor.
fn with_positions(board: &Puzzle, positions: u16, gets_new_goal: bool) -> Result<Puzzle, Failure> {
    if board.face().dials().is_none() {
        return Err(Failure::new("--positions is only for dials and lights"));
    }
    let mut draft = board.to_draft();
    let is_out_of_reach =
        |piece: &mut Piece| piece.goal.as_ref().and_then(Look::position) >= Some(positions.max(1));
    if !gets_new_goal && pieces(&mut draft).any(is_out_of_reach) {
        return Err(Failure::new(format!(
            "the model's goal needs more than {positions} positions"
        )));
    }
    Setting::Positions(positions).apply_to(&mut draft)?;
    for piece in pieces(&mut draft) {
        piece.look = piece.goal.clone().unwrap_or(Look::Dial(0));
    }
    Ok(draft.build()?)
}
