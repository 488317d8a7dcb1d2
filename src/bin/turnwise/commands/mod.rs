//! The command line, with one file for each command.

mod analyze;
mod apply;
mod check;
mod completions;
mod convert;
mod example;
mod generate;
mod hint;
mod man;
mod render;
mod scan;
mod solve;
mod stress;

use clap::{CommandFactory, Parser};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::flags::SharedFlags;

/// Finds, and proves, the fewest moves for puzzles whose tiles stay in place and only turn.
#[derive(Parser)]
#[command(name = "turnwise", version, max_term_width = 100, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub flags: SharedFlags,
}

const AFTER_HELP: &str = "\
Example:
  turnwise example rocket | turnwise solve

Exit codes:
  0    every answer is proven
  1    the moves do not solve the puzzle, a program or its output is wrong, or a --require fails
  2    bad input, usage or I/O
  3    a limit came before a proof, a request could not be met, or a scan is in doubt
  130  Ctrl-C
  143  SIGTERM";

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Stress(stress::Stress),
    Hint(hint::Hint),
    Apply(apply::Apply),
    Analyze(analyze::Analyze),
    Generate(generate::Generate),
    Render(render::Render),
    Convert(convert::Convert),
    Scan(scan::Scan),
    Example(example::Example),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        match self {
            Self::Solve(command) => command.run(context),
            Self::Check(command) => command.run(context),
            Self::Stress(command) => command.run(context),
            Self::Hint(command) => command.run(context),
            Self::Apply(command) => command.run(context),
            Self::Analyze(command) => command.run(context),
            Self::Generate(command) => command.run(context),
            Self::Render(command) => command.run(context),
            Self::Convert(command) => command.run(context),
            Self::Scan(command) => command.run(context),
            Self::Example(command) => command.run(context),
            Self::Completions(command) => command.run(context, Cli::command()),
            Self::Man(command) => command.run(context, &Cli::command()),
        }
    }
}
