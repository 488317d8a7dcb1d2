//! Replaying a user's moves within the limits, since a short list can stand for a lot of turning.

use crate::puzzle::{IllegalMove, Limit, Move, Position, Puzzle};
use crate::solve::Budget;

/// Turning this many tiles counts as one state of work.
const TILES_PER_STATE: usize = 4;

pub(super) enum Ending {
    AllPlayed,
    Illegal(IllegalMove),
    CutShort(Limit),
}

/// Where the moves lead, or as far as they got.
pub(super) fn replay<'a>(
    puzzle: &'a Puzzle,
    moves: impl IntoIterator<Item = Move>,
    budget: &Budget,
) -> (Position<'a>, Ending) {
    let mut position = puzzle.start();
    for next in moves {
        let mut spent = Ok(());
        let played = position.play_while(&next, &mut |effect| {
            spent = budget.spend(1 + (effect.len() / TILES_PER_STATE) as u64);
            spent.is_ok()
        });
        match (played, spent) {
            (Err(illegal), _) => {
                // A count that runs into an end stop is played as far as it is legal.
                let legal = (illegal.number() - 1 - position.moves_played()) as i32;
                _ = position.play(&next.with_steps(legal * next.steps().signum()));
                return (position, Ending::Illegal(illegal));
            }
            (_, Err(halt)) => return (position, Ending::CutShort(halt.limit())),
            _ => {}
        }
    }
    (position, Ending::AllPlayed)
}

/// The puzzle after the first so many single moves of some that are legal.
pub(super) fn after_first(
    puzzle: &Puzzle,
    played: &[Move],
    moves: u64,
    budget: &Budget,
) -> Result<Puzzle, Limit> {
    let (position, ending) = replay(puzzle, first_moves(puzzle, played, moves), budget);
    if let Ending::CutShort(limit) = ending {
        return Err(limit);
    }
    Ok(position.to_puzzle())
}

/// The first so many single moves, still joined into counts.
pub(super) fn first_moves(
    puzzle: &Puzzle,
    played: &[Move],
    mut wanted: u64,
) -> impl Iterator<Item = Move> {
    played.iter().map_while(move |group| {
        let singles = u64::from(puzzle.turns().moves_in(group.steps()));
        let taken = singles.min(wanted);
        wanted -= taken;
        match taken {
            0 => None,
            _ if taken == singles => Some(group.clone()),
            _ => Some(group.with_steps(taken as i32 * group.steps().signum())),
        }
    })
}
