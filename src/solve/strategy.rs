//! What the engines keep from one puzzle to the next.

use fearless_simd::Level;

use super::budget::{Budget, Halt};
use super::drives::{free, gears, links, stops};
use super::search::drive::DriveEngine;
use super::search::outcome::Detail;
use crate::puzzle::{Drive, Puzzle};

/// It holds memory to reuse, and no results.
pub(crate) struct Engines {
    pub(super) simd: Level,
    small_gears: gears::SmallSearch,
}

impl Engines {
    pub fn new() -> Self {
        Self { simd: Level::new(), small_gears: gears::SmallSearch::default() }
    }

    /// The engine of this puzzle's drive.
    pub fn for_drive<'a>(
        &'a mut self,
        puzzle: &'a Puzzle,
        detail: Detail,
        budget: &'a Budget,
    ) -> Result<Box<dyn DriveEngine + 'a>, Halt> {
        if let Some(dials) = puzzle.face().stops() {
            return Ok(match puzzle.drive() {
                Drive::Links(links) => {
                    Box::new(stops::Lock::new(puzzle, dials, links, detail, budget)?)
                }
                _ => Box::new(stops::Alone { puzzle, dials }),
            });
        }
        Ok(match puzzle.drive() {
            Drive::Free => Box::new(free::Free(puzzle)),
            Drive::Gears(_) => {
                Box::new(gears::Gears { puzzle, small: &mut self.small_gears, detail, budget })
            }
            Drive::Links(links) => Box::new(links::Linked::new(puzzle, links, self.simd, budget)?),
        })
    }
}
