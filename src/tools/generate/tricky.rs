//! The cases that break wrong programs. They come in a fixed cycle, so that a few dozen hold every trick.

use super::kind::{Flavour, Kind};
use super::noise::Blemish;
use super::scramble::Aim;

const SUDOKUS: [(Flavour, Aim); 9] = [
    (Flavour::Symmetric, Aim::Misleading),
    (Flavour::Plain, Aim::Long),
    (Flavour::Symmetric, Aim::Mixed),
    (Flavour::Symmetric, Aim::Long),
    (Flavour::Symmetric, Aim::Par(0)),
    (Flavour::Plain, Aim::Mixed),
    (Flavour::NearlySymmetric, Aim::Mixed),
    (Flavour::NearlySymmetric, Aim::Long),
    (Flavour::NearlySymmetric, Aim::Mixed),
];

/// Each of these is followed by a case of the next table.
const GEARS: [(Flavour, Aim); 6] = [
    (Flavour::Symmetric, Aim::Mixed),
    (Flavour::Plain, Aim::Long),
    (Flavour::Dense, Aim::Unsolvable),
    (Flavour::Symmetric, Aim::Par(0)),
    (Flavour::Plain, Aim::Deep),
    (Flavour::Symmetric, Aim::Mixed),
];

/// For programs that compare pictures wrongly. The flag is whether a tile misses its goal by one cell.
const PICTURES: [(Flavour, bool); 4] = [
    (Flavour::Plain, true),
    (Flavour::NearlySymmetric, false),
    (Flavour::Symmetric, true),
    (Flavour::NearlySymmetric, false),
];

/// For the case with this index, from 0.
pub(super) fn trick(kind: Kind, index: u64) -> (Flavour, Aim) {
    let nth = |count: u64, length: usize| (count % length as u64) as usize;
    if kind != Kind::Gears {
        return SUDOKUS[nth(index, SUDOKUS.len())];
    }
    let pair = index / 2;
    if index.is_multiple_of(2) {
        return GEARS[nth(pair, GEARS.len())];
    }
    let (flavour, misses) = PICTURES[nth(pair, PICTURES.len())];
    (flavour, if misses { Aim::Missed(Blemish::nth(pair / 2)) } else { Aim::Mixed })
}
