//! Walls and terminals.

use super::tiles::{names, side_at};
use crate::service::failure::Failure;
use crate::{Draft, Objective, PipeRule, Tile};

fn toggle<T: PartialEq>(list: &mut Vec<T>, entry: T) {
    match list.iter().position(|other| *other == entry) {
        Some(index) => drop(list.remove(index)),
        None => list.push(entry),
    }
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
    toggle(&mut draft.terminals, (tile, side));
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
    let (tiles, listed) = (names(draft), std::mem::take(&mut draft.terminals));
    let mut trial = draft.clone();
    trial.objective = Objective::Pipes(PipeRule::Closed);
    for (tile, side) in listed {
        trial.terminals = vec![(tile, side)];
        let is_inlet = side.is_some() && trial.build().is_ok();
        let terminal = (tile, side.filter(|_| is_inlet));
        let can_be = is_inlet || is_path && tiles.contains(&tile);
        if can_be && !draft.terminals.contains(&terminal) {
            draft.terminals.push(terminal);
        }
    }
    for &corner in tiles.first().into_iter().chain(tiles.last()) {
        let is_taken = draft.terminals.iter().any(|&(tile, _)| tile == corner);
        if is_path && draft.terminals.len() < 2 && !is_taken {
            draft.terminals.push((corner, None));
        }
    }
}
