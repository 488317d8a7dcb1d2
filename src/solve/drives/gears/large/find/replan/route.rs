//! A cluster's cheapest route through the layers: a shortest path over pairs of a layer and a state.
//!
//! Before each layer, units of the cluster that hold together may take steps of their own. At the layer, they may
//! *follow* it, and turn with its units. Where faults are allowed any subset may do so, at a price, and otherwise
//! only whole groups. Only states within the bound are listed, and they are few.

use super::inside::{Insides, LAX_SUBSETS};
use super::layers::{
    ClusterState, Contact, Layer, MOST_LAX_UNITS, MOST_UNITS, Pieces, Subset, View, height_in,
};
use super::prices::{Price, STEP};
use super::shuffle::Dice;
use super::trail::{Action, Trail};
use crate::solve::search::bits::set_bits;

/// Following a layer gets one part in so many of the noise of a step.
const FOLLOWING_NOISE_DIVISOR: Price = 3;

/// Beyond any bound, and yet safe to add to.
const FORBIDDEN: Price = Price::MAX / 4;

/// The search's memory, kept from cluster to cluster.
#[derive(Default)]
pub(super) struct Router {
    insides: Insides,
    trail: Trail,
    /// For each unit, what is added to the price of a subset that starts with it.
    noise: [Price; MOST_UNITS],
    /// What the last search found, the last action first.
    pub route: Vec<Action>,
}

impl Router {
    /// The nodes of the last search.
    pub fn work(&self) -> usize {
        self.trail.nodes.len()
    }

    /// Whether there is a route of at most `bound`. Prices are blurred by up to half of `noise`.
    pub fn search(&mut self, view: &View, bound: Price, noise: usize, dice: &mut Dice) -> bool {
        self.insides.begin(view);
        self.trail.begin(view.states(), view.start, bound);
        for (index, layer) in view.layers.iter().enumerate() {
            self.noise[..view.units].fill_with(|| dice.noise(noise));

            // Steps of the cluster's own, for as long as they reach a state more cheaply.
            let mut done = 0;
            while let Some(parent) = self.trail.waiting.get(done).map(|&node| node as usize) {
                done += 1;
                let can_afford_a_step = self.trail.allows(self.trail.nodes[parent].price + STEP);
                match (can_afford_a_step, view.allows_faults) {
                    (true, true) => self.step_with_faults(view, layer, parent),
                    (true, false) => self.step_by_groups(view, layer, parent),
                    (false, _) => {}
                }
            }
            if index + 1 == view.layers.len() {
                break;
            }

            // The layer turns, and takes each state on to the next.
            for parent in self.trail.next_layer() {
                match view.allows_faults {
                    true => self.follow_with_faults(view, layer, parent),
                    false => self.follow_by_groups(view, layer, parent),
                }
            }
        }

        let last_layer = self.trail.nodes[self.trail.first..].iter();
        let ends = last_layer.filter(|node| view.is_goal(node.state()));
        let Some(&end) = ends.min_by_key(|node| node.price) else { return false };
        self.route.clear();
        self.route.extend(self.trail.actions_to(end));
        true
    }

    /// Any subset that holds together turns, and pays for all that it meshes with and leaves behind.
    #[inline]
    fn step_with_faults(&mut self, view: &View, layer: &Layer, parent: usize) {
        let node = self.trail.nodes[parent];
        let (state, inside) = (node.state(), self.insides.at(view, node.state()));
        let mut left_behind = contacts::<MOST_LAX_UNITS>(layer, state)
            .map(|contact| contact.if_it_turns + contact.if_it_stays);
        left_behind[view.units..].fill(FORBIDDEN);
        let slips = subset_sums(left_behind);
        for subset in 1..LAX_SUBSETS as Subset {
            let (index, first) = (usize::from(subset), subset.trailing_zeros() as usize);
            let price = node.price + STEP + slips[index] + inside.cuts[index] + self.noise[first];
            if self.trail.allows(price) && inside.first_pieces[index] == subset {
                for spin in 0..2 {
                    let fault =
                        Price::from(!view.can_drive(subset, spin)) * view.wrong_spins[first];
                    let action = Action { subset, spin, with_layer: false };
                    self.trail.offer(parent, state, action, price + fault);
                }
            }
        }
    }

    /// A whole group turns, if it meshes with nothing outside.
    #[inline]
    fn step_by_groups(&mut self, view: &View, layer: &Layer, parent: usize) {
        let node = self.trail.nodes[parent];
        let (state, inside) = (node.state(), self.insides.at(view, node.state()));
        let contacts = contacts::<MOST_UNITS>(layer, state);
        let held = those(contacts, |contact| contact.if_it_turns + contact.if_it_stays > 0);
        let mut rest = view.all() & !held;
        while rest != 0 {
            let first = rest.trailing_zeros() as usize;
            let subset = inside.group_of(first);
            rest &= !subset;
            for spin in (0..2).filter(|&spin| subset & held == 0 && view.can_drive(subset, spin)) {
                let action = Action { subset, spin, with_layer: false };
                self.trail.offer(parent, state, action, node.price + STEP + self.noise[first]);
            }
        }
    }

    /// No unit follows the layer, or any subset does whose every piece meshes with it.
    #[inline]
    fn follow_with_faults(&mut self, view: &View, layer: &Layer, parent: usize) {
        let node = self.trail.nodes[parent];
        let (state, inside) = (node.state(), self.insides.at(view, node.state()));
        let contacts = contacts::<MOST_LAX_UNITS>(layer, state);
        let slips: Price = contacts.iter().map(|contact| contact.if_it_stays).sum();
        let all_stay = node.price + slips;
        let stay = Action { subset: 0, spin: layer.spin, with_layer: true };
        self.trail.offer(parent, state, stay, all_stay + layer.price_if_joined(0, 0));

        let pulled = those(contacts, |contact| contact.pieces != 0);
        if pulled == 0 {
            return;
        }
        let changes = subset_sums(contacts.map(|unit| unit.if_it_turns - unit.if_it_stays));
        let first_piece = |subset: Subset| inside.first_pieces[usize::from(subset) % LAX_SUBSETS];
        for subset in 1..=view.all() {
            let index = usize::from(subset) % LAX_SUBSETS;
            let price = all_stay + changes[index] + inside.cuts[index];
            if subset & pulled == 0 || !self.trail.allows(price) {
                continue;
            }
            if let Some((unions, joined)) = join(&contacts, subset, first_piece) {
                let noise = self.noise[subset.trailing_zeros() as usize] / FOLLOWING_NOISE_DIVISOR;
                let price = price + layer.price_if_joined(unions, joined) + noise;
                self.trail.offer(parent, state, Action { subset, ..stay }, price);
            }
        }
    }

    /// The groups that mesh with the layer follow it, unless that makes a fault.
    #[inline]
    fn follow_by_groups(&mut self, view: &View, layer: &Layer, parent: usize) {
        let node = self.trail.nodes[parent];
        let (state, inside) = (node.state(), self.insides.at(view, node.state()));
        let contacts = contacts::<MOST_UNITS>(layer, state);
        let pulled = those(contacts, |contact| contact.pieces != 0);
        let subset = set_bits(pulled).fold(0, |subset, unit| subset | inside.group_of(unit));
        if subset & those(contacts, |contact| contact.if_it_turns > 0) != 0 {
            return;
        }
        let first_group = |subset: Subset| inside.group_of(subset.trailing_zeros() as usize);
        let Some((unions, joined)) = join(&contacts, subset, first_group) else { return };
        if layer.undriven & !joined == 0 {
            let noise = set_bits(subset).next().map_or(0, |first| self.noise[first]);
            let price = layer.price_if_joined(unions, joined) + noise / FOLLOWING_NOISE_DIVISOR;
            let action = Action { subset, spin: layer.spin, with_layer: true };
            self.trail.offer(parent, state, action, node.price + price);
        }
    }
}

/// A unit that the cluster does not have meets nothing.
#[inline]
fn contacts<const UNITS: usize>(layer: &Layer, state: ClusterState) -> [Contact; UNITS] {
    std::array::from_fn(|unit| layer.contacts[unit][height_in(state, unit)])
}

#[inline]
fn those<const UNITS: usize>(
    contacts: [Contact; UNITS],
    is_one: impl Fn(Contact) -> bool,
) -> Subset {
    (0..UNITS).map(|unit| Subset::from(is_one(contacts[unit])) << unit).sum()
}

#[inline]
fn subset_sums([first, second, third]: [Price; MOST_LAX_UNITS]) -> [Price; LAX_SUBSETS] {
    [0, first, second, first + second, third, first + third, second + third, first + second + third]
}

/// The pieces of the layer that a subset joins as it follows, and into how many unions. `None` if some of the
/// subset meshes with no piece, since that is a step of its own.
#[inline]
fn join(
    contacts: &[Contact],
    mut subset: Subset,
    first_piece: impl Fn(Subset) -> Subset,
) -> Option<(usize, Pieces)> {
    let (mut unions, mut count, mut joined) = ([0; MOST_UNITS], 0, 0);
    while subset != 0 {
        let piece = first_piece(subset);
        subset ^= piece;
        let met = |unit: usize| contacts[unit].pieces * Pieces::from((piece >> unit) & 1);
        let mut union = (0..contacts.len()).fold(0, |union, unit| union | met(unit));
        if union == 0 {
            return None;
        }
        joined |= union;

        // Earlier unions that share a piece with this one become part of it.
        for index in (0..count).rev() {
            if unions[index] & union != 0 {
                union |= unions[index];
                count -= 1;
                unions[index] = unions[count];
            }
        }
        unions[count] = union;
        count += 1;
    }
    Some((count, joined))
}
