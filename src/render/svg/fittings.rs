//! What is fitted to a tile: teeth, walls, inlets, the marks of edges that wrap, and a padlock.

use super::geometry::Geometry;
use crate::puzzle::{Face, Puzzle, Shape, Side, Sides};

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
    if shape == Shape::Hex { "M-27-50h54" } else { "M-46-50h92" }
}

/// An arrow into each inlet.
pub(super) fn inlets(sides: Sides) -> String {
    on_each(sides, "inlet", "M-19-74h38L0-46z")
}

pub(super) fn padlock(puzzle: &Puzzle, geometry: &Geometry) -> String {
    let (half_width, half_height) = geometry.half_size();
    let corner = geometry.half.min(43.0) - 10.0;
    let (right, up, scale) = match puzzle.face() {
        // A sudoku has no corner to spare.
        Face::Sudoku(_) => (geometry.half - 3.0, geometry.half - 3.0, 0.5),
        // Between two spokes.
        Face::Pipes(_) if puzzle.shape() == Shape::Hex => (34.0, 20.0, 0.75),
        Face::Dials(dials) if dials.stops && geometry.hexagon.is_none() => {
            (half_width - 11.0, half_height - 11.0, 0.75)
        }
        Face::Dials(_) if puzzle.shape() == Shape::Hex => (21.0, 33.0, 0.75),
        _ => (corner, corner, 1.0),
    };
    format!(
        "<g class='lock' transform='translate({right} -{up})scale({scale})'><circle r='14'/>\
         <path d='M-4-1v-4a4 4 0 0 1 8 0v4'/><rect x='-7' y='-2' width='14' height='10' rx='2'/></g>"
    )
}
