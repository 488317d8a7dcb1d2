//! What a step costs, and what each fault costs on top.

use super::set::{Height, Unit};
use super::units::{Link, POSES, Units};

pub(super) type Price = i32;

pub(super) const STEP: Price = 64;

/// A spin that no gear can drive starts at so many times the price of a neighbour that is left behind.
const WRONG_SPIN_FACTOR: Price = 2;

#[derive(Clone, Copy)]
pub(super) enum Fault {
    /// The unit turns, and a neighbour that meshes with it at these heights does not.
    Slip { unit: Unit, link: Link, heights: [Height; 2] },
    /// No gear of a step can drive its spin. It is blamed on the step's first unit.
    WrongSpin(Unit),
}

pub(super) struct FaultPrices {
    /// For each pose of each edge.
    slips: Vec<Price>,
    wrong_spins: Vec<Price>,
}

impl FaultPrices {
    pub fn new(units: &Units) -> Self {
        Self { slips: vec![0; units.edges * POSES], wrong_spins: vec![0; units.len()] }
    }

    pub fn reset(&mut self, price: Price) {
        self.slips.fill(price);
        self.wrong_spins.fill(WRONG_SPIN_FACTOR * price);
    }

    /// It is 0 at heights at which the two do not mesh.
    #[inline]
    pub fn of_slip(&self, link: Link, own: Height, theirs: Height) -> Price {
        Price::from(link.meshes_at(own, theirs)) * self.slips[link.pose(own, theirs)]
    }

    #[inline]
    pub fn of(&self, fault: Fault) -> Price {
        match fault {
            Fault::Slip { link, heights: [own, theirs], .. } => self.slips[link.pose(own, theirs)],
            Fault::WrongSpin(unit) => self.wrong_spins[unit],
        }
    }

    /// Raises this very fault, and every other on its edge too, since it would otherwise only come back in another pose.
    pub fn raise(&mut self, fault: Fault, on_fault: Price, on_edge: Price) {
        match fault {
            Fault::Slip { link, heights: [own, theirs], .. } => {
                self.slips[link.pose(own, theirs)] += on_fault;
                let edge = &mut self.slips[link.edge() * POSES..][..POSES];
                edge.iter_mut().for_each(|price| *price += on_edge);
            }
            Fault::WrongSpin(unit) => {
                self.wrong_spins[unit] += on_fault + WRONG_SPIN_FACTOR * on_edge
            }
        }
    }

    /// Takes so many hundredths off what each price is above `floor`.
    pub fn decay(&mut self, floor: Price, percent: Price) {
        for price in self.slips.iter_mut().chain(&mut self.wrong_spins) {
            *price -= (*price - floor) * percent / 100;
        }
    }
}
