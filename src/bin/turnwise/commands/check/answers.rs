//! `check --answers`: is a program's whole output right?

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use turnwise::service::{Grade, read_output, split_output};
use turnwise::{Answer, Format, Limit, Puzzle, Reply, Solver};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::{for_each_case, open_stream};
use crate::interrupt;
use crate::origin::{Case, file_name, is_stdin};
use crate::words::{abridged, counted, limit_advice};

/// More cases that differ are only counted.
const MOST_LISTED: usize = 20;

/// What it takes to judge one case.
#[derive(Clone)]
struct Solved {
    number: u64,
    format: Format,
    answer: Answer,
    /// Only where moves have to be replayed.
    puzzle: Option<Box<Puzzle>>,
}

impl Solved {
    fn of(solver: &mut Solver, Case { number, format, .. }: Case, puzzle: &Puzzle) -> Self {
        match format.judge_lists_moves() {
            true => Self {
                number,
                format,
                answer: solver.solve(puzzle),
                puzzle: Some(Box::new(puzzle.clone())),
            },
            false => Self { number, format, answer: solver.count(puzzle), puzzle: None },
        }
    }

    fn grade(&self, got: Option<&str>) -> Grade {
        match &self.puzzle {
            Some(puzzle) => Grade::of(self.format, puzzle, &self.answer, got),
            None => Grade::of_count(self.format, &self.answer, got),
        }
    }
}

pub fn judge(context: &Context, file: &Path, output: &Path) -> Result<Exit, Failure> {
    if is_stdin(file) && is_stdin(output) {
        return Err(Failure::bad_input("the cases and the answers cannot both be standard input"));
    }
    let stream = open_stream(context, output)?;
    let mut cases = Vec::new();
    for_each_case(context, &[PathBuf::from(file)], Solved::of, |solved| {
        cases.extend_from_slice(solved);
        Ok(())
    })?;
    if interrupt::has_come() {
        return Ok(Exit::Interrupted);
    }
    if cases.is_empty() {
        return Err(Failure::bad_input(format!("{} holds no case to judge", file_name(file))));
    }

    let unreadable =
        |error| Failure::bad_input(format!("cannot read {}: {error}", file_name(output)));
    let text = read_output(stream, cases.len()).map_err(unreadable)?;
    let mut answers = split_output(&text, cases.len()).into_iter();
    let grades: Vec<(u64, Grade)> =
        cases.iter().map(|case| (case.number, case.grade(answers.next()))).collect();
    let limit = cases.iter().find_map(|case| case.answer.limit());
    context.note_any_bug(limit);

    context.print_with(|printer| match context.flags.json {
        true => grades.iter().try_for_each(|(number, grade)| {
            Reply::new(grade).case(*number).write_line(&mut *printer)
        }),
        false => write_text(context, &grades, limit, printer),
    })?;
    let exit = |(_, grade): &(u64, Grade)| match grade.accepted {
        Some(true) => Exit::Proven,
        Some(false) => Exit::Failed,
        None => Exit::Limited,
    };
    Ok(grades.iter().map(exit).max().unwrap_or(Exit::Proven))
}

fn write_text(
    context: &Context,
    grades: &[(u64, Grade)],
    limit: Option<Limit>,
    output: &mut impl Write,
) -> io::Result<()> {
    let mut say = |text: String| writeln!(output, "{}", context.screen.wrap(&text));
    let wrong: Vec<_> = grades.iter().filter(|(_, grade)| grade.accepted == Some(false)).collect();
    for (number, grade) in wrong.iter().take(MOST_LISTED) {
        let got = grade.got.as_deref().map_or("nothing".into(), abridged);
        let remark = grade.remark.as_ref().map(|remark| format!(". {remark}")).unwrap_or_default();
        say(format!("case {number}: expected {}, got {got}{remark}", abridged(&grade.expected)))?;
    }
    if wrong.len() > MOST_LISTED {
        say(format!("and {} more, which --json lists", wrong.len() - MOST_LISTED))?;
    }

    let all = counted(grades.len() as u64, "case");
    let open = grades.iter().filter(|(_, grade)| grade.accepted.is_none()).count();
    match limit {
        _ if !wrong.is_empty() => say(format!("Wrong: {} of {all}.", wrong.len())),
        Some(limit) if open > 0 => {
            let advice = limit_advice(limit, &context.flags);
            say(format!(
                "Unknown: {open} of {all} could be right, but their par is not proven. {advice}"
            ))
        }
        Some(_) | None => say(format!("Accepted: {all}.")),
    }
}
