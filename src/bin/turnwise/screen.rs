//! Fitting text to the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use terminal_size::{Height, Width, terminal_size_of};
use textwrap::{Options, WordSplitter};
use turnwise::service::Drawing;

/// A narrower screen is taken to be this wide.
const NARROWEST: usize = 20;

/// Where text goes.
#[derive(Clone, Copy)]
pub struct Screen {
    /// `None` for a file or a pipe. There no line is broken, so that `grep` finds all of it.
    pub width: Option<usize>,
    takes_colour: bool,
}

impl Screen {
    pub fn of_results(takes_colour: bool) -> Self {
        Self { width: width(terminal_size_of(io::stdout())), takes_colour }
    }

    pub fn of_notes() -> Self {
        Self { width: width(terminal_size_of(io::stderr())), takes_colour: false }
    }

    pub fn of_coloured_notes() -> Self {
        let takes_colour =
            AutoStream::auto(io::stderr()).current_choice() == ColorChoice::AlwaysAnsi;
        Self { takes_colour, ..Self::of_notes() }
    }

    /// A colour's value, after a patch of it where that can be shown.
    pub fn colour(self, [red, green, blue]: [u8; 3]) -> String {
        let value = format!("#{red:02x}{green:02x}{blue:02x}");
        match self.takes_colour {
            true => format!("\x1b[38;2;{red};{green};{blue}m████\x1b[0m {value}"),
            false => value,
        }
    }

    /// The text with its long lines broken between words.
    pub fn wrap(self, text: &str) -> String {
        self.hang("", text)
    }

    /// The same after a label, with further lines indented as far.
    pub fn hang(self, label: &str, text: &str) -> String {
        let Some(width) = self.width else { return format!("{label}{text}") };
        let indent = " ".repeat(label.len());
        // A hyphen may be part of a move, a flag or a file's name.
        let options =
            Options::new(width).word_splitter(WordSplitter::NoHyphenation).break_words(false);
        textwrap::fill(text, options.initial_indent(label).subsequent_indent(&indent))
    }

    /// Writes a labelled list, whose lines hold nothing but whole items. An empty list gets no label.
    pub fn write_list(
        self,
        output: &mut impl Write,
        label: &str,
        items: &[impl Display],
    ) -> io::Result<()> {
        if items.is_empty() {
            return Ok(());
        }
        output.write_all(label.as_bytes())?;
        let mut column = label.len();
        for item in items {
            let word = format!(" {item}");
            if self.width.is_some_and(|width| column + word.len() > width) && column > label.len() {
                write!(output, "\n{:1$}", "", label.len())?;
                column = label.len();
            }
            output.write_all(word.as_bytes())?;
            column += word.len();
        }
        writeln!(output)
    }

    /// The drawing after an empty line.
    pub fn show(self, drawing: Drawing) -> String {
        let drawing = drawing.coloured(self.takes_colour);
        match self.width {
            Some(width) => format!("\n{}", drawing.within(width)),
            None => format!("\n{drawing}"),
        }
    }
}

/// `COLUMNS` comes before the terminal's own width.
fn width(terminal: Option<(Width, Height)>) -> Option<usize> {
    let stated = std::env::var("COLUMNS").ok().and_then(|text| text.parse().ok());
    let measured = terminal.map(|(Width(columns), _)| usize::from(columns));
    stated.filter(|&columns| columns > 0).or(measured).map(|columns| columns.max(NARROWEST))
}
