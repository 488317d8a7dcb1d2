//! The tilings by name, and how their sides are written.

use std::sync::LazyLock;

use super::names::{ParseNameError, find_by_name};
use super::pipe_set::PipeSet;
use super::sides::{Side, Sides};
use super::tile::Tile;
use super::tiling::{self, Family, Polygon, Tiling};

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
    /// For pipes: octagons with small squares between them.
    Octagonal,
    /// For pipes: triangles.
    Triangular,
    /// For pipes: the three faces of stacked cubes.
    Cube,
    /// For pipes: rows of squares between rows of triangles.
    ElongatedTriangular,
    /// For pipes: hexagons that touch at their corners, and the triangles between them.
    Trihexagonal,
    /// For pipes: hexagons in rings of squares and triangles.
    Rhombitrihexagonal,
    /// For pipes: tilted squares between pairs of triangles.
    SnubSquare,
}

impl Shape {
    /// Those that a file names by its key `shape`.
    pub const NAMED: &[Self] = &[
        Self::Square,
        Self::Hex,
        Self::Octagonal,
        Self::Triangular,
        Self::Cube,
        Self::ElongatedTriangular,
        Self::Trihexagonal,
        Self::Rhombitrihexagonal,
        Self::SnubSquare,
    ];

    #[inline]
    pub(crate) fn tiling(self) -> &'static Tiling {
        LazyLock::force(match self {
            Self::Square => &tiling::square::TILING,
            Self::Hex => &tiling::hexagons::STAGGERED,
            Self::HexRows => &tiling::hexagons::IN_ROWS,
            Self::HexColumns => &tiling::hexagons::IN_COLUMNS,
            Self::Octagonal => &tiling::octagonal::TILING,
            Self::Triangular => &tiling::triangular::TILING,
            Self::Cube => &tiling::cube::TILING,
            Self::ElongatedTriangular => &tiling::elongated_triangular::TILING,
            Self::Trihexagonal => &tiling::trihexagonal::TILING,
            Self::Rhombitrihexagonal => &tiling::rhombitrihexagonal::TILING,
            Self::SnubSquare => &tiling::snub_square::TILING,
        })
    }

    /// Its name in a puzzle file: the value of `shape`, or for centred rows that of `pattern`.
    pub fn name(self) -> &'static str {
        self.tiling().name
    }

    pub(crate) fn family(self) -> Family {
        self.tiling().family
    }

    pub(crate) fn is_centred(self) -> bool {
        self.family() == Family::Centred
    }

    /// The sides of the tile of this name, clockwise from the left. A step of a pipe takes each to the next.
    pub fn sides_at(self, tile: Tile) -> &'static [Side] {
        self.polygon_at(tile).sides()
    }

    pub(crate) fn polygon_at(self, tile: Tile) -> &'static Polygon {
        let [row, column] = [tile.row(), tile.column()].map(|it| it.saturating_sub(1) as usize);
        let (_, index) = self.tiling().unit_and_index(row, column);
        &self.tiling().unit[index]
    }

    /// For so many rows and units. Centred rows make a hexagon with `rows` tiles along its side.
    pub(crate) fn row_lengths(self, (rows, units): (u32, u32)) -> Vec<u32> {
        let side = rows;
        let from_nearer_end = |count: u32| (0..count).map(move |row| row.min(count - 1 - row));
        if self == Self::HexRows {
            return from_nearer_end(2 * side - 1).map(|depth| side + depth).collect();
        }
        if self == Self::HexColumns {
            let length =
                |depth: u32| if depth < side { depth + 1 } else { side - (depth + 1 - side) % 2 };
            return from_nearer_end(4 * side - 3).map(length).collect();
        }
        vec![units * self.tiling().unit.len() as u32; rows as usize]
    }

    /// Whether sides are written as letters, and not as points of the compass.
    pub(crate) fn has_letters(self) -> bool {
        match self.family() {
            Family::Squares => true,
            Family::Hexagons | Family::Centred | Family::Mosaic => false,
        }
    }

    pub(crate) fn side_name(self, side: Side) -> &'static str {
        if self.has_letters() { side.letters() } else { side.compass_point() }
    }

    /// The names of these sides, for a message.
    pub(crate) fn side_names(self, sides: &[Side]) -> String {
        sides.iter().map(|&side| self.side_name(side)).collect::<Vec<_>>().join(", ")
    }

    /// The one of these sides that has this name or this point of the compass, in either case.
    pub(crate) fn find_side(self, sides: &[Side], name: &str) -> Option<Side> {
        let is_named = |side: &Side| {
            [self.side_name(*side), side.compass_point()]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(name))
        };
        sides.iter().copied().find(is_named)
    }

    /// A tile's pipes as a puzzle file has them: `LU`, `W+NE`, `LR/UD` or `-`.
    pub(crate) fn spell(self, pipes: PipeSet) -> String {
        let spelt: Vec<String> = pipes.iter().map(|pipe| self.spell_sides(pipe)).collect();
        if spelt.is_empty() { "-".to_owned() } else { spelt.join("/") }
    }

    fn spell_sides(self, sides: Sides) -> String {
        let present = Side::CLOCKWISE.into_iter().filter(|&side| sides.has(side));
        let names: Vec<&str> = present.map(|side| self.side_name(side)).collect();
        names.join(if self.has_letters() { "" } else { "+" })
    }
}

impl std::str::FromStr for Shape {
    type Err = ParseNameError;

    /// Reads a value of the key `shape`.
    fn from_str(name: &str) -> Result<Self, ParseNameError> {
        find_by_name(Self::NAMED, Self::name, name)
    }
}
