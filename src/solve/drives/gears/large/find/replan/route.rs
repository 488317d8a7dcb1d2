//! A cluster's cheapest route through the layers: a shortest path over pairs of a layer and a state.
//!
//! Before each layer, units of the cluster that hold together may take steps of their own. At the layer, they may
//! *follow* it, and turn with its units. Where faults are allowed any subset may do so, at a price, and otherwise only whole groups.
//! Only states within the bound are listed, and they are few.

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
}

impl Router {
    /// The nodes of the last search.
    pub fn work(&self) -> usize {
        self.trail.nodes.len()
    }

    /// Writes the cheapest route of at most `bound`, the last action first. Prices are blurred by up to half of `noise`.
    pub fn search(
        &mut self,
        view: &View,
        bound: Price,
        noise: usize,
        dice: &mut Dice,
        route: &mut Vec<Action>,
    ) -> bool {
        self.insides.begin(view);
        self.trail.begin(view.states(), view.start, bound);
        for (index, layer) in view.layers.iter().enumerate() {
            for unit in 0..view.units {
                self.noise[unit] = dice.below(noise) as Price - noise as Price / 2;
            }
            let mut done = 0;
            while let Some(&parent) = self.trail.waiting.get(done) {
                done += 1;
                match (
                    self.trail.allows(self.trail.nodes[parent as usize].price + STEP),
                    view.allows_faults,
                ) {
                    (true, true) => self.step_with_faults(view, layer, parent as usize),
                    (true, false) => self.step_by_groups(view, layer, parent as usize),
                    (false, _) => {}
                }
            }
            if index + 1 == view.layers.len() {
                break;
            }
            for parent in self.trail.next_layer() {
                match view.allows_faults {
                    true => self.follow_with_faults(view, layer, parent),
                    false => self.follow_by_groups(view, layer, parent),
                }
            }
        }

        let ends =
            self.trail.nodes[self.trail.first..].iter().filter(|node| view.is_goal(node.state()));
        let Some(&end) = ends.min_by_key(|node| node.price) else { return false };
        route.clear();
        route.extend(self.trail.actions_to(end));
        true
    }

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
                    let wrong_spin = Price::from(subset & view.drivers[usize::from(spin)] == 0)
                        * view.wrong_spins[first];
                    self.trail.offer(
                        parent,
                        state,
                        Action { subset, spin, with_layer: false },
                        price + wrong_spin,
                    );
                }
            }
        }
    }

    #[inline]
    fn step_by_groups(&mut self, view: &View, layer: &Layer, parent: usize) {
        let node = self.trail.nodes[parent];
        let (state, inside) = (node.state(), self.insides.at(view, node.state()));
        let held = those(contacts::<MOST_UNITS>(layer, state), |contact| {
            contact.if_it_turns + contact.if_it_stays > 0
        });
        let mut rest = view.all() & !held;
        while rest != 0 {
            let first = rest.trailing_zeros() as usize;
            let subset = inside.group_of(first);
            rest &= !subset;
            for spin in (0..2)
                .filter(|&spin| subset & held == 0 && subset & view.drivers[usize::from(spin)] != 0)
            {
                self.trail.offer(
                    parent,
                    state,
                    Action { subset, spin, with_layer: false },
                    node.price + STEP + self.noise[first],
                );
            }
        }
    }

    #[inline]
    fn follow_with_faults(&mut self, view: &View, layer: &Layer, parent: usize) {
        let node = self.trail.nodes[parent];
        let (state, inside) = (node.state(), self.insides.at(view, node.state()));
        let contacts = contacts::<MOST_LAX_UNITS>(layer, state);
        let all_stay =
            node.price + contacts.iter().map(|contact| contact.if_it_stays).sum::<Price>();
        let alone = Action { subset: 0, spin: layer.spin, with_layer: true };
        self.trail.offer(parent, state, alone, all_stay + layer.price_if_joined(0, 0));

        let pulled = those(contacts, |contact| contact.pieces != 0);
        if pulled == 0 {
            return;
        }
        let changes =
            subset_sums(contacts.map(|contact| contact.if_it_turns - contact.if_it_stays));
        for subset in 1..=view.all() {
            let index = usize::from(subset) % LAX_SUBSETS;
            let price = all_stay + changes[index] + inside.cuts[index];
            if subset & pulled == 0 || !self.trail.allows(price) {
                continue;
            }
            let first_piece =
                |subset: Subset| inside.first_pieces[usize::from(subset) % LAX_SUBSETS];
            if let Some((unions, joined)) = join(&contacts, subset, first_piece) {
                let noise = self.noise[subset.trailing_zeros() as usize] / FOLLOWING_NOISE_DIVISOR;
                self.trail.offer(
                    parent,
                    state,
                    Action { subset, ..alone },
                    price + layer.price_if_joined(unions, joined) + noise,
                );
            }
        }
    }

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
        let joining =
            join(&contacts, subset, |subset| inside.group_of(subset.trailing_zeros() as usize));
        if let Some((unions, joined)) = joining.filter(|(_, joined)| layer.undriven & !joined == 0)
        {
            let noise = set_bits(subset)
                .next()
                .map_or(0, |first| self.noise[first] / FOLLOWING_NOISE_DIVISOR);
            let price = node.price + layer.price_if_joined(unions, joined) + noise;
            self.trail.offer(
                parent,
                state,
                Action { subset, spin: layer.spin, with_layer: true },
                price,
            );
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
        let met =
            |(unit, contact): (usize, &Contact)| contact.pieces * Pieces::from((piece >> unit) & 1);
        let mut union =
            contacts.iter().enumerate().map(met).fold(0, |union, pieces| union | pieces);
        if union == 0 {
            return None;
        }
        joined |= union;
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
