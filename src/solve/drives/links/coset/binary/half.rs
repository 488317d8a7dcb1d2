//! Two flats, and the messages in the order of their cost on those two.
//!
//! The generators are changed, so that a message falls into four fields by the flats that it flips:
//!
//! ```text
//!   [ both | neither | only the second | only the first ]
//! ```
//!
//! Once "both" is fixed, each flat's cost depends on its own field alone, and is ranked apart. The messages
//! of one *level* are the pairs from the two rankings whose costs add up to it.

use fearless_simd::{Level, dispatch};

use super::code::{Code, Column, Message};
use super::packed::Packed;
use super::ranking::Ranking;
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::links::coset::record::Coset;

/// The most bits in "both", and in "neither".
const MOST_SHARED_BITS: usize = 12;

/// A task pairs so many messages, whose vectors stay in the cache, with so many others.
const MOST_HELD: usize = 128;
const MOST_STREAMED: usize = 2048;

/// Tasks between two looks at the results, and the pairs from which they are shared among cores.
const TASKS_PER_BATCH: usize = 32;
const PAIRS_WORTH_SHARING: usize = 1 << 17;

/// Counting the bits of this many words is one state of work.
const WORDS_PER_STATE: usize = 128;

/// A basis of the messages, field by field.
pub(super) struct Fields {
    only: [Vec<Message>; 2],
    neither: Vec<Message>,
    both: Vec<Message>,
}

impl Fields {
    pub fn new(flats: [&Code; 2]) -> Self {
        let [first, second] = flats;
        let (only_first, _) = split_unseen_by(second, first);
        let (only_second, neither) = split_unseen_by(first, second);

        // "Both" is whatever else it takes to span all messages.
        let mut span = Span::default();
        for &message in only_first.iter().chain(&only_second).chain(&neither) {
            span.insert(message);
        }
        let mut both = first.basis();
        both.retain(|&message| span.insert(message));
        Self { only: [only_first, only_second], neither, both }
    }

    /// The bits that the two flats do not see. Each doubles the messages of a level.
    pub fn unseen_bits(&self) -> usize {
        self.neither.len()
    }

    pub fn can_be_ranked(&self) -> bool {
        let fits = |only: &Vec<Message>| {
            self.both.len() + only.len() <= Ranking::MOST_RANK as usize + 2
                && only.len() <= Ranking::MOST_RANK as usize
        };
        self.both.len().max(self.neither.len()) <= MOST_SHARED_BITS && self.only.iter().all(fits)
    }
}

/// A basis of the messages that leave the flat `blind` as it is: those that flip `other`, and those that do not.
fn split_unseen_by(blind: &Code, other: &Code) -> (Vec<Message>, Vec<Message>) {
    let mut unseen = other.basis();
    blind.take_flipping(&mut unseen);
    let flipping = other.take_flipping(&mut unseen);
    (flipping, unseen)
}

/// A basis over GF(2) in which each message has a highest bit of its own, so that the minimum reduces by it.
#[derive(Default)]
struct Span(Vec<Message>);

impl Span {
    /// Whether the message was independent of those before it.
    fn insert(&mut self, message: Message) -> bool {
        let rest = self.0.iter().fold(message, |rest, known| rest.min(rest ^ known));
        if rest != 0 {
            self.0.push(rest);
        }
        rest != 0
    }
}

pub(super) struct Half<'a> {
    /// With the fields for generators.
    code: Code,
    /// The lowest bit of each flat's own field.
    shifts: [u32; 2],
    /// Every value of "neither".
    unseen: Vec<Message>,
    /// Each value of "both", with the flats' rankings under it.
    rankings: Vec<(Message, [Ranking<'a>; 2])>,
    /// The first flat of the other half, which rules out most messages, and all columns.
    sieve: Packed,
    whole: Packed,
    /// Every message that costs less on these two flats has been seen.
    pub level: usize,
    _lease: Lease<'a>,
}

/// Each of some messages, with each of some others from one ranking.
struct Task<'a> {
    held: Vec<Message>,
    streamed: &'a [u32],
    shift: u32,
}

impl<'a> Half<'a> {
    /// `flats` are the columns of its own two, and `sieve` those of another.
    pub fn new(
        code: &Code,
        fields: &Fields,
        flats: [&[usize]; 2],
        sieve: &[usize],
        coset: &Coset<'a>,
    ) -> Result<Self, Halt> {
        let Fields { only, neither, both } = fields;
        let lease = coset.budget.memory.lease(3 * Packed::bytes(code))?;
        let code = code.rebased(&[&only[0][..], &only[1], neither, both].concat());
        let values = |bits: usize, shift: usize| {
            (0..1 << bits).map(move |value: u64| value.unbounded_shl(shift as u32))
        };
        let (shifts, own_bits) = ([0, only[0].len() as u32], only[0].len() + only[1].len());

        let mut rankings = Vec::new();
        for shared in values(both.len(), own_bits + neither.len()) {
            let ranking = |own: usize| {
                let rank = only[own].len() as u32;
                let in_own_field = |&at: &usize| {
                    let column = code.columns[at];
                    let mask = (column.mask >> shifts[own]) & ((1 << rank) - 1);
                    Column { mask, start: column.under(shared) }
                };
                let flat = Code { rank, columns: flats[own].iter().map(in_own_field).collect() };
                Ranking::new(flat, coset.ring.simd, coset.budget)
            };
            rankings.push((shared, [ranking(0)?, ranking(1)?]));
        }
        let least = rankings.iter().map(|(_, [first, second])| first.least + second.least).min();
        Ok(Self {
            shifts,
            unseen: values(neither.len(), own_bits).collect(),
            rankings,
            sieve: Packed::new(&code.restricted(sieve)),
            whole: Packed::new(&code),
            code,
            level: least.unwrap_or(0),
            _lease: lease,
        })
    }

    /// The least that the second flat can cost.
    pub fn least_of_second(&self) -> usize {
        self.rankings.iter().map(|(_, [_, second])| second.least).min().unwrap_or(0)
    }

    /// Offers the cheapest message of the present level, and moves on to the next. `beyond_the_sieve` is
    /// the least that the fourth flat costs.
    pub fn advance(&mut self, beyond_the_sieve: usize, coset: &mut Coset) -> Result<(), Halt> {
        let level = self.level;
        for (_, [first, second]) in &mut self.rankings {
            first.extend_to(level.saturating_sub(second.least))?;
            second.extend_to(level.saturating_sub(first.least))?;
        }
        let outside_the_sieve = (level + beyond_the_sieve) as u64;
        let mut batch = Vec::new();
        for (shared, [first, second]) in &self.rankings {
            coset.budget.spend(1)?;
            for cost in first.least..=level.saturating_sub(second.least) {
                let lists = [first.with_cost(cost), second.with_cost(level.wrapping_sub(cost))];
                for task in self.tasks(*shared, lists) {
                    batch.push(task);
                    if batch.len() == TASKS_PER_BATCH {
                        self.run(&std::mem::take(&mut batch), outside_the_sieve, coset)?;
                    }
                }
            }
        }
        self.run(&batch, outside_the_sieve, coset)?;
        self.level += 1;
        Ok(())
    }

    /// The shorter list is the one that is held, with every value of "neither".
    fn tasks<'t>(
        &'t self,
        shared: Message,
        lists: [&'t [u32]; 2],
    ) -> impl Iterator<Item = Task<'t>> {
        let shorter = usize::from(lists[1].len() < lists[0].len());
        let (longer, count) = (1 - shorter, lists[shorter].len() * self.unseen.len());
        let message = move |index: usize| {
            let own =
                Message::from(lists[shorter][index / self.unseen.len()]) << self.shifts[shorter];
            shared | self.unseen[index % self.unseen.len()] | own
        };
        (0..count).step_by(MOST_HELD).flat_map(move |first| {
            lists[longer].chunks(MOST_STREAMED).map(move |streamed| Task {
                held: (first..count.min(first + MOST_HELD)).map(message).collect(),
                streamed,
                shift: self.shifts[longer],
            })
        })
    }

    fn run(&self, tasks: &[Task], outside_the_sieve: u64, coset: &mut Coset) -> Result<(), Halt> {
        let (budget, simd, to_beat): (&Budget, Level, _) =
            (coset.budget, coset.ring.simd, coset.to_beat());
        let pairs: usize =
            tasks.iter().map(|task| (task.held.len() + 1) * task.streamed.len()).sum();
        budget.spend((tasks.len() + pairs * self.sieve.words / WORDS_PER_STATE) as u64)?;
        let cheapest =
            |task: &Task| dispatch!(simd, _ => self.cheapest(task, outside_the_sieve, to_beat));
        let found = if pairs < PAIRS_WORTH_SHARING {
            tasks.iter().map(cheapest).collect()
        } else {
            budget.threads.map(tasks, cheapest)
        };
        if let Some((_, message)) = found.into_iter().flatten().min() {
            coset.offer(self.code.vector(message));
        }
        Ok(())
    }

    /// The cheapest pair that costs less than `to_beat`, after its cost.
    #[inline(always)]
    fn cheapest(
        &self,
        task: &Task,
        outside_the_sieve: u64,
        mut to_beat: u64,
    ) -> Option<(u64, Message)> {
        let (words, mut found) = (self.sieve.words, None);
        let mut held = self.sieve.start.repeat(task.held.len());
        for (vector, &message) in held.chunks_exact_mut(words).zip(&task.held) {
            self.sieve.flip(vector, message);
        }
        let (mut flips, mut room) = (vec![0; words], Vec::new());
        for &own in task.streamed {
            let streamed = Message::from(own) << task.shift;
            flips.fill(0);
            self.sieve.flip(&mut flips, streamed);
            for (vector, &message) in held.chunks_exact(words).zip(&task.held) {
                let ones = vector
                    .iter()
                    .zip(&flips)
                    .map(|(word, flip)| u64::from((word ^ flip).count_ones()));
                if ones.sum::<u64>() + outside_the_sieve >= to_beat {
                    continue;
                }
                let cost = self.whole.cost(message | streamed, &mut room);
                if cost < to_beat {
                    (found, to_beat) = (Some((cost, message | streamed)), cost);
                }
            }
        }
        found
    }
}
