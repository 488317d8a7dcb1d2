//! Finding and shortening a route to many terminals, by ripping up and rerouting.
//!
//! The joints around some spot are taken out, and the terminals are attached again one by one, in a random order. The rest of
//! the route stays, and costs nothing to use again. A result that is no worse is kept. While a terminal is left out, the spot
//! is mostly there.

use std::collections::VecDeque;

use chacha20::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::branching::{Branching, Tree};
use super::prices::TurnPrices;
use crate::puzzle::{Place, Side, Sides};
use crate::solve::budget::Halt;
use crate::solve::faces::path::plumbing::Plumbing;
use crate::solve::search::deduction::Options;
use crate::solve::search::outcome::NO_CUTOFF;

/// How many tiles are ripped up at once.
const RIPPED_TILES: std::ops::RangeInclusive<usize> = 4..=40;

/// A terminal that takes more work than this for each place is left out.
const WORK_TO_ATTACH: u64 = 128;

/// The joints that lead from the root to the terminals which it reaches.
#[derive(Clone)]
pub(super) struct Route {
    joints: Vec<Sides>,
    left_out: Vec<Place>,
    pub moves: u64,
}

impl Route {
    pub fn is_whole(&self) -> bool {
        self.left_out.is_empty()
    }
}

pub(super) struct Rerouting<'a> {
    plumbing: &'a Plumbing<'a>,
    prices: &'a TurnPrices<'a>,
    pub route: Route,
    random: ChaCha8Rng,
}

impl<'a> Rerouting<'a> {
    pub fn new(plumbing: &'a Plumbing, prices: &'a TurnPrices) -> Self {
        let route = Route {
            joints: vec![Sides::NONE; plumbing.places()],
            left_out: plumbing.terminals[1..].to_vec(),
            moves: 0,
        };
        Self { plumbing, prices, route, random: ChaCha8Rng::seed_from_u64(0) }
    }

    /// The turns that carry these joints.
    fn options_for(&self, joints: &[Sides]) -> Vec<Options> {
        let carrying =
            |(place, &sides)| self.plumbing.opening(place, self.plumbing.options[place], sides);
        joints.iter().enumerate().map(carrying).collect()
    }

    pub fn options(&self) -> Vec<Options> {
        self.options_for(&self.route.joints)
    }

    /// Takes the route that these options carry, if that is no worse.
    pub fn offer(&mut self, options: &[Options]) {
        let route = self.route_within(options);
        if (route.left_out.len(), route.moves) <= (self.route.left_out.len(), self.route.moves) {
            self.route = route;
        }
    }

    /// With each tile in its cheapest option, the water's ways from the root to the terminals.
    fn route_within(&self, options: &[Options]) -> Route {
        let plumbing = self.plumbing;
        let look =
            |place: Place| plumbing.look(place, self.prices.cheapest_turn(place, options[place]));
        let entries = self.flood(plumbing.root(), usize::MAX, |place, side, other| {
            look(place).has(side) && look(other).has(side.opposite())
        });

        // From the far ends inwards, a tile keeps its joint if it is a terminal or leads to one.
        let mut is_needed = vec![false; plumbing.places()];
        plumbing.terminals.iter().for_each(|&place| is_needed[place] = true);
        let mut joints = vec![Sides::NONE; plumbing.places()];
        for &(place, entry) in entries.iter().rev() {
            if let Some(side) = entry.filter(|_| is_needed[place])
                && let Some(before) = plumbing.across(place, side)
            {
                is_needed[before] = true;
                joints[place] = joints[place].with(side);
                joints[before] = joints[before].with(side.opposite());
            }
        }
        let left_out =
            plumbing.terminals[1..].iter().copied().filter(|&place| joints[place].is_empty());
        Route {
            left_out: left_out.collect(),
            moves: self.prices.total(&self.options_for(&joints)),
            joints,
        }
    }

    /// Breadth first, up to `most` tiles, each with the side by which it was entered.
    fn flood(
        &self,
        first: Place,
        most: usize,
        can_pass: impl Fn(Place, Side, Place) -> bool,
    ) -> Vec<(Place, Option<Side>)> {
        let mut is_seen = vec![false; self.plumbing.places()];
        is_seen[first] = true;
        let (mut waiting, mut flooded) = (VecDeque::from([(first, None)]), Vec::new());
        while let Some((place, entry)) = waiting.pop_front().filter(|_| flooded.len() < most) {
            flooded.push((place, entry));
            for side in Sides(u8::MAX).iter() {
                if let Some(other) = self.plumbing.across(place, side)
                    && can_pass(place, side, other)
                    && !std::mem::replace(&mut is_seen[other], true)
                {
                    waiting.push_back((other, Some(side.opposite())));
                }
            }
        }
        flooded
    }

    /// Rips up one spot, and reroutes.
    pub fn step(&mut self, branching: &mut Branching) -> Result<(), Halt> {
        let plumbing = self.plumbing;
        let joints = self.ripped();
        plumbing.budget.spend(plumbing.places() as u64)?;
        let mut options = self.options_for(&joints);
        let mut terminals = plumbing.terminals[1..].to_vec();
        terminals.shuffle(&mut self.random);

        let mut route = self.route_within(&options);
        let mut failures = 0;
        for terminal in terminals {
            if !route.left_out.contains(&terminal) {
                continue;
            }
            match attach(branching, plumbing, &options, terminal)? {
                Some(grown) => options = grown.options,
                None if failures == self.route.left_out.len() => return Ok(()),
                None => failures += 1,
            }
            route = self.route_within(&options);
        }
        self.offer(&options);
        Ok(())
    }

    fn ripped(&mut self) -> Vec<Sides> {
        let on_route: Vec<Place> = (0..self.plumbing.places())
            .filter(|&place| !self.route.joints[place].is_empty())
            .collect();
        let aims_at_a_gap = !self.route.is_whole() && self.random.random_bool(0.7);
        let spots = if aims_at_a_gap { &self.route.left_out } else { &on_route };
        let spot = spots.choose(&mut self.random).copied().unwrap_or(self.plumbing.root());
        let size = self.random.random_range(RIPPED_TILES);

        let mut joints = self.route.joints.clone();
        for (place, _) in self.flood(spot, size, |_, _, _| true) {
            for side in std::mem::take(&mut joints[place]).iter() {
                if let Some(other) = self.plumbing.across(place, side) {
                    joints[other] = joints[other].without(side.opposite());
                }
            }
        }
        joints
    }
}

/// The cheapest way to join one more terminal to the root, unless there is none or it is hard to find.
pub(super) fn attach(
    branching: &mut Branching,
    plumbing: &Plumbing,
    options: &[Options],
    terminal: Place,
) -> Result<Option<Tree>, Halt> {
    let search = || branching.cheapest(options, &[terminal], NO_CUTOFF, drop);
    Ok(plumbing.budget.attempt(WORK_TO_ATTACH * plumbing.places() as u64, search)?.flatten())
}
