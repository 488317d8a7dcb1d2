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
    /// Other names that someone would search for.
    pub(crate) keywords: &'static str,
    /// The file, in TOML. Its notes say how to play, and how to enter a level.
    pub text: &'static str,
}

macro_rules! examples {
    ($($name:literal: $summary:literal, $keywords:literal;)*) => {
        &[$(Example {
            name: $name,
            summary: $summary,
            keywords: $keywords,
            text: include_str!(concat!("../../examples/", $name, ".toml")),
        }),*]
    };
}

impl Example {
    /// Every example.
    pub const ALL: &[Self] = examples! {
        "rocket": "Mend a picture whose tiles mesh, as in ZOJ 3814",
            "ZOJ 3814, Sawtooth Puzzle, ICPC, contest, gears, teeth, picture, jigsaw, draw your own, design";
        "sudoku": "Turn the boxes of a sudoku back, as in HDU 6341",
            "HDU 6341, Let Sudoku Rotate, Luogu P8549, contest, rotated sudoku";
        "geared-sudoku": "Mend a sudoku whose boxes mesh like gears",
            "teeth, cogs";
        "gear-train": "Bring every gear to 0",
            "cogs, cogwheels, teeth, dials";
        "lights-out": "Switch off all lights. A press switches its neighbours too",
            "Flip, Simon Tatham, lamps, switches, toggle, torches, buttons, tiles";
        "clocks": "Set nine clocks to 12 with nine moves, as in IOI 1994",
            "IOI 1994, USACO, POJ 1166, contest";
        "genshin-cubes": "Make all cubes face the same way, as in Genshin Impact",
            "Genshin Impact, Inazuma, stones, blocks, statues, linked dials";
        "arrow-puzzle": "Point all arrows up, as in Exponential Idle",
            "Exponential Idle, hexagon, hard, expert";
        "rubiks-clock": "Set every dial on both sides to 12",
            "Rubiks, WCA, scramble, pins, wheels";
        "net": "Join all pipes into one network without a loop",
            "pipes, netwalk, Simon Tatham, FreeNet, network, wires, circuit";
        "infinity-loop": "Turn the pieces until no end is loose",
            "pipes, loops, curves";
        "hex-pipes": "Join pipes on hexagons into one network",
            "hexapipes, netwalk, hexagons, honeycomb";
        "plumber": "Lead the water from one inlet to the other",
            "pipes, plumbing, water, flow, path, hacking, circuit";
        "sealed-plumber": "Lead the water through, with no leak",
            "pipes, plumbing, water, flow, leaks, bridges, crossings, pipe mania";
        "mirrors": "Flip mirrors until the beam gets through",
            "lasers, light, ray, reflect, optics, USACO, contest";
        "octagons": "Join pipes on octagons, triangles, cubes or other shapes",
            "hexapipes, tilings, netwalk";
        "lock": "Line up linked plates, as in the Gothic remake",
            "Gothic 1 Remake, lockpick, lockpicking, chest, sliders, pins, plates";
        "compass": "Line up three rings that turn in pairs",
            "Honkai Star Rail, Navigation Compass, circles, discs";
        "pillars": "Turn linked pillars until each shows its symbol",
            "Skyrim, Saarthal, animals, statues, totems, columns";
        "row-column": "Switch off all lights, a row and a column at a time",
            "Lights Out, Alien Tiles, Pilots Brothers, fridge, safe, handles, switches";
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
