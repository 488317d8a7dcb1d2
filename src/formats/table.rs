//! The list of formats: all that is known of each.

use fearless_simd::Level;

use self::Reading::{Fresh, InPlace};
use super::contest::{hdu6341, luogu4003, luogu8549, zoj3814};
use super::error::ReadError;
use super::evidence::{self, Evidence, Line};
use super::file::{json, toml};
use super::format::Format;
use super::require::require_no_stray;
use super::source::Source;
use super::{flip, hexapipes, net, svg, tatham, wca_clock};
use crate::puzzle::Puzzle;
use crate::puzzle::Turns::{self, Any, Clockwise, Counterclockwise, Either};

/// How one case is read.
#[derive(Clone, Copy)]
pub(super) enum Reading {
    Fresh(fn(&mut Source) -> Result<Puzzle, ReadError>),
    /// With vector code, into the memory of the case before.
    InPlace(fn(&mut Source, Level, &mut Puzzle) -> Result<(), ReadError>),
}

/// Gives the text of one case, or why the format cannot hold it.
type Writing = fn(&Puzzle) -> Result<String, String>;

pub(super) struct Spec {
    pub format: Format,
    pub name: &'static str,
    pub read: Reading,
    pub evidence: fn(&Line) -> Evidence,
    pub write: Option<Writing>,
    pub implied_turns: Option<Turns>,
    /// Whether the kind of a tile says that it is locked.
    pub implies_locks: bool,
    pub holds_many: bool,
    pub extensions: &'static [&'static str],
}

/// In the order of the variants, which is also the order in which formats may claim a line.
#[rustfmt::skip]
pub(super) const TABLE: &[Spec] = &[
    spec(Format::Toml, "toml", Fresh(toml::read), evidence::toml).writes(|puzzle| require_no_stray(puzzle).map(|()| toml::write(puzzle))).single().named(&["toml"]),
    spec(Format::Json, "json", Fresh(json::read), evidence::json).writes(|puzzle| require_no_stray(puzzle).map(|()| json::write(puzzle))).named(&["json", "jsonl"]),
    spec(Format::Hdu6341, "hdu6341", InPlace(hdu6341::read), evidence::hdu6341).writes(hdu6341::write).turns(Clockwise),
    spec(Format::Zoj3814, "zoj3814", InPlace(zoj3814::read), evidence::zoj3814).writes(zoj3814::write).turns(Clockwise),
    spec(Format::Luogu8549, "luogu8549", Fresh(luogu8549::read), evidence::none).writes(luogu8549::write).turns(Counterclockwise).single(),
    spec(Format::Net, "net", Fresh(net::read), net::evidence).writes(net::write).turns(Either),
    spec(Format::Tatham, "tatham", Fresh(tatham::read), tatham::evidence).turns(Either).single().named(&["sav", "sgtp"]),
    spec(Format::Flip, "flip", Fresh(flip::read), flip::evidence).turns(Either),
    // One line does not tell it from other JSON: `json_kind` does.
    spec(Format::Hexapipes, "hexapipes", Fresh(hexapipes::read), evidence::none).turns(Either),
    spec(Format::WcaClock, "wca-clock", Fresh(wca_clock::read), wca_clock::evidence).turns(Any),
    spec(Format::Svg, "svg", Fresh(svg::read), svg::evidence).single().named(&["svg"]),
    spec(Format::Luogu4003, "luogu4003", Fresh(luogu4003::read), evidence::none).writes(luogu4003::write).turns(Either).locks().single(),
];

/// A format that is only read, holds many cases and states its own rule.
const fn spec(
    format: Format,
    name: &'static str,
    read: Reading,
    evidence: fn(&Line) -> Evidence,
) -> Spec {
    Spec {
        format,
        name,
        read,
        evidence,
        write: None,
        implied_turns: None,
        implies_locks: false,
        holds_many: true,
        extensions: &[],
    }
}

impl Spec {
    const fn writes(self, write: Writing) -> Self {
        Self { write: Some(write), ..self }
    }

    const fn turns(self, turns: Turns) -> Self {
        Self { implied_turns: Some(turns), ..self }
    }

    const fn locks(self) -> Self {
        Self { implies_locks: true, ..self }
    }

    const fn single(self) -> Self {
        Self { holds_many: false, ..self }
    }

    const fn named(self, extensions: &'static [&'static str]) -> Self {
        Self { extensions, ..self }
    }
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &{
        let mut all = [Self::Toml; TABLE.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = TABLE[index].format;
            assert!(all[index] as usize == index, "the table is in the order of the variants");
            index += 1;
        }
        all
    };

    pub(super) fn spec(self) -> &'static Spec {
        &TABLE[self as usize]
    }

    pub(super) fn of_extension(extension: &str) -> Option<Self> {
        let is_meant = |known: &&str| known.eq_ignore_ascii_case(extension);
        TABLE.iter().find(|spec| spec.extensions.iter().any(is_meant)).map(|spec| spec.format)
    }

    /// The format's name on the command line.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// Whether a file can hold more than one puzzle.
    pub fn holds_many(self) -> bool {
        self.spec().holds_many
    }

    /// Whether puzzles can be written in this format, and not only read.
    pub fn is_writable(self) -> bool {
        self.spec().write.is_some()
    }

    /// The rule that the format implies, where it has no way to state one.
    pub fn implied_turns(self) -> Option<Turns> {
        self.spec().implied_turns
    }
}
