//! The `turnwise` program.

mod boards;
mod commands;
mod context;
mod cutoff;
mod examples;
mod exit;
mod flags;
mod for_person;
mod input;
mod interrupt;
mod markdown;
mod origin;
mod output;
mod pending;
mod picture;
mod played;
mod progress;
mod screen;
mod spool;
mod steps;
mod warnings;
mod welcome;
mod words;

#[cfg(not(windows))]
use std::env::args_os;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
// The shells of Windows leave wildcards to the program.
#[cfg(windows)]
use wild::args_os;

use commands::Cli;
use context::Context;
use exit::{Exit, Failure};

fn main() -> ExitCode {
    let arguments: Vec<_> = args_os().collect();
    let Cli { command, flags } = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(error) => {
            let Some(text) = welcome::instead_of(&error, &Cli::command(), &arguments) else {
                error.exit()
            };
            output::note(&text);
            return Exit::BadInput.into();
        }
    };
    let context = Context::new(flags);
    let result = command.run(&context);
    context.progress.finish();
    let exit = match result {
        Ok(exit) if context.has_cut_output() => exit.max(Exit::Limited),
        Ok(exit) => exit,
        Err(Failure::ClosedPipe) => Exit::Proven,
        Err(Failure::Message(exit, message)) => {
            output::note(&format!("error: {message}"));
            exit
        }
    };
    interrupt::exit().unwrap_or(exit).into()
}
