//! A board of a game with nothing of any level on it.

use super::tiles::{self, Layer, common_position, pieces};
use crate::service::failure::Failure;
use crate::{Look, Mechanism, Objective, Puzzle, Sides};

/// Named moves and terminals belong to the game, and stay.
pub fn emptied(puzzle: &Puzzle) -> Result<Puzzle, Failure> {
    let mut draft = puzzle.to_draft();
    let has_mixed_goals = puzzle.face().dials().is_some()
        && draft.objective == Objective::Goals
        && common_position(&draft, Layer::Goal).is_none();
    for piece in pieces(&mut draft) {
        piece.teeth = Sides::NONE;
        piece.is_locked = false;
        if has_mixed_goals {
            piece.goal = Some(Look::Dial(0));
        }
    }
    if matches!(draft.mechanism, Mechanism::OnTiles(_)) {
        draft.mechanism = Mechanism::Free;
    }
    tiles::clear(&mut draft);
    Ok(draft.build()?)
}
