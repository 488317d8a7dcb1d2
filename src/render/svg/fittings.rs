//! What is fitted to a tile: teeth, walls, inlets, the marks of edges that wrap, and a padlock.

use crate::puzzle::{Polygon, Shape, Side, Sides};

/// The teeth of the upper side. They sit a quarter of their pitch off centre, so those of a facing
/// side, which is this one half-turned, fall into the gaps.
const RACK: &str = "M-40.75-41v-2l2.5-12.5h4.5l2.5 12.5h6.5l2.5-12.5h4.5l2.5 12.5h6.5l2.5-12.5h4.5\
                    l2.5 12.5h6.5l2.5-12.5h4.5l2.5 12.5h6.5l2.5-12.5h4.5l2.5 12.5v2z";

fn angle_from_top(side: Side) -> i32 {
    [-90, 0, 90, 180, -30, 30, 150, -150][side as usize]
}

/// A path that is drawn for the upper side, on each of these sides.
fn on_each(sides: Sides, class: &str, path: &str) -> String {
    let turned = |side| {
        format!("<path class='{class}' transform='rotate({})' d='{path}'/>", angle_from_top(side))
    };
    sides.iter().map(turned).collect()
}

/// Neighbours' teeth differ in metal, which shows how they interlock.
pub(super) fn teeth(sides: Sides, is_brass: bool) -> String {
    on_each(sides, if is_brass { "brass" } else { "steel" }, RACK)
}

pub(super) fn walls(shape: Shape, sides: Sides) -> String {
    on_each(sides, "wall", upper_edge(shape))
}

/// A dashed line on each side that leads to the far edge of the board.
pub(super) fn seams(shape: Shape, sides: Sides) -> String {
    on_each(sides, "seam", upper_edge(shape))
}

fn upper_edge(shape: Shape) -> &'static str {
    match shape.polygon() {
        Polygon::Square => "M-46-50h92",
        Polygon::Hexagon => "M-27-50h54",
    }
}

/// An arrow into each inlet.
pub(super) fn inlets(sides: Sides) -> String {
    on_each(sides, "inlet", "M-19-74h38L0-46z")
}

/// So far to the right of the centre and above it, at this scale.
pub(super) fn padlock((right, up, scale): (f64, f64, f64)) -> String {
    format!(
        "<g class='lock' transform='translate({right} -{up})scale({scale})'><circle r='14'/>\
         <path d='M-4-1v-4a4 4 0 0 1 8 0v4'/><rect x='-7' y='-2' width='14' height='10' rx='2'/></g>"
    )
}
