//! The cases that break wrong programs.

use super::kind::Flavour;
use super::scramble::Aim;

/// The cases that break wrong programs, in turn.
pub(super) const TRICKY_SUDOKUS: [(Flavour, Aim); 6] = [
    (Flavour::Symmetric, Aim::Misleading),
    (Flavour::Plain, Aim::Long),
    (Flavour::Symmetric, Aim::Mixed),
    (Flavour::Symmetric, Aim::Long),
    (Flavour::Symmetric, Aim::Par(0)),
    (Flavour::Plain, Aim::Mixed),
];
pub(super) const TRICKY_GEARS: [(Flavour, Aim); 6] = [
    (Flavour::Symmetric, Aim::Mixed),
    (Flavour::Plain, Aim::Long),
    (Flavour::Dense, Aim::Unsolvable),
    (Flavour::Symmetric, Aim::Mixed),
    (Flavour::Symmetric, Aim::Par(0)),
    (Flavour::Plain, Aim::Mixed),
];
