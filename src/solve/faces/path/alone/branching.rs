//! The cheapest true tree to some terminals: best-first branch and bound over the relaxation.
//!
//! Where the relaxed tree visits a tile in two different turns, one branch holds the tile to the first of
//! them and the other forbids that turn. A tree that has each tile in one turn is a true one. The
//! search branches likewise on separate pipes for which the tree has paid only a share.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::prices::TurnPrices;
use super::relaxation::{Relaxation, Scope, Visit};
use crate::puzzle::Place;
use crate::solve::budget::Halt;
use crate::solve::faces::path::plumbing::{Plumbing, Terminal};
use crate::solve::search::deduction::Options;

/// What a branch takes in the list and in the queue, with room for both to grow.
const BYTES_PER_BRANCH: usize = 2 * (size_of::<Branch>() + size_of::<(u64, usize)>());

/// A tree, as the turns that carry it: any choice among them does.
#[derive(Clone)]
pub(super) struct Tree {
    pub options: Vec<Options>,
    pub moves: u64,
}

/// The boards of its parent in which one tile has one of these turns.
struct Branch {
    parent: Option<usize>,
    place: Place,
    turns: Options,
}

pub(super) struct Branching<'a> {
    plumbing: &'a Plumbing<'a>,
    prices: &'a TurnPrices<'a>,
    relaxation: Relaxation<'a>,
}

impl<'a> Branching<'a> {
    pub fn new(plumbing: &'a Plumbing, prices: &'a TurnPrices) -> Result<Self, Halt> {
        Ok(Self { plumbing, prices, relaxation: Relaxation::new(plumbing, prices)? })
    }

    /// The cheapest tree from the root to `terminals` within `options`, if it takes less than `cutoff`.
    /// On the way, `on_bound` is told of moves that every tree takes.
    pub fn cheapest(
        &mut self,
        options: &[Options],
        terminals: &[Terminal],
        mut cutoff: u64,
        mut on_bound: impl FnMut(u64),
    ) -> Result<Option<Tree>, Halt> {
        let mut lease = self.plumbing.budget.memory.lease(0)?;
        let (mut branches, mut best) = (Vec::new(), None);
        // Among equal bounds the latest branch comes first, since it is nearest to a true tree.
        let mut queue = BinaryHeap::from([(Reverse(0), None)]);
        while let Some((Reverse(inherited), branch)) = queue.pop() {
            if inherited >= cutoff {
                break;
            }
            on_bound(inherited);
            let narrowed = narrowed(options, &branches, branch);
            let scope =
                Scope { options: &narrowed, dry: None, joins_just_two: terminals.len() == 1 };
            let Some(relaxed) = self.relaxation.solve(scope, terminals)? else { continue };
            let bound = self.prices.total(&narrowed) + relaxed.surcharge;
            if let Some(carrying) = self.carrying(options, &relaxed.visits) {
                let moves = self.prices.total(&carrying);
                if moves < cutoff {
                    cutoff = moves;
                    best = Some(Tree { options: carrying, moves });
                }
            }
            if bound >= cutoff {
                continue;
            }
            let clash = self.first_clash(&relaxed.visits);
            let Some((place, turn)) =
                clash.or_else(|| self.first_shared(&narrowed, &relaxed.visits))
            else {
                continue;
            };
            lease.grow(2 * BYTES_PER_BRANCH)?;
            for turns in [Options::only(turn), narrowed[place].without(turn)] {
                queue.push((Reverse(bound), Some(branches.len())));
                branches.push(Branch { parent: branch, place, turns });
            }
        }
        Ok(best)
    }

    /// Those of `options` that make all the joints of these visits, unless a tile is left with none.
    fn carrying(&self, options: &[Options], visits: &[Visit]) -> Option<Vec<Options>> {
        let mut carrying = options.to_vec();
        for visit in visits {
            let place = visit.place();
            if self.plumbing.is_separate(place) {
                carrying[place] = carrying[place].those(|turn| turn == visit.turn());
            }
            let Some(entry) = visit.entry else { continue };
            let before = self.plumbing.across(place, entry)?;
            for (place, side) in [(place, entry), (before, entry.opposite())] {
                carrying[place] = self.plumbing.joining(place, carrying[place], side.into());
                if carrying[place].is_empty() {
                    return None;
                }
            }
        }
        Some(carrying)
    }

    /// A tile of separate pipes that is visited in a turn which costs something, and that turn.
    fn first_shared(&self, options: &[Options], visits: &[Visit]) -> Option<(Place, u16)> {
        visits.iter().map(|visit| (visit.place(), visit.turn())).find(|&(place, turn)| {
            self.plumbing.is_separate(place)
                && self.prices.surcharge(place, turn, options[place]) > 0
        })
    }

    /// A tile that is visited in two turns, and one of them.
    fn first_clash(&self, visits: &[Visit]) -> Option<(Place, u16)> {
        let mut turns = vec![None; self.plumbing.places()];
        visits.iter().find_map(|visit| {
            let first = *turns[visit.place()].get_or_insert(visit.turn());
            (first != visit.turn()).then_some((visit.place(), first))
        })
    }
}

fn narrowed(options: &[Options], branches: &[Branch], mut branch: Option<usize>) -> Vec<Options> {
    let mut narrowed = options.to_vec();
    while let Some(index) = branch {
        let Branch { parent, place, turns } = branches[index];
        narrowed[place].0 &= turns.0;
        branch = parent;
    }
    narrowed
}
