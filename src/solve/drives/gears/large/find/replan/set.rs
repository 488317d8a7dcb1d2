//! Sets of units, and the heights of all units, in so many words each.
//!
//! A unit's *height* counts its turns of spin 0, less those of spin 1, modulo 4. So a move adds 1 or 3 to a
//! whole group. Heights lie in two planes, and a move is a few operations on each word:
//!
//! ```text
//!   unit     … 3 2 1 0
//!   high     … 1 1 0 0
//!   low      … 1 0 1 0
//!   height   … 3 2 1 0
//! ```

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::solve::drives::gears::gear::Spin;

pub(super) type Unit = usize;
pub(super) type Height = u8;

pub(super) fn spun(height: Height, spin: Spin) -> Height {
    (height + 1 + 2 * spin) % 4
}

pub(super) fn opposite(spin: Spin) -> Spin {
    spin ^ 1
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn of(units: impl IntoIterator<Item = Unit>) -> Self {
        let mut set = Self::EMPTY;
        units.into_iter().for_each(|unit| set.insert(unit));
        set
    }

    /// The remainder changes no index, but spares a bounds check.
    #[inline]
    fn word_of(unit: Unit) -> usize {
        unit / 64 % WORDS
    }

    #[inline]
    pub fn has(&self, unit: Unit) -> bool {
        (self.0[Self::word_of(unit)] >> (unit % 64)) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, unit: Unit) {
        self.0[Self::word_of(unit)] |= 1 << (unit % 64);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    #[inline]
    pub fn first(&self) -> Option<Unit> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Unit> {
        let unit = self.first()?;
        self.0[Self::word_of(unit)] ^= 1 << (unit % 64);
        Some(unit)
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Unit> {
        std::iter::from_fn(move || self.pop())
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl<const WORDS: usize> $operator for Set<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const WORDS: usize> Not for Set<WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Heights<const WORDS: usize> {
    low: Set<WORDS>,
    high: Set<WORDS>,
}

impl<const WORDS: usize> Heights<WORDS> {
    pub const START: Self = Self { low: Set::EMPTY, high: Set::EMPTY };

    #[inline]
    pub fn of(&self, unit: Unit) -> Height {
        u8::from(self.low.has(unit)) + 2 * u8::from(self.high.has(unit))
    }

    #[inline]
    pub fn turn(&mut self, set: Set<WORDS>, spin: Spin) {
        let carries = if spin == 0 { self.low } else { !self.low };
        self.high = self.high ^ (carries & set);
        self.low = self.low ^ set;
    }

    #[inline]
    pub fn turned(mut self, set: Set<WORDS>, spin: Spin) -> Self {
        self.turn(set, spin);
        self
    }

    /// Like `inside` for the units of `set`, and like these elsewhere.
    #[inline]
    pub fn blended(self, set: Set<WORDS>, inside: &Self) -> Self {
        let blend = |outside: Set<WORDS>, inside| outside ^ ((outside ^ inside) & set);
        Self { low: blend(self.low, inside.low), high: blend(self.high, inside.high) }
    }
}
