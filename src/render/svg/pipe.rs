//! The pipes of one tile.
//!
//! Each of several stands in a group of the class `strand` with its sides, by which the player picks out those on a route.

use super::geometry::rounded;
use crate::puzzle::{PipeSet, Point, Polygon, Sides};

/// How far towards its openings the hub of a separate pipe lies: with one opening, and with three or more.
const END_HUB: f64 = 0.62;
const JUNCTION_HUB: f64 = 0.9;

/// Half of a mirror's length, beside the way from the centre to a side.
const MIRROR_REACH: f64 = 0.95;

/// Around a block that stops the beam.
const BLOCK_INSET: f64 = 8.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Pipes,
    /// Each pipe is a way that a beam can take, and each bend has its mirror.
    Mirrors,
}

pub(super) fn draw(polygon: &Polygon, pipes: PipeSet, style: Style) -> String {
    if style == Style::Mirrors && pipes.iter().all(Sides::is_empty) {
        let corners: Vec<String> = polygon.corners(BLOCK_INSET).map(point).collect();
        return format!("<path class='backing' d='M{}z'/>", corners.join("L"));
    }
    let one = |pipe: Sides| {
        let ends: Vec<Point> = pipe.iter().filter_map(|side| polygon.middle(side)).collect();
        let markup = match style {
            Style::Mirrors => beam(&ends),
            Style::Pipes if pipes.is_separate() => one_of_several(&ends),
            Style::Pipes => alone(&ends),
        };
        match pipes.is_separate() {
            true => format!("<g class='strand' data-sides='{}'>{markup}</g>", pipe.0),
            false => markup,
        }
    };
    let mut markup: String = pipes.iter().map(one).collect();
    if style == Style::Mirrors {
        markup.extend(pipes.iter().filter_map(|pipe| mirror(polygon, pipe, pipes.is_separate())));
    }
    markup
}

fn point((x, y): Point) -> String {
    format!("{} {}", rounded(x), rounded(y))
}

fn path(ends: &[Point], hub: Point) -> String {
    match *ends {
        [from, to] => format!("M{}Q0 0 {}", point(from), point(to)),
        _ => ends.iter().map(|&end| format!("M{}L{}", point(hub), point(end))).collect(),
    }
}

fn alone(ends: &[Point]) -> String {
    let bulb = if ends.len() == 1 { "<circle class='bulb' r='17'/>" } else { "" };
    format!("<path class='pipe' d='{}'/>{bulb}", path(ends, (0.0, 0.0)))
}

/// It keeps off the centre where it can, and has a casing that cuts a gap into any pipe below it.
fn one_of_several(ends: &[Point]) -> String {
    let share = if ends.len() == 1 { END_HUB } else { JUNCTION_HUB } / ends.len() as f64;
    let hub = ends.iter().fold((0.0, 0.0), |(x, y), end| (x + share * end.0, y + share * end.1));
    let path = path(ends, hub);
    let mut markup = format!("<path class='casing' d='{path}'/><path class='pipe' d='{path}'/>");
    if ends.len() != 2 {
        let (x, y) = (rounded(hub.0), rounded(hub.1));
        let (class, radius) = if ends.len() == 1 { ("bulb", 8) } else { ("pipe", 1) };
        markup += &format!("<circle class='{class}' cx='{x}' cy='{y}' r='{radius}'/>");
    }
    markup
}

fn beam(ends: &[Point]) -> String {
    let rays: String = ends.iter().map(|&end| format!("M0 0L{}", point(end))).collect();
    match ends.len() {
        2 => format!("<path class='beam' d='{rays}'/>"),
        // A lamp or a target, or else what splits the beam.
        _ => format!("<path class='mirror' d='{rays}'/><circle class='bulb' r='17'/>"),
    }
}

/// For a bend: a line through the centre that reflects one of its sides into the other. One that has only one face gets a back.
fn mirror(polygon: &Polygon, pipe: Sides, is_two_sided: bool) -> Option<String> {
    let [from, to] = pipe.iter().collect::<Vec<_>>()[..] else { return None };
    if from == to.opposite() {
        return None;
    }
    let (from, to) = (polygon.middle(from)?, polygon.middle(to)?);
    let (right, down) = (to.0 - from.0, to.1 - from.1);
    let scale = MIRROR_REACH * polygon.apothem / right.hypot(down);
    let [one, other] = [scale, -scale].map(|scale| point((scale * right, scale * down)));
    let back = point((-scale * (from.0 + to.0), -scale * (from.1 + to.1)));
    let backing = format!("<path class='backing' d='M{one}L{other}L{back}z'/>");
    let face = format!("<path class='mirror' d='M{one}L{other}'/>");
    Some(if is_two_sided { face } else { backing + &face })
}
