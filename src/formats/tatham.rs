//! Saves of Simon Tatham's Net and Flip: lines of `KEY     :length:value`.
//!
//! A save holds a first state and the steps from there, with those that were undone. `STATEPOS` says
//! which state is on the screen.

use super::error::ReadError;
use super::evidence::{Evidence, Line};
use super::excerpt::Excerpt;
use super::game_id::{Parameters, check_size};
use super::source::{Source, is_gap};
use super::{flip, net};
use crate::puzzle::{Move, Position, Puzzle, Tile, counted, quoted};

const FIRST_KEY: &str = "SAVEFILE";
const RESTART: &str = "RESTART";

/// The keys that each make one more state.
const STEPS: [&str; 3] = ["MOVE", "SOLVE", RESTART];

/// The letters of Net's moves, and the quarter turns clockwise of each. A lock is only a note.
const NET_TURNS: [(char, i32); 4] = [('A', -1), ('C', 1), ('F', 2), ('L', 0)];

/// One line. All parts are slices of the save.
struct Record<'a> {
    key: &'a str,
    length: usize,
    value: &'a str,
}

struct Save<'a> {
    excerpt: &'a Excerpt,
    records: Vec<Record<'a>>,
}

pub(super) fn evidence(line: &Line) -> Evidence {
    Evidence::strong_if(record(line.text).is_some_and(|record| record.key == FIRST_KEY))
}

pub(super) fn read(source: &mut Source) -> Result<Puzzle, ReadError> {
    let excerpt = &Excerpt::rest(source)?;
    let save = Save::parse(excerpt)?;

    let name = save.require(&["GAME"])?;
    let (game, play): (_, Play) = match name {
        "Net" => (&net::GAME, play_net),
        "Flip" => (&flip::GAME, play_flip),
        _ => {
            let message = format!("this is a save of {}: only Net and Flip are read", quoted(name));
            return Err(excerpt.error(name, message));
        }
    };
    let stated = save.require(&["CPARAMS", "PARAMS"])?;
    let size = game.parameters(stated).ok_or_else(|| {
        excerpt.error(stated, format!("expected a size such as 5x5, found {}", quoted(stated)))
    })?;
    check_size(excerpt, stated, size.places())?;

    // A restart starts anew, so nothing before the last one matters.
    let steps = save.steps_taken()?;
    let (description, moves) = match steps.iter().rposition(|step| step.key == RESTART) {
        Some(last) => (save.value(steps[last])?, &steps[last + 1..]),
        None => (save.require(&["PRIVDESC", "DESC"])?, &steps[..]),
    };
    let puzzle = (game.board)(excerpt, &size, description)?;
    let mut position = puzzle.start();
    for step in moves {
        play(excerpt, &size, save.value(step)?, &mut position)?;
    }
    let played = position.to_puzzle();
    match save.origin(&size)? {
        Some(origin) => as_shown(&played, origin),
        None => Ok(played),
    }
}

/// Net lets the player shift a board that wraps, so that `origin` comes to the top left.
fn as_shown(puzzle: &Puzzle, origin: (usize, usize)) -> Result<Puzzle, ReadError> {
    let mut draft = puzzle.to_draft();
    let (rows, columns) = puzzle.size();
    let (up, left) = origin;
    draft.rows.rotate_left(up);
    draft.rows.iter_mut().for_each(|row| row.rotate_left(left));
    let shifted = |number: u32, by: usize, count: u32| (number - 1 + count - by as u32) % count + 1;
    for (tile, _) in &mut draft.walls {
        *tile = Tile::new(shifted(tile.row(), up, rows), shifted(tile.column(), left, columns));
    }
    Ok(draft.build()?)
}

fn record(line: &str) -> Option<Record<'_>> {
    let (key, rest) = line.split_once(':')?;
    let (length, value) = rest.split_once(':')?;
    Some(Record { key: key.trim_matches(is_gap), length: length.parse().ok()?, value })
}

impl<'a> Save<'a> {
    fn parse(excerpt: &'a Excerpt) -> Result<Self, ReadError> {
        let lines = excerpt.text.lines().map(|line| line.trim_matches(is_gap));
        let mut records = Vec::new();
        for line in lines.filter(|line| !line.is_empty()) {
            let record = record(line).ok_or_else(|| {
                let error =
                    excerpt.error(line, "expected a line of a save, such as GAME    :3:Net");
                error.with_help(
                    "remove any heading or note around the save, and see that it is whole",
                )
            })?;
            if record.key == FIRST_KEY && !records.is_empty() {
                return Err(excerpt.error(line, "a file holds one save, but another starts here"));
            }
            records.push(record);
        }
        Ok(Self { excerpt, records })
    }

    /// The stated length shows whether a value was cut short.
    fn value(&self, record: &Record<'a>) -> Result<&'a str, ReadError> {
        let Record { key, length, value } = *record;
        if value.len() == length {
            return Ok(value);
        }
        let (expected, found) = (counted(length, "character"), value.len());
        Err(self.excerpt.error(value, format!("expected {expected} in {key}, found {found}")))
    }

    /// The value of the first of these keys that the save has.
    fn require(&self, keys: &[&str]) -> Result<&'a str, ReadError> {
        let find = |key: &&str| self.records.iter().find(|record| record.key == *key);
        let record = keys.iter().find_map(find).ok_or_else(|| {
            let message = format!("the save has no line for {}", keys.join(" or "));
            self.excerpt.error_after(self.excerpt.text.trim_end(), message)
        })?;
        self.value(record)
    }

    /// The row and column that stand at the top left of the screen, where a board can be shifted.
    fn origin(&self, size: &Parameters) -> Result<Option<(usize, usize)>, ReadError> {
        let record = self.records.iter().find(|record| record.key == "UI");
        let Some(record) = record.filter(|_| size.settings.contains('w')) else { return Ok(None) };
        let value = self.value(record)?;
        let stated = value.split(';').next().and_then(|first| first.strip_prefix('O'));
        let origin = stated.and_then(|stated| coordinates(size, stated)).ok_or_else(|| {
            self.excerpt.error(value, "expected an origin on the board, such as O0,0")
        })?;
        Ok(Some(origin))
    }

    /// The steps that lead to the current state. The first state is number 1.
    fn steps_taken(&self) -> Result<Vec<&Record<'a>>, ReadError> {
        let mut steps: Vec<_> = self.records.iter().filter(|r| STEPS.contains(&r.key)).collect();
        let (stated, states) = (self.require(&["STATEPOS"])?, steps.len() + 1);
        let current = stated.parse().ok().filter(|state| (1..=states).contains(state));
        let current: usize = current.ok_or_else(|| {
            let message = format!("expected a state from 1 to {states}, found {}", quoted(stated));
            self.excerpt.error(stated, message).with_help("the save may have been cut short")
        })?;
        steps.truncate(current - 1);
        Ok(steps)
    }
}

/// Plays the value of a `MOVE` or a `SOLVE`.
type Play = fn(&Excerpt, &Parameters, &str, &mut Position) -> Result<(), ReadError>;

fn play_net(
    excerpt: &Excerpt,
    size: &Parameters,
    text: &str,
    position: &mut Position,
) -> Result<(), ReadError> {
    // A jumble and a solve are marked, and list their turns like any other move.
    let turns = text.strip_prefix(['J', 'S']).unwrap_or(text);
    for word in turns.split(';').filter(|word| !word.is_empty()) {
        let turn = NET_TURNS.iter().find_map(|&(letter, quarters)| {
            Some((coordinates(size, word.strip_prefix(letter)?)?, quarters))
        });
        let ((row, column), quarters) = turn.ok_or_else(|| bad_move(excerpt, word, "C0,1"))?;
        position.turn(row * size.columns + column, quarters);
    }
    Ok(())
}

fn play_flip(
    excerpt: &Excerpt,
    size: &Parameters,
    text: &str,
    position: &mut Position,
) -> Result<(), ReadError> {
    // Flip's solver only marks the cells to press.
    if text.strip_prefix('S').is_some_and(|hints| hints.len() == size.places()) {
        return Ok(());
    }
    let cell = text.strip_prefix('M').and_then(|rest| coordinates(size, rest));
    let (row, column) = cell.ok_or_else(|| bad_move(excerpt, text, "M0,1"))?;
    let press = Move::new(Tile::new(row as u32 + 1, column as u32 + 1), 1);
    position.play(&press).map_err(|illegal| excerpt.error(text, illegal.rule()))
}

/// The row and the column of `x,y`, if that is on the board.
fn coordinates(size: &Parameters, text: &str) -> Option<(usize, usize)> {
    let (x, y) = text.split_once(',')?;
    let (row, column) = (y.parse().ok()?, x.parse().ok()?);
    (row < size.rows && column < size.columns).then_some((row, column))
}

fn bad_move(excerpt: &Excerpt, word: &str, example: &str) -> ReadError {
    let found = quoted(word);
    excerpt.error(word, format!("expected a move on the board, such as {example}, found {found}"))
}
