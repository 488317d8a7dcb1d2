//! Which wirings there are.

use rustc_hash::FxHashSet;

use crate::puzzle::board::{Board, Place};
use crate::puzzle::complaint::InvalidPuzzle;
use crate::puzzle::links::{Effect, Links, NamedMoves, Wiring};
use crate::puzzle::moves::{MAX_COUNT, is_move_name};
use crate::puzzle::parts::Parts;
use crate::puzzle::pattern::Pattern;
use crate::puzzle::text::quoted;
use crate::puzzle::tile::Tile;

/// Cells along a drawn pattern.
const LONGEST_SIDE: usize = 63;

pub(super) fn check(parts: &Parts, links: &Links) -> Result<(), InvalidPuzzle> {
    if links.wrap && !links.can_wrap(parts.board.shape) {
        let message = "only a pattern can wrap, and not on a board of centred rows";
        return Err(InvalidPuzzle::new("links.wrap", message));
    }
    match &links.wiring {
        Wiring::Pattern(Pattern::Drawn(rows)) => check_drawn(rows),
        Wiring::Pattern(_) => Ok(()),
        Wiring::Tiles(moves) => check_on_tiles(&parts.board, moves),
        Wiring::Named(named) if parts.locked.is_empty() => check_named(&parts.board, named),
        Wiring::Named(_) => {
            Err(InvalidPuzzle::new("locked", "named moves choose no tile, so none can be locked"))
        }
    }
}

fn check_drawn(rows: &[Vec<i32>]) -> Result<(), InvalidPuzzle> {
    let fault = |message: String| InvalidPuzzle::new("links.pattern", message);
    let (height, width) = (rows.len(), rows.first().map_or(0, Vec::len));
    if let Some(row) = rows.iter().position(|row| row.len() != width) {
        let (number, found) = (row + 1, rows[row].len());
        let fault = fault(format!("row 1 is {width} wide, but row {number} is {found}"));
        return Err(fault.with_help("write 0 for a tile that does not turn"));
    }
    if height % 2 == 0 || width % 2 == 0 {
        let fault = fault(format!("a drawn pattern has odd sides, but this is {height}×{width}"));
        return Err(fault.with_help(
            "add 0s until the chosen tile is in the middle: \"0 1 1\" turns it and the next one",
        ));
    }
    if height.max(width) > LONGEST_SIDE {
        return Err(fault(format!("a drawn pattern is at most {LONGEST_SIDE}×{LONGEST_SIDE}")));
    }
    // Wrapping may lay all cells on one tile.
    let steps: u64 = rows.iter().flatten().map(|steps| u64::from(steps.unsigned_abs())).sum();
    if !(1..=u64::from(MAX_COUNT)).contains(&steps) {
        return Err(fault(format!("a drawn pattern has from 1 to {MAX_COUNT} steps in all")));
    }
    Ok(())
}

fn check_on_tiles(board: &Board, moves: &[(Place, Effect)]) -> Result<(), InvalidPuzzle> {
    check_any(moves.len())?;
    for (index, (place, effect)) in moves.iter().enumerate() {
        let tile = board.name(*place);
        if index > 0 && moves[index - 1].0 == *place {
            return Err(
                InvalidPuzzle::new("links.moves", format!("{tile} has two moves")).at_tile(tile)
            );
        }
        check_effect(board, &tile, effect)?;
    }
    Ok(())
}

fn check_named(board: &Board, named: &NamedMoves) -> Result<(), InvalidPuzzle> {
    check_any(named.len())?;
    for (index, (name, effect)) in named.iter().enumerate() {
        if !is_move_name(name) {
            let message = format!(
                "{} cannot be the name of a move, which is one word such as A or left_lever",
                quoted(name)
            );
            let fault = InvalidPuzzle::new("links.moves", message).at_word(name);
            return Err(fault.with_help(advice_on_name(name)));
        }
        if named.find(name) != Some(index) {
            return Err(InvalidPuzzle::new(
                format!("links.moves.{name}"),
                "two moves have this name",
            ));
        }
        check_effect(board, &name, effect)?;
    }
    Ok(())
}

fn advice_on_name(name: &str) -> String {
    if Tile::parse(name).is_some() {
        return "the keys are all tiles or all names: give the other moves tiles too, or this one a name".into();
    }
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    let as_tile =
        Tile::parse(&words.concat()).or_else(|| Tile::parse(&format!("r{}", words.join("c"))));
    let joined: String = words.join("_").chars().take(32).collect();
    let fitting = match as_tile {
        Some(tile) => tile.to_string(),
        None if joined.is_empty() => "another key".to_owned(),
        None if is_move_name(&joined) => joined,
        None => format!("M{joined}"),
    };
    format!(
        "write {fitting}: a key is a tile such as r1c2, or a letter and then letters, digits or _"
    )
}

fn check_any(moves: usize) -> Result<(), InvalidPuzzle> {
    if moves == 0 {
        Err(InvalidPuzzle::new("links.moves", "expected at least one move"))
    } else {
        Ok(())
    }
}

fn check_effect(
    board: &Board,
    key: &dyn std::fmt::Display,
    effect: &[(Place, i32)],
) -> Result<(), InvalidPuzzle> {
    let fault = |message: String| InvalidPuzzle::new(format!("links.moves.{key}"), message);
    if effect.is_empty() {
        return Err(fault("a move turns at least one tile".into()));
    }
    let mut listed = FxHashSet::default();
    for &(place, steps) in effect {
        let tile = board.name(place);
        if !listed.insert(place) {
            return Err(fault(format!("{tile} is listed twice")).at_tile(tile));
        }
        if !(1..=MAX_COUNT).contains(&steps.unsigned_abs()) {
            let message = format!("a move turns a tile by 1 to {MAX_COUNT} steps, either way");
            return Err(fault(message).at_tile(tile));
        }
    }
    Ok(())
}
