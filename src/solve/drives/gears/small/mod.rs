//! Gears on a board of up to 3×3, where a state is 18 bits and every mesh is in a table.

mod facing;
mod lanes;
mod layers;
mod machine;
mod moves;
mod neighbours;
mod order;
mod predecessors;
mod search;
mod seen;
mod state;
mod successors;
mod tables;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

use crate::puzzle::Puzzle;
use crate::solve::budget::{Budget, Halt};
use crate::solve::search::goal::Goal;
use crate::solve::search::outcome::{Detail, Plan};
use machine::Machine;
use search::Bidirectional;

pub(super) fn fits(puzzle: &Puzzle) -> bool {
    puzzle.board().rows <= 3 && puzzle.board().columns <= 3 && puzzle.locked().is_empty()
}

/// The search's memory, made at first use and left clean after each.
#[derive(Default)]
pub(crate) struct SmallSearch(Option<Bidirectional>);

impl SmallSearch {
    /// The shortest solution, or `None` if there is none.
    pub(super) fn solve(
        &mut self,
        simd: Level,
        puzzle: &Puzzle,
        goal: &Goal,
        detail: Detail,
        budget: &Budget,
    ) -> Result<Option<Plan>, Halt> {
        let search = self.0.get_or_insert_with(Bidirectional::new);
        let mut machine = Machine::new(puzzle, goal);
        let mut plan = Plan::default();
        for part in machine.parts() {
            machine.focus_on(part);
            let meeting = search.search(simd, &machine);
            if let Some(meeting) = meeting {
                plan.length += meeting.length();
                if detail == Detail::Moves {
                    let moves = search.moves(&machine, meeting);
                    plan.steps.extend(moves.iter().map(|next| machine.step(next.cell, next.way)));
                }
            }
            budget.spend(search.clear())?;
            if meeting.is_none() {
                return Ok(None);
            }
        }
        Ok(Some(plan))
    }
}
