//! The settings that a board has, as the controls of a dialog.

use serde::Serialize;

use crate::puzzle::{Draft, Look, PipeRule, Shape, Turns};
use crate::service::edit::{self, Drive, Goal, Setting, Sizing};

const MOST_CELLS: usize = 32;

const TURNS: &[(Turns, &str)] = &[
    (Turns::Clockwise, "Clockwise"),
    (Turns::Counterclockwise, "Counterclockwise"),
    (Turns::Either, "Either way"),
    (Turns::Any, "By any amount"),
];

const DIAL_GOALS: &[(Goal, &str)] =
    &[(Goal::Each, "Each shows its goal"), (Goal::Same, "All show the same")];

const PIPE_GOALS: &[(Goal, &str)] = &[
    (Goal::Pipes(PipeRule::Tree), "All joined, no loop"),
    (Goal::Pipes(PipeRule::Connected), "All joined"),
    (Goal::Pipes(PipeRule::Closed), "No loose end"),
    (Goal::Pipes(PipeRule::Path), "Terminals joined"),
];

const DRIVES: &[(Drive, &str)] = &[
    (Drive::Free, "Just its tile"),
    (Drive::Gears, "All that mesh, as gears"),
    (Drive::Cross, "Its tile and those beside it"),
    (Drive::Square, "Its tile and all around it"),
    (Drive::Diagonal, "Its tile and those at its corners"),
    (Drive::RowColumn, "Its row and column"),
    (Drive::Tiles, "Own wiring, by tile"),
    (Drive::Named, "Own wiring, by name"),
    (Drive::Drawn, "A drawn pattern"),
];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Control {
    label: &'static str,
    /// As it is now. An edit sends it back with another value: a flag, a number or text.
    setting: Setting,
    /// The least and the greatest, if it is a number.
    range: Option<(usize, usize)>,
    /// Each with its label, if it is a choice.
    choices: Vec<(Setting, &'static str)>,
}

impl Control {
    fn new(label: &'static str, setting: Setting) -> Self {
        Self { label, setting, range: None, choices: Vec::new() }
    }

    fn number(label: &'static str, setting: Setting, range: (usize, usize)) -> Self {
        Self { range: Some(range), ..Self::new(label, setting) }
    }

    fn choice<T: Copy>(
        label: &'static str,
        setting: fn(T) -> Setting,
        value: T,
        choices: &[(T, &'static str)],
    ) -> Self {
        let choices = choices.iter().map(|&(value, label)| (setting(value), label)).collect();
        Self { choices, ..Self::new(label, setting(value)) }
    }
}

pub fn of(draft: &Draft) -> Vec<Control> {
    let (mut controls, last) = of_face(draft);
    controls.push(Control::choice("A move goes", Setting::Turns, draft.turns, TURNS));

    // A pattern is drawn only in the text.
    let drive = Drive::of(&draft.mechanism);
    let is_offered = |&(choice, _): &(Drive, &str)| choice != Drive::Drawn || drive == choice;
    let drives: Vec<_> = DRIVES.iter().copied().filter(is_offered).collect();
    controls.push(Control::choice("A move turns", Setting::Drive, drive, &drives));
    controls.extend(last);
    if drive.can_wrap() && !draft.shape.is_centred() {
        let wraps = Setting::WrapsPattern(draft.wraps_pattern);
        controls.push(Control::new("A move reaches across opposite edges", wraps));
    }
    controls.push(Control::new("Title", Setting::Title(draft.title.clone().unwrap_or_default())));
    controls
}

/// Those that come before the moves' settings, and those that come after.
fn of_face(draft: &Draft) -> (Vec<Control>, Vec<Control>) {
    let goal = |choices| {
        Control::choice("Solved when", Setting::Objective, Goal::of(draft.objective), choices)
    };
    let mut switches = Vec::new();
    if Sizing::of(draft) == Sizing::RowsAndColumns {
        switches.push(Control::new("Hexagons", Setting::Hexagons(draft.shape == Shape::Hex)));
    }
    match edit::first_look(draft) {
        Look::Dial(_) => {
            let positions = Setting::Positions(draft.positions.unwrap_or_default());
            let range = (2, crate::puzzle::Dials::MAX_POSITIONS.into());
            let names = Setting::Symbols(draft.symbols.join(" "));
            switches
                .push(Control::new("End stops, as on sliders", Setting::HasStops(draft.has_stops)));
            let first = vec![
                Control::number("Positions", positions, range),
                Control::new("Names of the positions", names),
                goal(DIAL_GOALS),
            ];
            (first, switches)
        }
        Look::Pipe(_) => {
            let wraps = Setting::WrapsPipes(draft.wraps_pipes);
            switches.push(Control::new("Pipes join across opposite edges", wraps));
            (vec![goal(PIPE_GOALS)], switches)
        }
        Look::Picture(lines) => {
            let cells = Setting::Cells(lines.len());
            (vec![Control::number("Cells along a tile", cells, (1, MOST_CELLS))], Vec::new())
        }
        Look::Sudoku(_) => (Vec::new(), Vec::new()),
    }
}
