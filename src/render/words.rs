//! The rules, and what a move did, each in one line.

use std::collections::BTreeMap;

use super::way::{Way, has_one_way};
use crate::puzzle::{
    DialsGoal, Drive, Face, Family, Links, Pattern, PipeRule, Puzzle, Tile, Turns, Wiring, counted,
    printable,
};

impl Puzzle {
    /// The rules in force, in one line for a person. The wording may change.
    pub fn rules(&self) -> String {
        if self.as_clock().is_some() {
            return format!("{}; {}", self.face_in_words(), self.wheel_in_words());
        }
        let mut clauses = vec![self.face_in_words(), self.move_in_words()];
        match self.locked() {
            [] => {}
            few if few.len() <= 6 => {
                let tiles: Vec<Tile> = few.iter().map(|&place| self.board().name(place)).collect();
                clauses.push(format!("{} locked", self.tiles_in_words(&tiles)));
            }
            many => clauses.push(format!("{} {} locked", many.len(), self.tile_nouns().1)),
        }
        clauses.join("; ")
    }

    /// What has to be done, as a sentence.
    pub(super) fn goal_in_words(&self) -> String {
        let (one, several) = self.tile_nouns();
        match self.face() {
            Face::Sudoku(_) => "Leave no symbol twice in a row or a column.".to_owned(),
            Face::Picture(_) => "Make the picture whole.".to_owned(),
            Face::Pipes(pipes) if self.has_mirrors() && pipes.rule.has_route() => {
                "Lead the beam from one marked end to the other.".to_owned()
            }
            Face::Pipes(pipes) => match pipes.rule {
                PipeRule::Tree => "Join all pipes, with no loop and no loose end.",
                PipeRule::Connected => "Join all pipes, with no loose end.",
                PipeRule::Closed => "Leave no loose end.",
                PipeRule::Path => "Join the marked ends; spare pipes may dangle.",
                PipeRule::Sealed => {
                    "Join the marked ends, and let no water leak. Dry pipes may dangle."
                }
            }
            .to_owned(),
            Face::Dials(dials) => match (dials.common_goal(self.board()), dials.dark_position()) {
                _ if dials.goal == DialsGoal::Same => format!("Make all {several} alike."),
                (Some(value), Some(dark)) if self.has_lights() => {
                    format!("Switch all {several} {}.", if value == dark { "off" } else { "on" })
                }
                (Some(value), _) => {
                    format!("Bring every {one} to {}.", printable(&dials.label(value)))
                }
                (None, _) => format!("Bring each {one} to its goal."),
            },
        }
    }

    fn face_in_words(&self) -> String {
        let (rows, columns) = self.size();
        let is_counted_off = self.words().tile.is_some() && rows.min(columns) == 1;
        let mut size = match self.board().is_full_rectangle() && !is_counted_off {
            true => format!("{}×{}", self.board().rows, self.board().columns),
            false => self.board().tiles().count().to_string(),
        };
        let adjective = self.shape().tiling().adjective;
        if !adjective.is_empty() {
            size = format!("{size} {adjective}");
        }
        match self.face() {
            Face::Sudoku(sudoku) => format!("{0}×{0} sudoku in {size} boxes", sudoku.width()),
            Face::Picture(_) => format!("picture of {size} tiles"),
            Face::Dials(dials) => {
                let goal = match (&dials.goal, dials.common_goal(self.board())) {
                    (DialsGoal::Same, _) => "all alike".to_owned(),
                    (_, Some(value)) if self.has_lights() && dials.dark_position().is_some() => {
                        let is_dark = dials.dark_position() == Some(value);
                        format!("all to be switched {}", if is_dark { "off" } else { "on" })
                    }
                    (_, Some(value)) => {
                        format!("all to {}", crate::puzzle::quoted(&dials.label(value)))
                    }
                    (_, None) => "each to its goal".to_owned(),
                };
                let (one, several) = self.tile_nouns();
                let tiles = match self.tiles().count() {
                    _ if self.words().tile.is_none() && !self.has_lights() && !dials.stops => {
                        "dials"
                    }
                    1 if is_counted_off => &one,
                    _ => &several,
                };
                if self.has_lights() {
                    return format!("{size} {tiles}, {goal}");
                }
                let ends = if dials.stops { " with end stops" } else { "" };
                format!("{size} {tiles} of {} positions{ends}, {goal}", dials.positions)
            }
            Face::Pipes(pipes) => {
                let rule = match pipes.rule {
                    PipeRule::Tree => "all joined, with no loop or loose end",
                    PipeRule::Connected => "all joined, with no loose end",
                    PipeRule::Closed => "with no loose end",
                    PipeRule::Path => "with all terminals joined",
                    PipeRule::Sealed => "with all terminals joined and no leak",
                };
                let tiles = if self.has_mirrors() { "mirrors" } else { "pipes" };
                format!("{size} {}{tiles}, {rule}", if pipes.wrap { "wrapping " } else { "" })
            }
        }
    }

    fn wheel_in_words(&self) -> String {
        match self.turns() {
            Turns::Any => "a move turns one wheel by any number of hours".to_owned(),
            Turns::Either => "a move turns one wheel an hour either way".to_owned(),
            one_way @ (Turns::Clockwise | Turns::Counterclockwise) => {
                format!("a move turns one wheel an hour {one_way}")
            }
        }
    }

    fn move_in_words(&self) -> String {
        let step = match (self.positions(), self.face().dials()) {
            _ if self.shape().family() == Family::Mosaic => "one side",
            (4, _) if self.face().stops().is_none() => "a quarter",
            (6, None) => "a sixth",
            _ => "one step",
        };
        let how = match self.turns() {
            _ if self.has_lights() => String::new(),
            Turns::Any => " by any amount".to_owned(),
            Turns::Either => format!(" {step} either way"),
            one_way @ (Turns::Clockwise | Turns::Counterclockwise) => {
                let way = Way { is_forwards: one_way == Turns::Clockwise, is_of_tile: true };
                format!(" {step} {}", way.in_words(self))
            }
        };
        let a_move = if self.has_lights() { "a press" } else { "a move" };
        let turns = what_a_move_does(self);
        let (tile, _) = self.tile_nouns();
        let a_tile = with_article(&tile);
        match self.drive() {
            Drive::Free => format!("{a_move} {turns} one {tile}{how}"),
            Drive::Gears(_) => {
                format!("a move turns {a_tile}{how} and drives all that mesh with it")
            }
            Drive::Links(Links { wiring: Wiring::Named(named), .. }) => {
                let how = if has_one_way(self) { "" } else { &how };
                let (moves, (_, tiles)) = (counted(named.len(), "named move"), self.tile_nouns());
                format!("{moves}, each of which {turns} its own {tiles}{how}")
            }
            Drive::Links(Links { wiring: Wiring::Pattern(pattern), wrap }) => {
                let across = if *wrap { " (across edges too)" } else { "" };
                let others = match pattern {
                    Pattern::Cross if self.size().0.min(self.size().1) == 1 => {
                        "its neighbours".to_owned()
                    }
                    Pattern::Cross => match &self.shape().tiling().unit[..] {
                        [only] => format!("its {} neighbours", only.steps()),
                        _ => "its neighbours".to_owned(),
                    },
                    Pattern::Square => "its 8 neighbours".to_owned(),
                    Pattern::Diagonal => "the 4 at its corners".to_owned(),
                    Pattern::RowColumn => "its whole row and column".to_owned(),
                    Pattern::Drawn(_) => {
                        let pattern = format!("a drawn pattern around {a_tile}{across}");
                        return match self.has_lights() {
                            true => format!("a press switches {pattern}"),
                            false => format!("a move plays {pattern},{how}"),
                        };
                    }
                };
                format!("{a_move} {turns} {a_tile} and {others}{across}{how}")
            }
            Drive::Links(Links { wiring: Wiring::Tiles(_), .. }) => {
                // Which way that is depends on each tile's own wiring.
                let how = if has_one_way(self) { "" } else { &how };
                format!("{a_move} on {a_tile} {turns} all that are linked to it{how}")
            }
        }
    }
}

fn what_a_move_does(puzzle: &Puzzle) -> &'static str {
    match puzzle.face().stops() {
        _ if puzzle.has_lights() => "switches",
        Some(_) => "slides",
        None => "turns",
    }
}

fn with_article(noun: &str) -> String {
    let article = if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    format!("{article} {noun}")
}

/// A move's [effect](crate::Game::effect) in one sentence for a person. The wording may change.
pub fn effect_in_words(puzzle: &Puzzle, effect: &[(Tile, i32)]) -> String {
    if puzzle.as_clock().is_some() {
        return "It turns the dials around those pins, and the other faces of their corners."
            .into();
    }
    let mut by_steps: BTreeMap<i32, Vec<Tile>> = BTreeMap::new();
    for &(tile, steps) in effect {
        let steps = if puzzle.has_lights() { steps.rem_euclid(2) } else { steps };
        if steps != 0 {
            by_steps.entry(steps).or_default().push(tile);
        }
    }
    let clause = |(&steps, tiles): (&i32, &Vec<Tile>)| {
        let tiles = puzzle.list_tiles(tiles, tiles.len());
        let way = Way { is_forwards: steps > 0, is_of_tile: true };
        // With named moves, the puzzle's own directions are those of a lever.
        let way = match puzzle.drive().named_moves() {
            Some(_) => way.in_plain_words(puzzle),
            None => way.in_words(puzzle),
        };
        match steps.unsigned_abs() {
            _ if puzzle.has_lights() => tiles,
            1 => format!("{tiles} {way}"),
            count => format!("{tiles} {way} by {count} steps"),
        }
    };
    let clauses: Vec<String> = by_steps.iter().rev().map(clause).collect();
    let verb = what_a_move_does(puzzle);
    if clauses.is_empty() {
        return format!("It {verb} nothing.");
    }
    format!("It {verb} {}.", clauses.join(", and "))
}
