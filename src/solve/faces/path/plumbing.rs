//! A board of pipes in the form that the searches read.

use rustc_hash::FxHashSet;

use crate::puzzle::{PipeRule, PipeSet, Pipes, Place, Puzzle, Reason, Side, Sides};
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::search::deduction::Options;

/// What a place takes here and in the small lists that the searches keep for each place.
const BYTES_PER_PLACE: usize = 256;

/// Copying or comparing this many places counts as one state of work.
const PLACES_PER_STATE: usize = 16;

/// Whether a locked tile keeps its look. It does only where nothing else can turn it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Locks {
    Hold,
    Ignored,
}

/// A pipe that has to be joined to the others.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Terminal {
    pub place: Place,
    /// Among separate pipes, the side that tells which it is. Otherwise none.
    pub inlet: Sides,
}

pub(super) struct Plumbing<'a> {
    /// For each place, its openings after each turn.
    looks: Vec<[Sides; Side::COUNT]>,
    /// For a tile of separate pipes, those after each turn.
    separate: Vec<Option<Box<[PipeSet; Side::COUNT]>>>,
    /// For each place and side, the tile that it could be joined to.
    neighbours: Vec<[Option<u32>; Side::COUNT]>,
    pub inlets: Vec<Sides>,
    /// For each place, the steps in a full turn.
    pub steps: Vec<u16>,
    /// For each place, the steps until its tile looks the same.
    pub periods: Vec<u16>,
    /// The turns that leave a tile's inlets open and honour its lock.
    pub options: Vec<Options>,
    /// Each once. The first is the root, from which all routes are seen.
    pub terminals: Vec<Terminal>,
    pub is_sealed: bool,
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
            separate: Vec::with_capacity(places),
            neighbours: vec![[None; Side::COUNT]; places],
            inlets: pipes.inlets.clone(),
            steps: Vec::with_capacity(places),
            periods: Vec::with_capacity(places),
            options: Vec::with_capacity(places),
            terminals: Vec::new(),
            is_sealed: pipes.rule == PipeRule::Sealed,
            budget,
        };
        for (place, &openings) in pipes.openings.iter().enumerate() {
            budget.spend(1)?;
            let (polygon, period) = (board.polygon(place), pipes.period(board, place));
            let looks = std::array::from_fn(|turn| polygon.turned(openings, turn as u16));
            let each_turn =
                |set: &PipeSet| std::array::from_fn(|turn| set.turned(polygon, turn as u16));
            plumbing.steps.push(polygon.steps());
            plumbing.periods.push(period);
            plumbing.looks.push(looks);
            plumbing.separate.push(pipes.separate.get(&place).map(each_turn).map(Box::new));

            let is_held = locks == Locks::Hold && puzzle.is_locked(place);
            let turns = if is_held { Options::only(0) } else { Options::all(period) };
            let opens_inlets = |turn: u16| looks[usize::from(turn)].has_all(pipes.inlets[place]);
            plumbing.options.push(turns.those(opens_inlets));
            for &side in polygon.sides() {
                let other = pipes.across(board, place, side);
                plumbing.neighbours[place][side as usize] = other.map(|other| other as u32);
            }
        }
        let mut listed = FxHashSet::default();
        for &(place, side) in &pipes.terminals {
            let inlet = side.filter(|_| plumbing.is_separate(place)).into_iter().collect();
            if listed.insert(Terminal { place, inlet }) {
                plumbing.terminals.push(Terminal { place, inlet });
            }
        }
        Ok(plumbing)
    }

    pub fn places(&self) -> usize {
        self.looks.len()
    }

    pub fn root(&self) -> Terminal {
        self.terminals[0]
    }

    pub fn is_separate(&self, place: Place) -> bool {
        self.separate[place].is_some()
    }

    pub fn look(&self, place: Place, turn: u16) -> Sides {
        self.looks[place][usize::from(turn)]
    }

    pub fn pipes(&self, place: Place, turn: u16) -> PipeSet {
        match &self.separate[place] {
            Some(pipes) => pipes[usize::from(turn)],
            None => PipeSet::single(self.look(place, turn)),
        }
    }

    /// The pipe that is open on all these sides in this turn.
    #[inline]
    pub fn pipe(&self, place: Place, turn: u16, sides: Sides) -> Option<Sides> {
        match &self.separate[place] {
            Some(pipes) => pipes[usize::from(turn)].through(sides),
            None => Some(self.look(place, turn)).filter(|look| look.has_all(sides)),
        }
    }

    pub fn across(&self, place: Place, side: Side) -> Option<Place> {
        self.neighbours[place][side as usize].map(|other| other as Place)
    }

    /// Those of `turns` in which one pipe joins all these sides.
    pub fn joining(&self, place: Place, turns: Options, sides: Sides) -> Options {
        turns.those(|turn| self.pipe(place, turn, sides).is_some())
    }

    /// The further sides that a pipe can open, each together with all of `joints`.
    pub fn exits(&self, place: Place, joints: Sides) -> Sides {
        let pipes = self.options[place].iter().filter_map(|turn| self.pipe(place, turn, joints));
        pipes.fold(Sides::NONE, |open, pipe| open | pipe) - joints
    }

    pub fn shut_inlet(&self) -> Option<Reason> {
        let mut places = self.terminals.iter().map(|terminal| terminal.place);
        places.find(|&place| self.options[place].is_empty()).map(Reason::InletShut)
    }

    /// Counts one light pass over all places.
    pub fn spend_a_pass(&self) -> Result<(), Halt> {
        self.budget.spend(1 + (self.places() / PLACES_PER_STATE) as u64)
    }
}
