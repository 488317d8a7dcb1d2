//! Words have to fit into a sentence, and names have to be for something that is there.

use crate::puzzle::complaint::InvalidPuzzle;
use crate::puzzle::parts::Parts;
use crate::puzzle::text::{is_gap, quoted};
use crate::puzzle::words::Words;

/// In characters. Every step of a solution repeats a word.
const LONGEST_WORD: usize = 200;

pub(super) fn check(parts: &Parts, words: &Words) -> Result<(), InvalidPuzzle> {
    for (key, word) in words.by_key() {
        check_word(&format!("words.{key}"), word)?;
    }
    for (key, name) in words.names() {
        check_word(&format!("words.names.{key}"), name)?;
    }
    if let Some(tile) = words.tile_names.keys().find(|&&tile| parts.board.find(tile).is_none()) {
        let fault = InvalidPuzzle::new("words.names", format!("the board has no tile {tile}"));
        return Err(fault.at_word(&tile.to_string()));
    }
    let is_a_move =
        |name: &str| parts.drive.named_moves().is_some_and(|it| it.find(name).is_some());
    if let Some(name) = words.move_names.keys().find(|name| !is_a_move(name)) {
        let message = format!("{} is neither a tile nor a named move", quoted(name));
        let help = "a name is for a tile such as r1c2, or for a key of [links.moves]";
        return Err(InvalidPuzzle::new("words.names", message).at_word(name).with_help(help));
    }
    Ok(())
}

fn check_word(key: &str, word: &str) -> Result<(), InvalidPuzzle> {
    if word.chars().all(is_gap) {
        return Err(InvalidPuzzle::new(key, "a word cannot be empty"));
    }
    if word.chars().count() > LONGEST_WORD {
        return Err(InvalidPuzzle::new(
            key,
            format!("a word has at most {LONGEST_WORD} characters"),
        ));
    }
    Ok(())
}
