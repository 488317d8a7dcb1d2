//! The tiles that stand turned from the start, in a way that no solution has.
//!
//! A solution is any solved board that can be reached from the start. Every tile that looks other than
//! it began is a suspect, and is cleared by a solution in which it looks as it does now. One solution
//! clears many suspects, so only those that the known one leaves need a search of their own.

use crate::puzzle::{Answer, Limit, Place, Position, Puzzle, Tile};
use crate::solve::faces::goals::Goals;
use crate::solve::search::deduction::{self, Deduction, Next, Options};
use crate::solve::search::drive::DriveEngine;
use crate::solve::search::goal::Goal;
use crate::solve::search::outcome::Detail;
use crate::solve::{Budget, Engines, Halt, Strategy, Target, any_solution, hold_locked};

/// The work for a first try at a path, and by how much it grows. Any path will do, so the search need
/// not go on to prove the shortest.
const FIRST_EFFORT: u64 = 1 << 15;
const EFFORT_GROWTH: u64 = 4;

/// Copying or comparing this many tiles counts as one state of work.
const TILES_PER_STATE: usize = 8;

/// In reading order, or `None` if a limit came first. `rest` is the answer from `now` on.
pub(super) fn astray(
    engines: &mut Engines,
    now: &Position,
    rest: &Answer,
    budget: &Budget,
) -> Option<Vec<Tile>> {
    let mut suspects = Suspects::new(now, budget);
    if let Some(end) = now.end_of(rest) {
        suspects.clear_by_solution(&end);
    }
    if !suspects.places.is_empty() {
        budget.progress.begin_many_goals();
        suspects.clear_by_search(engines).ok()?;
    }
    Some(suspects.places.iter().map(|&place| now.puzzle.board().name(place)).collect())
}

struct Suspects<'a> {
    now: &'a Position<'a>,
    /// For each place, the turns from the start in which it looks as it does now.
    looks: Vec<Target>,
    /// The turned tiles that are not cleared yet, sorted.
    places: Vec<Place>,
    budget: &'a Budget<'a>,
}

impl<'a> Suspects<'a> {
    fn new(now: &'a Position, budget: &'a Budget) -> Self {
        let look = |(place, steps): (Place, &u16)| {
            let period = now.puzzle.period(place);
            Target { amount: steps % period, period }
        };
        let looks: Vec<Target> = now.turned.iter().enumerate().map(look).collect();
        let places = now.puzzle.board().tiles().filter(|&place| looks[place].amount != 0).collect();
        Self { now, looks, places, budget }
    }

    fn is_suspect(&self, place: Place) -> bool {
        self.places.binary_search(&place).is_ok()
    }

    fn clear_by_solution(&mut self, end: &Position) {
        self.places.retain(|&place| !self.looks[place].is_met_by(end.turned[place]));
        let puzzle = self.now.puzzle;
        if let Some(pipes) = puzzle.face().path()
            && puzzle.drive().turns_tiles_alone()
        {
            // A spare piece that turns alone may stand any way.
            let route = end.route();
            let is_terminal = |place| pipes.terminals.iter().any(|&(at, _)| at == place);
            let is_on_route = |place| route.binary_search(&puzzle.board().name(place)).is_ok();
            self.places.retain(|&place| is_on_route(place) || is_terminal(place));
        }
    }

    fn clear_by_search(&mut self, engines: &mut Engines) -> Result<(), Limit> {
        let (puzzle, budget) = (self.now.puzzle, self.budget);
        let searched = match Strategy::of(puzzle, budget).map_err(Halt::limit)? {
            Strategy::Routes(_) => return self.clear_by_paths(engines),
            Strategy::Patches(mut deduction) => self.clear_by_deduction(&mut *deduction),
            Strategy::Goals(Goals::One(goal)) if self.fitting(&goal).is_empty() => Ok(()),
            Strategy::Goals(goals) => Strategy::engine(engines, puzzle, Detail::Count, budget)
                .and_then(|mut engine| self.clear_by_goals(goals, &mut *engine)),
        };
        searched.map_err(Halt::limit)
    }

    /// For a path whose tiles turn alone: locks each suspect as it stands, and solves that puzzle.
    fn clear_by_paths(&mut self, engines: &mut Engines) -> Result<(), Limit> {
        let board_now = self.now.to_puzzle();
        for place in self.places.clone() {
            if !self.is_suspect(place) {
                continue;
            }
            let held =
                board_now.changed(|parts| parts.locked.push(place)).map_err(|_| Limit::Bug)?;
            if let Some(end) = self.now.end_of(&any_answer(engines, &held, self.budget)?) {
                self.clear_by_solution(&end);
            }
        }
        Ok(())
    }

    /// For a sudoku or pipes whose tiles turn alone. Deduction has ruled out most wrong turns already,
    /// and most of the others fail within their own patch.
    fn clear_by_deduction(&mut self, deduction: &mut dyn Deduction) -> Result<(), Halt> {
        if hold_locked(self.now.puzzle, deduction).is_err() {
            return Ok(());
        }
        let is_possible = |&at: &Place| deduction.options(at).has(self.looks[at].amount);
        if !self.places.iter().any(is_possible) {
            return Ok(());
        }
        let patches = deduction::patches(deduction, self.now.puzzle.board().tiles());
        let open = patches.concat();
        let Some(picks) = any_solution(deduction, &open, self.budget)? else { return Ok(()) };
        self.clear_by_picks(picks);
        self.places.retain(|&at| deduction.options(at) != Options::only(self.looks[at].amount));

        for patch in &patches {
            for &place in patch {
                let turn = self.looks[place].amount;
                if !self.is_suspect(place) || !deduction.options(place).has(turn) {
                    continue;
                }
                let mark = deduction.mark();
                let mut found = None;
                if deduction.narrow(place, Options::only(turn)) && deduction.probe(patch)? {
                    found = any_solution(deduction, patch, self.budget)?;
                }
                if found.is_some() && deduction.has_global_rule() {
                    found = any_solution(deduction, &open, self.budget)?;
                }
                deduction.undo(mark);
                if let Some(picks) = found {
                    self.clear_by_picks(picks.into_iter().chain([(place, turn)]));
                }
            }
        }
        Ok(())
    }

    fn clear_by_picks(&mut self, picks: impl IntoIterator<Item = (Place, u16)>) {
        let as_now = picks.into_iter().filter(|&(place, turn)| self.looks[place].is_met_by(turn));
        let mut cleared: Vec<Place> = as_now.map(|(place, _)| place).collect();
        cleared.sort_unstable();
        self.places.retain(|place| cleared.binary_search(place).is_err());
    }

    /// For any face and drive: asks the drive for each goal that some suspect fits.
    fn clear_by_goals(
        &mut self,
        mut goals: Goals,
        engine: &mut dyn DriveEngine,
    ) -> Result<(), Halt> {
        goals.walk(self.now.puzzle, self.budget, |goal, is_whole| {
            let fitting = self.fitting(goal);
            if !is_whole {
                for place in fitting {
                    if engine.bound(&self.holding(goal, &[place])?)?.is_some() {
                        return Ok(Next::Continue);
                    }
                }
                return Ok(Next::Skip);
            }
            if !fitting.is_empty() && engine.can_reach(goal)? {
                // Where the goal leaves a tile a choice, the drive may not.
                let is_fixed = |&place: &Place| goal[place] == self.looks[place];
                let (fixed, loose): (Vec<Place>, Vec<Place>) =
                    fitting.into_iter().partition(is_fixed);
                self.places.retain(|place| fixed.binary_search(place).is_err());
                self.clear_by_halving(goal, &loose, engine)?;
            }
            Ok(if self.places.is_empty() { Next::Stop } else { Next::Continue })
        })
    }

    /// Holds a whole group at once, and its halves if the goal is then out of reach.
    fn clear_by_halving(
        &mut self,
        goal: &Goal,
        group: &[Place],
        engine: &mut dyn DriveEngine,
    ) -> Result<(), Halt> {
        if group.is_empty() || engine.can_reach(&self.holding(goal, group)?)? {
            self.places.retain(|place| group.binary_search(place).is_err());
        } else if group.len() > 1 {
            let (first, second) = group.split_at(group.len() / 2);
            self.clear_by_halving(goal, first, engine)?;
            self.clear_by_halving(goal, second, engine)?;
        }
        Ok(())
    }

    /// The suspects that meet the goal as they stand.
    fn fitting(&self, goal: &Goal) -> Vec<Place> {
        let fits = |&place: &Place| goal[place].is_met_by(self.now.turned[place]);
        self.places.iter().copied().filter(fits).collect()
    }

    /// The goal, with these tiles to look as they do now.
    fn holding(&self, goal: &Goal, places: &[Place]) -> Result<Goal, Halt> {
        self.budget.spend(1 + (goal.len() / TILES_PER_STATE) as u64)?;
        let mut held = goal.clone();
        for &place in places {
            held[place] = self.looks[place];
        }
        Ok(held)
    }
}

/// Some solution, or the proof that there is none.
fn any_answer(engines: &mut Engines, puzzle: &Puzzle, budget: &Budget) -> Result<Answer, Limit> {
    let mut effort = FIRST_EFFORT;
    loop {
        budget.spend(puzzle.board().places() as u64).map_err(Halt::limit)?;
        let is_last_try = budget.work.left() <= effort;
        let answer = budget.work.within(effort, || engines.solve(puzzle, budget));
        match answer.limit().filter(|_| answer.length().is_none()) {
            None => return Ok(answer),
            Some(Limit::Work) if !is_last_try => effort = effort.saturating_mul(EFFORT_GROWTH),
            Some(limit) => return Err(limit),
        }
    }
}
