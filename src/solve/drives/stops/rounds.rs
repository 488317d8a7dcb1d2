//! The searches on one part, which take turns with growing effort.
//!
//! What forces a detour often lies near one end of the way. A search from that end meets it at once,
//! where one from the other end first tries every order of the moves before it. So both are run.

use super::exact::{Exact, Verdict};
use super::greedy::Greedy;
use super::ledger::Ledger;
use super::path::Path;
use crate::solve::budget::{Budget, Halt};

/// The work for each search in the first round. It doubles in every further one.
const FIRST_EFFORT: u64 = 1 << 9;

/// The greedy search starts once each exact one gets this much, and gets a share of it.
const GREEDY_FROM: u64 = 1 << 16;
const GREEDY_SHARE: u64 = 4;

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
            effort: FIRST_EFFORT,
            best: None,
        }
    }

    /// Solutions of `cutoff` moves or more need not be found.
    pub fn run(&mut self, cutoff: u64, budget: &'a Budget) -> Result<Progress, Halt> {
        for end in [Some(End::Start), Some(End::Goal), None] {
            let progress = match end {
                Some(end) => self.prove(end, cutoff, budget),
                None => self.find_any(budget),
            };
            match progress {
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
        let goes_on = wants_any || self.exact.iter().any(|turn| !matches!(turn, Contender::Over));
        if goes_on { Ok(Progress::Open) } else { Err(Halt::MEMORY) }
    }

    fn end_searches(&mut self) {
        self.exact = [Contender::Over, Contender::Over];
        self.greedy = Contender::Over;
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
        let to_beat = self.best.as_ref().map_or(cutoff, |path| cutoff.min(path.length));
        let verdict = budget.attempt(self.effort, || search.run(to_beat));
        self.lower_bound = self.lower_bound.max(search.limit.into());
        Ok(match verdict? {
            None => {
                self.exact[from as usize] = Contender::Paused(search);
                Progress::Open
            }
            Some(Verdict::Unsolvable) => Progress::Unsolvable,
            Some(Verdict::NothingShorter) => Progress::Done,
            Some(Verdict::Shortest(mut steps)) => {
                // The path may need the memory of the searches, none of which is needed again.
                drop(search);
                self.end_searches();
                if is_backwards {
                    steps.reverse();
                    steps.iter_mut().for_each(|(_, count)| *count = -*count);
                }
                self.best = Some(Path::new(&steps, self.ledger.turns, budget)?);
                Progress::Done
            }
        })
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
