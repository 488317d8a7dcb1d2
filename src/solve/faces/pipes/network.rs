//! What is known about each tile and each edge between tiles, and what follows from it.
//!
//! An edge is open, shut or undecided, and an inlet is open from the start. A turn is ruled out if it
//! disagrees with a decided edge, closes a loop (under `tree`), or seals off a piece that is not the whole
//! (unless `closed`).

use super::pieces::{Joint, Pieces};
use super::separate::Separate;
use super::shapes::Shapes;
use crate::puzzle::{Board, PipeRule, Pipes, Place, Shape, Side, Sides};
use crate::solve::budget::Lease;
use crate::solve::budget::{Budget, Halt};
use crate::solve::search::deduction::{Deduction, Junction, Options};

/// How many tiles a trial may revise. A wrong turn mostly fails nearby; a right one can run on.
const TRIAL_REACH: usize = 48;

/// The tile's own data, its piece, and its share of the trail.
const BYTES_PER_TILE: usize = 200;

#[derive(Clone, Copy)]
struct Knowledge {
    options: Options,
    open: Sides,
    shut: Sides,
    /// Whether it has separate pipes that are yet to be joined to its sides.
    is_unwired: bool,
}

impl Knowledge {
    fn undecided(self) -> Sides {
        Sides(!(self.open.0 | self.shut.0))
    }
}

struct Tile {
    shapes: Shapes,
    /// By side. Meaningless on a side that is shut from the start.
    neighbours: [u32; Side::COUNT],
    known: Knowledge,
}

impl Tile {
    fn fitting_turns(&self) -> Options {
        self.shapes.fitting(self.known.options, self.known.open, self.known.shut)
    }
}

enum Change {
    Learnt(u32, Knowledge),
    Joined(Joint),
}

pub(super) struct Network<'a> {
    rule: PipeRule,
    /// Whether a turn is ruled out before it closes a loop or seals off a piece, and not only once it has.
    looks_ahead: bool,
    /// Of a board of squares.
    columns: Option<usize>,
    tiles: Vec<Tile>,
    pieces: Pieces,
    separate: Separate,
    all_pipes: u32,
    trail: Vec<Change>,
    /// In order, with those that have been revised.
    to_revise: Vec<u32>,
    last_revised: u32,
    budget: &'a Budget<'a>,
    _lease: Lease<'a>,
}

impl<'a> Network<'a> {
    /// `rule` may be looser than that of the pipes.
    pub fn new(
        board: &Board,
        pipes: &Pipes,
        rule: PipeRule,
        budget: &'a Budget,
    ) -> Result<Self, Halt> {
        let lease = budget.memory.lease(
            board.places() * BYTES_PER_TILE + pipes.separate.len() * Separate::BYTES_PER_TILE,
        )?;
        let mut tiles = Vec::with_capacity(board.places());
        for (place, &openings) in pipes.openings.iter().enumerate() {
            let (period, open) = (pipes.period(board, place), pipes.inlets[place]);
            let is_unwired = rule != PipeRule::Closed && pipes.separate.contains_key(&place);
            tiles.push(Tile {
                shapes: Shapes::new(board.polygon(place), openings, period),
                neighbours: [place as u32; Side::COUNT],
                known: Knowledge {
                    options: Options::all(period),
                    open,
                    shut: Sides::ALL - open,
                    is_unwired,
                },
            });
        }
        // Only an edge between two tiles with pipes is undecided.
        for place in (0..board.places()).filter(|&place| !pipes.openings[place].is_empty()) {
            let onward = board.polygon(place).own(Sides::LEADING_ON) - pipes.walls[place];
            for (side, other) in board.neighbours_on(onward, place, pipes.wrap) {
                if pipes.openings[other].is_empty() {
                    continue;
                }
                for (own, side, across) in [(place, side, other), (other, side.opposite(), place)] {
                    tiles[own].neighbours[side as usize] = across as u32;
                    tiles[own].known.shut = tiles[own].known.shut.without(side);
                }
            }
        }
        let mut pieces = Pieces::new((0..board.places()).map(|place| pipes.ends(place)));
        Ok(Self {
            rule,
            looks_ahead: rule != PipeRule::Closed,
            columns: (board.shape == Shape::Square).then_some(board.columns),
            tiles,
            separate: Separate::new(board, pipes, &mut pieces),
            pieces,
            all_pipes: pipes.count() as u32,
            trail: Vec::new(),
            to_revise: Vec::new(),
            last_revised: 0,
            budget,
            _lease: lease,
        })
    }

    /// Whether walls, edges and empty tiles alone leave this tile no turn.
    pub fn is_boxed_in(&self, place: Place) -> bool {
        self.tiles[place].fitting_turns().is_empty()
    }

    pub fn last_contradiction(&self) -> Place {
        self.last_revised as Place
    }

    /// Draws the first consequences, which are never taken back.
    ///
    /// Edges alone settle most tiles, and cost far less than looking ahead for loops and sealed pieces. So they go first.
    pub fn settle_all(&mut self, tiles: &[Place]) -> Result<bool, Halt> {
        self.looks_ahead = false;
        let holds = self.sweep(tiles.iter().copied());
        self.looks_ahead = self.rule != PipeRule::Closed;
        if !holds? {
            return Ok(false);
        }
        let is_left = |&place: &Place| self.looks_ahead && self.options(place).is_open();
        let left: Vec<Place> = tiles.iter().copied().filter(is_left).collect();
        self.sweep(left.into_iter())
    }

    fn sweep(&mut self, tiles: impl Iterator<Item = Place>) -> Result<bool, Halt> {
        for place in tiles {
            self.budget.spend(1)?;
            if !self.spread(place as u32, usize::MAX) {
                return Ok(false);
            }
            self.trail.clear();
        }
        Ok(true)
    }

    fn learn(&mut self, tile: u32, change: impl FnOnce(&mut Knowledge)) {
        let known = &mut self.tiles[tile as usize].known;
        self.trail.push(Change::Learnt(tile, *known));
        change(known);
    }

    /// Revises `first` and the tiles that it affects, at most `reach` in all.
    fn spread(&mut self, first: u32, reach: usize) -> bool {
        self.to_revise.clear();
        self.to_revise.push(first);
        for index in 0..reach {
            let Some(&tile) = self.to_revise.get(index) else { break };
            if !self.revise(tile) {
                self.last_revised = tile;
                return false;
            }
        }
        true
    }

    /// Drops the tile's turns that are ruled out, and decides the edges on which the rest agree.
    fn revise(&mut self, tile: u32) -> bool {
        let Tile { shapes, known, .. } = self.tiles[tile as usize];
        let mut options = self.tiles[tile as usize].fitting_turns();
        let is_settled =
            options == known.options && known.undecided().is_empty() && !known.is_unwired;
        if is_settled {
            return !options.is_empty();
        }
        if self.looks_ahead {
            for turn in options.iter() {
                let opened = shapes.after(turn) - known.open;
                let keeps_rule = match known.is_unwired {
                    true => self.keeps_rule_when_tried(tile, turn, opened),
                    false => self.keeps_rule(tile, opened),
                };
                if !keeps_rule {
                    options = options.without(turn);
                }
            }
        }
        if options != known.options {
            self.learn(tile, |known| known.options = options);
        }
        if options.is_empty() {
            return false;
        }
        if known.is_unwired && !options.is_open() {
            self.learn(tile, |known| known.is_unwired = false);
            if !self.join_inside(tile, options.first()) {
                return false;
            }
        }
        let (always, ever) = shapes.always_and_ever(options);
        let agreed = known.undecided() - (ever - always);
        agreed.iter().all(|side| self.decide(tile, side, always.has(side)))
    }

    /// Whether the rule still holds after opening these edges.
    fn keeps_rule(&self, tile: u32, opened: Sides) -> bool {
        if opened.is_empty() {
            return true;
        }
        let own = self.pieces.root(tile);
        let (mut pipes, mut loose_ends) = (self.pieces.pipes(own), self.pieces.loose_ends(own));
        let mut roots = [own; Side::COUNT];
        for side in opened.iter() {
            let neighbour = self.tiles[tile as usize].neighbours[side as usize];
            let root = self.pieces.root(self.separate.node(neighbour, side.opposite()));
            if root != own && !roots.contains(&root) {
                roots[side as usize] = root;
                pipes += self.pieces.pipes(root);
                loose_ends = loose_ends.wrapping_add(self.pieces.loose_ends(root));
            } else if self.rule == PipeRule::Tree {
                return false;
            }
            // On a board one tile wide, a wrapping edge is met from both of its ends.
            loose_ends = loose_ends.wrapping_sub(if neighbour == tile { 1 } else { 2 });
        }
        loose_ends != 0 || pipes == self.all_pipes
    }

    /// The same for a turn of separate pipes, by making all its joints and taking them back.
    fn keeps_rule_when_tried(&mut self, tile: u32, turn: u16, opened: Sides) -> bool {
        let (mark, neighbours) = (self.mark(), self.tiles[tile as usize].neighbours);
        let is_met_twice = |side: Side| neighbours[side as usize] == tile && !side.leads_on();
        let mut edges = opened.iter().filter(|&side| !is_met_twice(side));
        let holds = self.join_inside(tile, turn) && edges.all(|side| self.join_across(tile, side));
        self.undo(mark);
        holds
    }

    fn decide(&mut self, tile: u32, side: Side, is_open: bool) -> bool {
        let Tile { neighbours, known, .. } = self.tiles[tile as usize];
        if !known.undecided().has(side) {
            return known.open.has(side) == is_open;
        }
        let neighbour = neighbours[side as usize];
        for (tile, side) in [(tile, side), (neighbour, side.opposite())] {
            self.learn(tile, |known| {
                let sides = if is_open { &mut known.open } else { &mut known.shut };
                *sides = sides.with(side);
            });
        }
        self.to_revise.push(neighbour);
        !is_open || self.rule == PipeRule::Closed || self.join_across(tile, side)
    }

    fn join_across(&mut self, tile: u32, side: Side) -> bool {
        let neighbour = self.tiles[tile as usize].neighbours[side as usize];
        self.join(self.separate.node(tile, side), self.separate.node(neighbour, side.opposite()))
    }

    fn join_inside(&mut self, tile: u32, turn: u16) -> bool {
        self.separate.joints_inside(tile, turn).all(|(pipe, side)| self.join(pipe, side))
    }

    /// Says whether the rule still holds.
    fn join(&mut self, one: u32, other: u32) -> bool {
        let joint = self.pieces.join(one, other);
        self.trail.push(Change::Joined(joint));
        let is_sealed_off = self.pieces.loose_ends(joint.root) == 0
            && self.pieces.pipes(joint.root) < self.all_pipes;
        !(is_sealed_off || joint.closes_loop() && self.rule == PipeRule::Tree)
    }

    fn narrow_within(&mut self, place: Place, allowed: Options, reach: usize) -> bool {
        self.learn(place as u32, |known| known.options.0 &= allowed.0);
        self.spread(place as u32, reach)
    }

    /// Whether a turn leads to no contradiction nearby.
    fn survives_trial(&mut self, place: Place, turn: u16) -> bool {
        let mark = self.mark();
        let survives = self.narrow_within(place, Options::only(turn), TRIAL_REACH);
        self.undo(mark);
        survives
    }
}

impl Deduction for Network<'_> {
    fn options(&self, place: Place) -> Options {
        self.tiles[place].known.options
    }

    fn narrow(&mut self, place: Place, allowed: Options) -> bool {
        self.narrow_within(place, allowed, usize::MAX)
    }

    /// Tries each open turn and drops those that fail, until none does.
    fn probe(&mut self, tiles: &[Place]) -> Result<bool, Halt> {
        let mut open = tiles.to_vec();
        loop {
            open.retain(|&place| self.options(place).is_open());
            let mark = self.mark();
            for &place in &open {
                for turn in self.options(place).iter() {
                    if !self.options(place).is_open() {
                        break;
                    }
                    self.budget.spend(4)?;
                    let rest = self.options(place).without(turn);
                    let is_option = rest != self.options(place);
                    if is_option && !self.survives_trial(place, turn) && !self.narrow(place, rest) {
                        return Ok(false);
                    }
                }
            }
            if self.mark() == mark {
                return Ok(true);
            }
        }
    }

    fn mark(&self) -> usize {
        self.trail.len()
    }

    fn undo(&mut self, mark: usize) {
        for change in self.trail.drain(mark..).rev() {
            match change {
                Change::Learnt(tile, known) => self.tiles[tile as usize].known = known,
                Change::Joined(joint) => self.pieces.split(joint),
            }
        }
    }

    fn ties(&self, place: Place, tied: &mut Vec<Place>) {
        let tile = &self.tiles[place];
        tied.extend(
            tile.known.undecided().iter().map(|side| tile.neighbours[side as usize] as Place),
        );
    }

    fn junction(&self, place: Place) -> Option<Junction> {
        let (tile, columns) = (&self.tiles[place], self.columns?);
        // Separate pipes on all four sides have turns that no edge tells apart, and so no flow does.
        if tile.known.undecided().is_empty() {
            return None;
        }
        Some(Junction {
            shapes: std::array::from_fn(|turn| tile.shapes.after(turn as u16)),
            undecided: tile.known.undecided(),
            neighbours: Side::SQUARE.map(|side| tile.neighbours[side as usize] as Place),
            is_black: (place / columns + place % columns).is_multiple_of(2),
        })
    }

    fn has_global_rule(&self) -> bool {
        self.rule != PipeRule::Closed
    }
}
