//! What is fitted to a tile: teeth, walls, inlets, the marks of edges that wrap, and a padlock.

use super::geometry::rounded;
use crate::puzzle::{Polygon, Sides};

/// The teeth of the upper side. They sit a quarter of their pitch off centre, so those of a facing
/// side, which is this one half-turned, fall into the gaps.
const RACK: &str = "M-40.75-41v-2l2.5-12.5h4.5l2.5 12.5h6.5l2.5-12.5h4.5l2.5 12.5h6.5l2.5-12.5h4.5\
                    l2.5 12.5h6.5l2.5-12.5h4.5l2.5 12.5h6.5l2.5-12.5h4.5l2.5 12.5v2z";

/// A path that is drawn for an upper side, on each of these sides.
fn on_each(polygon: &Polygon, sides: Sides, class: &str, path: &str) -> String {
    let turned =
        |bearing| format!("<path class='{class}' transform='rotate({bearing})' d='{path}'/>");
    sides.iter().filter_map(|side| polygon.bearing(side)).map(turned).collect()
}

/// Neighbours' teeth differ in metal, which shows how they interlock.
pub(super) fn teeth(polygon: &Polygon, sides: Sides, is_brass: bool) -> String {
    on_each(polygon, sides, if is_brass { "brass" } else { "steel" }, RACK)
}

pub(super) fn walls(polygon: &Polygon, sides: Sides) -> String {
    on_each(polygon, sides, "wall", &upper_edge(polygon))
}

/// A dashed line on each side that leads to the far edge of the board.
pub(super) fn seams(polygon: &Polygon, sides: Sides) -> String {
    on_each(polygon, sides, "seam", &upper_edge(polygon))
}

fn upper_edge(polygon: &Polygon) -> String {
    let half = rounded(0.46 * polygon.edge());
    format!("M-{half}-{}H{half}", rounded(polygon.apothem))
}

/// An arrow into each inlet.
pub(super) fn inlets(polygon: &Polygon, sides: Sides) -> String {
    let tip = rounded(polygon.apothem - 4.0);
    on_each(polygon, sides, "inlet", &format!("M0-{tip}l-19-28h38z"))
}

/// So far to the right of the centre and above it, at this scale.
pub(super) fn padlock((right, up, scale): (f64, f64, f64)) -> String {
    let down = rounded(-up);
    format!(
        "<g class='lock' transform='translate({right} {down})scale({scale})'><circle r='14'/>\
         <path d='M-4-1v-4a4 4 0 0 1 8 0v4'/><rect x='-7' y='-2' width='14' height='10' rx='2'/></g>"
    )
}
