//! Counting the solved boards of a sudoku or of pipes under the free drive, which reaches every one
//! that honours the locks.
//!
//! Patches that cannot affect each other are counted apart, and their counts multiply. Fixing one box
//! often splits a sudoku's patch further, so each patch is split once in that way before it is listed.

use rustc_hash::FxHashSet;

use super::census::{Census, Count, MOST_LISTED};
use crate::puzzle::{Place, Puzzle};
use crate::solve::search::deduction::{self, Deduction, Next, Options};
use crate::solve::{Budget, Halt, any_solution, hold_locked};

/// The work that listing one patch may take.
const EFFORT_FOR_A_LIST: u64 = 1 << 23;

/// Comparing this many tiles with the known solution counts as one state of work.
const TILES_PER_STATE: u64 = 16;

/// The places that were seen to differ from the known solution.
type Differing = FxHashSet<Place>;

pub(super) fn count(
    puzzle: &Puzzle,
    deduction: &mut dyn Deduction,
    census: &mut Census,
    budget: &Budget,
) -> Result<(), Halt> {
    // The known solution honours the locks, so they lead to no contradiction.
    _ = hold_locked(puzzle, deduction);
    if puzzle.face().has_half_turned_twin() && puzzle.locked().is_empty() {
        // Exactly one of each pair of twins has the first box on the known one's side.
        deduction.narrow(0, Options(0b11 << (census.known[0] & 2)));
    }
    let patches = deduction::patches(deduction, puzzle.board().tiles());
    let mut counter = Counter { deduction, census, budget };

    let mut differing = Differing::default();
    let counted = counter.count_all(&patches, &mut differing);
    // The known solution completes whatever was seen in one patch, even if a halt came next.
    for place in differing {
        counter.census.mark_ambiguous(place);
    }
    counter.census.add(counted?);
    if counter.census.is_exact { Ok(()) } else { counter.try_each_doubtful(&patches.concat()) }
}

struct Counter<'a> {
    deduction: &'a mut dyn Deduction,
    census: &'a mut Census,
    budget: &'a Budget<'a>,
}

impl Counter<'_> {
    fn count_all(&mut self, patches: &[Vec<Place>], seen: &mut Differing) -> Result<Count, Halt> {
        if self.deduction.has_global_rule() {
            return self.list(&patches.concat(), seen).map(Some);
        }
        let mut product = Some(1);
        for patch in patches {
            product = times(product, self.count_by_first_tile(patch, seen)?);
        }
        Ok(product)
    }

    fn count_by_first_tile(
        &mut self,
        patch: &[Place],
        seen: &mut Differing,
    ) -> Result<Count, Halt> {
        let mut sum = Some(0_u64);
        for turn in self.deduction.options(patch[0]).iter() {
            let mark = self.deduction.mark();
            let ways = self.count_branch(patch, turn, seen);
            self.deduction.undo(mark);
            sum = sum.zip(ways?).and_then(|(sum, ways)| sum.checked_add(ways));
        }
        Ok(sum)
    }

    /// The ways to settle a patch whose first tile takes this turn. What differs in one of its pieces
    /// belongs to a solution only if all the others have one too, so until then it is kept apart.
    fn count_branch(
        &mut self,
        patch: &[Place],
        turn: u16,
        seen: &mut Differing,
    ) -> Result<Count, Halt> {
        if !self.deduction.narrow(patch[0], Options::only(turn)) {
            return Ok(Some(0));
        }
        let (mut product, mut unconfirmed) = (Some(1), Differing::default());
        for piece in deduction::patches(self.deduction, patch.iter().copied()) {
            match self.list(&piece, &mut unconfirmed)? {
                0 => return Ok(Some(0)),
                ways => product = times(product, Some(ways)),
            }
        }
        seen.extend(unconfirmed);
        seen.extend(settled_otherwise(self.deduction, patch, self.census));
        Ok(product)
    }

    /// Goes through the ways to settle `tiles` one by one.
    fn list(&mut self, tiles: &[Place], seen: &mut Differing) -> Result<u64, Halt> {
        let Self { deduction, census, budget } = self;
        let mut count = 0;
        let visit = |deduction: &dyn Deduction, is_whole: bool| {
            if is_whole {
                count += 1;
                budget.spend(tiles.len() as u64 / TILES_PER_STATE)?;
                seen.extend(settled_otherwise(deduction, tiles, census));
            }
            Ok(if count < MOST_LISTED { Next::Continue } else { Next::Stop })
        };
        let walk = || deduction::walk(*deduction, tiles, budget, visit);
        let has_ended = budget.attempt(EFFORT_FOR_A_LIST, walk)?.is_some();
        census.is_exact &= has_ended && count < MOST_LISTED;
        Ok(count)
    }

    /// After a listing that stopped early: looks for a solution with each tile the other way.
    fn try_each_doubtful(&mut self, open: &[Place]) -> Result<(), Halt> {
        for &place in open {
            if self.census.is_ambiguous(place) {
                continue;
            }
            let mark = self.deduction.mark();
            let others = self.deduction.options(place).without(self.census.known_turn(place));
            let found = match self.deduction.narrow(place, others) {
                true => any_solution(self.deduction, open, self.budget),
                false => Ok(None),
            };
            self.deduction.undo(mark);
            for (place, turn) in found?.unwrap_or_default() {
                self.census.note(place, turn);
            }
        }
        Ok(())
    }
}

fn times(one: Count, other: Count) -> Count {
    one?.checked_mul(other?)
}

/// Those of `tiles` that are settled, and not as in the known solution.
fn settled_otherwise(
    deduction: &dyn Deduction,
    tiles: &[Place],
    census: &Census,
) -> impl Iterator<Item = Place> {
    tiles.iter().copied().filter(move |&place| {
        let options = deduction.options(place);
        !options.is_open() && options.first() != census.known_turn(place)
    })
}
