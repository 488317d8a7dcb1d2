//! A patch as a network, with an arc for each undecided edge.
//!
//! Most tiles have just one of their undecided sides open, or just one shut. Such a tile is one node, and the cost of each
//! turn goes on that side's arc, which is exact. An elbow or a straight with all sides undecided is two nodes, each of which
//! opens one of two sides. Of the four ways to do that, two that share no side get their true costs. The other two have to
//! add up to the same, which may be too little for them, or they may be no turn of the tile at all.
//!
//! Where a board of odd size wraps, an edge joins two tiles of one colour: a *seam*. Each half of it is then an arc to the *ground*, and
//! the halves need not agree.
//!
//! Each of these relaxations has a Lagrangian *multiplier*, which is added to one arc and taken off another.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::network::{Arc, Network, Node};
use crate::puzzle::{Place, Side, Sides};
use crate::solve::drives::free::prices::ByTurn;
use crate::solve::search::deduction::{Deduction, Junction, Options};

/// What one unit of a tile's cost is in the network, so that multipliers can be finer.
pub const SCALE: i64 = 1024;

/// No multiplier goes further from 0.
const LIMIT: i64 = 1 << 30;

const GROUND: u32 = 0;

/// The values that earlier searches ended with, by a tile and one of its sides, or none for the tile's own.
pub type Multipliers = FxHashMap<(Place, Option<Side>), i64>;

pub struct Multiplier {
    pub key: (Place, Option<Side>),
    /// The index of its tile.
    pub tile: usize,
    pub value: i64,
    /// Within this, no turn is charged more than it costs.
    pub range: RangeInclusive<i64>,
    pub raised_arc: usize,
    pub lowered_arc: usize,
}

pub struct Tile {
    pub place: Place,
    pub options: Options,
    junction: Junction,
    /// For each undecided side: its node, its arc, and what it costs to open but for the multipliers.
    nodes: [u32; 4],
    arcs: [usize; 4],
    weights: [i64; 4],
    /// What it costs besides.
    base: i64,
    /// Its own multiplier: the number, the side that it raises and the side that it lowers.
    multiplier: Option<(usize, Side, Side)>,
}

pub struct Model {
    pub tiles: Vec<Tile>,
    pub multipliers: Vec<Multiplier>,
    pub network: Network,
    /// What all tiles cost besides their arcs.
    pub base: i64,
}

impl Tile {
    /// Among the undecided sides.
    fn openings(&self, turn: u16) -> Sides {
        Sides(self.junction.shapes[usize::from(turn)].0 & self.junction.undecided.0)
    }

    /// Gives sides that share a node, of which so many are open, that node. Its potential favours the cheapest of them.
    fn add_node(&mut self, sides: Sides, open: usize, nodes: &mut Vec<Node>) {
        let mut weights = [i64::MAX; 4];
        for side in sides.iter() {
            self.nodes[side as usize] = nodes.len() as u32;
            weights[side as usize] = self.weights[side as usize];
        }
        weights.sort_unstable();
        let threshold = (weights[open - 1] + weights[open]) / 2;
        let sign = if self.junction.is_black { 1 } else { -1 };
        nodes.push(Node::new(sign * open as i32, -i64::from(sign) * threshold));
    }

    /// For a tile that opens one side, or shuts one.
    fn as_one_node(&mut self, open: usize, cost: impl Fn(u16) -> i64, nodes: &mut Vec<Node>) {
        let undecided = self.junction.undecided;
        for turn in self.options.iter() {
            let opened = self.openings(turn);
            let (odd_one, sign) =
                if open == 1 { (opened, 1) } else { (Sides(undecided.0 & !opened.0), -1) };
            self.weights[odd_one.0.trailing_zeros() as usize] = sign * cost(turn);
            self.base += if open == 1 { 0 } else { cost(turn) };
        }
        self.add_node(undecided, open, nodes);
    }

    /// For a tile that opens two sides of four. Gives the sides that its multiplier raises and lowers, and the range of that.
    fn as_two_nodes(
        &mut self,
        cost: impl Fn(u16) -> i64,
        nodes: &mut Vec<Node>,
    ) -> Option<(Side, Side, RangeInclusive<i64>)> {
        let cost_of = |sides: Sides| {
            self.options.iter().find(|&turn| self.openings(turn) == sides).map(&cost)
        };
        // The cheapest two turns that share no side get their true costs.
        let with_its_rest = |turn| {
            let (own, rest) = (self.openings(turn), Sides(!self.openings(turn).0 & 0b1111));
            Some((cost(turn) + cost_of(rest)?, own, rest))
        };
        let (sum, own, rest) =
            self.options.iter().filter_map(with_its_rest).min_by_key(|&(sum, ..)| sum)?;

        // An elbow's two nodes each have two opposite sides.
        let (first, second) = (own.iter().next()?, own.iter().last()?);
        let lowered =
            if rest.has(first.opposite()) { first.opposite() } else { rest.iter().next()? };
        let raised = rest.without(lowered).iter().next()?;

        // The other two ways to open a side at each node share `sum`, as the multiplier says.
        let both = |one: Side, other: Side| Sides::NONE.with(one).with(other);
        let highest = cost_of(both(first, raised)).unwrap_or(LIMIT);
        let lowest = cost_of(both(lowered, second)).map_or(-LIMIT, |cost| sum - cost);

        let (own_cost, rest_cost) = (cost_of(own)?, cost_of(rest)?);
        self.weights[second as usize] = own_cost;
        self.weights[lowered as usize] = rest_cost;
        self.add_node(both(first, lowered), 1, nodes);
        self.add_node(both(second, raised), 1, nodes);
        Some((raised, lowered, lowest..=highest))
    }
}

impl Model {
    /// `None` unless each tile is a junction. No tie may lead out of `patch`.
    pub fn new(
        deduction: &dyn Deduction,
        patch: &[Place],
        costs: &[ByTurn<u64>],
        earlier: &Multipliers,
    ) -> Option<Self> {
        let mut nodes = vec![Node::new(0, 0)];
        let mut tiles = Vec::with_capacity(patch.len());
        let mut own_multipliers = Vec::new();
        let mut supply = 0;
        for &place in patch {
            let (options, junction) = (deduction.options(place), deduction.junction(place)?);
            let mut tile = Tile {
                place,
                options,
                junction,
                nodes: [0; 4],
                arcs: [0; 4],
                weights: [0; 4],
                base: 0,
                multiplier: None,
            };
            let cost = |turn: u16| SCALE * costs[place][usize::from(turn)] as i64;
            let open = tile.openings(options.first()).count();
            if (open, junction.undecided.count()) == (2, 4) {
                own_multipliers.push((tiles.len(), tile.as_two_nodes(cost, &mut nodes)?));
            } else {
                tile.as_one_node(open, cost, &mut nodes);
            }
            supply += if junction.is_black { open as i32 } else { -(open as i32) };
            tiles.push(tile);
        }
        nodes[GROUND as usize] = Node::new(-supply, 0);

        let (arcs, mut multipliers) = join(&mut tiles)?;
        for (index, (raised, lowered, range)) in own_multipliers {
            let tile = &mut tiles[index];
            tile.multiplier = Some((multipliers.len(), raised, lowered));
            let (raised_arc, lowered_arc) =
                (tile.arcs[raised as usize], tile.arcs[lowered as usize]);
            multipliers.push(Multiplier {
                key: (tile.place, None),
                tile: index,
                value: 0,
                range,
                raised_arc,
                lowered_arc,
            });
        }
        let base = tiles.iter().map(|tile| tile.base).sum();
        let mut model = Self { tiles, multipliers, network: Network::new(nodes, arcs), base };
        for number in 0..model.multipliers.len() {
            let Multiplier { key, range, .. } = &model.multipliers[number];
            let is_bounded = *range.start() > -LIMIT && *range.end() < LIMIT;
            let middle = if is_bounded { (range.start() + range.end()) / 2 } else { 0 };
            model.set_multiplier(number, earlier.get(key).copied().unwrap_or(middle));
        }
        Some(model)
    }

    /// As near to `value` as its range allows.
    pub fn set_multiplier(&mut self, number: usize, value: i64) {
        let multiplier = &mut self.multipliers[number];
        let change =
            value.clamp(*multiplier.range.start(), *multiplier.range.end()) - multiplier.value;
        multiplier.value += change;
        self.network.arcs[multiplier.raised_arc].cost += change;
        self.network.arcs[multiplier.lowered_arc].cost -= change;
    }

    /// The way in which the flow's cost grows with a multiplier: 1, 0 or -1.
    pub fn slope(&self, multiplier: &Multiplier) -> i64 {
        let is_used = |arc: usize| i64::from(self.network.arcs[arc].is_used);
        is_used(multiplier.raised_arc) - is_used(multiplier.lowered_arc)
    }

    fn opened_by_flow(&self, tile: &Tile) -> Sides {
        tile.junction
            .undecided
            .iter()
            .filter(|&side| self.network.arcs[tile.arcs[side as usize]].is_used)
            .collect()
    }

    /// The turn that the flow gives a tile, if it is one.
    pub fn turn_of(&self, tile: &Tile) -> Option<u16> {
        let opened = self.opened_by_flow(tile);
        tile.options.iter().find(|&turn| tile.openings(turn) == opened)
    }

    /// What any solution with this turn, which costs `cost`, costs beyond the flow at least.
    pub fn surcharge(&self, tile: &Tile, turn: u16, cost: u64) -> i64 {
        let opened = tile.openings(turn);
        let mut charged =
            tile.base + opened.iter().map(|side| tile.weights[side as usize]).sum::<i64>();
        if let Some((number, raised, lowered)) = tile.multiplier {
            let times = i64::from(opened.has(raised)) - i64::from(opened.has(lowered));
            charged += times * self.multipliers[number].value;
        }
        let changed = Sides(opened.0 ^ self.opened_by_flow(tile).0);
        let to_change: i64 =
            changed.iter().map(|side| self.network.cost_to_change(tile.arcs[side as usize])).sum();
        SCALE * cost as i64 - charged + to_change
    }
}

/// Makes the arcs, and a multiplier for each edge within one colour.
fn join(tiles: &mut [Tile]) -> Option<(Vec<Arc>, Vec<Multiplier>)> {
    let index_of: FxHashMap<Place, usize> = tiles.iter().map(|tile| tile.place).zip(0..).collect();
    let (mut arcs, mut multipliers) = (Vec::new(), Vec::new());
    for index in 0..tiles.len() {
        let Junction { undecided, neighbours, is_black, .. } = tiles[index].junction;
        for side in [Side::Right, Side::Down].into_iter().filter(|&side| undecided.has(side)) {
            let other = *index_of.get(&neighbours[side as usize])?;
            let halves = [(index, side as usize), (other, side.opposite() as usize)];
            let [near, far] =
                halves.map(|(tile, side)| (tiles[tile].nodes[side], tiles[tile].weights[side]));
            let mut add_arc = |own: u32, across: u32, cost| {
                let (tail, head) = if is_black { (own, across) } else { (across, own) };
                arcs.push(Arc { tail, head, cost, is_used: false });
                arcs.len() - 1
            };
            let [near_arc, far_arc] = match tiles[other].junction.is_black == is_black {
                false => [add_arc(near.0, far.0, near.1 + far.1); 2],
                true => [add_arc(near.0, GROUND, near.1), add_arc(far.0, GROUND, far.1)],
            };
            tiles[index].arcs[side as usize] = near_arc;
            tiles[other].arcs[side.opposite() as usize] = far_arc;
            if near_arc != far_arc {
                let (key, range) = ((tiles[index].place, Some(side)), -LIMIT..=LIMIT);
                multipliers.push(Multiplier {
                    key,
                    tile: index,
                    value: 0,
                    range,
                    raised_arc: near_arc,
                    lowered_arc: far_arc,
                });
            }
        }
    }
    Some((arcs, multipliers))
}
