//! Where a puzzle comes from: its file, and its case in that file.

use std::path::Path;

use serde::Serialize;
use turnwise::service::printable;
use turnwise::{Format, Reply};

/// Which case a result is for.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub number: u64,
    pub format: Format,
    pub file: &'a Path,
    /// Whether the file is worth naming: mostly, whether there are several.
    pub names_file: bool,
}

impl Case<'_> {
    /// `reply`, headed by this case and, where it is worth naming, by its file.
    pub fn label<T: Serialize>(self, reply: Reply<T>) -> Reply<T> {
        let reply = reply.case(self.number);
        if self.names_file { reply.file(self.file.to_string_lossy()) } else { reply }
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn file_name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { printable(&path.to_string_lossy()) }
}
