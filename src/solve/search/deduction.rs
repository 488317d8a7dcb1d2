//! What sudoku and pipes have in common: each tile has options, and a choice rules others out.

use rustc_hash::FxHashSet;

use super::bits::set_bits;
use crate::puzzle::{Place, Reason, Sides};
use crate::solve::budget::{Budget, Halt};

/// The clockwise steps that a tile may still take, one bit each. Turns that look the same
/// are one option: the least of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Options(pub u8);

impl Options {
    pub fn only(turn: u16) -> Self {
        Self(1 << turn)
    }

    /// Every turn below `period`.
    pub fn all(period: u16) -> Self {
        Self(((1_u16 << period) - 1) as u8)
    }

    pub fn without(self, turn: u16) -> Self {
        Self(self.0 & !(1 << turn))
    }

    pub fn those(self, is_kept: impl Fn(u16) -> bool) -> Self {
        self.iter().filter(|&turn| !is_kept(turn)).fold(self, Self::without)
    }

    pub fn has(self, turn: u16) -> bool {
        self.0 & (1 << turn) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether there is more than one.
    pub fn is_open(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn first(self) -> u16 {
        self.0.trailing_zeros() as u16
    }

    pub fn iter(self) -> impl Iterator<Item = u16> {
        set_bits(self.0).map(|turn| turn as u16)
    }
}

/// A board's options, with a trail of changes that can be taken back.
///
/// Narrowing never rules out a solved board, and once no tile is open the board is solved.
pub(crate) trait Deduction {
    fn options(&self, place: Place) -> Options;

    /// Keeps only `allowed` at `place` and draws the consequences. False on a contradiction, after
    /// which only `undo` makes sense.
    fn narrow(&mut self, place: Place, allowed: Options) -> bool;

    /// Deduces more about these tiles than `narrow` does, by trying their options. False on a contradiction.
    fn probe(&mut self, _tiles: &[Place]) -> Result<bool, Halt> {
        Ok(true)
    }

    /// The present state, to come back to.
    fn mark(&self) -> usize;

    fn undo(&mut self, mark: usize);

    /// Adds the open tiles whose options depend directly on those at `place`.
    fn ties(&self, place: Place, tied: &mut Vec<Place>);

    /// For a square pipe whose turns differ in the sides that they open.
    fn junction(&self, _place: Place) -> Option<Junction> {
        None
    }

    /// Whether tiles can constrain each other without a chain of ties between them.
    fn has_global_rule(&self) -> bool {
        false
    }
}

/// How a square pipe meets the tiles around it.
#[derive(Clone, Copy)]
pub(crate) struct Junction {
    /// Its openings after each turn that is an option.
    pub shapes: [Sides; 4],
    /// The sides on which its options differ, and the tile across each.
    pub undecided: Sides,
    pub neighbours: [Place; 4],
    /// As on a chessboard.
    pub is_black: bool,
}

/// What a face makes of a board before any choice.
pub(crate) enum Deduced<'a> {
    Open(Box<dyn Deduction + 'a>),
    Unsolvable(Reason),
}

/// The open ones among `tiles`, in groups that no tie joins. Each group is in breadth-first order.
pub(crate) fn patches(
    deduction: &dyn Deduction,
    tiles: impl IntoIterator<Item = Place>,
) -> Vec<Vec<Place>> {
    let (mut patches, mut seen, mut tied) = (Vec::new(), FxHashSet::default(), Vec::new());
    for first in tiles {
        if !deduction.options(first).is_open() || !seen.insert(first) {
            continue;
        }
        let (mut patch, mut done) = (vec![first], 0);
        while let Some(&place) = patch.get(done) {
            deduction.ties(place, &mut tied);
            patch.extend(tied.drain(..).filter(|&other| seen.insert(other)));
            done += 1;
        }
        patches.push(patch);
    }
    patches
}

/// What a walk does after a visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Continue,
    /// Leaves out everything below this point.
    Skip,
    Stop,
}

/// Settles `tiles` in every way, depth first, and leaves the deduction as it was. `visit` sees each
/// step on the way, with `true` when all the tiles are settled.
pub(crate) fn walk(
    deduction: &mut dyn Deduction,
    tiles: &[Place],
    budget: &Budget,
    mut visit: impl FnMut(&dyn Deduction, bool) -> Result<Next, Halt>,
) -> Result<(), Halt> {
    struct Choice {
        index: usize,
        untried: Options,
        mark: usize,
    }

    let start = deduction.mark();
    let mut run = || {
        let mut choices: Vec<Choice> = Vec::new();
        loop {
            let from = choices.last().map_or(0, |choice| choice.index);
            let open = (from..tiles.len()).find(|&index| deduction.options(tiles[index]).is_open());
            budget.spend((open.unwrap_or(tiles.len()) - from) as u64 / 8)?;
            match (visit(deduction, open.is_none())?, open) {
                (Next::Stop, _) => return Ok(()),
                (Next::Continue, Some(index)) => {
                    let untried = deduction.options(tiles[index]);
                    choices.push(Choice { index, untried, mark: deduction.mark() });
                }
                _ => {}
            }
            loop {
                let Some(choice) = choices.last_mut() else { return Ok(()) };
                if choice.untried.is_empty() {
                    choices.pop();
                    continue;
                }
                budget.spend(1 + (deduction.mark() - choice.mark) as u64 / 4)?;
                deduction.undo(choice.mark);
                let turn = choice.untried.first();
                choice.untried = choice.untried.without(turn);
                if deduction.narrow(tiles[choice.index], Options::only(turn)) {
                    break;
                }
            }
        }
    };
    let result = run();
    deduction.undo(start);
    result
}
