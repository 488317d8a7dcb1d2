//! Boards to show beside an answer.

use std::time::Instant;

use turnwise::service::Drawing;
use turnwise::{Answer, Game, Puzzle, Status};

use crate::context::Context;
use crate::cutoff::Cutoff;

/// Where the answer's moves lead. `None` if it has no solution, if the board is too large to draw, or
/// if the case, begun at `started`, has no time left for the replay.
pub fn end_to_draw(
    context: &Context,
    started: Instant,
    puzzle: &Puzzle,
    answer: &Answer,
) -> Option<Game> {
    if answer.length().is_none() || !Drawing::may_fit(puzzle) {
        return None;
    }
    let cutoff = Cutoff::after(context.flags.time_left(started));
    let mut game = Game::new(puzzle.clone());
    for next in answer.grouped_moves() {
        if cutoff.limit().is_some() {
            return None;
        }
        game.play(next).ok()?;
        game.forget_history();
    }
    Some(game)
}

/// Looks for a typing slip, if the answer to a case that was begun at `started` is unsolvable.
pub fn find_slips(context: &Context, started: Instant, puzzle: &Puzzle, answer: &mut Answer) {
    if answer.status() == Status::Unsolvable {
        context.solver_with_time_left(started).find_slips(puzzle, answer);
    }
}

/// The start, with the tiles marked that may have been mistyped.
pub fn to_check(puzzle: &Puzzle, answer: &Answer) -> Drawing {
    let suspects = answer.suspects();
    let caption = if suspects.is_empty() { "Board" } else { "Board (check the marked tiles)" };
    Drawing::new(caption, puzzle, suspects)
}
