use crate::puzzle::{Board, Drive, Shape, Sides, Turns};
use crate::testing::random::Dice;
use crate::testing::{PuzzleFile, assert_par, naive, solver};

fn row(goal: &str, teeth: &str) -> PuzzleFile {
    PuzzleFile::dials(&"0 ".repeat(teeth.split(' ').count()), goal).with("gears.teeth", teeth)
}

#[test]
fn contest_boards_agree_with_breadth_first_search() {
    let mut solver = solver();
    for seed in 0..8 {
        let puzzle = Dice::new(seed).puzzle(Board::rectangle(3, 3), "picture", "gears");
        let puzzle = puzzle.unlocked().with(|parts| parts.turns = Turns::Clockwise);
        assert_par(&mut solver, &puzzle, naive::par(&puzzle));
    }
}

#[test]
fn the_two_engines_agree_on_contest_boards() {
    let mut solver = solver();
    for seed in 0..300 {
        let puzzle = Dice::new(seed).puzzle(Board::rectangle(3, 3), "picture", "gears");
        let puzzle = puzzle.unlocked();
        // An empty row more takes the board to the engine for any size.
        let wider = puzzle.with(|parts| {
            parts.board = Board::new(Shape::Square, &[3; 4], vec![9, 10, 11]);
            let mut picture = puzzle.face().picture().unwrap().clone();
            picture.start.extend(['_'; 12]);
            picture.goal.extend(['_'; 12]);
            parts.face = picture.into();
            parts.drive =
                Drive::Gears([parts.drive.all_teeth().unwrap(), &[Sides::NONE; 3]].concat());
        });
        let par = solver.solve(&puzzle).par();
        assert_par(&mut solver, &wider, par);
    }
}

#[test]
fn the_mesh_is_judged_before_the_turn() {
    // These mesh only until they have turned, and those only once they have.
    assert_par(&mut solver(), &row("1 3", "R L").puzzle(), Some(1));
    assert_par(&mut solver(), &row("1 0", "U L").puzzle(), Some(1));
}

#[test]
fn a_lone_gear_does_not_go_backwards() {
    assert_par(&mut solver(), &row("3 0", "L R").puzzle(), Some(3));
    assert_par(&mut solver(), &row("3 0", "L R").with("turns", "either").puzzle(), Some(1));
}

#[test]
fn a_symmetric_tile_has_several_goals() {
    // The right tile is driven backwards, which is right only by its symmetry.
    let picture = PuzzleFile::picture("#. #.\n.. .#", ".# .#\n.. #.").with("gears.teeth", "R L");
    assert_par(&mut solver(), &picture.puzzle(), Some(1));
}

#[test]
fn a_driven_gear_can_mesh_anew_by_turning_backwards() {
    let puzzle = row("1 3 2 0", "UR LD LRD -").puzzle();
    assert_par(&mut solver(), &puzzle, Some(3));
}

#[test]
fn reasons_are_in_the_terms_of_the_puzzle() {
    let reason = |file: PuzzleFile| solver().solve(&file.puzzle()).reason().unwrap().to_owned();
    let mismatch = PuzzleFile::picture("#. #.\n.. ..", "#. ##\n.. ..").with("gears.teeth", "R L");
    assert_eq!(reason(mismatch), "tile r1c2 does not match its goal, whichever way it turns");
    assert_eq!(reason(row("1 1", "LURD LURD")), "no moves solve this board");
    assert!(reason(row("1 1 0 0", "LURD LURD - -")).contains("r1c1 and r1c2"));
}
