use std::io;
use std::path::PathBuf;

use turnwise::{Format, Puzzle};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::flags::writable_format_parser;
use crate::input::Input;
use crate::origin::file_name;
use crate::spool::Spool;

/// Write puzzles in another format
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turnwise convert contest.in --case 3 --to toml > three.toml
  turnwise convert level.toml --to json --arrays > level.json")]
pub struct Convert {
    /// Files of puzzles; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = writable_format_parser(), ignore_case = true)]
    to: Option<Format>,

    /// Write JSON whose grids and lists are arrays, not text
    #[arg(long)]
    arrays: bool,
}

impl Convert {
    /// The cases are held back until all are known to fit, since their count comes first.
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let format = self.to.or((context.flags.json || self.arrays).then_some(Format::Json));
        let format =
            format.ok_or_else(|| Failure::bad_input("name the format to write with --to"))?;
        if self.arrays && format != Format::Json {
            return Err(Failure::bad_input("--arrays goes only with --to json"));
        }
        let text_of = |puzzle: &Puzzle| match self.arrays {
            true => Format::Json.case_text(puzzle).map(|_| puzzle.to_json_arrays()),
            false => format.case_text(puzzle),
        };
        let mut spool = Spool::new();
        let mut count = 0;
        for path in &self.files {
            let mut add = |number: u64, puzzle: Puzzle| {
                let text = text_of(&puzzle).map_err(|error| {
                    Failure::bad_input(format!("{error}\n  --> {}, case {number}", file_name(path)))
                })?;
                count += 1;
                if count > 1 && !format.holds_many() {
                    let message =
                        format!("a {format} file holds one puzzle: pick it with --case N");
                    return Err(Failure::bad_input(message));
                }
                spool.add(text)
            };
            let mut input = Input::open(context, path)?;
            match context.flags.case.map(u64::from) {
                Some(number) => add(number, input.case(number)?)?,
                None => {
                    let puzzles = std::iter::from_fn(|| input.next().transpose());
                    (1..).zip(puzzles).try_for_each(|(number, puzzle)| add(number, puzzle?))?;
                }
            }
        }

        let mut cases = spool.rewound()?;
        context.print(format.header(count).map_err(Failure::bad_input)?)?;
        context.print_with(|printer| io::copy(&mut cases, printer).map(drop))?;
        Ok(Exit::Proven)
    }
}
