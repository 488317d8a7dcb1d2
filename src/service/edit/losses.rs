//! What one board has and another lacks, in words for a player.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt;

use super::positions::name_if_counted_from_one;
use super::table::{Effect, in_reading_order};
use crate::puzzle::{listed, printable, quoted};
use crate::{Draft, Mechanism, Pattern, Piece, Side, Tile};

/// So many tiles or moves are named. The rest are counted.
const MOST_NAMED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Looks,
    Goals,
    Teeth,
    Locks,
    Holes,
    Walls,
    Inlets,
    Terminals,
    TileMoves,
    NamedMoves,
    Symbols,
    Names,
    Pattern,
    Wrapping,
}

#[derive(Debug)]
pub struct Loss {
    pub part: Part,
    /// The tiles, moves or positions that it is about. None, for a part of the board as a whole.
    names: Vec<String>,
}

impl Loss {
    /// `None` if it is about nothing.
    fn of(part: Part, names: impl IntoIterator<Item = impl ToString>) -> Option<Self> {
        let names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
        (!names.is_empty()).then_some(Self { part, names })
    }

    pub fn whole(part: Part) -> Self {
        Self { part, names: Vec::new() }
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (one, many) = match self.part {
            Part::Looks => ("What is on", "What is on"),
            Part::Goals => ("The goal of", "The goals of"),
            Part::Teeth => ("The teeth of", "The teeth of"),
            Part::Locks => ("The lock on", "The locks on"),
            Part::Holes => ("The hole at", "The holes at"),
            Part::Walls => ("The walls of", "The walls of"),
            Part::Inlets => ("The inlet at", "The inlets at"),
            Part::Terminals => ("The terminal at", "The terminals at"),
            Part::TileMoves => ("The present wiring of", "The present wiring of"),
            Part::NamedMoves => ("The move", "The moves"),
            Part::Symbols => ("The position named", "The positions' names"),
            Part::Names => ("The name", "The names"),
            Part::Pattern => return f.write_str("The pattern by which its moves fit any size"),
            Part::Wrapping => return f.write_str("The switch for reaching across opposite edges"),
        };
        let words = if self.names.len() == 1 { one } else { many };
        write!(f, "{words} {}", printable(&listed(&self.names, MOST_NAMED)))
    }
}

/// All that `before` has, and that `after` lacks or has otherwise.
pub fn between(mut before: Draft, mut after: Draft) -> Vec<Loss> {
    name_if_counted_from_one(&mut before);
    name_if_counted_from_one(&mut after);
    let mut losses = of_places(&before, &after);
    losses.extend(of_pipework(&before, &after));
    losses.extend(of_moves(&before.mechanism, &after.mechanism));
    if before.wraps_pattern && !after.wraps_pattern {
        losses.push(Loss::whole(Part::Wrapping));
    }
    if before.symbols != after.symbols {
        losses.extend(Loss::of(Part::Symbols, &before.symbols));
    }
    let names_left: HashSet<(String, &str)> = after.words.names().collect();
    let lost_names = before.words.names().filter(|name| !names_left.contains(name));
    losses.extend(Loss::of(Part::Names, lost_names.map(|(_, name)| quoted(name))));
    losses
}

fn places(draft: &Draft) -> BTreeMap<Tile, Option<&Piece>> {
    let mut places = BTreeMap::new();
    for (row, pieces) in (1..).zip(&draft.rows) {
        places.extend(
            (1..).zip(pieces).map(|(column, piece)| (Tile::new(row, column), piece.as_ref())),
        );
    }
    places
}

fn of_places(before: &Draft, after: &Draft) -> Vec<Loss> {
    let (before, after) = (places(before), places(after));
    let now_at = |tile: &Tile| after.get(tile).copied().flatten();
    let lost = |part, is_lost: fn(&Piece, Option<&Piece>) -> bool| {
        let tiles =
            before.iter().filter(|(tile, old)| old.is_some_and(|old| is_lost(old, now_at(tile))));
        Loss::of(part, tiles.map(|(tile, _)| tile))
    };
    let filled = before.iter().filter(|(tile, old)| old.is_none() && now_at(tile).is_some());
    let losses = [
        lost(Part::Looks, |old, new| new.is_none_or(|new| new.look != old.look)),
        lost(Part::Goals, |old, new| new.and_then(|new| new.goal.as_ref()) != old.goal.as_ref()),
        lost(Part::Teeth, |old, new| {
            !old.teeth.is_empty() && new.is_none_or(|new| new.teeth != old.teeth)
        }),
        lost(Part::Locks, |old, new| old.is_locked && new.is_none_or(|new| !new.is_locked)),
        Loss::of(Part::Holes, filled.map(|(tile, _)| tile)),
    ];
    losses.into_iter().flatten().collect()
}

fn of_pipework(before: &Draft, after: &Draft) -> Vec<Loss> {
    let walls_left: HashSet<&(Tile, Side)> = after.walls.iter().collect();
    let walls = before.walls.iter().filter(|wall| !walls_left.contains(wall));
    let terminals = before.terminals.iter().filter(|terminal| !after.terminals.contains(terminal));
    let tiles_of = |has_side: bool| -> BTreeSet<Tile> {
        terminals
            .clone()
            .filter(|(_, side)| side.is_some() == has_side)
            .map(|(tile, _)| *tile)
            .collect()
    };
    let losses = [
        Loss::of(Part::Walls, walls.map(|(tile, _)| *tile).collect::<BTreeSet<_>>()),
        Loss::of(Part::Inlets, tiles_of(true)),
        Loss::of(Part::Terminals, tiles_of(false)),
    ];
    losses.into_iter().flatten().collect()
}

/// A pattern that has a name is one choice away, and so no loss.
fn of_moves(before: &Mechanism, after: &Mechanism) -> Option<Loss> {
    match (before, after) {
        (Mechanism::Pattern(Pattern::Drawn(_)), _) => {
            (before != after).then(|| Loss::whole(Part::Pattern))
        }
        (Mechanism::Named(old), Mechanism::Named(new)) => {
            let changed = changed_keys(old, new);
            Loss::of(
                Part::NamedMoves,
                old.iter().map(|(name, _)| name).filter(|name| changed.contains(name)),
            )
        }
        (Mechanism::Named(old), _) => Loss::of(Part::NamedMoves, old.iter().map(|(name, _)| name)),
        (Mechanism::OnTiles(old), Mechanism::OnTiles(new)) => {
            Loss::of(Part::TileMoves, changed_keys(old, new))
        }
        (Mechanism::OnTiles(old), _) => Loss::of(Part::TileMoves, old.iter().map(|(tile, _)| tile)),
        (Mechanism::Free | Mechanism::Gears | Mechanism::Pattern(_), _) => None,
    }
}

/// The keys whose moves differ between two tables, or that have a move in just one.
fn changed_keys<'a, Key: Ord>(
    old: &'a [(Key, Effect)],
    new: &'a [(Key, Effect)],
) -> BTreeSet<&'a Key> {
    let moves_in = |table: &'a [(Key, Effect)]| -> BTreeSet<(&Key, Effect)> {
        table.iter().map(|(key, effect)| (key, in_reading_order(effect))).collect()
    };
    moves_in(old).symmetric_difference(&moves_in(new)).map(|(key, _)| *key).collect()
}
