//! The openings of pipes.
//!
//! Where and how a pipe shows at a side depends on the game. So many [probes](super::sides) are tried on all
//! sides, and those that part them most cleanly into open and closed decide. A probe can be clean and yet
//! see the wrong thing, so it also counts whether tiles that it reads alike [look alike](super::kinds).

use super::kinds::{Examples, Kinds};
use super::meeting::meeting;
use super::piece::{CROSS, openings, pieces};
use super::sides::{across_strips, at_every_depth};
use super::tiles::{SIDES, Tiles};
use super::{Reading, SURE, covered, lookalikes};
use crate::scan::sketch::Sketch;
use crate::scan::split::{Split, quantile};

/// A few bright pipes could make a class of their own, so each probe is also tried with a cap at this quantile.
const CAP: f32 = 0.75;

/// The least share of the sides that is open, and that is closed.
const LEAST_SHARE: f32 = 0.15;

/// Classes whose logarithms are closer than this are one.
const LEAST_GAP: f32 = 0.25;

/// A probe's merit is on a scale of logarithms. It pays so much if all tiles come out as crosses, as when it
/// sees what covers them; if all are empty, as when it misses the pipes; and for each pixel of depth.
const CROSSES_COST: f32 = 8.0;
const EMPTIES_COST: f32 = 6.0;
const DEPTH_COST: f32 = 0.05;

/// It pays so much for the square of the gap between the sides that are open most and least often.
const LOPSIDED_COST: f32 = 3.0;

/// It pays so much for disorder. That is not worked out for probes that are so far behind the best.
const DISORDER_COST: f32 = 3.0;
const OUT_OF_THE_RUNNING: f32 = 5.0;

/// It pays so much if all openings meet, as when it sees the end of a neighbour's pipe.
const MEETING_COST: f32 = 2.0;

/// Less muddle than this is no better.
const LEAST_MUDDLE: f32 = 0.004;

/// With so much less merit, a probe has e times less say.
const MERIT_SCALE: f32 = 0.15;

/// A tile like no other may bear a mark that misleads the best probes, so lesser ones can cast doubt on it.
const BROAD_MERIT_SCALE: f32 = 2.0;

struct Probe {
    /// For each side of each tile, from −1 for closed to 1 for open.
    leans: Vec<f32>,
    merit: f32,
    clarity: f32,
}

pub fn read(tiles: &Tiles) -> Option<Reading> {
    let (mut probes, mut capped) = (Vec::new(), Vec::new());
    for (mut scores, depth) in across_strips(tiles).chain(at_every_depth(tiles)) {
        probes.extend(probe(&scores, depth));
        let cap = quantile(scores.iter().copied(), CAP)?;
        scores.iter_mut().for_each(|score| *score = score.min(cap));
        capped.extend(probe(&scores, depth));
    }
    // A cap makes even noise look clean.
    let clarity = best(&probes)?.clarity;
    probes.append(&mut capped);

    let hollow: Vec<Sketch> = tiles.sketches.iter().map(Sketch::hollow).collect();
    let hollow = Examples::of_pipes(&hollow);
    charge(&mut probes, |values| {
        DISORDER_COST * Kinds::of(&hollow, values).disorder()
            + MEETING_COST * meeting(values, tiles.columns)
    })?;

    let mut leans = consensus(&probes, MERIT_SCALE)?;
    covered::correct(tiles, &mut leans);
    lookalikes::correct(&hollow, &mut leans);
    let values = pieces(&leans);
    let examples = Examples::of_pipes(&tiles.sketches);
    let broad_leans = consensus(&probes, BROAD_MERIT_SCALE)?;
    let is_doubtful = |tile: usize| {
        let is_disputed = |side: usize| broad_leans[side] * leans[side].signum() < SURE;
        let is_unsure = |side: usize| leans[side].abs() < SURE;
        let mut sides = tile * SIDES..(tile + 1) * SIDES;
        sides.any(|side| is_unsure(side) || (examples.is_odd(tile) && is_disputed(side)))
    };
    let is_doubtful = (0..tiles.count).map(is_doubtful).collect();
    let disorder = Kinds::of(&examples, &values).disorder();
    let order = examples.disorder_by_chance() - disorder;
    Some(Reading { values, is_doubtful, clarity, disorder, order })
}

/// Takes the cost of its reading off each probe's merit.
fn charge(probes: &mut Vec<Probe>, cost_of: impl Fn(&[u8]) -> f32) -> Option<()> {
    let least_merit = best(probes)?.merit - OUT_OF_THE_RUNNING;
    probes.retain(|probe| probe.merit >= least_merit);
    // Many probes read the same.
    let mut known: Vec<(Vec<u8>, f32)> = Vec::new();
    for probe in probes {
        let values = pieces(&probe.leans);
        let earlier = known.iter().find(|(other, _)| *other == values);
        let cost = earlier.map_or_else(|| cost_of(&values), |&(_, cost)| cost);
        probe.merit -= cost;
        known.push((values, cost));
    }
    Some(())
}

fn best(probes: &[Probe]) -> Option<&Probe> {
    probes.iter().max_by(|one, other| one.merit.total_cmp(&other.merit))
}

/// Where the best probes disagree, a side leans to neither class.
fn consensus(probes: &[Probe], merit_scale: f32) -> Option<Vec<f32>> {
    let best = best(probes)?;
    let say = |probe: &Probe| ((probe.merit - best.merit) / merit_scale).exp();
    let total: f32 = probes.iter().map(say).sum();
    let mut leans = vec![0.0; best.leans.len()];
    for probe in probes {
        let share = say(probe) / total;
        leans.iter_mut().zip(&probe.leans).for_each(|(sum, lean)| *sum += share * lean);
    }
    Some(leans)
}

fn probe(scores: &[f32], depth: usize) -> Option<Probe> {
    let split = Split::of(scores, LEAST_SHARE).filter(|split| split.gap() > LEAST_GAP)?;
    let leans: Vec<f32> = scores.iter().map(|&score| split.lean(score).clamp(-1.0, 1.0)).collect();
    let tiles = (leans.len() / SIDES) as f32;
    let share = |piece: u8| {
        leans.chunks(SIDES).filter(|sides| openings(sides) == piece).count() as f32 / tiles
    };
    let muddle =
        leans.iter().map(|lean| (1.0 - lean.abs()).powi(2)).sum::<f32>() / leans.len() as f32;
    let costs = CROSSES_COST * share(CROSS) + EMPTIES_COST * share(0) + DEPTH_COST * depth as f32;
    let merit =
        -(muddle + LEAST_MUDDLE).ln() - costs - LOPSIDED_COST * lopsidedness(&leans).powi(2);
    Some(Probe { leans, merit, clarity: split.clarity })
}

fn lopsidedness(leans: &[f32]) -> f32 {
    let open = |side: usize| leans.chunks(SIDES).filter(|sides| sides[side] > 0.0).count();
    let mut counts: [usize; SIDES] = std::array::from_fn(open);
    counts.sort_unstable();
    (counts[SIDES - 1] - counts[0]) as f32 / (leans.len() / SIDES) as f32
}
