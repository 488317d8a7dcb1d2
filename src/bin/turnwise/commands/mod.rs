//! One file for each command.

mod analyze;
mod check;
mod completions;
mod convert;
mod example;
mod generate;
mod hint;
mod man;
mod render;
mod solve;

use crate::context::Context;
use crate::exit::{Exit, Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Hint(hint::Hint),
    Analyze(analyze::Analyze),
    Generate(generate::Generate),
    Render(render::Render),
    Convert(convert::Convert),
    Example(example::Example),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        match self {
            Self::Solve(command) => command.run(context),
            Self::Check(command) => command.run(context),
            Self::Hint(command) => command.run(context),
            Self::Analyze(command) => command.run(context),
            Self::Generate(command) => command.run(context),
            Self::Render(command) => command.run(context),
            Self::Convert(command) => command.run(context),
            Self::Example(command) => command.run(context),
            Self::Completions(command) => command.run(context),
            Self::Man(command) => command.run(context),
        }
    }
}
