//! Linked dials with stops. Their parts are searched in turn, and the lengths add up.

use super::ledger::Ledger;
use super::part::{self, Part};
use super::rounds::{Progress, Rounds};
use super::runs::in_few_runs;
use crate::puzzle::{Dials, Links, Puzzle, Reason, Turns};
use crate::solve::budget::{Budget, Halt, Lease, Steps};
use crate::solve::search::drive::DriveEngine;
use crate::solve::search::goal::Goal;
use crate::solve::search::outcome::{Detail, NO_CUTOFF, Outcome, Plan};

/// What the searches of a part take before they store any state, beside the part itself.
const BYTES_PER_PART: usize = 1024;
const BYTES_PER_MOVE: usize = 192;
const BYTES_PER_TERM: usize = 64;

pub(crate) struct Lock<'a> {
    turns: Turns,
    dials: &'a Dials,
    parts: Vec<Part>,
    detail: Detail,
    budget: &'a Budget<'a>,
    _lease: Lease<'a>,
}

/// A part that is not yet at its goal.
type Open<'p, 'a> = (&'p Part, Rounds<'a>);

impl<'a> Lock<'a> {
    pub fn new(
        puzzle: &Puzzle,
        dials: &'a Dials,
        links: &Links,
        detail: Detail,
        budget: &'a Budget,
    ) -> Result<Self, Halt> {
        let mut lease = budget.memory.lease(0)?;
        let parts = part::split(puzzle, dials, links, &mut lease, budget)?;
        Ok(Self { turns: puzzle.turns(), dials, parts, detail, budget, _lease: lease })
    }

    /// `None` if the moves of some part cannot add up to its goal.
    fn open_parts(
        &self,
        goal: &Goal,
        lease: &mut Lease,
    ) -> Result<Option<Vec<Open<'_, 'a>>>, Halt> {
        let Dials { start, positions, .. } = self.dials;
        let wanted = |&place: &usize| {
            (goal[place].period > 1)
                .then(|| ((start[place] + goal[place].amount) % positions) as i16)
        };
        let mut open = Vec::new();
        for part in &self.parts {
            self.budget.spend(1)?;
            if part.places.iter().all(|&place| goal[place].is_met_by(0)) {
                continue;
            }
            let terms: usize = part.moves.iter().map(Vec::len).sum();
            lease.grow(
                BYTES_PER_PART + part.moves.len() * BYTES_PER_MOVE + terms * BYTES_PER_TERM,
            )?;
            let values = part.places.iter().map(|&place| start[place] as i16).collect();
            let goal = part.places.iter().map(wanted).collect();
            match Ledger::new(part, values, goal, *positions as i16 - 1, self.turns, self.budget)? {
                Some(ledger) => open.push((part, Rounds::new(ledger))),
                None => return Ok(None),
            }
        }
        Ok(Some(open))
    }

    /// Goes on until each part is proven or, with `any_will_do`, has a solution. Gives the outcome if
    /// that is no solution.
    fn search(
        &self,
        open: &mut [Open<'_, 'a>],
        cutoff: u64,
        any_will_do: bool,
    ) -> Result<Option<Outcome>, Halt> {
        let mut bound = total_bound(open);
        let (mut waiting, mut is_starved): (Vec<usize>, _) = ((0..open.len()).collect(), false);
        while !waiting.is_empty() {
            for index in std::mem::take(&mut waiting) {
                let (_, rounds) = &mut open[index];
                let others = bound - rounds.lower_bound;
                let progress = rounds.run(cutoff.saturating_sub(others), self.budget);
                bound = others + rounds.lower_bound;
                match progress {
                    Ok(Progress::Unsolvable) => {
                        return Ok(Some(Outcome::Unsolvable(Reason::StopsInTheWay)));
                    }
                    _ if bound >= cutoff => return Ok(Some(Outcome::NothingBelowCutoff)),
                    Ok(Progress::Open) if !(any_will_do && rounds.best.is_some()) => {
                        waiting.push(index)
                    }
                    Ok(_) => {}
                    Err(Halt::MEMORY) => is_starved = true,
                    Err(halt) => return Err(halt),
                }
            }
            if let Some(length) = total_length(open) {
                self.budget.progress.report_solution(length, || untidied_steps(open));
            }
            self.budget.progress.report_bound(bound);
        }
        if is_starved { Err(Halt::MEMORY) } else { Ok(None) }
    }

    fn plan(&self, open: &[Open]) -> Option<Plan> {
        let length = total_length(open)?;
        let mut steps = Vec::new();
        for (part, rounds) in open {
            let mut path = rounds.best.as_ref()?.runs.clone();
            if self.detail == Detail::Moves && self.turns != Turns::Any {
                // Any order that is legal will do, so a halt costs only the tidying.
                let start = &rounds.ledger.start[..part.places.len()];
                let tidy = || {
                    in_few_runs(part, start, self.dials.positions as i16 - 1, &path, self.budget)
                };
                path = self.budget.work.uninterrupted(tidy).ok().flatten().unwrap_or(path);
            }
            steps.extend(path.iter().map(|&(index, count)| (part.handles[index], count.into())));
        }
        Some(Plan { length, steps })
    }

    fn outcome(&self, goal: &Goal, cutoff: u64, any_will_do: bool) -> Result<Outcome, Halt> {
        let mut lease = self.budget.memory.lease(0)?;
        let Some(mut open) = self.open_parts(goal, &mut lease)? else {
            return Ok(Outcome::Unsolvable(Reason::NoSum));
        };
        let halt = match self.search(&mut open, cutoff, any_will_do) {
            Ok(Some(no_solution)) => return Ok(no_solution),
            // The bounds have met the solutions, unless any would do.
            Ok(None) => Halt::Effort,
            Err(halt) => halt,
        };
        Ok(Outcome::halted(self.plan(&open), total_bound(&open), halt))
    }
}

/// The parts' solutions in the order in which they were found, since tidying them takes work.
fn untidied_steps(open: &[Open]) -> Steps {
    let mut steps = Vec::new();
    for (part, rounds) in open {
        let path = rounds.best.iter().flat_map(|path| &path.runs);
        steps.extend(path.map(|&(index, count)| (part.handles[index], i32::from(count))));
    }
    steps
}

/// `None` unless every part has a solution.
fn total_length(open: &[Open]) -> Option<u64> {
    open.iter().map(|(_, rounds)| Some(rounds.best.as_ref()?.length)).sum()
}

fn total_bound(open: &[Open]) -> u64 {
    open.iter().map(|(_, rounds)| rounds.lower_bound).sum()
}

impl DriveEngine for Lock<'_> {
    fn bound(&mut self, goal: &Goal) -> Result<Option<u64>, Halt> {
        let mut lease = self.budget.memory.lease(0)?;
        Ok(self.open_parts(goal, &mut lease)?.as_deref().map(total_bound))
    }

    fn reach(&mut self, goal: &Goal, cutoff: u64) -> Outcome {
        self.outcome(goal, cutoff, false).unwrap_or_else(Outcome::from)
    }

    fn can_reach(&mut self, goal: &Goal) -> Result<bool, Halt> {
        self.outcome(goal, NO_CUTOFF, true)?.into_verdict()
    }

    fn why_never_same(&mut self) -> Option<Reason> {
        Some(Reason::StopsInTheWay)
    }
}
