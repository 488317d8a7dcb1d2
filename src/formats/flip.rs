//! Game IDs of Simon Tatham's Flip: `WxH:matrix,lights`, both as bits in hexadecimal digits.

use super::error::ReadError;
use super::evidence::{Evidence, Line};
use super::excerpt::Excerpt;
use super::game_id::{Game, Parameters};
use super::source::{Source, is_gap};
use crate::puzzle::{
    Board, Dials, DialsGoal, Drive, Effect, Face, Links, Parts, Puzzle, Turns, Wiring, counted,
    quoted,
};

pub(super) const GAME: Game = Game {
    name: "Flip",
    links: ["flip.html#", "sgtpuzzles:flip:"],
    settings: "cr",
    example: "2x1:9,8",
    board,
};

/// What parts the matrix from the lights, plainly and as a link escapes it.
const COMMAS: [&str; 3] = [",", "%2C", "%2c"];

const BITS_IN_A_DIGIT: usize = 4;

/// A set bit takes far more room as a link than as text, so the limit on text is not enough.
const MAX_LINKS: usize = 1 << 21;

pub(super) fn evidence(line: &Line) -> Evidence {
    let is_id = GAME.split(line.text).is_some_and(|id| {
        let parts = id.description.and_then(split_description);
        let has_matrix = parts.is_some_and(|(matrix, lights)| {
            let places = id.parameters.places();
            let fits = matrix.len() == digits_for(places.saturating_mul(places));
            !lights.contains(',') && (id.has_height || fits)
        });
        let has_settings = id.has_height && id.parameters.settings.contains(['c', 'r']);
        has_matrix || has_settings || id.has_many_digits_a_tile()
    });
    Evidence::strong_if(!line.is_comment() && (is_id || GAME.linked_id(line.text).is_some()))
}

pub(super) fn read(source: &mut Source) -> Result<Puzzle, ReadError> {
    GAME.read_id(&Excerpt::line(source)?)
}

fn split_description(description: &str) -> Option<(&str, &str)> {
    COMMAS.iter().find_map(|comma| description.split_once(comma))
}

fn digits_for(bits: usize) -> usize {
    bits.div_ceil(BITS_IN_A_DIGIT)
}

fn board(excerpt: &Excerpt, size: &Parameters, description: &str) -> Result<Puzzle, ReadError> {
    let places = size.places();
    let (matrix, lights) = split_description(description).ok_or_else(|| {
        excerpt.error_after(description, "expected a comma and the lights after the matrix")
    })?;

    let links = set_bits(excerpt, matrix, places.saturating_mul(places), "the matrix")?;
    let mut effects = vec![Effect::new(); places];
    for (count, bit) in links.enumerate() {
        if count == MAX_LINKS {
            return Err(excerpt.error(matrix, format!("a matrix has at most {MAX_LINKS} set bits")));
        }
        effects[bit / places].push((bit % places, 1));
    }
    let moves = effects.into_iter().enumerate().filter(|(_, effect)| !effect.is_empty());
    let links = Links { wiring: Wiring::on_tiles(moves.collect()), wrap: false };

    let mut start = vec![0; places];
    for place in set_bits(excerpt, lights, places, "the lights")? {
        start[place] = 1;
    }
    let goal = DialsGoal::Each(vec![Some(0); places]);
    let dials = Dials::new(2, start, goal);

    let board = Board::rectangle(size.rows, size.columns);
    let parts = Parts::new(board, Face::Dials(dials));
    Ok(Puzzle::new(Parts { drive: Drive::Links(links), turns: Turns::Either, ..parts })?)
}

/// Which of so many bits are set, where each digit has its highest bit first.
fn set_bits(
    excerpt: &Excerpt,
    text: &str,
    bits: usize,
    what: &str,
) -> Result<impl Iterator<Item = usize> + use<>, ReadError> {
    let mut digits = Vec::new();
    for (at, c) in text.char_indices().filter(|&(_, c)| !is_gap(c)) {
        let digit = c.to_digit(16).ok_or_else(|| {
            let found = quoted(&c.to_string());
            excerpt.error(&text[at..], format!("expected a hexadecimal digit, found {found}"))
        })?;
        digits.push(digit as u8);
    }
    if digits.len() != digits_for(bits) {
        let (expected, found) = (counted(digits_for(bits), "digit"), digits.len());
        return Err(excerpt.error(text, format!("expected {expected} for {what}, found {found}")));
    }
    Ok((0..bits)
        .filter(move |bit| digits[bit / BITS_IN_A_DIGIT] & (8 >> (bit % BITS_IN_A_DIGIT)) != 0))
}
