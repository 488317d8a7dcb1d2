//! End tiles under a picture, such as a computer or a tap, that stays upright and hides most of the pipe.
//!
//! Its own outline can pass for an opening. But many tiles have that picture, and on each side most of them
//! are closed. So their median is the picture with no pipe, and a tile is open where it differs from that.

use std::ops::Range;

use super::tiles::{SIDES, SIZE, Tiles};
use super::{SURE, rims};
use crate::scan::colour::{Colour, distance};
use crate::scan::split::median;

/// Tiles are grouped by a square in their middle, of so many pixels along a side, in blocks of two.
const MIDDLE: usize = 12;

/// Those with one picture differ there by less than this share of what neighbours usually do.
const SAME_PICTURE: f32 = 0.3;

/// A rare piece differs from the nearest other tile by less than this share, and a picture of its own by more.
const OWN_PICTURE: f32 = 0.7;

const LEAST_GROUP: usize = 5;

/// Pictures are few. Beyond so many groups, the tiles are too noisy to be grouped.
const MOST_GROUPS: usize = 64;

/// The part of a side where its pipe would show. The outermost line blends with the neighbour's.
const STUB_DEPTHS: Range<usize> = 1..6;
const STUB_WIDTH: usize = 10;

/// In a group of end tiles, one side usually differs this many times as much as any other, beyond noise.
const STANDS_OUT: f32 = 1.6;
const NOISE: f32 = 3.0;

/// End tiles point every way, so no side is open on this share of them.
const TOO_OFTEN_OPEN: f32 = 0.8;

/// Overrules the leans of such tiles, of which there is one for each side of each tile.
pub fn correct(tiles: &Tiles, leans: &mut [f32]) {
    let middles = Middles::of(tiles);
    let groups = middles.groups();
    let mut has_pictures = false;
    for group in groups.iter().filter(|group| group.len() >= LEAST_GROUP) {
        let by_side: [Vec<f32>; SIDES] = std::array::from_fn(|side| deviations(tiles, group, side));
        let odd_side = |member: usize| oddest(by_side.each_ref().map(|all| all[member]));
        let odd_sides: Vec<(usize, f32)> = (0..group.len()).map(odd_side).collect();
        if !are_end_tiles(group, &odd_sides, leans) {
            continue;
        }
        has_pictures = true;
        if !hides_a_side(group, leans) {
            continue;
        }
        for (tile, (open, ratio)) in group.iter().zip(odd_sides) {
            let sureness = (ratio - 1.0).clamp(f32::EPSILON, 1.0);
            leans[tile * SIDES..][..SIDES].fill(-sureness);
            leans[tile * SIDES + open] = sureness;
        }
    }
    // A tile like no other, such as the source, is then likely to have a picture too.
    if has_pictures {
        let loners = groups.iter().filter(|group| group.len() == 1).map(|group| group[0]);
        let pictured: Vec<usize> = loners.filter(|&tile| middles.is_like_no_other(tile)).collect();
        rims::correct(tiles, &pictured, leans);
    }
}

/// Whether the picture passes for an opening. If not, the group was read well enough.
fn hides_a_side(group: &[usize], leans: &[f32]) -> bool {
    let may_be_open =
        |side: usize| group.iter().filter(|&&tile| leans[tile * SIDES + side] > -SURE).count();
    (0..SIDES).any(|side| may_be_open(side) as f32 >= TOO_OFTEN_OPEN * group.len() as f32)
}

fn are_end_tiles(group: &[usize], odd_sides: &[(usize, f32)], leans: &[f32]) -> bool {
    let is_open = |tile: usize, side: usize| leans[tile * SIDES + side] > 0.0;
    let stands_out = median(odd_sides.iter().map(|&(_, ratio)| ratio)) >= Some(STANDS_OUT);
    // Among pieces of one kind no side is both open and closed, and among junctions the odd one is closed.
    let varies =
        |side: usize| group.iter().any(|&tile| is_open(tile, side) != is_open(group[0], side));
    let odd_and_open =
        group.iter().zip(odd_sides).filter(|&(&tile, &(side, _))| is_open(tile, side));
    stands_out
        && (0..SIDES).filter(|&side| varies(side)).count() >= 2
        && 4 * odd_and_open.count() >= 3 * group.len()
}

/// The side that differs most, and by how many times more than the next.
fn oddest(deviations: [f32; SIDES]) -> (usize, f32) {
    let mut sides = [0, 1, 2, 3];
    sides.sort_by(|&one, &other| deviations[other].total_cmp(&deviations[one]));
    (sides[0], (deviations[sides[0]] + NOISE) / (deviations[sides[1]] + NOISE))
}

struct Middles {
    of_tiles: Vec<Vec<Colour>>,
    usual_distance: f32,
}

impl Middles {
    fn of(tiles: &Tiles) -> Self {
        let middle = |tile| tiles.blocks(tile, (SIZE - MIDDLE) / 2, 2);
        let of_tiles: Vec<Vec<Colour>> = (0..tiles.count).map(middle).collect();
        let usual = median(of_tiles.windows(2).map(|pair| distance(&pair[0], &pair[1])));
        Self { of_tiles, usual_distance: usual.unwrap_or_default() }
    }

    fn are_within(&self, share: f32, one: usize, other: usize) -> bool {
        distance(&self.of_tiles[one], &self.of_tiles[other]) < share * self.usual_distance
    }

    fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for tile in 0..self.of_tiles.len() {
            match groups.iter().position(|group| self.are_within(SAME_PICTURE, group[0], tile)) {
                Some(group) => groups[group].push(tile),
                None if groups.len() < MOST_GROUPS => groups.push(vec![tile]),
                None => {}
            }
        }
        groups
    }

    fn is_like_no_other(&self, tile: usize) -> bool {
        (0..self.of_tiles.len())
            .all(|other| other == tile || !self.are_within(OWN_PICTURE, tile, other))
    }
}

/// For each tile of a group, how far one side is from the group's median.
fn deviations(tiles: &Tiles, group: &[usize], side: usize) -> Vec<f32> {
    let stub = |&tile: &usize| {
        let lines = STUB_DEPTHS.map(|depth| tiles.line(tile, side, depth));
        lines
            .flat_map(|line| line.into_iter().skip((SIZE - STUB_WIDTH) / 2).take(STUB_WIDTH))
            .collect()
    };
    let stubs: Vec<Vec<Colour>> = group.iter().map(stub).collect();
    let usual = |pixel: usize| Colour::median(stubs.iter().map(|stub| stub[pixel]));
    let usual: Vec<Colour> = (0..STUB_DEPTHS.len() * STUB_WIDTH).map(usual).collect();
    stubs.iter().map(|stub| distance(stub, &usual)).collect()
}
