//! The start that needs the most moves.
//!
//! Where moves commute, none is needed beyond its own farthest turn, and a start that reaches that ceiling is the
//! hardest. Otherwise only the table of all distances proves it. Where that is out of reach, the start is as far
//! as some climbing gets.

use rand::RngExt;

use super::error::GenerateError;
use super::scramble::{Case, Scrambler};
use crate::puzzle::{Limit, Puzzle, Turns};
use crate::solve::Halt;
use crate::solve::search::space;
use crate::tools::distances::{DistancesError, distances};

/// A table of no more positions takes less time than climbing.
const SMALL_TABLE: usize = 1 << 22;

/// The states that all climbs may look at. Each goes on from where the last gave up.
const WORK_FOR_CLIMBING: u64 = 1 << 23;
const MOST_CLIMBS: u32 = 100;

pub(super) struct Hardest {
    pub case: Case,
    /// What came before the proof that no start is harder.
    pub limit: Option<Limit>,
}

impl Scrambler<'_> {
    pub(super) fn hardest(&mut self, solved: Puzzle) -> Result<Hardest, GenerateError> {
        let periods = space::periods(&solved);
        let ceiling = ceiling(&solved, &periods);
        let mut best = self.solved_case(each_tile_farthest(&solved, &periods))?;
        if best.1.par().is_none() {
            best = self.solved_case(solved.clone())?;
        }

        let is_small = space::size(&periods).is_some_and(|size| size <= SMALL_TABLE);
        self.work_for_a_long_case = WORK_FOR_CLIMBING;
        // A short scramble is quick to prove, so there is something to show if the time runs out.
        if !is_small && best.1.par() == Some(0) {
            best = self.climb(best.0, Some(solved.board().places() as u64 / 2))?;
        }
        for _ in 0..MOST_CLIMBS {
            if is_small || best.1.par() == ceiling || !self.has_work_left(false) {
                break;
            }
            best = match self.climb(best.0.clone(), None) {
                Err(GenerateError::Limit { limit: Limit::Time, .. }) => {
                    let summit = self.summit.take().filter(|summit| summit.1.par() > best.1.par());
                    return Ok(Hardest { case: summit.unwrap_or(best), limit: Some(Limit::Time) });
                }
                outcome => outcome?,
            };
        }
        if ceiling.is_some() && best.1.par() == ceiling {
            return Ok(Hardest { case: best, limit: None });
        }

        let limit = match distances(&solved, Some(self.random.random()), self.budget) {
            Ok(found) => {
                let case = self.solved_case(found.farthest.unwrap_or(solved))?;
                return Ok(Hardest { case, limit: None });
            }
            Err(DistancesError::TooLarge(_)) => Limit::Memory,
            Err(DistancesError::Limit(limit)) => limit,
        };
        if is_small || limit == Limit::Interrupt {
            return Err(self.halted(Halt::Limit(limit)));
        }
        Ok(Hardest { case: best, limit: Some(limit) })
    }
}

/// The most moves that one handle can need, if it is back where it was after so many steps.
fn farthest_steps(turns: Turns, period: u16) -> u16 {
    match turns {
        Turns::Either => period / 2,
        Turns::Any => period.min(2) - 1,
        _ => period - 1,
    }
}

/// No start that can be solved needs more moves. `None` unless moves commute.
fn ceiling(solved: &Puzzle, periods: &[u16]) -> Option<u64> {
    let moves = |period: u16| u64::from(farthest_steps(solved.turns(), period));
    if !solved.moves_commute() {
        return None;
    }
    if !solved.drive().turns_tiles_alone() {
        return Some(solved.handles().len() as u64 * moves(solved.positions()));
    }
    if solved.face().has_half_turned_twin() && solved.locked().is_empty() {
        // A solution and its half-turned twin need at most four moves a box between them, or two if boxes turn both ways.
        let each = if moves(4) == 3 { 2 } else { 1 };
        return Some(each * solved.board().places() as u64);
    }
    let free = solved.board().tiles().filter(|&place| !solved.is_locked(place));
    Some(free.map(|place| moves(periods[place])).sum())
}

/// The solved puzzle itself, unless its tiles turn alone.
fn each_tile_farthest(solved: &Puzzle, periods: &[u16]) -> Puzzle {
    let mut position = solved.start();
    let are_independent = solved.moves_commute() && solved.drive().turns_tiles_alone();
    for place in solved.board().tiles().filter(|&place| are_independent && !solved.is_locked(place))
    {
        let steps = farthest_steps(solved.turns(), periods[place]);
        position.turn(place, -solved.turns().bare_step() * i32::from(steps));
    }
    position.to_puzzle()
}
