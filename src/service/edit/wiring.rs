//! What a move turns, as a player finds it out: one handle at a time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::table::{self, Effect, Wiring};
use super::tiles::{first_look, names};
use crate::service::failure::Failure;
use crate::{Draft, Mechanism, Pattern, Tile};

/// The kinds of mechanism, without their particulars.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Drive {
    Free,
    Gears,
    Cross,
    Square,
    Diagonal,
    RowColumn,
    Drawn,
    Tiles,
    Named,
}

impl Drive {
    pub fn of(mechanism: &Mechanism) -> Self {
        match mechanism {
            Mechanism::Gears => Self::Gears,
            Mechanism::Pattern(Pattern::Cross) => Self::Cross,
            Mechanism::Pattern(Pattern::Square) => Self::Square,
            Mechanism::Pattern(Pattern::Diagonal) => Self::Diagonal,
            Mechanism::Pattern(Pattern::RowColumn) => Self::RowColumn,
            Mechanism::Pattern(Pattern::Drawn(_)) => Self::Drawn,
            Mechanism::OnTiles(_) => Self::Tiles,
            Mechanism::Named(_) => Self::Named,
            Mechanism::Free => Self::Free,
        }
    }

    /// Whether reaching across opposite edges makes a difference to it.
    pub fn can_wrap(self) -> bool {
        matches!(self, Self::Cross | Self::Square | Self::Diagonal | Self::Drawn)
    }
}

/// A table of moves starts from what the moves did before.
pub fn set_drive(draft: &mut Draft, drive: Drive) -> Result<(), Failure> {
    if drive == Drive::of(&draft.mechanism) {
        return Ok(());
    }
    draft.mechanism = match drive {
        Drive::Free => Mechanism::Free,
        Drive::Gears => Mechanism::Gears,
        Drive::Cross => Mechanism::Pattern(Pattern::Cross),
        Drive::Square => Mechanism::Pattern(Pattern::Square),
        Drive::Diagonal => Mechanism::Pattern(Pattern::Diagonal),
        Drive::RowColumn => Mechanism::Pattern(Pattern::RowColumn),
        Drive::Drawn => Mechanism::Pattern(Pattern::Drawn(vec![vec![1]])),
        Drive::Tiles => Mechanism::OnTiles(moves_on_tiles(draft)?),
        Drive::Named => {
            let moves = moves_on_tiles(draft)?.into_iter();
            Mechanism::Named(moves.map(|(tile, effect)| (name_after(tile), effect)).collect())
        }
    };
    draft.wraps_pattern &= drive.can_wrap();
    Ok(())
}

/// A name that tells which tile a move came from, so that it can go back there.
fn name_after(tile: Tile) -> String {
    format!("at_{tile}")
}

/// Of named moves, only those that are named after a tile have one to go to.
fn moves_on_tiles(draft: &Draft) -> Result<Vec<(Tile, Effect)>, Failure> {
    let Some(named) = draft.mechanism.named_moves() else {
        return Ok(Wiring::of(draft).on(draft)?.table());
    };
    let by_name: BTreeMap<&String, &Effect> =
        named.iter().map(|(name, effect)| (name, effect)).collect();
    let own_move = |tile: Tile| Some((tile, (*by_name.get(&name_after(tile))?).clone()));
    let table: Vec<_> = names(draft).into_iter().filter_map(own_move).collect();
    if table.is_empty() { Ok(Wiring::ALONE.on(draft)?.table()) } else { Ok(table) }
}

/// What one clockwise step of a tile or a name turns. Nothing, if it has no move yet.
pub fn effect_of(draft: &Draft, handle: &str) -> Result<Effect, Failure> {
    Ok(Wiring::of(draft).on(draft)?.effect_of(handle))
}

pub fn wire(draft: &mut Draft, handle: &str, tile: Tile, by: Option<i32>) -> Result<(), Failure> {
    let mut effect = effect_of(draft, handle)?;
    let before = effect.iter().position(|&(other, _)| other == tile).map(|at| effect.remove(at).1);
    let steps = match by {
        Some(by) => before.unwrap_or(0).saturating_add(by),
        None => i32::from(before.is_none()),
    };
    if steps != 0 {
        effect.push((tile, steps));
    }
    effect.sort_unstable();
    set_effect(draft, handle, effect)?;
    return_to_pattern(draft)
}

/// Makes a table that spells out a pattern that pattern, so that a mark which is taken back leaves no trace.
fn return_to_pattern(draft: &mut Draft) -> Result<(), Failure> {
    let Mechanism::OnTiles(moves) = &draft.mechanism else { return Ok(()) };
    let Some(Wiring { mechanism, wraps }) = table::spelled_out(draft, moves)? else {
        return Ok(());
    };
    // Other tiles than dials are offered for wiring only while they have links.
    if mechanism != Mechanism::Free || first_look(draft).position().is_some() {
        (draft.mechanism, draft.wraps_pattern) = (mechanism, wraps);
    }
    Ok(())
}

/// A handle that turns nothing has no move.
pub fn set_effect(draft: &mut Draft, handle: &str, effect: Effect) -> Result<(), Failure> {
    if draft.mechanism.named_moves().is_none() {
        set_drive(draft, Drive::Tiles)?;
    }
    let tile = names(draft).into_iter().find(|tile| tile.to_string() == handle);
    match (&mut draft.mechanism, tile) {
        (Mechanism::Named(moves), _) => replace(moves, handle.to_owned(), effect),
        (Mechanism::OnTiles(moves), Some(tile)) => replace(moves, tile, effect),
        (Mechanism::OnTiles(_) | Mechanism::Free | Mechanism::Gears | Mechanism::Pattern(_), _) => {
            return Err(Failure::new(format!("there is no tile at {handle}")));
        }
    }
    Ok(())
}

fn replace<Key: PartialEq>(moves: &mut Vec<(Key, Effect)>, key: Key, effect: Effect) {
    match moves.iter_mut().find(|(other, _)| *other == key) {
        Some((_, old)) => *old = effect,
        None => moves.push((key, effect)),
    }
    moves.retain(|(_, effect)| !effect.is_empty());
}

pub fn rename(draft: &mut Draft, handle: &str, name: String) {
    if let Mechanism::Named(moves) = &mut draft.mechanism
        && let Some((old, _)) = moves.iter_mut().find(|(old, _)| old == handle)
    {
        if let Some(in_words) = draft.words.move_names.remove(handle) {
            draft.words.move_names.insert(name.clone(), in_words);
        }
        *old = name;
    }
}
