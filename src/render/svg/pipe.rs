//! A piece of pipe.

use super::geometry::rounded;
use crate::puzzle::{Polygon, Side, Sides};

pub(super) fn draw(polygon: &Polygon, openings: Sides) -> String {
    let end = |side: Side| {
        let (x, y) = polygon.middle(side).unwrap_or_default();
        format!("{} {}", rounded(x), rounded(y))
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
