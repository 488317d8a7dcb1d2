//! The searches on one part, which take turns with growing effort.
//!
//! What forces a detour often lies near one end of the way. A search from that end meets it at once,
//! where one from the other end first tries every order of the moves before it. So both are run.
//! On a part with few positions, a plain [table](super::table) joins in, so that it never takes much longer than that would.

use super::exact::{Exact, Verdict};
use super::greedy::Greedy;
use super::ledger::Ledger;
use super::path::Path;
use super::table::{self, Table};
use crate::solve::budget::{Budget, Halt};

/// The work for each search in the first round. It doubles in every further one.
const FIRST_EFFORT: u64 = 1 << 9;

/// The greedy search starts once each exact one gets this much, and gets a share of it.
const GREEDY_FROM: u64 = 1 << 16;
const GREEDY_SHARE: u64 = 4;

/// The table starts once each exact search gets this much, and one state of work for so many positions.
const TABLE_FROM: u64 = 1 << 13;
const POSITIONS_PER_EFFORT: u64 = 128;

/// A small table is sure to end soon, so it gets many times their work. One of this many positions gets no more than they do.
const MOST_TABLE_SHARES: u64 = 32;
const POSITIONS_AT_ONE_SHARE: u64 = 1 << 26;

pub(super) enum Progress {
    Open,
    /// The bound has met the solution, or the cutoff.
    Done,
    Unsolvable,
}

pub(super) struct Rounds<'a> {
    pub ledger: Ledger,
    /// From the start, and from the goal.
    exact: [Contender<Exact<'a>>; 2],
    greedy: Contender<Greedy<'a>>,
    table: Contender<Table<'a>>,
    effort: u64,
    pub best: Option<Path<'a>>,
    pub lower_bound: u64,
}

/// Where an exact search sets out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Start,
    Goal,
}

/// A search that takes its turn.
enum Contender<T> {
    Unstarted,
    Paused(Box<T>),
    /// It has ended, has run out of memory, or cannot be run.
    Over,
}

impl<T> Contender<T> {
    fn take(
        &mut self,
        start: impl FnOnce() -> Result<Option<T>, Halt>,
    ) -> Result<Option<Box<T>>, Halt> {
        Ok(match std::mem::replace(self, Self::Over) {
            Self::Unstarted => start()?.map(Box::new),
            Self::Paused(search) => Some(search),
            Self::Over => None,
        })
    }
}

impl<'a> Rounds<'a> {
    pub fn new(ledger: Ledger) -> Self {
        Self {
            lower_bound: ledger.bound(&ledger.start).into(),
            ledger,
            exact: [Contender::Unstarted, Contender::Unstarted],
            greedy: Contender::Unstarted,
            table: Contender::Unstarted,
            effort: FIRST_EFFORT,
            best: None,
        }
    }

    /// Solutions of `cutoff` moves or more need not be found.
    pub fn run(&mut self, cutoff: u64, budget: &'a Budget<'a>) -> Result<Progress, Halt> {
        type Turn<'a> = fn(&mut Rounds<'a>, u64, &'a Budget<'a>) -> Result<Progress, Halt>;
        let turns: [Turn<'a>; 4] = [
            |rounds, cutoff, budget| rounds.prove(End::Start, cutoff, budget),
            |rounds, cutoff, budget| rounds.prove(End::Goal, cutoff, budget),
            |rounds, _, budget| rounds.find_any(budget),
            Self::fill_table,
        ];
        for turn in turns {
            match turn(self, cutoff, budget) {
                // Running out of memory ends one search, and leaves more to the others.
                Ok(Progress::Open) | Err(Halt::MEMORY) => {}
                ended => {
                    self.end_searches();
                    return ended;
                }
            }
        }
        self.effort = self.effort.saturating_mul(2);
        let wants_any = self.best.is_none() && !matches!(self.greedy, Contender::Over);
        let goes_on = wants_any
            || matches!(self.table, Contender::Paused(_))
            || self.exact.iter().any(|turn| !matches!(turn, Contender::Over));
        if goes_on { Ok(Progress::Open) } else { Err(Halt::MEMORY) }
    }

    fn end_searches(&mut self) {
        self.exact = [Contender::Over, Contender::Over];
        self.greedy = Contender::Over;
        self.table = Contender::Over;
    }

    fn prove(&mut self, from: End, cutoff: u64, budget: &'a Budget) -> Result<Progress, Halt> {
        let is_backwards = from == End::Goal;
        let start = || {
            let ledger =
                if is_backwards { self.ledger.reversed() } else { Some(self.ledger.clone()) };
            ledger.map(|ledger| Exact::new(ledger, budget)).transpose()
        };
        let Some(mut search) = self.exact[from as usize].take(start)? else {
            return Ok(Progress::Open);
        };
        let to_beat = self.to_beat(cutoff);
        let verdict = budget.attempt(self.effort, || search.run(to_beat));
        self.lower_bound = self.lower_bound.max(search.limit.into());
        let Some(mut verdict) = verdict? else {
            self.exact[from as usize] = Contender::Paused(search);
            return Ok(Progress::Open);
        };
        drop(search);
        if let (Verdict::Shortest(steps), true) = (&mut verdict, is_backwards) {
            steps.reverse();
            steps.iter_mut().for_each(|(_, count)| *count = -*count);
        }
        self.conclude(verdict, budget)
    }

    fn fill_table(&mut self, cutoff: u64, budget: &'a Budget<'a>) -> Result<Progress, Halt> {
        let is_due = |&positions: &u32| {
            self.effort >= (u64::from(positions) / POSITIONS_PER_EFFORT).max(TABLE_FROM)
        };
        let Some(positions) = table::positions(&self.ledger).filter(is_due) else {
            return Ok(Progress::Open);
        };
        let start = || Table::new(self.ledger.clone(), positions, budget).map(Some);
        let Some(mut search) = self.table.take(start)? else { return Ok(Progress::Open) };
        let to_beat = self.to_beat(cutoff);
        let shares = (POSITIONS_AT_ONE_SHARE / u64::from(positions)).clamp(1, MOST_TABLE_SHARES);
        let verdict = budget.attempt(self.effort.saturating_mul(shares), || search.run(to_beat));
        self.lower_bound = self.lower_bound.max(search.depth.into());
        let Some(verdict) = verdict? else {
            self.table = Contender::Paused(search);
            return Ok(Progress::Open);
        };
        drop(search);
        self.conclude(verdict, budget)
    }

    fn to_beat(&self, cutoff: u64) -> u64 {
        self.best.as_ref().map_or(cutoff, |path| cutoff.min(path.length))
    }

    fn conclude(&mut self, verdict: Verdict, budget: &'a Budget) -> Result<Progress, Halt> {
        match verdict {
            Verdict::Unsolvable => return Ok(Progress::Unsolvable),
            Verdict::NothingShorter => {}
            Verdict::Shortest(steps) => {
                // The path may need the memory of the searches, none of which is needed again.
                self.end_searches();
                self.best = Some(Path::new(&steps, self.ledger.turns, budget)?);
            }
        }
        Ok(Progress::Done)
    }

    fn find_any(&mut self, budget: &'a Budget) -> Result<Progress, Halt> {
        if self.effort < GREEDY_FROM {
            return Ok(Progress::Open);
        }
        let start = || Greedy::new(self.ledger.clone(), budget).map(Some);
        let Some(mut search) = self.greedy.take(start)? else { return Ok(Progress::Open) };
        match budget.attempt(self.effort / GREEDY_SHARE, || search.run())? {
            None => self.greedy = Contender::Paused(search),
            Some(None) => return Ok(Progress::Unsolvable),
            Some(Some(steps)) => {
                drop(search);
                self.best = Some(Path::new(&steps, self.ledger.turns, budget)?);
            }
        }
        Ok(Progress::Open)
    }
}
