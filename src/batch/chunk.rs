//! The cases that a thread reads in one turn.

use std::io::Read;

use crate::formats::{Format, ReadError, Reader};
use crate::puzzle::{BareGrid, Puzzle, Turns};

/// Enough cases to hide the cost of locks and writes, few enough to stay in the cache.
const BARE_GRIDS: usize = 2048;
const SUDOKUS: usize = 512;
const GEAR_BOARDS: usize = 32;

/// Puzzles, or else contest sudokus as bare grids. Its memory is reused.
#[derive(Default)]
pub(super) struct Chunk {
    puzzles: Vec<Puzzle>,
    puzzle_count: usize,
    grids: Vec<BareGrid>,
    grid_count: usize,
    /// The rule of the grids.
    pub turns: Turns,
}

impl Chunk {
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles[..self.puzzle_count]
    }

    pub fn grids(&self) -> &[BareGrid] {
        &self.grids[..self.grid_count]
    }

    pub fn len(&self) -> usize {
        self.puzzle_count + self.grid_count
    }

    /// The puzzle that one of the grids stands for.
    #[cold]
    pub fn puzzle_of(&self, grid: &BareGrid) -> Puzzle {
        let mut puzzle = Puzzle::default();
        puzzle.refill_contest_sudoku().copy_from_slice(&grid.0);
        puzzle.set_turns(self.turns).expect("a sudoku allows every rule");
        puzzle
    }

    /// Stays empty only at the end of the input. An error leaves the cases before it.
    pub fn refill<R: Read>(
        &mut self,
        reader: &mut Reader<R>,
        may_be_bare: bool,
    ) -> Result<(), ReadError> {
        (self.puzzle_count, self.grid_count) = (0, 0);
        match reader.format() {
            Format::Hdu6341 if may_be_bare => self.read_grids(reader),
            Format::Hdu6341 => self.read_puzzles(reader, SUDOKUS),
            Format::Zoj3814 => self.read_puzzles(reader, GEAR_BOARDS),
            _ => self.read_puzzles(reader, 1),
        }
    }

    fn read_puzzles<R: Read>(
        &mut self,
        reader: &mut Reader<R>,
        most: usize,
    ) -> Result<(), ReadError> {
        while self.wants_more(reader, most) && reader.read_into(self.spare_puzzle())? {
            self.puzzle_count += 1;
        }
        Ok(())
    }

    /// A case in any layout, which may have to be waited for, takes turns with a run of clean ones.
    fn read_grids<R: Read>(&mut self, reader: &mut Reader<R>) -> Result<(), ReadError> {
        while self.wants_more(reader, BARE_GRIDS) && reader.read_into(self.spare_puzzle())? {
            // The room grows with the input, so that a small file pays for little.
            if self.grid_count == self.grids.len() {
                self.grids.resize((2 * self.grid_count).clamp(1, BARE_GRIDS), BareGrid([0; _]));
            }
            let puzzle = &self.puzzles[0];
            self.turns = puzzle.turns();
            self.grids[self.grid_count] = puzzle.bare_grid().expect("the format holds only those");
            self.grid_count += 1;
            self.grid_count += reader.read_bare_grids(&mut self.grids[self.grid_count..]);
        }
        Ok(())
    }

    /// Someone who types or pipes in one case at a time gets each answer at once.
    fn wants_more<R: Read>(&self, reader: &Reader<R>, most: usize) -> bool {
        self.len() == 0 || self.len() < most && reader.has_input_at_hand()
    }

    fn spare_puzzle(&mut self) -> &mut Puzzle {
        if self.puzzle_count == self.puzzles.len() {
            self.puzzles.push(Puzzle::default());
        }
        &mut self.puzzles[self.puzzle_count]
    }
}
