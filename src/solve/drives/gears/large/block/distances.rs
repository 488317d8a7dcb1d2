//! A block's table of distances to its goal, by value iteration over the graph of its moves.
//!
//! An entry holds several distances side by side, in *lanes*: one for each cost function. Dijkstra's
//! algorithm would need a run for each, while a sweep relaxes them all in one vector.

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use super::exits::Block;
use super::graph::{Graph, LANES, Lanes};
use super::moves::Label;
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::gears::state::packed;

pub const UNREACHABLE: u8 = u8::MAX;

/// Relaxing an index is a sixteenth of a state of work, paid for so many indices at a time.
const RELAXED_AT_ONCE: usize = 4096;
const WORK_OF_RELAXING: u64 = RELAXED_AT_ONCE as u64 / 16;

/// The distance from each index to a solved one, and the memory that the table holds. `labels` has
/// one for each exit, and `cost` says what a move with a label costs in each lane.
pub fn distances<'a>(
    block: &Block,
    labels: &[Label],
    cost: impl Fn(Label) -> Lanes,
    simd: Level,
    budget: &'a Budget,
) -> Result<(Vec<Lanes>, Lease<'a>), Halt> {
    let size = 1 << (2 * block.ids.len());
    let lease = budget.memory.lease(size * LANES)?;
    let graph = Graph::new(block, labels, cost, budget)?;

    let cares = packed(block.gears().map(|gear| gear.cares)) as usize;
    let initial = |index: usize| if index & cares == 0 { [0; LANES] } else { [UNREACHABLE; LANES] };
    let mut distances: Vec<_> = (0..size).map(initial).collect();
    let mut is_downwards = false;
    while dispatch!(simd, simd => relax(simd, &graph, &mut distances, is_downwards, budget))? {
        is_downwards = !is_downwards;
    }
    Ok((distances, lease))
}

/// One sweep; says whether anything changed. A sweep upwards follows whole chains of moves that lower
/// the index, as moves forwards do, and one downwards follows those that raise it.
#[inline(always)]
fn relax<S: Simd>(
    simd: S,
    graph: &Graph,
    distances: &mut [Lanes],
    is_downwards: bool,
    budget: &Budget,
) -> Result<bool, Halt> {
    let mut has_changed = false;
    for done in 0..distances.len() {
        if (done + 1).is_multiple_of(RELAXED_AT_ONCE) {
            budget.spend(WORK_OF_RELAXING)?;
        }
        let index = if is_downwards { distances.len() - 1 - done } else { done };
        let before = u8x16::load_array(simd, distances[index]);
        let (mut best, mut nearest) = (before, before);
        for ([one, other], cost) in graph.moves(index) {
            let onwards = u8x16::load_array(simd, distances[one]).min(distances[other]);
            nearest = nearest.min(onwards);
            best = best.min(onwards.saturating_add(*cost));
        }
        // A long way stops just short of looking like none, and none stays none.
        best = best.min(nearest.max(UNREACHABLE - 1));
        has_changed |= !best.simd_eq(before).all_true();
        distances[index] = best.to_array();
    }
    Ok(has_changed)
}
