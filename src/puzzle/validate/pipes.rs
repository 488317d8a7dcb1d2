//! What pipes ask of their sides, walls and terminals.

use rustc_hash::FxHashSet;

use super::board::{check_sides, check_wrap};
use crate::puzzle::PipeRule;
use crate::puzzle::board::Board;
use crate::puzzle::complaint::InvalidPuzzle;
use crate::puzzle::face::Pipes;
use crate::puzzle::shape::Shape;
use crate::puzzle::sides::Side;

pub(super) fn check(board: &Board, pipes: &Pipes) -> Result<(), InvalidPuzzle> {
    check_wrap(board, pipes.wrap, "pipes.wrap")?;
    check_sides("pipes.tiles", board, &pipes.openings)?;
    check_sides("pipes.walls", board, &pipes.walls)?;
    check_sides("pipes.terminals", board, &pipes.inlets)?;
    if !pipes.bits.is_empty() {
        check_bits(board.shape, &pipes.bits)?;
    }

    let mut listed = FxHashSet::default();
    for &(place, side) in &pipes.terminals {
        let tile = board.name(place);
        let name = board.name_with_side(place, side);
        let facing = side.and_then(|side| board.neighbour(place, side, pipes.wrap));
        let fault = |message: String| {
            InvalidPuzzle::new("pipes.terminals", message).at_tile(tile).at_word(&name)
        };
        return Err(match (side, facing) {
            _ if !listed.insert((place, side)) => fault(format!("{name} is listed twice")),
            (None, _) if pipes.on(place).is_separate() => {
                fault(format!("{tile} has separate pipes, so a terminal there needs a side"))
            }
            (None, _) if pipes.rule.has_route() => continue,
            (None, _) => {
                fault(format!("the terminal {tile} has no side, which only a path allows"))
                    .with_help("such a terminal needs rule = \"path\" or \"sealed\"")
            }
            (Some(_), Some(other)) => fault(format!(
                "an inlet faces no tile, but that of {tile} faces {}",
                board.name(other)
            )),
            (Some(side), None) if pipes.walls[place].has(side) => {
                fault(format!("one side of {tile} cannot be both an inlet and a wall"))
            }
            (Some(_), None) => continue,
        });
    }
    if pipes.rule.has_route() && pipes.terminals.len() < 2 {
        let key = if pipes.terminals.is_empty() { "pipes.rule" } else { "pipes.terminals" };
        let route = if pipes.rule == PipeRule::Sealed { "a sealed path" } else { "a path" };
        let fault = InvalidPuzzle::new(key, format!("{route} needs two terminals or more"));
        return Err(fault.with_help("list them, as in terminals = \"r1c1 r2c3\""));
    }
    Ok(())
}

pub(crate) fn check_bits(shape: Shape, bits: &[Side]) -> Result<(), InvalidPuzzle> {
    let sides = shape.tiling().sides();
    if bits.len() == sides.len() && sides.iter().all(|side| bits.contains(side)) {
        return Ok(());
    }
    let message =
        format!("expected each side once ({}), from the lowest bit up", shape.side_names(&sides));
    Err(InvalidPuzzle::new("pipes.bits", message))
}
