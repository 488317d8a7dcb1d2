use turnwise::service::Receipt;
use turnwise::{Format, Reply};

use crate::context::Context;
use crate::exit::{Exit, Failure};

/// List the built-in examples, or print one
#[derive(clap::Args)]
#[command(after_help = "Example:
  turnwise example lights-out > mine.toml")]
pub struct Example {
    /// The example to print
    name: Option<String>,
}

impl Example {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        match &self.name {
            Some(name) => print_one(context, name)?,
            None => print_list(context)?,
        }
        Ok(Exit::Proven)
    }
}

fn print_list(context: &Context) -> Result<(), Failure> {
    for example in turnwise::Example::ALL {
        let (name, puzzle) = (example.name, example.puzzle().map_err(Failure::bad_input)?);
        if context.flags.json {
            context.print_reply(&Reply::new(Receipt::Example { name, title: puzzle.title() }))?;
        } else {
            context.print(context.screen.hang(&format!("{name:<14} "), example.summary) + "\n")?;
        }
    }
    Ok(())
}

fn print_one(context: &Context, name: &str) -> Result<(), Failure> {
    let example = crate::examples::find(name).map_err(Failure::bad_input)?;
    if !context.flags.json {
        return context.print(example.text);
    }
    let puzzle = example.puzzle().map_err(Failure::bad_input)?;
    context.print(Format::Json.case_text(&puzzle).map_err(Failure::bad_input)?)
}
