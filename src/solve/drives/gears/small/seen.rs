//! Which side of the search has seen each state.
//!
//! Every search takes two marks that are higher than all before, so old marks need no wiping.

use super::tables::{STATES, State};

pub(super) const FORWARD: u8 = 0;
pub(super) const BACKWARD: u8 = 1;

pub(super) struct Seen {
    marks: Box<[u8; STATES]>,
    /// The forward mark of this search. The backward one follows it.
    first_mark: u8,
}

impl Seen {
    pub fn new() -> Self {
        // Really filled: a page that is read before it is written costs two faults.
        let unseen = std::iter::repeat_n(std::hint::black_box(0), STATES).collect();
        Self { marks: one_for_each_state(unseen), first_mark: 0 }
    }

    pub fn begin_search(&mut self) {
        if self.first_mark == u8::MAX - 1 {
            self.marks.fill(0);
            self.first_mark = 0;
        }
        self.first_mark += 2;
    }

    /// Marks these states for one side, and adds the new ones to the first `count` of `kept`. Stops at
    /// one that the other side has seen, and gives it.
    #[inline(never)]
    pub fn keep_new<const SIDE: u8>(
        &mut self,
        states: &[State],
        kept: &mut [State; STATES],
        count: &mut usize,
    ) -> Option<State> {
        let (marks, first_mark) = (&mut *self.marks, self.first_mark);
        let own = first_mark + SIDE;
        states.iter().copied().find(|&state| {
            let before = std::mem::replace(&mut marks[slot(state as usize)], own);
            // No branch here: every state is written, but only a new one is kept.
            kept[slot(*count)] = state;
            *count += usize::from(before < first_mark);
            before == own ^ 1
        })
    }
}

/// Changes no index, but spares the hot loop its bounds checks.
#[inline(always)]
fn slot(index: usize) -> usize {
    index % STATES
}

pub(super) fn one_for_each_state<T>(items: Vec<T>) -> Box<[T; STATES]> {
    items.try_into().unwrap_or_else(|_| unreachable!("the list was made that long"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_mark_outlives_its_search() {
        let (mut seen, mut kept) = (Seen::new(), one_for_each_state(vec![0; STATES]));
        for search in 0..1000 {
            // One state comes up in every search, and the others after longer and longer gaps.
            let states: Vec<State> = (1..300).filter(|gap| search % gap == 0).collect();
            let mut count = 0;
            seen.begin_search();
            for _ in 0..2 {
                assert_eq!(seen.keep_new::<FORWARD>(&states, &mut kept, &mut count), None);
                assert_eq!(kept[..count], states);
            }
            assert_eq!(seen.keep_new::<BACKWARD>(&[0, 1], &mut kept, &mut count), Some(1));
            assert_eq!(kept[states.len()..count], [0]);
        }
    }
}
