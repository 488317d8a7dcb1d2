//! The settings for what a move does.

use super::control::Control;
use super::genre::{Genre, Subject};
use crate::puzzle::{Shape, Turns, spoken};
use crate::render::capitalized;
use crate::service::edit::{Drive, Setting};

/// The verbs that also name the move which they make.
const NOUNS_TOO: [&str; 8] = ["press", "tap", "hit", "click", "push", "pull", "touch", "strike"];

pub fn turn_rule(subject: &Subject) -> Control {
    let (verb, forwards, backwards) = match subject.genre == Genre::Sliders {
        true => ("slide", "forwards", "backwards"),
        false => ("turn", "clockwise", "counterclockwise"),
    };
    let words = &subject.draft.words;
    let way = |own: &Option<String>, plain| capitalized(&spoken(own.as_deref().unwrap_or(plain)));
    let choices = vec![
        (Setting::Turns(Turns::Clockwise), way(&words.forwards, forwards)),
        (Setting::Turns(Turns::Counterclockwise), way(&words.backwards, backwards)),
        (Setting::Turns(Turns::Either), "Either way".into()),
        (Setting::Turns(Turns::Any), "By any amount".into()),
    ];
    let label = format!("{} {verb}", subject.tiles_heading());
    Control::choice(&label, Setting::Turns(subject.draft.turns), choices)
}

pub fn drive(subject: &Subject) -> Control {
    let present = Drive::of(&subject.draft.mechanism);
    let can_mesh = subject.draft.shape == Shape::Square
        && subject.puzzle.positions() == 4
        && subject.genre != Genre::Sliders;
    let tile = subject.puzzle.tile_nouns().0;
    let drives = [
        (Drive::Free, "Just that TILE", true),
        (Drive::Gears, "All that mesh, as gears", can_mesh),
        (Drive::Cross, "The TILE and those beside it", true),
        (Drive::Square, "The TILE and all around it", true),
        (Drive::Diagonal, "The TILE and those at its corners", true),
        (Drive::RowColumn, "Its row and column", true),
        (Drive::Tiles, "What I wire to each TILE", true),
        (Drive::Named, "What I wire to each button", true),
        // A pattern is drawn only in the text.
        (Drive::Drawn, "A drawn pattern", false),
    ];
    let offered = drives.iter().filter(|&&(drive, _, is_offered)| is_offered || drive == present);
    let choices =
        offered.map(|&(drive, words, _)| (Setting::Drive(drive), words.replace("TILE", &tile)));
    let verb = match subject.genre {
        Genre::Lights => "switches",
        Genre::Sliders => "slides",
        Genre::RubiksClock
        | Genre::Emblems
        | Genre::Pointers
        | Genre::Pipes
        | Genre::Picture
        | Genre::Sudoku => "turns",
    };
    let label = format!("A {} {verb}", move_noun(subject));
    Control::choice(&label, Setting::Drive(present), choices.collect())
}

pub fn wrapping(subject: &Subject) -> Option<Control> {
    let draft = subject.draft;
    let can_wrap = Drive::of(&draft.mechanism).can_wrap() && !draft.shape.is_centred();
    let label = format!("A {} reaches across opposite edges", move_noun(subject));
    can_wrap.then(|| Control::new(&label, Setting::WrapsPattern(draft.wraps_pattern)))
}

fn move_noun(subject: &Subject) -> &'static str {
    let verb = subject.draft.words.verb.as_deref().unwrap_or_default();
    let own = NOUNS_TOO.into_iter().find(|noun| noun.eq_ignore_ascii_case(verb));
    own.unwrap_or(if subject.genre == Genre::Lights { "press" } else { "move" })
}
