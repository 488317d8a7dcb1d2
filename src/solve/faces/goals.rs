//! The solved boards of a face, as a lazy list of goals.

use super::path::{Locks, Routes};
use crate::puzzle::{Dials, DialsGoal, Face, Picture, Place, Puzzle, Reason};
use crate::solve::budget::{Budget, Halt};
use crate::solve::search::deduction::{self, Deduced, Deduction, Next};
use crate::solve::search::goal::{Goal, Target};

pub(crate) enum Goals<'a> {
    /// None at all, for this reason.
    None(Reason),
    One(Goal),
    /// One for each value that all dials may show.
    Same(&'a Dials),
    /// As many as the deduction leaves.
    Deduced(Box<dyn Deduction + 'a>),
    /// Those that carry some route of a path.
    Routes(Box<Routes<'a>>),
}

impl<'a> Goals<'a> {
    pub fn of(puzzle: &'a Puzzle, budget: &'a Budget) -> Result<Self, Halt> {
        let deduction = match puzzle.face() {
            Face::Picture(picture) => return Ok(Self::of_picture(puzzle, picture)),
            Face::Dials(dials) => {
                return Ok(match &dials.goal {
                    DialsGoal::Same => Self::Same(dials),
                    DialsGoal::Each(values) => Self::One(dials_goal(dials, |place| values[place])),
                });
            }
            Face::Sudoku(sudoku) => super::sudoku::deduce(sudoku, budget)?,
            Face::Pipes(pipes) if pipes.rule.has_route() => {
                let routes = Routes::of(puzzle, pipes, Locks::Ignored, budget)?;
                return Ok(routes.map(Box::new).map_or_else(Self::None, Self::Routes));
            }
            Face::Pipes(pipes) => super::pipes::deduce(puzzle, pipes, budget)?,
        };
        Ok(match deduction {
            Deduced::Open(deduction) => Self::Deduced(deduction),
            Deduced::Unsolvable(reason) => Self::None(reason),
        })
    }

    fn of_picture(puzzle: &Puzzle, picture: &Picture) -> Self {
        let target = |place: Place| {
            let amount = (0..4).find(|&turn| picture.matches_goal(place, turn)).ok_or(place)?;
            Ok(Target { amount, period: picture.period(place) })
        };
        match (0..puzzle.board().places()).map(target).collect() {
            Ok(goal) => Self::One(goal),
            Err(place) => Self::None(Reason::NoWayUp(place)),
        }
    }

    /// Shows `visit` every goal, with `true`. Before a family of goals it may show, with `false`, a
    /// looser goal that covers them all, so that the family can be skipped.
    pub fn walk(
        &mut self,
        puzzle: &Puzzle,
        budget: &Budget,
        mut visit: impl FnMut(&Goal, bool) -> Result<Next, Halt>,
    ) -> Result<(), Halt> {
        let board = puzzle.board();
        match self {
            Self::None(_) => Ok(()),
            Self::One(goal) => visit(goal, true).map(drop),
            Self::Same(dials) => {
                // A goal that a dial already meets tends to be near, and a near one prunes the rest.
                let first = board.tiles().next().map_or(0, |place| dials.start[place]);
                for value in (first..dials.positions).chain(0..first) {
                    budget.spend(1 + board.places() as u64 / 8)?;
                    if visit(&all_at(puzzle, dials, value), true)? == Next::Stop {
                        break;
                    }
                }
                Ok(())
            }
            Self::Routes(routes) => routes.walk(|route, is_whole| match is_whole {
                true => route.walk_goals(&mut visit),
                false => visit(&route.loose_goal()?, false),
            }),
            Self::Deduced(deduction) => {
                let periods: Vec<u16> =
                    (0..board.places()).map(|place| puzzle.period(place)).collect();
                let open = deduction::patches(&**deduction, 0..board.places()).concat();
                deduction::walk(&mut **deduction, &open, budget, |deduction, is_whole| {
                    budget.spend(periods.len() as u64 / 8)?;
                    let target =
                        |(place, &period)| Target::around(deduction.options(place), period);
                    visit(&periods.iter().enumerate().map(target).collect(), is_whole)
                })
            }
        }
    }
}

/// Shows `visit` every goal of the face, whether or not the drive can reach it.
pub(crate) fn each_goal(
    puzzle: &Puzzle,
    budget: &Budget,
    mut visit: impl FnMut(&[Target]) -> Result<(), Halt>,
) -> Result<(), Halt> {
    Goals::of(puzzle, budget)?.walk(puzzle, budget, |goal, is_whole| {
        if is_whole { visit(goal) } else { Ok(()) }.map(|()| Next::Continue)
    })
}

/// The goal in which all dials show this value.
pub(crate) fn all_at(puzzle: &Puzzle, dials: &Dials, value: u16) -> Goal {
    dials_goal(dials, |place| puzzle.board().has_tile(place).then_some(value))
}

/// The tightest goal that covers all that a deduction leaves.
pub(crate) fn covering(puzzle: &Puzzle, deduction: &dyn Deduction) -> Goal {
    let target = |place| Target::around(deduction.options(place), puzzle.period(place));
    (0..puzzle.board().places()).map(target).collect()
}

fn dials_goal(dials: &Dials, wanted: impl Fn(Place) -> Option<u16>) -> Goal {
    let period = dials.positions;
    let target = |(place, start): (Place, &u16)| match wanted(place) {
        Some(value) => Target { amount: (value + period - start) % period, period },
        None => Target::ANY,
    };
    dials.start.iter().enumerate().map(target).collect()
}
