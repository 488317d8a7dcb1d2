//! Scrambles of Rubik's Clock in the notation of the World Cube Association, one a line.

use std::sync::LazyLock;

use super::error::ReadError;
use super::evidence::{Evidence, Line};
use super::excerpt::Excerpt;
use super::source::{Source, is_gap};
use crate::puzzle::{Answer, Face, Move, Puzzle, quoted};

const TURN_OVER: &str = "y2";
const HOURS: i32 = 12;

/// The words of every official scramble.
const OFFICIAL_ORDER: [&str; 15] =
    ["UR", "DR", "DL", "UL", "U", "R", "D", "L", "ALL", TURN_OVER, "U", "R", "D", "L", "ALL"];

/// So many words in the official order are no coincidence: from its beginning, and from elsewhere.
const TELLING_BEGINNING: usize = 3;
const TELLING_STRETCH: usize = 4;

/// The pins that a scramble may leave up, which it names without hours.
const CORNER_PINS: [&str; 4] = ["UR", "DR", "DL", "UL"];

/// How the names of the puzzle's moves start.
const FRONT: &str = "F_";
const BACK: &str = "B_";

/// What cubers call the pins that are towards you, and what the puzzle's moves call them.
const PINS: [(&str, &str); 15] = [
    ("UR", "UR"),
    ("DR", "DR"),
    ("DL", "DL"),
    ("UL", "UL"),
    ("U", "UL_UR"),
    ("R", "UR_DR"),
    ("D", "DL_DR"),
    ("L", "UL_DL"),
    ("\\", "UL_DR"),
    ("/", "UR_DL"),
    ("ur", "UL_DL_DR"),
    ("dr", "UL_UR_DL"),
    ("dl", "UL_UR_DR"),
    ("ul", "UR_DL_DR"),
    ("ALL", "ALL"),
];

/// The example, with every dial at 12.
static SOLVED: LazyLock<Result<Puzzle, ReadError>> = LazyLock::new(|| {
    let example: Puzzle = include_str!("../../examples/rubiks-clock.toml").parse()?;
    Ok(example.changed(|parts| {
        if let Face::Dials(dials) = &mut parts.face {
            dials.start.fill(0);
        }
    })?)
});

enum Word {
    TurnOver,
    /// A pin that is left up at the end, which turns nothing.
    Pin,
    Turn {
        pins: &'static str,
        hours: i32,
    },
}

/// Two turns will do beside other words, so that a slip in a scramble gets this format's error.
pub(super) fn evidence(line: &Line) -> Evidence {
    let parsed = || words(line.text).map(parse);
    let turns = parsed().filter(|word| matches!(word, Some(Word::Turn { .. }))).count();
    let is_scramble = turns > 1 || turns == 1 && parsed().all(|word| word.is_some());
    match turns {
        _ if line.is_comment() => Evidence::None,
        1 if !is_scramble => Evidence::Weak,
        _ => Evidence::strong_if(is_scramble),
    }
}

pub(super) fn read(source: &mut Source) -> Result<Puzzle, ReadError> {
    let mut excerpt = Excerpt::line(source)?;
    while goes_on_below(&excerpt.text, source)? {
        let rest = Excerpt::line(source)?.text;
        excerpt.text = format!("{}\n{rest}", excerpt.text.trim_end());
    }
    let is_idle = |word| matches!(parse(word), Some(Word::TurnOver | Word::Pin));
    if words(&excerpt.text).all(is_idle) || is_cut_short(&excerpt.text) {
        let error =
            excerpt.error(&excerpt.text, "this is only part of a scramble, which may be cut short");
        return Err(error.with_help(
            "copy the whole scramble onto one line; if it is whole, write the turns that it lacks \
             with no hours, as in ALL0+",
        ));
    }
    let mut beyond = words(&excerpt.text).skip(OFFICIAL_ORDER.len());
    if let Some(next) = beyond.find(|word| !CORNER_PINS.contains(word))
        && names(&excerpt.text) == OFFICIAL_ORDER
        && begins_officially(&excerpt.text[next.as_ptr().addr() - excerpt.text.as_ptr().addr()..])
    {
        let error = excerpt.error(next, "this may be more of the scramble, or another one");
        return Err(error.with_help("write each scramble on a line of its own"));
    }
    let solved = SOLVED.as_ref().map_err(|error| ReadError::new(error.message()))?;
    let mut position = solved.start();

    // The front is the side that faces you at the end.
    let turns_over = words(&excerpt.text).filter(|&word| word == TURN_OVER).count();
    let mut faces_front = turns_over % 2 == 0;
    for word in words(&excerpt.text) {
        match parse(word) {
            Some(Word::TurnOver) => faces_front = !faces_front,
            Some(Word::Pin | Word::Turn { hours: 0, .. }) => {}
            Some(Word::Turn { pins, hours }) => {
                let side = if faces_front { FRONT } else { BACK };
                let turn = Move::named(&format!("{side}{pins}"), hours);
                position.play(&turn).map_err(|illegal| excerpt.error(word, illegal.rule()))?;
            }
            None => {
                let found = quoted(word);
                let message = format!("expected a move such as UR4+, ALL5- or y2, found {found}");
                return Err(excerpt.error(word, message));
            }
        }
    }
    Ok(position.to_puzzle())
}

/// The first words of a scramble, without their hours.
fn names(scramble: &str) -> Vec<&str> {
    let names = words(scramble).map(|word| match word {
        TURN_OVER => word,
        _ => word.trim_end_matches(|c: char| !c.is_ascii_alphabetic()),
    });
    names.take(OFFICIAL_ORDER.len()).collect()
}

/// Whether this begins an official scramble, which the next line continues.
fn goes_on_below(scramble: &str, source: &mut Source) -> Result<bool, ReadError> {
    let begun = names(scramble);
    let missing = OFFICIAL_ORDER.strip_prefix(&begun[..]).unwrap_or_default();
    if begun.is_empty() || missing.is_empty() || source.skip(is_gap)?.is_none() {
        return Ok(false);
    }
    let line = source.peek_line()?;
    let line = line.split('\r').next().unwrap_or_default();
    let next = names(line);
    let is_numbered = line.split(is_gap).next() != words(line).next();
    let continues = next.iter().zip(missing).all(|(word, official)| word == official);
    Ok(continues && !is_numbered && begun.len() + next.len() >= TELLING_BEGINNING)
}

pub(super) fn begins_officially(scramble: &str) -> bool {
    let names = names(scramble);
    names.len() >= TELLING_BEGINNING && OFFICIAL_ORDER.starts_with(&names)
}

/// Whether these are some of an official scramble's words, in their order, but not all.
fn is_cut_short(scramble: &str) -> bool {
    let mut names = names(scramble);
    let last_turn = words(scramble).nth(OFFICIAL_ORDER.len() - 1);
    let is_whole = names == OFFICIAL_ORDER && last_turn.is_some_and(|it| it.ends_with(['+', '-']));
    let turns = words(scramble).take_while(|word| !CORNER_PINS.contains(word)).count();
    names.truncate(turns);
    let is_stretch = names.len() >= TELLING_STRETCH
        && OFFICIAL_ORDER.windows(names.len()).any(|stretch| stretch == names);
    !is_whole && (begins_officially(scramble) || is_stretch)
}

/// The words of a scramble, without the number that timers and spreadsheets put before it.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_number = |word: &&str| word.trim_matches(['(', '.', ')', ':']).parse::<u64>().is_ok();
    let mut words = line.split(is_gap).filter(|word| !word.is_empty()).peekable();
    words.next_if(is_number);
    words
}

fn parse(word: &str) -> Option<Word> {
    if word == TURN_OVER {
        return Some(Word::TurnOver);
    }
    let (name, amount) =
        word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len()));
    let &(_, pins) = PINS.iter().find(|(cubers, _)| *cubers == name)?;
    if amount.is_empty() {
        return CORNER_PINS.contains(&name).then_some(Word::Pin);
    }
    let hours: i32 = amount.strip_suffix(['+', '-'])?.parse().ok().filter(|&n| n <= HOURS)?;
    let hours = if amount.ends_with('-') { -hours } else { hours };
    Some(Word::Turn { pins, hours: hours % HOURS })
}

/// The answer as cubers write it. The moves commute, so the puzzle is turned over only once.
pub(super) fn notation(answer: &Answer) -> Option<String> {
    let (mut front, mut back) = (Vec::new(), Vec::new());
    for turn in answer.grouped_moves() {
        let name = turn.name()?;
        match name.strip_prefix(FRONT) {
            Some(pins) => front.push(spell(pins, turn.steps())?),
            None => back.push(spell(name.strip_prefix(BACK)?, turn.steps())?),
        }
    }
    let has_moves = !answer.grouped_moves().is_empty();
    has_moves.then(|| [front, vec![TURN_OVER.into()], back].concat().join(" "))
}

/// Cubers count from `5-` to `6+`.
fn spell(pins: &str, steps: i32) -> Option<String> {
    let (name, _) = PINS.iter().find(|(_, own)| *own == pins)?;
    Some(match steps.rem_euclid(HOURS) {
        hours if hours <= HOURS / 2 => format!("{name}{hours}+"),
        hours => format!("{name}{}-", HOURS - hours),
    })
}
