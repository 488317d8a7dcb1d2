//! Listing the sealed networks, each once.
//!
//! The network starts as the root's pipe. The first of its openings that leads to no pipe yet gets one, in every way, until
//! none is left. It counts if it holds all terminals by then.

use super::flood::Flood;
use super::plumbing::Plumbing;
use super::route::Route;
use crate::puzzle::{Place, Sides};
use crate::solve::budget::Halt;
use crate::solve::search::deduction::Next;

/// A tile that water comes to, and the pipes that could take it.
struct Fork {
    place: Place,
    untried: Vec<Sides>,
    /// How many pipes are laid before it, and how many of those have no open end.
    laid: usize,
    closed: usize,
}

pub(super) fn walk(
    plumbing: &Plumbing,
    mut visit: impl FnMut(&Route, bool) -> Result<Next, Halt>,
) -> Result<(), Halt> {
    let (mut route, mut flood) = (Route::new(plumbing), Flood::new(plumbing));
    let root = plumbing.root();
    let mut forks = vec![fork(&route, root.place, root.inlet, 0)];
    while let Some(Fork { place, untried, laid, closed }) = forks.last_mut() {
        plumbing.budget.spend(1)?;
        route.truncate(*laid);
        let Some(pipe) = untried.pop() else {
            forks.pop();
            continue;
        };
        route.lay_whole(*place, pipe);
        if !can_be_answered(&route, *place, pipe) || !flood.may_wet_terminals(&mut route)? {
            continue;
        }
        let next = first_open_end(&route, *closed);
        if next.is_none() && route.missing_terminals().next().is_some() {
            continue;
        }
        match visit(&route, next.is_none())? {
            Next::Stop => break,
            Next::Continue => forks.extend(next),
            Next::Skip => {}
        }
    }
    Ok(())
}

fn fork(route: &Route, place: Place, entry: Sides, closed: usize) -> Fork {
    let pipes =
        route.turns(place).iter().filter_map(|turn| route.plumbing.pipe(place, turn, entry));
    let mut untried: Vec<Sides> = pipes.collect();
    untried.sort_unstable_by_key(|pipe| pipe.0);
    untried.dedup();
    Fork { place, untried, laid: route.laid.len(), closed }
}

/// Whether each opening of this pipe faces a tile that can open there.
fn can_be_answered(route: &Route, place: Place, pipe: Sides) -> bool {
    let plumbing = route.plumbing;
    (pipe - plumbing.inlets[place]).iter().all(|side| {
        let can_open =
            |other| !plumbing.joining(other, route.turns(other), side.opposite().into()).is_empty();
        plumbing.across(place, side).is_some_and(can_open)
    })
}

/// The first so many pipes are known to be `closed`.
fn first_open_end(route: &Route, closed: usize) -> Option<Fork> {
    for (rank, pipe) in route.laid.iter().enumerate().skip(closed) {
        for side in pipe.sides.iter() {
            if let Some(other) = route.plumbing.across(pipe.place, side)
                && !route.on(other).openings().has(side.opposite())
            {
                return Some(fork(route, other, side.opposite().into(), rank));
            }
        }
    }
    None
}
