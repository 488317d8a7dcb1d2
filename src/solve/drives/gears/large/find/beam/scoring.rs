//! Rating states: the weighted sum of window distances, and a Zobrist hash.
//!
//! A move changes only the windows that hold a gear of its group, so a child is rated from its parent
//! without being made.

use chacha20::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::solve::drives::gears::gear::Spin;
use crate::solve::drives::gears::gear_id::{GearId, PerGear};
use crate::solve::drives::gears::large::block::UNREACHABLE;
use crate::solve::drives::gears::large::stamp_set::StampSet;
use crate::solve::drives::gears::large::windows::{Membership, Window, Windows};
use crate::solve::drives::gears::part::Part;
use crate::solve::drives::gears::state::owed;

/// The lower, the better. The hash breaks ties, and stands for the state.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rating {
    pub score: i64,
    pub hash: u64,
}

pub(super) struct Scorer<'a> {
    part: &'a Part,
    windows: &'a Windows<'a>,
    /// For each gear, a random word for each number of steps owed.
    keys: PerGear<[u64; 4]>,
    /// The parent's index in each window, worked out when it is first needed.
    indices: Vec<usize>,
    has_index: StampSet,
    /// The bits that the move flips in each window's index, and the windows where there are any.
    flips: Vec<usize>,
    touched: Vec<usize>,
}

impl<'a> Scorer<'a> {
    pub fn new(part: &'a Part, windows: &'a Windows, seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        Self {
            part,
            windows,
            keys: part.ids().map(|_| random.random()).collect(),
            indices: vec![0; windows.all.len()],
            has_index: StampSet::new(windows.all.len()),
            flips: vec![0; windows.all.len()],
            touched: Vec::new(),
        }
    }

    pub fn rate(&self, state: &[u64]) -> Rating {
        let score = |window: &Window| i64::from(window.distance(state)) * i64::from(window.weight);
        let key = |id: GearId| self.keys[id][usize::from(owed(state, id))];
        Rating {
            score: self.windows.all.iter().map(score).sum(),
            hash: self.part.ids().fold(0, |hash, id| hash ^ key(id)),
        }
    }

    /// Has to come before the children of another state are rated.
    pub fn forget_parent(&mut self) {
        self.has_index.clear();
    }

    /// The rating after a move from `parent`, or `None` if it leaves a window stuck.
    #[inline]
    pub fn rate_child(
        &mut self,
        parent: &[u64],
        rating: Rating,
        group: &[GearId],
        spin: Spin,
    ) -> Option<Rating> {
        let Rating { mut score, mut hash } = rating;
        let (windows, flips, indices) =
            (&self.windows.all[..], &mut self.flips[..], &mut self.indices[..]);
        for &id in group {
            let before = owed(parent, id);
            let after = self.part[id].spun(before, spin);
            hash ^= self.keys[id][usize::from(before)] ^ self.keys[id][usize::from(after)];
            for &Membership { window, shift } in &self.windows.memberships[id] {
                let at = window as usize;
                if flips[at] == 0 {
                    self.touched.push(at);
                }
                flips[at] |= usize::from(before ^ after) << shift;
            }
        }

        let mut is_stuck = false;
        for at in self.touched.drain(..) {
            let window = &windows[at];
            if self.has_index.insert(at) {
                indices[at] = window.projection.index(parent);
            }
            let before = window.distances[indices[at]];
            let after = window.distances[indices[at] ^ std::mem::take(&mut flips[at])];
            is_stuck |= after == UNREACHABLE;
            score += (i64::from(after) - i64::from(before)) * i64::from(window.weight);
        }
        (!is_stuck).then_some(Rating { score, hash })
    }
}
