//! The `turnwise` program.

mod commands;
mod context;
mod exit;
mod input;
mod interrupt;
mod json;
mod options;
mod output;
mod played;
mod progress;
mod words;

use std::process::ExitCode;

use clap::Parser;

use commands::Command;
use context::Context;
use exit::{Exit, Failure};
use options::Options;

/// Finds, and proves, the fewest moves for puzzles whose tiles stay in place and only turn.
#[derive(Parser)]
#[command(name = "turnwise", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

const AFTER_HELP: &str = "\
Example:
  turnwise example rocket | turnwise solve

Exit codes:
  0    every answer is proven
  1    the moves do not solve the puzzle, or a --require fails
  2    bad input, usage or I/O
  3    a limit came before a proof, or a request could not be met
  130  Ctrl-C";

fn main() -> ExitCode {
    let Cli { command, options } = Cli::parse();
    let context = Context::new(options);
    let result = command.run(&context);
    context.progress.finish();
    let exit = match result {
        Ok(exit) => exit,
        Err(Failure::ClosedPipe) => Exit::Proven,
        Err(Failure::Message(exit, message)) => {
            output::note(&format!("error: {message}"));
            exit
        }
    };
    if interrupt::has_come() { Exit::Interrupted.into() } else { exit.into() }
}
