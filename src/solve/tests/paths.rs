use crate::puzzle::{Place, Position, Sides};
use crate::testing::random::Dice;
use crate::testing::{PuzzleFile, assert_par, limits, naive, shown, solver};
use crate::{Puzzle, Solver, Status, Tile};

fn path(tiles: &str, terminals: &str) -> PuzzleFile {
    PuzzleFile::pipes(tiles).with("pipes.rule", "path").with("pipes.terminals", terminals)
}

/// Tries every turn of each tile that an opening of the first terminal's network leads to.
fn par_by_growing(puzzle: &Puzzle) -> Option<u64> {
    fn grow(puzzle: &Puzzle, turns: &mut [Option<u16>], best: &mut u64) {
        let (board, pipes) = (puzzle.board(), puzzle.face().path().unwrap());
        let turned: Vec<u16> = turns.iter().map(|turn| turn.unwrap_or(0)).collect();
        let moves = naive::counts(puzzle, &turned).iter().sum();
        if moves >= *best {
            return;
        }
        let look = |place: Place| pipes.on(place).turned(board.polygon(place), turned[place]);
        let (root, inlet) = pipes.terminals[0];
        let (mut entries, mut done, mut undecided) =
            (vec![(root, Sides::from_iter(inlet))], 0, None);
        while let Some(&(place, entry)) = entries.get(done) {
            if turns[place].is_none() {
                undecided = Some(place);
                break;
            }
            done += 1;
            for side in look(place).through(entry).unwrap_or_default().iter() {
                let next =
                    pipes.across(board, place, side).map(|other| (other, side.opposite().into()));
                entries.extend(next.filter(|next| !entries.contains(next)));
            }
        }
        let Some(place) = undecided else {
            if Position::new(puzzle, turned).is_solved() {
                *best = moves;
            }
            return;
        };
        let period = puzzle.face().period(board, place);
        for turn in 0..if puzzle.is_locked(place) { 1 } else { period } {
            turns[place] = Some(turn);
            grow(puzzle, turns, best);
        }
        turns[place] = None;
    }

    let mut best = u64::MAX;
    grow(puzzle, &mut vec![None; puzzle.board().places()], &mut best);
    (best < u64::MAX).then_some(best)
}

#[test]
fn larger_boards_agree_with_plain_enumeration() {
    let (mut solver, mut outcomes) = (solver(), [0, 0]);
    for seed in 0..600 {
        let mut dice = Dice::new(seed);
        let size = dice.pick(&[(3, 3), (3, 4), (2, 5)]);
        let board = match seed % 4 {
            0 => dice.hex_board((2, 4)),
            1 => dice.mosaic_board(8),
            _ => dice.board(size),
        };
        let puzzle = dice.puzzle(board, "path", "free");
        let par = par_by_growing(&puzzle);
        assert_par(&mut solver, &puzzle, par);
        outcomes[usize::from(par.is_some())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 15), "{outcomes:?}");
}

/// The two share no search: one relaxes and branches, and the other lists routes.
#[test]
fn the_cheapest_tree_is_the_cheapest_of_all_routes() {
    let mut solver = solver();
    for seed in 0..600 {
        let mut dice = Dice::new(seed);
        let board = if seed % 3 == 0 { dice.hex_board((3, 4)) } else { dice.board((4, 5)) };
        let puzzle = dice.puzzle(board, "path", "free");
        let by_routes = solver.budgeted(|_, budget| {
            let goals = crate::solve::faces::goals::Goals::of(&puzzle, budget).unwrap();
            let engine = &mut crate::solve::drives::free::Free(&puzzle);
            crate::solve::compose::solve(&puzzle, goals, engine, budget).into_plan()
        });
        assert_par(&mut solver, &puzzle, by_routes.map(|plan| plan.length));
    }
}

/// Boards of a few kinds of piece, between inlets on the rim.
#[test]
fn mirrors_and_sealed_plumbers_agree_with_plain_enumeration() {
    const PIECES: [&[&str]; 4] = [
        &["LU/RD", "LD/UR", "LR/UD"],
        &["LU/RD", "LD/UR", "LU/RD", "LU", "LR", "LUR", "UR/D"],
        &["LU", "RD", "LD", "UR", "LR", "UD", "LUR", "URD", "L"],
        &["LU/RD", "LD/UR", "LD/UR", "LUR", "LRD/U", "UR"],
    ];
    let (mut solver, mut outcomes) = (solver(), [0, 0]);
    for seed in 0..1200 {
        let mut dice = Dice::new(seed);
        let pieces = dice.pick(&PIECES);
        let mut row = |_| (0..4).map(|_| dice.pick(pieces)).collect::<Vec<_>>().join(" ") + "\n";
        let tiles: String = (0..3).map(&mut row).collect();
        let terminals =
            dice.pick(&["r1c1L r3c4R", "r1c1L r1c1U", "r2c1L r1c3U r3c2D", "r1c2U r1c3U"]);
        let file = path(&tiles, terminals).with("pipes.rule", dice.pick(&["path", "sealed"]));
        let puzzle = file.with("turns", dice.pick(&["clockwise", "either", "any"])).puzzle();
        let par = par_by_growing(&puzzle);
        assert_par(&mut solver, &puzzle, par);
        outcomes[usize::from(par.is_some())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 200), "{outcomes:?}");
}

/// The way comes back through the same tile, which is turned once for both of its pipes.
#[test]
fn a_tile_whose_two_pipes_are_on_the_route_is_paid_for_once() {
    let puzzle = path("LD/UR LD\nLUR LUR", "r1c1L r1c1U r2c2R").with("locked", "r1c2 r2c1 r2c2");
    assert_par(&mut solver(), &puzzle.clone().puzzle(), Some(0));
    assert_par(&mut solver(), &puzzle.with("pipes.tiles", "LU/RD LD\nLUR LUR").puzzle(), Some(1));
}

#[test]
fn water_that_leaks_arrives_only_on_a_path() {
    let leaky = path("LR LRD LR", "r1c1L r1c3R");
    assert_par(&mut solver(), &leaky.clone().puzzle(), Some(0));
    let sealed = leaky.with("pipes.rule", "sealed");
    assert_eq!(sealed.clone().puzzle().start().wrong_tiles(), [Tile::new(1, 2)]);
    let answer = solver().solve(&sealed.clone().puzzle());
    assert!(answer.reason().unwrap().ends_with("solvable if leaks are allowed"));
    assert_par(&mut solver(), &sealed.with("pipes.tiles", "LR LRD LR\nLU L UD").puzzle(), Some(1));
}

/// The only way to the sink crosses r2c2 downwards, loops round, and crosses it again sideways.
#[test]
fn a_route_cannot_use_a_tile_in_two_turns() {
    let crossing = |middle| path(&format!("- D -\nR {middle} LD\n- UR LU"), "r1c2 r2c1");
    assert_par(&mut solver(), &crossing("LURD").puzzle(), Some(0));
    // Only branching gives this reason: the flood and the relaxation both get through.
    let answer = solver().solve(&crossing("UD").puzzle());
    assert_eq!(answer.reason(), Some("no way to turn the tiles solves the board"));
    // An elbow joins the two at once, after it has turned three times.
    assert_par(&mut solver(), &crossing("UR").puzzle(), Some(3));
}

#[test]
fn the_reason_names_the_terminal() {
    let reason = |file: PuzzleFile| solver().solve(&file.puzzle()).reason().unwrap().to_owned();
    let far = reason(path("R LU L", "r1c1 r1c3"));
    assert_eq!(far, "however the tiles turn, no pipe leads from r1c1 to r1c3");
    let shut = reason(path("UD L", "r1c1L r1c2").with("locked", "r1c1"));
    assert_eq!(shut, "tile r1c1 cannot be open at every inlet that it has");
}

#[test]
fn the_route_leaves_out_spare_branches_and_lone_terminals() {
    let puzzle = path("R LRD L\nU U D", "r1c1 r1c3 r2c3").puzzle();
    assert_eq!(puzzle.start().route(), [1, 2, 3].map(|column| Tile::new(1, column)));
    assert_eq!(puzzle.start().wrong_tiles(), [Tile::new(2, 3)]);
    assert!(path("R L", "r1c1").read().unwrap_err().to_string().contains("two terminals"));
}

#[test]
fn many_terminals_get_a_solution_and_a_bound_when_cut_off() {
    for seed in 0..3 {
        let mut dice = Dice::new(seed);
        let mut row =
            |_| (0..20).map(|_| dice.pick(&["LU ", "LUR ", "URD "])).collect::<String>() + "\n";
        let tiles: String = (0..20).map(&mut row).collect();
        let terminals: String =
            (0..36).map(|n| format!("r{}c{} ", 2 + n / 6 * 3, 2 + n % 6 * 3)).collect();
        let puzzle = path(&tiles, &terminals).puzzle();
        let answer = Solver::with_limits(limits().work(Some(500_000))).solve(&puzzle);
        assert_eq!(answer.status(), Status::Bounded, "{}", shown(&puzzle));
        assert!(answer.lower_bound() > Some(0));
    }
}

/// All end pieces of a board of Net are terminals, which leaves next to one route.
#[test]
fn many_terminals_get_a_solution_at_once_and_then_a_shorter_one() {
    let mut shortened = 0;
    for seed in 0..6 {
        let generator = crate::Generator::new(crate::Kind::Pipes).size(9, 9).seed(seed);
        let (net, as_a_tree) = generator.case(1, &mut solver()).unwrap();
        let puzzle = net.with(|parts| {
            let crate::puzzle::Face::Pipes(pipes) = &mut parts.face else { unreachable!() };
            pipes.rule = crate::PipeRule::Path;
            let ends = (0..81).filter(|&place| pipes.openings[place].count() == 1);
            let terminals: Vec<Place> = ends.step_by(1 + seed as usize % 2).collect();
            terminals.into_iter().for_each(|place| pipes.add_terminal(place, None));
        });
        let length_after =
            |work| Solver::with_limits(limits().work(Some(work))).solve(&puzzle).length();
        let (early, late) = (length_after(200_000).unwrap(), length_after(2_000_000).unwrap());
        assert!(late <= early && Some(late) <= as_a_tree.par(), "{}", shown(&puzzle));
        shortened += u32::from(Some(late) < as_a_tree.par());
    }
    assert!(shortened >= 3, "{shortened}");
}
