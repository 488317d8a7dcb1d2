//! The start that needs the most moves.
//!
//! Where tiles turn alone, none can be farther from a solution than its own farthest turn, and a start that
//! needs all of those is the hardest. Otherwise only the table of all distances proves it. Where that is out
//! of reach, the start is as far as some climbing gets.

use rand::RngExt;

use super::error::GenerateError;
use super::scramble::{Case, Scrambler};
use crate::puzzle::{Drive, Limit, Puzzle, Turns};
use crate::solve::Halt;
use crate::tools::distances::distances;
use crate::tools::space;

/// A table of no more positions takes less time than climbing.
const SMALL_TABLE: usize = 1 << 22;

/// The states that all climbs may look at. Each goes on from where the last gave up.
const WORK_FOR_CLIMBING: u64 = 1 << 23;
const MOST_CLIMBS: u32 = 100;

impl Scrambler<'_> {
    /// With whether no start is harder.
    pub fn hardest(&mut self, solved: Puzzle) -> Result<(Case, bool), GenerateError> {
        let periods = space::periods(&solved);
        let mut start = solved.clone();
        if let Some((farthest, most)) = each_tile_farthest(&solved, &periods) {
            let answer = self.solve(&farthest)?;
            if answer.par() == Some(most) {
                return Ok(((farthest, answer), true));
            }
            if answer.par().is_some() {
                start = farthest;
            }
        }
        let is_small = space::size(&periods).is_some_and(|size| size <= SMALL_TABLE);
        let mut climbed = self.solve(&start).map(|answer| (start, answer))?;
        self.work_for_a_long_case = WORK_FOR_CLIMBING;
        for _ in 0..MOST_CLIMBS {
            if !is_small && self.has_work_left(false) {
                climbed = match self.climb(climbed.0, None) {
                    Err(error @ GenerateError::Limit { limit: Limit::Time, .. }) => {
                        return Ok((self.summit.take().ok_or(error)?, false));
                    }
                    outcome => outcome?,
                };
            }
        }

        let choice = self.random.random();
        let farthest =
            distances(&solved, Some(choice), self.budget).ok().and_then(|found| found.farthest);
        match farthest {
            Some(farthest) => Ok((self.solve(&farthest).map(|answer| (farthest, answer))?, true)),
            None if is_small => Err(self.halted(self.budget.poll().err().unwrap_or(Halt::MEMORY))),
            None => Ok((climbed, false)),
        }
    }
}

/// With the moves that it takes to turn them all back. `None` unless tiles turn alone and go round.
fn each_tile_farthest(solved: &Puzzle, periods: &[u16]) -> Option<(Puzzle, u64)> {
    if *solved.drive() != Drive::Free || solved.face().stops().is_some() {
        return None;
    }
    let (mut position, mut moves) = (solved.start(), 0);
    for place in solved.board().tiles().filter(|&place| !solved.is_locked(place)) {
        let steps = match solved.turns() {
            Turns::Either => periods[place] / 2,
            Turns::Any => periods[place].min(2) - 1,
            _ => periods[place] - 1,
        };
        position.turn(place, -solved.turns().bare_step() * i32::from(steps));
        moves += u64::from(steps);
    }
    Some((position.to_puzzle(), moves))
}
