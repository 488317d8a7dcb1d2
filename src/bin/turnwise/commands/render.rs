use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::time::Instant;

use turnwise::{Answer, Puzzle, Reply, Slips};

use crate::boards::find_slips;
use crate::context::Context;
use crate::cutoff::{CHUNK, Cutoff, Limited, limit_behind};
use crate::exit::{Exit, Failure};
use crate::input::Input;
use crate::origin::file_name;
use crate::pending::{PendingFile, write_failure};
use crate::words::{limit_advice, verdict};

/// Draw the board, or make a page that plays its solution
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turnwise render mine.toml -o mine.svg
  turnwise example rocket | turnwise render -o rocket.html")]
pub struct Render {
    /// The puzzle; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    file: PathBuf,

    /// The file to write: .svg for the board, .html for the page
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

impl Render {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        context.outlast_reader();
        let name = file_name(&self.output);
        let extension = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        let is_page = extension == "html" || extension == "htm";
        if !is_page && extension != "svg" {
            let message = "the name after -o has to end in .svg or .html";
            return Err(Failure::bad_input(message));
        }

        let puzzle = Input::open(context, &self.file)?.one_puzzle()?;
        let (mut solver, started) = (context.solver(), Instant::now());
        let answer = is_page.then(|| solver.solve(&puzzle));
        let slips = answer.as_ref().and_then(|it| find_slips(context, started, &puzzle, it));
        let cutoff = Cutoff::after(context.flags.time_left(started));
        if let Err(error) = self.draw(&puzzle, answer.as_ref(), slips.as_ref(), cutoff) {
            let Some(limit) = limit_behind(&error) else {
                return Err(write_failure(&self.output, error));
            };
            let advice = limit_advice(limit, &context.flags);
            return Err(Failure::Message(
                Exit::Limited,
                format!("{name} was not written. {advice}"),
            ));
        }

        let limit = answer.as_ref().and_then(|answer| answer.limit());
        if context.flags.json {
            context.print_reply(&Reply::render(&self.output.to_string_lossy(), answer.as_ref()))?;
        } else {
            let verdict = answer.map(|answer| verdict(&answer, slips.as_ref())).unwrap_or_default();
            context.note(format!("Wrote {name}. {verdict}").trim_end());
        }
        limit.into_iter().for_each(|limit| context.note(&limit_advice(limit, &context.flags)));
        Ok(Exit::after(limit))
    }

    /// Writes a page if there is an answer, and otherwise a picture.
    fn draw(
        &self,
        puzzle: &Puzzle,
        answer: Option<&Answer>,
        slips: Option<&Slips>,
        cutoff: Cutoff,
    ) -> io::Result<()> {
        let draft = PendingFile::write(&self.output, |file| {
            let mut output = BufWriter::with_capacity(CHUNK, Limited::file(file, cutoff));
            match (answer, slips) {
                (Some(answer), Some(slips)) => {
                    let verdict = slips.verdict(answer);
                    puzzle.write_html_saying(answer, &verdict, &slips.tiles, &mut output)?;
                }
                (Some(answer), None) => puzzle.write_html(answer, &mut output)?,
                (None, _) => puzzle.write_svg(&mut output)?,
            }
            // A drawing that has come this far is kept.
            output.get_mut().set_cutoff(None);
            output.flush()
        })?;
        draft.put_in_place()
    }
}
