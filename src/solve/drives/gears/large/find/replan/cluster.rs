//! A *cluster* of a few units that is re-planned, and how the rest of the plan looks to it.

use super::layers::{ClusterState, Layer, Pieces, Tie, View};
use super::plan::{PlanStep, Rules};
use super::prices::{Fault, Price};
use super::set::{Heights, Set, Unit};

pub(super) struct Cluster<'a, const WORDS: usize> {
    pub rules: &'a Rules<WORDS>,
    /// A view numbers them in this order.
    pub units: &'a [Unit],
    pub set: Set<WORDS>,
    /// The set with all its neighbours.
    pub near: Set<WORDS>,
}

impl<'a, const WORDS: usize> Cluster<'a, WORDS> {
    pub fn new(rules: &'a Rules<WORDS>, units: &'a [Unit]) -> Self {
        let set = Set::of(units.iter().copied());
        Self { rules, units, set, near: rules.near(set) }
    }

    pub fn state(&self, heights: &Heights<WORDS>) -> ClusterState {
        self.units.iter().rfold(0, |state, &unit| 4 * state + usize::from(heights.of(unit)))
    }

    /// No route can mend a slip between two units outside.
    pub fn can_mend(&self, fault: Fault) -> bool {
        match fault {
            Fault::Slip { unit, link, .. } => self.set.has(unit) || self.set.has(link.to()),
            Fault::WrongSpin(_) => true,
        }
    }

    /// Writes into the view what holds at every layer: the units' goals, their spins, and the ties among them.
    pub fn describe(&self, view: &mut View) {
        let Rules { units, prices, .. } = self.rules;
        view.units = self.units.len();
        view.drivers = [0; 2];
        view.ties.clear();
        for (index, &unit) in self.units.iter().enumerate() {
            view.goals[index] = units.all[unit].goals;
            view.wrong_spins[index] = prices.of(Fault::WrongSpin(unit));
            for spin in units.all[unit].spins.iter() {
                view.drivers[usize::from(spin)] |= 1 << index;
            }
            // Each tie is listed from its later end.
            for &link in units.links(unit) {
                if let Some(other) = self.units[..index].iter().position(|&to| to == link.to()) {
                    let price = |pose: usize| prices.of_slip(link, pose as u8 / 4, pose as u8 % 4);
                    view.ties
                        .push(Tie { ends: [index, other], prices: std::array::from_fn(price) });
                }
            }
        }
    }

    /// The layer in which those units of the steps turn that lie outside. `None` if they fall into too many pieces.
    pub fn layer(&self, merged: &MergedStep<WORDS>) -> Option<Layer> {
        let MergedStep { step, heights, .. } = merged;
        let turning = step.set & !self.set;
        let mut layer = Layer { spin: step.spin, ..Layer::default() };
        self.price_slips(&mut layer, turning, heights);

        // One step holds together, unless the cluster was what joined it.
        let is_one_piece = merged.count == 1 && turning == step.set;
        let mut rest = turning;
        while let Some(first) = rest.first() {
            let piece = match is_one_piece {
                true => turning,
                false => self.rules.step(first, rest, step.spin, heights, drop).set,
            };
            rest = rest ^ piece;
            let bit = Pieces::checked_shl(1, layer.pieces)?;
            layer.pieces += 1;
            self.mark_contacts(&mut layer, piece, bit, heights);

            // A piece without a driver is a fault, unless the cluster joins it.
            if !piece.meets(&self.rules.drivers[usize::from(step.spin)]) {
                let price = self.rules.prices.of(Fault::WrongSpin(first));
                layer.undriven |= bit;
                layer.wrong_spin = layer.wrong_spin.max(price);
            }
        }
        Some(layer)
    }

    /// A unit slips if it stays while a meshed neighbour turns, or turns while that stays.
    fn price_slips(&self, layer: &mut Layer, turning: Set<WORDS>, heights: &Heights<WORDS>) {
        let Rules { units, prices, .. } = self.rules;
        for (contacts, &unit) in layer.contacts.iter_mut().zip(self.units) {
            for &link in units.links(unit).iter().filter(|link| !self.set.has(link.to())) {
                let (theirs, neighbour_turns) = (heights.of(link.to()), turning.has(link.to()));
                for (own, contact) in (0..).zip(contacts.iter_mut()) {
                    match neighbour_turns {
                        true => contact.if_it_stays += prices.of_slip(link, own, theirs),
                        false => contact.if_it_turns += prices.of_slip(link, own, theirs),
                    }
                }
            }
        }
    }

    /// Sets the piece's `bit` for each unit, at the heights at which the two mesh.
    fn mark_contacts(
        &self,
        layer: &mut Layer,
        piece: Set<WORDS>,
        bit: Pieces,
        heights: &Heights<WORDS>,
    ) {
        for (contacts, &unit) in layer.contacts.iter_mut().zip(self.units) {
            for link in self.rules.units.links(unit).iter().filter(|link| piece.has(link.to())) {
                let theirs = heights.of(link.to());
                for (own, contact) in (0..).zip(contacts.iter_mut()) {
                    contact.pieces |= bit * Pieces::from(link.meshes_at(own, theirs));
                }
            }
        }
    }
}

/// Steps in a row that commute and share a spin, and so make one layer.
#[derive(Clone, Copy)]
pub(super) struct MergedStep<const WORDS: usize> {
    /// The first of them, the heights before it, and its price.
    pub index: usize,
    pub heights: Heights<WORDS>,
    pub price: Price,
    /// All of them as one step, and how many they are.
    pub step: PlanStep<WORDS>,
    pub count: usize,
}
