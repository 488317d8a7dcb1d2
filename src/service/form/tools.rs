//! The editor's tools that a board has a use for.

use serde::Serialize;

use super::choices::has_separate_pipes;
use super::genre::{Genre, Subject, shows_numbers};
use crate::puzzle::{Look, Mechanism};
use crate::service::edit::{self, Goal, Layer};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ToolOffer {
    #[serde(flatten)]
    kind: ToolKind,
    /// Whether it is for something that this game has.
    is_main: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum ToolKind {
    Values {
        layer: Layer,
    },
    Pipes,
    Bridges,
    Picture {
        layer: Layer,
    },
    Symbols,
    Turn,
    Teeth,
    Wiring,
    Walls,
    /// Under a path, a tile's middle is a terminal without a side.
    Terminals {
        has_middle: bool,
    },
    Locks,
    Holes,
}

pub fn of(subject: &Subject) -> Vec<ToolOffer> {
    use ToolKind::*;
    let Subject { puzzle, draft, genre } = *subject;
    let mut tools = of_face(subject);
    tools.extend(of_drive(subject));
    if genre == Genre::Picture {
        tools.push((Picture { layer: Layer::Start }, false));
    }
    if let Some(rule) = draft.objective.pipe_rule() {
        let is_path = rule.has_route();
        tools.push((Walls, !draft.walls.is_empty()));
        tools.push((Terminals { has_middle: is_path }, is_path));
    }
    if draft.mechanism.named_moves().is_none() {
        tools.push((Locks, !puzzle.locked().is_empty()));
    }
    if !edit::is_one_grid(draft) {
        let has_holes = draft.rows.iter().flatten().any(Option::is_none);
        tools.push((Holes, has_holes && genre != Genre::RubiksClock));
    }
    tools.into_iter().map(|(kind, is_main)| ToolOffer { kind, is_main }).collect()
}

/// Each with whether it is main.
fn of_face(subject: &Subject) -> Vec<(ToolKind, bool)> {
    use ToolKind::*;
    let draft = subject.draft;
    match edit::first_look(draft) {
        Look::Dial(_) => {
            let goal = Goal::of(draft);
            let mut tools = vec![(Values { layer: Layer::Start }, true)];
            if goal != Goal::Same {
                let is_line_of_symbols = subject.is_line_of_dials() && !shows_numbers(draft);
                tools.push((
                    Values { layer: Layer::Goal },
                    goal == Goal::Each || is_line_of_symbols,
                ));
            }
            tools
        }
        Look::Picture(_) => vec![(Picture { layer: Layer::Goal }, true), (Turn, true)],
        Look::Pipe(_) | Look::SeparatePipes(_) => {
            let is_of_bridges = has_separate_pipes(draft) && !draft.words.are_of_mirrors();
            vec![(Pipes, true), (Bridges, is_of_bridges)]
        }
        Look::Sudoku(_) => vec![(Symbols, true), (Turn, true)],
    }
}

fn of_drive(subject: &Subject) -> Option<(ToolKind, bool)> {
    match subject.draft.mechanism {
        Mechanism::Gears => Some((ToolKind::Teeth, true)),
        // Only a pattern gives centred rows their shape.
        _ if subject.draft.shape.is_centred() => None,
        Mechanism::Free if subject.dials().is_none() => None,
        Mechanism::Free | Mechanism::Pattern(_) => {
            Some((ToolKind::Wiring, subject.is_line_of_dials()))
        }
        Mechanism::Named(_) | Mechanism::OnTiles(_) => {
            Some((ToolKind::Wiring, subject.genre != Genre::RubiksClock))
        }
    }
}
