//! The groups of gears that can have made the last move.
//!
//! Turned back, such a group holds together and meshes with nothing else. Each is grown from its first
//! gear in reading order: a neighbour that would mesh if it were turned back too either joins, or is
//! taken to have stood still, and the search tries both.

use super::mesh::{Member, can_be_turned, faced, has_tooth};
use crate::puzzle::{Place, Puzzle, Side};
use crate::solve::budget::{Budget, Halt};
use crate::solve::search::bits::insert;
use crate::solve::search::moves::Backwards;
use crate::solve::search::space::Space;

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
    space: &'a Space,
    /// The digits of the position after the move.
    values: Vec<u16>,
    roles: Vec<Role>,
    group: Vec<Member>,
    /// The places whose roles the present search has set.
    decided: Vec<Place>,
    sides_seen: u64,
    budget: &'a Budget<'a>,
}

impl Backwards for Rewind<'_> {
    fn add_predecessors(&mut self, index: usize, found: &mut [u64]) -> Result<(), Halt> {
        self.space.write_digits(index, &mut self.values);
        self.roles.fill(Role::Undecided);
        for first in self.puzzle.board().tiles() {
            for step in [1, -1] {
                self.join(first, step);
                self.grow(index, found)?;
                self.take_back(0, 0);
            }
            self.roles[first] = Role::StoodStill;
        }
        self.budget.spend(1)
    }
}

impl<'a> Rewind<'a> {
    pub fn new(puzzle: &'a Puzzle, space: &'a Space, budget: &'a Budget) -> Self {
        let roles = vec![Role::Undecided; puzzle.board().places()];
        let (values, group, decided) = Default::default();
        Self { puzzle, space, values, roles, group, decided, sides_seen: 0, budget }
    }

    /// Goes through the members' sides in order, four to a member.
    fn grow(&mut self, index: usize, found: &mut [u64]) -> Result<(), Halt> {
        let (mut choices, mut next_side) = (Vec::new(), 0);
        loop {
            self.count_sides(1)?;
            if let Some(&member) = self.group.get(next_side / 4) {
                let side = Side::SQUARE[next_side % 4];
                let neighbour = self.faced_before(member, side);
                let drives_a_still_gear = neighbour.is_some_and(|other| {
                    self.roles[other] == Role::StoodStill && self.faced_back(other, side, 0)
                });
                if !drives_a_still_gear {
                    if let Some(place) = neighbour
                        && self.roles[place] == Role::Undecided
                        && self.faced_back(place, side, -member.1)
                    {
                        let (members, decided) = (self.group.len(), self.decided.len());
                        choices.push(Choice { place, next_side, members, decided });
                        self.join(place, -member.1);
                    }
                    next_side += 1;
                    continue;
                }
            } else {
                self.count_sides(next_side as u64)?;
                if self.is_a_move() {
                    let undoing = self.space.change(&self.group, -1);
                    insert(found, self.space.changed(index, &self.values, undoing));
                }
            }

            let Some(choice) = choices.pop() else { return Ok(()) };
            self.take_back(choice.members, choice.decided);
            self.decide(choice.place, Role::StoodStill);
            next_side = choice.next_side;
        }
    }

    /// Whether no undecided gear would have been driven too, and a player can have made the move.
    fn is_a_move(&self) -> bool {
        let drives_outside = |&member: &Member| {
            Side::SQUARE.iter().any(|&side| {
                self.faced_before(member, side).is_some_and(|other| {
                    self.roles[other] != Role::Turned && self.faced_back(other, side, 0)
                })
            })
        };
        !self.group.iter().any(drives_outside) && can_be_turned(self.puzzle, &self.group, 1)
    }

    /// The neighbour on this side, if the member pointed a tooth at it before the move.
    fn faced_before(&self, (place, step): Member, side: Side) -> Option<Place> {
        faced(self.puzzle, place, self.steps_now(place) - step, side)
    }

    /// Whether a member's neighbour on this side pointed a tooth back, if the move gave it `step`.
    fn faced_back(&self, neighbour: Place, side: Side, step: i32) -> bool {
        has_tooth(self.puzzle, neighbour, self.steps_now(neighbour) - step, side.opposite())
    }

    fn steps_now(&self, place: Place) -> i32 {
        self.space.steps_at(&self.values, place).into()
    }

    fn join(&mut self, place: Place, step: i32) {
        self.group.push((place, step));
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
