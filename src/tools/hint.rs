//! Help from where a player stands.

use super::astray::astray;
use super::impasse::{Impasse, impasse};
use super::replay::{Ending, after_first, first_moves, replay};
use super::spins::without_spins;
use crate::puzzle::{Answer, IllegalMove, Limit, Move, Puzzle, Status, Tile};
use crate::solve::{Budget, Engines, Solver, unknown};

/// What [`Solver::hint`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint {
    /// The answer from here on. Its first move is the hint.
    pub rest: Answer,
    /// Where the moves left a best way. `None` if they did not, or if a limit came before that was found.
    pub mistake: Option<Mistake>,
    /// If `rest` is unsolvable: whether the moves or the puzzle are the cause, and how far to undo.
    pub impasse: Option<Impasse>,
    /// The limit that left `rest`, `mistake` or `impasse` unproven.
    pub limit: Option<Limit>,
    /// The puzzle as the moves leave it.
    pub now: Puzzle,
    /// False if a limit ended the replay, so that `now` is only as far as that got.
    pub is_complete: bool,
    /// The tiles that stand turned from the start in a way that no solution has, in reading order.
    /// `None` if a limit came before the proof.
    ///
    /// A solution is any solved board that can be reached from the start, however long the way. A tile
    /// is judged by its face, so one that looks as it began is never astray.
    pub astray: Option<Vec<Tile>>,
}

/// A move after which the fewest moves left did not drop by one. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The number of the first such move.
    pub number: u64,
    /// The first one that left a trace, with its number. Full spins and moves that were taken back leave none.
    pub lasting: Option<(u64, Move)>,
}

impl Hint {
    /// The tiles astray, if a wasted move left them so. On a best way, tiles are astray only in passing.
    pub fn blamed(&self) -> &[Tile] {
        let is_to_blame = self.mistake.as_ref().is_some_and(|mistake| mistake.lasting.is_some());
        self.astray.as_deref().filter(|_| is_to_blame).unwrap_or_default()
    }

    /// The next move of the best solution found; `None` if the puzzle is solved or none is known.
    pub fn next_move(&self) -> Option<Move> {
        self.rest.moves().next()
    }
}

impl Solver {
    /// The best way on after `played`, and the first of those moves that wasted one.
    pub fn hint(&mut self, puzzle: &Puzzle, played: &[Move]) -> Result<Hint, IllegalMove> {
        self.budgeted(|engines, budget| {
            let (position, ending) = replay(puzzle, played.iter().cloned(), budget);
            let (now, count) = (position.to_puzzle(), position.moves_played());
            let is_complete = !matches!(ending, Ending::CutShort(_));
            let mut rest = match ending {
                Ending::AllPlayed => engines.solve(&now, budget),
                Ending::Illegal(illegal) => return Err(illegal),
                Ending::CutShort(limit) => unknown(puzzle, 0, limit),
            };
            puzzle.order_by_side(&mut rest.grouped_moves, puzzle.side_faced_after(played));
            let is_stuck = rest.status() == Status::Unsolvable;
            let impasse =
                is_stuck.then(|| impasse(engines, budget, puzzle, (played, count), &rest));
            let mistake = match rest.limit() {
                Some(limit) => Err(limit),
                None => first_mistake(engines, budget, puzzle, played, (count, rest.par())),
            };
            let limit =
                mistake.as_ref().err().copied().or(impasse.as_ref().and_then(Impasse::limit));
            let mistake = mistake.ok().flatten().map(|first| Mistake {
                number: first.0,
                lasting: lasting_mistake(engines, budget, puzzle, played, &first, &rest),
            });
            let astray = is_complete.then(|| astray(engines, &position, &rest, budget)).flatten();
            Ok(Hint { rest, mistake, impasse, limit, now, is_complete, astray })
        })
    }

    /// Only the [`Hint::impasse`]. `None` unless it is proven that no moves solve the board after `played`.
    pub(crate) fn impasse(
        &mut self,
        puzzle: &Puzzle,
        played: &[Move],
    ) -> Result<Option<Impasse>, IllegalMove> {
        let position = puzzle.replay(played.iter().cloned())?;
        Ok(self.budgeted(|engines, budget| {
            let rest = engines.count(&position.to_puzzle(), budget);
            let is_stuck = rest.status() == Status::Unsolvable;
            let moves = (played, position.moves_played());
            is_stuck.then(|| impasse(engines, budget, puzzle, moves, &rest))
        }))
    }
}

/// The first mistake among the moves that left a trace. They lead to the same board as all the moves.
fn lasting_mistake(
    engines: &mut Engines,
    budget: &Budget,
    puzzle: &Puzzle,
    played: &[Move],
    first: &(u64, Move),
    rest: &Answer,
) -> Option<(u64, Move)> {
    let (numbers, kept): (Vec<u64>, Vec<Move>) =
        without_spins(puzzle, played, budget).ok()?.into_iter().unzip();
    if kept == played {
        return Some(first.clone());
    }
    let length = |group: &Move| u64::from(puzzle.turns().moves_in(group.steps()));
    let count = kept.iter().map(length).sum();
    let (number, mistake) =
        first_mistake(engines, budget, puzzle, &kept, (count, rest.par())).ok()??;
    let mut as_played =
        numbers.iter().zip(&kept).flat_map(|(&from, group)| from..from + length(group));
    Some((as_played.nth(number as usize - 1)?, mistake))
}

/// A move can cut the moves left by one at most, so once a player is off a best path they stay off
/// it, and the first mistake can be found by halving.
fn first_mistake(
    engines: &mut Engines,
    budget: &Budget,
    puzzle: &Puzzle,
    played: &[Move],
    (count, left_at_the_end): (u64, Option<u64>),
) -> Result<Option<(u64, Move)>, Limit> {
    let mut left_after = |moves: u64| {
        let answer = engines.count(&after_first(puzzle, played, moves, budget)?, budget);
        // The player's own way on from there is a solution, whatever the search says.
        let by_the_player = left_at_the_end.map(|left| count - moves + left);
        if by_the_player.is_some_and(|length| answer.rules_out(length)) {
            return Err(Limit::Bug);
        }
        answer.limit().map_or(Ok(answer.par()), Err)
    };
    if count == 0 {
        return Ok(None);
    }
    let Some(par) = left_after(0)? else { return Ok(None) };
    let is_on_track = |moves: u64, left: Option<u64>| left.is_some_and(|left| moves + left == par);
    if is_on_track(count, left_at_the_end) {
        return Ok(None);
    }
    let (mut good, mut bad) = (0, count.min(par + 1));
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        if is_on_track(middle, left_after(middle)?) { good = middle } else { bad = middle }
    }
    let last_group = first_moves(puzzle, played, bad).last();
    let mistake = last_group.and_then(|group| group.singles(puzzle.turns()).next());
    Ok(mistake.map(|mistake| (bad, mistake)))
}
