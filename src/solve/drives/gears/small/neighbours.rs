//! The states one move on from several states, or one move before.
//!
//! How many a state has is hard to predict, so no branch here depends on that.

use super::machine::{Machine, TurnBack};
use super::tables::{CELLS, GROUPS, GroupSet, SPINS, State, TABLES, add, backwards};

/// The most states whose neighbours are listed together.
pub(super) const STATES_AT_A_TIME: usize = 32;

const TURN_BACKS: usize = STATES_AT_A_TIME * SPINS.len();
const WORDS_IN_A_SET: usize = size_of::<GroupSet>() / size_of::<u64>();
const WORDS: usize = TURN_BACKS * WORDS_IN_A_SET;
const MOST_NEIGHBOURS: usize = TURN_BACKS * GROUPS;

/// Room for a list of neighbours.
pub(super) struct Neighbours(Box<[State; MOST_NEIGHBOURS]>);

impl Neighbours {
    pub fn new() -> Self {
        Self(vec![0; MOST_NEIGHBOURS].try_into().expect("the list was made that long"))
    }

    /// Some may come twice, and the states themselves may come too.
    #[inline(never)]
    pub fn after(&mut self, states: &[State], machine: &Machine) -> &[State] {
        let (list, mut count) = (&mut *self.0, 0);
        let (part, either_way) = (machine.part, machine.turns_either_way());
        for &state in states {
            let moves = machine.moves(machine.facing(state));
            // The padding is written too, and then written over.
            for (next, steps) in list[count..][..CELLS].iter_mut().zip(moves.padded) {
                *next = add(state, steps & part);
            }
            count += usize::from(moves.count);
            if either_way {
                for (next, steps) in list[count..][..CELLS].iter_mut().zip(moves.padded) {
                    *next = add(state, backwards(steps) & part);
                }
                count += usize::from(moves.count);
            }
        }
        &list[..count]
    }

    /// Each state and spin has a set of the groups that can have made the last move. The words of
    /// all those sets wait in one queue: the first gives up a group, and queues again if it has more.
    #[inline(never)]
    pub fn before(&mut self, states: &[State], machine: &Machine) -> &[State] {
        let mut turn_backs = [TurnBack::default(); TURN_BACKS];
        let mut sets = [GroupSet::default(); TURN_BACKS];
        for (index, &state) in states.iter().enumerate() {
            for spin in 0..SPINS.len() {
                let at = SPINS.len() * index + spin;
                (turn_backs[at], sets[at]) = machine.last_moves(state, spin);
            }
        }

        let words = sets[..SPINS.len() * states.len()].as_flattened();
        let mut queue = Queue::new();
        words.iter().enumerate().for_each(|(at, &word)| queue.push_if(word != 0, at));

        let (words, list, mut count) = (sets.as_flattened_mut(), &mut *self.0, 0);
        while let Some(at) = queue.pop() {
            let word = words[at];
            let group = 64 * (at % WORDS_IN_A_SET) + word.trailing_zeros() as usize % 64;
            list[count] = turn_backs[at / WORDS_IN_A_SET].of(TABLES.groups[group]);
            count += 1;
            words[at] = word & (word - 1);
            queue.push_if(words[at] != 0, at);
        }
        &list[..count]
    }
}

/// A ring of the indices of words, each of which is in it at most once.
struct Queue {
    ring: [u8; WORDS],
    popped: usize,
    pushed: usize,
}

impl Queue {
    #[inline(always)]
    fn new() -> Self {
        const { assert!(WORDS <= 1 << u8::BITS) };
        Self { ring: [0; WORDS], popped: 0, pushed: 0 }
    }

    #[inline(always)]
    fn push_if(&mut self, is_wanted: bool, index: usize) {
        self.ring[self.pushed % WORDS] = index as u8;
        self.pushed += usize::from(is_wanted);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        if self.popped == self.pushed {
            return None;
        }
        let index = self.ring[self.popped % WORDS];
        self.popped += 1;
        Some(index.into())
    }
}
