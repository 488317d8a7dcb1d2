//! The rules of a puzzle as a whole.

use serde::{Deserialize, Serialize};

use super::pipes::complete_terminals;
use super::tiles::{BLANK, Layer, cells_along, common_position, first_look, for_each_look, pieces};
use super::wiring::{Drive, set_drive};
use super::{positions, size};
use crate::service::failure::Failure;
use crate::{Draft, Look, Objective, PipeRule, Shape, Sides, Turns};

/// The most cells that an edit gives a picture's tile along one side.
const MOST_CELLS: usize = 64;

/// When a board of dials or of pipes is solved.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    Each,
    Same,
    /// Every dial has this position as its goal.
    All(u16),
    #[serde(untagged)]
    Pipes(PipeRule),
}

impl Goal {
    pub fn of(draft: &Draft) -> Self {
        match draft.objective {
            Objective::Goals => {
                let common = common_position(draft, Layer::Goal);
                common.map_or(Self::Each, Self::All)
            }
            Objective::NoRepeats => Self::Each,
            Objective::Same => Self::Same,
            Objective::Pipes(rule) => Self::Pipes(rule),
        }
    }
}

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Setting {
    Title(String),
    Shape(Shape),
    Turns(Turns),
    Drive(Drive),
    Objective(Goal),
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
            Self::Shape(_) => Self::Shape(draft.shape),
            Self::Turns(_) => Self::Turns(draft.turns),
            Self::Drive(_) => Self::Drive(Drive::of(&draft.mechanism)),
            Self::Objective(_) => Self::Objective(Goal::of(draft)),
            Self::WrapsPipes(_) => Self::WrapsPipes(draft.wraps_pipes),
            Self::WrapsPattern(_) => Self::WrapsPattern(draft.wraps_pattern),
            Self::HasStops(_) => Self::HasStops(draft.has_stops),
            Self::Positions(_) => positions,
            // Names set the number of positions too.
            Self::Symbols(_) => return vec![Self::Symbols(draft.symbols.join(" ")), positions],
            Self::Cells(_) => Self::Cells(cells_along(first_look(draft))),
        };
        vec![back]
    }

    pub fn apply_to(self, draft: &mut Draft) -> Result<(), Failure> {
        match self {
            Self::Title(title) => {
                draft.title = Some(title).filter(|title| !title.trim().is_empty())
            }
            Self::Shape(shape) => size::reshape(draft, |draft| set_shape(draft, shape))?,
            Self::Turns(turns) => draft.turns = turns,
            Self::Drive(drive) => set_drive(draft, drive)?,
            Self::Objective(goal) => set_objective(draft, goal),
            Self::WrapsPipes(wraps) => size::reshape(draft, |draft| {
                draft.wraps_pipes = wraps;
                Ok(())
            })?,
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
fn set_shape(draft: &mut Draft, shape: Shape) -> Result<(), Failure> {
    if shape == draft.shape {
        return Ok(());
    }
    let size = size::size_of(draft);
    draft.shape = shape;
    draft.walls.clear();
    draft.bits.clear();
    for piece in pieces(draft).filter(|piece| piece.look.pipes().is_some()) {
        piece.look = Look::Pipe(Sides::NONE);
    }
    size::resize(draft, size)
}

fn set_objective(draft: &mut Draft, wanted: Goal) {
    let has_goals = draft.objective == Objective::Goals;
    if wanted == Goal::of(draft) || wanted == Goal::Each && has_goals {
        return;
    }
    let (objective, goal) = match wanted {
        Goal::Each => (Objective::Goals, Some(Look::Dial(0))),
        Goal::All(position) => (Objective::Goals, Some(Look::Dial(position))),
        Goal::Same => (Objective::Same, None),
        Goal::Pipes(rule) => (Objective::Pipes(rule), None),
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
