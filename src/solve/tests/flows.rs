//! Pipes that deduction cannot start on, and which so go to the flow.

use rand::seq::SliceRandom;

use crate::puzzle::{
    Board, Drive, Face, PipeRule, Pipes, Position, Puzzle, Side, Sides, Status, Turns,
};
use crate::solve::Solver;
use crate::solve::faces::pipes::deduce;
use crate::solve::search::deduction::{Deduced, patches};
use crate::solve::search::tie_break::MOST_PLACES;
use crate::testing::random::Dice;
use crate::testing::{assert_par, limits, naive, shown, solver};

/// Each layer pairs off most tiles, so one gives end pieces, and two give elbows and straights. A negative has just the other edges.
fn like_pipes(
    dice: &mut Dice,
    (rows, columns): (usize, usize),
    wrap: bool,
    layers: usize,
    is_negative: bool,
) -> Puzzle {
    let board = Board::rectangle(rows, columns);
    let edges_at = |place| {
        [Side::Right, Side::Down]
            .map(|side| Some((place, side, board.neighbour(place, side, wrap)?)))
    };
    let mut edges: Vec<_> =
        board.tiles().flat_map(edges_at).flatten().map(|edge| (edge, false)).collect();
    for _ in 0..layers {
        edges.shuffle(&mut dice.0);
        let mut is_paired = vec![false; board.places()];
        for ((place, _, other), is_laid) in &mut edges {
            if !*is_laid && !is_paired[*place] && !is_paired[*other] {
                (*is_laid, is_paired[*place], is_paired[*other]) = (true, true, true);
            }
        }
    }
    let mut openings = vec![Sides::NONE; board.places()];
    for ((place, side, other), _) in
        edges.into_iter().filter(|&(_, is_laid)| is_laid != is_negative)
    {
        openings[place] = openings[place].with(side);
        openings[other] = openings[other].with(side.opposite());
    }
    let turned = board.tiles().map(|_| dice.below(4)).collect();
    let solved =
        Puzzle::of(board, Face::Pipes(Pipes::new(openings, wrap, PipeRule::Closed)), Drive::Free);
    Position::new(&solved, turned).to_puzzle()
}

fn largest_patch(puzzle: &Puzzle) -> usize {
    solver().budgeted(|_, budget| {
        match deduce(puzzle, puzzle.face().pipes().unwrap(), budget).unwrap() {
            Deduced::Open(deduction) => {
                patches(&*deduction, puzzle.board().tiles()).iter().map(Vec::len).max().unwrap_or(0)
            }
            Deduced::Unsolvable(_) => 0,
        }
    })
}

#[test]
fn flows_agree_with_backtracking_under_every_turn_rule() {
    let (mut solver, mut by_flow) = (solver(), [0; 3]);
    for seed in 0..900 {
        let mut dice = Dice::new(seed);
        let (layers, is_negative) = dice.pick(&[(1, false), (1, true), (2, false), (2, true)]);
        let size = dice.pick(&[(4, 5), (5, 5), (4, 6), (3, 7), (2, 10), (1, 20)]);
        let wrap = dice.chance(0.8);
        let puzzle = like_pipes(&mut dice, size, wrap, layers, is_negative).with(|parts| {
            parts.turns = dice.pick(Turns::ALL);
            parts.locked = (0..dice.pick(&[0, 0, 0, 1])).collect();
            if let Face::Pipes(pipes) = &mut parts.face {
                pipes.rule = dice.pick(&[PipeRule::Closed, PipeRule::Closed, PipeRule::Connected]);
            }
        });
        if largest_patch(&puzzle) <= MOST_PLACES {
            continue;
        }
        let par = naive::free_par(&puzzle);
        assert_par(&mut solver, &puzzle, par);
        let is_connected = puzzle.face().pipes().unwrap().rule == PipeRule::Connected;
        by_flow[if is_connected { 0 } else { layers }] += 1;

        let cut = Solver::with_limits(limits().work(Some(900 + seed))).solve(&puzzle);
        assert!(par.is_none() || cut.lower_bound() <= par, "{}", shown(&puzzle));
    }
    assert!(by_flow.iter().all(|&boards| boards >= 15), "{by_flow:?}");
}

#[test]
fn a_large_board_of_like_pieces_takes_little_work() {
    for (seed, is_negative) in [(0, false), (1, true)] {
        let puzzle = like_pipes(&mut Dice::new(seed), (40, 40), true, 1, is_negative);
        assert!(largest_patch(&puzzle) > 400);
        let answer = Solver::with_limits(limits().work(Some(300_000))).solve(&puzzle);
        assert_eq!(answer.status(), Status::Optimal);
    }
}
