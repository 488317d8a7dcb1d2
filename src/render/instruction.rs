//! What a player has to do for one move, in the game's own words.

use std::fmt;

use super::way::{Way, has_one_way, own_steps};
use crate::puzzle::{ClockMove, ClockSide, Dials, Move, Puzzle, Turns, counted, listed, spoken};

impl Puzzle {
    /// A move for a person, in the puzzle's [words](crate::Words), such as "Hit cube 3 twice". The
    /// wording may change.
    ///
    /// ```
    /// let puzzle = turnwise::Example::find("genshin-cubes").unwrap().puzzle()?;
    /// let hit = turnwise::Move::new(turnwise::Tile::new(1, 3), 2);
    /// assert_eq!(puzzle.instruction(&hit), "Hit cube 3 twice");
    /// # Ok::<(), turnwise::ReadError>(())
    /// ```
    pub fn instruction(&self, next: &Move) -> String {
        Instruction::of(self, next).to_string()
    }

    /// How to make a move on a screen.
    pub(crate) fn prompt(&self) -> String {
        match self.drive().named_moves() {
            _ if self.as_clock().is_some() => {
                "Tap pins to push them, and a wheel to turn it.".into()
            }
            Some(_) => "Press a button under the board.".into(),
            None => format!("Tap any {} to make a move.", self.tile_nouns().0),
        }
    }

    /// Whether a solution is a count for each tile, to be played in any order.
    pub(crate) fn has_free_order(&self) -> bool {
        let drive = self.drive();
        drive.turns_tiles_alone() || self.moves_commute() && drive.named_moves().is_none()
    }
}

/// Gives the instructions for moves that are played one after another. Unlike a single one, they say
/// when to turn Rubik's Clock over.
#[derive(Debug)]
pub struct Narrator<'a> {
    puzzle: &'a Puzzle,
    facing: ClockSide,
}

impl<'a> Narrator<'a> {
    /// For the moves that follow those `played`.
    pub fn new(puzzle: &'a Puzzle, played: &[Move]) -> Self {
        Self { puzzle, facing: puzzle.side_faced_after(played) }
    }

    /// The next move in words.
    pub fn say(&mut self, next: &Move) -> String {
        self.instruction(next).to_string()
    }

    pub(super) fn instruction(&mut self, next: &Move) -> Instruction {
        let mut instruction = Instruction::of(self.puzzle, next);
        if let Some(ClockMove { side, .. }) = self.puzzle.clock_move(next)
            && side != self.facing
        {
            self.facing = side;
            instruction.phrase.setup.insert_str(0, "Turn the toy over sideways. ");
        }
        instruction
    }
}

pub(super) struct Instruction {
    /// What to choose.
    pub object: String,
    pub phrase: Phrase,
}

/// The words around what is chosen, which many moves share.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Phrase {
    /// Whole sentences on what to do first. Mostly empty.
    pub setup: String,
    pub verb: String,
    /// Which way and how often. Empty where there is nothing to say.
    pub how: String,
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Phrase { setup, verb, how } = &self.phrase;
        f.write_str(format!("{setup} {verb} {} {how}", self.object).trim())
    }
}

impl Instruction {
    pub fn of(puzzle: &Puzzle, next: &Move) -> Self {
        if let Some(turn) = puzzle.clock_move(next) {
            return Self::for_clock(&turn, next.steps());
        }
        let way = Way::of(puzzle, puzzle.handle_of(next), next.steps());
        let (object, mut how) = (object(puzzle, next), how(puzzle, next, way));
        if object.ends_with(|c: char| c.is_ascii_digit()) {
            how = beginning_with_a_word(how);
        }
        Self { object, phrase: Phrase { setup: String::new(), verb: verb(puzzle, way), how } }
    }

    fn for_clock(turn: &ClockMove, hours: i32) -> Self {
        let names: Vec<String> = turn.pins.iter().map(|pin| pin.name().to_owned()).collect();
        let pins = match names.len() {
            4 => "all pins".to_owned(),
            1 => format!("only the {} pin", names[0]),
            _ => format!("only the {} pins", listed(&names, 3)),
        };
        let way = if hours > 0 { "clockwise" } else { "counterclockwise" };
        let phrase = Phrase {
            setup: format!("Face the {}, with {pins} up.", turn.side.name()),
            verb: "Turn".to_owned(),
            how: format!("{way} by {}", counted(hours.unsigned_abs(), "hour")),
        };
        Self { object: format!("the {} wheel", turn.wheel().name()), phrase }
    }
}

pub(super) fn verb(puzzle: &Puzzle, way: Way) -> String {
    let plain = match puzzle.face().stops() {
        _ if puzzle.face().dials().is_some_and(Dials::are_switches) => "Flip",
        _ if puzzle.has_lights() => "Press",
        _ if !way.is_of_tile => "Use",
        Some(_) => "Slide",
        None => "Turn",
    };
    capitalized(&spoken(puzzle.words().verb.as_deref().unwrap_or(plain)))
}

fn object(puzzle: &Puzzle, next: &Move) -> String {
    let words = puzzle.words();
    let Some(name) = next.name() else {
        return next.tile().map(|tile| puzzle.tile_in_words(tile)).unwrap_or_default();
    };
    match words.move_names.get(name) {
        Some(in_words) => spoken(in_words),
        None if words.verb.is_some() => spoken(name),
        // After a verb that says so little, a name such as "left" would pass for a direction.
        None => format!("\"{}\"", spoken(name)),
    }
}

fn how(puzzle: &Puzzle, next: &Move, way: Way) -> String {
    let count = next.steps().unsigned_abs();
    let stride = puzzle.handle_of(next).map_or(1, |it| own_steps(puzzle, it).unsigned_abs().max(1));
    let amount = match puzzle.turns() {
        Turns::Any if !puzzle.has_lights() => format!("by {}", counted(count * stride, "step")),
        Turns::Any | Turns::Clockwise | Turns::Counterclockwise | Turns::Either => times(count),
    };
    // A switch goes now one way and now the other.
    let goes_to_and_fro =
        puzzle.has_lights() && way.is_of_tile && puzzle.words().backwards.is_some();
    if let Some(direction) = way.in_own_words(puzzle).filter(|_| !goes_to_and_fro) {
        return format!("{direction} {amount}");
    }
    let has_own_verb = puzzle.words().verb.is_some();
    match puzzle.face().stops() {
        Some(_) if way.is_of_tile => format!("{amount} {}", way.in_plain_words(puzzle)),
        Some(_) => format!("{amount}{}", first_slide(puzzle, next).unwrap_or_default()),
        None if puzzle.has_lights() && count == 1 && !has_own_verb => String::new(),
        None if puzzle.has_lights() => amount,
        None if has_one_way(puzzle) && (has_own_verb || !way.is_of_tile) => amount,
        None => format!("{} {amount}", way.in_plain_words(puzzle)),
    }
}

/// A lever has no direction of its own, so it goes by the first slider that it moves.
fn first_slide(puzzle: &Puzzle, next: &Move) -> Option<String> {
    let effect = puzzle.drive().links()?.effect(puzzle.board(), puzzle.handle_of(next)?);
    let &(place, steps) = effect.first()?;
    let way = Way { is_forwards: (steps > 0) == (next.steps() > 0), is_of_tile: true };
    let slider = puzzle.tile_in_words(puzzle.board().name(place));
    Some(format!(", so that {slider} slides {}", way.in_plain_words(puzzle)))
}

fn times(count: u32) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{count} times"),
    }
}

/// "Hit cube 3 three times", where two numbers would run together.
fn beginning_with_a_word(how: String) -> String {
    const FROM_THREE: [&str; 8] = ["three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let Some((Ok(count), rest)) = how.split_once(' ').map(|(n, rest)| (n.parse::<usize>(), rest))
    else {
        return how;
    };
    match FROM_THREE.get(count.wrapping_sub(3)) {
        Some(word) => format!("{word} {rest}"),
        None => format!("a total of {how}"),
    }
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
