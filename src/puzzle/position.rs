//! Playing moves with the plain rules.

use std::collections::BTreeMap;

use super::answer::Answer;
use super::board::Place;
use super::face::Pipe;
use super::illegal::IllegalMove;
use super::links::{Effect, Handle};
use super::model::Puzzle;
use super::moves::{MAX_COUNT, Move};
use super::naming::spoken;
use super::tile::Tile;
use super::turns::Turns;

/// A puzzle after some moves. To play on, use a [`Game`](crate::Game).
#[derive(Clone, Debug)]
pub struct Position<'a> {
    pub(crate) puzzle: &'a Puzzle,
    /// Clockwise steps of each place since the start, less than a full turn.
    pub(crate) turned: Vec<u16>,
    pub(super) played: u64,
}

impl Puzzle {
    /// The position before any move.
    pub(crate) fn start(&self) -> Position<'_> {
        Position::new(self, vec![0; self.board().places()])
    }

    /// Plays `moves` from the start with the plain rules.
    pub fn replay(
        &self,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Position<'_>, IllegalMove> {
        let mut position = self.start();
        moves.into_iter().try_for_each(|next| position.play(&next))?;
        Ok(position)
    }
}

impl<'a> Position<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, turned: Vec<u16>) -> Self {
        Self { puzzle, turned, played: 0 }
    }

    /// Plays a move. An illegal one changes nothing.
    pub(crate) fn play(&mut self, next: &Move) -> Result<(), IllegalMove> {
        self.play_while(next, &mut |_| true)
    }

    /// Like `play`, but tells `may_go_on` what each stage of the move has turned, and stops
    /// when that says so.
    pub(crate) fn play_while(
        &mut self,
        next: &Move,
        may_go_on: &mut dyn FnMut(&Effect) -> bool,
    ) -> Result<(), IllegalMove> {
        let (puzzle, handle) = (self.puzzle, self.legal_handle(next)?);
        let (stages, steps) = puzzle.drive().stages(next.steps());
        for _ in 0..stages {
            let mut effect = puzzle.drive().effect(puzzle.board(), &self.turned, handle);
            for (place, amount) in &mut effect {
                *amount *= steps;
                self.turn(*place, *amount);
            }
            self.played += u64::from(puzzle.turns().moves_in(steps));
            if !may_go_on(&effect) {
                break;
            }
        }
        Ok(())
    }

    fn legal_handle(&self, next: &Move) -> Result<Handle, IllegalMove> {
        let (puzzle, turns) = (self.puzzle, self.puzzle.turns());
        let illegal = |rule: String| Err(IllegalMove::new(self.played + 1, next, turns, rule));
        let Some(handle) = puzzle.handle_of(next) else {
            return illegal(match next.tile().filter(|_| puzzle.drive().named_moves().is_none()) {
                Some(tile) => format!("the board has no tile {tile}"),
                None => "the puzzle has no such move".into(),
            });
        };
        let name = |place| puzzle.tile_in_words(puzzle.board().name(place));
        if let Some(place) = handle.place().filter(|&place| puzzle.is_locked(place)) {
            return illegal(format!("{} is locked", name(place)));
        }
        if let Some(place) = handle.place().filter(|&place| !puzzle.drive().has_move_on(place)) {
            return illegal(format!("{} has no move of its own", name(place)));
        }
        if !(1..=MAX_COUNT).contains(&next.steps().unsigned_abs()) {
            return illegal(format!("a move turns by 1 to {MAX_COUNT} steps"));
        }
        if !turns.allows(next.steps()) {
            let goes_round = puzzle.face().stops().is_none() && puzzle.words().forwards.is_none();
            return illegal(match goes_round {
                true => format!("moves turn {turns} only"),
                false => "moves only go the other way".into(),
            });
        }
        if let Some((place, room)) = self.first_stop(handle, next.steps()) {
            // Of a count, the first moves may be legal still.
            let legal = if turns == Turns::Any { 0 } else { u64::from(room) };
            let called = next.name().and_then(|key| puzzle.words().move_names.get(key));
            let mover = called.map_or("it".into(), |called| spoken(called));
            let rule = format!("{mover} takes {} past its end stop", name(place));
            return Err(IllegalMove::new(self.played + legal + 1, next, turns, rule));
        }
        Ok(handle)
    }

    /// The dial that would first be taken past its end stop, and the steps that there is room for.
    pub(crate) fn first_stop(&self, handle: Handle, steps: i32) -> Option<(Place, u32)> {
        let puzzle = self.puzzle;
        let dials = puzzle.face().stops()?;
        let room = |(place, amount): (Place, i32)| {
            let value = (dials.start[place] + self.turned[place]) % dials.positions;
            let ahead =
                if (amount > 0) == (steps > 0) { dials.positions - 1 - value } else { value };
            (place, u32::from(ahead) / amount.unsigned_abs())
        };
        let rooms =
            puzzle.drive().effect(puzzle.board(), &self.turned, handle).into_iter().map(room);
        rooms.min_by_key(|&(_, room)| room).filter(|&(_, room)| room < steps.unsigned_abs())
    }

    /// The solved board that an answer from here on leads to.
    pub(crate) fn end_of(&self, answer: &Answer) -> Option<Self> {
        answer.length()?;
        let mut end = self.clone();
        answer.grouped_moves().iter().try_for_each(|next| end.play(next)).ok()?;
        Some(end)
    }

    /// Every single move that may be played now. Under `any`, there is one for each amount.
    pub(crate) fn legal_moves(&self) -> Vec<Move> {
        let puzzle = self.puzzle;
        let counts = puzzle.single_counts();
        let moves_of = |handle| {
            let legal =
                counts.iter().filter(move |&&count| self.first_stop(handle, count).is_none());
            legal.map(move |&count| puzzle.move_of(handle, count))
        };
        puzzle.handles().into_iter().flat_map(moves_of).collect()
    }

    /// Plays a move, and gives the tiles that it turned, in reading order, each with its clockwise steps in all.
    pub(super) fn play_for_effect(&mut self, next: &Move) -> Result<Vec<(Tile, i32)>, IllegalMove> {
        let mut totals = BTreeMap::new();
        self.play_while(next, &mut |effect| {
            for &(place, steps) in effect {
                *totals.entry(place).or_insert(0) += steps;
            }
            true
        })?;
        let turned = totals.into_iter().filter(|&(_, steps)| steps != 0);
        Ok(turned.map(|(place, steps)| (self.puzzle.board().name(place), steps)).collect())
    }

    pub(crate) fn turn(&mut self, place: Place, steps: i32) {
        let total = i32::from(self.turned[place]) + steps;
        self.turned[place] = total.rem_euclid(self.puzzle.positions().into()) as u16;
    }

    /// How many moves have been played.
    pub fn moves_played(&self) -> u64 {
        self.played
    }

    /// Whether the puzzle is solved.
    pub fn is_solved(&self) -> bool {
        self.wrong_tiles().is_empty()
    }

    /// The tiles that break the face's rule, in reading order.
    pub fn wrong_tiles(&self) -> Vec<Tile> {
        let board = self.puzzle.board();
        let wrong = self.puzzle.face().turned(board, &self.turned).wrong_places(board);
        wrong.into_iter().map(|place| board.name(place)).collect()
    }

    /// See [`Game::route`](crate::Game::route).
    pub(crate) fn route(&self) -> Vec<Tile> {
        let board = self.puzzle.board();
        let mut tiles: Vec<Tile> =
            self.pipes_on_route().iter().map(|pipe| board.name(pipe.place)).collect();
        tiles.dedup();
        tiles
    }

    /// In reading order, each with the sides that it had at the start.
    pub(crate) fn pipes_on_route(&self) -> Vec<Pipe> {
        let board = self.puzzle.board();
        let face = self.puzzle.face().turned(board, &self.turned);
        let mut route = face.path().map(|pipes| pipes.route(board)).unwrap_or_default();
        for Pipe { place, sides } in &mut route {
            let steps_back = self.puzzle.positions() - self.turned[*place];
            *sides = board.polygon(*place).turned(*sides, steps_back);
        }
        route
    }

    /// The same puzzle, starting from here.
    pub fn to_puzzle(&self) -> Puzzle {
        self.puzzle.turned(&self.turned)
    }
}
