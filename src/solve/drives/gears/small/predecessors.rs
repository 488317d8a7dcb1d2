//! The states one move before.
//!
//! A group can have made the last move if, turned back, it holds together and meshes with nothing
//! outside. Turning the whole board back answers both questions for all groups at once.

use fearless_simd::{prelude::*, u16x16};

use super::facing::Facing;
use super::lanes::{BOARD_LANES, Pointers, load_groups, planes};
use super::machine::Machine;
use super::neighbours::{Neighbours, Room};
use super::state::{CELLS_OF_PARITY, SPINS, State, Way, backwards, changes};
use super::tables::{GROUPS, GroupSet, MESHES, TABLES, WORD_BITS, WORDS_IN_A_SET};

/// There is a set of groups for each lane and spin.
const SETS: usize = BOARD_LANES * SPINS.len();
const WORDS: usize = SETS * WORDS_IN_A_SET;

/// Lists the predecessors of these states, and gives their number. Some may come twice.
#[inline(always)]
pub(super) fn list<S: Simd>(
    simd: S,
    machine: &Machine,
    states: &[State],
    room: &mut Room,
) -> usize {
    let mut list = Neighbours::new(room, machine.relevant);
    let mut last_groups = LastGroups::default();
    for states in states.chunks(BOARD_LANES) {
        let (low, high) = planes(simd, states);
        let facing = machine.teeth.splat(simd).turned(low, high);

        // Half of all last moves are those of a cell alone, which are found without sets of groups.
        let lone = !(facing.backwards() & facing.faced()).cells() & machine.part;
        for (&state, cells) in states.iter().zip(lone.to_array()) {
            list.push_lone_moves(simd, state, cells, Way::Backwards);
        }
        if machine.turns_either_way() {
            let lone = !(facing.forwards() & facing.faced()).cells() & machine.part;
            for (&state, cells) in states.iter().zip(lone.to_array()) {
                list.push_lone_moves(simd, state, cells, Way::Forwards);
            }
        }

        last_groups.find(simd, states, facing);
        last_groups.turn_back(&mut list);
    }
    list.count()
}

/// A state, and the bits that change if all its cells are turned back by one spin.
#[derive(Clone, Copy, Default)]
struct TurnBack {
    state: State,
    changes: State,
}

/// The groups of two cells or more that can have made the last move to some states.
#[derive(Default)]
struct LastGroups {
    sets: [GroupSet; SETS],
    turn_backs: [TurnBack; SETS],
    /// One bit for each word of `sets` that is meant and not empty.
    filled_words: [u8; SETS],
}

impl LastGroups {
    #[inline(always)]
    fn find<S: Simd>(&mut self, simd: S, states: &[State], facing: Facing<u16x16<S>>) {
        self.filled_words = [0; SETS];
        for (spin, steps) in SPINS.into_iter().enumerate() {
            let went_forwards = u16x16::splat(simd, CELLS_OF_PARITY[spin]);
            let before = facing.forwards().replaced(went_forwards, facing.backwards());
            let meshes = before.mesh().to_array();
            // The cells outside the group did not turn, so they stood as they do now.
            let pointers = Pointers::new(before & facing.faced());

            for (lane, &state) in (0..BOARD_LANES).zip(states) {
                let held_together = &TABLES.held_together[usize::from(meshes[lane]) % MESHES];
                let groups = load_groups(simd, held_together) & pointers.closed_groups(simd, lane);
                let set = BOARD_LANES * spin + lane;
                self.sets[set] = groups.to_array();
                self.filled_words[set] = groups.simd_ne(0).to_bitmask() as u8;
                self.turn_backs[set] =
                    TurnBack { state, changes: changes(state, backwards(steps)) };
            }
        }
    }

    /// Lists the state before each move. A loop over each word's bits would end unpredictably, so
    /// every word gives up one group, and waits in a queue if it has more.
    #[inline(always)]
    fn turn_back(&mut self, list: &mut Neighbours) {
        let mut queue = [0u8; WORDS];
        let mut pushed = 0;
        let filled_words = self.filled_words;
        for (first, &bytes) in (0..WORDS).step_by(64).zip(filled_words.as_chunks().0) {
            let mut filled = u64::from_le_bytes(bytes);
            while filled != 0 {
                let word = (first + filled.trailing_zeros() as usize) as u8;
                filled &= filled - 1;
                queue[pushed % WORDS] = word;
                pushed += usize::from(self.take_group(word.into(), list));
            }
        }
        let mut popped = 0;
        while popped < pushed {
            let word = queue[popped % WORDS];
            popped += 1;
            queue[pushed % WORDS] = word;
            pushed += usize::from(self.take_group(word.into(), list));
        }
    }

    /// Turns back the first group of a word, and tells whether the word has more.
    #[inline(always)]
    fn take_group(&mut self, word: usize, list: &mut Neighbours) -> bool {
        let bits = &mut self.sets.as_flattened_mut()[word];
        let group = (WORD_BITS * word + bits.trailing_zeros() as usize) % GROUPS;
        let TurnBack { state, changes } = self.turn_backs[word / WORDS_IN_A_SET];
        *bits &= bits.wrapping_sub(1);
        let has_more = *bits != 0;
        list.push(state ^ (changes & TABLES.groups[group]));
        has_more
    }
}
