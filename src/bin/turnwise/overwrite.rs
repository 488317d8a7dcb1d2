//! Keeping a command from replacing a file that it reads.

use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::exit::Failure;
use crate::origin::{file_name, is_stdin};

/// Fails if `output` is one of the inputs: by name, through a link, or as redirected standard input.
pub fn refuse_if_input<'a>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<(), Failure> {
    let Some(written) = identity(output) else { return Ok(()) };
    for input in inputs {
        let read = if is_stdin(input) { Handle::stdin().ok() } else { identity(input) };
        if read.as_ref() == Some(&written) {
            let (output, input) = (file_name(output), file_name(input));
            return Err(Failure::bad_input(format!(
                "writing {output} would replace what is read from {input}. Write to another place"
            )));
        }
    }
    Ok(())
}

/// Only a plain file can be replaced, and opening a named pipe would wait for its other end.
fn identity(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}
