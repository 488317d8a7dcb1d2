//! The command `analyze`.

use serde::Serialize;

use super::failure::Failure;
use super::reply::Reply;
use super::request::{Call, OfPuzzle};
use super::solve::reason_tiles;
use crate::formats::Format;
use crate::puzzle::{Limit, Move, Puzzle, Status, Tile};
use crate::solve::Solver;
use crate::tools::{self, Analysis, Distances, DistancesError, Reasoning};

/// What to find out besides a level's par and its solutions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    /// The legal first moves after which the puzzle is unsolvable. In one that is so already, that is all.
    pub traps: bool,
    /// How many positions need each number of moves.
    pub distances: bool,
}

/// All that was asked about one level. What was not is `None`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Findings {
    /// Its par and its solutions.
    pub analysis: Analysis,
    /// The error is the limit that came before the proof.
    pub traps: Option<Result<Vec<Move>, Limit>>,
    /// See [`Solver::distances`].
    pub distances: Option<Result<Distances, DistancesError>>,
}

impl Findings {
    /// Finds all of it within one puzzle's limits.
    pub fn of(solver: &mut Solver, puzzle: &Puzzle, extras: Extras) -> Self {
        solver.budgeted(|engines, budget| {
            let analysis = tools::analyze(engines, puzzle, budget);
            let traps = extras.traps.then(|| tools::traps(engines, puzzle, &analysis, budget));
            let distances = extras.distances.then(|| tools::distances(puzzle, None, budget));
            Self { analysis, traps, distances }
        })
    }

    fn limit(&self) -> Option<Limit> {
        let of_distances =
            self.distances.as_ref().and_then(|found| match found.as_ref().err()? {
                DistancesError::Limit(limit) => Some(*limit),
                DistancesError::TooLarge(_) => Some(Limit::Memory),
            });
        let of_traps = self.traps.as_ref().and_then(|found| found.as_ref().err().copied());
        self.analysis.limit.or(of_distances).or(of_traps)
    }
}

/// The keys of a reply to `analyze`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalyzeReply {
    solvable: Option<bool>,
    /// The fewest moves possible.
    par: Option<u64>,
    /// The solved boards that can be reached and look different.
    solutions: u64,
    /// False if there may be more.
    solutions_exact: bool,
    /// The tiles that differ between solutions.
    ambiguous: Vec<Tile>,
    /// For solvable pipes that turn alone, under any rule but `path` and `sealed`: the least that settles every tile.
    reasoning: Option<Reasoning>,
    /// Why it is unsolvable.
    reason: Option<String>,
    /// The tiles that the reason is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    tiles: Option<Vec<Tile>>,
    limit: Option<Limit>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    distances: Option<DistanceKeys>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    traps: Option<Option<Vec<Move>>>,
}

/// Both are null where the count is unfinished.
#[derive(Clone, Debug, Serialize)]
struct DistanceKeys {
    distances: Option<Vec<u64>>,
    /// A puzzle file.
    farthest: Option<serde_json::Value>,
}

impl DistanceKeys {
    fn of(found: Option<&Distances>) -> Self {
        let file = |puzzle| Format::Json.case_text(puzzle).ok()?.parse().ok();
        Self {
            distances: found.map(|all| all.counts.clone()),
            farthest: found.and_then(|all| all.farthest.as_ref()).and_then(file),
        }
    }
}

impl Reply<AnalyzeReply> {
    /// The reply of `analyze`.
    pub fn analyze(findings: &Findings) -> Self {
        let Findings { analysis, traps, distances } = findings;
        Self::new(AnalyzeReply {
            solvable: analysis.is_solvable(),
            par: analysis.answer.par(),
            solutions: analysis.solutions,
            solutions_exact: analysis.solutions_exact,
            ambiguous: analysis.ambiguous.clone(),
            reasoning: analysis.reasoning,
            reason: analysis.answer.reason().map(str::to_owned),
            tiles: reason_tiles(&analysis.answer),
            limit: findings.limit(),
            distances: distances.as_ref().map(|found| DistanceKeys::of(found.as_ref().ok())),
            traps: traps.clone().map(Result::ok),
        })
    }
}

pub fn analyze(request: OfPuzzle, call: Call) -> Result<Reply<AnalyzeReply>, Failure> {
    Ok(Reply::analyze(&find(&request, call)?).case(request.options.case()?))
}

fn find(request: &OfPuzzle, call: Call) -> Result<Findings, Failure> {
    let extras = Extras {
        traps: request.options.flag("traps")?,
        distances: request.options.flag("distances")?,
    };
    Ok(Findings::of(
        call.host.solver(request.seconds),
        &request.options.read(&request.puzzle)?,
        extras,
    ))
}

/// A reply to `analyze` that also tells of a solution which is not proven best. It gives away no move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SurveyReply {
    #[serde(flatten)]
    reply: AnalyzeReply,
    status: Status,
    length: Option<u64>,
}

pub fn survey(request: OfPuzzle, call: Call) -> Result<SurveyReply, Failure> {
    let findings = find(&request, call)?;
    let (reply, answer) = (Reply::analyze(&findings).body, &findings.analysis.answer);
    Ok(SurveyReply { reply, status: answer.status(), length: answer.length() })
}
