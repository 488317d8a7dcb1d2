//! A dial with end stops: a notched track, a ring at the goal, and a knob with a label.

use super::colour;
use super::label::Label;
use super::track::Track;
use crate::puzzle::Dials;

/// With more positions than this, only every so many have a notch.
const MOST_NOTCHES: u16 = 13;

const RAIL_WIDTH: f64 = 6.0;
const NOTCH_WIDTH: f64 = 15.0;
const KNOB_RADIUS: f64 = 26.0;

/// Wider than the knob, so that it shows when the knob is in it.
const GOAL_RADIUS: f64 = 33.0;

/// What lies still.
pub(super) fn rail(dials: &Dials, track: Track, goal: Option<u16>) -> String {
    let last = dials.positions - 1;
    let stride = usize::from(last.div_ceil(MOST_NOTCHES - 1));
    let notched = (0..last).step_by(stride).chain([last]);
    let notches: String = notched.map(|value| format!("M{}h0", track.point(value))).collect();
    let ring = |goal| format!("<circle class='goal' r='{GOAL_RADIUS}' {}/>", moved_to(track, goal));
    format!(
        "<path class='track' stroke-width='{:.1}' d='M{}L{}'/>\
         <path class='track' stroke-width='{:.1}' d='{notches}'/>{}",
        RAIL_WIDTH * track.scale,
        track.point(0),
        track.point(last),
        NOTCH_WIDTH * track.scale,
        goal.map(ring).unwrap_or_default(),
    )
}

/// What slides.
pub(super) fn knob(dials: &Dials, track: Track, label: Label, value: u16) -> String {
    format!(
        "<g {}><circle class='disc' r='{KNOB_RADIUS}' fill='{}'/>{}</g>",
        moved_to(track, value),
        colour::of_position(dials, value),
        label.draw(&dials.label(value)),
    )
}

fn moved_to(track: Track, value: u16) -> String {
    format!("transform='translate({})scale({})'", track.point(value), track.scale)
}
