//! What a person would look for in a case that fails.

use super::cases::{Case, Subject};
use super::sawtooth::{Piece, Sawtooth};
use crate::puzzle::{Puzzle, Sides, Tile, counted};
use crate::solve::Solver;

/// A tile that misses its goal by more cells is simply another picture.
const NEAR_MISS: u32 = 4;

/// Like all clues, a whole sentence.
pub fn about_the_answer(case: &Case) -> Option<String> {
    match case.answer.reason() {
        Some(reason) => Some(format!("There is no solution: {reason}.")),
        None => (case.answer.par() == Some(0)).then(|| "The start is solved already.".to_owned()),
    }
}

pub fn about_symmetry(case: &Case, solver: &mut Solver) -> Vec<String> {
    match case.subject() {
        Subject::Pipes(_) => Vec::new(),
        Subject::Gears(board) => about_pictures(&case.puzzle, board),
        Subject::Sudoku => about_solutions(&case.puzzle, solver).into_iter().collect(),
    }
}

fn about_pictures(puzzle: &Puzzle, Sawtooth(pieces): Sawtooth) -> Vec<String> {
    let mut clues = Vec::new();
    let mut say = |label: &str, is_meant: &dyn Fn(&Piece) -> bool| {
        let meant = puzzle.tiles().zip(&pieces).filter(|(_, piece)| is_meant(piece));
        let tiles: Vec<Tile> = meant.map(|(tile, _)| tile).collect();
        if !tiles.is_empty() {
            clues.push(format!("{label}: {}.", puzzle.list_tiles(&tiles, tiles.len())));
        }
    };
    let has_period = |piece: &Piece, period| piece.misfit() == 0 && piece.goal.period() == period;
    say("Symmetric, so that two of the four turns fit", &|piece| has_period(piece, 2));
    say("Symmetric, so that every turn fits", &|piece| {
        has_period(piece, 1) && *piece != Piece::EMPTY
    });
    say("Nearly symmetric, but only one turn fits", &|piece| {
        let is_near = |cells: &u64| (1..=NEAR_MISS).contains(&cells.count_ones());
        has_period(piece, 4) && piece.differences().iter().any(is_near)
    });
    if pieces.contains(&Piece::EMPTY) {
        clues.push("A blank tile fits every way up.".to_owned());
    }
    for (tile, piece) in puzzle.tiles().zip(pieces) {
        if (1..=NEAR_MISS).contains(&piece.misfit()) {
            clues.push(format!(
                "At best, {tile} misses its goal by {}.",
                counted(piece.misfit(), "cell")
            ));
        }
    }
    clues
}

/// A grid and its twin with every box half-turned count as one solution.
fn about_solutions(puzzle: &Puzzle, solver: &mut Solver) -> Option<String> {
    let grids = solver.analyze(puzzle).solutions.saturating_mul(2);
    let clue = format!(
        "The boxes can be turned into at least {grids} solved grids, and the nearest counts."
    );
    (grids > 0).then_some(clue)
}

/// For a case that has a picture to reach: a board that shows it.
pub fn goal_board(puzzle: &Puzzle) -> Option<Puzzle> {
    let at_goal = |Piece { goal, .. }: Piece| Piece { start: goal, goal, teeth: Sides::NONE };
    Some(Sawtooth(Sawtooth::of(puzzle)?.0.map(at_goal)).puzzle())
}
