//! Solvers that use nothing but the plain rules.

use std::collections::VecDeque;

use crate::puzzle::{Face, Move, Place, Position, Puzzle, Turns};

/// Every single move that is legal, unless an end stop is in its way.
pub fn moves(puzzle: &Puzzle) -> Vec<Move> {
    let counts: Vec<i32> = match puzzle.turns() {
        Turns::Clockwise => vec![1],
        Turns::Counterclockwise => vec![-1],
        Turns::Either => vec![1, -1],
        Turns::Any if puzzle.face().stops().is_some() => {
            (1..puzzle.positions().into()).flat_map(|by: i32| [by, -by]).collect()
        }
        Turns::Any => (1..puzzle.positions().into()).collect(),
    };
    let handles = puzzle.handles();
    handles.iter().flat_map(|&at| counts.iter().map(move |&by| puzzle.move_of(at, by))).collect()
}

/// Breadth first: every position that can be reached, with its distance, nearest first.
pub fn reachable(puzzle: &Puzzle) -> impl Iterator<Item = (Position<'_>, u64)> {
    let moves = moves(puzzle);
    let mut seen = rustc_hash::FxHashSet::from_iter([puzzle.start().turned]);
    let mut queue = VecDeque::from([(puzzle.start(), 0)]);
    std::iter::from_fn(move || {
        let (position, distance) = queue.pop_front()?;
        for next in &moves {
            let mut after = position.clone();
            if after.play(next).is_ok() && seen.insert(after.turned.clone()) {
                queue.push_back((after, distance + 1));
            }
        }
        Some((position, distance))
    })
}

pub fn par(puzzle: &Puzzle) -> Option<u64> {
    reachable(puzzle).find(|(position, _)| position.is_solved()).map(|(_, distance)| distance)
}

/// For sudoku or pipes under the free drive: every solved board, by the turns of its tiles. Tiles are
/// laid in reading order, and each is only compared with those before it.
pub fn solved_boards(puzzle: &Puzzle) -> Vec<Vec<u16>> {
    fn lay(puzzle: &Puzzle, faces: &[Face], turns: &mut Vec<u16>, found: &mut Vec<Vec<u16>>) {
        let place = turns.len();
        if place == puzzle.board().places() {
            found.extend(Position::new(puzzle, turns.clone()).is_solved().then(|| turns.clone()));
            return;
        }
        let period = puzzle.period(place);
        for turn in 0..if puzzle.is_locked(place) { 1 } else { period } {
            turns.push(turn);
            if fits(puzzle, faces, turns, place) {
                lay(puzzle, faces, turns, found);
            }
            turns.pop();
        }
    }

    let all_turned =
        |turn| puzzle.face().turned(puzzle.board(), &vec![turn; puzzle.board().places()]);
    let mut found = Vec::new();
    lay(puzzle, &[0, 1, 2, 3].map(all_turned), &mut Vec::new(), &mut found);
    found
}

fn fits(puzzle: &Puzzle, faces: &[Face], turns: &[u16], place: Place) -> bool {
    match puzzle.face() {
        _ if !puzzle.board().has_tile(place) => true,
        Face::Pipes(pipes) => puzzle.board().polygon(place).sides().iter().all(|&side| {
            let opens = |at: Place, side| {
                puzzle.board().polygon(at).turned(pipes.openings[at], turns[at]).has(side)
            };
            match pipes.across(puzzle.board(), place, side) {
                Some(other) => other > place || opens(place, side) == opens(other, side.opposite()),
                None => opens(place, side) == pipes.inlets[place].has(side),
            }
        }),
        Face::Sudoku(sudoku) => {
            let mut seen = vec![[false; 256]; 2 * sudoku.width()];
            let order = sudoku.order;
            let mates =
                (0..=place).filter(|at| at / order == place / order || at % order == place % order);
            mates.into_iter().all(|at| {
                let Face::Sudoku(turned) = &faces[usize::from(turns[at])] else { return false };
                sudoku.box_cells().all(|(row, column)| {
                    let cell = sudoku.cell_index(at, row, column);
                    let lines = [cell / sudoku.width(), sudoku.width() + cell % sudoku.width()];
                    let symbol = usize::from(turned.cells[cell]);
                    lines.iter().all(|&line| !std::mem::replace(&mut seen[line][symbol], true))
                })
            })
        }
        Face::Dials(_) | Face::Picture(_) => true,
    }
}

/// The moves that each tile takes to come to this look, found by turning it.
pub fn counts(puzzle: &Puzzle, turns: &[u16]) -> Vec<u64> {
    let count = |(place, &turn): (Place, &u16)| {
        let period = i32::from(puzzle.period(place));
        let ways = (-7..=7).filter(|steps: &i32| steps.rem_euclid(period) == i32::from(turn));
        let ways = ways.filter(|&steps| steps == 0 || puzzle.turns().allows(steps));
        ways.map(|steps| u64::from(puzzle.turns().moves_in(steps))).min().unwrap()
    };
    turns.iter().enumerate().map(count).collect()
}

pub fn free_par(puzzle: &Puzzle) -> Option<u64> {
    solved_boards(puzzle).iter().map(|turns| counts(puzzle, turns).iter().sum()).min()
}
