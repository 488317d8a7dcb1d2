//! Filling `--out-dir`: nothing there changes until every case is read and every drawing is written.

use std::collections::HashSet;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use turnwise::service::{Receipt, write_drawing};
use turnwise::{Puzzle, Reply};

use crate::context::Context;
use crate::cutoff::{Cutoff, Limited};
use crate::exit::{Exit, Failure};
use crate::input::Input;
use crate::interrupt;
use crate::origin::{file_name, is_stdin};
use crate::overwrite::refuse_if_input;
use crate::pending::{PendingFile, write_failure};

pub fn fill(context: &Context, files: &[PathBuf], folder: &Path) -> Result<Exit, Failure> {
    let cases = named_cases(context, files, folder)?;
    std::fs::create_dir_all(folder).map_err(|error| {
        Failure::bad_input(format!("cannot make the folder {}: {error}", file_name(folder)))
    })?;
    interrupt::catch();
    let mut drafts = Vec::new();
    for (path, _, puzzle) in &cases {
        if interrupt::has_come() {
            return Err(Failure::Message(Exit::Interrupted, "no file was written".to_owned()));
        }
        let cutoff = Cutoff::after(context.flags.time_left(Instant::now()));
        let draft = PendingFile::write(path, |file| {
            let mut output = BufWriter::new(Limited::file(file, cutoff));
            write_drawing(puzzle, &mut output)?;
            output.flush()
        });
        drafts.push(draft.map_err(|error| write_failure(path, error))?);
    }
    for ((path, ..), draft) in cases.iter().zip(drafts) {
        draft.put_in_place().map_err(|error| write_failure(path, error))?;
    }
    context.print_with(|printer| {
        cases.iter().try_for_each(|(path, number, _)| match context.flags.json {
            true => Reply::new(Receipt::drawn(None))
                .file(path.to_string_lossy())
                .case(*number)
                .write_line(&mut *printer),
            false => writeln!(printer, "{}", file_name(path)),
        })
    })?;
    Ok(Exit::Proven)
}

/// Each with the path of its drawing, and its number in its file.
fn named_cases(
    context: &Context,
    files: &[PathBuf],
    folder: &Path,
) -> Result<Vec<(PathBuf, u64, Puzzle)>, Failure> {
    let (mut named, mut taken) = (Vec::new(), HashSet::new());
    for file in files {
        let cases = Input::open(context, file)?.numbered_cases()?;
        let stem = file.file_stem().filter(|_| !is_stdin(file)).map(|stem| stem.to_string_lossy());
        let is_alone = cases.len() == 1 && context.flags.case.is_none();
        let digits = cases.len().to_string().len().max(2);
        for (number, puzzle) in cases {
            let path = folder.join(match &stem {
                Some(stem) if is_alone => format!("{stem}.svg"),
                Some(stem) => format!("{stem}-{number:0digits$}.svg"),
                None => format!("{number:0digits$}.svg"),
            });
            if !taken.insert(path.clone()) {
                let message = format!(
                    "two cases would be drawn as {}: rename one of their files",
                    file_name(&path)
                );
                return Err(Failure::bad_input(message));
            }
            refuse_if_input(&path, files.iter().chain(&context.flags.like))?;
            named.push((path, number, puzzle));
        }
    }
    Ok(named)
}
