//! Counting the ways in which a goal's free dials can end up, where moves do not commute.
//!
//! There is no short cut, and either of two methods may be far the quicker. Listing gives the free dials
//! values one after another, depth first, and asks the engine whether those so far can be reached: a
//! search for each solution. A flood visits every position once, however few are solutions. They take
//! turns with equal work, and the first to finish has the count. Where the goal asks so little that a
//! good share of all positions meet it, the flood goes first, for as long as its memory lasts.

use super::census::Census;
use super::flood::Flood;
use crate::puzzle::{Place, Puzzle};
use crate::solve::search::drive::DriveEngine;
use crate::solve::search::goal::{Goal, Target};
use crate::solve::{Budget, Halt};

/// What it takes to set up a search and its tables, beyond the states that the search counts.
const WORK_PER_QUESTION: u64 = 1024;

/// A flood visits at least this many positions in the time of one question.
const POSITIONS_PER_QUESTION: u64 = 64;

pub(super) fn count(
    puzzle: &Puzzle,
    goal: &Goal,
    free: &[Place],
    engine: &mut dyn DriveEngine,
    census: &mut Census,
    budget: &Budget,
) -> Result<(), Halt> {
    let space = Flood::space(puzzle);
    let flood = match space.as_ref().map(|space| Flood::new(puzzle, space, goal, budget)) {
        None | Some(Err(Halt::MEMORY)) => None,
        Some(flood) => flood?,
    };
    let mut race = Race { listing: Listing::new(puzzle, goal, free), flood, flooded: 0 };
    let positions_per_solution =
        goal.iter().fold(1_u64, |all, target| all.saturating_mul(target.period.into()));
    let head_start = if positions_per_solution <= POSITIONS_PER_QUESTION { u64::MAX } else { 0 };
    let ended = race.run(head_start, engine, census, budget);
    census.add(Some(race.solutions()));
    ended
}

struct Race<'a> {
    listing: Listing<'a>,
    /// It is given up when memory runs short.
    flood: Option<Flood<'a>>,
    /// The solutions that the flood has found.
    flooded: u64,
}

impl Race<'_> {
    fn run(
        &mut self,
        head_start: u64,
        engine: &mut dyn DriveEngine,
        census: &mut Census,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let mut flood_work = head_start;
        while !self.advance_flood(flood_work, census, budget)? {
            let work_before = budget.work.done();
            match self.listing.advance(engine, census) {
                Err(Halt::MEMORY) if self.flood.is_some() => self.give_up_flood(budget),
                Err(halt) => return Err(halt),
                Ok(true) => break,
                Ok(false) => {}
            }
            flood_work = budget.work.done() - work_before + WORK_PER_QUESTION;
        }
        Ok(())
    }

    /// True once the flood has the whole count.
    fn advance_flood(
        &mut self,
        work: u64,
        census: &mut Census,
        budget: &Budget,
    ) -> Result<bool, Halt> {
        let Some(flood) = &mut self.flood else { return Ok(false) };
        let is_finished = flood.advance(work, census);
        self.flooded = flood.solutions;
        if is_finished == Err(Halt::MEMORY) {
            self.give_up_flood(budget);
            return Ok(false);
        }
        is_finished
    }

    /// Both find the same solutions, so of a race that is cut short only the greater count is proven.
    fn solutions(&self) -> u64 {
        self.listing.solutions.max(self.flooded)
    }

    fn give_up_flood(&mut self, budget: &Budget) {
        self.flood = None;
        budget.memory.forget_crowding();
    }
}

struct Listing<'a> {
    /// With the values that have been given so far.
    goal: Goal,
    free: &'a [Place],
    period: u16,
    /// For each free dial down to the one at hand, the value to try next.
    next_amounts: Vec<u16>,
    solutions: u64,
}

impl<'a> Listing<'a> {
    fn new(puzzle: &Puzzle, goal: &Goal, free: &'a [Place]) -> Self {
        let period = puzzle.positions();
        Self { goal: goal.clone(), free, period, next_amounts: vec![0], solutions: 0 }
    }

    /// Asks one question, which is asked again after a halt. True once there is none left.
    fn advance(&mut self, engine: &mut dyn DriveEngine, census: &mut Census) -> Result<bool, Halt> {
        while self.next_amounts.pop_if(|amount| *amount == self.period).is_some() {
            self.goal[self.free[self.next_amounts.len()]] = Target::ANY;
        }
        let Some(depth) = self.next_amounts.len().checked_sub(1) else { return Ok(true) };
        let (place, amount) = (self.free[depth], self.next_amounts[depth]);
        self.goal[place] = Target { amount, period: self.period };
        let is_reached = engine.can_reach(&self.goal)?;
        self.next_amounts[depth] += 1;
        if is_reached {
            census.note(place, amount);
            if depth + 1 < self.free.len() {
                self.next_amounts.push(0);
            } else {
                self.solutions += 1;
            }
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::search::outcome::Detail;
    use crate::solve::{Strategy, each_goal};
    use crate::testing::random::Dice;
    use crate::testing::{naive, shown, solver};

    /// The count of each method alone and of their race, unless the puzzle has no free dial.
    fn listed_and_flooded(puzzle: &Puzzle) -> Result<Option<[u64; 3]>, Halt> {
        solver().budgeted(|engines, budget| {
            let mut goal = Goal::new();
            each_goal(puzzle, budget, |targets| {
                goal = targets.to_vec();
                Ok(())
            })?;
            let free: Vec<Place> =
                puzzle.board().tiles().filter(|&place| goal[place] == Target::ANY).collect();
            if free.is_empty() {
                return Ok(None);
            }
            let mut census = Census::new(puzzle, &puzzle.start().turned);
            let mut engine = Strategy::engine(engines, puzzle, Detail::Count, budget)?;
            let mut listing = Listing::new(puzzle, &goal, &free);
            while !listing.advance(&mut *engine, &mut census)? {}
            let space = Flood::space(puzzle).unwrap();
            let mut flood = Flood::new(puzzle, &space, &goal, budget)?.unwrap();
            while !flood.advance(10, &mut census)? {}
            let mut race = Race {
                listing: Listing::new(puzzle, &goal, &free),
                flood: Flood::new(puzzle, &space, &goal, budget)?,
                flooded: 0,
            };
            race.run(0, &mut *engine, &mut census, budget)?;
            Ok(Some([listing.solutions, flood.solutions, race.solutions()]))
        })
    }

    #[test]
    fn each_method_counts_what_plain_search_does() {
        for (face, drive) in [("dials", "gears"), ("stops", "links")] {
            let mut compared = 0;
            for seed in 0..300 {
                let puzzle = Dice::new(seed).small(face, drive);
                let Some(counts) = listed_and_flooded(&puzzle).unwrap() else { continue };
                let solved = naive::reachable(&puzzle).filter(|(position, _)| position.is_solved());
                assert_eq!(counts, [solved.count() as u64; 3], "{}", shown(&puzzle));
                compared += 1;
            }
            assert!(compared > 30, "{compared}");
        }
    }
}
