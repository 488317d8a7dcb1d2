mod folder;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use turnwise::service::Receipt;
use turnwise::{Answer, Puzzle, Reply};

use crate::boards::find_slips;
use crate::context::Context;
use crate::cutoff::{CHUNK, Cutoff, Limited, limit_behind};
use crate::exit::{Exit, Failure};
use crate::input::Input;
use crate::interrupt;
use crate::origin::file_name;
use crate::overwrite::refuse_if_input;
use crate::pending::{PendingFile, write_failure};
use crate::words::limit_advice;

/// Draw one board or many, or make a page that plays a solution
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turnwise render mine.toml -o mine.svg
  turnwise render levels/*.toml -o sheet.svg
  turnwise render data.jsonl --out-dir pictures
  turnwise example rocket | turnwise render -o rocket.html")]
pub struct Render {
    /// The puzzle, or several for a contact sheet; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    /// The file to write: .svg for the board, .html for the page
    #[arg(short, long, value_name = "OUT", required_unless_present = "out_dir")]
    output: Option<PathBuf>,

    /// Write an SVG for each case here, named by its file and its number
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    out_dir: Option<PathBuf>,
}

impl Render {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        context.outlast_reader();
        match (&self.output, &self.out_dir) {
            (Some(output), _) => OneFile { files: &self.files, output }.run(context),
            (None, folder) => {
                folder::fill(context, &self.files, folder.as_deref().unwrap_or(Path::new(".")))
            }
        }
    }
}

/// A drawing, a page or a sheet.
struct OneFile<'a> {
    files: &'a [PathBuf],
    output: &'a Path,
}

impl OneFile<'_> {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let extension = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        let is_page = extension == "html" || extension == "htm";
        if !is_page && extension != "svg" {
            let message = "the name after -o has to end in .svg or .html";
            return Err(Failure::bad_input(message));
        }
        refuse_if_input(self.output, self.files.iter().chain(&context.flags.like))?;

        match &self.captioned_puzzles(context)?[..] {
            [(_, puzzle)] => self.draw_one(context, puzzle, is_page),
            several => self.draw_sheet(context, several, is_page),
        }
    }

    /// A caption says only what tells a puzzle from the others.
    fn captioned_puzzles(&self, context: &Context) -> Result<Vec<(String, Puzzle)>, Failure> {
        let folder = self.files.first().and_then(|path| path.parent());
        let share_a_folder = self.files.iter().all(|path| path.parent() == folder);
        let mut captioned = Vec::new();
        for path in self.files {
            let short = path.file_name().filter(|_| share_a_folder).map(Path::new);
            let name = file_name(short.unwrap_or(path));
            let cases = Input::open(context, path)?.numbered_cases()?;
            let names_case = cases.len() > 1 || context.flags.case.is_some();
            let caption = |number: u64| match (self.files.len(), names_case) {
                (1, _) => format!("Case {number}"),
                (_, true) => format!("{name}, case {number}"),
                (_, false) => name.clone(),
            };
            captioned.extend(cases.into_iter().map(|(number, puzzle)| (caption(number), puzzle)));
        }
        Ok(captioned)
    }

    fn draw_sheet(
        &self,
        context: &Context,
        captioned: &[(String, Puzzle)],
        is_page: bool,
    ) -> Result<Exit, Failure> {
        // Ctrl-C must not leave half a file behind.
        interrupt::catch();
        let count = u32::try_from(captioned.len()).unwrap_or(u32::MAX);
        let time = context.flags.time_left(Instant::now()).map(|each| each.saturating_mul(count));
        self.write(context, Cutoff::after(time), |output| match is_page {
            true => turnwise::service::write_sheet_html(captioned, output),
            false => turnwise::service::write_sheet_svg(captioned, output),
        })?;
        if context.flags.json {
            context.print_reply(&self.reply(None))?;
        } else {
            context.note(&format!("Wrote {}, with {count} puzzles.", file_name(self.output)));
        }
        Ok(Exit::Proven)
    }

    fn draw_one(&self, context: &Context, puzzle: &Puzzle, is_page: bool) -> Result<Exit, Failure> {
        let name = file_name(self.output);
        let (mut solver, started) = (context.solver(), Instant::now());
        let mut answer = is_page.then(|| solver.solve(puzzle));
        if let Some(answer) = &mut answer {
            find_slips(context, started, puzzle, answer);
        }
        let cutoff = Cutoff::after(context.flags.time_left(started));
        self.write(context, cutoff, |output| match &answer {
            Some(answer) => puzzle.write_html(answer, output),
            None => turnwise::service::write_drawing(puzzle, output),
        })?;

        let limit = answer.as_ref().and_then(|answer| answer.limit());
        if context.flags.json {
            context.print_reply(&self.reply(answer.as_ref()))?;
        } else {
            let verdict = answer.map(|answer| answer.to_string()).unwrap_or_default();
            context.note(format!("Wrote {name}. {verdict}").trim_end());
        }
        if let Some(limit) = limit {
            context.note(&limit_advice(limit, &context.flags));
        }
        Ok(Exit::after(limit))
    }

    fn reply(&self, answer: Option<&Answer>) -> Reply<Receipt<'_>> {
        Reply::new(Receipt::drawn(answer)).file(self.output.to_string_lossy())
    }

    /// Writes the whole file, or leaves what was there.
    fn write(
        &self,
        context: &Context,
        cutoff: Cutoff,
        draw: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let draft = PendingFile::write(self.output, |file| {
            let mut output = BufWriter::with_capacity(CHUNK, Limited::file(file, cutoff));
            draw(&mut output)?;
            // A drawing that has come this far is kept.
            output.get_mut().set_cutoff(None);
            output.flush()
        });
        draft.and_then(|draft| draft.put_in_place()).map_err(|error| match limit_behind(&error) {
            Some(limit) => {
                let (name, advice) = (file_name(self.output), limit_advice(limit, &context.flags));
                Failure::Message(Exit::Limited, format!("{name} was not written. {advice}"))
            }
            None => write_failure(self.output, error),
        })
    }
}
