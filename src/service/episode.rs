//! A puzzle to step through by numbers, as a learning agent does.

use super::failure::Failure;
use crate::puzzle::{Game, Move, Place, Position, Puzzle};

/// An agent has an output for each.
const MOST_ACTIONS: usize = 1 << 20;

/// One start of a game after another. An *action* is the number of a single move.
#[derive(Debug)]
pub struct Episode {
    model: Puzzle,
    actions: Vec<Move>,
    /// For each place, the fewest steps after which it looks the same, teeth and all.
    periods: Vec<u16>,
    /// What each place was observed as at the start.
    at_first: Vec<u16>,
    game: Game,
}

impl Episode {
    /// Begins at the model's own start.
    pub fn new(model: Puzzle) -> Result<Self, Failure> {
        let (handles, counts) = (model.handles(), model.single_counts());
        if !(1..=MOST_ACTIONS).contains(&(handles.len() * counts.len())) {
            return Err(Failure::new(format!("a game needs from 1 to {MOST_ACTIONS} moves")));
        }
        let of_handle = |&handle| counts.iter().map(move |&count| (handle, count));
        let actions = handles.iter().flat_map(of_handle).map(|(at, by)| model.move_of(at, by));
        let with_teeth = |place| model.period(place).max(model.drive().teeth(place).period());
        let mut episode = Self {
            actions: actions.collect(),
            periods: (0..model.board().places()).map(with_teeth).collect(),
            at_first: Vec::new(),
            game: Game::new(model.clone()),
            model,
        };
        episode.restart(episode.model.clone())?;
        Ok(episode)
    }

    /// Begins again, at a start that is the model with its tiles turned.
    pub fn restart(&mut self, start: Puzzle) -> Result<(), Failure> {
        let is_another_game =
            || Failure::new("this is not the game's own puzzle with its tiles turned");
        let turned = self.turns_to(&start).ok_or_else(is_another_game)?;
        let expected = Position::new(&self.model, turned.clone()).to_puzzle();
        let plays_alike = expected.drive() == start.drive()
            && (expected.turns(), expected.locked()) == (start.turns(), start.locked())
            && expected.objective() == start.objective()
            && expected.tiles().all(|tile| expected.piece(tile) == start.piece(tile));
        if !plays_alike {
            return Err(is_another_game());
        }
        self.at_first = start.face().dials().map_or(turned, |dials| dials.start.clone());
        self.game = Game::new(expected);
        Ok(())
    }

    /// The clockwise steps that bring each tile of the model to how it stands there.
    fn turns_to(&self, start: &Puzzle) -> Option<Vec<u16>> {
        let (model, positions) = (&self.model, self.model.positions());
        if model.board() != start.board() || positions != start.positions() {
            return None;
        }
        if let Some((own, other)) = model.face().dials().zip(start.face().dials()) {
            let steps = |(from, to): (&u16, &u16)| (to + positions - from) % positions;
            return Some(own.start.iter().zip(&other.start).map(steps).collect());
        }
        let places = model.board().places();
        let all_turned = |steps| Position::new(model, vec![steps; places]).to_puzzle();
        let looks: Vec<Puzzle> = (0..positions).map(all_turned).collect();
        let steps = |place: Place| {
            let tile = model.board().name(place);
            looks.iter().position(|look| look.piece(tile) == start.piece(tile))
        };
        (0..places).map(|place| steps(place).map(|steps| steps as u16)).collect()
    }

    /// The move of each action.
    pub fn actions(&self) -> &[Move] {
        &self.actions
    }

    /// For each tile in reading order, how many values it can be observed as.
    pub fn ranges(&self) -> Vec<u16> {
        self.model.board().tiles().map(|place| self.periods[place]).collect()
    }

    /// For each tile in reading order: a dial's position, or any other tile's clockwise steps from how it stands in the model.
    pub fn observe(&self) -> impl Iterator<Item = u16> {
        let turned = self.game.position().turned;
        let value =
            move |place: Place| (self.at_first[place] + turned[place]) % self.periods[place];
        self.model.board().tiles().map(value)
    }

    /// Says whether the action was legal. Any other changes nothing.
    pub fn play(&mut self, action: usize) -> bool {
        let is_legal = self.actions.get(action).is_some_and(|next| self.game.play(next).is_ok());
        self.game.forget_history();
        is_legal
    }

    /// For each action, whether it is legal now.
    pub fn mask(&self) -> Vec<bool> {
        self.actions.iter().map(|next| self.game.effect(next).is_ok()).collect()
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }
}
