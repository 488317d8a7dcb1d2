//! The puzzle that says what game a picture shows, and takes a reading as its start.

use super::error::ScanError;
use super::read::{self, Reading, Tiles};
use super::swatch::Shade;
use crate::puzzle::{Draft, Look, Objective, Piece, Puzzle, Shape, Side, Sides};

const LEAST_CLARITY_OF_LIGHTS: f32 = 0.35;
const LEAST_CLARITY_OF_PIPES: f32 = 0.72;

#[derive(Clone, Debug)]
pub struct Model {
    draft: Draft,
    /// The columns and the rows, if something depends on them, and what that is.
    pub fixed_size: Option<([usize; 2], &'static str)>,
}

impl Model {
    pub fn of(puzzle: &Puzzle) -> Result<Self, ScanError> {
        let (rows, columns) = puzzle.size();
        let fixed_size =
            puzzle.what_fixes_the_size().map(|what| ([columns as usize, rows as usize], what));
        let mut draft = puzzle.to_draft();
        draft.notes = puzzle.lasting_notes();
        let model = Self { draft, fixed_size };
        let is_lights = model.draft.positions == Some(2) && !model.draft.has_stops;
        let has_bridges = puzzle.face().pipes().is_some_and(|pipes| !pipes.separate.is_empty());
        if puzzle.shape() != Shape::Square || has_bridges || !(model.is_pipes() || is_lights) {
            return Err(ScanError::Unsupported);
        }
        let first_goal = model.goals().next();
        if model.goals().any(|goal| Some(goal) != first_goal) {
            return Err(ScanError::MixedGoal);
        }
        Ok(model)
    }

    /// The positions that lights have to end in, for those that have a goal.
    fn goals(&self) -> impl Iterator<Item = u8> {
        let pieces = self.draft.rows.iter().flatten().flatten();
        pieces.filter_map(|piece| Some(piece.goal.as_ref()?.position()? as u8))
    }

    /// Whether the answer depends on which look is which position. Under the goal `same` it does not.
    pub fn needs_goal(&self) -> bool {
        self.goals().next().is_some()
    }

    /// The model with lights of these shades as its start, all of which have to end with the shade `goal`.
    pub fn with_lights(&self, shades: &[u8], columns: usize, goal: Shade) -> Draft {
        // A model without a goal of its own keeps the bright lights in position 1.
        let solved = self.goals().next().unwrap_or(u8::from(goal == Shade::Bright));
        let position = |&shade: &u8| if Shade::of(shade) == goal { solved } else { 1 - solved };
        let positions: Vec<u8> = shades.iter().map(position).collect();
        let mut draft = self.with_start(&positions, columns);
        if draft.objective == Objective::Same {
            draft.objective = Objective::Goals;
            for piece in draft.rows.iter_mut().flatten().flatten() {
                piece.goal = Some(Look::Dial(solved.into()));
            }
        }
        draft
    }

    pub fn is_pipes(&self) -> bool {
        self.draft.objective.pipe_rule().is_some()
    }

    /// A reading that parts less cleanly than this is noise, whatever the caller has stated.
    pub fn least_clarity(&self) -> f32 {
        if self.is_pipes() { LEAST_CLARITY_OF_PIPES } else { LEAST_CLARITY_OF_LIGHTS }
    }

    pub fn read(&self, tiles: &Tiles) -> Option<Reading> {
        if self.is_pipes() { read::pipes::read(tiles) } else { read::lights::read(tiles) }
    }

    /// The model with these values as its start.
    pub fn with_start(&self, values: &[u8], columns: usize) -> Draft {
        let mut draft = self.draft.clone();
        if self.fixed_size.is_none() {
            let goal =
                draft.rows.iter().flatten().flatten().next().and_then(|piece| piece.goal.clone());
            let mut blank = Piece::new(Look::Dial(0));
            blank.goal = goal;
            draft.replace_rows(vec![vec![Some(blank); columns]; values.len() / columns]);
        }
        for (place, &value) in draft.rows.iter_mut().flatten().zip(values) {
            if let Some(piece) = place {
                piece.look = if self.is_pipes() { pipe(value) } else { Look::Dial(value.into()) };
            }
        }
        draft
    }
}

fn pipe(bits: u8) -> Look {
    let sides = Side::SQUARE.iter().enumerate();
    let open = sides.filter(|(index, _)| (bits >> index) & 1 == 1);
    Look::Pipe(open.map(|(_, &side)| side).collect::<Sides>())
}
