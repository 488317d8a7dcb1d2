//! What a player is told when no moves solve the board.

use serde::Serialize;

use super::failure::Failure;
use super::request::{Call, OfPosition};
use super::wire::Coordinates;
use crate::{Impasse, Puzzle, Solver};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImpasseInWords {
    words: String,
    /// At a dead end, so many moves taken back lead out of it.
    undo: Option<u64>,
    /// The tiles to compare with the game, if it was unsolvable from the start.
    suspects: Vec<Coordinates>,
}

impl ImpasseInWords {
    pub(super) fn of(mut impasse: Impasse, puzzle: &Puzzle, solver: &mut Solver) -> Self {
        let mut suspects = Vec::new();
        if let Impasse::FromTheStart(answer) = &mut impasse {
            solver.find_slips(puzzle, answer);
            suspects = Coordinates::of_all(answer.suspects());
        }
        Self { words: impasse.to_string(), undo: impasse.undo(), suspects }
    }
}

/// The reply is null unless it is proven that no moves solve the board.
pub fn impasse(request: OfPosition, call: Call) -> Result<Option<ImpasseInWords>, Failure> {
    let (puzzle, solver) = (request.puzzle.read()?, call.host.solver(request.seconds));
    let impasse = solver.impasse(&puzzle, &request.moves.read(&puzzle)?)?;
    Ok(impasse.map(|impasse| ImpasseInWords::of(impasse, &puzzle, solver)))
}
