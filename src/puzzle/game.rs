//! Playing a puzzle, with undo.

use std::sync::OnceLock;

use super::illegal::IllegalMove;
use super::model::Puzzle;
use super::moves::Move;
use super::position::Position;
use super::tile::Tile;

/// A puzzle in play. It borrows nothing, and it can take moves back.
///
/// ```
/// use turnwise::{Game, Look, Move, Puzzle, Tile};
///
/// let puzzle: Puzzle = "[dials]\nstart = '3 3'\ngoal = 0\n[links]\npattern = 'cross'".parse()?;
/// let (left, right) = (Tile::new(1, 1), Tile::new(1, 2));
/// let mut game = Game::new(puzzle);
/// assert_eq!(game.effect(&Move::new(left, 1))?, [(left, 1), (right, 1)]);
///
/// game.play(&Move::new(left, 1))?;
/// assert!(game.is_solved());
/// game.undo();
/// assert_eq!(game.now().piece(right).map(|piece| piece.look), Some(Look::Dial(3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    start: Puzzle,
    /// Clockwise steps of each place since the start.
    turned: Vec<u16>,
    played: u64,
    /// Made when it is asked for, since that takes the whole board.
    now: OnceLock<Puzzle>,
    /// Each move with what it turned. A move of gears has no move that undoes it.
    history: Vec<(Move, Vec<(Tile, i32)>)>,
}

impl Game {
    /// The puzzle before any move.
    pub fn new(puzzle: Puzzle) -> Self {
        let turned = puzzle.start().turned;
        Self { start: puzzle, turned, played: 0, now: OnceLock::new(), history: Vec::new() }
    }

    /// The puzzle as it stands, to be read, drawn or solved.
    pub fn now(&self) -> &Puzzle {
        self.now.get_or_init(|| self.start.turned(&self.turned))
    }

    /// The moves that can be taken back, the first one first.
    pub fn history(&self) -> impl Iterator<Item = &Move> {
        self.history.iter().map(|(played, _)| played)
    }

    /// Frees the memory of the moves so far, which can then no longer be taken back.
    pub fn forget_history(&mut self) {
        self.history.clear();
    }

    /// How many single moves have been played, to compare with the par.
    pub fn moves_played(&self) -> u64 {
        self.played
    }

    /// Plays a move, and gives its [`effect`](Self::effect). An illegal one changes nothing.
    pub fn play(&mut self, next: &Move) -> Result<&[(Tile, i32)], IllegalMove> {
        let effect = self.change(|position| position.play_for_effect(next))?;
        self.history.push((next.clone(), effect));
        Ok(&self.history[self.history.len() - 1].1)
    }

    /// Takes back the last move, count and all, and gives it.
    pub fn undo(&mut self) -> Option<Move> {
        let (last, effect) = self.history.pop()?;
        self.change(|position| {
            let puzzle = position.puzzle;
            for (tile, steps) in effect {
                if let Some(place) = puzzle.board().find(tile) {
                    position.turn(place, -steps);
                }
            }
            position.played -= u64::from(puzzle.turns().moves_in(last.steps()));
        });
        Some(last)
    }

    /// Every single move that may be played now. Under `any`, there is one for each amount.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.position().legal_moves()
    }

    /// The tiles that `next` would turn, in reading order, each with its clockwise steps in all.
    pub fn effect(&self, next: &Move) -> Result<Vec<(Tile, i32)>, IllegalMove> {
        self.position().play_for_effect(next)
    }

    /// Whether the puzzle is solved.
    pub fn is_solved(&self) -> bool {
        self.position().is_solved()
    }

    /// The tiles that break the face's rule, in reading order.
    pub fn wrong_tiles(&self) -> Vec<Tile> {
        self.position().wrong_tiles()
    }

    /// Under the rule `path`, the tiles that carry the connection between the terminals that are joined,
    /// without spare branches, in reading order. Under `sealed`, all that the water comes to. Empty for any other puzzle.
    pub fn route(&self) -> Vec<Tile> {
        self.position().route()
    }

    pub(crate) fn position(&self) -> Position<'_> {
        Position { puzzle: &self.start, turned: self.turned.clone(), played: self.played }
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Position) -> T) -> T {
        let turned = std::mem::take(&mut self.turned);
        let mut position = Position { puzzle: &self.start, turned, played: self.played };
        let result = change(&mut position);
        (self.turned, self.played) = (position.turned, position.played);
        self.now.take();
        result
    }
}
