//! Finding and shortening a route to many terminals, by ripping up and rerouting.
//!
//! The joints around some spot are taken out, and the terminals are attached again one by one, in a random order. The rest of
//! the route stays, and costs nothing to use again. A result that is no worse is kept. While a terminal is left out, the spot
//! is mostly there.

use chacha20::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::branching::{Branching, Tree};
use super::prices::TurnPrices;
use crate::puzzle::{Place, Side, Sides};
use crate::solve::budget::Halt;
use crate::solve::faces::path::plumbing::{Plumbing, Terminal};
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
    /// For each place, a turn that carries them.
    turns: Vec<u16>,
    left_out: Vec<Terminal>,
    pub moves: u64,
}

impl Route {
    pub fn is_whole(&self) -> bool {
        self.left_out.is_empty()
    }
}

/// A pipe that the water has come to: by which side, and the index of the pipe that it came from.
struct Wet {
    place: Place,
    sides: Sides,
    fed_by: Option<(Side, usize)>,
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
            turns: vec![0; plumbing.places()],
            left_out: plumbing.terminals[1..].to_vec(),
            moves: 0,
        };
        Self { plumbing, prices, route, random: ChaCha8Rng::seed_from_u64(0) }
    }

    /// The turns that carry these joints. Separate pipes that have any keep their turn.
    fn options_for(&self, joints: &[Sides], turns: &[u16]) -> Vec<Options> {
        let plumbing = self.plumbing;
        let carrying = |(place, &sides): (Place, &Sides)| match plumbing.is_separate(place) {
            true if !sides.is_empty() => Options::only(turns[place]),
            _ => plumbing.joining(place, plumbing.options[place], sides),
        };
        joints.iter().enumerate().map(carrying).collect()
    }

    pub fn options(&self) -> Vec<Options> {
        self.options_for(&self.route.joints, &self.route.turns)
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
        let cheapest = |(place, &turns)| self.prices.cheapest_turn(place, turns);
        let turns: Vec<u16> = options.iter().enumerate().map(cheapest).collect();
        let (pipes, wet) = self.flood(&turns);

        let mut joints = vec![Sides::NONE; plumbing.places()];
        let mut is_source = vec![false; plumbing.places()];
        let mut left_out = Vec::new();
        for (number, &terminal) in plumbing.terminals.iter().enumerate() {
            let Terminal { place, inlet } = terminal;
            if number == 0 || !wet[place].is_empty() && wet[place].has_all(inlet) {
                joints[place] |= inlet;
                is_source[place] = inlet.is_empty();
            } else {
                left_out.push(terminal);
            }
        }
        // From the far ends inwards, a pipe keeps its joint if it is a terminal or leads to one.
        for &Wet { place, sides, fed_by } in pipes.iter().rev() {
            if let Some((entry, feeder)) = fed_by
                && (is_source[place] || joints[place].meets(sides))
            {
                joints[place] |= entry.into();
                joints[pipes[feeder].place] |= entry.opposite().into();
            }
        }
        let moves = self.prices.total(&self.options_for(&joints, &turns));
        Route { joints, turns, left_out, moves }
    }

    /// The pipes that are joined to the root, nearest first, and the wet sides of each place.
    fn flood(&self, turns: &[u16]) -> (Vec<Wet>, Vec<Sides>) {
        let (plumbing, root) = (self.plumbing, self.plumbing.root());
        let mut wet = vec![Sides::NONE; plumbing.places()];
        let sides = plumbing.pipe(root.place, turns[root.place], root.inlet).unwrap_or_default();
        wet[root.place] = sides;
        let (mut pipes, mut done) = (vec![Wet { place: root.place, sides, fed_by: None }], 0);
        while let Some(&Wet { place: from, sides: exits, .. }) = pipes.get(done) {
            for entry in exits.iter().map(Side::opposite) {
                if let Some(place) = plumbing.across(from, entry.opposite())
                    && !wet[place].has(entry)
                    && let Some(sides) = plumbing.pipe(place, turns[place], entry.into())
                {
                    wet[place] |= sides;
                    pipes.push(Wet { place, sides, fed_by: Some((entry, done)) });
                }
            }
            done += 1;
        }
        (pipes, wet)
    }

    /// The nearest tiles, up to so many.
    fn around(&self, spot: Place, most: usize) -> Vec<Place> {
        let (mut tiles, mut done) = (vec![spot], 0);
        while let Some(&place) = tiles.get(done).filter(|_| tiles.len() < most) {
            for other in
                Side::EVERY.into_iter().filter_map(|side| self.plumbing.across(place, side))
            {
                if !tiles.contains(&other) {
                    tiles.push(other);
                }
            }
            done += 1;
        }
        tiles.truncate(most);
        tiles
    }

    /// Rips up one spot, and reroutes.
    pub fn step(&mut self, branching: &mut Branching) -> Result<(), Halt> {
        let plumbing = self.plumbing;
        let joints = self.ripped();
        plumbing.budget.spend(plumbing.places() as u64)?;
        let mut options = self.options_for(&joints, &self.route.turns);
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
        let gaps: Vec<Place> = self.route.left_out.iter().map(|terminal| terminal.place).collect();
        let spots = if aims_at_a_gap { gaps } else { on_route };
        let spot = spots.choose(&mut self.random).copied().unwrap_or(self.plumbing.root().place);
        let size = self.random.random_range(RIPPED_TILES);

        let mut joints = self.route.joints.clone();
        for place in self.around(spot, size) {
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
    terminal: Terminal,
) -> Result<Option<Tree>, Halt> {
    let search = || branching.cheapest(options, &[terminal], NO_CUTOFF, drop);
    Ok(plumbing.budget.attempt(WORK_TO_ATTACH * plumbing.places() as u64, search)?.flatten())
}
