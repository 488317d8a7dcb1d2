//! The rules, and what a move did, each in one line.

use std::collections::BTreeMap;

use super::lights::dark_position;
use crate::puzzle::{
    DialsGoal, Drive, Face, Links, Pattern, PipeRule, Polygon, Puzzle, Tile, Turns, Wiring, counted,
};

impl Puzzle {
    /// The rules in force, in one line for a person. The wording may change.
    pub fn rules(&self) -> String {
        let mut clauses = vec![self.face_in_words(), self.move_in_words()];
        match self.locked() {
            [] => {}
            few if few.len() <= 6 => {
                let names: Vec<_> =
                    few.iter().map(|&at| self.board().name(at).to_string()).collect();
                clauses.push(format!("{} locked", names.join(" ")));
            }
            many => clauses.push(format!("{} tiles locked", many.len())),
        }
        clauses.join("; ")
    }

    fn face_in_words(&self) -> String {
        let mut size = match self.board().is_full_rectangle() {
            true => format!("{}×{}", self.board().rows, self.board().columns),
            false => self.board().tiles().count().to_string(),
        };
        match self.shape().polygon() {
            Polygon::Square => {}
            Polygon::Hexagon => size += " hexagonal",
        }
        match self.face() {
            Face::Sudoku(sudoku) => format!("{0}×{0} sudoku in {size} boxes", sudoku.width()),
            Face::Picture(_) => format!("picture of {size} tiles"),
            Face::Dials(dials) => {
                let goal = match (&dials.goal, dials.common_goal(self.board())) {
                    (DialsGoal::Same, _) => "all alike".to_owned(),
                    (_, Some(value)) if self.has_lights() && dark_position(dials).is_some() => {
                        let is_dark = dark_position(dials) == Some(value);
                        format!("all to be switched {}", if is_dark { "off" } else { "on" })
                    }
                    (_, Some(value)) => {
                        format!("all to {}", crate::puzzle::quoted(&dials.label(value)))
                    }
                    (_, None) => "each to its goal".to_owned(),
                };
                if self.has_lights() {
                    return format!("{size} lights, {goal}");
                }
                let ends = if dials.stops { " with end stops" } else { "" };
                format!("{size} dials of {} positions{ends}, {goal}", dials.positions)
            }
            Face::Pipes(pipes) => {
                let rule = match pipes.rule {
                    PipeRule::Tree => "all joined, with no loop or loose end",
                    PipeRule::Connected => "all joined, with no loose end",
                    PipeRule::Closed => "with no loose end",
                    PipeRule::Path => "with all terminals joined",
                };
                format!("{size} {}pipes, {rule}", if pipes.wrap { "wrapping " } else { "" })
            }
        }
    }

    fn move_in_words(&self) -> String {
        let step = match (self.positions(), self.face().dials()) {
            (4, _) if self.face().stops().is_none() => "a quarter",
            (6, None) => "a sixth",
            _ => "one step",
        };
        let how = match self.turns() {
            _ if self.has_lights() => String::new(),
            Turns::Any => " by any amount".to_owned(),
            Turns::Either => format!(" {step} either way"),
            one_way @ (Turns::Clockwise | Turns::Counterclockwise) => format!(" {step} {one_way}"),
        };
        let (a_move, turns) =
            if self.has_lights() { ("a press", "switches") } else { ("a move", "turns") };
        let (tile, _) = self.tile_nouns();
        let played = match self.has_lights() {
            true => " that switch lights".to_owned(),
            false => format!(", played{how}"),
        };
        match self.drive() {
            Drive::Free => format!("{a_move} {turns} one {tile}{how}"),
            Drive::Gears(_) => {
                format!("a move turns a {tile}{how} and drives all that mesh with it")
            }
            Drive::Links(Links { wiring: Wiring::Named(named), .. }) => {
                format!("{}{played}", counted(named.len(), "named move"))
            }
            Drive::Links(Links { wiring: Wiring::Pattern(pattern), wrap }) => {
                let across = if *wrap { " (across edges too)" } else { "" };
                let others = match pattern {
                    Pattern::Cross => format!("its {} neighbours", self.shape().touching().len()),
                    Pattern::Square => "its 8 neighbours".to_owned(),
                    Pattern::Diagonal => "the 4 at its corners".to_owned(),
                    Pattern::RowColumn => "its whole row and column".to_owned(),
                    Pattern::Drawn(_) => {
                        let pattern = format!("a drawn pattern around a {tile}{across}");
                        return match self.has_lights() {
                            true => format!("a press switches {pattern}"),
                            false => format!("a move plays {pattern},{how}"),
                        };
                    }
                };
                format!("{a_move} {turns} a {tile} and {others}{across}{how}")
            }
            Drive::Links(Links { wiring: Wiring::Tiles(moves), .. }) => {
                format!("{} on tiles{played}", counted(moves.len(), "move"))
            }
        }
    }
}

/// A move's [effect](crate::Game::effect) in one sentence for a person. The wording may change.
pub fn effect_in_words(puzzle: &Puzzle, effect: &[(Tile, i32)]) -> String {
    let mut by_steps: BTreeMap<i32, Vec<String>> = BTreeMap::new();
    for &(tile, steps) in effect {
        let steps = if puzzle.has_lights() { steps.rem_euclid(2) } else { steps };
        if steps != 0 {
            by_steps.entry(steps).or_default().push(tile.to_string());
        }
    }
    let (verb, forwards, backwards) = match puzzle.face().stops() {
        _ if puzzle.has_lights() => ("switches", "", ""),
        Some(_) => ("slides", " up", " down"),
        None => ("turns", " clockwise", " counterclockwise"),
    };
    let clause = |(&steps, tiles): (&i32, &Vec<String>)| {
        let way = if steps > 0 { forwards } else { backwards };
        match steps.unsigned_abs() {
            1 => format!("{}{way}", tiles.join(" ")),
            count => format!("{}{way} by {count} steps", tiles.join(" ")),
        }
    };
    let clauses: Vec<String> = by_steps.iter().rev().map(clause).collect();
    if clauses.is_empty() {
        return format!("It {verb} nothing.");
    }
    format!("It {verb} {}.", clauses.join(", and "))
}
