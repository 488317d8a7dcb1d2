//! A player's moves without those that came to nothing, such as a full spin or a move taken back.

use rustc_hash::FxHashMap;

use crate::puzzle::{Handle, Move, Puzzle, Turns};
use crate::solve::{Budget, Halt};

/// What is left of some legal moves, each with the number from 1 at which it was played.
pub(super) fn without_spins(
    puzzle: &Puzzle,
    played: &[Move],
    budget: &Budget,
) -> Result<Vec<(u64, Move)>, Halt> {
    let mut number = 1;
    let mut numbered = Vec::with_capacity(played.len());
    for next in played {
        numbered.push((number, next.clone()));
        number += u64::from(puzzle.turns().moves_in(next.steps()));
    }
    if !puzzle.moves_commute() {
        return without_idle_runs(puzzle, &numbered, budget);
    }
    Ok(without_full_turns(puzzle, numbered))
}

/// Where moves commute, each handle keeps its first moves, as many as it has turned in the end.
fn without_full_turns(puzzle: &Puzzle, played: Vec<(u64, Move)>) -> Vec<(u64, Move)> {
    let period = |handle: Option<Handle>| match handle.and_then(Handle::place) {
        Some(place) if puzzle.drive().turns_tiles_alone() => puzzle.period(place),
        _ => puzzle.positions(),
    };
    let mut net_steps: FxHashMap<Move, i64> = FxHashMap::default();
    for (_, next) in &played {
        *net_steps.entry(next.with_steps(1)).or_default() += i64::from(next.steps());
    }
    for (handle, steps) in &mut net_steps {
        *steps %= i64::from(period(puzzle.handle_of(handle)));
    }
    let lasting_part = |(number, next): (u64, Move)| {
        let left = net_steps.get_mut(&next.with_steps(1))?;
        if puzzle.turns() == Turns::Any {
            return (*left != 0).then_some((number, next));
        }
        let steps = i64::from(next.steps()).clamp((*left).min(0), (*left).max(0));
        *left -= steps;
        (steps != 0).then(|| (number, next.with_steps(steps as i32)))
    };
    played.into_iter().filter_map(lasting_part).collect()
}

/// Where order matters, a run of moves on one handle goes if it leaves every tile as it found it.
fn without_idle_runs(
    puzzle: &Puzzle,
    played: &[(u64, Move)],
    budget: &Budget,
) -> Result<Vec<(u64, Move)>, Halt> {
    let (mut position, mut kept) = (puzzle.start(), Vec::new());
    for run in played.chunk_by(|(_, one), (_, next)| one.with_steps(1) == next.with_steps(1)) {
        let mut totals = FxHashMap::default();
        for (_, next) in run {
            _ = position.play_while(next, &mut |effect| {
                for &(place, steps) in effect {
                    *totals.entry(place).or_insert(0) += i64::from(steps);
                }
                budget.spend(effect.len() as u64).is_ok()
            });
            budget.spend(1)?;
        }
        if totals.values().any(|steps| steps % i64::from(puzzle.positions()) != 0) {
            kept.extend_from_slice(run);
        }
    }
    Ok(kept)
}
