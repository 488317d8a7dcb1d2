//! Random walks backwards from a puzzle.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::error::GenerateError;
use super::scramble::Scrambler;
use crate::puzzle::{Puzzle, Turns};
use crate::solve::Strategy;

/// The moves, for each handle, of a random walk that mixes a board well.
const WALK_PER_HANDLE: u64 = 24;

impl Scrambler<'_> {
    /// The puzzle so many random moves earlier or, without a number, anywhere that leads to it.
    pub fn scrambled(
        &mut self,
        puzzle: &Puzzle,
        moves: Option<u64>,
    ) -> Result<Puzzle, GenerateError> {
        let (mut position, handles) = (puzzle.start(), puzzle.handles());
        let positions = i32::from(puzzle.positions());
        // Where moves commute, one count of each leads anywhere.
        let has_stops = puzzle.face().stops().is_some();
        let is_walk = !puzzle.moves_commute();
        let mut thorough = handles.len() as u64 * if is_walk { WALK_PER_HANDLE } else { 1 };
        if has_stops && matches!(puzzle.turns(), Turns::Clockwise | Turns::Counterclockwise) {
            // A long walk in one direction always ends with every dial at its stop.
            let to_the_stops = handles.len() as u64 * u64::from(puzzle.positions());
            thorough = self.random.random_range(0..=to_the_stops.min(thorough));
        }
        for index in 0..moves.unwrap_or(thorough) {
            self.budget.spend(1).map_err(|halt| self.halted(halt))?;
            let Some(&any_handle) = handles.choose(&mut self.random) else { break };
            let (handle, count) = match puzzle.turns() {
                _ if moves.is_none() && !is_walk => {
                    (handles[index as usize], self.random.random_range(0..positions))
                }
                Turns::Any if has_stops && self.random.random() => {
                    (any_handle, -self.random.random_range(1..positions))
                }
                Turns::Any => (any_handle, self.random.random_range(1..positions)),
                Turns::Either if self.random.random() => (any_handle, -1),
                turns => (any_handle, turns.bare_step()),
            };
            let tiles = Strategy::take_back(&mut position, handle, count, &mut self.random);
            self.pace(tiles)?;
        }
        Ok(position.to_puzzle())
    }
}
