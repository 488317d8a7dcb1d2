//! Gears on a board of up to 3×3, where a state is 18 bits and every mesh is in a table.

mod facing;
mod machine;
mod neighbours;
mod search;
mod seen;
mod tables;
mod windows;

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
            let meeting = search.search(&machine);
            if let Some(meeting) = meeting {
                plan.length += meeting.length;
                if detail == Detail::Moves && meeting.length > 0 {
                    let path = search.path(&machine, meeting);
                    plan.steps.extend(path.windows(2).map(|pair| machine.step(pair[0], pair[1])));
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
