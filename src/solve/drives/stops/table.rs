//! Breadth-first search over a flat table, for a part with few positions.
//!
//! Where many moves leave A* no bound to speak of, this is far quicker for each state. A position is a number with a digit for
//! each dial, so a move adds a constant. Each value of each dial has a bit for every step that it leaves room for.

use super::exact::Verdict;
use super::ledger::Ledger;
use super::part::{CountedMove, Terms};
use crate::puzzle::Turns;
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::search::bits::set_bits;

const MOST_POSITIONS: u32 = 1 << 26;

/// Following so many steps counts as one state of work.
const STEPS_PER_STATE: usize = 16;

/// One step of a move, forwards or backwards.
struct Step {
    played: CountedMove,
    terms: Terms,
    offset: i64,
}

impl Step {
    /// How often it can be made in a row from these values.
    fn room(&self, values: &[i16], highest: i16) -> i16 {
        let room = |&(dial, by): &(usize, i16)| {
            if by > 0 { (highest - values[dial]) / by } else { values[dial] / -by }
        };
        self.terms.iter().map(room).min().unwrap_or(0)
    }
}

pub(super) struct Table<'a> {
    ledger: Ledger,
    steps: Vec<Step>,
    /// For each 64 steps, then each dial, then each value.
    allowed: Vec<u64>,
    /// The positions in the order in which they were found, each with the index of the one before.
    queue: Vec<(u32, u32)>,
    /// For each position, one more than its index in the queue, or 0.
    found_at: Vec<u32>,
    /// How many of the queue are expanded, and where the present layer ends.
    done: usize,
    layer_end: usize,
    /// The depth of that layer. No solution is shorter.
    pub depth: u32,
    budget: &'a Budget<'a>,
    lease: Lease<'a>,
}

/// `None` if they are too many.
pub(super) fn positions(ledger: &Ledger) -> Option<u32> {
    base(ledger)
        .checked_pow(ledger.dials().try_into().ok()?)
        .filter(|&count| count <= MOST_POSITIONS)
}

fn base(ledger: &Ledger) -> u32 {
    ledger.highest as u32 + 1
}

impl<'a> Table<'a> {
    pub fn new(ledger: Ledger, positions: u32, budget: &'a Budget) -> Result<Self, Halt> {
        let (dials, base) = (ledger.dials(), base(&ledger) as usize);
        let words = (2 * ledger.effects().len()).div_ceil(64) * dials * base;
        let bytes_per_step = size_of::<Step>() + dials * size_of::<(usize, i16)>();
        let bytes = size_of::<u32>() * positions as usize
            + size_of::<u64>() * words
            + 2 * ledger.effects().len() * bytes_per_step;
        let lease = budget.memory.lease(bytes)?;

        let weight = |dial: usize| (base as i64).pow(dial as u32);
        let (mut steps, mut allowed) = (Vec::new(), vec![0; words]);
        for (index, effect) in ledger.effects().enumerate() {
            for way in [1, -1].into_iter().filter(|&way: &i16| ledger.turns.allows(way.into())) {
                budget.spend((1 + dials * base / STEPS_PER_STATE) as u64)?;
                let terms: Terms = effect
                    .iter()
                    .filter(|term| term.1 != 0)
                    .map(|&(dial, by)| (dial, way * by))
                    .collect();
                let rows = allowed[steps.len() / 64 * dials * base..].chunks_mut(base).take(dials);
                for (dial, row) in rows.enumerate() {
                    let by = terms
                        .iter()
                        .find(|term| term.0 == dial)
                        .map_or(0, |term| i32::from(term.1));
                    for (value, word) in (0..).zip(row) {
                        *word |= u64::from((0..base as i32).contains(&(value + by)))
                            << (steps.len() % 64);
                    }
                }
                let offset = terms.iter().map(|&(dial, by)| i64::from(by) * weight(dial)).sum();
                steps.push(Step { played: (index, way), terms, offset });
            }
        }
        let start =
            (0..dials).map(|dial| i64::from(ledger.start[dial]) * weight(dial)).sum::<i64>() as u32;
        let mut found_at = vec![0; positions as usize];
        found_at[start as usize] = 1;
        Ok(Self {
            ledger,
            steps,
            allowed,
            queue: vec![(start, 0)],
            found_at,
            done: 0,
            layer_end: 1,
            depth: 0,
            budget,
            lease,
        })
    }

    fn read_values(&self, mut position: u32, values: &mut [i16]) {
        let base = base(&self.ledger);
        for value in values {
            (position, *value) = (position / base, (position % base) as i16);
        }
    }

    /// Searches on. After [`Halt::Effort`] it can be called again.
    pub fn run(&mut self, to_beat: u64) -> Result<Verdict, Halt> {
        let mut values = vec![0; self.ledger.dials()];
        while let Some(&(position, _)) = self.queue.get(self.done) {
            if self.done == self.layer_end {
                self.layer_end = self.queue.len();
                self.depth += 1;
            }
            if u64::from(self.depth) >= to_beat {
                return Ok(Verdict::NothingShorter);
            }
            self.read_values(position, &mut values);
            if self.ledger.is_solved(&values) {
                return Ok(Verdict::Shortest(self.path_to(self.done)));
            }
            let followed = self.expand(position, &values)?;
            self.done += 1;
            self.budget.spend((1 + followed / STEPS_PER_STATE) as u64)?;
        }
        Ok(Verdict::Unsolvable)
    }

    /// Gives the number of steps that it has followed.
    fn expand(&mut self, position: u32, values: &[i16]) -> Result<usize, Halt> {
        let base = base(&self.ledger) as usize;
        let mut followed = 0;
        for (steps, allowed) in self.steps.chunks(64).zip(self.allowed.chunks(values.len() * base))
        {
            let legal = values.iter().enumerate().fold(u64::MAX, |legal, (dial, &value)| {
                legal & allowed[dial * base + value as usize]
            });
            for step in set_bits(legal).map(|bit| &steps[bit]) {
                let most = if self.ledger.turns == Turns::Any {
                    step.room(values, self.ledger.highest)
                } else {
                    1
                };
                for times in 1..=i64::from(most) {
                    followed += 1;
                    let next = (i64::from(position) + times * step.offset) as u32;
                    match self.found_at[next as usize] as usize {
                        0 => {
                            self.lease.reserve(&mut self.queue, 1)?;
                            self.queue.push((next, self.done as u32));
                            self.found_at[next as usize] = self.queue.len() as u32;
                        }
                        // One that is no deeper than this leads along the rest of the line itself.
                        found_at if found_at <= self.layer_end => break,
                        _ => {}
                    }
                }
            }
        }
        Ok(followed)
    }

    fn path_to(&self, mut index: usize) -> Vec<CountedMove> {
        let mut path = Vec::new();
        let mut values = vec![0; self.ledger.dials()];
        while index != 0 {
            let (position, before) = self.queue[index];
            index = before as usize;
            self.read_values(self.queue[index].0, &mut values);
            let difference = i64::from(position) - i64::from(self.queue[index].0);
            let leads_here = |step: &Step| {
                let room = step.room(&values, self.ledger.highest);
                let most = if self.ledger.turns == Turns::Any { room } else { room.min(1) };
                let times =
                    (1..=most).find(|&times| i64::from(times) * step.offset == difference)?;
                Some((step.played.0, step.played.1 * times))
            };
            path.extend(self.steps.iter().find_map(leads_here));
        }
        path.reverse();
        path
    }
}
