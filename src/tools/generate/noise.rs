//! Pictures of random ink, as contest tests have them.

use rand::{Rng, RngExt};

use super::kind::Flavour;
use crate::puzzle::Picture;

/// Nine tiles of 8×8 characters.
pub(super) fn picture(flavour: Flavour, random: &mut impl Rng) -> Picture {
    let mut sheet = Vec::new();
    for _ in 0..9 {
        let period = match flavour {
            Flavour::Plain | Flavour::Dense => 4,
            Flavour::Symmetric => [1, 2, 2, 4, 4][random.random_range(0..5)],
        };
        let ink: [bool; 64] = std::array::from_fn(|_| random.random());
        // The cells that a turn by the period swaps all take the ink of the first of them.
        let turned = |cell: usize| (0..period).fold(cell, |cell, _| cell % 8 * 8 + 7 - cell / 8);
        let first = |cell| std::iter::successors(Some(cell), |&c| Some(turned(c))).take(4).min();
        sheet.extend((0..64).map(|cell| if ink[first(cell).unwrap_or(cell)] { '#' } else { '.' }));
    }
    Picture { size: 8, start: sheet.clone(), goal: sheet }
}
