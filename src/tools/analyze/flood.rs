//! Counting the solutions of dials by visiting every position that can be reached, a little at a time.

use rustc_hash::FxHashSet;

use super::census::Census;
use crate::puzzle::Puzzle;
use crate::solve::budget::Lease;
use crate::solve::search::goal::Goal;
use crate::solve::search::moves::Forwards;
use crate::solve::search::space::{self, Space};
use crate::solve::{Budget, Halt, Strategy};

/// For each position that the set has room for: its slot, the slots kept empty, and the old set while
/// it is copied.
const BYTES_PER_POSITION: usize = 2 * size_of::<usize>();

/// Trying this many moves counts as one state of work.
const MOVES_PER_STATE: u64 = 4;

pub(super) struct Flood<'a> {
    goal: &'a Goal,
    space: &'a Space,
    moves: Box<dyn Forwards + 'a>,
    seen: FxHashSet<usize>,
    /// The positions that have been seen but not visited.
    waiting: Vec<usize>,
    /// The visited positions that meet the goal.
    pub solutions: u64,
    budget: &'a Budget<'a>,
    seen_lease: Lease<'a>,
    waiting_lease: Lease<'a>,
}

impl<'a> Flood<'a> {
    /// `None` if the positions are too many to number, or if two of them may look the same.
    pub fn space(puzzle: &Puzzle) -> Option<Space> {
        let periods = space::periods(puzzle);
        space::size(&periods)?;
        let is_told_by_face = |place| puzzle.period(place) == periods[place];
        puzzle.board().tiles().all(is_told_by_face).then(|| Space::new(&periods))
    }

    pub fn new(
        puzzle: &'a Puzzle,
        space: &'a Space,
        goal: &'a Goal,
        budget: &'a Budget,
    ) -> Result<Option<Self>, Halt> {
        let Some(moves) = Strategy::forwards(puzzle, space, budget)? else { return Ok(None) };
        Ok(Some(Self {
            goal,
            space,
            moves,
            seen: FxHashSet::from_iter([0]),
            waiting: vec![0],
            solutions: 0,
            budget,
            seen_lease: budget.memory.lease(0)?,
            waiting_lease: budget.memory.lease(size_of::<usize>())?,
        }))
    }

    /// Goes on for about so much work. True once every position has been visited.
    pub fn advance(&mut self, work: u64, census: &mut Census) -> Result<bool, Halt> {
        let work_per_position = 1 + self.moves.most_successors() as u64 / MOVES_PER_STATE;
        let (mut values, mut successors) = (Vec::new(), Vec::new());
        for _ in 0..work.div_ceil(work_per_position) {
            self.budget.spend(work_per_position)?;
            self.make_room()?;
            let Some(index) = self.waiting.pop() else { break };
            self.space.write_digits(index, &mut values);
            self.count(&values, census);
            self.moves.add_successors(index, &values, &mut successors);
            for after in successors.drain(..) {
                if self.seen.insert(after) {
                    self.waiting.push(after);
                }
            }
        }
        Ok(self.waiting.is_empty())
    }

    fn count(&mut self, values: &[u16], census: &mut Census) {
        let turned = || self.space.digits.iter().map(|digit| digit.place).zip(values);
        if turned().all(|(place, &steps)| self.goal[place].is_met_by(steps)) {
            turned().for_each(|(place, &steps)| census.note(place, steps));
            self.solutions += 1;
        }
    }

    /// For the successors of one position.
    fn make_room(&mut self) -> Result<(), Halt> {
        let more = self.moves.most_successors();
        if self.seen.capacity() - self.seen.len() < more {
            let capacity = 2 * (self.seen.capacity() + more);
            self.seen_lease.resize(capacity * BYTES_PER_POSITION)?;
            self.seen.try_reserve(more).map_err(|_| Halt::MEMORY)?;
        }
        self.waiting_lease.reserve(&mut self.waiting, more)
    }
}
