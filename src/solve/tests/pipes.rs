use crate::solve::drives::free::any_solution;
use crate::solve::faces::pipes::deduce;
use crate::solve::search::deduction::Deduced;
use crate::testing::random::Dice;
use crate::testing::{PuzzleFile, assert_par, limits, naive, solver};
use crate::{Puzzle, Solver, Status};

#[test]
fn boards_with_several_patches_agree_with_backtracking() {
    let (mut solver, mut ambiguous) = (solver(), 0);
    for seed in 0..3000 {
        let mut dice = Dice::new(seed);
        let size = dice.pick(&[(1, 6), (2, 8), (4, 4), (5, 5), (6, 5), (10, 4), (14, 3)]);
        let board = dice.board(size);
        let puzzle = dice.puzzle(board, "pipes", "free");
        ambiguous += usize::from(naive::solved_boards(&puzzle).len() > 2);
        assert_par(&mut solver, &puzzle, naive::free_par(&puzzle));
    }
    assert!(ambiguous > 50, "{ambiguous}");
}

#[test]
fn a_looser_rule_is_named_where_it_would_do() {
    let reason =
        |tiles| solver().solve(&PuzzleFile::pipes(tiles).puzzle()).reason().unwrap().to_owned();
    assert!(reason("┌┐\n└┘").ends_with("solvable if loops are allowed"));
    assert!(reason("╶╴-╶╴").ends_with("solvable if loops and separate networks are allowed"));
    assert_eq!(reason("╶┼╴"), "tile r1c2 has a loose end whichever way it turns");
}

#[test]
fn an_opening_that_faces_a_wall_is_a_loose_end() {
    let pair = PuzzleFile::pipes("R L").with("pipes.wrap", true);
    assert_par(&mut solver(), &pair.clone().puzzle(), Some(0));
    assert_par(&mut solver(), &pair.with("pipes.walls", "r1c1R").puzzle(), Some(4));
}

/// A square of end pieces, which pair off like dominoes in very many ways.
fn dominoes(seed: u64, size: usize, ends: &[&str]) -> PuzzleFile {
    let mut dice = Dice::new(seed);
    let row = |_| (0..size).map(|_| dice.pick(ends)).collect::<String>() + "\n";
    let tiles: String = (0..size).map(row).collect();
    PuzzleFile::pipes(&tiles).with("pipes.rule", "closed")
}

#[test]
fn a_board_with_many_solutions_gets_its_best_and_never_a_bound_above_it() {
    for seed in 0..3 {
        let puzzle = dominoes(seed, 6, &["L ", "U ", "R ", "D "]).puzzle();
        let par = naive::free_par(&puzzle);
        assert_par(&mut solver(), &puzzle, par);
        let cut = solver().budgeted(|engines, budget| {
            budget.work.within(110_000, || engines.solve(&puzzle, budget))
        });
        assert!(cut.lower_bound() <= par && par <= cut.length());
    }
}

/// The length of the solution that polishing starts from.
fn unpolished_length(puzzle: &Puzzle) -> u64 {
    let pipes = puzzle.face().pipes().unwrap();
    let tiles: Vec<_> = puzzle.board().tiles().collect();
    let picks = solver().budgeted(|_, budget| {
        let Ok(Deduced::Open(mut deduction)) = deduce(puzzle, pipes, budget) else { return None };
        any_solution(&mut *deduction, &tiles, budget).unwrap()
    });
    picks.unwrap().iter().map(|&(_, turn)| u64::from(puzzle.turns().cost(turn, 6))).sum()
}

/// Branch and bound gives nothing until it has the proof, and hexagons have no flow. So a bounded answer comes from polishing.
#[test]
fn polishing_shortens_a_solution_that_cannot_be_proven() {
    for seed in 0..3 {
        let puzzle = dominoes(seed, 12, &["W ", "NW ", "NE ", "E "]).with("shape", "hex").puzzle();
        let answer = Solver::with_limits(limits().work(Some(200_000))).solve(&puzzle);
        assert_eq!(answer.status(), Status::Bounded);
        let (polished, unpolished) = (answer.length().unwrap(), unpolished_length(&puzzle));
        assert!(polished < unpolished, "{polished} against {unpolished}");
    }
}

#[test]
fn hexagonal_boards_agree_with_backtracking() {
    let (mut solver, mut outcomes) = (solver(), [0, 0]);
    for seed in 0..1500 {
        let mut dice = Dice::new(seed);
        let size = dice.pick(&[(1, 5), (5, 1), (2, 2), (2, 6), (3, 3), (4, 4), (5, 3)]);
        let board = dice.hex_board(size);
        let puzzle = dice.puzzle(board, "pipes", "free");
        let par = naive::free_par(&puzzle);
        assert_par(&mut solver, &puzzle, par);
        outcomes[usize::from(par.is_some())] += 1;
    }
    assert!(outcomes[0] > 100 && outcomes[1] > 500, "{outcomes:?}");
}

#[test]
fn boards_of_every_tiling_agree_with_backtracking() {
    let (mut solver, mut outcomes) = (solver(), [0, 0]);
    for seed in 0..2500 {
        let mut dice = Dice::new(seed);
        let places = dice.pick(&[6, 12, 18, 24]);
        let board = dice.mosaic_board(places);
        let puzzle = dice.puzzle(board, "pipes", "free");
        let par = naive::free_par(&puzzle);
        assert_par(&mut solver, &puzzle, par);
        outcomes[usize::from(par.is_some())] += 1;
    }
    assert!(outcomes[0] > 100 && outcomes[1] > 1000, "{outcomes:?}");
}

#[test]
fn separate_pipes_are_joined_and_looped_each_on_its_own() {
    let eight = |middle| PuzzleFile::pipes(&format!("- RD LD\nR {middle} LU\n- U -"));
    assert_par(&mut solver(), &eight("LR/UD").puzzle(), Some(0));
    assert_par(&mut solver(), &eight("LURD").puzzle(), None);
    // The other way up, its upper right bend closes a loop and leaves the ends apart from that.
    assert_par(&mut solver(), &eight("LD/UR").puzzle(), Some(1));
    assert_par(&mut solver(), &eight("LD/UR").with("pipes.rule", "closed").puzzle(), Some(0));
    assert!(eight("LU/UD").read().unwrap_err().to_string().contains("share no side"));
    let on_a_bridge =
        eight("LR/UD").with("pipes.rule", "path").with("pipes.terminals", "r2c1 r2c2");
    assert!(on_a_bridge.read().unwrap_err().to_string().contains("needs a side"));
}

#[test]
fn an_inlet_has_to_be_open_and_is_no_loose_end() {
    let pipes = PuzzleFile::pipes("UD L");
    assert_par(&mut solver(), &pipes.clone().puzzle(), None);
    assert_par(&mut solver(), &pipes.clone().with("pipes.terminals", "r1c1L").puzzle(), Some(1));
    assert_par(&mut solver(), &pipes.clone().with("pipes.terminals", "r1c1U").puzzle(), None);
    let inward = pipes.with("pipes.terminals", "r1c1R").read().unwrap_err();
    assert!(inward.to_string().contains("r1c1 faces r1c2"), "{inward}");
}

/// Its patch is large enough for a flow, and has tiles that look the same to one however they turn.
#[test]
fn a_large_patch_with_double_bends_agrees_with_backtracking() {
    let tiles = "LRD ULD URD ULR\nURD UL/RD ULR RD\nL/D L/URD R/UL U\nLRD UL/D R/UD UR\n\
                 ULD URD LR/D ULD\nUR ULRD ULR LRD\nULD URD L/U ULR";
    let file = PuzzleFile::pipes(tiles).with("pipes.wrap", true).with("pipes.rule", "connected");
    for turns in ["any", "clockwise"] {
        let puzzle = file.clone().with("turns", turns).puzzle();
        let par = naive::free_par(&puzzle);
        assert!(par.is_some());
        assert_par(&mut solver(), &puzzle, par);
    }
}
