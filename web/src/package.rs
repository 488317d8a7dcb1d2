//! The calls of the npm package. Each gives the line that the program prints under `--json`.

use std::cell::Cell;
use std::io::{self, Write};
use std::time::Duration;

use serde::Deserialize;
use turnwise::{Limit, Puzzle, Reply, Solver};

use crate::failure::Failure;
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
    let line = |reply: Reply| write(&reply, deadline);
    let reply = match command {
        Command::Solve => line(Reply::solve(&solver.solve(&puzzle)).case(1)),
        Command::Hint => line(Reply::hint(&solver.hint(&puzzle, &moves)?)),
        Command::Check if moves.is_empty() => line(Reply::validation(&puzzle)),
        Command::Check => line(Reply::check(&solver.check(&puzzle, &moves))),
        Command::Analyze => line(Reply::analyze(&solver.analyze(&puzzle), None).case(1)),
    };
    LAST_SOLVER.set(Some((time, solver)));
    reply
}

/// A small board can need more moves than there is time or room to list.
fn write(reply: &Reply, deadline: Option<Duration>) -> Result<String, Failure> {
    let deadline = deadline.map(|deadline| deadline.max(host::now() + LEAST_WRITING_TIME));
    let length = Cell::new(0);
    let limit_reached = || match length.get() {
        ..UNCUT_BYTES => None,
        MOST_BYTES.. => Some(Limit::Memory),
        _ => deadline.filter(|&deadline| host::now() >= deadline).map(|_| Limit::Time),
    };
    let mut line = MeasuredLine { bytes: Vec::new(), length: &length };
    reply.write_line_until(&mut line, &limit_reached)?;
    Ok(String::from_utf8(line.bytes)?)
}

/// A line whose length can be read while it is being written.
struct MeasuredLine<'a> {
    bytes: Vec<u8>,
    length: &'a Cell<usize>,
}

impl Write for MeasuredLine<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.extend_from_slice(bytes);
        self.length.set(self.bytes.len());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
