//! The small unions of a support from one list with a support from another.
//!
//! Each pair is tested from the side of its larger support, which leaves the other only a few columns
//! outside it: its *slack*. Most supports are as large as they may be, so mostly there is none.
//!
//! The other list is laid side by side, with a bit for each support, and 256 are tested at once:
//!
//! ```text
//!              support 0 1 2 3     255
//!   column 0         [ 1 0 0 1  …  0 ]
//!   column 1         [ 0 0 1 1  …  1 ]
//! ```

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use super::sets::{MOST_COLUMNS, Support, Supports};
use crate::solve::budget::{Budget, Halt};
use crate::solve::search::bits::set_bits;

const WORDS: usize = 4;
const WORD: usize = u64::BITS as usize;

/// Supports that one core takes at a time, and so many such tasks between two looks at the results.
const SUPPORTS_PER_TASK: usize = 128;
const TASKS_PER_BATCH: usize = 16;

/// Testing this many pairs counts as one state of work.
const PAIRS_PER_STATE: usize = 2048;
const PAIRS_WORTH_SHARING: usize = 1 << 24;

/// Supports from the smallest up, side by side in groups.
#[derive(Default)]
struct Index {
    supports: Vec<Support>,
    groups: Vec<[[u64; WORDS]; MOST_COLUMNS]>,
}

impl Index {
    fn extend(&mut self, supports: &[Support]) {
        for &support in supports {
            let (group, lane) =
                (self.supports.len() / (WORDS * WORD), self.supports.len() % (WORDS * WORD));
            if lane == 0 {
                self.groups.push([[0; WORDS]; MOST_COLUMNS]);
            }
            for column in set_bits(support) {
                self.groups[group][column][lane / WORD] |= 1 << (lane % WORD);
            }
            self.supports.push(support);
        }
    }
}

pub(super) struct Join<'a> {
    pub columns: usize,
    /// The size of the largest union that is wanted.
    pub largest: usize,
    /// Whether any one will do.
    pub is_last: bool,
    pub simd: Level,
    pub budget: &'a Budget<'a>,
}

impl<'a> Join<'a> {
    pub fn unions(&self, lists: [&Supports; 2]) -> Result<Supports<'a>, Halt> {
        let (mut unions, mut indices) =
            (Supports::new(self.budget)?, [Index::default(), Index::default()]);
        for size in 0..=self.largest {
            // Supports of equal size meet when it is the second list's turn.
            for own in 0..2 {
                let supports = lists[own].of_size(size);
                for batch in supports.chunks(SUPPORTS_PER_TASK * TASKS_PER_BATCH) {
                    self.test_all(batch, &indices[1 - own], &mut unions)?;
                    if self.is_last && unions.smallest().is_some() {
                        return Ok(unions);
                    }
                }
                indices[own].extend(supports);
            }
        }
        unions.drop_repeats(self.budget)?;
        Ok(unions)
    }

    fn test_all(
        &self,
        supports: &[Support],
        index: &Index,
        unions: &mut Supports,
    ) -> Result<(), Halt> {
        let pairs = supports.len() * index.supports.len();
        self.budget.spend((supports.len() + pairs / PAIRS_PER_STATE) as u64)?;
        let per_task = if pairs < PAIRS_WORTH_SHARING { usize::MAX } else { SUPPORTS_PER_TASK };
        let tasks: Vec<&[Support]> = supports.chunks(per_task).collect();
        let test =
            |supports: &&[Support]| dispatch!(self.simd, simd => self.test(simd, supports, index));
        self.budget.threads.map(&tasks, test).iter().try_for_each(|found| unions.extend(found))
    }

    #[inline(always)]
    fn test<S: Simd>(&self, simd: S, supports: &[Support], index: &Index) -> Vec<Support> {
        let (mut outside, mut found) = (Vec::new(), Vec::new());
        for &support in supports {
            outside.clear();
            outside.extend(set_bits(!support).take_while(|&column| column < self.columns));
            for (group, others) in index.groups.iter().zip(index.supports.chunks(WORDS * WORD)) {
                let too_large = match self.largest - support.count_ones() as usize {
                    0 => with_so_many_of::<S, 1>(simd, group, &outside),
                    1 => with_so_many_of::<S, 2>(simd, group, &outside),
                    2 => with_so_many_of::<S, 3>(simd, group, &outside),
                    // Few supports leave more slack, and fewer still are smaller than those.
                    _ => [0; WORDS],
                };
                for (&word, others) in too_large.iter().zip(others.chunks(WORD)) {
                    for lane in set_bits(!word).take_while(|&lane| lane < others.len()) {
                        let union = support | others[lane];
                        if union.count_ones() as usize <= self.largest {
                            found.push(union);
                        }
                    }
                }
            }
            if self.is_last && !found.is_empty() {
                break;
            }
        }
        found
    }
}

/// The supports of a group that hold `COUNT` or more of these columns.
#[inline(always)]
fn with_so_many_of<S: Simd, const COUNT: usize>(
    simd: S,
    group: &[[u64; WORDS]; MOST_COLUMNS],
    columns: &[usize],
) -> [u64; WORDS] {
    let mut more_than = [u64x4::splat(simd, 0); COUNT];
    for &column in columns {
        let holders = u64x4::simd_from(simd, group[column % MOST_COLUMNS]);
        for count in (1..COUNT).rev() {
            more_than[count] |= more_than[count - 1] & holders;
        }
        more_than[0] |= holders;
    }
    more_than[COUNT - 1].into()
}
