use std::collections::BTreeSet;

use crate::Generator;
use crate::puzzle::{Face, Pipe, PipeRule, PipeSet, Pipes, Place, Position, Puzzle, Tile};
use crate::testing::random::{Dice, kinds};
use crate::testing::{PuzzleFile, naive, shown, solver};

/// For each place, the pipes that a route has there.
type Route = Vec<Vec<u8>>;

fn as_route(pipes: &Pipes) -> Route {
    let on = |place| pipes.on(place).iter().map(|sides| sides.0).collect();
    (0..pipes.openings.len()).map(on).collect()
}

/// Each set of the position's joints that joins the terminals and has none to spare. Under `sealed`, also none to add.
fn routes_in(position: &Position) -> Vec<Route> {
    let (board, now) = (position.puzzle.board(), position.to_puzzle());
    let pipes = now.face().pipes().unwrap();
    let mut joints = Vec::new();
    for place in board.tiles() {
        for side in pipes.openings[place].iter().filter(|side| side.leads_on()) {
            let is_met = |&other: &Place| pipes.openings[other].has(side.opposite());
            joints.extend(
                pipes.across(board, place, side).filter(is_met).map(|to| (place, side, to)),
            );
        }
    }
    let cut_down_to = |set: usize| {
        let mut kept = pipes.inlets.clone();
        for (_, &(place, side, other)) in
            joints.iter().enumerate().filter(|(bit, _)| (set >> bit) & 1 == 1)
        {
            kept[place] |= side.into();
            kept[other] |= side.opposite().into();
        }
        let mut cut = pipes.clone();
        for place in board.tiles() {
            cut.put(
                place,
                PipeSet::of(pipes.on(place).iter().map(|pipe| pipe & kept[place])).unwrap(),
            );
        }
        cut
    };
    let is_enough = |&set: &usize| {
        let cut = cut_down_to(set);
        let is_whole = |pipe: &Pipe| pipes.on(pipe.place).iter().any(|own| own == pipe.sides);
        let drops_nothing_wet =
            pipes.rule == PipeRule::Path || cut.route(board).iter().all(is_whole);
        drops_nothing_wet && Face::from(cut).wrong_places(board).is_empty()
    };
    let enough: Vec<usize> = (0..1 << joints.len()).filter(is_enough).collect();
    let is_least = |&&set: &&usize| enough.iter().all(|&other| other == set || other & !set != 0);
    enough.iter().filter(is_least).map(|&set| as_route(&cut_down_to(set))).collect()
}

fn reachable_routes(puzzle: &Puzzle) -> BTreeSet<Route> {
    let solved = naive::reachable(puzzle).filter(|(position, _)| position.is_solved());
    let mut looks = BTreeSet::new();
    let new_looks = solved.filter(|(position, _)| looks.insert(super::look(position)));
    new_looks.flat_map(|(position, _)| routes_in(&position)).collect()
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
