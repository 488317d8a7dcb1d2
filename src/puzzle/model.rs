//! The puzzle itself: parts that are known to go together.

use std::sync::Arc;

use super::board::{Board, Place};
use super::complaint::{InvalidPuzzle, TurnsError, Warning};
use super::drive::Drive;
use super::face::{BareGrid, Dials, DialsGoal, Face, Sudoku, Symbols};
use super::links::Handle;
use super::parts::Parts;
use super::tile::Tile;
use super::turns::Turns;
use super::validate;
use super::words::Words;

/// A board of tiles, what they show, and what a move turns. A puzzle that exists is valid.
///
/// Parse one from text in any format, take it from a [`Reader`](crate::Reader), or make it with a
/// [`Draft`](crate::Draft). The default puzzle is one solved dial, for a reader to refill.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// Its locks are sorted, without repeats.
    parts: Parts,
    warnings: Box<[Warning]>,
}

impl Puzzle {
    /// The way in for every source.
    pub(crate) fn new(parts: Parts) -> Result<Self, InvalidPuzzle> {
        Self::as_stated(parts, &|_| false)
    }

    /// Like `new`, for a source that can tell which keys it stated.
    pub(crate) fn as_stated(
        mut parts: Parts,
        is_stated: &dyn Fn(&str) -> bool,
    ) -> Result<Self, InvalidPuzzle> {
        parts.locked.sort_unstable();
        parts.locked.dedup();
        validate::check(&parts)?;
        let warnings = validate::idle_keys(&parts, is_stated).into();
        Ok(Self { parts, warnings })
    }

    /// Another puzzle, made from this one's parts. What its moves were called goes with those moves.
    pub(crate) fn changed(&self, change: impl FnOnce(&mut Parts)) -> Result<Self, InvalidPuzzle> {
        let mut parts = self.parts.clone();
        change(&mut parts);
        if let (Some(words), None) = (&mut parts.words, parts.drive.named_moves()) {
            Arc::make_mut(words).move_names.clear();
        }
        Self::new(parts)
    }

    /// The same puzzle with each place turned by its clockwise steps, which keeps it valid.
    pub(super) fn turned(&self, steps: &[u16]) -> Self {
        let Parts { title, notes, words, board, face, drive, turns, locked } = &self.parts;
        let parts = Parts {
            title: title.clone(),
            notes: notes.clone(),
            words: words.clone(),
            board: board.clone(),
            face: face.turned(board, steps),
            drive: drive.turned(steps),
            turns: *turns,
            locked: locked.clone(),
        };
        Self { parts, warnings: Box::default() }
    }

    /// Takes the memory of a puzzle that is about to be refilled, and leaves the default one.
    pub(crate) fn take_sheets(&mut self) -> (Vec<char>, Vec<char>) {
        std::mem::take(self).parts.face.into_sheets()
    }

    /// Makes this a 16×16 sudoku as in the contest, and lends its cells to be filled with values below
    /// 16. Any such values are valid, so one that is refilled needs no check, for which a batch of
    /// them has no time.
    #[inline]
    pub(crate) fn refill_contest_sudoku(&mut self) -> &mut [u8] {
        let is_reusable = matches!(
            self.parts,
            Parts {
                face: Face::Sudoku(Sudoku { order: 4, symbols: Symbols::Hexadecimal, .. }),
                drive: Drive::Free,
                title: None,
                notes: None,
                words: None,
                ..
            }
        );
        if !is_reusable {
            *self = Self::contest_sudoku();
        }
        self.parts.turns = Turns::Clockwise;
        self.parts.locked.clear();
        let Face::Sudoku(sudoku) = &mut self.parts.face else {
            unreachable!("the face was just made a sudoku")
        };
        &mut sudoku.cells
    }

    /// The cells, if this is a 16×16 sudoku whose boxes all turn alone.
    #[inline]
    pub(crate) fn bare_grid(&self) -> Option<BareGrid> {
        let sudoku = self.face().sudoku()?;
        if !self.drive().turns_tiles_alone() || !self.locked().is_empty() {
            return None;
        }
        sudoku.cells[..].try_into().ok().map(BareGrid)
    }

    #[cold]
    fn contest_sudoku() -> Self {
        let sudoku = Sudoku { order: 4, cells: vec![0; 256], symbols: Symbols::Hexadecimal };
        let parts = Parts::new(Board::rectangle(4, 4), Face::Sudoku(sudoku));
        Self::new(parts).expect("a 16×16 grid is a sudoku")
    }

    /// The title, if the puzzle has one.
    pub fn title(&self) -> Option<&str> {
        self.parts.title.as_deref()
    }

    /// What to show with the board, such as how to read it off the game. It may have several lines.
    pub fn notes(&self) -> Option<&str> {
        self.parts.notes.as_deref()
    }

    /// What the game calls its tiles and its moves.
    pub fn words(&self) -> &Words {
        self.parts.words.as_deref().unwrap_or(Words::NONE)
    }

    /// The keys that its source stated, and that have no effect.
    #[inline]
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + '_ {
        self.board().tiles().map(|place| self.board().name(place))
    }

    /// Which way a move may turn.
    #[inline]
    pub fn turns(&self) -> Turns {
        self.parts.turns
    }

    /// Changes which way a move may turn.
    pub fn set_turns(&mut self, turns: Turns) -> Result<(), TurnsError> {
        validate::check_turns(self.drive(), turns)?;
        self.parts.turns = turns;
        Ok(())
    }

    /// How many steps make a full turn. Where tiles differ in their number of sides, the fewest that bring all full circle.
    #[inline]
    pub fn positions(&self) -> u16 {
        self.face().positions(self.board())
    }

    #[inline]
    pub(crate) fn board(&self) -> &Board {
        &self.parts.board
    }

    #[inline]
    pub(crate) fn face(&self) -> &Face {
        &self.parts.face
    }

    #[inline]
    pub(crate) fn drive(&self) -> &Drive {
        &self.parts.drive
    }

    /// In reading order.
    #[inline]
    pub(crate) fn locked(&self) -> &[Place] {
        &self.parts.locked
    }

    pub(crate) fn is_locked(&self, place: Place) -> bool {
        self.locked().binary_search(&place).is_ok()
    }

    pub(crate) fn has_lights(&self) -> bool {
        self.face().dials().is_some_and(Dials::are_lights)
    }

    pub(crate) fn has_mirrors(&self) -> bool {
        self.face().pipes().is_some() && self.words().are_of_mirrors()
    }

    /// The fewest steps after which a place shows the same.
    pub(crate) fn period(&self, place: Place) -> u16 {
        self.face().period(self.board(), place)
    }

    /// Whether nothing can turn this tile. A lock alone does not keep other tiles from driving it.
    pub(crate) fn is_held(&self, place: Place) -> bool {
        self.drive().turns_tiles_alone() && self.is_locked(place)
    }

    /// Whether moves may be played in any order, to the same end. Then only their counts matter, and
    /// a full turn of a handle changes nothing.
    pub(crate) fn moves_commute(&self) -> bool {
        self.drive().has_fixed_effects() && self.face().stops().is_none()
    }

    /// The signed count of every single move of a handle.
    pub(crate) fn single_counts(&self) -> Vec<i32> {
        self.turns().single_counts(self.positions(), self.face().stops().is_some())
    }

    /// Everything that a player may choose.
    pub(crate) fn handles(&self) -> Vec<Handle> {
        match self.drive().named_moves() {
            Some(named) => (0..named.len()).map(Handle::Named).collect(),
            None => {
                let unlocked = self.board().tiles().filter(|&place| !self.is_locked(place));
                unlocked
                    .filter(|&place| self.drive().has_move_on(place))
                    .map(Handle::Tile)
                    .collect()
            }
        }
    }
}

/// Warnings are about how a puzzle was written, and play no part.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.parts == other.parts
    }
}

impl Eq for Puzzle {}

impl Default for Puzzle {
    fn default() -> Self {
        let dial = Dials::new(4, vec![0], DialsGoal::Each(vec![Some(0)]));
        let parts = Parts::new(Board::rectangle(1, 1), Face::Dials(dial));
        Self::new(parts).expect("one dial is a puzzle")
    }
}
