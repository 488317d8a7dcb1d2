//! Pipes, walls and terminals.

use super::tiles::{names, no_such_side, piece, side_at};
use crate::puzzle::PipeSet;
use crate::service::failure::Failure;
use crate::{Draft, Look, Objective, PipeRule, Side, Sides, Tile};

fn toggle<T: PartialEq>(list: &mut Vec<T>, entry: T) {
    match list.iter().position(|other| *other == entry) {
        Some(index) => drop(list.remove(index)),
        None => list.push(entry),
    }
}

fn pipes_on(draft: &mut Draft, tile: Tile) -> Result<Vec<Sides>, Failure> {
    Ok(piece(draft, tile)?.look.pipes().unwrap_or_default().iter().collect())
}

fn put(draft: &mut Draft, tile: Tile, pipes: Vec<Sides>) -> Result<(), Failure> {
    let pipes = PipeSet::of(pipes).ok_or_else(|| Failure::new("two pipes cannot share a side"))?;
    piece(draft, tile)?.look = Look::of_pipes(pipes);
    Ok(())
}

pub fn set_pipes(draft: &mut Draft, tile: Tile, pipes: &[u8]) -> Result<(), Failure> {
    let sides_of = |&bits: &u8| Sides::from_bits(bits, draft.shape.sides_at(tile));
    let pipes = pipes.iter().map(sides_of).collect::<Option<_>>().ok_or_else(no_such_side)?;
    put(draft, tile, pipes)
}

/// A side that is opened becomes part of the tile's first pipe.
pub fn toggle_opening(draft: &mut Draft, tile: Tile, side: usize) -> Result<(), Failure> {
    let side = side_at(draft.shape, tile, side)?;
    let mut pipes = pipes_on(draft, tile)?;
    match pipes.iter().position(|pipe| pipe.has(side)) {
        Some(index) => pipes[index] = pipes[index].without(side),
        None if pipes.is_empty() => pipes.push(side.into()),
        None => pipes[0] = pipes[0].with(side),
    }
    put(draft, tile, pipes)
}

/// Moves an opening to another pipe of its tile. Repeated, it joins each of the others in turn, and is once a pipe by itself.
pub fn move_opening(draft: &mut Draft, tile: Tile, side: usize) -> Result<(), Failure> {
    let side = side_at(draft.shape, tile, side)?;
    let before = pipes_on(draft, tile)?;
    let own = before.iter().find(|pipe| pipe.has(side));
    let rest_of_own =
        own.ok_or_else(|| Failure::new("no pipe is open on this side"))?.without(side);
    let others = PipeSet::of(before.iter().map(|pipe| pipe.without(side))).unwrap_or_default();
    let mut pipes: Vec<Sides> = others.iter().chain([Sides::NONE]).collect();
    let index = pipes.iter().position(|&pipe| pipe == rest_of_own).unwrap_or(0);
    let index_before = index.checked_sub(1).unwrap_or(pipes.len() - 1);
    pipes[index_before] |= side.into();
    put(draft, tile, pipes)
}

pub fn toggle_wall(draft: &mut Draft, tile: Tile, side: usize) -> Result<(), Failure> {
    // A wall has a name from each of its tiles. A puzzle with only this one tells which is listed.
    let mut lone = draft.clone();
    lone.walls = vec![(tile, side_at(draft.shape, tile, side)?)];
    for wall in lone.build()?.to_draft().walls {
        toggle(&mut draft.walls, wall);
    }
    Ok(())
}

pub fn toggle_terminal(draft: &mut Draft, tile: Tile, side: Option<usize>) -> Result<(), Failure> {
    let side = side.map(|index| side_at(draft.shape, tile, index)).transpose()?;
    let is_one_beam = draft.words.are_of_mirrors() && draft.terminals.len() == 2;
    toggle(&mut draft.terminals, (tile, side));
    // A beam has two ends, so a new one takes the place of the older.
    if is_one_beam && draft.terminals.len() > 2 {
        draft.terminals.remove(0);
    }
    Ok(())
}

/// After a change to the board or the rule, drops the terminals that can no longer be, and gives a path
/// the two that it needs. A path still ends on the tile of an inlet that has lost its edge.
pub fn complete_terminals(draft: &mut Draft) {
    let objective = draft.objective;
    let is_path = objective.pipe_rule().is_some_and(PipeRule::has_route);
    if objective.pipe_rule().is_none() {
        return;
    }
    // Among separate pipes, a terminal needs a side.
    let has_one_pipe = |&tile: &Tile| {
        draft
            .piece(tile)
            .and_then(|piece| piece.look.pipes())
            .is_some_and(|pipes| !pipes.is_separate())
    };
    let all_tiles = names(draft);
    let tiles: Vec<Tile> = all_tiles.iter().copied().filter(has_one_pipe).collect();
    let listed = std::mem::take(&mut draft.terminals);
    let mut trial = draft.clone();
    trial.objective = Objective::Pipes(PipeRule::Closed);
    let mut is_inlet = |terminal: (Tile, Option<Side>)| {
        trial.terminals = vec![terminal];
        terminal.1.is_some() && trial.build().is_ok()
    };
    for (tile, side) in listed {
        let is_inlet = is_inlet((tile, side));
        let terminal = (tile, side.filter(|_| is_inlet));
        let can_be = is_inlet || is_path && tiles.contains(&tile);
        if can_be && !draft.terminals.contains(&terminal) {
            draft.terminals.push(terminal);
        }
    }
    for &corner in all_tiles.first().into_iter().chain(all_tiles.last()) {
        let is_taken = draft.terminals.iter().any(|&(tile, _)| tile == corner);
        if !is_path || draft.terminals.len() >= 2 || is_taken {
            continue;
        }
        if tiles.contains(&corner) {
            draft.terminals.push((corner, None));
        } else {
            let mut inlets = draft.shape.sides_at(corner).iter().map(|&side| (corner, Some(side)));
            draft.terminals.extend(inlets.find(|&inlet| is_inlet(inlet)));
        }
    }
}
