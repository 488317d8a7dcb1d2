//! Help for someone who has named no command.

use std::ffi::OsString;
use std::path::{Path, is_separator};

use clap::error::{ContextKind, ErrorKind};
use turnwise::Example;
use turnwise::service::printable;

use crate::screen::Screen;

const NEXT_STEPS: &str = "\
Try: turnwise example rocket | turnwise solve
For options, see turnwise --help, or turnwise COMMAND --help.";

/// What to say in place of this usage error, if there is something better.
pub fn instead_of(
    error: &clap::Error,
    program: &clap::Command,
    arguments: &[OsString],
) -> Option<String> {
    match error.kind() {
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand if arguments.len() <= 1 => {
            Some(overview(program))
        }
        ErrorKind::InvalidSubcommand => {
            suggestion(&error.get(ContextKind::InvalidSubcommand)?.to_string())
        }
        _ => None,
    }
}

/// It fits a screen of 80×24.
fn overview(program: &clap::Command) -> String {
    let screen = Screen::of_notes();
    let about = |command: &clap::Command| command.get_about().unwrap_or_default().to_string();
    let mut text =
        "Turnwise finds and proves the fewest moves for puzzles whose tiles only turn.\n\n"
            .to_owned();
    text += "Usage: turnwise COMMAND [OPTIONS]\n\n";
    for command in program.get_subcommands() {
        text += &screen.hang(&format!("  {:<12} ", command.get_name()), &about(command));
        text.push('\n');
    }
    format!("{text}\n{NEXT_STEPS}")
}

fn suggestion(word: &str) -> Option<String> {
    let shown = printable(word);
    let looks_like_a_file = word == "-" || word.contains(['.', '/', '\\']);
    let command = if looks_like_a_file || Path::new(word).is_file() {
        format!("turnwise solve {}", shell_word(&shown))
    } else {
        format!("turnwise example {} | turnwise solve", Example::find(word)?.name)
    };
    Some(format!("error: \"{shown}\" is not a command. To solve that puzzle, run:\n  {command}"))
}

/// A file name as it must be typed in a shell.
fn shell_word(name: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:".contains(c) || is_separator(c);
    if name.chars().all(is_plain) {
        name.to_owned()
    } else if cfg!(windows) {
        // The command prompt knows no single quotes.
        format!("\"{name}\"")
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}
