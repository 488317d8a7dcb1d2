//! Where tiles stand in a picture. Lengths are those of the tiling, in which squares are 100 units apart, unless long
//! sliders stretch them.

use super::caption::Captions;
use super::track::Track;
use crate::puzzle::{Board, Face, Family, Place, Point, Polygon, Puzzle, Shape};

const PITCH: f64 = 100.0;

/// Half of the gap between two tiles.
const INSET: f64 = 2.0;

/// Room around the tiles, for teeth that stick out.
const MARGIN: f64 = 14.0;

/// More room on every side, for the arrows of inlets.
const INLET_ROOM: f64 = 24.0;

/// What Rubik's Clock needs around its outer dials: on every side, and more above for a side's name.
const CLOCK_MARGIN: f64 = 44.0;
const CLOCK_HEADROOM: f64 = 36.0;

const CLOCK_DIAL_OUTLINE: &str = "M-48 0a48 48 0 1 0 96 0a48 48 0 1 0-96 0";

/// To a tenth of a unit, which keeps markup short.
pub(in crate::render) fn rounded(length: f64) -> f64 {
    // Adding 0 drops the sign of -0.
    (length * 10.0).round() / 10.0 + 0.0
}

pub(in crate::render) struct Geometry<'a> {
    board: &'a Board,
    /// Between the units of a row, and between rows.
    pub pitch: Point,
    /// From the picture's corner to the origin of a full row's first unit.
    pub origin: Point,
    pub is_square: bool,
    /// From a tile's centre to its edge.
    pub half: f64,
    /// If the tiles are sliders.
    pub track: Option<Track>,
    /// If tiles have their names below them.
    pub(super) captions: Option<Captions>,
    pub is_clock: bool,
    pub width: f64,
    pub height: f64,
    /// A scale at which the face is easy to read.
    pub pixels_per_unit: f64,
}

impl<'a> Geometry<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let track = puzzle.face().stops().map(|dials| Track::of(puzzle.board(), dials));
        let (board, is_square) = (puzzle.board(), puzzle.shape() == Shape::Square);
        let (wider, taller) = track.map_or((0.0, 0.0), |track| track.stretch);
        let half = match puzzle.face().picture() {
            _ if puzzle.drive().all_teeth().is_some() => 43.0,
            // A picture is square, and has to fit inside.
            Some(_) if !is_square => 33.0,
            _ => 48.0,
        };
        let tile_pixels = match puzzle.face() {
            Face::Sudoku(sudoku) => 34.0 * sudoku.order as f64,
            Face::Picture(picture) => (16.0 * picture.size as f64).clamp(80.0, 200.0),
            Face::Dials(_) => 84.0,
            Face::Pipes(_) => 64.0,
        };
        let has_terminals = puzzle.face().pipes().is_some_and(|pipes| !pipes.terminals.is_empty());
        let is_clock = puzzle.as_clock().is_some();
        let (margin, headroom) = match (is_clock, has_terminals) {
            (true, _) => (CLOCK_MARGIN, CLOCK_HEADROOM),
            (false, true) => (MARGIN + INLET_ROOM, 0.0),
            (false, false) => (MARGIN, 0.0),
        };
        let own_pitch = board.shape.tiling().pitch;
        let captions = Captions::of(puzzle, own_pitch.0 + wider);
        let (caption_width, caption_height) =
            captions.map_or((0.0, 0.0), |it| (it.width, it.height));
        let (least, most) = extent(board);
        let (columns, rows) = (board.columns as f64, board.rows as f64);
        let width = most.0 - least.0 + columns * wider + caption_width;
        let height = most.1 - least.1 + rows * (taller + caption_height);
        Self {
            board,
            pitch: (own_pitch.0 + wider, own_pitch.1 + taller + caption_height),
            origin: (
                rounded(margin - least.0 + wider / 2.0),
                rounded(headroom + margin - least.1 + taller / 2.0),
            ),
            is_square,
            half,
            track,
            captions,
            is_clock,
            width: rounded(2.0 * margin + width),
            height: rounded(headroom + 2.0 * margin + height),
            pixels_per_unit: tile_pixels / PITCH,
        }
    }

    /// From the centre of a square to its right and its lower edge.
    pub fn half_size(&self) -> (f64, f64) {
        let (wider, taller) = self.track.map_or((0.0, 0.0), |track| track.stretch);
        (self.half + wider / 2.0, self.half + taller / 2.0)
    }

    /// How far to the right of a tile's centre and above it a padlock has room, and at which scale.
    pub fn padlock_spot(&self, face: &Face, polygon: &Polygon) -> (f64, f64, f64) {
        let (half_width, half_height) = self.half_size();
        let corner = self.half.min(43.0) - 10.0;
        match (face, self.board.shape.family()) {
            // A sudoku has no corner to spare.
            (Face::Sudoku(_), _) => (self.half - 3.0, self.half - 3.0, 0.5),
            (Face::Pipes(_), Family::Hexagons | Family::Mosaic) => {
                let (right, down) = between_spokes(polygon, 1.0);
                (right, rounded(-down), 0.75)
            }
            (Face::Dials(dials), Family::Squares) if dials.stops => {
                (half_width - 11.0, half_height - 11.0, 0.75)
            }
            (Face::Dials(_), Family::Hexagons | Family::Mosaic) => (21.0, 33.0, 0.75),
            (Face::Picture(_), _)
            | (Face::Dials(_) | Face::Pipes(_), Family::Squares | Family::Centred) => {
                (corner, corner, 1.0)
            }
        }
    }

    pub fn centre(&self, place: Place) -> Point {
        let (own_pitch, (right, down)) =
            (self.board.shape.tiling().pitch, self.board.centre(place));
        let x = self.origin.0 + right / own_pitch.0 * self.pitch.0;
        let y = self.origin.1 + down / own_pitch.1 * self.pitch.1;
        (rounded(x), rounded(y))
    }

    /// The point that lies so many units to the right of a full row's first.
    pub fn point(&self, row: usize, units: f64) -> Point {
        let (x, y) = self.origin;
        (rounded(x + self.pitch.0 * units), rounded(y + self.pitch.1 * row as f64))
    }

    /// The outline of a place around its centre, as a path.
    pub fn outline(&self, polygon: &Polygon) -> String {
        if self.is_clock {
            return CLOCK_DIAL_OUTLINE.to_owned();
        }
        if self.is_square {
            let (x, y) = self.half_size();
            return format!("M-{x}-{y}H{x}V{y}H-{x}z");
        }
        let corner = |(x, y): Point| format!("{} {}", rounded(x), rounded(y));
        format!("M{}z", polygon.corners(INSET).map(corner).collect::<Vec<_>>().join("L"))
    }
}

/// A point that no pipe covers, near an upper corner. `way` is 1 for one on the right, and -1 for one on the left.
pub(super) fn between_spokes(polygon: &Polygon, way: f64) -> Point {
    let towards_the_corner = |&(x, y): &Point| (way * x - 0.9 * y) / x.hypot(y);
    let corners = polygon.corners(0.32 * polygon.apothem);
    let best = corners.max_by(|a, b| towards_the_corner(a).total_cmp(&towards_the_corner(b)));
    best.map_or((0.0, 0.0), |(x, y)| (rounded(x), rounded(y)))
}

/// The least and the greatest coordinates of all places, before any stretch.
fn extent(board: &Board) -> (Point, Point) {
    let unit = &board.shape.tiling().unit;
    let corners: Vec<Vec<Point>> = unit.iter().map(|it| it.corners(0.0).collect()).collect();
    let (mut least, mut most) = ((f64::MAX, f64::MAX), (f64::MIN, f64::MIN));
    for row in (0..board.rows).map(|row| board.row(row)) {
        for place in row.clone().take(unit.len()).chain(row.rev().take(unit.len())) {
            let (x, y) = board.centre(place);
            for (right, down) in &corners[board.index_in_unit(place)] {
                least = (least.0.min(x + right), least.1.min(y + down));
                most = (most.0.max(x + right), most.1.max(y + down));
            }
        }
    }
    (least, most)
}
