//! The built-in examples.

use crate::formats::ReadError;
use crate::puzzle::Puzzle;

/// A puzzle file that comes with the library.
///
/// ```
/// let example = turnwise::Example::find("lights-out").unwrap();
/// assert_eq!(example.puzzle()?.title(), Some("Lights Out"));
/// # Ok::<(), turnwise::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// Its name on the command line.
    pub name: &'static str,
    /// What it is, in one line.
    pub summary: &'static str,
    /// The file, in TOML. Its notes say how to play, and how to enter a level.
    pub text: &'static str,
}

macro_rules! examples {
    ($($name:literal: $summary:literal,)*) => {
        &[$(Example {
            name: $name,
            summary: $summary,
            text: include_str!(concat!("../../examples/", $name, ".toml")),
        }),*]
    };
}

impl Example {
    /// Every example.
    pub const ALL: &[Self] = examples! {
        "rocket": "A picture whose tiles drive each other with their teeth, as in ZOJ 3814",
        "sudoku": "A solved sudoku whose boxes were turned, as in HDU 6341",
        "geared-sudoku": "A sudoku whose boxes drive each other like gears",
        "gear-train": "Dials with teeth, all to be brought to 0",
        "lights-out": "Lights to switch off, where a press also switches the four neighbours",
        "clocks": "Nine clocks and nine moves that each turn some of them, from IOI 1994",
        "genshin-cubes": "The cubes of Genshin Impact, all to face the same way",
        "arrow-puzzle": "The arrows of Exponential Idle, where a tap also turns the six neighbours",
        "rubiks-clock": "Both sides of Rubik's Clock, with every dial to be set to 12",
        "net": "Pipes to join into one network without a loop, as in Simon Tatham's Net",
        "infinity-loop": "Pipes to turn until no end is loose",
        "hex-pipes": "Pipes on hexagons, to join into one network without a loop",
        "plumber": "Pipes to lead from one inlet to another, where spare pieces may dangle",
        "lock": "Linked plates that slide between end stops, as in the Gothic remake",
        "compass": "Three rings of a compass, where each move turns two by different amounts",
        "pillars": "Pillars that turn each other, each to show its own symbol",
        "row-column": "Lights to switch off, where a press switches a whole row and column",
    };

    /// The example of this name, which may end in `.toml`.
    pub fn find(name: &str) -> Option<Self> {
        let name = name.trim_end_matches(".toml");
        Self::ALL.iter().copied().find(|example| example.name == name)
    }

    /// Reads the example's file.
    pub fn puzzle(&self) -> Result<Puzzle, ReadError> {
        self.text.parse()
    }
}
