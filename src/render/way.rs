//! Which way a move goes, as its player sees it.
//!
//! A move's count has a sign, but a wiring may turn the chosen tile against that. A player goes by
//! the tile.

use crate::puzzle::{Handle, Puzzle, Turns, quoted, spoken};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Way {
    pub is_forwards: bool,
    /// Whether this is the way of the chosen tile. Otherwise the move leaves none of its own turned,
    /// and this is the sign of its count.
    pub is_of_tile: bool,
}

impl Way {
    pub fn of(puzzle: &Puzzle, handle: Option<Handle>, count: i32) -> Self {
        match handle.map_or(1, |handle| own_steps(puzzle, handle)) {
            0 => Self { is_forwards: count > 0, is_of_tile: false },
            own => Self { is_forwards: (count > 0) == (own > 0), is_of_tile: true },
        }
    }

    /// The puzzle's own word for it.
    pub fn in_own_words(self, puzzle: &Puzzle) -> Option<String> {
        let words = puzzle.words();
        if self.is_forwards { &words.forwards } else { &words.backwards }.as_deref().map(spoken)
    }

    pub fn in_plain_words(self, puzzle: &Puzzle) -> String {
        let either = |forwards: &str, backwards: &str| {
            if self.is_forwards { forwards } else { backwards }.to_owned()
        };
        match puzzle.face().stops() {
            _ if !self.is_of_tile => either("forwards", "backwards"),
            Some(dials) => {
                let end = if self.is_forwards { dials.positions - 1 } else { 0 };
                format!("towards {}", quoted(&dials.label(end)))
            }
            None => either("clockwise", "counterclockwise"),
        }
    }

    pub fn in_words(self, puzzle: &Puzzle) -> String {
        self.in_own_words(puzzle).unwrap_or_else(|| self.in_plain_words(puzzle))
    }

    /// A character for it. A slider's are `slider_signs`, since they depend on how it is drawn.
    pub fn sign(self, puzzle: &Puzzle, slider_signs: [&'static str; 2]) -> &'static str {
        let [backwards, forwards] = match puzzle.face().stops() {
            _ if !self.is_of_tile => ["-", "+"],
            Some(_) => slider_signs,
            None => ["↺", "↻"],
        };
        if self.is_forwards { forwards } else { backwards }
    }
}

/// Whether a player has no direction to choose.
pub(super) fn has_one_way(puzzle: &Puzzle) -> bool {
    puzzle.has_lights() || matches!(puzzle.turns(), Turns::Clockwise | Turns::Counterclockwise)
}

/// The steps by which one step of a handle is seen to turn its own tile: the short way round.
pub(super) fn own_steps(puzzle: &Puzzle, handle: Handle) -> i32 {
    let Some(links) = puzzle.drive().links() else { return 1 };
    let Some(place) = handle.place() else { return 0 };
    let effect = links.effect(puzzle.board(), handle);
    let steps = effect.iter().find(|&&(other, _)| other == place).map_or(0, |&(_, steps)| steps);
    let positions = i32::from(puzzle.positions());
    let round_to_half = (steps + positions / 2).rem_euclid(positions) - positions / 2;
    let is_as_seen = puzzle.face().stops().is_some() || 2 * steps.abs() <= positions;
    if is_as_seen { steps } else { round_to_half }
}
