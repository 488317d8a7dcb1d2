//! A piece of pipe.

use super::geometry::halfway_to_neighbour;
use crate::puzzle::{Shape, Side, Sides};

pub(super) fn draw(shape: Shape, openings: Sides) -> String {
    let end = |side: Side| {
        let (x, y) = halfway_to_neighbour(shape, side);
        format!("{x} {y}")
    };
    let path = match openings.iter().collect::<Vec<_>>()[..] {
        [] => return String::new(),
        [only] => {
            let end = end(only);
            return format!("<path class='pipe' d='M0 0L{end}'/><circle class='bulb' r='17'/>");
        }
        [from, to] => format!("M{}Q0 0 {}", end(from), end(to)),
        _ => openings.iter().map(|side| format!("M0 0L{}", end(side))).collect(),
    };
    format!("<path class='pipe' d='{path}'/>")
}
