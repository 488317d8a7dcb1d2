//! Where tiles stand in a picture. Neighbours' centres are 100 units apart, unless long
//! sliders stretch the tiles.

use super::caption::Captions;
use super::track::Track;
use crate::puzzle::{Board, Face, Place, Polygon, Puzzle, Rows, Shape, Side};

const PITCH: f64 = 100.0;

/// The distance between rows of hexagons that touch.
const HEX_PITCH: f64 = 87.0;

/// Room around the tiles, for teeth that stick out.
const MARGIN: f64 = 14.0;

/// More room on every side, for the arrows of inlets.
const INLET_ROOM: f64 = 24.0;

/// What Rubik's Clock needs around its outer dials: on every side, and more above for a side's name.
const CLOCK_MARGIN: f64 = 44.0;
const CLOCK_HEADROOM: f64 = 36.0;

const CLOCK_DIAL_OUTLINE: &str = "M-48 0a48 48 0 1 0 96 0a48 48 0 1 0-96 0";

/// From a tile's centre to where its pipe meets the next.
pub(super) fn halfway_to_neighbour(shape: Shape, side: Side) -> (f64, f64) {
    let (across, between_rows) = match shape.polygon() {
        Polygon::Square => (PITCH, PITCH),
        Polygon::Hexagon => (PITCH / 2.0, HEX_PITCH),
    };
    let (down, right) = shape.offset(side);
    (right as f64 * across / 2.0, down as f64 * between_rows / 2.0)
}

pub(in crate::render) struct Geometry<'a> {
    board: &'a Board,
    /// Between cells of a row, and between rows.
    pub pitch: (f64, f64),
    /// From the picture's corner to the centre of a full row's first tile.
    inset: (f64, f64),
    /// The outline of a hexagonal place, as a path.
    pub hexagon: Option<&'static str>,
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
        let (pitch, reach, hexagon) = match puzzle.board().shape {
            Shape::Hex | Shape::HexRows => {
                ((PITCH, HEX_PITCH), (50.0, 58.0), Some("M0-55l48 27.5v55L0 55l-48-27.5v-55z"))
            }
            Shape::HexColumns => {
                let flat_topped = "M-55 0l27.5 48h55L55 0l-27.5-48h-55z";
                ((2.0 * HEX_PITCH, PITCH / 2.0), (58.0, 50.0), Some(flat_topped))
            }
            Shape::Square => {
                let (wider, taller) = track.map_or((0.0, 0.0), |track| track.stretch);
                let pitch = (PITCH + wider, PITCH + taller);
                (pitch, (pitch.0 / 2.0, pitch.1 / 2.0), None)
            }
        };
        let half = match puzzle.face().picture() {
            _ if puzzle.drive().all_teeth().is_some() => 43.0,
            // A picture is square, and has to fit inside.
            Some(_) if hexagon.is_some() => 33.0,
            _ => 48.0,
        };
        let tile_pixels = match puzzle.face() {
            Face::Sudoku(sudoku) => 34.0 * sudoku.order as f64,
            Face::Picture(picture) => (16.0 * picture.size as f64).clamp(80.0, 200.0),
            Face::Dials(_) => 84.0,
            Face::Pipes(_) => 64.0,
        };
        let board = puzzle.board();
        let has_terminals = puzzle.face().pipes().is_some_and(|pipes| !pipes.terminals.is_empty());
        let is_clock = puzzle.as_clock().is_some();
        let (margin, headroom) = match (is_clock, has_terminals) {
            (true, _) => (CLOCK_MARGIN, CLOCK_HEADROOM),
            (false, true) => (MARGIN + INLET_ROOM, 0.0),
            (false, false) => (MARGIN, 0.0),
        };
        let rim = (margin + reach.0, margin + reach.1);
        let captions = Captions::of(puzzle, pitch.0);
        let (caption_width, caption_height) =
            captions.map_or((0.0, 0.0), |it| (it.width, it.height));
        let pitch = (pitch.0, pitch.1 + caption_height);
        let overhang = if board.shape.rows() == Rows::Staggered && board.rows > 1 {
            pitch.0 / 2.0
        } else {
            0.0
        };
        Self {
            board,
            pitch,
            inset: (rim.0, headroom + rim.1),
            hexagon,
            half,
            track,
            captions,
            is_clock,
            width: 2.0 * rim.0 + pitch.0 * (board.columns - 1) as f64 + overhang + caption_width,
            height: headroom + 2.0 * rim.1 + pitch.1 * (board.rows - 1) as f64 + caption_height,
            pixels_per_unit: tile_pixels / PITCH,
        }
    }

    /// From the centre of a tile that is no hexagon to its right and its lower edge.
    pub fn half_size(&self) -> (f64, f64) {
        let (wider, taller) = self.track.map_or((0.0, 0.0), |track| track.stretch);
        (self.half + wider / 2.0, self.half + taller / 2.0)
    }

    /// How far to the right of a tile's centre and above it a padlock has room, and at which scale.
    pub fn padlock_spot(&self, face: &Face) -> (f64, f64, f64) {
        let (half_width, half_height) = self.half_size();
        let corner = self.half.min(43.0) - 10.0;
        match (face, self.board.shape.polygon()) {
            // A sudoku has no corner to spare.
            (Face::Sudoku(_), _) => (self.half - 3.0, self.half - 3.0, 0.5),
            // Between two spokes.
            (Face::Pipes(_), Polygon::Hexagon) => (34.0, 20.0, 0.75),
            (Face::Dials(dials), _) if dials.stops && self.hexagon.is_none() => {
                (half_width - 11.0, half_height - 11.0, 0.75)
            }
            (Face::Dials(_), Polygon::Hexagon) => (21.0, 33.0, 0.75),
            (Face::Picture(_), _) | (Face::Dials(_) | Face::Pipes(_), Polygon::Square) => {
                (corner, corner, 1.0)
            }
        }
    }

    pub fn centre(&self, place: Place) -> (f64, f64) {
        let (row, column) = self.board.coordinates(place);
        self.point(row, column as f64 + self.board.indent(row) as f64 / 2.0)
    }

    /// The point that lies so many cells to the right of a full row's first tile.
    pub fn point(&self, row: usize, cells: f64) -> (f64, f64) {
        (self.inset.0 + self.pitch.0 * cells, self.inset.1 + self.pitch.1 * row as f64)
    }

    /// The outline of a place around its centre, as a path.
    pub fn outline(&self) -> String {
        let (x, y) = self.half_size();
        let rectangle = || format!("M-{x}-{y}H{x}V{y}H-{x}z");
        let other = if self.is_clock { Some(CLOCK_DIAL_OUTLINE) } else { self.hexagon };
        other.map_or_else(rectangle, str::to_owned)
    }
}
