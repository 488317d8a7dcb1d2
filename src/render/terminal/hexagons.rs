//! Hexagonal pipes, as spokes around a hub.
//!
//! ```text
//!    ╲ ╱
//!   ──○─────○     A slanted spoke is one character long, and meets that of its neighbour.
//!      ╲   ╱      With walls, the tiles stand a line further apart, and the gap holds the wall.
//!       ╲ ╱
//!        ○
//! ```

use super::lines::{Highlights, Line, Sheet, TALLEST, WIDEST};
use super::pipes::inlet_arrow;
use crate::puzzle::{Board, Pipes, Place, Side};

/// Lines from one row of hubs to the next. Hubs in a row are twice as many columns apart.
const CLOSE_PITCH: usize = 3;
const WALLED_PITCH: usize = 4;

/// From a hub to the wall or the inlet on a slanted side.
const SLANTED_GAP: usize = 2;

pub(super) fn draw(board: &Board, pipes: &Pipes, marks: &Highlights) -> Option<Sheet> {
    let has_walls = pipes.walls.iter().any(|walls| !walls.is_empty());
    let pitch = if has_walls { WALLED_PITCH } else { CLOSE_PITCH };
    if 2 * pitch * board.columns > WIDEST || pitch * board.rows > TALLEST {
        return None;
    }
    let width = 2 * pitch * (board.columns + 1);
    let height = pitch * (board.rows - 1) + 2 * SLANTED_GAP + 1;
    let mut canvas = Canvas { board, pipes, pitch, cells: vec![vec![(' ', None); width]; height] };
    for place in board.tiles() {
        canvas.draw_tile(place, marks[place]);
    }
    let has_top_rim = canvas.cells[0].iter().any(|&(glyph, _)| glyph != ' ');
    let first_hub = (SLANTED_GAP - usize::from(!has_top_rim), pitch);
    Some(Sheet::regular(board, canvas.lines(marks), first_hub, (pitch, 2 * pitch)))
}

/// A character, and the tile whose colour it takes.
type Cell = (char, Option<Place>);

struct Canvas<'a> {
    board: &'a Board,
    pipes: &'a Pipes,
    pitch: usize,
    cells: Vec<Vec<Cell>>,
}

impl Canvas<'_> {
    fn draw_tile(&mut self, place: Place, is_marked: bool) {
        let Self { board, pipes, .. } = *self;
        let openings = pipes.openings[place];
        let is_terminal = pipes.terminals.contains(&(place, None));
        let hub = match (is_terminal, is_marked) {
            (true, true) => '■',
            (true, false) => '□',
            _ if openings.is_empty() => '·',
            (false, true) => '●',
            (false, false) => '○',
        };
        self.put(place, Side::Right, 0, (hub, Some(place)));

        for side in openings.iter() {
            let neighbour = pipes.across(board, place, side);
            let is_joined = neighbour.is_some_and(|at| pipes.openings[at].has(side.opposite()));
            let length = self.gap(side) - usize::from(!is_joined || !self.has_gap(side));
            for distance in 1..=length {
                self.put(place, side, distance, (spoke(side, is_marked), Some(place)));
            }
        }
        for side in pipes.walls[place].iter() {
            let wall = if is_level(side) { '║' } else { '═' };
            self.put(place, side, self.gap(side), (wall, None));
        }
        for side in pipes.inlets[place].iter() {
            self.put(place, side, self.gap(side), (inlet_arrow(side), None));
        }
    }

    /// How far from the hub a wall or an inlet on this side stands.
    fn gap(&self, side: Side) -> usize {
        if is_level(side) { self.pitch } else { SLANTED_GAP }
    }

    /// Whether a character lies between the spokes of two neighbours.
    fn has_gap(&self, side: Side) -> bool {
        is_level(side) || self.pitch == WALLED_PITCH
    }

    fn put(&mut self, place: Place, side: Side, distance: usize, cell: Cell) {
        let (row, column) = self.board.coordinates(place);
        let hub_line = SLANTED_GAP + self.pitch * row;
        let hub_column = self.pitch * (1 + 2 * column + self.board.indent(row));
        let (down, right) = side.offset();
        let line = hub_line.saturating_add_signed(down * distance as isize);
        let column = hub_column.saturating_add_signed(right * distance as isize);
        self.cells[line][column] = cell;
    }

    /// The first and the last line hold no spoke of a tile's own, and are left out if empty.
    fn lines(&self, marks: &Highlights) -> Vec<Line> {
        let mut lines = Vec::new();
        for (index, cells) in self.cells.iter().enumerate() {
            let last = cells.iter().rposition(|&(glyph, _)| glyph != ' ');
            let is_rim = index == 0 || index + 1 == self.cells.len();
            if is_rim && last.is_none() {
                continue;
            }
            let mut line = Line::default();
            for &(glyph, owner) in &cells[..last.map_or(0, |last| last + 1)] {
                match owner {
                    Some(place) => line.push_marked(&glyph.to_string(), marks, place),
                    None => line.push(&glyph.to_string()),
                }
            }
            lines.push(line);
        }
        lines
    }
}

fn is_level(side: Side) -> bool {
    matches!(side, Side::Left | Side::Right)
}

fn spoke(side: Side, is_marked: bool) -> char {
    match side {
        Side::UpLeft | Side::DownRight => '╲',
        Side::UpRight | Side::DownLeft => '╱',
        Side::Left | Side::Right if is_marked => '━',
        Side::Left | Side::Right => '─',
        Side::Up | Side::Down => '│',
    }
}
