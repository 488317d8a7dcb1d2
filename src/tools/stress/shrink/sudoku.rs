//! Fewer turned boxes. Turning a box never changes whether a sudoku can be restored.

use crate::puzzle::{Position, Puzzle};
use crate::tools::stress::cases::Case;

pub fn turned_boxes(case: &Case) -> u64 {
    case.turns_of_answer().iter().filter(|&&turns| turns != 0).count() as u64
}

/// The list has one length for all grids of a size.
pub fn edits(case: &Case) -> Vec<Option<Puzzle>> {
    let answer = case.turns_of_answer();
    let boxes = answer.len();
    let turned = |turns: &dyn Fn(usize) -> u16| {
        let turns: Vec<u16> = (0..boxes).map(turns).collect();
        turns.iter().any(|&each| each != 0).then(|| Position::new(&case.puzzle, turns).to_puzzle())
    };
    let restored = |is_restored: &dyn Fn(usize) -> bool| {
        turned(&|place| if is_restored(place) { answer[place] } else { 0 })
    };

    let mut puzzles = vec![restored(&|_| true)];
    puzzles.extend((0..boxes).map(|kept| restored(&|place| place != kept)));
    puzzles.extend((0..boxes).map(|chosen| restored(&|place| place == chosen)));
    for quarters in 1..4 {
        puzzles.extend(
            (0..boxes).map(|chosen| turned(&|place| if place == chosen { quarters } else { 0 })),
        );
    }
    puzzles
}
