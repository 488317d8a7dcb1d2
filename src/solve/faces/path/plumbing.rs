//! A board of pipes in the form that the searches read.

use crate::puzzle::{Pipes, Place, Puzzle, Reason, Side, Sides};
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::search::deduction::Options;

/// What a place takes here and in the small lists that the searches keep for each place.
const BYTES_PER_PLACE: usize = 192;

/// Copying or comparing this many places counts as one state of work.
const PLACES_PER_STATE: usize = 16;

/// Whether a locked tile keeps its look. It does only where nothing else can turn it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Locks {
    Hold,
    Ignored,
}

pub(super) struct Plumbing<'a> {
    /// For each place, its openings after each turn.
    looks: Vec<[Sides; Side::COUNT]>,
    /// For each place and side, the other tile that it could be joined to.
    neighbours: Vec<[Option<u32>; Side::COUNT]>,
    pub periods: Vec<u16>,
    /// The turns that leave a tile's inlets open and honour its lock.
    pub options: Vec<Options>,
    /// Each tile once. The first is the root, from which all routes are seen.
    pub terminals: Vec<Place>,
    pub budget: &'a Budget<'a>,
    _lease: Lease<'a>,
}

impl<'a> Plumbing<'a> {
    pub fn new(
        puzzle: &Puzzle,
        pipes: &Pipes,
        locks: Locks,
        budget: &'a Budget,
    ) -> Result<Self, Halt> {
        let board = puzzle.board();
        let places = board.places();
        let mut plumbing = Self {
            _lease: budget.memory.lease(places * BYTES_PER_PLACE)?,
            looks: Vec::with_capacity(places),
            neighbours: vec![[None; Side::COUNT]; places],
            periods: Vec::with_capacity(places),
            options: Vec::with_capacity(places),
            terminals: Vec::new(),
            budget,
        };
        for (place, &openings) in pipes.openings.iter().enumerate() {
            budget.spend(1)?;
            let polygon = board.polygon(place);
            let period = polygon.period(openings);
            let is_held = locks == Locks::Hold && puzzle.is_locked(place);
            let turns = if is_held { Options::only(0) } else { Options::all(period) };
            plumbing.periods.push(period);
            plumbing.looks.push(std::array::from_fn(|turn| polygon.turned(openings, turn as u16)));
            plumbing.options.push(plumbing.opening(place, turns, pipes.inlets[place]));
            for &side in polygon.sides() {
                let other = pipes.across(board, place, side).filter(|&other| other != place);
                plumbing.neighbours[place][side as usize] = other.map(|other| other as u32);
            }
        }
        let mut is_listed = vec![false; places];
        for &(place, _) in &pipes.terminals {
            if !std::mem::replace(&mut is_listed[place], true) {
                plumbing.terminals.push(place);
            }
        }
        Ok(plumbing)
    }

    pub fn places(&self) -> usize {
        self.looks.len()
    }

    pub fn root(&self) -> Place {
        self.terminals[0]
    }

    pub fn look(&self, place: Place, turn: u16) -> Sides {
        self.looks[place][usize::from(turn)]
    }

    pub fn across(&self, place: Place, side: Side) -> Option<Place> {
        self.neighbours[place][side as usize].map(|other| other as Place)
    }

    /// Those of `turns` that open all these sides.
    pub fn opening(&self, place: Place, turns: Options, sides: Sides) -> Options {
        let shuts_one = |&turn: &u16| sides.0 & !self.look(place, turn).0 != 0;
        turns.iter().filter(shuts_one).fold(turns, Options::without)
    }

    /// The further sides that a tile can open, each together with all of `joints`.
    pub fn exits(&self, place: Place, joints: Sides) -> Sides {
        let turns = self.opening(place, self.options[place], joints);
        let open = turns.iter().fold(0, |open, turn| open | self.look(place, turn).0);
        Sides(open & !joints.0)
    }

    pub fn shut_inlet(&self) -> Option<Reason> {
        let is_shut = |&place: &Place| self.options[place].is_empty();
        self.terminals.iter().copied().find(is_shut).map(Reason::InletShut)
    }

    /// Counts one light pass over all places.
    pub fn spend_a_pass(&self) -> Result<(), Halt> {
        self.budget.spend(1 + (self.places() / PLACES_PER_STATE) as u64)
    }
}
