//! Whether one kind of light is only the page around the board.
//!
//! Many games start with all lights on. A grid that is a line too large then reads more clearly than the right
//! one, since it has two kinds.

use super::board::Board;
use super::grid::End;
use super::split::median;

/// The edges of the two kinds are further apart than this square distance.
const UNLIKE: f32 = 0.25;

/// The page fills whole outer lines, lies nowhere else, and has other edges than a tile.
pub fn is_read_as_lights(Board { grid, tiles, reading, .. }: &Board) -> bool {
    let with_value =
        |value: u8| (0..tiles.count).filter(move |&tile| reading.values[tile] == value);
    let lies_around = |value: u8| {
        let is_filled = |end: &End| with_value(1 - value).all(|tile| !end.has_tile(*grid, tile));
        let filled: Vec<End> = End::ALL.into_iter().filter(is_filled).collect();
        with_value(value).all(|tile| filled.iter().any(|end| end.has_tile(*grid, tile)))
    };
    let are_unlike = || {
        let sketches = |value: u8| with_value(value).map(|tile| &tiles.sketches[tile]);
        let distances = sketches(0).zip(sketches(1)).map(|(one, other)| one.distance(other));
        median(distances).is_some_and(|distance| distance > UNLIKE)
    };
    (lies_around(0) || lies_around(1)) && are_unlike()
}
