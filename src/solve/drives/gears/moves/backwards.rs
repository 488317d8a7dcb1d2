//! The groups of gears that can have made the last move.
//!
//! Turned back, such a group holds together and meshes with nothing else. Each is grown from its first
//! gear in reading order: a neighbour that would mesh if it were turned back too either joins, or is
//! taken to have stood still, and the search tries both.

use crate::puzzle::{Place, Puzzle, Side};
use crate::solve::{Budget, Halt};

/// Looking at this many sides counts as one state of work.
const SIDES_PER_STATE: u64 = 64;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Undecided,
    Turned,
    StoodStill,
}

/// A gear that has joined, and that is yet to be tried as one that stood still.
struct Choice {
    place: Place,
    /// The search as it was before.
    next_side: usize,
    members: usize,
    decided: usize,
}

pub(crate) struct Rewind<'a> {
    puzzle: &'a Puzzle,
    roles: Vec<Role>,
    /// Each member with the clockwise step that it made.
    group: Vec<(Place, i32)>,
    /// The places whose roles the present search has set.
    decided: Vec<Place>,
    sides_seen: u64,
    budget: &'a Budget<'a>,
}

/// The clockwise steps of each place after the move.
type Turned<'t> = &'t dyn Fn(Place) -> u16;

type Visit<'v> = &'v mut dyn FnMut(&[(Place, i32)]);

impl<'a> Rewind<'a> {
    pub fn new(puzzle: &'a Puzzle, budget: &'a Budget) -> Self {
        let roles = vec![Role::Undecided; puzzle.board().places()];
        Self { puzzle, roles, group: Vec::new(), decided: Vec::new(), sides_seen: 0, budget }
    }

    pub fn each_group(&mut self, turned: Turned, visit: Visit) -> Result<(), Halt> {
        self.roles.fill(Role::Undecided);
        for first in self.puzzle.board().tiles() {
            for spin in [1, -1] {
                self.join(first, spin);
                self.grow(turned, visit)?;
                self.take_back(0, 0);
            }
            self.roles[first] = Role::StoodStill;
        }
        Ok(())
    }

    /// Goes through the members' sides in order, four to a member.
    fn grow(&mut self, turned: Turned, visit: Visit) -> Result<(), Halt> {
        let (mut choices, mut next_side) = (Vec::new(), 0);
        loop {
            self.count_sides(1)?;
            if let Some(&member) = self.group.get(next_side / 4) {
                let side = Side::SQUARE[next_side % 4];
                if !self.would_drive(turned, member, side, Role::StoodStill) {
                    if let Some(place) = self.may_join(turned, member, side) {
                        let (members, decided) = (self.group.len(), self.decided.len());
                        choices.push(Choice { place, next_side, members, decided });
                        self.join(place, -member.1);
                    }
                    next_side += 1;
                    continue;
                }
            } else {
                self.count_sides(next_side as u64)?;
                if self.is_a_move(turned) {
                    visit(&self.group);
                }
            }

            let Some(choice) = choices.pop() else { return Ok(()) };
            self.take_back(choice.members, choice.decided);
            self.decide(choice.place, Role::StoodStill);
            next_side = choice.next_side;
        }
    }

    /// Whether no undecided gear would have been driven too, and a player can have made the move.
    fn is_a_move(&self, turned: Turned) -> bool {
        let drives_outside = |&member: &(Place, i32)| {
            let drives = |side, role| self.would_drive(turned, member, side, role);
            Side::SQUARE
                .iter()
                .any(|&to| drives(to, Role::Undecided) || drives(to, Role::StoodStill))
        };
        let could_be_chosen = |&(place, spin): &(Place, i32)| {
            !self.puzzle.is_locked(place) && self.puzzle.turns().allows(spin)
        };
        !self.group.iter().any(drives_outside) && self.group.iter().any(could_be_chosen)
    }

    /// Whether a member meshed on this side with a gear of this role, if that has not turned since.
    fn would_drive(&self, turned: Turned, member: (Place, i32), side: Side, role: Role) -> bool {
        let other = self.facing(turned, member, side).filter(|&other| self.roles[other] == role);
        other.is_some_and(|other| self.had_tooth(turned, (other, 0), side.opposite()))
    }

    /// The undecided gear on this side of a member, if they meshed before both turned.
    fn may_join(&self, turned: Turned, member: (Place, i32), side: Side) -> Option<Place> {
        let other = self.facing(turned, member, side)?;
        let meshed = self.had_tooth(turned, (other, -member.1), side.opposite());
        (meshed && self.roles[other] == Role::Undecided).then_some(other)
    }

    /// The gear that a member's tooth on this side faced.
    fn facing(&self, turned: Turned, member: (Place, i32), side: Side) -> Option<Place> {
        let has_tooth = self.had_tooth(turned, member, side);
        has_tooth.then(|| self.puzzle.board().neighbour(member.0, side, false))?
    }

    /// Whether a gear had a tooth on this side before it made its step.
    fn had_tooth(&self, turned: Turned, (place, step): (Place, i32), side: Side) -> bool {
        let before = (i32::from(turned(place)) - step).rem_euclid(4) as u16;
        self.puzzle.drive().teeth(place).turned(before).has(side)
    }

    fn join(&mut self, place: Place, spin: i32) {
        self.group.push((place, spin));
        self.decide(place, Role::Turned);
    }

    fn decide(&mut self, place: Place, role: Role) {
        self.roles[place] = role;
        self.decided.push(place);
    }

    fn take_back(&mut self, members: usize, decided: usize) {
        self.group.truncate(members);
        for place in self.decided.drain(decided..) {
            self.roles[place] = Role::Undecided;
        }
    }

    fn count_sides(&mut self, sides: u64) -> Result<(), Halt> {
        self.sides_seen += sides;
        if self.sides_seen < SIDES_PER_STATE {
            return Ok(());
        }
        self.budget.spend(std::mem::take(&mut self.sides_seen) / SIDES_PER_STATE)
    }
}
