//! Keys that have no effect. Their files have to keep opening, so they get a warning and no error.

use crate::puzzle::board::Place;
use crate::puzzle::complaint::Warning;
use crate::puzzle::links::Wiring;
use crate::puzzle::parts::Parts;
use crate::puzzle::pattern::Pattern;

/// `is_stated` says whether the source gave a key, be it only to state its default.
pub(in crate::puzzle) fn idle_keys(
    parts: &Parts,
    is_stated: &dyn Fn(&str) -> bool,
) -> Vec<Warning> {
    let Parts { board, face, drive, .. } = parts;
    let mut warnings = Vec::new();

    if let Some(links) = drive.links() {
        if is_stated("links.wrap") && !links.can_wrap(board.shape) {
            let warning = Warning::no_effect("links.wrap", REACHING_ACROSS, WRAP_IS_FOR_PATTERNS);
            warnings.push(warning.with_help("for dials with ends, write stops = true in [dials]"));
        }
        if is_stated("links.wrap") && links.wiring == Wiring::Pattern(Pattern::RowColumn) {
            let why = "a move reaches its whole row and column as it is";
            warnings.push(Warning::no_effect("links.wrap", REACHING_ACROSS, why));
        }
        if is_stated("locked") && !parts.locked.iter().any(|&place| links.has_move_on(place)) {
            let mut warn = |why| warnings.push(Warning::no_effect("locked", "Locking", why));
            match links.wiring {
                Wiring::Named(_) => warn("named moves choose no tile"),
                Wiring::Tiles(_) => warn("none of its tiles has a move"),
                Wiring::Pattern(_) => {}
            }
        }
        if let Some((key, subject)) = first_idle_move(parts, &links.wiring) {
            let why = match face.stops() {
                Some(_) => "it would take a dial further than from one stop to the other",
                None => "each of its amounts comes to whole turns",
            };
            warnings.push(Warning::no_effect(key, subject, why));
        }
    }
    if is_stated("pipes.walls") {
        let mut warn = |why| warnings.push(Warning::no_effect("pipes.walls", "Adding walls", why));
        match face.pipes() {
            Some(pipes) if pipes.has_wall_between_tiles(board) => {}
            Some(_) => warn("none of its walls stands between two tiles"),
            None => warn("the tiles are not pipes"),
        }
    }

    // A file cannot have these without their tables, but a draft can.
    let homes = [
        ("gears.teeth", drive.all_teeth().is_some(), "the drive is not gears"),
        ("links.wrap", drive.links().is_some(), "the drive is not a pattern"),
        ("pipes.wrap", face.pipes().is_some(), "the tiles are not pipes"),
        ("pipes.bits", face.pipes().is_some(), "the tiles are not pipes"),
        ("pipes.terminals", face.pipes().is_some(), "the tiles are not pipes"),
        ("dials.stops", face.dials().is_some(), "the tiles are not dials"),
        ("dials.symbols", face.dials().is_some(), "the tiles are not dials"),
        ("dials.positions", face.dials().is_some(), "the tiles are not dials"),
        ("goal", false, "the objective takes no goal from a tile"),
    ];
    for (key, has_home, why) in homes {
        if !has_home && is_stated(key) {
            warnings.push(Warning::no_effect(key, "A setting", why));
        }
    }
    warnings
}

/// Its key, and what a player would call it. One is enough to show the slip, and a file may have thousands.
fn first_idle_move(parts: &Parts, wiring: &Wiring) -> Option<(String, String)> {
    let positions = i32::from(parts.face.positions(&parts.board));
    let is_idle = |effect: &[(Place, i32)]| match parts.face.stops() {
        Some(_) => effect.iter().any(|(_, by)| by.abs() >= positions),
        None => effect.iter().all(|(_, by)| by % positions == 0),
    };
    match wiring {
        Wiring::Named(named) => {
            let (name, _) = named.iter().find(|(_, effect)| is_idle(effect))?;
            Some((format!("links.moves.{name}"), format!("The move {name}")))
        }
        Wiring::Tiles(moves) => {
            let (place, _) = moves.iter().find(|(_, effect)| is_idle(effect))?;
            let tile = parts.board.name(*place);
            Some((format!("links.moves.{tile}"), format!("The move of {tile}")))
        }
        Wiring::Pattern(Pattern::Drawn(rows)) if parts.face.stops().is_none() => {
            let is_idle = rows.iter().flatten().all(|by| by % positions == 0);
            is_idle.then(|| ("links.pattern".to_owned(), "The pattern".to_owned()))
        }
        Wiring::Pattern(_) => None,
    }
}

const WRAP_IS_FOR_PATTERNS: &str = "it only lets a pattern reach across the edges of the \
    board, and dials go round regardless";

const REACHING_ACROSS: &str = "Reaching across opposite edges";
