//! Distance tables for every small window of a part.
//!
//! A window that cannot reach its goal disproves the whole. The sum of their distances is no bound,
//! since they overlap, but it is a good guess at the moves that are left.

use std::collections::BTreeMap;

use fearless_simd::Level;
use rustc_hash::FxHashMap;

use super::block::{self, Block, LANES, Label, UNREACHABLE};
use super::early_end::EarlyEnd;
use crate::puzzle::Reason;
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::gears::gear_id::{GearId, PerGear};
use crate::solve::drives::gears::part::Part;
use crate::solve::drives::gears::state::Projection;

/// The height and the width of a rectangle.
type Size = (i32, i32);

pub(super) const FOR_A_DISPROOF: &[Size] = &[(2, 2)];
pub(super) const FOR_THE_BEAM: &[Size] = &[(2, 3), (3, 2)];
const MOST_GEARS: usize = 6;

/// What a move costs in a window, and what if a tooth points out so that it may serve others too.
const WHOLE_MOVE: u8 = 2;
const SHARED_MOVE: u8 = 1;
const POINTS_OUT: Label = 1;

/// Pays for all but the tables.
const BYTES_PER_GEAR: usize = 1024;

/// The work of putting a gear into its rectangles, and of splitting a rectangle into pieces.
const WORK_OF_LISTING: u64 = 4;

/// So many tables are made between two looks for a stuck one, on several cores if they are large.
const BATCH: usize = 32;
const MOST_GEARS_FOR_ONE_CORE: usize = 4;

pub(super) struct Window {
    pub projection: Projection,
    /// How many rectangles hold just these gears together.
    pub weight: u32,
    pub distances: Vec<u8>,
}

impl Window {
    fn new(part: &Part, gears: &[GearId], weight: u32, budget: &Budget) -> Result<Self, Halt> {
        let block = Block::new(part, gears);
        let labels = vec![POINTS_OUT; block.exits.len()];
        let cost = |label| [if label == POINTS_OUT { SHARED_MOVE } else { WHOLE_MOVE }; LANES];
        let (distances, _) = block::distances(&block, &labels, cost, Level::new(), budget)?;
        Ok(Self {
            projection: Projection::onto(gears),
            weight,
            distances: distances.iter().map(|lanes| lanes[0]).collect(),
        })
    }

    pub fn distance(&self, state: &[u64]) -> u8 {
        self.distances[self.projection.index(state)]
    }
}

/// A window that holds a gear, and the shift of that gear's bits in its index.
#[derive(Clone, Copy)]
pub(super) struct Membership {
    pub window: u32,
    pub shift: u32,
}

pub(super) struct Windows<'a> {
    pub all: Vec<Window>,
    pub memberships: PerGear<Vec<Membership>>,
    _lease: Lease<'a>,
}

impl<'a> Windows<'a> {
    /// The windows of these sizes. If any is stuck, the smallest such is the reason.
    pub fn new(part: &Part, sizes: &[Size], budget: &'a Budget) -> Result<Self, EarlyEnd> {
        let mut lease = budget.memory.lease(part.len() * BYTES_PER_GEAR)?;
        let pieces = weighted_pieces(part, sizes, budget)?;
        lease.grow(pieces.iter().map(|(piece, _)| 1 << (2 * piece.len)).sum())?;

        let memberships = part.ids().map(|_| Vec::new()).collect();
        let mut windows = Self { all: Vec::new(), memberships, _lease: lease };
        let window_of =
            |(piece, weight): &(Piece, u32)| Window::new(part, piece.gears(), *weight, budget);
        for batch in pieces.chunks(BATCH) {
            let is_heavy = batch.iter().any(|(piece, _)| piece.len > MOST_GEARS_FOR_ONE_CORE);
            let made: Vec<_> = match is_heavy {
                true => budget.threads.map(batch, window_of),
                false => batch.iter().map(window_of).collect(),
            };
            for (window, (piece, _)) in made.into_iter().zip(batch) {
                let window = window?;
                if window.distance(&part.start) == UNREACHABLE {
                    let places = piece.gears().iter().map(|&id| part[id].place).collect();
                    return Err(EarlyEnd::Unsolvable(Reason::Stuck(places)));
                }
                windows.push(window, piece.gears());
            }
        }
        Ok(windows)
    }

    fn push(&mut self, window: Window, gears: &[GearId]) {
        for (shift, &id) in (0..).step_by(2).zip(gears) {
            self.memberships[id].push(Membership { window: self.all.len() as u32, shift });
        }
        self.all.push(window);
    }
}

/// Gears of one rectangle. It owns no memory, since millions may have to be dropped at a halt.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Piece {
    len: usize,
    ids: [GearId; MOST_GEARS],
}

impl Piece {
    fn gears(&self) -> &[GearId] {
        &self.ids[..self.len]
    }

    fn push(&mut self, id: GearId) {
        self.ids[self.len] = id;
        self.len += 1;
    }

    fn take(&mut self, position: usize) -> GearId {
        self.len -= 1;
        self.ids.swap(position, self.len);
        self.ids[self.len]
    }

    /// Takes out the gears that are connected to the first one, sorted.
    fn take_connected(&mut self, part: &Part) -> Self {
        let mut taken = Self::default();
        taken.push(self.take(0));
        let touches = |id: GearId, piece: &Self| {
            part[id].neighbours().any(|other| piece.gears().contains(&other))
        };
        while let Some(next) = self.gears().iter().position(|&id| touches(id, &taken)) {
            taken.push(self.take(next));
        }
        taken.ids[..taken.len].sort_unstable();
        taken
    }
}

/// The connected pieces of every rectangle, the smallest first, and how often each occurs. Rectangles
/// that jut out count too, so that all gears weigh the same.
fn weighted_pieces(
    part: &Part,
    sizes: &[Size],
    budget: &Budget,
) -> Result<Vec<(Piece, u32)>, Halt> {
    let mut weights: BTreeMap<Piece, u32> = BTreeMap::new();
    for &(height, width) in sizes {
        let mut by_corner: FxHashMap<(i32, i32), Piece> = FxHashMap::default();
        for id in part.ids() {
            budget.spend(WORK_OF_LISTING)?;
            for offset in 0..height * width {
                let corner = (part[id].row - offset / width, part[id].column - offset % width);
                by_corner.entry(corner).or_default().push(id);
            }
        }
        for mut rectangle in by_corner.into_values() {
            budget.spend(WORK_OF_LISTING)?;
            while rectangle.len > 0 {
                *weights.entry(rectangle.take_connected(part)).or_default() += 1;
            }
        }
    }
    Ok(weights.into_iter().collect())
}
