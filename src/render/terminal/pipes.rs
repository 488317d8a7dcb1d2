//! Pipes as box-drawing characters that join up.

use super::lines::{Highlights, Line, Sheet, TALLEST, WIDEST};
use crate::puzzle::{Board, PipeSet, Pipes, Place, Side, Sides};

const HEAVY: [char; 16] =
    [' ', '╸', '╹', '┛', '╺', '━', '┗', '┻', '╻', '┓', '┃', '┫', '┏', '┳', '┣', '╋'];

/// An arrow into a tile through this side.
pub(super) fn inlet_arrow(side: Side) -> char {
    ['→', '↓', '←', '↑', '↘', '↙', '↖', '↗'][side as usize]
}

/// For each bridge and double bend: its pipe on the left, and its centre.
const SEPARATE: [([Side; 2], char); 3] = [
    ([Side::Left, Side::Right], '│'),
    ([Side::Left, Side::Up], '╱'),
    ([Side::Left, Side::Down], '╲'),
];

fn separate_centre(pipes: PipeSet) -> Option<char> {
    let is_it =
        |sides: Sides| PipeSet::of([sides, Sides::from(Side::SQUARE) - sides]) == Some(pipes);
    SEPARATE.iter().find(|&&(sides, _)| is_it(sides.into())).map(|&(_, centre)| centre)
}

/// Whether there is a character for every tile of separate pipes. Only squares have any.
pub(super) fn can_draw(pipes: &Pipes) -> bool {
    pipes.separate.values().all(|&pipes| separate_centre(pipes).is_some())
}

/// One tile, three columns wide, with some sides `heavy`. A terminal has parentheses in place of its arms.
pub(super) fn tile(pipes: &Pipes, place: Place, heavy: Sides) -> String {
    let openings = pipes.openings[place];
    let centre = match separate_centre(pipes.on(place)) {
        Some('│') if heavy.has(Side::Up) => '┃',
        Some(centre) => centre,
        None if openings.is_empty() => '·',
        None if heavy.is_empty() => openings.glyph(),
        None => HEAVY[usize::from(openings.0)],
    };
    if pipes.terminals.contains(&(place, None)) {
        return format!("({centre})");
    }
    let arm = |side| match (openings.has(side), heavy.has(side)) {
        (false, _) => ' ',
        (true, false) => '─',
        (true, true) => '━',
    };
    [arm(Side::Left), centre, arm(Side::Right)].into_iter().collect()
}

/// All sides of each marked tile, but of separate pipes on a route only those that it takes.
fn heavy_sides(board: &Board, pipes: &Pipes, marks: &Highlights) -> Vec<Sides> {
    let mut heavy = vec![Sides::NONE; board.places()];
    if pipes.rule.has_route() && !pipes.separate.is_empty() {
        for pipe in pipes.route(board).into_iter().filter(|pipe| marks[pipe.place]) {
            heavy[pipe.place] |= pipe.sides;
        }
    }
    for place in board.tiles().filter(|&place| marks[place]) {
        if heavy[place].is_empty() {
            heavy[place] = Sides::ALL;
        }
    }
    heavy
}

pub(super) fn draw(board: &Board, pipes: &Pipes, marks: &Highlights) -> Option<Sheet> {
    let heavy = heavy_sides(board, pipes, marks);
    let tile = |place: Place| tile(pipes, place, heavy[place]);
    if 4 * board.columns > WIDEST || 2 * board.rows > TALLEST {
        return None;
    }

    // The tiles stand apart, so that only pipes that are joined touch. Each gap holds an inlet, a wall,
    // a joint or nothing.
    let at = |row: usize, column: usize| board.tile_at(row as isize - 1, column as isize - 1);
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
            (.., [true, true]) if has(&heavy) == [true, true] => heavy_joint.to_owned(),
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
