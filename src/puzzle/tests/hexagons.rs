use crate::Tile;
use crate::puzzle::{Board, Shape};
use crate::testing::PuzzleFile;

fn neighbours(rows: usize, wrap: bool, tile: &str) -> String {
    let board = Board::new(Shape::Hex, &vec![3; rows], Vec::new());
    let place = board.find(Tile::parse(tile).unwrap()).unwrap();
    let name = |side| board.neighbour(place, side, wrap).map(|at| board.name(at).to_string());
    let names = board.polygon(place).sides().iter().map(|&side| name(side).unwrap_or("-".into()));
    names.collect::<Vec<_>>().join(" ")
}

/// Clockwise from the west.
#[test]
fn even_rows_lie_half_a_tile_to_the_right() {
    assert_eq!(neighbours(4, false, "r2c2"), "r2c1 r1c2 r1c3 r2c3 r3c3 r3c2");
    assert_eq!(neighbours(4, false, "r3c2"), "r3c1 r2c1 r2c2 r3c3 r4c2 r4c1");
    assert_eq!(neighbours(4, false, "r1c1"), "- - - r1c2 r2c1 -");
}

#[test]
fn the_last_row_wraps_to_its_own_column_and_the_one_before() {
    assert_eq!(neighbours(4, true, "r4c1"), "r4c3 r3c1 r3c2 r4c2 r1c1 r1c3");
    assert_eq!(neighbours(3, true, "r3c1"), "r3c3 r2c3 r2c1 r3c2 r1c1 r1c3");
}

#[test]
fn a_step_is_a_sixth_of_a_turn() {
    let puzzle = PuzzleFile::pipes("ne+E W\nNW _").with("shape", "hex").puzzle();
    assert!(!puzzle.start().is_solved());
    assert!(puzzle.replay(puzzle.parse_moves("r1c1").unwrap()).unwrap().is_solved());
    assert!(puzzle.replay(puzzle.parse_moves("r1c1+7").unwrap()).unwrap().is_solved());
}
