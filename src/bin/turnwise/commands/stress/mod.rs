mod capture;
mod child;
mod process_tree;
mod report;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use turnwise::service::{self, Finding};
use turnwise::{Format, Reply};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::interrupt;
use crate::origin::file_name;
use crate::overwrite::refuse_if_input;
use crate::pending::{PendingFile, write_failure};
use child::Contestant;

/// Run a contestant's program until it fails, and shrink that input
#[derive(clap::Args)]
#[command(
    after_help = "Here --time-limit is for each run of the program, and its default is the judge's.
--memory-limit and --threads do not apply to the program.

Examples:
  turnwise stress zoj3814 -- ./mine
  turnwise stress hdu6341 --time-limit 20 --out bad.in -- python3 mine.py"
)]
pub struct Stress {
    /// The contest problem
    #[arg(value_name = "FORMAT", value_parser = contest_parser(), ignore_case = true)]
    format: Format,

    /// The program and its arguments; it reads standard input
    #[arg(value_name = "PROGRAM", last = true, required = true)]
    program: Vec<OsString>,

    /// Which cases to try
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,

    /// How many inputs to try
    #[arg(long, value_name = "N", default_value = "100", value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,

    /// Save the input that fails
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

fn contest_parser() -> impl TypedValueParser<Value = Format> {
    let contests = Format::ALL.iter().filter(|&&format| service::Stress::new(format, 0).is_some());
    PossibleValuesParser::new(contests.map(|format| format.name())).try_map(|name| name.parse())
}

impl Stress {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        context.outlast_reader();
        self.refuse_bad_flags(context)?;
        let stress = service::Stress::new(self.format, self.seed)
            .ok_or(Failure::bad_input("that is no contest"))?;
        let time_limit = context.flags.time_limit_or(stress.time_limit());
        let inputs = self.runs;

        // The program is in a group of its own, which no signal from the terminal reaches.
        interrupt::catch_all();
        let mut contestant = Contestant {
            words: &self.program,
            time_limit,
            divisor: 1,
            inputs,
            progress: &context.progress,
        };
        let finding = stress.run(&mut contestant, inputs).map_err(failure)?;

        // The input comes first, since it may have taken long to find.
        let saved = match (&finding, &self.out) {
            (Finding::Failed { counterexample, .. }, Some(path)) => {
                save(path, &counterexample.input)
            }
            _ => Ok(()),
        };
        if context.flags.json {
            context.print_reply(&Reply::stress(&finding))?;
        } else {
            context.print_with(|printer| {
                report::write(printer, context.screen, &finding, time_limit)
            })?;
        }
        saved?;
        if let Finding::Passed { .. } = finding {
            return Ok(Exit::Proven);
        }
        match &self.out {
            Some(path) => context.note(&format!("Wrote {}.", file_name(path))),
            None if context.flags.json => {}
            None => context.note("To save this input, run again with --out FILE."),
        }
        Ok(Exit::Failed)
    }

    fn refuse_bad_flags(&self, context: &Context) -> Result<(), Failure> {
        let flags = &context.flags;
        let changes_the_puzzle =
            flags.like.is_some() || flags.turns.is_some() || !flags.overrides().is_empty();
        if changes_the_puzzle || flags.case.is_some() || flags.from.is_some() {
            return Err(Failure::bad_input(
                "stress makes its own cases, by the contest's rules. Leave out --from, --like, --turns, --goal, --symbols and --case",
            ));
        }
        let Some(out) = &self.out else { return Ok(()) };
        let files: Vec<PathBuf> =
            self.program.iter().map(PathBuf::from).filter(|path| path.is_file()).collect();
        refuse_if_input(out, &files)?;
        // A draft that is dropped changes nothing, and shows whether the file can be written.
        if out.is_file() || out.is_dir() || !out.exists() {
            PendingFile::write(out, |_| Ok(())).map_err(|error| write_failure(out, error))?;
        }
        Ok(())
    }
}

fn failure(error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::Interrupted => {
            Failure::Message(Exit::Interrupted, "interrupted, with no failure so far".into())
        }
        _ => Failure::bad_input(error),
    }
}

fn save(path: &Path, input: &str) -> Result<(), Failure> {
    let pending = PendingFile::write(path, |file| file.write_all(input.as_bytes()));
    pending.and_then(PendingFile::put_in_place).map_err(|error| write_failure(path, error))
}
