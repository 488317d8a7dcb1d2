//! What a search found, and what it proved.

use std::fmt;

use super::moves::Move;
use super::tile::Tile;
use super::turns::Turns;

/// How much of an answer is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// There is a solution, and none is shorter.
    Optimal,
    /// There is no solution.
    Unsolvable,
    /// There is a solution, but a limit came before the proof that none is shorter.
    Bounded,
    /// A limit came before any solution.
    Unknown,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["optimal", "unsolvable", "bounded", "unknown"][*self as usize])
    }
}

/// What ended a search before its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Limit {
    /// The time limit.
    Time,
    /// The memory limit.
    Memory,
    /// The stop signal.
    Interrupt,
    /// The limit on work.
    Work,
    /// No limit, but a bug in Turnwise: a result failed its check by the plain rules, and was dropped.
    Bug,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["time", "memory", "interrupt", "work", "bug"][*self as usize])
    }
}

/// The result of solving one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) length: Option<u64>,
    pub(crate) lower_bound: u64,
    pub(crate) limit: Option<Limit>,
    pub(crate) disproof: Option<Box<Disproof>>,
    pub(crate) grouped_moves: Vec<Move>,
    pub(crate) turns: Turns,
}

/// Why a puzzle is unsolvable, as its answer gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Disproof {
    pub words: String,
    /// Whether the words make sense to someone who knows only the game.
    pub is_plain: bool,
    pub tiles: Vec<Tile>,
    pub slips: Option<Slips>,
}

/// Where a typing slip may have made a puzzle unsolvable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Slips {
    pub advice: String,
    pub tiles: Vec<Tile>,
}

impl Answer {
    /// How much is proven.
    pub fn status(&self) -> Status {
        match (self.length, self.limit) {
            (Some(_), None) => Status::Optimal,
            (None, None) => Status::Unsolvable,
            (Some(_), Some(_)) => Status::Bounded,
            (None, Some(_)) => Status::Unknown,
        }
    }

    /// The fewest moves, if that is proven.
    pub fn par(&self) -> Option<u64> {
        self.length.filter(|_| self.limit.is_none())
    }

    /// The number of moves in the best solution found.
    pub fn length(&self) -> Option<u64> {
        self.length
    }

    /// No solution is shorter than this. `None` if the puzzle is unsolvable.
    pub fn lower_bound(&self) -> Option<u64> {
        (self.status() != Status::Unsolvable).then_some(self.lower_bound)
    }

    /// Whether it says that there is no solution of this length.
    pub(crate) fn rules_out(&self, length: u64) -> bool {
        self.lower_bound().is_none_or(|bound| bound > length)
    }

    /// The limit that came before the proof.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }

    /// Why the puzzle is unsolvable, in its own terms. The wording may change.
    pub fn reason(&self) -> Option<&str> {
        self.disproof.as_ref().map(|disproof| &*disproof.words)
    }

    /// The reason, if it is one for a mathematician. The answer then displays without it.
    pub fn proof(&self) -> Option<&str> {
        self.reason().filter(|_| self.plain_reason().is_none())
    }

    pub(crate) fn plain_reason(&self) -> Option<&str> {
        self.disproof.as_ref().filter(|disproof| disproof.is_plain).map(|disproof| &*disproof.words)
    }

    /// The tiles that the reason is about, in reading order. Not every reason has some.
    pub fn reason_tiles(&self) -> &[Tile] {
        self.disproof.as_ref().map_or(&[], |disproof| &disproof.tiles)
    }

    /// The tiles to compare with the game, in reading order: those that
    /// [`Solver::find_slips`](crate::Solver::find_slips) singled out, or else the reason's.
    pub fn suspects(&self) -> &[Tile] {
        self.slips().map_or(self.reason_tiles(), |slips| &slips.tiles)
    }

    pub(crate) fn slips(&self) -> Option<&Slips> {
        self.disproof.as_ref()?.slips.as_ref()
    }

    /// The best solution found, one move at a time.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.grouped_moves.iter().flat_map(|group| group.singles(self.turns))
    }

    /// The same solution with repeats joined into counts: `r1c2+3`.
    pub fn grouped_moves(&self) -> &[Move] {
        &self.grouped_moves
    }
}
