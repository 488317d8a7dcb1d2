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
mod overwrite;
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
use std::ffi::OsString;
use std::io::{self, Write};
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
    let result = match Cli::try_parse_from(&arguments) {
        Ok(cli) => run(cli),
        Err(error) => answer_usage(&error, &arguments),
    };
    let exit = match result {
        Ok(exit) => exit,
        Err(Failure::ClosedPipe) => Exit::Proven,
        Err(Failure::Message(exit, message)) => {
            output::note(&format!("error: {message}"));
            exit
        }
    };
    interrupt::exit().unwrap_or(exit).into()
}

fn run(Cli { command, flags }: Cli) -> Result<Exit, Failure> {
    let context = Context::new(flags);
    let result = command.run(&context);
    context.progress.finish();
    let exit = result?;
    Ok(if context.has_cut_output() { exit.max(Exit::Limited) } else { exit })
}

/// Prints the help, the version, or what is wrong with the arguments.
fn answer_usage(error: &clap::Error, arguments: &[OsString]) -> Result<Exit, Failure> {
    if let Some(text) = welcome::instead_of(error, &Cli::command(), arguments) {
        output::note(&text);
        return Ok(Exit::BadInput);
    }
    if error.use_stderr() {
        error.exit();
    }
    // `exit` would give 0 even if nothing could be written.
    error.print().and_then(|()| io::stdout().flush()).map_err(output::stdout_failure)?;
    Ok(Exit::Proven)
}
