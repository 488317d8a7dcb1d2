//! What a player has to do for one move, in the puzzle's own language.

use std::fmt;

use crate::puzzle::{Move, Puzzle, Turns, counted, quoted};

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
        let Phrase { verb, how, .. } = Phrase::of(self, next);
        format!("{verb} {} {how}", Handle(next)).trim_end().to_owned()
    }

    /// Whether a solution is a count for each tile, to be played in any order.
    pub(crate) fn has_free_order(&self) -> bool {
        let drive = self.drive();
        drive.turns_tiles_alone() || self.moves_commute() && drive.named_moves().is_none()
    }
}

/// The tile or the name of a move, without its count.
pub(super) struct Handle<'a>(pub &'a Move);

impl fmt::Display for Handle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.with_steps(1).fmt(f)
    }
}

/// The words around a move's handle.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Phrase {
    pub verb: &'static str,
    /// Which way and how often. Empty where there is nothing to say.
    pub how: String,
    /// The same in a few characters, to stand on a tile.
    pub badge: String,
}

impl Phrase {
    pub fn of(puzzle: &Puzzle, next: &Move) -> Self {
        let (count, is_forwards) = (next.steps().unsigned_abs(), next.steps() > 0);
        if puzzle.has_lights() {
            let how = if count == 1 { String::new() } else { times(count) };
            return Self { verb: "Press", how, badge: count.to_string() };
        }

        let is_one_way = matches!(puzzle.turns(), Turns::Clockwise | Turns::Counterclockwise);
        let amount = match puzzle.turns() {
            Turns::Any => format!("by {}", counted(count, "step")),
            Turns::Clockwise | Turns::Counterclockwise | Turns::Either => times(count),
        };
        let (verb, how) = if !takes_own_tile_along(puzzle, next) {
            let way = if is_forwards { "forwards" } else { "backwards" };
            let how = if is_one_way && is_forwards { amount } else { format!("{way} {amount}") };
            ("Play", how)
        } else if let Some(dials) = puzzle.face().stops() {
            let end = dials.label(if is_forwards { dials.positions - 1 } else { 0 });
            ("Slide", format!("{amount} towards {}", quoted(&end)))
        } else if is_forwards {
            ("Turn", format!("clockwise {amount}"))
        } else {
            ("Turn", format!("counterclockwise {amount}"))
        };
        let (back, forth) =
            if puzzle.face().stops().is_some() { ("-", "+") } else { ("↺", "↻") };
        let sign = if is_forwards { forth } else { back };
        let badge = if is_one_way { count.to_string() } else { format!("{sign}{count}") };
        Self { verb, how, badge }
    }
}

/// Whether the move chooses a tile, and that tile goes the way of its count. A wiring may say otherwise.
fn takes_own_tile_along(puzzle: &Puzzle, next: &Move) -> bool {
    let Some(links) = puzzle.drive().links() else { return true };
    let Some(handle) = puzzle.handle_of(next) else { return false };
    let effect = links.effect(puzzle.board(), handle);
    effect.iter().any(|&(place, steps)| Some(place) == handle.place() && steps > 0)
}

fn times(count: u32) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{count} times"),
    }
}
