//! The rules of a puzzle as a whole.

use serde::Deserialize;
use turnwise::{Draft, Look, Objective, PipeRule, Sides};

use super::pipes::complete_terminals;
use super::positions;
use super::tiles::{BLANK, for_each_look, pieces};
use super::wiring::{Drive, set_drive};
use crate::failure::Failure;

/// The most cells that an edit gives a picture's tile along one side.
const MOST_CELLS: usize = 64;

const PIPE_RULES: [PipeRule; 4] =
    [PipeRule::Tree, PipeRule::Connected, PipeRule::Closed, PipeRule::Path];

#[derive(Deserialize)]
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
    pub fn apply_to(self, draft: &mut Draft) -> Result<(), Failure> {
        match self {
            Self::Title(title) => {
                draft.title = Some(title).filter(|title| !title.trim().is_empty())
            }
            Self::Shape(name) => {
                draft.shape = name.parse()?;
                draft.walls.clear();
                for piece in pieces(draft).filter(|piece| matches!(piece.look, Look::Pipe(_))) {
                    piece.look = Look::Pipe(Sides::NONE);
                }
            }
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

fn set_objective(draft: &mut Draft, name: &str) {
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
