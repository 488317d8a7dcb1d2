//! A judge's input validator, which forgives nothing that the readers do.

mod exact;
mod statements;

use std::io::Read;

use self::exact::Exact;
use crate::formats::error::ReadError;
use crate::formats::format::Format;
use crate::formats::source::{Source, Window};
use crate::puzzle::{Answer, Puzzle};

impl Format {
    /// Holds a contest file to its statement, byte by byte, and gives the number of its cases. The
    /// error is the first fault. A format that is no contest's is an error too.
    ///
    /// `solve` is called for each case that the statement promises to be solvable. Only a proof that
    /// it is not counts as a fault.
    ///
    /// ```
    /// use turnwise::{Format, Solver};
    ///
    /// let validate = |text: &str| {
    ///     Format::Luogu8549.validate(text.as_bytes(), |puzzle| Solver::new().count(puzzle))
    /// };
    /// assert_eq!(validate("2\n2023\n3101\n1032\n3210\n")?, 1);
    /// assert_eq!(validate("2\n2023\n3101 \n1032\n3210\n").unwrap_err().line(), Some(3));
    /// # Ok::<(), turnwise::ReadError>(())
    /// ```
    pub fn validate(
        self,
        mut input: impl Read,
        mut solve: impl FnMut(&Puzzle) -> Answer,
    ) -> Result<u64, ReadError> {
        let mut window = Window::new();
        let text = &mut Exact(Source::new(&mut window, &mut input));
        match self {
            Self::Hdu6341 => statements::hdu6341(text, &mut solve),
            Self::Zoj3814 => statements::zoj3814(text),
            Self::Luogu8549 => statements::luogu8549(text),
            Self::Luogu4003 => statements::luogu4003(text),
            _ => Err(ReadError::new(format!("{self} has no contest statement to hold a file to"))
                .with_help(
                    "name the contest with --from hdu6341, zoj3814, luogu8549 or luogu4003",
                )),
        }
    }
}
