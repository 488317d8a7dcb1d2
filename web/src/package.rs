//! The calls of the npm package. Each gives the line that the program prints under `--json`.

use std::cell::Cell;
use std::time::Duration;

use serde::Deserialize;
use turnwise::service::{Extras, Failure, Findings, Ruling, Watch};
use turnwise::{Limit, Puzzle, Reply, Solver};

use crate::host;

/// As in the program, a reply of this size is never cut off, and a longer one gets at least this time.
const UNCUT_BYTES: usize = 256 << 10;
const LEAST_WRITING_TIME: Duration = Duration::from_millis(250);

/// The reply has to fit in a JavaScript string, and its moves in an array.
const MOST_BYTES: usize = 128 << 20;

thread_local! {
    /// The last call's solver and its time limit. Setting one up takes as long as a small board does.
    static LAST_SOLVER: Cell<Option<(Option<Duration>, Solver)>> = const { Cell::new(None) };
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Command {
    Solve,
    Hint,
    Check,
    Analyze,
}

#[derive(Deserialize)]
struct Request {
    command: Command,
    /// `None` for no limit.
    seconds: Option<f64>,
}

pub fn answer(request: &str, puzzle: &str, moves: &str) -> Result<String, Failure> {
    let Request { command, seconds } = serde_json::from_str(request)?;
    // A time too long to be held is as good as no limit.
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let puzzle: Puzzle = puzzle.parse()?;
    let moves = puzzle.parse_moves(moves)?;

    let deadline = time.and_then(|time| host::now().checked_add(time));
    let mut solver = match LAST_SOLVER.take() {
        Some((last_time, solver)) if last_time == time => solver,
        _ => Solver::with_limits(host::limits(time)),
    };
    let reply = match command {
        Command::Solve => line(Reply::solve(&solver.solve(&puzzle)).until(watch(deadline)).case(1)),
        Command::Hint => line(Reply::hint(&solver.hint(&puzzle, &moves)?, Some(watch(deadline)))),
        Command::Check if moves.is_empty() => line(Reply::validation(&puzzle)),
        Command::Check => {
            line(Reply::check(&Ruling::of(&mut solver, &puzzle, &moves.into(), false)))
        }
        Command::Analyze => {
            line(Reply::analyze(&Findings::of(&mut solver, &puzzle, Extras::default())).case(1))
        }
    };
    LAST_SOLVER.set(Some((time, solver)));
    reply
}

fn line(reply: Reply<impl serde::Serialize>) -> Result<String, Failure> {
    Ok(serde_json::to_string(&reply)?)
}

/// A small board can need more moves than there is time or room to list.
fn watch(deadline: Option<Duration>) -> Watch {
    let deadline = deadline.map(|deadline| deadline.max(host::now() + LEAST_WRITING_TIME));
    Box::new(move |bytes| match bytes {
        ..UNCUT_BYTES => None,
        MOST_BYTES.. => Some(Limit::Memory),
        _ => deadline.filter(|&deadline| host::now() >= deadline).map(|_| Limit::Time),
    })
}
