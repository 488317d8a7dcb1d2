//! Every engine against a naive solver, on seeded random puzzles.

mod certify;
mod combinations;
mod dials;
mod flows;
mod gears;
mod limits;
mod paths;
mod pipes;
mod solutions;
mod sudoku;
mod work;

use crate::testing::random::{Dice, kinds};
use crate::testing::{assert_par, naive, solver};

#[test]
fn every_face_under_every_drive_agrees_with_breadth_first_search() {
    let mut solver = solver();
    for (face, drive) in kinds() {
        let mut outcomes = [0, 0];
        for seed in 0..200 {
            let puzzle = Dice::new(seed).small(face, drive);
            let par = naive::par(&puzzle);
            assert_par(&mut solver, &puzzle, par);
            outcomes[usize::from(par.is_some())] += 1;
        }
        assert!(outcomes[0] >= 3 && outcomes[1] >= 50, "{face}, {drive}: {outcomes:?}");
    }
}
