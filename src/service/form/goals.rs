//! The choice of when a board is solved.

use super::control::Control;
use super::genre::{Genre, Subject, shows_directions};
use crate::puzzle::{Dials, PipeRule, printable};
use crate::service::edit::{Goal, Setting};

/// Of more positions, the goal is set with its tool.
const MOST_LISTED_POSITIONS: u16 = 60;

const PIPE_RULES: [(PipeRule, &str); 5] = [
    (PipeRule::Tree, "All are joined, with no loop"),
    (PipeRule::Connected, "All are joined"),
    (PipeRule::Closed, "No end is loose"),
    (PipeRule::Path, "A path joins the marked ends"),
    (PipeRule::Sealed, "The marked ends are joined, with no leak"),
];

pub fn of_pipes(subject: &Subject) -> Control {
    let choice = |&(rule, label): &(_, &str)| (Setting::Objective(Goal::Pipes(rule)), label.into());
    let present = Setting::Objective(Goal::of(subject.draft));
    Control::choice("Solved when", present, PIPE_RULES.iter().map(choice).collect())
}

pub fn of_dials(subject: &Subject, dials: &Dials) -> Control {
    let present = Goal::of(subject.draft);
    let is_listed = |goal: &Goal| dials.positions <= MOST_LISTED_POSITIONS || *goal == present;
    let mut goals = vec![Goal::All(0)];
    goals.extend((1..dials.positions).map(Goal::All).filter(is_listed));
    if subject.genre == Genre::Lights && dials.dark_position() == Some(1) {
        goals.reverse();
    }
    let is_same_usual = matches!(subject.genre, Genre::Pointers | Genre::Emblems);
    goals.insert(if is_same_usual { 0 } else { goals.len() }, Goal::Same);
    // Goals come to differ by their tool.
    if present == Goal::Each {
        goals.push(Goal::Each);
    }

    let label = if subject.genre == Genre::Sliders { "Goal hole" } else { "Solved when" };
    let choice = |goal| (Setting::Objective(goal), in_words(subject, dials, goal));
    Control::choice(label, Setting::Objective(present), goals.into_iter().map(choice).collect())
}

fn in_words(subject: &Subject, dials: &Dials, goal: Goal) -> String {
    let (are_lights, are_sliders) =
        (subject.genre == Genre::Lights, subject.genre == Genre::Sliders);
    let dark = dials.dark_position().filter(|_| are_lights);
    let name = |position| printable(&dials.label(position));
    match goal {
        Goal::All(position) if are_sliders => format!("Hole {}", name(position)),
        Goal::All(position) if dark == Some(position) => "All are off".into(),
        Goal::All(_) if dark.is_some() => "All are on".into(),
        Goal::All(position) => format!("All show {}", name(position)),
        Goal::Same if are_sliders => "Any, if it is the same for all".into(),
        Goal::Same if are_lights => "All are alike".into(),
        Goal::Same if shows_directions(subject.draft) => "All face the same way".into(),
        Goal::Same => "All show the same".into(),
        Goal::Each | Goal::Pipes(_) if are_sliders => "Each has its own".into(),
        Goal::Each | Goal::Pipes(_) => "Each shows its own goal".into(),
    }
}
