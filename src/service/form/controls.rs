//! The settings that a board has, and which of them are its game's own few.

use super::control::Control;
use super::genre::{Genre, Subject};
use super::{goals, moves};
use crate::puzzle::{Dials, Family, Look, Mechanism, Objective, Shape};
use crate::service::edit::{self, Setting};

const MOST_CELLS: usize = 32;

pub fn of(subject: &Subject) -> Vec<Control> {
    let Subject { draft, genre, .. } = *subject;
    let (mut controls, switches) = of_face(subject);
    // A light looks the same whichever way it went.
    if genre != Genre::Lights {
        // On the other tilings, the shape takes its place.
        let is_mosaic = draft.shape.family() == Family::Mosaic;
        let is_usual_pipes = genre == Genre::Pipes && !is_mosaic && !draft.words.are_of_mirrors();
        controls.push(moves::turn_rule(subject).main_if(is_usual_pipes || genre == Genre::Sudoku));
    }
    let are_lights_in_a_grid = genre == Genre::Lights && !subject.is_always_a_line();
    controls.push(moves::drive(subject).main_if(are_lights_in_a_grid));
    controls.extend(moves::wrapping(subject).map(|wraps| wraps.main_if(are_lights_in_a_grid)));
    controls.extend(switches);
    let title = Setting::Title(draft.title.clone().unwrap_or_default());
    controls.push(Control::new("Title", title).main_if(true));
    controls
}

/// Those that come before the moves' settings, and those that come after.
fn of_face(subject: &Subject) -> (Vec<Control>, Vec<Control>) {
    let draft = subject.draft;
    let mut switches = Vec::new();
    let first = match edit::first_look(draft) {
        Look::Dial(_) => {
            let has_stops = Setting::HasStops(draft.has_stops);
            switches.push(Control::new("End stops, as on sliders", has_stops));
            subject.dials().map(|dials| of_dials(subject, dials)).unwrap_or_default()
        }
        Look::Pipe(_) | Look::SeparatePipes(_) => {
            let label = format!("{} join across opposite edges", subject.tiles_heading());
            let (wraps, is_main) =
                (Setting::WrapsPipes(draft.wraps_pipes), !draft.words.are_of_mirrors());
            switches.push(Control::new(&label, wraps).main_if(is_main));
            vec![goals::of_pipes(subject).main_if(is_main)]
        }
        Look::Picture(lines) => {
            let cells = Setting::Cells(lines.len());
            vec![Control::number("Cells along a tile", cells, (1, MOST_CELLS)).main_if(true)]
        }
        Look::Sudoku(_) => Vec::new(),
    };
    let has_cells = matches!(subject.genre, Genre::Picture | Genre::Sudoku);
    if !has_cells && !edit::is_sized_by_side(draft) {
        switches.push(shapes(subject));
    }
    (first, switches)
}

fn shapes(subject: &Subject) -> Control {
    let shape = subject.draft.shape;
    let suits = |it: &&Shape| subject.genre == Genre::Pipes || it.family() != Family::Mosaic;
    let choice = |&it: &Shape| (Setting::Shape(it), it.tiling().in_words.to_owned());
    let choices = Shape::NAMED.iter().filter(suits).map(choice).collect();
    Control::choice("Shape", Setting::Shape(shape), choices)
        .main_if(shape.family() == Family::Mosaic)
}

fn of_dials(subject: &Subject, dials: &Dials) -> Vec<Control> {
    let Subject { draft, genre, .. } = *subject;
    let (is_count_main, is_goal_main) = match genre {
        Genre::Lights => (subject.is_always_a_line(), true),
        Genre::Sliders => (true, true),
        // Gears always have four positions.
        Genre::Pointers => (draft.mechanism != Mechanism::Gears, true),
        Genre::Emblems => (false, draft.objective == Objective::Same),
        Genre::RubiksClock | Genre::Pipes | Genre::Picture | Genre::Sudoku => (false, false),
    };
    let (count_label, names_label) = match genre {
        Genre::Sliders => ("Holes", "Names of the holes"),
        Genre::Emblems => ("Positions", "Symbols, in the order in which they come round"),
        Genre::Lights
        | Genre::Pointers
        | Genre::RubiksClock
        | Genre::Pipes
        | Genre::Picture
        | Genre::Sudoku => ("Positions", "Names of the positions"),
    };
    let range = (2, Dials::MAX_POSITIONS.into());
    let names = Setting::Symbols(draft.symbols.join(" "));
    vec![
        Control::number(count_label, Setting::Positions(dials.positions), range)
            .main_if(is_count_main),
        Control::new(names_label, names).main_if(genre == Genre::Emblems),
        goals::of_dials(subject, dials).main_if(is_goal_main),
    ]
}
