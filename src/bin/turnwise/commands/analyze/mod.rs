mod findings;
mod require;
mod table;
mod text;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use turnwise::service::{Extras, Findings};
use turnwise::{DistancesError, Limit, Puzzle, Reply, Solver};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::for_each_case;
use crate::origin::Case;
use crate::output::Printer;
use crate::screen::Screen;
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
    /// Files of puzzles; - is standard input. Several give a table
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    /// Also count all positions by the moves that they need
    #[arg(long)]
    distances: bool,

    /// Also find the first moves after which a level is unsolvable
    #[arg(long)]
    traps: bool,

    /// Fail, and name the levels at fault, unless every level is all of these. Rising: its par is not
    /// below that of the level before it
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    require: Vec<Requirement>,
}

/// What one case adds to the output, to standard error, and to the exit code.
struct Report<'a> {
    case: Case<'a>,
    name: String,
    findings: Findings,
    form: Form,
    notes: Vec<String>,
    exit: Exit,
}

enum Form {
    Json,
    Text(Text),
    Row(String),
}

impl Report<'_> {
    fn write(&self, is_first: bool, screen: Screen, printer: &mut Printer) -> io::Result<()> {
        match &self.form {
            Form::Json => self.case.label(Reply::analyze(&self.findings)).write_line(printer),
            Form::Text(text) => text.write(&self.findings, is_first, screen, printer),
            Form::Row(row) => {
                if is_first {
                    printer.write_all(table::header(self.findings.traps.is_some()).as_bytes())?;
                }
                printer.write_all(row.as_bytes())
            }
        }
    }
}

impl Analyze {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        if !self.require.is_empty() {
            context.outlast_reader();
        }
        let (mut exit, mut is_first) = (Exit::Proven, true);
        let mut rising = self.require.contains(&Requirement::Rising).then(Rising::default);
        let task =
            |solver: &mut Solver, case, puzzle: &Puzzle| self.report(context, solver, case, puzzle);
        for_each_case(context, &self.files, task, |reports: &[Report]| {
            for report in reports {
                context.print_with(|printer| report.write(is_first, context.screen, printer))?;
                is_first = false;
                report.notes.iter().for_each(|note| context.note(note));
                exit = exit.max(report.exit);

                let (name, answer) = (&report.name, &report.findings.analysis.answer);
                if let Some(fault) = rising.as_mut().and_then(|rising| rising.fault(name, answer)) {
                    context.note(&format!("failed: {name}: {fault}"));
                    exit = exit.max(Exit::Failed);
                }
            }
            Ok(())
        })?;
        Ok(exit)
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
        let form = if context.flags.json {
            Form::Json
        } else if self.files.len() > 1 && !self.distances {
            Form::Row(table::row(case, puzzle, &findings, context.screen))
        } else {
            Form::Text(Text::new(context, started, case, puzzle, &findings))
        };
        let name = case_name(Case { names_file: true, ..case }, puzzle);
        let mut report =
            Report { case, name, findings, form, notes: Vec::new(), exit: Exit::Proven };
        self.judge(context, &mut report);
        report
    }

    /// Notes what is wrong with the level, or was left open, and sets the exit code.
    fn judge(&self, context: &Context, report: &mut Report) {
        let Report { name, findings, form, notes, exit, .. } = report;
        let Findings { analysis, traps, distances, .. } = findings;
        let advice = |limit| limit_advice(limit, &context.flags);
        let is_in_the_text = matches!(form, Form::Text(_)) && self.require.is_empty();
        let is_worth_a_note = |&limit: &Limit| !is_in_the_text || limit == Limit::Bug;

        *exit = Exit::after(analysis.limit);
        if let Some(fault) = self.require.iter().find_map(|wish| wish.fault(analysis)) {
            notes.push(format!("failed: {name}: {fault}"));
            *exit = Exit::Failed;
        } else if let Some(limit) = analysis.limit.filter(is_worth_a_note) {
            notes.push(format!("{name}: {}", advice(limit)));
        }

        if let Some(Err(limit)) = *traps
            && analysis.limit != Some(limit)
        {
            notes.push(format!("{name}: the traps are unknown. {}", advice(limit)));
            *exit = Exit::Limited.max(*exit);
        }
        if let Some(Err(error)) = distances {
            let advice = match error {
                DistancesError::Limit(limit) => advice(*limit),
                _ => format!("--memory-limit is {} MiB.", context.flags.memory_limit),
            };
            notes.push(format!("error: {name}: {error}. {advice}"));
            *exit = Exit::Limited.max(*exit);
        }
    }
}
