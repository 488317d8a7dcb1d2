//! A layer of the beam, and choosing the members of the next.

use rustc_hash::FxHashSet;

use super::history::Link;
use super::scoring::Rating;
use crate::solve::budget::Halt;
use crate::solve::drives::gears::heartbeat::Heartbeat;

/// A state is not tried again for between one and two times this many layers.
const TABU_LAYERS: usize = 8;

/// What a hash takes in a set, with the room that the set needs to grow.
const BYTES_PER_HASH: usize = 16;

/// The candidates are cut down to the width whenever there are this many times more.
const SLACK: usize = 3;

/// Sorting this many takes under a tenth of a second.
const MOST_SORTED_AT_ONCE: usize = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Member {
    pub rating: Rating,
    pub link: Link,
}

pub(super) struct Layer {
    /// The best first.
    pub members: Vec<Member>,
    /// Their states, end to end.
    pub states: Vec<u64>,
}

impl Layer {
    pub fn of_one(state: Vec<u64>, rating: Rating) -> Self {
        Self { members: vec![Member { rating, link: Link::default() }], states: state }
    }

    pub fn best_score(&self) -> Option<i64> {
        self.members.first().map(|best| best.rating.score)
    }
}

/// The best `width` distinct states of all that are offered.
pub(super) struct Shortlist {
    candidates: Vec<Member>,
    width: usize,
    score_to_beat: i64,
}

impl Shortlist {
    pub fn new(width: usize) -> Self {
        Self { candidates: Vec::new(), width, score_to_beat: i64::MAX }
    }

    #[inline]
    pub fn has_room_for(&self, rating: Rating) -> bool {
        rating.score < self.score_to_beat
    }

    #[inline]
    pub fn push(&mut self, candidate: Member) {
        self.candidates.push(candidate);
    }

    pub fn is_overfull(&self) -> bool {
        self.candidates.len() > SLACK * self.width
    }

    pub fn cut_down(&mut self, heartbeat: &mut Heartbeat) -> Result<(), Halt> {
        sort_best_first(&mut self.candidates, heartbeat)?;
        self.candidates.dedup_by_key(|candidate| candidate.rating.hash);
        self.candidates.truncate(self.width);
        let last = self.candidates.get(self.width - 1);
        self.score_to_beat = last.map_or(i64::MAX, |last| last.rating.score);
        Ok(())
    }

    pub fn into_members(self) -> Vec<Member> {
        self.candidates
    }
}

/// A long list is split at its median first, so that the limits are looked at in between.
fn sort_best_first(members: &mut [Member], heartbeat: &mut Heartbeat) -> Result<(), Halt> {
    heartbeat.beat(members.len())?;
    if members.len() <= MOST_SORTED_AT_ONCE {
        members.sort_unstable_by_key(|member| member.rating);
        return Ok(());
    }
    let middle = members.len() / 2;
    let (better, _, worse) = members.select_nth_unstable_by_key(middle, |member| member.rating);
    sort_best_first(better, heartbeat)?;
    sort_best_first(worse, heartbeat)
}

/// The hashes of the states of the last few layers, in two generations.
#[derive(Default)]
pub(super) struct TabuList {
    newer: FxHashSet<u64>,
    older: FxHashSet<u64>,
}

impl TabuList {
    pub fn bytes(&self) -> usize {
        BYTES_PER_HASH * (self.newer.capacity() + self.older.capacity())
    }

    pub fn begin_layer(&mut self, depth: usize) {
        if depth.is_multiple_of(TABU_LAYERS) {
            std::mem::swap(&mut self.newer, &mut self.older);
            self.newer.clear();
        }
    }

    #[inline]
    pub fn contains(&self, hash: u64) -> bool {
        self.newer.contains(&hash) || self.older.contains(&hash)
    }

    pub fn insert(&mut self, hash: u64) {
        self.newer.insert(hash);
    }

    pub fn clear(&mut self) {
        self.newer.clear();
        self.older.clear();
    }
}
