//! Which side of the search has seen each state.
//!
//! Every search takes two marks that are higher than all before, so old marks need no wiping.

use fearless_simd::{prelude::*, u32x8};

use super::lanes::compress;
use super::state::{STATES, State};
use super::tables::STATE_LANES;

/// A side of the search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Backward,
}

pub(super) enum Kept {
    /// So many states were new.
    New(usize),
    /// The other side has seen this state.
    Met(State),
}

pub(super) struct Seen {
    marks: Box<[u8; STATES]>,
    /// The forward mark of this search. The backward one follows it.
    first_mark: u8,
}

impl Seen {
    pub fn new() -> Self {
        // Really filled: a page that is read before it is written costs two faults.
        let unseen: Vec<u8> = std::iter::repeat_n(std::hint::black_box(0), STATES).collect();
        let marks = unseen.try_into().expect("the list was made that long");
        Self { marks, first_mark: 0 }
    }

    pub fn begin_search(&mut self) {
        if self.first_mark == u8::MAX - 1 {
            self.marks.fill(0);
            self.first_mark = 0;
        }
        self.first_mark += 2;
    }

    /// Marks a state for one side, and tells whether it is new to that side.
    pub fn insert(&mut self, side: Direction, state: State) -> bool {
        let own = self.first_mark + side as u8;
        std::mem::replace(&mut self.marks[state as usize], own) != own
    }

    /// Marks these states for one side and lists the new ones, unless the other side has seen one.
    #[inline(always)]
    pub fn keep_new<S: Simd>(
        &mut self,
        simd: S,
        side: Direction,
        states: &[[State; STATE_LANES]],
        room: &mut [State],
    ) -> Kept {
        let own = self.first_mark + side as u8;
        let (ours, theirs) = (u32::from(own), u32::from(own ^ 1));
        let marks = &mut *self.marks;
        let mut count = 0;
        for states in states {
            let mut replaced = [0; STATE_LANES];
            for (replaced, &state) in replaced.iter_mut().zip(states) {
                // The remainder changes no state, but spares the bounds check.
                *replaced = std::mem::replace(&mut marks[state as usize % STATES], own).into();
            }
            let replaced = u32x8::simd_from(simd, replaced);
            let met = replaced.simd_eq(theirs).to_bitmask();
            if met != 0 {
                return Kept::Met(states[met.trailing_zeros() as usize]);
            }
            let states = u32x8::load_array_ref(simd, states);
            count += compress(states, replaced.simd_ne(ours), &mut room[count..]);
        }
        Kept::New(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_mark_outlives_its_search() {
        let mut seen = Seen::new();
        for search in 0..1000 {
            seen.begin_search();
            // One state comes up in every search, and the others after longer and longer gaps.
            for state in (1..300).filter(|gap| search % gap == 0) {
                assert!(seen.marks[state as usize] < seen.first_mark);
                let side = if state % 2 == 0 { Direction::Forward } else { Direction::Backward };
                assert!(seen.insert(side, state));
                assert!(!seen.insert(side, state));
            }
        }
    }
}
