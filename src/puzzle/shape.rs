//! How tiles lie against each other, and how their sides turn and are written.

use super::names::{ParseNameError, find_by_name};
use super::sides::{Side, Sides};

/// How a board's tiles lie against each other.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// Squares, in rows of equal length.
    #[default]
    Square,
    /// Hexagons with a point at the top, in rows of equal length. The second row, and every other one
    /// after it, lies half a tile to the right.
    Hex,
    /// Hexagons with a point at the top, in rows that are centred on each other.
    HexRows,
    /// Hexagons with a flat top, in rows that are centred on each other. A tile touches those two
    /// rows above and below it, and none in its own row.
    HexColumns,
}

/// The outline that turns with a tile, and whose sides a pipe opens on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Polygon {
    Square,
    Hexagon,
}

/// How each row lies against the one above it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rows {
    Aligned,
    /// Every other one lies half a tile to the right.
    Staggered,
    /// They differ in length, and are centred on each other.
    Centred,
}

/// Rows down and cells right. Among hexagons, half cells right.
pub(crate) type Offset = (isize, isize);

impl Shape {
    /// Those that a file names by its key `shape`.
    pub(crate) const NAMED: &[Self] = &[Self::Square, Self::Hex];

    /// The most sides that a tile has.
    pub(crate) const MOST_SIDES: usize = 6;

    /// Its name in a puzzle file: the value of `shape`, or for centred rows that of `pattern`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
            Self::HexRows => "hex-rows",
            Self::HexColumns => "hex-columns",
        }
    }

    /// Where rows are centred there are no pipes, and a picture is square even though it lies on a hexagon.
    #[inline]
    pub(crate) fn polygon(self) -> Polygon {
        match self {
            Self::Square | Self::HexRows | Self::HexColumns => Polygon::Square,
            Self::Hex => Polygon::Hexagon,
        }
    }

    #[inline]
    pub(crate) fn rows(self) -> Rows {
        match self {
            Self::Square => Rows::Aligned,
            Self::Hex => Rows::Staggered,
            Self::HexRows | Self::HexColumns => Rows::Centred,
        }
    }

    pub(crate) fn is_centred(self) -> bool {
        self.rows() == Rows::Centred
    }

    /// The way to each tile that shares a side with a tile.
    pub(crate) fn touching(self) -> &'static [Offset] {
        match self {
            Self::Square => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
            Self::Hex | Self::HexRows => &[(-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1)],
            Self::HexColumns => &[(-2, 0), (-1, -1), (-1, 1), (1, -1), (1, 1), (2, 0)],
        }
    }

    /// The sides that a pipe can be open on, clockwise from the left. Where rows are centred there are
    /// no pipes, and a picture is square even though it lies on a hexagon.
    pub fn sides(self) -> &'static [Side] {
        match self.polygon() {
            Polygon::Square => &Side::SQUARE,
            Polygon::Hexagon => &Side::HEXAGON,
        }
    }

    /// For tiles other than dials.
    #[inline]
    pub(crate) fn steps_in_a_turn(self) -> u16 {
        self.sides().len() as u16
    }

    #[inline]
    pub(crate) fn offset(self, side: Side) -> Offset {
        match (self.polygon(), side.offset()) {
            (Polygon::Hexagon, (0, right)) => (0, 2 * right),
            (Polygon::Square | Polygon::Hexagon, offset) => offset,
        }
    }

    /// These sides after so many clockwise steps.
    #[inline]
    pub(crate) fn turned(self, sides: Sides, steps: u16) -> Sides {
        match self.polygon() {
            Polygon::Square => sides.turned(steps),
            Polygon::Hexagon => {
                (0..steps).fold(sides, |sides, _| AFTER_A_SIXTH[usize::from(sides.0)])
            }
        }
    }

    /// The fewest steps after which these sides are the same.
    #[inline]
    pub(crate) fn period(self, sides: Sides) -> u16 {
        match self.polygon() {
            Polygon::Square => sides.period(),
            Polygon::Hexagon => {
                (1..=3).find(|&steps| self.turned(sides, steps) == sides).unwrap_or(6)
            }
        }
    }

    pub(crate) fn side_name(self, side: Side) -> &'static str {
        match self.polygon() {
            Polygon::Square => side.letters(),
            Polygon::Hexagon => side.compass_point(),
        }
    }

    /// The side of this name or this point of the compass, in either case.
    pub(crate) fn find_side(self, name: &str) -> Option<Side> {
        let sides = || self.sides().iter().copied();
        let named = sides().find(|&side| self.side_name(side).eq_ignore_ascii_case(name));
        named.or_else(|| sides().find(|side| side.compass_point().eq_ignore_ascii_case(name)))
    }

    /// Sides as a puzzle file has them: `LU`, `W+NE` or `-`.
    pub(crate) fn spell(self, sides: Sides) -> String {
        let present = self.sides().iter().filter(|&&side| sides.has(side));
        let names: Vec<&str> = present.map(|&side| self.side_name(side)).collect();
        match self.polygon() {
            _ if names.is_empty() => "-".to_owned(),
            Polygon::Square => names.concat(),
            Polygon::Hexagon => names.join("+"),
        }
    }
}

impl std::str::FromStr for Shape {
    type Err = ParseNameError;

    /// Reads a value of the key `shape`.
    fn from_str(name: &str) -> Result<Self, ParseNameError> {
        find_by_name(Self::NAMED, Self::name, name)
    }
}

/// Each set of a hexagon's sides, one clockwise step later.
static AFTER_A_SIXTH: [Sides; 256] = {
    let mut table = [Sides::NONE; 256];
    let mut entry = 0;
    while entry < 256 * 6 {
        let (set, index) = (entry / 6, entry % 6);
        if set & (1 << Side::HEXAGON[index] as u8) != 0 {
            table[set].0 |= 1 << Side::HEXAGON[(index + 1) % 6] as u8;
        }
        entry += 1;
    }
    table
};
