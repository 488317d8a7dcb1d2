use std::collections::BTreeSet;

use crate::puzzle::{Board, Place, Point, Shape, Side};
use crate::testing::PuzzleFile;

fn boards(shape: Shape) -> impl Iterator<Item = Board> {
    let unit = shape.tiling().unit.len();
    let sizes = (1..6).flat_map(|rows| (1..4).map(move |units| (rows, units)));
    sizes.map(move |(rows, units)| Board::new(shape, &vec![units * unit; rows], Vec::new()))
}

fn all_sides(board: &Board) -> impl Iterator<Item = (Place, Side)> {
    board.tiles().flat_map(|at| board.polygon(at).sides().iter().map(move |&side| (at, side)))
}

/// To a whole unit.
fn corners(board: &Board, place: Place) -> BTreeSet<(i64, i64)> {
    let (x, y) = board.centre(place);
    let rounded = |(right, down): Point| {
        ((x + right + 0.37).floor() as i64, (y + down + 0.37).floor() as i64)
    };
    board.polygon(place).corners(0.0).map(rounded).collect()
}

#[test]
fn neighbours_are_the_tiles_that_share_two_corners() {
    for board in Shape::NAMED.iter().flat_map(|&shape| boards(shape)) {
        for place in board.tiles() {
            let own = corners(&board, place);
            let touches = |&other: &Place| corners(&board, other).intersection(&own).count() == 2;
            let touching: BTreeSet<Place> = board.tiles().filter(touches).collect();
            let neighbours = board.neighbours(place, false).map(|(_, other)| other).collect();
            assert_eq!(touching, neighbours, "{place} of {board:?}");
        }
    }
}

#[test]
fn on_a_wrapping_board_every_side_meets_one_that_meets_it() {
    for board in Shape::NAMED.iter().flat_map(|&shape| boards(shape)) {
        for (place, side) in all_sides(&board) {
            let other = board.neighbour(place, side, true).unwrap();
            assert_eq!(board.neighbour(other, side.opposite(), true), Some(place), "{board:?}");
        }
    }
}

#[test]
fn a_step_is_one_side_of_the_tile_that_turns() {
    let puzzle = PuzzleFile::pipes("E SW").with("shape", "octagonal").puzzle();
    let is_solved_by =
        |moves| puzzle.replay(puzzle.parse_moves(moves).unwrap()).unwrap().is_solved();
    assert!(is_solved_by("r1c1 r1c2") && is_solved_by("r1c1+9 r1c2+5"));
    assert!(!is_solved_by("r1c1+5 r1c2"));
}

#[test]
fn what_does_not_suit_a_tiling_is_refused() {
    let refusal =
        |file: PuzzleFile| file.with("shape", "octagonal").read().unwrap_err().to_string();
    assert!(
        refusal(PuzzleFile::pipes("E W")).contains("(NW, NE, SE, SW) joined by +, or - at r1c2")
    );
    assert!(
        refusal(PuzzleFile::pipes("E NW W").with("pipes.wrap", true))
            .contains("multiple of 2 tiles")
    );
    assert!(refusal(PuzzleFile::dials("0 1", "0")).contains("for pipes alone"));
}
