//! How the gears of a part stand.
//!
//! A state holds two bits for each gear: the steps *forwards* (the way in which a bare move turns)
//! that the gear still *owes* to its target.
//!
//! ```text
//!             63  62        3  2     1  0
//!   word 0   [gear 31] … [gear 1] [gear 0]
//!   word 1   [gear 63] … [gear 33][gear 32]
//! ```

use super::gear_id::GearId;

pub(super) const GEARS_PER_WORD: usize = 32;

/// The low bit of every gear in a word.
pub(super) const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// A gear's word, and the shift of its bits there.
#[inline]
fn locate(id: GearId) -> (usize, usize) {
    let index = usize::from(id);
    (index / GEARS_PER_WORD, 2 * (index % GEARS_PER_WORD))
}

#[inline]
pub(super) fn owed(state: &[u64], id: GearId) -> u8 {
    let (word, shift) = locate(id);
    (state[word] >> shift) as u8 & 0b11
}

#[inline]
pub(super) fn flip(state: &mut [u64], id: GearId, bits: u8) {
    let (word, shift) = locate(id);
    state[word] ^= u64::from(bits) << shift;
}

/// The bits of `word` that change when each gear takes its `steps`, modulo 4.
#[inline]
pub(super) fn flips(word: u64, steps: u64) -> u64 {
    let carries = (word & steps & LOW_BITS) << 1;
    steps ^ carries
}

/// Two bits for each of a few gears, laid out like a word of a state.
pub(super) fn packed(values: impl DoubleEndedIterator<Item = u8>) -> u64 {
    values.rev().fold(0, |word, value| (word << 2) | u64::from(value))
}

/// Projects a state onto some gears. The index into their table is laid out like a state of its own.
pub(super) struct Projection(Vec<Run>);

/// Gears that one rotation of one word brings to their bits of the index.
struct Run {
    word: usize,
    rotation: u32,
    mask: u32,
}

impl Run {
    #[inline(always)]
    fn bits(&self, state: &[u64]) -> u32 {
        state[self.word].rotate_right(self.rotation) as u32 & self.mask
    }
}

impl Projection {
    pub fn onto(gears: &[GearId]) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        for (position, &id) in gears.iter().enumerate() {
            let (word, shift) = locate(id);
            let rotation = ((shift + 64 - 2 * position) % 64) as u32;
            let mask = 0b11 << (2 * position);
            match runs.last_mut() {
                Some(run) if (run.word, run.rotation) == (word, rotation) => run.mask |= mask,
                _ => runs.push(Run { word, rotation, mask }),
            }
        }
        Self(runs)
    }

    #[inline]
    pub fn index(&self, state: &[u64]) -> usize {
        self.0.iter().fold(0, |index, run| index | run.bits(state)) as usize
    }

    /// The index of each state. Going run by run lets the compiler use vectors.
    #[inline(always)]
    pub fn index_all<'s>(
        &self,
        states: impl Iterator<Item = &'s [u64]> + Clone,
        indices: &mut [u32],
    ) {
        indices.fill(0);
        for run in &self.0 {
            for (index, state) in indices.iter_mut().zip(states.clone()) {
                *index |= run.bits(state);
            }
        }
    }
}
