//! Scores for how open each side of each tile looks.
//!
//! Along an open side, the middle of a strip differs from both its flanks. Pipes may be thin or thick and
//! may stop short of the border, so strips of several depths and middles of several widths are scored.
//!
//! ```text
//!   ──────────────────────────  the border
//!   flank │   middle   │ flank  ↓ depth
//!         ├─reach─┤
//! ```

use std::ops::Range;

use super::tiles::{SIDES, SIZE, Tiles};
use crate::scan::colour::Colour;

/// In pixels from the border.
const STRIPS: [Range<usize>; 7] = [0..2, 1..2, 1..3, 2..4, 3..6, 5..8, 7..10];

/// How far the middle reaches to either side, and how wide a flank is.
const REACHES: [usize; 4] = [3, 6, 9, 12];
const FLANK: usize = 2;

/// Single lines are scored down to this depth, with these reaches.
const DEEPEST_LINE: usize = 4;
const LINE_REACHES: [usize; 2] = [3, 6];

/// Contrasts are compared by their logarithms, so that dull and bright pipes are of one class.
/// Below this they are noise.
const NOISE: f32 = 3.0;

type Strip = [Colour; SIZE];

/// A score for each side of each tile, and the depth that was looked to.
type Scores = (Vec<f32>, usize);

/// By the mean over a strip, in which grain cancels.
pub fn across_strips(tiles: &Tiles) -> impl Iterator<Item = Scores> {
    STRIPS.into_iter().flat_map(|depths| {
        let strips = strips(tiles, &depths);
        REACHES.map(|reach| (scores(&strips, reach), depths.end))
    })
}

/// By the faintest of the outer lines. A pipe crosses them all, whereas a neighbour's pipe blurs into just
/// the first, and a picture on the tile seldom reaches that one.
pub fn at_every_depth(tiles: &Tiles) -> Vec<Scores> {
    let mut faintest = LINE_REACHES.map(|_| vec![f32::MAX; tiles.count * SIDES]);
    let mut all = Vec::new();
    for depth in 0..DEEPEST_LINE {
        let lines = strips(tiles, &(depth..depth + 1));
        for (faintest, reach) in faintest.iter_mut().zip(LINE_REACHES) {
            for (least, score) in faintest.iter_mut().zip(scores(&lines, reach)) {
                *least = least.min(score);
            }
            if depth > 0 {
                all.push((faintest.clone(), depth + 1));
            }
        }
    }
    all
}

fn strips(tiles: &Tiles, depths: &Range<usize>) -> Vec<Strip> {
    let share = 1.0 / depths.len() as f32;
    let strip = |side: usize| {
        let mut strip = [Colour::default(); SIZE];
        for depth in depths.clone() {
            let line = tiles.line(side / SIDES, side % SIDES, depth);
            strip = std::array::from_fn(|along| strip[along] + line[along] * share);
        }
        strip
    };
    (0..tiles.count * SIDES).map(strip).collect()
}

fn scores(strips: &[Strip], reach: usize) -> Vec<f32> {
    strips.iter().map(|strip| (contrast(strip, reach) + NOISE).ln()).collect()
}

/// How far the middle is from the nearer flank, as a root mean square.
fn contrast(strip: &Strip, reach: usize) -> f32 {
    let middle = SIZE / 2 - reach..SIZE / 2 + reach;
    let flanks = [middle.start - FLANK..middle.start, middle.end..middle.end + FLANK];
    let [one, other] = flanks.map(|flank| Colour::mean(strip[flank].iter().copied()));
    let square = |difference: Colour| difference.dot(difference);
    let nearer = |&colour: &Colour| square(colour - one).min(square(colour - other));
    (strip[middle].iter().map(nearer).sum::<f32>() / (3 * 2 * reach) as f32).sqrt()
}
