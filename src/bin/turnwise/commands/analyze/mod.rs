mod findings;
mod require;
mod table;
mod text;

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use turnwise::service::{Extras, Findings};
use turnwise::{DistancesError, Limit, Puzzle, Reply, Solver};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::for_each_case;
use crate::origin::Case;
use crate::words::{case_name, limit_advice};
use require::{Requirement, Rising};
use text::Text;

/// Tell if levels are solvable, their par, and their solutions
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turnwise analyze levels/*.toml --require solvable,unique,rising
  turnwise example gear-train | turnwise analyze --traps
  turnwise example lights-out | turnwise analyze --distances")]
pub struct Analyze {
    /// Files of puzzles; - is standard input. Several levels give a table
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    /// Also count all positions by the moves that they need
    #[arg(long)]
    distances: bool,

    /// Also find the first moves that lead to a dead end
    #[arg(long)]
    traps: bool,

    /// Fail, and name the levels at fault, unless every level is all of these. Rising: its par is not
    /// below that of the level before it
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    require: Vec<Requirement>,
}

/// What was found for one case, with its text as far as that may be needed.
#[derive(Clone)]
struct Report<'a> {
    case: Case<'a>,
    name: String,
    findings: Findings,
    text: Option<Text>,
    /// `None` under `--json`, like the text.
    row: Option<String>,
}

/// Prints reports in order, and keeps what they add up to.
struct Output<'a> {
    command: &'a Analyze,
    context: &'a Context,
    rising: Option<Rising>,
    is_first: bool,
    exit: Exit,
}

impl Output<'_> {
    /// A level that is alone gets its full text.
    fn print(&mut self, report: &Report, is_alone: bool) -> Result<(), Failure> {
        let Self { command, context, is_first, .. } = *self;
        let Report { case, name, findings, row, .. } = report;
        let text = report.text.as_ref().filter(|_| is_alone || command.distances);
        context.print_with(|printer| match (text, row) {
            (Some(text), _) => text.write(findings, is_first, context.screen, printer),
            (None, Some(row)) if is_first => {
                write!(printer, "{}{row}", table::header(command.traps))
            }
            (None, Some(row)) => printer.write_all(row.as_bytes()),
            (None, None) => case.label(Reply::analyze(findings)).write_line(printer),
        })?;
        self.is_first = false;

        let mut exit = command.judge(context, report, text.is_some());
        let answer = &findings.analysis.answer;
        if let Some(fault) = self.rising.as_mut().and_then(|rising| rising.fault(name, answer)) {
            context.note(&format!("failed: {name}: {fault}"));
            exit = exit.max(Exit::Failed);
        }
        self.exit = self.exit.max(exit);
        Ok(())
    }
}

impl Analyze {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        if !self.require.is_empty() {
            context.outlast_reader();
        }
        let rising = self.require.contains(&Requirement::Rising).then(Rising::default);
        let mut output =
            Output { command: self, context, rising, is_first: true, exit: Exit::Proven };
        let task =
            |solver: &mut Solver, case, puzzle: &Puzzle| self.report(context, solver, case, puzzle);
        // The first case waits to see whether it is the only one.
        let mut waiting = None;
        let read = for_each_case(context, &self.files, task, |reports: &[Report]| {
            for report in reports {
                let may_be_alone = report.text.is_some() && !self.distances;
                if may_be_alone {
                    waiting = Some(report.clone());
                    continue;
                }
                if let Some(first) = waiting.take() {
                    output.print(&first, false)?;
                }
                output.print(report, false)?;
            }
            Ok(())
        });
        if let Some(only) = waiting {
            output.print(&only, true)?;
        }
        read.map(|()| output.exit)
    }

    fn report<'a>(
        &self,
        context: &Context,
        solver: &mut Solver,
        case: Case<'a>,
        puzzle: &Puzzle,
    ) -> Report<'a> {
        let started = Instant::now();
        let findings =
            Findings::of(solver, puzzle, Extras { traps: self.traps, distances: self.distances });
        let may_be_alone =
            self.files.len() == 1 && (case.number == 1 || context.flags.case.is_some());
        let needs_text = !context.flags.json && (may_be_alone || self.distances);
        Report {
            case,
            name: case_name(Case { names_file: true, ..case }, puzzle),
            text: needs_text.then(|| Text::new(context, started, case, puzzle, &findings)),
            row: (!context.flags.json).then(|| table::row(case, puzzle, &findings, context.screen)),
            findings,
        }
    }

    /// Notes what is wrong with the level, or was left open, and gives the exit code.
    fn judge(&self, context: &Context, report: &Report, has_full_text: bool) -> Exit {
        let name = &report.name;
        let Findings { analysis, traps, distances, .. } = &report.findings;
        let advice = |limit| limit_advice(limit, &context.flags);
        let is_in_the_text = has_full_text && self.require.is_empty();
        let is_worth_a_note = |&limit: &Limit| !is_in_the_text || limit == Limit::Bug;

        let mut exit = Exit::after(analysis.limit);
        if let Some(fault) = self.require.iter().find_map(|wish| wish.fault(analysis)) {
            context.note(&format!("failed: {name}: {fault}"));
            exit = Exit::Failed;
        } else if let Some(limit) = analysis.limit.filter(is_worth_a_note) {
            context.note(&format!("{name}: {}", advice(limit)));
        }

        if let Some(Err(limit)) = *traps
            && analysis.limit != Some(limit)
        {
            context.note(&format!("{name}: the traps are unknown. {}", advice(limit)));
            exit = Exit::Limited.max(exit);
        }
        if let Some(Err(error)) = distances {
            let advice = match error {
                DistancesError::Limit(limit) => advice(*limit),
                _ => format!("--memory-limit is {} MiB.", context.flags.memory_limit),
            };
            context.note(&format!("error: {name}: {error}. {advice}"));
            exit = Exit::Limited.max(exit);
        }
        exit
    }
}
