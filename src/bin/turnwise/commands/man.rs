use std::io::{self, Write};

use clap_mangen::roff::{Roff, roman};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::markdown;
use crate::output::stdout_failure;

const PUZZLE_FILE: &str = include_str!("../../../../docs/puzzle-file.md");

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "Example:
  turnwise man > ~/.local/share/man/man1/turnwise.1")]
pub struct Man;

impl Man {
    pub fn run(&self, context: &Context, program: &clap::Command) -> Result<Exit, Failure> {
        context.print(page(program).map_err(stdout_failure)?).map(|()| Exit::Proven)
    }
}

/// One page for everything: each command is a section of it, not a page of its own.
fn page(program: &clap::Command) -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let man = clap_mangen::Man::new(program.clone());
    write_title(&mut page, program)?;
    man.render_name_section(&mut page)?;
    write_verbatim(&mut page, "SYNOPSIS", "turnwise COMMAND [OPTIONS] [ARGUMENTS]")?;
    man.render_options_section(&mut page)?;
    let after_help = program.get_after_help().unwrap_or_default().to_string();
    write_verbatim(&mut page, "EXAMPLE AND EXIT CODES", &after_help)?;
    for command in program.get_subcommands() {
        let name = format!("turnwise {}", command.get_name());
        let help =
            command.clone().bin_name(&name).disable_help_flag(true).term_width(72).render_help();
        write_verbatim(&mut page, &name.to_uppercase(), &help.to_string())?;
    }
    page.write_all(markdown::to_roff(PUZZLE_FILE).as_bytes())?;
    Ok(page)
}

/// The fields are name, section, date and source. The date is empty, and has to be quoted so that the
/// source does not slip into its place.
fn write_title(page: &mut Vec<u8>, program: &clap::Command) -> io::Result<()> {
    let version = program.get_version().unwrap_or_default();
    writeln!(page, r#".TH TURNWISE 1 "" "turnwise {version}" "User Commands""#)
}

fn write_verbatim(page: &mut Vec<u8>, heading: &str, text: &str) -> io::Result<()> {
    let mut roff = Roff::new();
    roff.control("SH", [heading]).control("nf", []).text([roman(text)]).control("fi", []);
    page.write_all(roff.render().as_bytes())
}
