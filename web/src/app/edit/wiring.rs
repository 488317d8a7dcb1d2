//! What a move turns, as a player finds it out: one handle at a time.

use serde::{Deserialize, Serialize};
use turnwise::{Draft, Mechanism, Move, Pattern, Puzzle, Tile, Turns};

use super::tiles::{names, pieces};
use crate::failure::Failure;

/// Tiles, each with its clockwise steps.
type Effect = Vec<(Tile, i32)>;

/// The kinds of mechanism, without their particulars.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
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
            Mechanism::Pattern(_) => Self::Drawn,
            Mechanism::OnTiles(_) => Self::Tiles,
            Mechanism::Named(_) => Self::Named,
            _ => Self::Free,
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
            let effects = moves_on_tiles(draft)?.into_iter().map(|(_, effect)| effect);
            let letters = ('A'..='Z').map(String::from);
            let names = letters.chain((27..).map(|number| format!("M{number}")));
            Mechanism::Named(names.zip(effects).collect())
        }
    };
    draft.wraps_pattern &= drive.can_wrap();
    Ok(())
}

fn moves_on_tiles(draft: &Draft) -> Result<Vec<(Tile, Effect)>, Failure> {
    let tiles = names(draft).into_iter();
    match &draft.mechanism {
        Mechanism::OnTiles(moves) => Ok(moves.clone()),
        Mechanism::Named(moves) if moves.len() > tiles.len() => {
            Err(Failure::new("there are more named moves than tiles to give them to"))
        }
        Mechanism::Named(moves) => {
            Ok(tiles.zip(moves).map(|(tile, (_, effect))| (tile, effect.clone())).collect())
        }
        Mechanism::Pattern(_) => {
            let puzzle = unhindered(draft)?;
            let mut moves = Vec::new();
            for tile in tiles {
                moves.push((tile, puzzle.start().effect(&Move::new(tile, 1))?));
            }
            moves.retain(|(_, effect)| !effect.is_empty());
            Ok(moves)
        }
        _ => Ok(tiles.map(|tile| (tile, vec![(tile, 1)])).collect()),
    }
}

/// The same puzzle with nothing to keep a clockwise move from being played.
fn unhindered(draft: &Draft) -> Result<Puzzle, Failure> {
    let mut draft = draft.clone();
    draft.turns = Turns::Clockwise;
    draft.has_stops = false;
    for piece in pieces(&mut draft) {
        piece.is_locked = false;
    }
    Ok(draft.build()?)
}

/// What one clockwise step of a tile or a name turns. Nothing, if it has no move yet.
pub fn effect_of(draft: &Draft, handle: &str) -> Result<Effect, Failure> {
    let puzzle = unhindered(draft)?;
    let chosen = puzzle.parse_moves(handle).unwrap_or_default();
    Ok(chosen.first().and_then(|next| puzzle.start().effect(next).ok()).unwrap_or_default())
}

pub fn wire(draft: &mut Draft, handle: &str, tile: Tile, by: Option<i32>) -> Result<(), Failure> {
    let mut effect = effect_of(draft, handle)?;
    let before = effect.iter().position(|&(other, _)| other == tile).map(|at| effect.remove(at).1);
    let has_two_ways = draft.positions != Some(2) || draft.has_stops;
    let next_in_turn = match before {
        None => 1,
        Some(1) if has_two_ways => -1,
        Some(_) => 0,
    };
    let steps = by.map_or(next_in_turn, |by| before.unwrap_or(0).saturating_add(by));
    if steps != 0 {
        effect.push((tile, steps));
    }
    effect.sort_unstable();
    set_effect(draft, handle, effect)
}

/// A handle that turns nothing has no move.
pub fn set_effect(draft: &mut Draft, handle: &str, effect: Effect) -> Result<(), Failure> {
    if !matches!(draft.mechanism, Mechanism::Named(_)) {
        set_drive(draft, Drive::Tiles)?;
    }
    let tile = names(draft).into_iter().find(|tile| tile.to_string() == handle);
    match (&mut draft.mechanism, tile) {
        (Mechanism::Named(moves), _) => replace(moves, handle.to_owned(), effect),
        (Mechanism::OnTiles(moves), Some(tile)) => replace(moves, tile, effect),
        _ => return Err(Failure::new(format!("there is no tile at {handle}"))),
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
        *old = name;
    }
}

/// Takes the tiles that are gone out of every move.
pub fn keep_only(mechanism: &mut Mechanism, is_there: impl Fn(&Tile) -> bool) {
    let still_turns = |effect: &mut Effect| {
        effect.retain(|(tile, _)| is_there(tile));
        !effect.is_empty()
    };
    match mechanism {
        Mechanism::Named(moves) => moves.retain_mut(|(_, effect)| still_turns(effect)),
        Mechanism::OnTiles(moves) => {
            moves.retain_mut(|(tile, effect)| is_there(tile) && still_turns(effect));
        }
        _ => {}
    }
}
