//! A second look at a tile whose picture no other has, by its outermost pixels alone.
//!
//! There the picture has mostly ended, so a side is closed if at some depth it looks as closed sides do.

use super::SURE;
use super::tiles::{SIDES, SIZE, Tiles};
use crate::scan::colour::{Colour, distance};
use crate::scan::split::{median, quantile};

/// The part of a side that is looked at, in pixels.
const DEPTHS: usize = 3;
const WIDTH: usize = 4;

/// Rims tell only if open ones usually differ from the plate this many times as much as closed ones, with noise.
const STANDS_OUT: f32 = 3.0;
const NOISE: f32 = 3.0;

/// Beside the tile's most open side, one is closed below the first share, and in doubt below the second.
const CLOSED_SHARE: f32 = 0.35;
const DOUBTFUL_SHARE: f32 = 0.8;

/// It is also below this share of what open sides of ordinary tiles have, but for a few of them. Where pipes
/// stop short of the border, that is next to nothing.
const UNHEARD_OF: f32 = 0.7;
const FEW: f32 = 0.04;

/// Closes sides of these tiles, or casts doubt on them. It opens none.
pub fn correct(tiles: &Tiles, loners: &[usize], leans: &mut [f32]) {
    let rims = (0..SIDES).map(|side| Rim::of(tiles, side, leans));
    let Some(rims) = rims.collect::<Option<Vec<Rim>>>() else { return };
    let ordinary =
        (0..leans.len()).filter(|&side| leans[side] > 0.0 && !loners.contains(&(side / SIDES)));
    let openness = ordinary.map(|side| rims[side % SIDES].openness(side / SIDES));
    let unheard_of = UNHEARD_OF * quantile(openness, FEW).unwrap_or_default();
    for &tile in loners {
        let openness: Vec<f32> = rims.iter().map(|rim| rim.openness(tile)).collect();
        let most = openness.iter().copied().fold(f32::EPSILON, f32::max);
        for (lean, openness) in leans[tile * SIDES..].iter_mut().zip(openness) {
            let share = openness / most;
            if *lean > 0.0 && share < DOUBTFUL_SHARE && openness < unheard_of {
                *lean = SURE * (share - CLOSED_SHARE);
            }
        }
    }
}

/// One side of all tiles.
struct Rim<'a> {
    tiles: &'a Tiles,
    side: usize,
    /// What it looks like when closed, at each depth.
    plate: [[Colour; WIDTH]; DEPTHS],
    usual_when_open: f32,
}

impl<'a> Rim<'a> {
    /// `None` where pipes do not show on the rim.
    fn of(tiles: &'a Tiles, side: usize, leans: &[f32]) -> Option<Self> {
        let (open, closed): (Vec<usize>, Vec<usize>) =
            (0..tiles.count).partition(|tile| leans[tile * SIDES + side] > 0.0);
        let plate = std::array::from_fn(|depth| {
            let lines: Vec<_> =
                closed.iter().map(|&tile| middle(tiles, tile, side, depth)).collect();
            std::array::from_fn(|along| Colour::median(lines.iter().map(|line| line[along])))
        });
        let rim = Self { tiles, side, plate, usual_when_open: 0.0 };
        let usual = |those: &[usize]| median(those.iter().map(|&tile| rim.difference(tile)));
        let (usual_when_open, usual_when_closed) = (usual(&open)?, usual(&closed)?);
        let tells = usual_when_open > STANDS_OUT * (usual_when_closed + NOISE);
        tells.then_some(Self { usual_when_open, ..rim })
    }

    fn openness(&self, tile: usize) -> f32 {
        self.difference(tile) / self.usual_when_open
    }

    /// From the plate, at the depth where that is least.
    fn difference(&self, tile: usize) -> f32 {
        let at = |depth: usize| {
            distance(&middle(self.tiles, tile, self.side, depth), &self.plate[depth])
        };
        (0..DEPTHS).map(at).fold(f32::MAX, f32::min)
    }
}

fn middle(tiles: &Tiles, tile: usize, side: usize, depth: usize) -> [Colour; WIDTH] {
    let line = tiles.line(tile, side, depth);
    std::array::from_fn(|along| line[(SIZE - WIDTH) / 2 + along])
}
