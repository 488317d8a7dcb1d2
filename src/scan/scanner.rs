//! What a caller knows about a picture, and what comes of it.

use super::board::Board;
use super::boxed;
use super::choose::{Choice, best_board};
use super::doubt::{Doubt, with_doubts};
use super::error::ScanError;
use super::grid::{AXES, Area, Frame, area_of, length, tile_at};
use super::misfit::{Misfit, misfits};
use super::model::Model;
use super::pixels::Pixels;
use super::read::{Tiles, walls};
use super::sampling::swatches;
use super::swatch::{Shade, Swatch};
use crate::puzzle::{Draft, InvalidPuzzle, Puzzle, Side, Status, Tile};
use crate::solve::Solver;

/// The most rows or columns that a caller may state.
const LONGEST_SIDE: usize = 100;

/// The fewest pixels along a tile.
const LEAST_PITCH: f32 = 6.0;

/// Reads a board of square pipes or of lights from a picture.
///
/// ```
/// use turnwise::{Example, Pixels, ScanError, Scanner, Shade};
///
/// let lights_out = Example::ALL.iter().find(|example| example.name == "lights-out").unwrap();
/// let scanner = Scanner::like(&lights_out.puzzle()?)?.goal(Shade::Dark);
/// let white = vec![255; 4 * 100 * 100];
/// assert_eq!(scanner.read(&Pixels::new(100, 100, &white)?).err(), Some(ScanError::NoBoard));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scanner {
    /// At least one.
    models: Vec<Model>,
    size: Option<[usize; 2]>,
    frame: Option<Frame>,
    goal: Option<Shade>,
    wraps: bool,
    reads_walls: bool,
}

/// What a [`Scanner`] read. It may be wrong and yet be solvable, so let a person confirm it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scan {
    /// The model, with what was read as its start.
    pub puzzle: Puzzle,
    /// Where the board lies.
    pub frame: Frame,
    /// The tiles that were hard to tell.
    pub doubtful: Vec<Tile>,
    /// What speaks against the grid as a whole.
    pub misfits: Vec<Misfit>,
    /// The looks that the lights have, the darker first: one if all are alike, and none for pipes.
    pub swatches: Vec<Swatch>,
}

impl Scan {
    /// All that speaks against the reading. `solver` looks for a proof that it is unsolvable.
    pub fn doubts(&self, solver: &mut Solver) -> Vec<Doubt> {
        let mut doubts: Vec<Doubt> = self.misfits.iter().copied().map(Doubt::Grid).collect();
        if !self.doubtful.is_empty() {
            doubts.push(Doubt::Tiles(self.doubtful.clone()));
        }
        if let [only] = self.swatches[..]
            && self.puzzle.objective() != crate::puzzle::Objective::Same
        {
            doubts.push(Doubt::AllAlike(only.shade));
        }
        if solver.count(&self.puzzle).status() == Status::Unsolvable {
            doubts.push(Doubt::Unsolvable);
        }
        doubts
    }

    /// The puzzle with a line for each doubt after the model's own notes.
    pub fn puzzle_noting(&self, doubts: &[Doubt]) -> Result<Puzzle, InvalidPuzzle> {
        let mut draft = self.puzzle.to_draft();
        draft.notes = with_doubts(self.puzzle.notes(), doubts);
        draft.build()
    }
}

impl Scanner {
    /// All but the start comes from the model, and so does the size if anything in it depends on that.
    pub fn like(model: &Puzzle) -> Result<Self, ScanError> {
        let models = vec![Model::of(model)?];
        Ok(Self { models, size: None, frame: None, goal: None, wraps: false, reads_walls: false })
    }

    /// For a picture that may show pipes or lights: of all models, the first that fits best is taken.
    pub fn or_like(mut self, model: &Puzzle) -> Result<Self, ScanError> {
        self.models.push(Model::of(model)?);
        Ok(self)
    }

    /// States the board's size.
    #[must_use]
    pub fn size(self, rows: u32, columns: u32) -> Self {
        Self { size: Some([columns as usize, rows as usize]), ..self }
    }

    /// States where the board lies, to within a fifth of a tile. The frame is clipped to the picture.
    #[must_use]
    pub fn within(self, frame: Frame) -> Self {
        Self { frame: Some(frame), ..self }
    }

    /// States the look that all lights have to end with. Games differ in that, so lights without it give
    /// [`ScanError::NoGoal`]. Only a model whose goal is `same` needs none, and there this replaces that goal.
    #[must_use]
    pub fn goal(self, shade: Shade) -> Self {
        Self { goal: Some(shade), ..self }
    }

    /// Joins opposite edges, for the pipes or for the pattern of the lights.
    #[must_use]
    pub fn wrap(self) -> Self {
        Self { wraps: true, ..self }
    }

    /// Reads the walls between pipes, in place of the model's. Some games have borders that pass for walls.
    #[must_use]
    pub fn walls(self) -> Self {
        Self { reads_walls: true, ..self }
    }

    /// Finds the board and reads it.
    pub fn read(&self, pixels: &Pixels) -> Result<Scan, ScanError> {
        let choice = self.find_board(pixels)?;
        let misfits = misfits(pixels, &choice);
        let Board { grid, tiles, model, reading } = choice.board;
        if !reading.are_all_alike() && reading.clarity < model.least_clarity() {
            return Err(ScanError::NoBoard);
        }
        let mut draft = match self.goal {
            Some(goal) if !model.is_pipes() => {
                model.with_lights(&reading.values, tiles.columns, goal)
            }
            _ => model.with_start(&reading.values, tiles.columns),
        };
        draft.wraps_pipes |= self.wraps && model.is_pipes();
        draft.wraps_pattern |= self.wraps && !model.is_pipes();
        if self.reads_walls && model.is_pipes() {
            read_walls(&tiles, &mut draft);
        }
        let puzzle = draft.build().map_err(|error| ScanError::WrongSize(error.to_string()))?;
        let swatches =
            if model.is_pipes() { Vec::new() } else { swatches(&tiles, &reading, &puzzle) };
        if model.needs_goal() && self.goal.is_none() {
            return Err(ScanError::NoGoal(swatches));
        }

        let in_doubt = (0..tiles.count).filter(|&index| reading.is_doubtful[index]);
        let mut doubtful: Vec<Tile> = in_doubt.map(|index| tile_at(index, tiles.columns)).collect();
        doubtful.retain(|&tile| puzzle.piece(tile).is_some());
        Ok(Scan { puzzle, frame: Frame::of(area_of(grid)), doubtful, misfits, swatches })
    }

    fn find_board(&self, pixels: &Pixels) -> Result<Choice<'_>, ScanError> {
        let size = self.known_size()?;
        let found = match self.frame {
            None => {
                let whole = clipped(&pixels.area(), pixels, [1, 1]).or(Err(ScanError::NoBoard))?;
                best_board(pixels, &whole, size, &self.models)
            }
            Some(frame) => {
                let area = clipped(&frame.area(), pixels, size.unwrap_or([1, 1]))?;
                match size {
                    Some(size) => boxed::fit(pixels, &area, size, &self.models),
                    None => boxed::search(pixels, &area, &self.models),
                }
            }
        };
        found.ok_or(ScanError::NoBoard)
    }

    /// The columns and the rows.
    fn known_size(&self) -> Result<Option<[usize; 2]>, ScanError> {
        let mut size = self.size;
        for ([columns, rows], what) in self.models.iter().filter_map(|model| model.fixed_size) {
            if *size.get_or_insert([columns, rows]) != [columns, rows] {
                return Err(ScanError::WrongSize(format!(
                    "the model's {what} are for {rows}×{columns} tiles"
                )));
            }
        }
        if size.iter().flatten().any(|side| !(1..=LONGEST_SIDE).contains(side)) {
            let message =
                format!("a board in a picture has from 1 to {LONGEST_SIDE} rows and columns");
            return Err(ScanError::WrongSize(message));
        }
        Ok(size)
    }
}

fn clipped(area: &Area, pixels: &Pixels, tiles: [usize; 2]) -> Result<Area, ScanError> {
    let whole = pixels.area();
    let inside = AXES.map(|axis| {
        area[axis].start.clamp(0.0, whole[axis].end)..area[axis].end.clamp(0.0, whole[axis].end)
    });
    let has_room = |axis: usize| length(&inside[axis]) >= LEAST_PITCH * tiles[axis] as f32;
    if AXES.into_iter().all(has_room) { Ok(inside) } else { Err(ScanError::BoxTooSmall) }
}

fn read_walls(tiles: &Tiles, draft: &mut Draft) {
    let named = |(index, side): (usize, usize)| (tile_at(index, tiles.columns), Side::SQUARE[side]);
    let mut walls: Vec<_> = walls::read(tiles, draft.wraps_pipes).into_iter().map(named).collect();
    walls.retain(|&(tile, _)| draft.piece_mut(tile).is_some());
    draft.walls = walls;
}
