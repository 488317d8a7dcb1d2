//! Opening the files that a command names, and going through their cases.

use std::cell::LazyCell;
use std::io::{IsTerminal, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use turnwise::{Batch, Format, FormatHint, Puzzle, ReadError, Reader, Solver};

use crate::context::Context;
use crate::exit::Failure;
use crate::interrupt::{self, Abandonable};
use crate::origin::{Case, file_name, is_stdin};
use crate::{examples, warnings};

pub type Stream = Box<dyn Read + Send>;

/// One file of puzzles. It prints the warnings of each puzzle that it gives.
pub struct Input<'a> {
    context: &'a Context,
    reader: Reader<Stream>,
    path: &'a Path,
}

pub fn open_stream(context: &Context, path: &Path) -> Result<Stream, Failure> {
    if is_stdin(path) {
        if std::io::stdin().is_terminal() {
            context.note("reading from the keyboard; end with Ctrl-D (on Windows, Ctrl-Z)");
        }
        return Ok(Box::new(Abandonable(std::io::stdin())));
    }
    match std::fs::File::open(path) {
        Ok(file) => Ok(Box::new(Abandonable(file))),
        Err(error) => Err(Failure::bad_input(format!("cannot open {}: {error}", file_name(path)))),
    }
}

pub fn located(error: ReadError, path: &Path) -> Failure {
    Failure::bad_input(error.in_file(&file_name(path)))
}

impl<'a> Input<'a> {
    pub fn open(context: &'a Context, path: &'a Path) -> Result<Self, Failure> {
        let reader = Self::as_written(context, path)?.reader;
        let reader =
            reader.with_overrides(context.flags.overrides()).map_err(Failure::bad_input)?;
        Ok(Self { context, reader, path })
    }

    fn as_written(context: &'a Context, path: &'a Path) -> Result<Self, Failure> {
        let Some(like) = &context.flags.like else { return Self::of_puzzles(context, path) };
        if is_stdin(like) && is_stdin(path) {
            return Err(Failure::bad_input("the model and the grid cannot both be standard input"));
        }
        let model = match context.model.get() {
            Some(model) => model,
            None => {
                let model = Input::of_model(context, like)?.only_puzzle("--like takes one")?;
                context.model.get_or_init(|| model)
            }
        };
        Self::new(context, path, Reader::like(open_stream(context, path)?, model.clone()))
    }

    /// What `--like` names, with its own goal and symbols. A file wins over an example.
    pub fn of_model(context: &'a Context, path: &'a Path) -> Result<Self, Failure> {
        if is_stdin(path) || path.exists() && !path.is_dir() {
            return Self::of_puzzles(context, path);
        }
        let example = examples::find(&path.to_string_lossy()).map_err(|why| {
            Failure::bad_input(format!("cannot open {}, and {why}", file_name(path)))
        })?;
        Self::new(context, path, Reader::new(Box::new(example.text.as_bytes()), None))
    }

    fn of_puzzles(context: &'a Context, path: &'a Path) -> Result<Self, Failure> {
        let stream = open_stream(context, path)?;
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let format =
            context.flags.from.map_or(FormatHint::Extension(&extension), FormatHint::Named);
        Self::new(context, path, Reader::new(stream, format))
    }

    fn new(
        context: &'a Context,
        path: &'a Path,
        reader: Result<Reader<Stream>, ReadError>,
    ) -> Result<Self, Failure> {
        let mut reader = reader.map_err(|error| located(error, path))?;
        if let Some(turns) = context.flags.turns {
            reader = reader.with_turns(turns);
        }
        Ok(Self { context, reader, path })
    }

    pub fn format(&self) -> Format {
        self.reader.format()
    }

    pub fn next(&mut self) -> Result<Option<Puzzle>, Failure> {
        Ok(self.read()?.inspect(|puzzle| self.warn(puzzle)))
    }

    pub fn case(&mut self, number: u64) -> Result<Puzzle, Failure> {
        let puzzle = self.up_to(number)?;
        // Only the lack of a second case tells a luogu8549 file from the start of this format.
        if number == 1 && self.format() == Format::Hdu6341 {
            self.read()?;
        }
        Ok(puzzle)
    }

    /// The case that `--case` names, or else the file's only one.
    pub fn one_puzzle(mut self) -> Result<Puzzle, Failure> {
        if let Some(number) = self.context.flags.case {
            return self.case(number.into());
        }
        self.only_puzzle("pick one with --case N")
    }

    /// The case that `--case` names, or else all of the file's, of which there has to be one.
    pub fn numbered_cases(mut self) -> Result<Vec<(u64, Puzzle)>, Failure> {
        if let Some(number) = self.context.flags.case.map(u64::from) {
            return Ok(vec![(number, self.case(number)?)]);
        }
        let mut cases = Vec::new();
        while let Some(puzzle) = self.next()? {
            cases.push((cases.len() as u64 + 1, puzzle));
        }
        if cases.is_empty() {
            cases.push((1, self.case(1)?));
        }
        Ok(cases)
    }

    fn only_puzzle(mut self, advice: &str) -> Result<Puzzle, Failure> {
        let puzzle = self.up_to(1)?;
        if self.read()?.is_some() {
            let name = file_name(self.path);
            return Err(Failure::bad_input(format!("{name} holds several cases: {advice}")));
        }
        Ok(puzzle)
    }

    /// Reads as far as this case, and no further.
    pub fn up_to(&mut self, number: u64) -> Result<Puzzle, Failure> {
        while let Some(puzzle) = self.read()? {
            if self.reader.cases_read() == number {
                self.warn(&puzzle);
                return Ok(puzzle);
            }
        }
        let (name, count) = (file_name(self.path), self.reader.cases_read());
        Err(Failure::bad_input(format!("there is no case {number}: {name} holds {count}")))
    }

    fn read(&mut self) -> Result<Option<Puzzle>, Failure> {
        self.reader.next().transpose().map_err(|error| located(error, self.path))
    }

    fn warn(&self, puzzle: &Puzzle) {
        let (number, format) = (self.reader.cases_read(), self.format());
        warnings::print(
            self.context,
            Case { number, format, file: self.path, names_file: true },
            puzzle,
        );
    }
}

/// Runs `task` on the cases of all files, or on the one that `--case` names, and hands the results
/// to `sink` in order.
pub fn for_each_case<'a, T: Send>(
    context: &Context,
    files: &'a [PathBuf],
    task: impl Fn(&mut Solver, Case<'a>, &Puzzle) -> T + Sync,
    sink: impl FnMut(&[T]) -> Result<(), Failure> + Send,
) -> Result<(), Failure> {
    let run: Run<T> = |batch, reader, task, sink| batch.run(reader, task, sink);
    run_each_case(context, files, run, task, sink)
}

/// A way to run a batch: with its reader, its task and its sink.
pub type Run<T> = fn(
    &Batch,
    Reader<Stream>,
    &(dyn Fn(&mut Solver, u64, &Puzzle) -> T + Sync),
    &mut (dyn FnMut(&[T]) -> ControlFlow<()> + Send),
) -> Result<(), ReadError>;

/// Like `for_each_case`, with a say in how the batch is run.
pub fn run_each_case<'a, T: Send>(
    context: &Context,
    files: &'a [PathBuf],
    run: Run<T>,
    task: impl Fn(&mut Solver, Case<'a>, &Puzzle) -> T + Sync,
    mut sink: impl FnMut(&[T]) -> Result<(), Failure> + Send,
) -> Result<(), Failure> {
    // One of each serves all files. They catch Ctrl-C, so neither is made before a file is open.
    let mut solver = LazyCell::new(|| context.solver());
    let batch = LazyCell::new(|| Batch::new(context.limits()));
    for path in files.iter().take_while(|_| !interrupt::has_come()) {
        let mut input = Input::open(context, path)?;
        let (format, names_file) = (input.format(), files.len() > 1);
        let case = |number| Case { number, format, file: path, names_file };
        if let Some(number) = context.flags.case.map(u64::from) {
            let puzzle = input.case(number)?;
            sink(&[task(&mut solver, case(number), &puzzle)])?;
            continue;
        }
        let (mut written, mut cases_done) = (Ok(()), 0);
        let pending = warnings::Pending::default();
        let task = |solver: &mut Solver, number, puzzle: &Puzzle| {
            if !puzzle.warnings().is_empty() {
                pending.add(case(number), puzzle);
            }
            task(solver, case(number), puzzle)
        };
        let mut sink = |results: &[T]| {
            cases_done += results.len() as u64;
            pending.print_through(context, cases_done);
            context.progress.add_cases(results.len());
            written = sink(results);
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let read = run(&batch, input.reader, &task, &mut sink);
        written?;
        read.map_err(|error| located(error, path))?;
    }
    Ok(())
}
