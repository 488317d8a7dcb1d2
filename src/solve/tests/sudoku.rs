use crate::Status;
use crate::puzzle::{Board, Drive, Handle, Puzzle, Turns};
use crate::solve::faces::sudoku::{contest_par, contest_plan};
use crate::testing::random::Dice;
use crate::testing::{PuzzleFile, assert_par, naive, shown, simd_levels, solver};

/// The counts of the best solution, box by box; of several, the least.
fn best_counts(puzzle: &Puzzle) -> Option<Vec<u64>> {
    let all = naive::solved_boards(puzzle).into_iter().map(|turns| naive::counts(puzzle, &turns));
    all.min_by_key(|counts| (counts.iter().sum::<u64>(), counts.clone()))
}

fn counts_of(puzzle: &Puzzle, steps: impl IntoIterator<Item = (Handle, i32)>) -> Vec<u64> {
    let mut counts = vec![0; puzzle.board().places()];
    steps.into_iter().for_each(|(handle, by)| {
        counts[handle.place().unwrap()] += u64::from(puzzle.turns().moves_in(by))
    });
    counts
}

#[test]
fn every_size_and_rule_agrees_with_backtracking_even_on_ties() {
    let mut solver = solver();
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let order = dice.pick(&[2, 3, 3, 4, 4]);
        let puzzle = dice.puzzle(Board::rectangle(order, order), "sudoku", "free");
        let answer = solver.solve(&puzzle);
        let steps = answer.moves().map(|m| (puzzle.handle_of(&m).unwrap(), m.steps()));
        let found = answer.par().map(|_| counts_of(&puzzle, steps));
        assert_eq!(found, best_counts(&puzzle), "{}", shown(&puzzle));
    }
}

#[test]
fn every_vector_back_end_agrees_with_backtracking() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let puzzle = dice.puzzle(Board::rectangle(4, 4), "sudoku", "free").unlocked();
        let expected = best_counts(&puzzle);
        for level in simd_levels() {
            let found = contest_plan(level, &puzzle).map(|plan| counts_of(&puzzle, plan.steps));
            assert_eq!(found, expected, "{level:?}\n{}", shown(&puzzle));
            let par = expected.as_ref().map(|counts| counts.iter().sum());
            assert_eq!(contest_par(level, &puzzle), par, "{level:?}\n{}", shown(&puzzle));
        }
    }
}

/// A solved grid whose symbols are random sums of the bits of row and column. Many of these have several
/// choices of quarters.
#[cfg(feature = "system")]
fn linear_sudoku(dice: &mut Dice) -> Puzzle {
    use crate::puzzle::{Position, Sudoku, Symbols};
    use crate::solve::search::bits::set_bits;

    loop {
        let of_bit = [(); 8].map(|()| dice.below(16) as u8);
        let symbol = |cell: u8| set_bits(cell).fold(0, |sum, bit| sum ^ of_bit[bit]);
        let cells = (0..=u8::MAX).map(symbol).collect();
        let face = Sudoku { order: 4, cells, symbols: Symbols::Hexadecimal }.into();
        let puzzle = Puzzle::of(Board::rectangle(4, 4), face, Drive::Free);
        if puzzle.start().is_solved() {
            return Position::new(&puzzle, (0..16).map(|_| dice.below(4)).collect()).to_puzzle();
        }
    }
}

#[cfg(feature = "system")]
#[test]
fn grids_that_share_a_vector_each_get_their_own_par() {
    use crate::solve::faces::sudoku::{contest_pars, tally::CHOICES};

    let mut dice = Dice::new(0);
    for &turns in Turns::ALL {
        let mut puzzle = || match dice.chance(0.3) {
            true => linear_sudoku(&mut dice),
            false => dice.puzzle(Board::rectangle(4, 4), "sudoku", "free").unlocked(),
        };
        let puzzles = [(); 50].map(|()| puzzle().with(|parts| parts.turns = turns));
        let grids = puzzles.each_ref().map(|puzzle| puzzle.bare_grid().unwrap());
        let expected = puzzles.each_ref().map(naive::free_par);
        for level in simd_levels() {
            CHOICES.set(0);
            let pars: Vec<_> = contest_pars(level, &grids, turns).collect();
            assert_eq!(pars, expected, "{level:?} {turns}");
            assert!(CHOICES.get() > 2 * grids.len() as u64, "too few grids had several choices");
        }
    }
}

#[test]
fn larger_grids_agree_with_backtracking() {
    for seed in 0..12 {
        let order = 5 + seed as usize % 2;
        let puzzle = Dice::new(seed).puzzle(Board::rectangle(order, order), "sudoku", "free");
        assert_par(&mut solver(), &puzzle, naive::free_par(&puzzle));
    }
}

#[test]
fn the_direction_of_a_turn_matters() {
    // The first box is one counterclockwise turn from its place in 1234/3412/2143/4321.
    let grid = PuzzleFile::sudoku("2434\n1312\n2143\n4321");
    for (turns, par) in [(Turns::Clockwise, 1), (Turns::Counterclockwise, 3), (Turns::Either, 1)] {
        assert_par(&mut solver(), &grid.clone().with("turns", turns.name()).puzzle(), Some(par));
    }
}

#[test]
fn the_largest_patterned_grid_gets_the_best_of_its_many_solutions() {
    let mut dice = Dice::new(1);
    let face = crate::tools::generate::sudoku::grid(16, 0, &mut dice.0).into();
    let solved = Puzzle::of(Board::rectangle(16, 16), face, Drive::Free);
    let turned: Vec<u16> = (0..256).map(|_| dice.below(4)).collect();
    let puzzle = crate::Position::new(&solved, turned.clone()).to_puzzle();

    // Each box may be half-turned together with its three mirror images.
    let team = |box_: usize| [box_, box_ ^ 15, box_ ^ 240, box_ ^ 255];
    let cost = |box_, half: u16| {
        team(box_).iter().map(|&at| u64::from((4 + half - turned[at]) % 4)).sum::<u64>()
    };
    let par = (0..256).filter(|box_| box_ & 0x88 == 0).map(|at| cost(at, 0).min(cost(at, 2))).sum();
    assert_par(&mut solver(), &puzzle, Some(par));
}

#[test]
fn the_reason_names_the_box_and_the_symbol() {
    let puzzle = PuzzleFile::sudoku("1234\n3412\n2144\n4321").puzzle();
    let answer = solver().solve(&puzzle);
    assert_eq!(answer.status(), Status::Unsolvable);
    assert_eq!(answer.reason(), Some("box r2c2 holds 4 twice"));
}

#[test]
fn locks_are_not_blamed_for_a_grid_that_has_no_solution_without_them() {
    let puzzle = PuzzleFile::sudoku("3432\n1241\n3112\n2434").with("locked", "r2c1 r2c2").read();
    let answer = solver().solve(&puzzle.unwrap());
    assert_eq!(answer.reason(), Some("however the boxes are turned, a symbol repeats"));
}
