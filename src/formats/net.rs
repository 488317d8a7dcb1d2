//! Game IDs of Simon Tatham's Net: `WxH:digits`, or `WxHw:digits` with wrapping.

use super::error::ReadError;
use super::evidence::{Evidence, Line};
use super::excerpt::Excerpt;
use super::game_id::{Game, Parameters};
use super::require::require;
use super::source::{Source, is_gap};
use crate::puzzle::{
    Board, Face, Parts, PipeRule, Pipes, Puzzle, Shape, Side, Sides, Turns, quoted,
};

/// The sides that the bits of a digit stand for, lowest first.
const BITS: [Side; 4] = [Side::Right, Side::Up, Side::Left, Side::Down];

/// The letters that may follow a digit, and the side where each puts a wall.
const WALLS: [(char, Side); 2] = [('v', Side::Right), ('h', Side::Down)];

pub(super) const GAME: Game = Game {
    name: "Net",
    links: ["net.html#", "sgtpuzzles:net:"],
    settings: "wba.e-+",
    example: "2x2:3618",
    board,
};

pub(super) fn evidence(line: &Line) -> Evidence {
    let is_id = GAME.split(line.text).is_some_and(|id| match id.description {
        // Flip's IDs have two parts.
        Some(tiles) if tiles.contains([',', '%']) => false,
        _ if id.has_many_digits_a_tile() => false,
        _ if id.has_height => true,
        // Much else starts with a number and a colon.
        Some(tiles) => {
            (1..=tiles.len()).contains(&id.parameters.places())
                && tiles.chars().all(|c| c.is_ascii_alphanumeric())
        }
        None => {
            !line.text.contains(is_gap) && line.text.ends_with(|c: char| c.is_ascii_alphanumeric())
        }
    });
    Evidence::strong_if(!line.is_comment() && (is_id || GAME.linked_id(line.text).is_some()))
}

pub(super) fn read(source: &mut Source) -> Result<Puzzle, ReadError> {
    GAME.read_id(&Excerpt::line(source)?)
}

fn board(excerpt: &Excerpt, size: &Parameters, description: &str) -> Result<Puzzle, ReadError> {
    let error = |at: usize, message: &str| excerpt.error(&description[at..], message);
    let (places, wrap) = (size.places(), size.settings.contains('w'));
    let board = Board::rectangle(size.rows, size.columns);
    let mut pipes = Pipes::new(vec![Sides::NONE; places], wrap, PipeRule::Tree);
    let mut tiles = 0;
    for (at, c) in description.char_indices().filter(|&(_, c)| !is_gap(c)) {
        let wall = WALLS.iter().find(|(letter, _)| c.eq_ignore_ascii_case(letter));
        match (c.to_digit(16), wall) {
            (Some(_), _) if tiles == places => {
                return Err(error(at, &format!("expected {places} tiles, found more")));
            }
            (Some(digit), _) => {
                let open = (0..4).filter(|bit| (digit >> bit) & 1 == 1);
                pipes.openings[tiles] = open.map(|bit| BITS[bit]).collect();
                tiles += 1;
            }
            (_, Some(&(_, side))) if tiles > 0 => pipes.add_wall(&board, tiles - 1, side),
            _ => {
                let found = quoted(&c.to_string());
                return Err(error(at, &format!("expected a hexadecimal digit, found {found}")));
            }
        }
    }
    if tiles < places {
        return Err(error(description.len(), &format!("expected {places} tiles, found {tiles}")));
    }
    let parts = Parts::new(board, Face::Pipes(pipes));
    Ok(Puzzle::new(Parts { turns: Turns::Either, ..parts })?)
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, String> {
    let Some(pipes) = puzzle.face().pipes().filter(|_| puzzle.drive().turns_tiles_alone()) else {
        return Err("the format holds only pipes whose tiles turn alone".into());
    };
    require(puzzle.shape() == Shape::Square, "the format holds only square tiles")?;
    require(pipes.separate.is_empty(), "the format has one pipe on a tile")?;
    require(pipes.terminals.is_empty(), "the format has no terminals")?;
    require(pipes.rule == PipeRule::Tree, "the format implies rule = \"tree\"")?;

    let board = puzzle.board();
    let mut id = format!("{}x{}{}:", board.columns, board.rows, if pipes.wrap { "w" } else { "" });
    for place in board.tiles() {
        let open = (0..4).filter(|&bit| pipes.openings[place].has(BITS[bit]));
        id.extend(char::from_digit(open.map(|bit| 1 << bit).sum(), 16));
        for (letter, side) in WALLS {
            if pipes.walls[place].has(side) && board.neighbour(place, side, pipes.wrap).is_some() {
                id.push(letter);
            }
        }
    }
    Ok(id + "\n")
}
