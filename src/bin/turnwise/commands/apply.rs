use turnwise::{Format, Reply};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::flags::writable_format_parser;
use crate::played::Played;
use crate::words::limit_advice;

/// Print a puzzle as it stands after some moves; it never searches
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turnwise example lights-out | turnwise apply - r1c1 r2c3 | turnwise solve
  turnwise apply level.toml --moves played.txt --json")]
pub struct Apply {
    #[command(flatten)]
    played: Played,

    /// The format to write [default: toml]
    #[arg(long, value_name = "FORMAT", value_parser = writable_format_parser(), ignore_case = true, conflicts_with = "json")]
    to: Option<Format>,

    /// Under --json, write the puzzle's grids and lists as arrays
    #[arg(long, requires = "json")]
    arrays: bool,
}

impl Apply {
    /// A position that is not the one asked for is kept out of a pipe.
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        context.outlast_reader();
        let (puzzle, attempt) = self.played.read(context, false)?;
        let applied = context.solver().apply(&puzzle, &attempt.moves);
        let fault = match (&applied.illegal_move, applied.limit) {
            (Some(illegal), _) => Some((Exit::Failed, illegal.to_string())),
            (None, Some(limit)) => {
                let advice = limit_advice(limit, &context.flags);
                Some((Exit::after(Some(limit)), format!("not all moves were played. {advice}")))
            }
            (None, None) => None,
        };
        if context.flags.json {
            context
                .print_reply(&Reply::apply(&applied, self.arrays).map_err(Failure::bad_input)?)?;
            return Ok(fault.map_or(Exit::Proven, |(exit, _)| exit));
        }
        if let Some((exit, message)) = fault {
            return Err(Failure::Message(exit, message));
        }
        let format = self.to.unwrap_or(Format::Toml);
        let case = format.case_text(&applied.end).map_err(Failure::bad_input)?;
        context.print(format.header(1).map_err(Failure::bad_input)? + &case)?;
        Ok(Exit::Proven)
    }
}
