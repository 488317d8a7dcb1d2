use std::collections::BTreeSet;

use crate::Generator;
use crate::puzzle::{Face, Place, Position, Puzzle, Sides, Tile};
use crate::testing::random::{Dice, kinds};
use crate::testing::{PuzzleFile, naive, shown, solver};

/// Each set of the position's joints that joins the terminals and has none to spare.
fn routes_in(position: &Position) -> Vec<Vec<Sides>> {
    let board = position.puzzle.board();
    let mut pipes = position.to_puzzle().face().pipes().unwrap().clone();
    let mut joints = Vec::new();
    for place in board.tiles() {
        for side in pipes.openings[place].iter() {
            let is_met =
                |&other: &Place| other > place && pipes.openings[other].has(side.opposite());
            joints.extend(
                pipes.across(board, place, side).filter(is_met).map(|to| (place, side, to)),
            );
        }
    }
    let sides_of = |set: usize| {
        let mut sides = vec![Sides::NONE; board.places()];
        for (_, &(place, side, other)) in
            joints.iter().enumerate().filter(|(bit, _)| (set >> bit) & 1 == 1)
        {
            sides[place] = sides[place].with(side);
            sides[other] = sides[other].with(side.opposite());
        }
        sides
    };
    pipes.terminals.iter_mut().for_each(|(_, inlet)| *inlet = None);
    let mut join_all = |set: usize| {
        pipes.openings = sides_of(set);
        Face::from(pipes.clone()).wrong_places(board).is_empty()
    };
    let enough: Vec<usize> = (0..1 << joints.len()).filter(|&set| join_all(set)).collect();
    let is_least = |&&set: &&usize| enough.iter().all(|&other| other == set || other & !set != 0);
    enough.iter().filter(is_least).map(|&set| sides_of(set)).collect()
}

fn reachable_routes(puzzle: &Puzzle) -> BTreeSet<Vec<u8>> {
    let solved = naive::reachable(puzzle).filter(|(position, _)| position.is_solved());
    let routes = solved.flat_map(|(position, _)| routes_in(&position));
    routes.map(|route| route.iter().map(|sides| sides.0).collect()).collect()
}

#[test]
fn analyze_counts_the_routes_that_can_be_reached() {
    let mut several = 0;
    for (face, drive) in kinds().filter(|(face, _)| face.ends_with("path")) {
        for seed in 0..40 {
            let puzzle = Dice::new(seed).small(face, drive);
            let routes = reachable_routes(&puzzle);
            let differs =
                |&at: &Place| routes.iter().any(|route| route[at] != routes.first().unwrap()[at]);
            let board = puzzle.board();
            let ambiguous: Vec<Tile> =
                board.tiles().filter(differs).map(|at| board.name(at)).collect();
            let analysis = solver().analyze(&puzzle);
            let found = (analysis.solutions, analysis.solutions_exact, analysis.ambiguous);
            assert_eq!(found, (routes.len() as u64, true, ambiguous), "{}", shown(&puzzle));
            several += usize::from(routes.len() > 1);
        }
    }
    assert!(several > 20, "{several}");
}

#[test]
fn spare_pieces_do_not_keep_a_path_from_being_unique() {
    let tiles = PuzzleFile::pipes("LR LD UD\nUD UR LR");
    let model = tiles.with("pipes.rule", "path").with("pipes.terminals", "r1c1L r2c3R").puzzle();
    let generator = Generator::like(model).unique().par(5..=5);
    let (puzzle, _) = generator.case(1, &mut solver()).unwrap();
    assert_eq!((naive::par(&puzzle), reachable_routes(&puzzle).len()), (Some(5), 1));
}
