//! What each drive asks of the face, the turns and the locks.

use super::board::check_sides;
use super::links;
use crate::puzzle::complaint::{InvalidPuzzle, TurnsError};
use crate::puzzle::drive::Drive;
use crate::puzzle::face::Face;
use crate::puzzle::parts::Parts;
use crate::puzzle::turns::Turns;

pub(super) fn check(parts: &Parts) -> Result<(), InvalidPuzzle> {
    check_turns(&parts.drive, parts.turns)
        .map_err(|error| InvalidPuzzle::new("turns", error.to_string()))?;
    match &parts.drive {
        Drive::Free => Ok(()),
        Drive::Gears(teeth) => {
            check_sides("gears.teeth", &parts.board, teeth)?;
            check_gears(&parts.face)
        }
        Drive::Links(wired) => links::check(parts, wired),
    }
}

#[inline]
pub(in crate::puzzle) fn check_turns(drive: &Drive, turns: Turns) -> Result<(), TurnsError> {
    if turns == Turns::Any && !drive.has_fixed_effects() { Err(TurnsError) } else { Ok(()) }
}

/// Teeth sit on the four sides of a tile, so a step has to be a quarter turn.
fn check_gears(face: &Face) -> Result<(), InvalidPuzzle> {
    match face.dials() {
        Some(dials) if dials.stops => {
            let message = "gears go round, and so have no end stops";
            let help = "stops go with dials that turn alone, and with links";
            Err(InvalidPuzzle::new("dials.stops", message).with_help(help))
        }
        Some(dials) if dials.positions != 4 => {
            let key = if dials.symbols.is_empty() { "dials.positions" } else { "dials.symbols" };
            let message = format!("gears need four positions, not {}", dials.positions);
            let help = "if a move always turns the same dials, list them under [links.moves]";
            Err(InvalidPuzzle::new(key, message).with_help(help))
        }
        _ => Ok(()),
    }
}
