//! Filling `--out-dir`: nothing there changes until every case is made and every file is written.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use turnwise::Reply;
use turnwise::service::Receipt;

use super::files::FilePlan;
use super::maker::Maker;
use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::interrupt;
use crate::origin::file_name;
use crate::overwrite::refuse_if_input;
use crate::pending::{PendingFile, write_failure};
use crate::spool::Spool;

/// The contents of numbered files, end to end.
struct Contents {
    spool: Spool,
    ends: Vec<u64>,
}

pub fn fill(
    context: &Context,
    folder: &Path,
    plan: &FilePlan,
    maker: &mut Maker,
) -> Result<(), Failure> {
    let (cases, verdicts) = make(context, plan, maker)?;

    std::fs::create_dir_all(folder).map_err(|error| {
        Failure::bad_input(format!("cannot make the folder {}: {error}", file_name(folder)))
    })?;
    let paths = || (1..=plan.files).map(|number| plan.path(folder, number));
    let mut drafts = cases.drafts(paths())?;
    drafts.extend(verdicts.drafts(paths().filter_map(|path| plan.answers_path(&path)))?);
    for (path, _) in &drafts {
        refuse_if_input(path, &context.flags.like)?;
    }
    for (path, draft) in drafts {
        replace(context, &path, draft).map_err(|error| write_failure(&path, error))?;
    }

    context
        .print_with(|printer| paths().try_for_each(|path| list(context, plan, &path, printer)))?;
    if plan.outgrows_the_names() {
        context.note("note: the new names are longer, so * lists them out of order. Put a 0 before each shorter name");
    }
    let beyond = plan.path(folder, plan.files + 1);
    if beyond.exists() {
        context.note(&format!("note: {} is left from an earlier run", file_name(&beyond)));
    }
    Ok(())
}

/// The cases of every file, and their verdicts.
fn make(
    context: &Context,
    plan: &FilePlan,
    maker: &mut Maker,
) -> Result<(Contents, Contents), Failure> {
    let (mut cases, mut verdicts) = (Contents::new(), Contents::new());
    for _ in 0..plan.files {
        cases.spool.add(plan.header()?)?;
        for _ in 0..plan.cases_in_each {
            let (text, answer) = maker.next_case(context)?;
            let mut verdict = Vec::new();
            plan.format.append_verdict(&answer, &mut verdict);
            cases.spool.add(text)?;
            verdicts.spool.add(verdict)?;
        }
        cases.end_file();
        verdicts.end_file();
    }
    Ok((cases, verdicts))
}

impl Contents {
    fn new() -> Self {
        Self { spool: Spool::new(), ends: Vec::new() }
    }

    fn end_file(&mut self) {
        self.ends.push(self.spool.length());
    }

    /// A draft for each file that is not already as it should be.
    fn drafts(
        self,
        paths: impl Iterator<Item = PathBuf>,
    ) -> Result<Vec<(PathBuf, PendingFile)>, Failure> {
        let mut spool = self.spool.rewound()?;
        let (mut drafts, mut start) = (Vec::new(), 0);
        for (path, end) in paths.zip(self.ends) {
            if interrupt::has_come() {
                return Err(Failure::Message(Exit::Interrupted, "no file was written".to_owned()));
            }
            let draft = draft_unless_same(&path, &mut spool, start..end);
            let draft = draft.map_err(|error| write_failure(&path, error))?;
            drafts.extend(draft.map(|draft| (path, draft)));
            start = end;
        }
        Ok(drafts)
    }
}

fn draft_unless_same(
    path: &Path,
    spool: &mut (impl Read + Seek),
    span: Range<u64>,
) -> io::Result<Option<PendingFile>> {
    let length = span.end - span.start;
    let could_be_same = path.metadata().is_ok_and(|old| old.is_file() && old.len() == length);
    spool.seek(SeekFrom::Start(span.start))?;
    // A file that cannot be read counts as different, and so is kept.
    if could_be_same && begins_with(path, spool.take(length)).unwrap_or(false) {
        return Ok(None);
    }
    spool.seek(SeekFrom::Start(span.start))?;
    PendingFile::write(path, |file| io::copy(&mut spool.take(length), file).map(drop)).map(Some)
}

fn begins_with(path: &Path, content: impl Read) -> io::Result<bool> {
    let (mut file, mut content) = (File::open(path)?, BufReader::new(content));
    let mut found = Vec::new();
    loop {
        let expected = content.fill_buf()?;
        if expected.is_empty() {
            return Ok(true);
        }
        found.resize(expected.len(), 0);
        file.read_exact(&mut found)?;
        if found != expected {
            return Ok(false);
        }
        content.consume(found.len());
    }
}

fn replace(context: &Context, path: &Path, draft: PendingFile) -> io::Result<()> {
    if let Some(backup) = draft.back_up_original()? {
        let (path, backup) = (file_name(path), file_name(&backup));
        context.note(&format!("note: {path} was different, and is kept as {backup}"));
    }
    draft.put_in_place()
}

fn list(
    context: &Context,
    plan: &FilePlan,
    path: &Path,
    output: &mut impl Write,
) -> io::Result<()> {
    let (name, answers) = (file_name(path), plan.answers_path(path).as_deref().map(file_name));
    if context.flags.json {
        let receipt = Receipt::Generated { cases: plan.cases_in_each, answers: answers.as_deref() };
        return Reply::new(receipt).file(name).write_line(output);
    }
    match answers {
        Some(answers) => writeln!(output, "{name} {answers}"),
        None => writeln!(output, "{name}"),
    }
}
