//! A dial that goes round: a disc in the colour of its value with a hand, or else a light.

use super::colour;
use super::geometry::Geometry;
use crate::puzzle::Dials;

/// With more positions than this, marks on the rim would run together.
const MOST_MARKS: u16 = 24;

fn radius(geometry: &Geometry) -> f64 {
    geometry.half.min(46.0) - 4.0
}

/// What turns.
pub(super) fn disc(dials: &Dials, value: u16, geometry: &Geometry) -> String {
    let (radius, positions) = (radius(geometry), dials.positions);
    let angle = |value: u16| 360.0 * f64::from(value) / f64::from(positions);
    let mark = |value: u16| {
        let (x, y) = angle(value).to_radians().sin_cos();
        let (inner, outer) = (radius - 6.0, radius - 1.0);
        format!("M{:.1} {:.1}L{:.1} {:.1}", x * inner, -y * inner, x * outer, -y * outer)
    };
    let mut markup =
        format!("<circle class='disc' r='{radius}' fill='{}'/>", colour::of_position(dials, value));
    if positions <= MOST_MARKS {
        let marks: String = (0..positions).map(mark).collect();
        markup += &format!("<path class='marks' d='{marks}'/>");
    }
    let angle = angle(value);
    markup
        + &format!("<path class='hand' transform='rotate({angle:.1})' d='M0-{radius}L11-15H-11z'/>")
}

pub(super) fn light(dials: &Dials, value: u16, geometry: &Geometry) -> String {
    let (half, colour) = (radius(geometry), colour::of_position(dials, value));
    let (side, rounding) = (2.0 * half, if geometry.is_square { 14.0 } else { half });
    format!(
        "<rect class='disc light' x='-{half}' y='-{half}' width='{side}' height='{side}' \
         rx='{rounding}' fill='{colour}'/>"
    )
}

/// A goal that takes any value.
pub(super) fn any_value(geometry: &Geometry) -> String {
    format!("<circle class='any' r='{}'/>", radius(geometry))
}
