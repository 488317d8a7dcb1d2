//! The rules of a puzzle as a whole.

use crate::{Draft, Look, Objective, PipeRule, Shape, Sides};
use serde::Deserialize;

use super::pipes::complete_terminals;
use super::positions;
use super::tiles::{BLANK, first_look, for_each_look, pieces};
use super::wiring::{Drive, set_drive};
use crate::service::failure::Failure;

/// The most cells that an edit gives a picture's tile along one side.
const MOST_CELLS: usize = 64;

const PIPE_RULES: [PipeRule; 4] =
    [PipeRule::Tree, PipeRule::Connected, PipeRule::Closed, PipeRule::Path];

#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Setting {
    Title(String),
    Shape(String),
    Turns(String),
    Drive(Drive),
    /// `each` or `same` for dials, and the rule for pipes.
    Objective(String),
    WrapsPipes(bool),
    WrapsPattern(bool),
    HasStops(bool),
    Positions(u16),
    /// Parted by spaces.
    Symbols(String),
    Cells(usize),
}

impl Setting {
    /// What sets this again to what it is in `draft`.
    pub fn way_back(&self, draft: &Draft) -> Vec<Self> {
        let positions = Self::Positions(draft.positions.unwrap_or_default());
        let back = match self {
            Self::Title(_) => Self::Title(draft.title.clone().unwrap_or_default()),
            Self::Shape(_) => Self::Shape(draft.shape.name().into()),
            Self::Turns(_) => Self::Turns(draft.turns.name().into()),
            Self::Drive(_) => Self::Drive(Drive::of(&draft.mechanism)),
            Self::Objective(_) => Self::Objective(objective_name(draft.objective).into()),
            Self::WrapsPipes(_) => Self::WrapsPipes(draft.wraps_pipes),
            Self::WrapsPattern(_) => Self::WrapsPattern(draft.wraps_pattern),
            Self::HasStops(_) => Self::HasStops(draft.has_stops),
            Self::Positions(_) => positions,
            // Names set the number of positions too.
            Self::Symbols(_) => return vec![Self::Symbols(draft.symbols.join(" ")), positions],
            Self::Cells(_) => Self::Cells(match first_look(draft) {
                Look::Picture(lines) => lines.len(),
                _ => 1,
            }),
        };
        vec![back]
    }

    pub fn apply_to(self, draft: &mut Draft) -> Result<(), Failure> {
        match self {
            Self::Title(title) => {
                draft.title = Some(title).filter(|title| !title.trim().is_empty())
            }
            Self::Shape(name) => set_shape(draft, name.parse()?),
            Self::Turns(name) => draft.turns = name.parse()?,
            Self::Drive(drive) => set_drive(draft, drive)?,
            Self::Objective(name) => set_objective(draft, &name),
            Self::WrapsPipes(wraps) => draft.wraps_pipes = wraps,
            Self::WrapsPattern(wraps) => draft.wraps_pattern = wraps,
            Self::HasStops(has_stops) => positions::set_stops(draft, has_stops),
            Self::Positions(count) => positions::set_count(draft, count),
            Self::Symbols(names) => positions::set_names(draft, &names),
            Self::Cells(count) => set_cells(draft, count.min(MOST_CELLS)),
        }
        complete_terminals(draft);
        Ok(())
    }
}

/// Pipes and walls are made for the sides of one shape.
fn set_shape(draft: &mut Draft, shape: Shape) {
    if shape == draft.shape {
        return;
    }
    draft.shape = shape;
    draft.walls.clear();
    for piece in pieces(draft).filter(|piece| matches!(piece.look, Look::Pipe(_))) {
        piece.look = Look::Pipe(Sides::NONE);
    }
}

/// `each` or `same` for dials, and the rule for pipes.
pub fn objective_name(objective: Objective) -> &'static str {
    match objective {
        Objective::Pipes(rule) => rule.name(),
        Objective::Same => "same",
        _ => "each",
    }
}

fn set_objective(draft: &mut Draft, name: &str) {
    if name == objective_name(draft.objective) {
        return;
    }
    let rule = PIPE_RULES.into_iter().find(|rule| rule.name() == name);
    let (objective, goal) = match rule {
        Some(rule) => (Objective::Pipes(rule), None),
        None if name == "same" => (Objective::Same, None),
        None => (Objective::Goals, Some(Look::Dial(0))),
    };
    draft.objective = objective;
    for piece in pieces(draft) {
        piece.goal = goal.clone();
    }
}

fn set_cells(draft: &mut Draft, count: usize) {
    for_each_look(draft, |look| {
        let Look::Picture(lines) = look else { return };
        lines.resize(count, String::new());
        for line in lines {
            *line = line.chars().chain(std::iter::repeat(BLANK)).take(count).collect();
        }
    });
}
