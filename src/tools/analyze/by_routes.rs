//! Counting the solutions of a path: the routes that can be reached, however the spare pieces stand.

use super::census::{Census, MOST_LISTED};
use crate::solve::faces::path::Routes;
use crate::solve::search::deduction::Next;
use crate::solve::search::drive::DriveEngine;
use crate::solve::{Budget, Halt};

/// Comparing this many tiles with the first route counts as one state of work.
const TILES_PER_STATE: u64 = 16;

/// Without an engine, every route can be reached.
pub(super) fn count(
    routes: &Routes,
    mut engine: Option<&mut dyn DriveEngine>,
    census: &mut Census,
    budget: &Budget,
) -> Result<(), Halt> {
    let mut first = None;
    routes.walk(|route, is_whole| {
        if let Some(engine) = &mut engine {
            if !is_whole {
                return engine.seek(&route.loose_goal()?, false);
            }
            let is_reached =
                route.walk_goals(|goal, is_whole| engine.seek(goal, is_whole))? == Next::Stop;
            if !is_reached {
                return Ok(Next::Continue);
            }
        }
        if !is_whole {
            return Ok(Next::Continue);
        }
        budget.spend(route.places() as u64 / TILES_PER_STATE)?;
        let own = || (0..route.places()).map(|place| route.on(place));
        let first: &Vec<_> = first.get_or_insert_with(|| own().collect());
        for (place, (own, &theirs)) in own().zip(first).enumerate() {
            if own != theirs {
                census.mark_ambiguous(place);
            }
        }
        census.add(Some(1));
        census.is_exact = census.counted() < MOST_LISTED;
        Ok(if census.is_exact { Next::Continue } else { Next::Stop })
    })
}
