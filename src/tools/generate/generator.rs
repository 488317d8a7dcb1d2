//! A recipe for puzzles, and what each of its cases aims at.

use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use chacha20::ChaCha8Rng;
use rand::SeedableRng;

use super::adaptation::Adaptation;
use super::boards;
use super::error::GenerateError;
use super::hardest::Hardest;
use super::kind::{Flavour, Kind, Outline};
use super::request::Request;
use super::scramble::{Aim, Scrambler};
use super::tricky::trick;
use crate::puzzle::{Answer, PipeRule, Puzzle, Shape, Turns};
use crate::solve::Solver;
use crate::tools::reasoning::Reasoning;

/// Symmetric boards seldom get far from solved, so after this many a case tries plain ones.
const MOST_SYMMETRIC_TRIES: u32 = 10;

const MOST_DULL_BOARDS: u32 = 5;

/// A recipe for puzzles. Within a release, the same recipe gives the same puzzles on any machine.
///
/// ```
/// use turnwise::{Generator, Kind, Solver};
///
/// let generator = Generator::new(Kind::Pipes).size(4, 4).par(6..=8).cases(3).unique();
/// let (_puzzle, answer) = generator.case(2, &mut Solver::new())?;
/// assert_eq!(answer.par(), Some(7));
/// # Ok::<(), turnwise::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    origin: Origin,
    outline: Outline,
    last_size: Option<(u32, u32)>,
    turns: Option<Turns>,
    adaptation: Option<Adaptation>,
    par: Option<RangeInclusive<u64>>,
    cases: u64,
    unique: bool,
    tricky: bool,
    hardest: bool,
    seed: u64,
}

#[derive(Clone, Debug)]
enum Origin {
    Kind(Kind),
    Like(Box<Puzzle>),
}

impl Generator {
    /// New puzzles of a kind.
    pub fn new(kind: Kind) -> Self {
        let origin = Origin::Kind(kind);
        Self {
            origin,
            outline: Outline::default(),
            last_size: None,
            turns: None,
            adaptation: None,
            par: None,
            cases: 1,
            unique: false,
            tricky: false,
            hardest: false,
            seed: 0,
        }
    }

    /// New starts for the tiles and the rules of `model`.
    pub fn like(model: Puzzle) -> Self {
        let notes = model.lasting_notes();
        let model = model.changed(|parts| parts.notes = notes).unwrap_or(model);
        Self { origin: Origin::Like(Box::new(model)), ..Self::new(Kind::Dials) }
    }

    /// The board's size in tiles.
    pub fn size(self, rows: u32, columns: u32) -> Self {
        Self { outline: Outline { size: Some((rows, columns)), ..self.outline }, ..self }
    }

    /// Lets the board grow evenly from its [`size`](Self::size) in the first case to this in the last.
    pub fn growing_to(self, rows: u32, columns: u32) -> Self {
        Self { last_size: Some((rows, columns)), ..self }
    }

    /// The shape of the tiles. Dials can be [`Shape::Hex`], and pipes any of [`Shape::NAMED`]. Where a few tiles repeat along
    /// a row, the columns of a [`size`](Self::size) count those units.
    pub fn shape(self, shape: Shape) -> Self {
        Self { outline: Outline { shape, ..self.outline }, ..self }
    }

    /// Lets pipes join, or a move of dials reach, across opposite edges.
    pub fn wrap(self) -> Self {
        Self { outline: Outline { wrap: true, ..self.outline }, ..self }
    }

    /// The rule for pipes, which is [`PipeRule::Tree`] by default. For a path, use [`like`](Self::like).
    pub fn rule(self, rule: PipeRule) -> Self {
        Self { outline: Outline { rule: Some(rule), ..self.outline }, ..self }
    }

    /// Only pipes with one solution that take just this reasoning.
    pub fn reasoning(self, reasoning: Reasoning) -> Self {
        Self { outline: Outline { reasoning: Some(reasoning), ..self.outline }, ..self }
    }

    /// Which way a move may turn.
    pub fn turns(self, turns: Turns) -> Self {
        Self { turns: Some(turns), ..self }
    }

    /// Changes each solved board before it is scrambled, such as to give it another goal. What `change`
    /// returns need not be solved.
    pub fn adapted<E: ToString>(
        self,
        change: impl Fn(&Puzzle) -> Result<Puzzle, E> + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        let change = move |board: &Puzzle| change(board).map_err(|error| error.to_string());
        Self { adaptation: Some(Adaptation(Arc::new(change))), ..self }
    }

    /// An exact, proven par that rises evenly over the range from the first case to the last.
    pub fn par(self, par: RangeInclusive<u64>) -> Self {
        Self { par: Some(par), ..self }
    }

    /// How many cases the pars and the sizes are spread over.
    pub fn cases(self, cases: u64) -> Self {
        Self { cases, ..self }
    }

    /// The start that needs the most moves on each board, whatever par was asked for. Where the solver's
    /// limits cut that short, the error [`NotProvenHardest`](GenerateError::NotProvenHardest) has the
    /// hardest that was found.
    pub fn hardest(self) -> Self {
        Self { hardest: true, ..self }
    }

    /// Only puzzles with one solution. For pipes and sudoku.
    pub fn unique(self) -> Self {
        Self { unique: true, ..self }
    }

    /// Mixes in the cases that break wrong programs. For sudoku and gears. Without a par, some gear
    /// boards are unsolvable.
    pub fn tricky(self) -> Self {
        Self { tricky: true, ..self.noise() }
    }

    /// Gives gears a picture of random ink, as contest tests have, and not one for a player.
    pub fn noise(self) -> Self {
        Self { outline: Outline { is_noise: true, ..self.outline }, ..self }
    }

    /// Which puzzles the recipe gives; 0 by default.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The case with this number, from 1, and its answer. Each case depends on no other.
    ///
    /// Candidates are rejected by counted work. The solver's limits only ever end in an error, so
    /// they change no puzzle.
    pub fn case(
        &self,
        number: u64,
        solver: &mut Solver,
    ) -> Result<(Puzzle, Answer), GenerateError> {
        if self.hardest {
            return match self.hardest_case(number, solver)? {
                Hardest { case, limit: None } => Ok(case),
                Hardest { case, limit: Some(limit) } => {
                    Err(GenerateError::NotProvenHardest { limit, best: Box::new(case) })
                }
            };
        }
        let (flavour, aim) = self.plan(number.saturating_sub(1));
        self.with_scrambler(number, solver, |scrambler, outline| {
            let mut tries = 0;
            scrambler.make(aim, |scrambler| {
                tries += 1;
                let has_failed = flavour != Flavour::Dense && tries > MOST_SYMMETRIC_TRIES;
                self.solved_board(
                    scrambler,
                    outline,
                    if has_failed { Flavour::Plain } else { flavour },
                )
            })
        })
    }

    fn hardest_case(&self, number: u64, solver: &mut Solver) -> Result<Hardest, GenerateError> {
        self.with_scrambler(number, solver, |scrambler, outline| {
            let mut boards = 0;
            loop {
                boards += 1;
                let solved = self.solved_board(scrambler, outline, Flavour::Plain)?;
                let tiles = solved.board().places() as u64;
                let hardest = scrambler.hardest(solved)?;
                // New gears may happen to turn as one block, which makes no level.
                let is_dull = matches!(self.origin, Origin::Kind(Kind::Gears))
                    && hardest.limit.is_none()
                    && hardest.case.1.par() < Some(tiles);
                if !is_dull || boards == MOST_DULL_BOARDS {
                    return Ok(hardest);
                }
            }
        })
    }

    fn with_scrambler<T>(
        &self,
        number: u64,
        solver: &mut Solver,
        make: impl FnOnce(&mut Scrambler, Outline) -> Result<T, GenerateError>,
    ) -> Result<T, GenerateError> {
        let outline = self.outline_of(number.saturating_sub(1));
        let kind = match self.origin {
            Origin::Kind(kind) => Some(kind),
            Origin::Like(_) => None,
        };
        let Self { last_size, ref par, unique, tricky, .. } = *self;
        let request = Request { kind, last_size, par, unique, tricky };
        // A range that ends badly is refused at its first case.
        for outline in [self.outline, self.outline_of(u64::MAX), outline] {
            request.validate(outline).map_err(|why| GenerateError::Invalid(why.to_owned()))?;
        }
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(number);
        solver
            .budgeted(|engines, budget| make(&mut Scrambler::new(engines, budget, random), outline))
    }

    fn solved_board(
        &self,
        scrambler: &mut Scrambler,
        outline: Outline,
        flavour: Flavour,
    ) -> Result<Puzzle, GenerateError> {
        let mut solved = match &self.origin {
            Origin::Kind(kind) => boards::solved(scrambler, *kind, outline, flavour, self.unique)?,
            Origin::Like(model) => match outline.size {
                Some(size) => boards::resized(scrambler, model, size, self.unique)?,
                None => boards::solved_like(scrambler, model, self.unique)?,
            },
        };
        if let Some(adaptation) = &self.adaptation {
            solved = boards::solved_like(scrambler, &adaptation.of(&solved)?, self.unique)?;
        }
        let turns = self.turns.unwrap_or(solved.turns());
        solved.set_turns(turns).map_err(|error| GenerateError::Invalid(error.to_string()))?;
        Ok(solved)
    }

    /// The value for the case with this index. Each from `first` to `last` gets an even share of the cases. With too few for
    /// that, they rise evenly from one end to the other.
    fn on_the_way(&self, index: u64, first: u64, last: u64) -> u64 {
        let (rise, cases) = (u128::from(last.saturating_sub(first)), u128::from(self.cases));
        let steps = cases.saturating_sub(1).max(1);
        let index = u128::from(index).min(steps);
        let risen = match cases > rise {
            true => (index * (rise + 1) / cases).min(rise),
            false => (index * rise + steps / 2) / steps,
        };
        first + risen as u64
    }

    fn outline_of(&self, index: u64) -> Outline {
        let side = |first: u32, last: u32| self.on_the_way(index, first.into(), last.into()) as u32;
        let grown = self
            .outline
            .size
            .zip(self.last_size)
            .map(|(first, last)| (side(first.0, last.0), side(first.1, last.1)));
        Outline { size: grown.or(self.outline.size), ..self.outline }
    }

    fn plan(&self, index: u64) -> (Flavour, Aim) {
        let par = self
            .par
            .as_ref()
            .map(|range| Aim::Par(self.on_the_way(index, *range.start(), *range.end())));
        let (flavour, aim) = match self.origin {
            Origin::Kind(kind) if self.tricky => trick(kind, index),
            _ => (Flavour::Plain, Aim::Mixed),
        };
        let is_plain = self.unique || par.is_some() && flavour == Flavour::Dense;
        (if is_plain { Flavour::Plain } else { flavour }, par.unwrap_or(aim))
    }
}
