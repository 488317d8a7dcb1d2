//! One tile with all that belongs to it, drawn around its centre.
//!
//! What moves with the tile lies in a group of the class `turns`, between what lies still below and
//! above it. The player plays moves by rotating or sliding that group.

use super::cells::Cells;
use super::geometry::{Geometry, between_spokes};
use super::label::Label;
use super::view::View;
use super::{caption, dial, fittings, pipe, slider};
use crate::puzzle::{Clock, Dials, Face, Family, PipeSet, Pipes, Place, Polygon, Puzzle, Sides};

/// From a tile's corner to the centre of a badge.
const BADGE_INSET: f64 = 17.0;

/// All that decides how a tile looks. Tiles with the same appearance share their markup.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::render) struct Appearance<'a> {
    face: Shown<'a>,
    index_in_unit: usize,
    /// Whether tiles are chosen, but not this one.
    is_idle: bool,
    teeth: Sides,
    is_brass: bool,
    is_locked: bool,
    name: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shown<'a> {
    /// No value is a goal that takes any. Only a slider shows its goal.
    Dial {
        value: Option<u16>,
        goal: Option<u16>,
    },
    Pipe {
        pipes: PipeSet,
        walls: Sides,
        seams: Sides,
        inlets: Sides,
        is_terminal: bool,
    },
    Picture(&'a [char]),
    SudokuBox(Place),
}

/// How a board's text is set.
#[derive(Clone, Copy)]
enum Lettering {
    None,
    Label(Label),
    Cells(Cells),
}

pub(in crate::render) struct Painter<'a> {
    puzzle: &'a Puzzle,
    view: View,
    pub geometry: Geometry<'a>,
    lettering: Lettering,
    /// The terminals that have no side, sorted.
    terminals: Vec<Place>,
}

impl<'a> Painter<'a> {
    pub fn new(puzzle: &'a Puzzle, view: View) -> Self {
        let geometry = Geometry::of(puzzle);
        let mut terminals = Vec::new();
        let lettering = match puzzle.face() {
            Face::Dials(dials) if puzzle.has_lights() && dials.dark_position().is_some() => {
                Lettering::None
            }
            Face::Dials(dials) => Lettering::Label(Label::of(dials)),
            Face::Sudoku(sudoku) => Lettering::Cells(Cells::of_sudoku(sudoku, geometry.half)),
            Face::Picture(picture) => Lettering::Cells(Cells::of_picture(picture, geometry.half)),
            Face::Pipes(pipes) => {
                let sideless = pipes.terminals.iter().filter(|(_, side)| side.is_none());
                terminals.extend(sideless.map(|&(place, _)| place));
                terminals.sort_unstable();
                Lettering::None
            }
        };
        Self { puzzle, view, geometry, lettering, terminals }
    }

    /// The font size of the tiles' text, if they have any.
    pub fn font_size(&self) -> Option<f64> {
        let scale = self.geometry.track.map_or(1.0, |track| track.scale);
        let of_face = match self.lettering {
            Lettering::None => None,
            Lettering::Label(label) => Some(scale * label.font_size),
            Lettering::Cells(cells) => cells.font_size,
        };
        let of_captions = self.geometry.captions.map(|_| caption::FONT_SIZE);
        of_face.into_iter().chain(of_captions).reduce(f64::min)
    }

    /// Where the player puts a tile's count: clearly on this tile, and off its text.
    pub fn badge_centre(&self, polygon: &Polygon) -> (f64, f64) {
        let (half_width, half_height) = self.geometry.half_size();
        match (self.puzzle.face(), self.lettering) {
            (Face::Dials(_), Lettering::None) => (0.0, 0.0),
            // Its badge may be a word, which needs the room of the long side.
            (Face::Dials(_), _) if half_width > half_height => (0.0, -half_height),
            (Face::Sudoku(_), _) => (-half_width, -half_height),
            (Face::Dials(_), _) if !self.geometry.is_square => (0.0, -34.0),
            // The corners of so few sides lie among other tiles.
            (Face::Pipes(_), _) if !self.geometry.is_square && polygon.sides().len() <= 4 => {
                (0.0, 0.0)
            }
            (Face::Pipes(_), _) if !self.geometry.is_square => between_spokes(polygon, -1.0),
            (Face::Dials(_) | Face::Picture(_) | Face::Pipes(_), _) => {
                (BADGE_INSET - half_width, BADGE_INSET - half_height)
            }
        }
    }

    /// Whether a place has a tile, or the other face of one.
    pub fn draws(&self, place: Place) -> bool {
        self.puzzle.board().has_tile(place) || self.tile_behind(place).is_some()
    }

    fn tile_behind(&self, place: Place) -> Option<Place> {
        self.geometry.is_clock.then(|| Clock::tile_behind(place)).flatten()
    }

    pub fn appearance(&self, place: Place) -> Appearance<'a> {
        let Some(tile) = self.tile_behind(place) else { return self.appearance_of_tile(place) };
        let mut appearance = self.appearance_of_tile(tile);
        if let Shown::Dial { value: Some(value), .. } = &mut appearance.face
            && let Some(dials) = self.puzzle.face().dials()
        {
            *value = Clock::on_other_face(dials, *value);
        }
        appearance
    }

    fn appearance_of_tile(&self, place: Place) -> Appearance<'a> {
        let (puzzle, is_start) = (self.puzzle, self.view == View::Start);
        let face = match puzzle.face() {
            Face::Dials(dials) => Shown::Dial {
                value: if is_start { Some(dials.start[place]) } else { dials.wanted(place) },
                goal: dials.wanted(place).filter(|_| dials.stops),
            },
            Face::Pipes(pipes) => self.shown_pipe(pipes, place),
            Face::Picture(picture) => {
                let sheet = if is_start { &picture.start } else { &picture.goal };
                Shown::Picture(picture.tile(sheet, place))
            }
            Face::Sudoku(_) => Shown::SudokuBox(place),
        };
        let teeth = if is_start { puzzle.drive().teeth(place) } else { Sides::NONE };
        let (row, column) = puzzle.board().coordinates(place);
        Appearance {
            face,
            index_in_unit: puzzle.board().index_in_unit(place),
            is_idle: puzzle.drive().named_moves().is_none() && !puzzle.drive().has_move_on(place),
            teeth,
            is_brass: !teeth.is_empty() && (row + column) % 2 == 0,
            is_locked: is_start && puzzle.is_locked(place),
            name: puzzle.words().tile_names.get(&puzzle.board().name(place)).map(String::as_str),
        }
    }

    fn shown_pipe(&self, pipes: &Pipes, place: Place) -> Shown<'a> {
        let board = self.puzzle.board();
        let sides = board.neighbours(place, pipes.wrap).map(|(side, _)| side);
        let wrapping = sides.filter(|&side| board.neighbour(place, side, false).is_none());
        Shown::Pipe {
            pipes: pipes.on(place),
            walls: pipes.walls[place],
            seams: wrapping.fold(Sides::NONE, Sides::with),
            inlets: pipes.inlets[place],
            is_terminal: self.terminals.binary_search(&place).is_ok(),
        }
    }

    pub fn markup(&self, appearance: Appearance) -> String {
        let polygon = &self.puzzle.shape().tiling().unit[appearance.index_in_unit];
        let layers = self.face_layers(appearance.face, polygon).unwrap_or_default();
        let mut upright = String::new();
        if appearance.is_locked {
            upright += &fittings::padlock(self.geometry.padlock_spot(self.puzzle.face(), polygon));
        }
        if let (Some(captions), Some(name)) = (self.geometry.captions, appearance.name) {
            upright += &captions.draw(name, self.geometry.half_size());
        }
        let Layers { below, moving, above } = layers;
        let data = match appearance.face {
            Shown::Dial { value: Some(value), .. } => format!(" data-value='{value}'"),
            Shown::Pipe { .. } => format!(" data-steps='{}'", polygon.steps()),
            Shown::Dial { .. } | Shown::Picture(_) | Shown::SudokuBox(_) => String::new(),
        };
        let teeth = fittings::teeth(polygon, appearance.teeth, appearance.is_brass);
        let floor = self.floor(polygon, appearance.is_idle);
        let plate = self.plate(appearance.is_idle);
        let face = format!("{below}<g class='turns'{data}>{teeth}{plate}{moving}</g>{above}");
        match polygon.squash {
            None => format!("{floor}{face}{upright}"),
            Some([(a, b), (c, d)]) => {
                let matrix = format!("matrix({a:.4} {b:.4} {c:.4} {d:.4} 0 0)");
                format!("{floor}<g transform='{matrix}'>{face}</g>{upright}")
            }
        }
    }

    /// Dials and pipes turn on a floor that stays still, unless their plate has to carry teeth.
    fn has_plate(&self) -> bool {
        self.puzzle.drive().all_teeth().is_some() || matches!(self.lettering, Lettering::Cells(_))
    }

    fn floor(&self, polygon: &Polygon, is_idle: bool) -> String {
        let is_bare = self.geometry.is_clock || self.has_plate() && self.geometry.is_square;
        if is_bare {
            String::new()
        } else {
            // Among tiles of several shapes, a gap alone does not show where each ends.
            let class = if self.puzzle.shape().family() == Family::Mosaic {
                "floor edged"
            } else {
                "floor"
            };
            self.ground(class, is_idle, &self.geometry.outline(polygon))
        }
    }

    fn plate(&self, is_idle: bool) -> String {
        let half = self.geometry.half;
        let square = format!("M-{half}-{half}H{half}V{half}H-{half}z");
        if self.has_plate() { self.ground("plate", is_idle, &square) } else { String::new() }
    }

    fn ground(&self, class: &str, is_idle: bool, outline: &str) -> String {
        format!("<path class='{class}{}' d='{outline}'/>", if is_idle { " idle" } else { "" })
    }

    /// `None` for what another face shows.
    fn face_layers(&self, shown: Shown, polygon: &Polygon) -> Option<Layers> {
        let face = self.puzzle.face();
        let turning = |moving| Layers { moving, ..Layers::default() };
        let cells = match self.lettering {
            Lettering::Cells(cells) => Some(cells),
            Lettering::None | Lettering::Label(_) => None,
        };
        Some(match shown {
            Shown::Dial { value, goal } => self.dial(face.dials()?, value, goal),
            Shown::Picture(piece) => turning(cells?.picture_piece(piece)),
            Shown::SudokuBox(place) => turning(cells?.sudoku_box(face.sudoku()?, place)),
            Shown::Pipe { pipes, walls, seams, inlets, is_terminal } => {
                let mut above =
                    fittings::walls(polygon, walls) + &fittings::inlets(polygon, inlets);
                if is_terminal {
                    above += "<circle class='terminal' r='15'/>";
                }
                let below = fittings::seams(polygon, seams);
                let style = if self.puzzle.has_mirrors() {
                    pipe::Style::Mirrors
                } else {
                    pipe::Style::Pipes
                };
                Layers { below, moving: pipe::draw(polygon, pipes, style), above }
            }
        })
    }

    fn dial(&self, dials: &Dials, value: Option<u16>, goal: Option<u16>) -> Layers {
        let geometry = &self.geometry;
        let mut layers = Layers::default();
        if let (Some(track), Lettering::Label(label)) = (geometry.track, self.lettering) {
            layers.below = slider::rail(dials, track, goal);
            layers.moving.extend(value.map(|value| slider::knob(dials, track, label, value)));
            return layers;
        }
        let Some(value) = value else {
            layers.above = dial::any_value(geometry);
            return layers;
        };
        layers.moving = match self.puzzle.has_lights() {
            true => dial::light(dials, value, geometry),
            false => dial::disc(dials, value, geometry),
        };
        if let Lettering::Label(label) = self.lettering {
            layers.above = label.draw(&dials.label(value));
        }
        layers
    }
}

/// A face's markup, from the bottom up.
#[derive(Default)]
struct Layers {
    below: String,
    moving: String,
    above: String,
}
