//! What Rubik's Clock has besides its dials: on each side a case, four wheels and four pins.

use super::geometry::Geometry;
use crate::puzzle::{ClockSide, Corner};
use crate::render::instruction::capitalized;

/// The case holds the dials in its corners, and the wheels stick out beyond it.
const CASE_RADIUS: f64 = 190.0;
const WHEEL_RADIUS: f64 = 36.0;
const PIN_RADIUS: f64 = 21.0;

/// How far a wheel and a pin are from the middle of their side, both across and down.
const WHEEL_OFFSET: f64 = 150.0;
const PIN_OFFSET: f64 = 50.0;

const NAME_FONT: f64 = 30.0;

/// Each wheel and pin carries its corner as seen from the front, so that the player can pair them up.
pub(in crate::render) fn markup(geometry: &Geometry) -> String {
    ClockSide::BOTH.into_iter().map(|side| one_side(side, geometry)).collect()
}

fn one_side(side: ClockSide, geometry: &Geometry) -> String {
    let fitted = |class: &str, offset: f64, shapes: &str| -> String {
        let at_corner = |corner: Corner| {
            let x = if corner.is_right { offset } else { -offset };
            let y = if corner.is_lower { offset } else { -offset };
            format!(
                "<g class='{class}' data-corner='{}' data-name='{} {class} on the {}' \
                 transform='translate({x} {y})'>{shapes}</g>",
                corner.on_front(side).index(),
                corner.name(),
                side.name(),
            )
        };
        Corner::ALL.into_iter().map(at_corner).collect()
    };
    let wheels = fitted("wheel", WHEEL_OFFSET, &format!("<circle r='{WHEEL_RADIUS}'/>"));
    let pins = fitted("pin", PIN_OFFSET, &format!("<circle r='{PIN_RADIUS}'/>"));
    let (x, y) = geometry.centre(side.place(1, 1));
    format!(
        "<g class='side {0}' transform='translate({x} {y})'>{wheels}\
         <circle class='case' r='{CASE_RADIUS}'/>{pins}\
         <text class='title' y='-{1}' font-size='{NAME_FONT}'>{2}</text></g>",
        side.name(),
        CASE_RADIUS + 10.0,
        capitalized(side.name()),
    )
}
