//! `check` without moves: is the file itself in order?

use std::io::Read;
use std::path::Path;

use turnwise::service::Receipt;
use turnwise::{Format, Puzzle, ReadError, Reader, Reply};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::{Input, located, open_stream};
use crate::words::{counted, limit_advice};

/// How much of a file is kept to tell its format, since standard input cannot be read twice.
const HEAD_BYTES: u64 = 128 << 10;

/// Reads every case, or the one that `--case` names, and does not search.
pub fn every_case(context: &Context, path: &Path) -> Result<Exit, Failure> {
    let mut input = Input::open(context, path)?;
    if context.flags.case.is_some() {
        return only_case(context, &input.one_puzzle()?);
    }
    let first = input.up_to(1)?;
    let Some(second) = input.next()? else { return only_case(context, &first) };

    let rest = std::iter::from_fn(|| input.next().transpose());
    let mut cases = 0;
    for puzzle in [Ok(first), Ok(second)].into_iter().chain(rest) {
        let puzzle = puzzle?;
        cases += 1;
        if context.flags.json {
            context.print_reply(&Reply::validation(&puzzle).case(cases))?;
        }
    }
    if !context.flags.json {
        context.print(format!("All {cases} cases are valid.\n"))?;
    }
    Ok(Exit::Proven)
}

fn only_case(context: &Context, puzzle: &Puzzle) -> Result<Exit, Failure> {
    if context.flags.json {
        context.print_reply(&Reply::validation(puzzle))?;
    } else {
        let text = format!("The puzzle is valid.\nRules: {}\n", puzzle.rules());
        context.print(context.screen.wrap(&text))?;
    }
    Ok(Exit::Proven)
}

/// Holds a contest file to its statement.
pub fn strictly(context: &Context, path: &Path) -> Result<Exit, Failure> {
    if context.flags.case.is_some() || context.flags.like.is_some() {
        return Err(Failure::bad_input(
            "--strict takes a whole contest file, without --case or --like",
        ));
    }
    if !context.flags.overrides().is_empty() {
        return Err(Failure::bad_input(
            "--goal and --symbols are for dials, which no contest file has",
        ));
    }
    let mut stream = open_stream(context, path)?;
    let mut head = Vec::new();
    let format = context.flags.from.map_or_else(|| detect(&mut stream, &mut head), Ok);
    let format = format.map_err(|error| located(error, path))?;

    let (mut solver, mut limit) = (context.solver(), None);
    let cases = format.validate(head.as_slice().chain(stream), |puzzle| {
        let answer = solver.count(puzzle);
        // Any solution keeps the promise, the shortest or not.
        limit = limit.or(answer.limit().filter(|_| answer.length().is_none()));
        answer
    });
    let cases = cases.map_err(|error| located(error, path))?;
    context.note_any_bug(limit);

    if context.flags.json {
        let receipt = Receipt::Conforms { format: format.name(), cases, limit };
        context.print_reply(&Reply::new(receipt))?;
        return Ok(Exit::after(limit));
    }
    let text = if let Some(limit) = limit {
        let advice = limit_advice(limit, &context.flags);
        let text = format!("Unknown: not every case was shown to be solvable. {advice}");
        context.screen.wrap(&text)
    } else {
        context
            .screen
            .wrap(&format!("The file is as {format} has it, with {}.", counted(cases, "case")))
    };
    context.print(text + "\n")?;
    Ok(Exit::after(limit))
}

/// Tells the format from the start of `stream`, which is left in `head`.
fn detect(stream: impl Read, head: &mut Vec<u8>) -> Result<Format, ReadError> {
    stream.take(HEAD_BYTES).read_to_end(head)?;
    Ok(Reader::new(head.as_slice(), None)?.format())
}
