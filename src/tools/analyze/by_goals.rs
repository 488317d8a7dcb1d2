//! Counting solutions under any drive: each goal of the face counts if the drive can reach it, and
//! once for every way in which the dials that it leaves free can end up.

use super::census::{Census, MOST_LISTED};
use super::free_dials;
use crate::puzzle::{Place, Puzzle};
use crate::solve::faces::goals::Goals;
use crate::solve::search::deduction::Next;
use crate::solve::search::drive::DriveEngine;
use crate::solve::search::goal::{Goal, Target};
use crate::solve::{Budget, Halt};

/// The steps between a box and its twin's.
const HALF_TURN: u16 = 2;

pub(super) fn count(
    puzzle: &Puzzle,
    mut goals: Goals,
    engine: &mut dyn DriveEngine,
    census: &mut Census,
    budget: &Budget,
) -> Result<(), Halt> {
    let may_be_endless = matches!(goals, Goals::Deduced(_));
    let mut counter = Counter { puzzle, engine, census, budget };
    goals.walk(puzzle, budget, |goal, is_whole| {
        if !is_whole {
            return counter.engine.seek(goal, false);
        }
        counter.count_goal(goal)?;
        if may_be_endless && counter.census.counted() >= MOST_LISTED {
            counter.census.is_exact = false;
            return Ok(Next::Stop);
        }
        Ok(Next::Continue)
    })
}

struct Counter<'a> {
    puzzle: &'a Puzzle,
    engine: &'a mut dyn DriveEngine,
    census: &'a mut Census,
    budget: &'a Budget<'a>,
}

impl Counter<'_> {
    fn count_goal(&mut self, goal: &Goal) -> Result<(), Halt> {
        let mut pairs = goal.iter().zip(&self.census.known);
        let is_known = pairs.all(|(target, &steps)| target.is_met_by(steps));
        let is_reached = is_known || self.engine.can_reach(goal)?;
        if !is_reached || self.has_counted_twin(goal)? {
            return Ok(());
        }

        // Of a sudoku and its twin, the one that is nearer to the known solution in the first box is
        // compared with it.
        let is_farther = self.puzzle.face().has_half_turned_twin()
            && (goal[0].amount ^ self.census.known[0]) & HALF_TURN != 0;
        let to_twin = if is_farther { HALF_TURN } else { 0 };
        let mut free = Vec::new();
        for (place, target) in goal.iter().enumerate() {
            if target.period < self.census.periods[place] {
                free.push(place);
            } else {
                self.census.note(place, target.amount + to_twin);
            }
        }
        self.count_free_dials(goal, &free)
    }

    /// Of two twins that can both be reached, the one whose first box turns less is counted.
    fn has_counted_twin(&mut self, goal: &Goal) -> Result<bool, Halt> {
        if !self.puzzle.face().has_half_turned_twin() || goal[0].amount < HALF_TURN {
            return Ok(false);
        }
        let twin = |target: &Target| Target { amount: target.amount ^ HALF_TURN, ..*target };
        self.engine.can_reach(&goal.iter().map(twin).collect())
    }

    fn count_free_dials(&mut self, goal: &Goal, free: &[Place]) -> Result<(), Halt> {
        if free.is_empty() {
            self.census.add(Some(1));
            return Ok(());
        }
        let Some(endings) = self.engine.endings(goal, free)? else {
            return free_dials::count(
                self.puzzle,
                goal,
                free,
                self.engine,
                self.census,
                self.budget,
            );
        };
        self.census.add(endings.count);
        for place in endings.movable {
            self.census.mark_ambiguous(place);
        }
        Ok(())
    }
}
