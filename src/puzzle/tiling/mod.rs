//! How tiles lie against each other: for each place its polygon, its sides, and what lies across each.
//!
//! A tiling repeats one *unit* of polygons along each row, and a board's columns count those polygons. A tiling's file only
//! draws its unit. Which sides meet follows from that drawing.

pub(super) mod cube;
pub(super) mod elongated_triangular;
pub(super) mod hexagons;
pub(super) mod octagonal;
mod polygon;
pub(super) mod rhombitrihexagonal;
pub(super) mod snub_square;
pub(super) mod square;
pub(super) mod triangular;
pub(super) mod trihexagonal;

pub(crate) use polygon::{Point, Polygon};

use super::sides::{Side, Sides};

const ROOT_OF_3: f64 = 1.732_050_807_568_877_2;

/// Two middles of sides that are closer are the same point.
const TOLERANCE: f64 = 1.0;

pub(crate) struct Tiling {
    /// Its name in a puzzle file.
    pub name: &'static str,
    /// As in "hexagonal pipes". Empty where it goes without saying.
    pub adjective: &'static str,
    /// What a player sees.
    pub in_words: &'static str,
    pub family: Family,
    pub rows: Rows,
    /// Between the units of a row, and between rows.
    pub pitch: Point,
    pub unit: Vec<Polygon>,
    /// The fewest steps after which every tile has come full circle.
    pub full_turn: u16,
    /// The tile of the unit that would stick out at the right and the lower edge, where boards leave it out.
    pub overhang: Option<usize>,
    /// By the index in the unit and then by side: how far on the neighbour lies, and its own index.
    crossings: Vec<[Option<Spot>; Side::COUNT]>,
}

/// What a tiling can carry, and how it is written and drawn as text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    Squares,
    Hexagons,
    /// Hexagons in centred rows, which a pattern of links asks for.
    Centred,
    /// For pipes alone.
    Mosaic,
}

/// How each row lies against the one above it.
#[derive(Clone, Copy)]
pub(crate) enum Rows {
    Aligned,
    /// Every other one lies half a unit to the right.
    Staggered {
        /// Such a row begins with so many tiles of the unit before its first.
        lead: usize,
        /// On a wrapping board of so many rows: by how many half units its copy below lies to the right.
        twist: fn(isize) -> isize,
    },
    /// They differ in length, and are centred on each other.
    Centred,
}

/// Where a tile lies in the endless tiling.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub row: isize,
    /// Where its unit lies, in half units from the left.
    pub halves: isize,
    /// Which polygon of the unit it is.
    pub index: usize,
}

impl Tiling {
    fn new(
        [name, adjective, in_words]: [&'static str; 3],
        family: Family,
        rows: Rows,
        pitch: Point,
        unit: Vec<Polygon>,
    ) -> Self {
        let suits_all = |&steps: &u16| unit.iter().all(|it| steps.is_multiple_of(it.steps()));
        let full_turn = (1..).find(suits_all).unwrap_or(1);
        let mut tiling = Self {
            name,
            adjective,
            in_words,
            family,
            rows,
            pitch,
            unit,
            full_turn,
            overhang: None,
            crossings: Vec::new(),
        };
        let of_polygon = |polygon| Side::EVERY.map(|side| tiling.find_across(polygon, side));
        tiling.crossings = tiling.unit.iter().map(of_polygon).collect();
        tiling
    }

    /// The tile nearby whose opposite side has the same middle.
    fn find_across(&self, polygon: &Polygon, side: Side) -> Option<Spot> {
        let (x, y) = polygon.middle_in_unit(side)?;
        let is_aligned = matches!(self.rows, Rows::Aligned);
        for row in -2..=2_isize {
            let indent = if is_aligned { 0 } else { row.rem_euclid(2) };
            for halves in [-2, 0, 2].map(|halves| halves - indent) {
                for (index, other) in self.unit.iter().enumerate() {
                    let Some((right, down)) = other.middle_in_unit(side.opposite()) else {
                        continue;
                    };
                    let origin = self.origin(row, halves);
                    if (origin.0 + right - x).hypot(origin.1 + down - y) < TOLERANCE {
                        return Some(Spot { row, halves, index });
                    }
                }
            }
        }
        None
    }

    fn origin(&self, row: isize, halves: isize) -> Point {
        (halves as f64 * self.pitch.0 / 2.0, row as f64 * self.pitch.1)
    }

    /// From the origin of the first unit.
    pub fn centre(&self, spot: Spot) -> Point {
        let (origin, centre) = (self.origin(spot.row, spot.halves), self.unit[spot.index].centre);
        (origin.0 + centre.0, origin.1 + centre.1)
    }

    #[inline]
    pub fn across(&self, spot: Spot, side: Side) -> Option<Spot> {
        let Spot { row, halves, index } = self.crossings[spot.index][side as usize]?;
        Some(Spot { row: spot.row + row, halves: spot.halves + halves, index })
    }

    /// How many tiles stand before the first whole unit of a row, counted from 0.
    #[inline]
    pub fn lead(&self, row: usize) -> usize {
        match self.rows {
            Rows::Staggered { lead, .. } => row % 2 * lead,
            Rows::Aligned | Rows::Centred => 0,
        }
    }

    /// The unit of the tile at these coordinates, and its index there. All count from 0, and a row's lead lies in unit -1.
    #[inline]
    pub fn unit_and_index(&self, row: usize, column: usize) -> (isize, usize) {
        let size = self.unit.len() as u32;
        if size == 1 {
            return (column as isize, 0);
        }
        let from_the_unit_before = (column as u32).wrapping_add(size - self.lead(row) as u32);
        ((from_the_unit_before / size) as isize - 1, (from_the_unit_before % size) as usize)
    }

    /// The sides that some tile has, clockwise from the left.
    pub fn sides(&self) -> Vec<Side> {
        let all: Sides = self.unit.iter().flat_map(|polygon| polygon.sides()).copied().collect();
        Side::CLOCKWISE.into_iter().filter(|&side| all.has(side)).collect()
    }
}
