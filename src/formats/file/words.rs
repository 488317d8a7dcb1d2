//! The `words` table.

use super::fault::Fault;
use super::field::Field;
use super::keys;
use crate::puzzle::{Draft, Tile};

pub(super) fn read(table: &Field, draft: &mut Draft) -> Result<(), Fault> {
    draft.words.tile = table.optional_string("tile")?;
    draft.words.verb = table.optional_string("verb")?;
    draft.words.forwards = table.optional_string("forwards")?;
    draft.words.backwards = table.optional_string("backwards")?;
    match table.get("names") {
        Some(names) => names.fields()?.try_for_each(|field| read_name(&field, draft)),
        None => Ok(()),
    }
}

fn read_name(field: &Field, draft: &mut Draft) -> Result<(), Fault> {
    let name = field.string()?.to_owned();
    if let Some(tile) = Tile::parse(field.key) {
        return match draft.words.tile_names.insert(tile, name) {
            Some(_) => Err(field.fault_at_key(format!("{tile} has two names"))),
            None => Ok(()),
        };
    }
    // In TOML, a key that is added at the end of the file lands among the names.
    let moves = draft.mechanism.named_moves().unwrap_or_default();
    if let Some(home) = keys::home(field.key)
        && !moves.iter().any(|(key, _)| key == field.key)
    {
        let message = format!("{} is neither a tile nor a named move", field.key);
        return Err(field.fault_at_key(message).with_help(home));
    }
    draft.words.move_names.insert(field.key.to_owned(), name);
    Ok(())
}
