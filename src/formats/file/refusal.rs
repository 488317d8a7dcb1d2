//! Pointing at what validation refused.

use super::cell::Cell;
use super::document::Node;
use super::fault::Fault;
use super::field::Field;
use crate::puzzle::{InvalidPuzzle, Tile, split_count};

/// The fault at the key that `why` names, or as near to it as the document has anything.
pub(super) fn locate(root: &Field, why: &InvalidPuzzle) -> Fault {
    let tables = why.key().rmatch_indices('.').map(|(dot, _)| &why.key()[..dot]);
    let mut keys = [why.key()].into_iter().chain(tables);
    let field = keys.find_map(|key| root.follow(key)).unwrap_or(root.clone());
    match why.word().and_then(|word| field.get(word)) {
        Some(inner) => inner.fault_at_key(why.message()).advised_by(why),
        None => field.refuse(culprit(field.node, why), why),
    }
}

/// The cell that `why` is about. Of two that are the same, the second is the one too many.
pub(super) fn culprit<'a>(node: &'a Node, why: &InvalidPuzzle) -> Option<Cell<'a>> {
    if let Some(items) = node.items() {
        return items.iter().rev().find_map(|item| culprit(item, why));
    }
    let whole = Cell::of(node)?;
    let items = || whole.text.split(',').flat_map(|part| whole.part(part).words());
    let is_the_word = |cell: &Cell| Some(cell.text) == why.word();
    let is_the_tile = |cell: &Cell| why.tile().is_some() && tile_in(cell.text) == why.tile();
    let word = whole.words().chain(items()).filter(is_the_word).last();
    let in_packed_row = || whole.characters().find(is_the_word);
    word.or_else(|| items().filter(is_the_tile).last()).or_else(in_packed_row)
}

fn tile_in(item: &str) -> Option<Tile> {
    let (name, _count) = split_count(item).ok()?;
    Tile::parse(name)
}
