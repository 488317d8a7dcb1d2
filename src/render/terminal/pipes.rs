//! Pipes as box-drawing characters that join up.

use super::lines::{Highlights, Line, Sheet, TALLEST, WIDEST};
use crate::puzzle::{Board, Pipes, Place, Side, Sides};

const HEAVY: [char; 16] =
    [' ', '╸', '╹', '┛', '╺', '━', '┗', '┻', '╻', '┓', '┃', '┫', '┏', '┳', '┣', '╋'];

/// An arrow into a tile through this side.
pub(super) fn inlet_arrow(side: Side) -> char {
    ['→', '↓', '←', '↑', '↘', '↙', '↖', '↗'][side as usize]
}

/// One tile, three columns wide. A terminal has parentheses in place of its arms.
pub(super) fn tile(pipes: &Pipes, place: Place, is_heavy: bool) -> String {
    let openings = pipes.openings[place];
    let (centre, flat) = match (openings.is_empty(), is_heavy) {
        (true, _) => ('·', ' '),
        (false, true) => (HEAVY[usize::from(openings.0)], '━'),
        (false, false) => (openings.glyph(), '─'),
    };
    if pipes.terminals.contains(&(place, None)) {
        return format!("({centre})");
    }
    let arm = |side| if openings.has(side) { flat } else { ' ' };
    [arm(Side::Left), centre, arm(Side::Right)].into_iter().collect()
}

pub(super) fn draw(board: &Board, pipes: &Pipes, marks: &Highlights) -> Option<Sheet> {
    let tile = |place: Place| tile(pipes, place, marks[place]);
    if 4 * board.columns > WIDEST || 2 * board.rows > TALLEST {
        return None;
    }

    // The tiles stand apart, so that only pipes that are joined touch. Each gap holds an inlet, a wall,
    // a joint or nothing.
    let at = |row: usize, column: usize| board.tile_at(row as isize - 1, column as isize - 1);
    let is_marked = |at: Option<Place>| at.is_some_and(|place| marks[place]);
    let gap = |before: Option<Place>,
               after: Option<Place>,
               side: Side,
               [wall, joint, heavy_joint]: [&str; 3]| {
        let ends = [(before, side), (after, side.opposite())];
        let has = |sides: &[Sides]| ends.map(|(at, side)| at.is_some_and(|at| sides[at].has(side)));
        let width = wall.chars().count();
        match (has(&pipes.inlets), has(&pipes.walls), has(&pipes.openings)) {
            ([true, _], ..) => format!("{:^width$}", inlet_arrow(side)),
            ([_, true], ..) => format!("{:^width$}", inlet_arrow(side.opposite())),
            (_, [true, _] | [_, true], _) => wall.to_owned(),
            (.., [true, true]) if is_marked(before) && is_marked(after) => heavy_joint.to_owned(),
            (.., [true, true]) => joint.to_owned(),
            _ => " ".repeat(width),
        }
    };
    let (mut lines, mut first_row) = (Vec::new(), 0);
    for row in 0..=board.rows {
        let (mut tiles, mut below) = (Line::default(), Line::default());
        for column in 0..=board.columns {
            let here = at(row, column);
            if column > 0 {
                here.into_iter().for_each(|place| tiles.push_marked(&tile(place), marks, place));
                tiles.pad_to(4 * column);
                below.push(&gap(here, at(row + 1, column), Side::Down, ["═══", " │ ", " ┃ "]));
            }
            tiles.push(&gap(here, at(row, column + 1), Side::Right, ["║", "─", "━"]));
            below.push(" ");
        }
        let is_rim = row == 0 || row == board.rows;
        if row == 1 {
            first_row = lines.len();
        }
        if row > 0 {
            lines.push(tiles);
        }
        if !is_rim || !below.text.trim().is_empty() {
            lines.push(below);
        }
    }
    Some(Sheet::regular(board, lines, (first_row, 2), (2, 4)))
}
