//! A goal and symbols for dials that are given apart from the puzzle, and replace its own.

mod goal;
mod symbols;

use crate::formats::ReadError;
use crate::puzzle::{Dials, Draft, Objective, Puzzle};

/// A goal and symbols for dials, as text, to replace a puzzle's own.
///
/// ```
/// use turnwise::{Overrides, Puzzle, Solver};
///
/// let puzzle: Puzzle = "dials = { start = '0 1', goal = 0 }".parse()?;
/// let puzzle = Overrides::new().symbols("N E S W").goal("S").apply(&puzzle)?;
/// assert_eq!(Solver::new().solve(&puzzle).par(), Some(3));
/// # Ok::<(), turnwise::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Overrides {
    goal: Option<String>,
    symbols: Option<Vec<String>>,
}

impl Overrides {
    /// Replaces nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// One value for all, `same`, or a grid, in which `/` may end a row.
    pub fn goal(self, goal: &str) -> Self {
        Self { goal: Some(goal.to_owned()), ..self }
    }

    /// A name for each position, with spaces or commas between them. They set the number of positions.
    pub fn symbols(self, list: &str) -> Self {
        Self { symbols: Some(symbols::split(list)), ..self }
    }

    /// Whether there is nothing to replace.
    pub fn is_empty(&self) -> bool {
        self.goal.is_none() && self.symbols.is_none()
    }

    pub(crate) fn has_goal(&self) -> bool {
        self.goal.is_some()
    }

    /// The puzzle with these in place of its own. Each dial keeps what it shows, if the new symbols have
    /// that. Otherwise they have to be just other names for the same positions.
    pub fn apply(&self, puzzle: &Puzzle) -> Result<Puzzle, ReadError> {
        self.replace(puzzle, symbols::replace_in_puzzle)
    }

    /// The same for a model, whose start does not matter. Unless its goal is replaced, the new symbols
    /// have to include that.
    pub fn apply_to_model(&self, model: &Puzzle) -> Result<Puzzle, ReadError> {
        self.replace(model, symbols::replace_in_model)
    }

    /// A model for bare grids. A new goal waits for each grid, since it has that one's size.
    pub(in crate::formats) fn prepare_model(&self, model: &Puzzle) -> Result<Puzzle, ReadError> {
        let goal = self.goal.as_ref().map(|_| "same".to_owned());
        Self { goal, symbols: self.symbols.clone() }.apply_to_model(model)
    }

    fn replace(
        &self,
        puzzle: &Puzzle,
        replace_symbols: fn(&mut Draft, &Dials, &[String]) -> Result<(), ReadError>,
    ) -> Result<Puzzle, ReadError> {
        if self.is_empty() {
            return Ok(puzzle.clone());
        }
        let dials = puzzle.face().dials().ok_or_else(|| self.not_for(puzzle))?;
        let mut draft = puzzle.to_draft();
        if self.goal.is_some() {
            // The old goal need not be among the new symbols.
            draft.objective = Objective::Goals;
            draft.rows.iter_mut().flatten().flatten().for_each(|piece| piece.goal = None);
        }
        if let Some(symbols) = &self.symbols {
            replace_symbols(&mut draft, dials, symbols)?;
        }
        if let Some(goal) = &self.goal {
            goal::read(goal, &mut draft)?;
        }
        let was_idle = |key: &str| puzzle.warnings().iter().any(|warning| warning.key() == key);
        Ok(draft.build_as_stated(&was_idle)?)
    }

    fn not_for(&self, puzzle: &Puzzle) -> ReadError {
        let flag = if self.goal.is_some() { "--goal" } else { "--symbols" };
        let face = puzzle.face().name();
        ReadError::new(format!("{flag} is only for dials and lights, not for a {face} puzzle"))
    }
}
