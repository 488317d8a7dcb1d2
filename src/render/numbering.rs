//! Writing a thing once, and referring to it by number from then on.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Bounds the memory: beyond this weight in all, what was written is forgotten, and is written anew.
const MOST_REMEMBERED: usize = 1 << 18;

/// Things are numbered from 0, in the order in which they are written.
pub(super) struct Numbering<T> {
    numbers: FxHashMap<T, usize>,
    count: usize,
    weight_remembered: usize,
}

impl<T: Hash + Eq> Numbering<T> {
    pub fn new() -> Self {
        Self { numbers: FxHashMap::default(), count: 0, weight_remembered: 0 }
    }

    pub fn find(&self, thing: &T) -> Option<usize> {
        self.numbers.get(thing).copied()
    }

    /// Gives the next number to a thing that takes about `weight` units of memory.
    pub fn add(&mut self, thing: T, weight: usize) -> usize {
        if self.weight_remembered > MOST_REMEMBERED {
            self.numbers.clear();
            self.weight_remembered = 0;
        }
        self.weight_remembered += weight;
        self.numbers.insert(thing, self.count);
        self.count += 1;
        self.count - 1
    }
}
