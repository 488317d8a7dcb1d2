//! The command `hint`.

use std::borrow::Cow;

use serde::Serialize;

use super::failure::Failure;
use super::impasse::ImpasseInWords;
use super::moves::{Moves, Watch};
use super::reply::Reply;
use super::request::{Call, OfPosition};
use super::solve::reason_tiles;
use super::wire::Coordinates;
use crate::puzzle::{Game, Limit, Move, Puzzle, Status, Tile};
use crate::render::{Narrator, Press};
use crate::solve::Solver;
use crate::tools::{self, Impasse};

/// The keys of a reply to `hint`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HintReply<'a> {
    /// As for `solve`, from where the moves end.
    status: Status,
    /// The move to play, unless the board is solved or no solution is known.
    next: Option<Move>,
    /// The fewest moves left.
    remaining: Option<u64>,
    /// The number, from 1, of the first move after which the fewest moves left did not drop by one.
    first_mistake: Option<u64>,
    /// Only there at a dead end: the fewest moves to take back, after which the board is solvable.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    undo: Option<u64>,
    /// The tiles that stand turned from the start, in a way that no solution has.
    astray: Option<Vec<Tile>>,
    /// Why it is unsolvable.
    reason: Option<String>,
    /// The tiles that the reason is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    tiles: Option<Vec<Tile>>,
    limit: Option<Limit>,
    #[serde(flatten)]
    moves: Moves<'a>,
}

impl HintReply<'_> {
    fn without_moves(hint: &tools::Hint) -> Self {
        let proven_impasse = hint.impasse.as_ref().filter(|impasse| impasse.limit().is_none());
        Self {
            status: hint.rest.status(),
            next: hint.next_move(),
            remaining: hint.rest.par(),
            first_mistake: hint.mistake.as_ref().map(|mistake| mistake.number),
            undo: proven_impasse.and_then(Impasse::undo),
            astray: hint.astray.clone(),
            reason: hint.rest.reason().map(str::to_owned),
            tiles: reason_tiles(&hint.rest),
            limit: hint.limit,
            moves: Moves::default(),
        }
    }
}

impl<'a> Reply<HintReply<'a>> {
    /// The reply of `hint`. Its list of moves ends when `watch` names a limit.
    pub fn hint(hint: &'a tools::Hint, watch: Option<Watch>) -> Self {
        let moves = Moves { answer: Some(Cow::Borrowed(&hint.rest)), watch };
        Self::new(HintReply { moves, ..HintReply::without_moves(hint) })
    }
}

pub fn hint(request: OfPosition, call: Call) -> Result<HintReply<'static>, Failure> {
    let watch = Some(call.host.watch(request.seconds));
    let hint =
        find(&request.options.read(&request.puzzle)?, &request, call.host.solver(request.seconds))?;
    let figures = HintReply::without_moves(&hint);
    Ok(HintReply { moves: Moves { answer: Some(Cow::Owned(hint.rest)), watch }, ..figures })
}

fn find(
    puzzle: &Puzzle,
    request: &OfPosition,
    solver: &mut Solver,
) -> Result<tools::Hint, Failure> {
    Ok(solver.hint(puzzle, &request.moves.read(puzzle)?)?)
}

/// A reply to `hint` for a player. It gives away one move, and none of those after it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AdviceInWords {
    #[serde(flatten)]
    reply: HintReply<'static>,
    words: String,
    press: Option<Press>,
    /// The tiles that it will turn.
    reached: Vec<Coordinates>,
    /// The tiles astray, if a mistake left them so.
    blamed: Vec<Coordinates>,
    /// If no moves solve the board, this stands for all of the above.
    impasse: Option<ImpasseInWords>,
}

pub fn hint_in_words(request: OfPosition, call: Call) -> Result<AdviceInWords, Failure> {
    let (puzzle, solver) =
        (request.options.read(&request.puzzle)?, call.host.solver(request.seconds));
    let hint = find(&puzzle, &request, solver)?;
    let next = hint.rest.grouped_moves().first();
    let words = match (next, &hint.impasse) {
        (Some(next), _) => Narrator::new(&puzzle, &request.moves.read(&puzzle)?).say(next) + ".",
        (None, Some(impasse)) => impasse.to_string(),
        (None, None) => hint.rest.to_string(),
    };
    let effect = hint.next_move().map(|next| Game::new(hint.now.clone()).effect(&next));
    let effect = effect.transpose()?.unwrap_or_default();
    Ok(AdviceInWords {
        reply: HintReply::without_moves(&hint),
        words,
        press: next.map(|next| Press::of(&hint.now, next)),
        reached: effect.iter().map(|&(tile, _)| Coordinates::of(tile)).collect(),
        blamed: Coordinates::of_all(hint.blamed()),
        impasse: hint.impasse.clone().map(|impasse| ImpasseInWords::of(impasse, &puzzle, solver)),
    })
}
