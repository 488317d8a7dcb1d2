//! Checking a reason with the plain rules, as a solution is checked by its replay.

use super::facts::{Invariant, Line, Miscount, Reason};
use crate::puzzle::board::{Board, Place};
use crate::puzzle::face::{Dials, DialsGoal, PipeRule, Pipes, Sudoku, Terminal};
use crate::puzzle::model::Puzzle;
use crate::puzzle::pipe_set::PipeSet;
use crate::puzzle::sides::{Side, Sides};

impl Reason {
    /// Whether the plain rules bear out the witness. A reason that rests on a search has none to fail.
    pub fn holds_for(&self, puzzle: &Puzzle) -> bool {
        self.verdict(puzzle) == Some(true)
    }

    /// `None` if the reason is about another face.
    fn verdict(&self, puzzle: &Puzzle) -> Option<bool> {
        let (board, face) = (puzzle.board(), puzzle.face());
        Some(match *self {
            Self::NoWayUp(place) => {
                let picture = face.picture()?;
                (0..4).all(|quarters| !picture.matches_goal(place, quarters))
            }
            Self::LockedAndWrong(place) => {
                face.has_one_goal()
                    && puzzle.is_held(place)
                    && face.wrong_places(board).contains(&place)
            }
            Self::PastItsGoal(place) => {
                let (dials, turns) = (face.stops()?, puzzle.turns());
                let steps = i32::from(dials.wanted(place)?) - i32::from(dials.start[place]);
                puzzle.drive().turns_tiles_alone() && turns.allows(-steps) && !turns.allows(steps)
            }
            Self::LockedApart([one, other]) => {
                let dials = face.dials()?;
                let differ = dials.start[one] != dials.start[other];
                dials.goal == DialsGoal::Same
                    && puzzle.is_held(one)
                    && puzzle.is_held(other)
                    && differ
            }
            Self::StrayInBox { place, symbol } => face.sudoku()?.stray_in(place) == Some(symbol),
            Self::RepeatInBox { place, symbol } => {
                let sudoku = face.sudoku()?;
                let cells =
                    sudoku.box_cells().map(|(row, column)| sudoku.cell(place, row, column, 0));
                cells.filter(|&cell| cell == symbol).count() > 1
            }
            Self::BoxesClash { places, line } => always_clash(face.sudoku()?, places, line),
            // A path may leave any end loose.
            Self::BoxedIn(_) | Self::Miscount(_) if face.path().is_some() => false,
            Self::BoxedIn(place) => is_boxed_in(board, face.pipes()?, place),
            Self::InletShut(place) => usable_looks(puzzle, face.pipes()?, place).next().is_none(),
            Self::OutOfReach(terminal) => is_out_of_reach(puzzle, face.path()?, terminal),
            Self::Miscount(count) => is_miscounted(board, face.pipes()?, count),
            Self::Invariant(ref sum) => separates(puzzle, face.dials()?, sum),
            Self::NoTurnLeft(_)
            | Self::LocksConflict(_)
            | Self::NoSolvedBoard
            | Self::NoneWithLocks
            | Self::Stuck(_)
            | Self::NoSum
            | Self::StopsInTheWay
            | Self::Exhausted => true,
        })
    }
}

fn always_clash(sudoku: &Sudoku, [one, other]: [Place; 2], line: Line) -> bool {
    let order = sudoku.order;
    let share_lines = match line {
        Line::Row => one / order == other / order,
        Line::Column => one % order == other % order,
    };
    let symbols = |place: Place, quarters: u16, index: usize| {
        (0..order).map(move |along| match line {
            Line::Row => sudoku.cell(place, index, along, quarters),
            Line::Column => sudoku.cell(place, along, index, quarters),
        })
    };
    let clash = |first: u16, second: u16| {
        let repeats = |index| {
            symbols(one, first, index).any(|own| symbols(other, second, index).any(|s| s == own))
        };
        (0..order).any(repeats)
    };
    one != other && share_lines && (0..4).all(|first| (0..4).all(|second| clash(first, second)))
}

fn is_boxed_in(board: &Board, pipes: &Pipes, place: Place) -> bool {
    let (polygon, inlets) = (board.polygon(place), pipes.inlets[place]);
    let is_loose = |side: Side| {
        let across = pipes.across(board, place, side);
        !inlets.has(side) && across.is_none_or(|other| pipes.openings[other].is_empty())
    };
    let mut ways_up = (0..polygon.steps()).map(|by| polygon.turned(pipes.openings[place], by));
    ways_up.all(|open| open.iter().any(is_loose) || inlets.iter().any(|side| !open.has(side)))
}

/// The pipes that a tile can come to have with all its inlets open.
fn usable_looks(puzzle: &Puzzle, pipes: &Pipes, place: Place) -> impl Iterator<Item = PipeSet> {
    let turns = 0..if puzzle.is_held(place) { 1 } else { puzzle.positions() };
    let looks = turns.map(move |by| pipes.on(place).turned(puzzle.board().polygon(place), by));
    looks.filter(move |look| look.openings().has_all(pipes.inlets[place]))
}

fn is_out_of_reach(puzzle: &Puzzle, pipes: &Pipes, (goal, outlet): Terminal) -> bool {
    let Some(&(first, inlet)) = pipes.terminals.first() else { return false };
    let mut left_by = vec![Sides::NONE; pipes.openings.len()];
    let mut waiting = vec![(first, Sides::from_iter(inlet))];
    while let Some((place, entry)) = waiting.pop() {
        for pipe in usable_looks(puzzle, pipes, place).filter_map(|look| look.through(entry)) {
            if place == goal && outlet.is_none_or(|side| pipe.has(side)) {
                return false;
            }
            for exit in (pipe - entry - left_by[place]).iter() {
                left_by[place] = left_by[place].with(exit);
                let other = pipes.across(puzzle.board(), place, exit);
                waiting.extend(other.map(|other| (other, exit.opposite().into())));
            }
        }
    }
    let is_that_one =
        |&(place, side): &Terminal| place == goal && (outlet.is_none() || side == outlet);
    let is_the_first = goal == first && outlet.is_none();
    !is_the_first && pipes.terminals.iter().any(is_that_one)
}

fn is_miscounted(board: &Board, pipes: &Pipes, claim: Miscount) -> bool {
    let count = |place: Place| pipes.ends(place);
    let all_openings: usize = board.tiles().map(count).sum();
    let all_pipes: usize = board.tiles().map(|place| pipes.on(place).iter().count()).sum();
    let joints_of_a_tree = all_pipes.saturating_sub(1);
    let is_dark = |place: Place| {
        let (row, column) = board.coordinates(place);
        (row + column) % 2 == 0
    };
    match claim {
        Miscount::Odd { openings } => openings == all_openings && openings % 2 == 1,
        Miscount::Chequered { dark, light } => {
            let on_dark: usize = board.tiles().filter(|&place| is_dark(place)).map(count).sum();
            let meets_the_other_colour = |place: Place| {
                let mut others = board
                    .polygon(place)
                    .sides()
                    .iter()
                    .filter_map(|&to| pipes.across(board, place, to));
                others.all(|other| is_dark(other) != is_dark(place))
            };
            (dark, light) == (on_dark, all_openings - on_dark)
                && dark != light
                && board.tiles().all(meets_the_other_colour)
        }
        Miscount::TooFewToJoin { openings, pipes: claimed } => {
            (openings, claimed) == (all_openings, all_pipes)
                && pipes.rule != PipeRule::Closed
                && openings < 2 * joints_of_a_tree
        }
        Miscount::TooManyForATree { openings, pipes: claimed } => {
            (openings, claimed) == (all_openings, all_pipes)
                && pipes.rule == PipeRule::Tree
                && openings > 2 * joints_of_a_tree
        }
    }
}

/// Whether the sum is what it claims at the start and at every goal, and no move changes it.
fn separates(puzzle: &Puzzle, dials: &Dials, invariant: &Invariant) -> bool {
    let Some(links) = puzzle.drive().links() else { return false };
    let (board, modulus) = (puzzle.board(), i64::from(dials.positions));
    let mut weight_of = vec![0; board.places()];
    for &(place, weight) in &invariant.weights {
        weight_of[place] = i64::from(weight);
    }
    let sum_of = |value: &dyn Fn(Place) -> Option<u16>| {
        let term = |&(place, _): &(Place, u16)| Some(weight_of[place] * i64::from(value(place)?));
        invariant.weights.iter().map(term).sum::<Option<i64>>().map(|sum| (sum % modulus) as u16)
    };

    let at_every_goal = match dials.goal {
        // If the sum is 0 with all dials at 1, it is 0 with all of them at any one value.
        DialsGoal::Same => sum_of(&|_| Some(1)).filter(|&sum| sum == 0),
        DialsGoal::Each(_) => sum_of(&|place| dials.wanted(place)),
    };
    let keeps_the_sum = |handle| {
        let effect = links.effect(board, handle).into_iter();
        effect.map(|(place, by)| weight_of[place] * i64::from(by)).sum::<i64>() % modulus == 0
    };
    sum_of(&|place| Some(dials.start[place])) == Some(invariant.at_start)
        && at_every_goal == Some(invariant.at_goal)
        && invariant.at_start != invariant.at_goal
        && puzzle.handles().into_iter().all(keeps_the_sum)
}
