//! What is known of where the water goes under the rule `sealed`, and what follows from it.
//!
//! A pipe has to stay dry in some turn if one of its openings could then meet no pipe that may be wet. A tile that is known to
//! be wet loses the turns in which that pipe has to stay dry. An opening that is wet in all its other turns wets the next tile.

use crate::puzzle::{Place, Side, Sides};
use crate::solve::budget::Halt;
use crate::solve::faces::path::plumbing::Plumbing;
use crate::solve::search::deduction::Options;

/// For each turn of a tile, the sides of the pipes that have to stay dry.
pub(super) type Dry = [Sides; Side::COUNT];

/// A pipe of a tile in one of its turns.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct TurnedPipe {
    pub place: Place,
    pub turn: u16,
    pub sides: Sides,
}

#[derive(Clone)]
pub(super) struct Water<'a> {
    plumbing: &'a Plumbing<'a>,
    /// Only a tile that is known to be wet ever loses one.
    pub options: Vec<Options>,
    pub dry: Vec<Dry>,
    /// The sides that are known to be wet, and those that may be.
    wet: Vec<Sides>,
    possible: Vec<Sides>,
    /// Whether a tile of one pipe is a terminal, and so wet whichever sides it opens.
    is_source: Vec<bool>,
    to_revise: Vec<Place>,
}

impl<'a> Water<'a> {
    /// Nothing has been deduced from it yet.
    pub fn new(plumbing: &'a Plumbing) -> Self {
        let places = plumbing.places();
        let mut is_source = vec![false; places];
        for terminal in &plumbing.terminals {
            is_source[terminal.place] = terminal.inlet.is_empty();
        }
        Self {
            plumbing,
            options: plumbing.options.clone(),
            dry: vec![Dry::default(); places],
            wet: plumbing.inlets.clone(),
            possible: vec![Sides::ALL; places],
            is_source,
            to_revise: (0..places).collect(),
        }
    }

    /// Either the tile has that turn and the pipe is wet, or the pipe is dry whenever the tile has that turn.
    pub fn decide(&mut self, TurnedPipe { place, turn, sides }: TurnedPipe, is_wet: bool) {
        if is_wet {
            self.options[place] = self.options[place].those(|other| other == turn);
            self.wet[place] |= sides;
        } else {
            self.dry[place][usize::from(turn)] |= sides;
        }
        self.to_revise.push(place);
    }

    pub fn is_known_wet(&self, TurnedPipe { place, turn, sides }: TurnedPipe) -> bool {
        self.options[place] == Options::only(turn) && self.wet[place].has_all(sides)
    }

    /// The pipe that can take water on these sides in this turn.
    pub fn taking(&self, place: Place, turn: u16, entry: Sides) -> Option<TurnedPipe> {
        let sides = self.plumbing.pipe(place, turn, entry)?;
        (!self.dry[place][usize::from(turn)].meets(sides)).then_some(TurnedPipe {
            place,
            turn,
            sides,
        })
    }

    /// Draws all consequences. False on a contradiction.
    pub fn deduce(&mut self) -> Result<bool, Halt> {
        while let Some(place) = self.to_revise.pop() {
            self.plumbing.budget.spend(1)?;
            if !self.revise(place) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn revise(&mut self, place: Place) -> bool {
        let (mut possible, mut always_wet) = (Sides::NONE, Sides::ALL);
        for turn in self.options[place].iter() {
            let mut soaked = Sides::NONE;
            for pipe in self.plumbing.pipes(place, turn).iter() {
                if self.leaks(place, pipe) {
                    self.dry[place][usize::from(turn)] |= pipe;
                }
                if self.is_source[place] || pipe.meets(self.wet[place]) {
                    soaked |= pipe;
                }
            }
            let usable = self.plumbing.look(place, turn) - self.dry[place][usize::from(turn)];
            if usable.has_all(soaked | self.wet[place]) {
                possible |= usable;
                always_wet = always_wet & soaked;
            } else {
                self.options[place] = self.options[place].without(turn);
            }
        }
        if self.options[place].is_empty() {
            return false;
        }

        let lost = std::mem::replace(&mut self.possible[place], possible) - possible;
        self.to_revise.extend(lost.iter().filter_map(|side| self.plumbing.across(place, side)));
        self.wet[place] |= always_wet;
        for side in always_wet.iter() {
            if let Some(other) = self.plumbing.across(place, side)
                && !self.wet[other].has(side.opposite())
            {
                self.wet[other] = self.wet[other].with(side.opposite());
                self.to_revise.push(other);
            }
        }
        true
    }

    fn leaks(&self, place: Place, pipe: Sides) -> bool {
        (pipe - self.plumbing.inlets[place]).iter().any(|side| {
            let other = self.plumbing.across(place, side);
            other.is_none_or(|other| !self.possible[other].has(side.opposite()))
        })
    }
}
