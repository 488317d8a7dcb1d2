//! Solving a puzzle with news on the way, and a designer's quick look at one.

use std::sync::Mutex;
use std::time::Duration;

use crate::{Answer, Limits, Progress, Puzzle, Solver};
use serde::Serialize;
use serde_json::json;

use super::wire::Coordinates;
use crate::service::app::host;
use crate::service::failure::Failure;

const NEWS_INTERVAL: Duration = Duration::from_millis(100);

/// Less than the program allows itself, since a phone ends a page that takes much.
const MEMORY: usize = 512 << 20;

/// The limits of any search of the app. Its progress is announced, which also shows that it is alive.
pub fn limits(seconds: f64) -> Result<Limits, Failure> {
    let last_news = Mutex::new(Duration::ZERO);
    let on_progress = move |&Progress { length, lower_bound, elapsed, .. }: &Progress| {
        let Ok(mut last_news) = last_news.lock() else { return };
        if elapsed.abs_diff(*last_news) >= NEWS_INTERVAL {
            *last_news = elapsed;
            let progress = json!({ "length": length, "lowerBound": lower_bound, "seconds": elapsed.as_secs() });
            host::announce(&json!({ "progress": progress }).to_string());
        }
    };
    let time = Duration::try_from_secs_f64(seconds)?;
    Ok(host::limits(Some(time)).memory(MEMORY).on_progress(on_progress))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    status: String,
    length: Option<u64>,
    lower_bound: Option<u64>,
    limit: Option<String>,
    words: String,
    /// With counts, as `check` takes them.
    moves: String,
    wrong: Vec<Coordinates>,
}

impl Verdict {
    pub fn of(answer: &Answer) -> Self {
        let moves: Vec<String> = answer.grouped_moves().iter().map(ToString::to_string).collect();
        Self {
            status: answer.status().to_string(),
            length: answer.length(),
            lower_bound: answer.lower_bound(),
            limit: answer.limit().map(|limit| limit.to_string()),
            words: answer.to_string(),
            moves: moves.join(" "),
            wrong: Coordinates::of_all(answer.suspects()),
        }
    }
}

/// A worker can only be stopped by ending it, so each better solution is announced at once.
pub fn solve(puzzle: &Puzzle, seconds: f64) -> Result<Verdict, Failure> {
    let on_solution =
        |best: &Answer| host::announce(&json!({ "best": Verdict::of(best) }).to_string());
    let mut solver = Solver::with_limits(limits(seconds)?.on_solution(on_solution));
    let mut answer = solver.solve(puzzle);
    solver.find_slips(puzzle, &mut answer);
    Ok(Verdict::of(&answer))
}

/// Gives away no move.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    status: String,
    length: Option<u64>,
    solutions: u64,
    is_count_exact: bool,
}

pub fn survey(puzzle: &Puzzle, seconds: f64) -> Result<Survey, Failure> {
    let analysis = Solver::with_limits(limits(seconds)?).analyze(puzzle);
    Ok(Survey {
        status: analysis.answer.status().to_string(),
        length: analysis.answer.length(),
        solutions: analysis.solutions,
        is_count_exact: analysis.solutions_exact,
    })
}
