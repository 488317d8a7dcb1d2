//! How well a reading explains its tiles.
//!
//! A game draws all pieces of one kind alike. So the tiles that were read as one kind, turned the same way up,
//! should look like their mean. On a wrong grid they do not, nor if the reading went by something other than
//! the pipes. Each tile is left out of the mean that it is compared with.

use super::piece::{CROSS, turned};
use crate::scan::sketch::Sketch;
use crate::scan::split::median;

/// A smaller square distance between sketches is no better.
const NOISE: f32 = 0.01;

/// So many tiles are enough to judge by.
const MOST_TILES: usize = 200;

/// Twins are looked for among so many tiles.
const MOST_TWINS: usize = 40;

/// A tile is odd if its nearest twin is so many times further away than is usual, beyond this noise.
const ODD: f32 = 4.0;
const ODD_NOISE: f32 = 0.02;

/// Tiles, each in every way up that it could stand.
pub struct Examples {
    turns: Vec<Vec<Sketch>>,
    /// An odd tile, such as the source, would spoil the mean of its kind.
    is_odd: Vec<bool>,
    /// The mean square distance of a tile from the mean of all.
    spread: f32,
}

impl Examples {
    pub fn of_pipes(sketches: &[Sketch]) -> Self {
        let upright = Sketch::upright_part(sketches);
        let turns = |tile: &Sketch| tile.less(&upright, 1.0).turns().into();
        Self::new(sketches.iter().take(MOST_TILES).map(turns).collect())
    }

    pub fn of_lights(sketches: &[Sketch]) -> Self {
        Self::new(sketches.iter().take(MOST_TILES).map(|tile| vec![tile.clone()]).collect())
    }

    fn new(turns: Vec<Vec<Sketch>>) -> Self {
        let mut all = Kind::EMPTY;
        turns.iter().for_each(|turns| all.add(&turns[0]));
        let distances = turns.iter().filter_map(|turns| all.distance(&turns[0], &Kind::EMPTY));
        let spread = distances.sum::<f32>() / turns.len() as f32;

        let to_twin = |tile: usize| {
            let others = (1..turns.len().min(MOST_TWINS)).map(|step| (tile + step) % turns.len());
            let twins = others.flat_map(|other| &turns[other]);
            twins.map(|twin| twin.distance(&turns[tile][0])).fold(f32::MAX, f32::min)
        };
        let to_twins: Vec<f32> = (0..turns.len()).map(to_twin).collect();
        let usual = median(to_twins.iter().copied()).unwrap_or_default() + ODD_NOISE;
        let is_odd = to_twins.iter().map(|&distance| distance > ODD * usual).collect();
        Self { turns, is_odd, spread }
    }

    pub fn is_odd(&self, tile: usize) -> bool {
        self.is_odd.get(tile) == Some(&true)
    }

    /// The disorder of a reading that explains nothing.
    pub fn disorder_by_chance(&self) -> f32 {
        (self.spread + NOISE).ln()
    }
}

/// The mean look of each value in a reading.
pub struct Kinds<'a> {
    examples: &'a Examples,
    values: &'a [u8],
    by_value: Vec<Kind>,
}

impl<'a> Kinds<'a> {
    pub fn of(examples: &'a Examples, values: &'a [u8]) -> Self {
        let mut by_value = vec![Kind::EMPTY; usize::from(CROSS) + 1];
        for tile in (0..examples.turns.len()).filter(|&tile| !examples.is_odd[tile]) {
            for (quarters, sketch) in examples.turns[tile].iter().enumerate() {
                by_value[usize::from(turned(values[tile], quarters))].add(sketch);
            }
        }
        Self { examples, values, by_value }
    }

    /// The square distance of a tile from the others with this value, if there are any.
    pub fn distance(&self, tile: usize, value: u8) -> Option<f32> {
        let turns = self.examples.turns.get(tile)?;
        let mut own = Kind::EMPTY;
        for (quarters, sketch) in turns.iter().enumerate() {
            if !self.examples.is_odd[tile] && turned(self.values[tile], quarters) == value {
                own.add(sketch);
            }
        }
        self.by_value[usize::from(value)].distance(&turns[0], &own)
    }

    /// The mean logarithm of each tile's distance from its kind, so that a few odd tiles count for little.
    pub fn disorder(&self) -> f32 {
        let Examples { turns, spread, .. } = self.examples;
        let distance = |tile: usize| self.distance(tile, self.values[tile]).unwrap_or(*spread);
        let logarithms = (0..turns.len()).map(|tile| (distance(tile).min(*spread) + NOISE).ln());
        logarithms.sum::<f32>() / turns.len() as f32
    }
}

#[derive(Clone)]
struct Kind {
    sum: Sketch,
    count: usize,
}

impl Kind {
    const EMPTY: Self = Self { sum: Sketch::EMPTY, count: 0 };

    fn add(&mut self, sketch: &Sketch) {
        self.sum.add(sketch);
        self.count += 1;
    }

    /// The square distance from the mean of all but `left_out`.
    fn distance(&self, sketch: &Sketch, left_out: &Self) -> Option<f32> {
        let count = self.count - left_out.count;
        let mean = || self.sum.less(&left_out.sum, (count as f32).recip());
        (count > 0).then(|| sketch.distance(&mean()))
    }
}
