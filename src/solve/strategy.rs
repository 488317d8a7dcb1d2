//! Which engine a puzzle gets. The solver and the tools ask here, and nothing else chooses.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use fearless_simd::Level;
use rand::Rng;

use super::budget::{Budget, Halt};
use super::compose;
use super::drives::{free, gears, links, stops};
use super::faces::goals::Goals;
use super::faces::{path, sudoku};
use super::search::deduction::Deduction;
use super::search::drive::DriveEngine;
use super::search::moves::{Backwards, Forwards};
use super::search::outcome::{Detail, Outcome};
use super::search::space::Space;
use crate::puzzle::{Drive, Handle, Pipes, Position, Puzzle, Reason};

/// What the engines keep from one puzzle to the next: memory to reuse, and no results.
pub(crate) struct Engines {
    pub(super) simd: Level,
    small_gears: gears::SmallSearch,
}

impl Engines {
    pub fn new() -> Self {
        Self { simd: Level::new(), small_gears: gears::SmallSearch::default() }
    }
}

/// How the solved boards of a puzzle are gone over.
pub(crate) enum Strategy<'a> {
    /// A path whose tiles turn alone reaches every route that honours the locks.
    Routes(&'a Pipes),
    /// Other tiles that turn alone reach every such board that deduction leaves, patch by patch.
    Patches(Box<dyn Deduction + 'a>),
    /// Any face under any drive: the face lists its goals, and the drive's [engine](Self::engine)
    /// tries each.
    Goals(Goals<'a>),
}

impl<'a> Strategy<'a> {
    pub fn of(puzzle: &'a Puzzle, budget: &'a Budget) -> Result<Self, Halt> {
        if !puzzle.drive().turns_tiles_alone() {
            return Goals::of(puzzle, budget).map(Self::Goals);
        }
        if let Some(pipes) = puzzle.face().path() {
            return Ok(Self::Routes(pipes));
        }
        Ok(match Goals::of(puzzle, budget)? {
            Goals::Deduced(deduction) => Self::Patches(deduction),
            goals @ (Goals::None(_) | Goals::One(_) | Goals::Same(_) | Goals::Routes(_)) => {
                Self::Goals(goals)
            }
        })
    }

    /// Searches for the shortest solution.
    pub(super) fn search(
        engines: &mut Engines,
        puzzle: &Puzzle,
        detail: Detail,
        budget: &Budget,
    ) -> Result<Outcome, Halt> {
        if let Some(plan) = sudoku::contest_plan(engines.simd, puzzle) {
            return Ok(Outcome::Optimal(plan));
        }
        match Strategy::of(puzzle, budget)? {
            Strategy::Routes(pipes) => path::solve_alone(puzzle, pipes, budget),
            Strategy::Patches(mut deduction) => {
                let outcome = free::solve_by_patches(puzzle, &mut *deduction, budget);
                let has_no_board = matches!(outcome, Outcome::Unsolvable(Reason::NoSolvedBoard));
                if has_no_board && !puzzle.locked().is_empty() {
                    return Ok(Outcome::Unsolvable(Reason::NoneWithLocks));
                }
                Ok(outcome)
            }
            Strategy::Goals(Goals::None(reason)) => Ok(Outcome::Unsolvable(reason)),
            Strategy::Goals(goals) => {
                let mut engine = Strategy::engine(engines, puzzle, detail, budget)?;
                Ok(compose::solve(puzzle, goals, &mut *engine, budget))
            }
        }
    }

    /// The engine that finds the way to one goal.
    pub fn engine(
        engines: &'a mut Engines,
        puzzle: &'a Puzzle,
        detail: Detail,
        budget: &'a Budget,
    ) -> Result<Box<dyn DriveEngine + 'a>, Halt> {
        let Engines { simd, small_gears } = engines;
        Ok(match (puzzle.drive(), puzzle.face().stops()) {
            (Drive::Free, _) => Box::new(free::Free(puzzle)),
            (Drive::Links(links), None) => {
                Box::new(links::Linked::new(puzzle, links, *simd, budget)?)
            }
            (Drive::Links(links), Some(dials)) => {
                Box::new(stops::Lock::new(puzzle, dials, links, detail, budget)?)
            }
            (Drive::Gears(_), _) => {
                Box::new(gears::Gears { puzzle, simd: *simd, small: small_gears, detail, budget })
            }
        })
    }

    /// `None` where the engine knows without a search how free dials can end up.
    pub fn forwards(
        puzzle: &'a Puzzle,
        space: &'a Space,
        budget: &'a Budget,
    ) -> Result<Option<Box<dyn Forwards + 'a>>, Halt> {
        Ok(match (puzzle.drive(), puzzle.face().stops()) {
            (Drive::Free, _) | (Drive::Links(_), None) => None,
            (Drive::Links(_), Some(dials)) => {
                Some(Box::new(stops::Slides::new(puzzle, space, dials, budget)?))
            }
            (Drive::Gears(_), _) => Some(Box::new(gears::Groups::new(puzzle, space))),
        })
    }

    pub fn backwards(
        puzzle: &'a Puzzle,
        space: &'a Space,
        budget: &'a Budget,
    ) -> Result<Box<dyn Backwards + 'a>, Halt> {
        Ok(match (puzzle.drive(), puzzle.face().stops()) {
            (Drive::Free | Drive::Links(_), None) => links::backwards(puzzle, space, budget)?,
            (Drive::Free | Drive::Links(_), Some(dials)) => {
                Box::new(stops::Slides::new(puzzle, space, dials, budget)?)
            }
            (Drive::Gears(_), _) => Box::new(gears::Rewind::new(puzzle, space, budget)),
        })
    }

    /// Goes to a position from which this count of a move, or a part of it, leads here. It may stay
    /// where it is. Gives the number of tiles that it went over.
    pub fn take_back(
        position: &mut Position,
        handle: Handle,
        count: i32,
        random: &mut impl Rng,
    ) -> usize {
        match (position.puzzle.drive(), position.puzzle.face().stops()) {
            (Drive::Free | Drive::Links(_), None) => links::take_back(position, handle, count),
            (Drive::Free | Drive::Links(_), Some(_)) => stops::take_back(position, handle, count),
            (Drive::Gears(_), _) => gears::take_back(position, handle, count, random),
        }
    }
}
