//! What a player has to do for one move, in the puzzle's own language.

use std::fmt;

use crate::puzzle::{Drive, Face, Move, Puzzle, Turns, counted};

impl Puzzle {
    /// A move in words for a person, such as "Turn r1c2 clockwise 3 times". The wording may change.
    ///
    /// ```
    /// let puzzle = turnwise::Example::find("lights-out").unwrap().puzzle()?;
    /// let press = turnwise::Move::new(turnwise::Tile::new(2, 3), 1);
    /// assert_eq!(puzzle.instruction(&press), "Press r2c3");
    /// # Ok::<(), turnwise::ReadError>(())
    /// ```
    pub fn instruction(&self, next: &Move) -> String {
        let Phrase { verb, how, .. } = Phrase::of(self, next.steps());
        format!("{verb} {} {how}", Handle(next)).trim_end().to_owned()
    }

    /// Whether the tiles are dials of two positions that go round, which read best as lights.
    pub(crate) fn has_lights(&self) -> bool {
        matches!(self.face(), Face::Dials(dials) if dials.positions == 2 && !dials.stops)
    }

    /// Whether a solution is a count for each tile, to be played in any order.
    pub(crate) fn has_free_order(&self) -> bool {
        match self.drive() {
            Drive::Free => true,
            Drive::Gears(_) => false,
            Drive::Links(_) => {
                self.drive().named_moves().is_none() && self.face().stops().is_none()
            }
        }
    }
}

/// The tile or the name of a move, without its count.
pub(super) struct Handle<'a>(pub &'a Move);

impl fmt::Display for Handle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.with_steps(1).fmt(f)
    }
}

/// The words around a move's handle. They depend only on its count.
pub(super) struct Phrase {
    pub verb: &'static str,
    /// Which way and how often. Empty where there is nothing to say.
    pub how: String,
    /// The same in a few characters, to stand on a tile.
    pub badge: String,
}

impl Phrase {
    pub fn of(puzzle: &Puzzle, steps: i32) -> Self {
        let count = steps.unsigned_abs();
        let is_named = puzzle.drive().named_moves().is_some();
        let is_one_way = matches!(puzzle.turns(), Turns::Clockwise | Turns::Counterclockwise);
        if puzzle.has_lights() {
            let how = if count == 1 { String::new() } else { times(count) };
            return Self { verb: "Press", how, badge: count.to_string() };
        }

        let is_slider = puzzle.face().stops().is_some();
        let verb = match (is_named, is_slider) {
            (true, _) => "Play",
            (false, true) => "Slide",
            (false, false) => "Turn",
        };
        let (way, sign) = match (is_named, is_slider, steps > 0) {
            (true, _, true) if is_one_way => ("", "+"),
            (true, _, true) => ("forwards ", "+"),
            (true, _, false) => ("backwards ", "-"),
            (false, true, true) => ("up ", "+"),
            (false, true, false) => ("down ", "-"),
            (false, false, true) => ("clockwise ", "↻"),
            (false, false, false) => ("counterclockwise ", "↺"),
        };
        let amount = match puzzle.turns() {
            Turns::Any => format!("by {}", counted(count, "step")),
            _ => times(count),
        };
        let badge = if is_one_way { count.to_string() } else { format!("{sign}{count}") };
        Self { verb, how: format!("{way}{amount}"), badge }
    }
}

fn times(count: u32) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{count} times"),
    }
}
