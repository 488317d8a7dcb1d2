//! `stress` finds every slip, and shrinks it to one small case. The solvers run in this process, for speed.

use std::io;
use std::time::Duration;

use turnwise::service::{Counterexample, Ending, Fault, Finding, Program, Run, Stress};
use turnwise::{Format, Solver};

use super::gears::{self, Gears};
use super::sudoku::{self, Sudoku};
use super::{Case, pictures, read_cases};

/// Gives the output for an input.
struct InProcess<F>(F);

impl<F: FnMut(&str) -> String> Program for InProcess<F> {
    fn run(&mut self, input: &str, _: usize) -> io::Result<Run> {
        let output = (self.0)(input).into_bytes();
        Ok(Run { ending: Ending::Finished, output, errors: String::new(), time: Duration::ZERO })
    }
}

fn line(answer: Option<u32>) -> String {
    format!("{}\n", answer.map_or(-1, i64::from))
}

fn output_with<C: Case>(slip: Option<C::Slip>, input: &str) -> String {
    read_cases::<C>(input).iter().map(|case| line(case.solve(slip))).collect()
}

/// Every input on the way has to be valid.
fn hunt(
    format: Format,
    seed: u64,
    inputs: u64,
    mut solve: impl FnMut(&str) -> String,
) -> Option<Counterexample> {
    let mut solver = Solver::new();
    let mut program = InProcess(|input: &str| {
        format.validate(input.as_bytes(), |puzzle| solver.count(puzzle)).unwrap();
        solve(input)
    });
    match Stress::new(format, seed).unwrap().run(&mut program, inputs).unwrap() {
        Finding::Passed { .. } => None,
        Finding::Failed { counterexample, .. } => Some(*counterexample),
    }
}

fn caught<C: Case>(format: Format, slip: C::Slip) -> Counterexample {
    let counterexample = hunt(format, 1, 100, |input| output_with::<C>(Some(slip), input));
    let counterexample = counterexample.unwrap_or_else(|| panic!("{slip:?} passes"));
    assert_eq!(
        (counterexample.fault, counterexample.cases.len()),
        (Fault::WrongAnswer, 1),
        "{slip:?}"
    );
    assert_eq!(
        counterexample.expected(),
        output_with::<C>(None, &counterexample.input),
        "{slip:?}"
    );
    assert_eq!(
        counterexample.output,
        output_with::<C>(Some(slip), &counterexample.input),
        "{slip:?}"
    );
    assert_ne!(counterexample.output, counterexample.expected(), "{slip:?}");
    counterexample
}

/// With `None`, no mistake may be named.
fn assert_names(counterexample: &Counterexample, words: Option<&str>) {
    match (&counterexample.mistakes[..], words) {
        ([mistake], Some(words)) if mistake.contains(words) => {}
        ([], None) => {}
        (mistakes, _) => panic!("{mistakes:?} are named, and not {words:?}"),
    }
}

fn teeth(input: &str) -> usize {
    input.lines().skip(1).flat_map(str::split_whitespace).filter(|&word| word == "1").count()
}

#[test]
fn every_slip_in_gears_is_caught_on_one_case_with_few_teeth() {
    use gears::Slip::*;
    use pictures::Slip::*;
    for &slip in Gears::SLIPS {
        let counterexample = caught::<Gears>(Format::Zoj3814, slip);
        // Over 27 moves take many teeth.
        assert!(
            teeth(&counterexample.input) <= 8 || slip == DepthCapped,
            "{slip:?}\n{}",
            counterexample.input
        );
        let words = match slip {
            Comparing(
                SkipsTopRow | SkipsBottomRow | SkipsLeftColumn | SkipsRightColumn | SkipsFirstCell
                | SkipsLastCell,
            ) => Some("leaves out cells"),
            Comparing(OnlyFirstMatch) => Some("one fitting turn"),
            Comparing(MisfitIsFree | MisfitStaysUnturned) => Some("fits its goal no way up"),
            Comparing(TurnsBackwards) => Some("turns pictures in the other direction"),
            TeethStayPut => Some("leaves the teeth"),
            TeethTurnBackwards => Some("turns teeth in the other direction"),
            DrivenTurnTheSameWay => Some("the same way"),
            OnlyNeighboursDriven => Some("only the chosen tile's neighbours"),
            DrivesOnlyRightAndDown => Some("only to the right"),
            OneToothedSideMeshes => Some("only one of them has teeth"),
            MeshJudgedAfterTheTurn => Some("after the turn"),
            AlsoCounterclockwise => Some("either way"),
            Comparing(CountsInk | NearlySymmetricIsSymmetric | HalfSymmetricIsFree)
            | DepthCapped
            | SolvedStartIsMissed => None,
        };
        assert_names(&counterexample, words);
    }
}

#[test]
fn every_slip_in_sudoku_is_caught_on_one_case() {
    use sudoku::Slip::*;
    for &slip in Sudoku::SLIPS {
        let counterexample = caught::<Sudoku>(Format::Hdu6341, slip);
        let words = match slip {
            TurnsBackwards => Some("other direction"),
            TurnsEitherWay => Some("either way"),
            CountsBoxesNotTurns => Some("counts the boxes"),
            AtMostTwoTurns => Some("three times"),
            FirstBoxFixed => Some("first box"),
            FirstSolution => Some("first solution"),
            OnlyRows => Some("columns unchecked"),
            OnlyColumns => Some("rows unchecked"),
            TransposesInsteadOfTurning
            | LastBoxForgotten
            | GreedyByBands
            | OnlyFirstLinesOfABox
            | LettersCountFromZero
            | FirstBestTooSmall => None,
        };
        assert_names(&counterexample, words);
        if matches!(slip, TurnsBackwards | TurnsEitherWay | CountsBoxesNotTurns) {
            assert_eq!(counterexample.cases[0].1.grouped_moves().len(), 1, "{slip:?}");
        }
    }
}

#[test]
fn a_right_solver_passes() {
    assert!(hunt(Format::Hdu6341, 2, 50, |input| output_with::<Sudoku>(None, input)).is_none());
    assert!(hunt(Format::Zoj3814, 2, 20, |input| output_with::<Gears>(None, input)).is_none());
}

#[test]
fn a_best_that_is_not_reset_takes_two_cases() {
    let solve = |input: &str| {
        let mut best = u32::MAX;
        let answer = |case: &Sudoku| {
            best = best.min(case.solve(None).unwrap());
            line(Some(best))
        };
        read_cases(input).iter().map(answer).collect()
    };
    let counterexample = hunt(Format::Hdu6341, 1, 100, solve).unwrap();
    assert_eq!(
        (counterexample.expected().as_str(), counterexample.output.as_str()),
        ("0\n1\n", "0\n0\n")
    );
    assert!(
        counterexample.clues[0].starts_with("Case 2 passes alone, and fails after"),
        "{:?}",
        counterexample.clues
    );
    assert_names(&counterexample, None);
}

#[test]
fn an_array_that_is_too_short_takes_one_case_more_than_it_holds() {
    let solve = |input: &str| {
        read_cases::<Sudoku>(input).iter().take(100).map(|case| line(case.solve(None))).collect()
    };
    assert_eq!(hunt(Format::Hdu6341, 1, 100, solve).unwrap().cases.len(), 101);
}

#[test]
fn a_seed_gives_one_input_and_says_which_tiles_are_symmetric() {
    let slip = gears::Slip::Comparing(pictures::Slip::OnlyFirstMatch);
    let with_seed = |seed| {
        hunt(Format::Zoj3814, seed, 100, |input| output_with::<Gears>(Some(slip), input)).unwrap()
    };
    let counterexample = with_seed(5);
    assert_eq!(counterexample.input, with_seed(5).input);
    assert_ne!(counterexample.input, with_seed(6).input);
    assert!(
        counterexample.clues.iter().any(|clue| clue.starts_with("Symmetric")),
        "{:?}",
        counterexample.clues
    );
}

/// Turns the boxes from `index` on counterclockwise in every way, with only the lines checked. Gives the fewest turns.
fn luogu_without_boxes(grid: &mut [Vec<u8>], order: usize, index: usize) -> Option<Vec<String>> {
    if index == order * order {
        return Some(Vec::new());
    }
    let (top, left) = (index / order * order, index % order * order);
    let mut best: Option<Vec<String>> = None;
    for turns in 0..4 {
        let is_new = |(row, column): (usize, usize)| {
            let digit = grid[row][column];
            (0..column).all(|at| grid[row][at] != digit)
                && (0..row).all(|at| grid[at][column] != digit)
        };
        let cells = (0..order * order).map(|cell| (top + cell / order, left + cell % order));
        if cells.clone().all(is_new)
            && let Some(later) = luogu_without_boxes(grid, order, index + 1)
            && best.as_ref().is_none_or(|best| turns + later.len() < best.len())
        {
            best = Some(
                [vec![format!("{} {}\n", index / order + 1, index % order + 1); turns], later]
                    .concat(),
            );
        }
        let before = grid.to_vec();
        for (row, column) in cells {
            grid[row][column] = before[top + column - left][left + order - 1 - (row - top)];
        }
    }
    best
}

#[test]
fn unchecked_boxes_are_named_for_luogu() {
    let solve = |input: &str| {
        let mut grid: Vec<Vec<u8>> = input.lines().skip(1).map(Vec::from).collect();
        let order = grid.len().isqrt();
        let moves = luogu_without_boxes(&mut grid, order, 0);
        moves.map_or("-1\n".into(), |moves| format!("{}\n{}", moves.len(), moves.concat()))
    };
    let counterexample = hunt(Format::Luogu8549, 1, 100, solve).unwrap();
    assert_eq!(counterexample.expected(), "-1\n");
    assert_names(&counterexample, Some("boxes unchecked"));
}

/// Right, unless `ending` says otherwise of the number of cases. It claims to take so long for each.
struct Timed(Duration, fn(usize) -> Ending);

impl Program for Timed {
    fn run(&mut self, input: &str, _: usize) -> io::Result<Run> {
        let cases = read_cases::<Sudoku>(input).len();
        let (ending, output) = (self.1(cases), output_with::<Sudoku>(None, input).into_bytes());
        Ok(Run { ending, output, errors: String::new(), time: self.0 })
    }
}

#[test]
fn crashes_and_time_outs_on_many_cases_are_shrunk_while_there_is_time() {
    let outcome = |mut program: Timed| match Stress::new(Format::Hdu6341, 1)
        .unwrap()
        .run(&mut program, 100)
        .unwrap()
    {
        Finding::Passed { .. } => panic!("it passes"),
        Finding::Failed { counterexample, is_cut_short, .. } => {
            (counterexample.fault, counterexample.cases.len(), is_cut_short)
        }
    };
    let overflows =
        |cases| if cases > 100 { Ending::Crashed("signal 11".into()) } else { Ending::Finished };
    let hangs_on_a_second = |cases| if cases > 1 { Ending::TimedOut } else { Ending::Finished };
    let is_slow = |cases| if cases > 500 { Ending::TimedOut } else { Ending::Finished };
    let quick = Duration::from_millis(50);
    assert_eq!(outcome(Timed(quick, overflows)), (Fault::Crash, 101, false));
    assert_eq!(outcome(Timed(quick, hangs_on_a_second)), (Fault::Timeout, 2, false));
    assert_eq!(outcome(Timed(quick, is_slow)), (Fault::Timeout, 1000, false));
    assert_eq!(outcome(Timed(Duration::from_secs(20), overflows)), (Fault::Crash, 250, true));
}
