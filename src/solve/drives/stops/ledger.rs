//! One part on its way to one goal: its states, its moves, and the bound on what is left.
//!
//! A state is a row of lanes, and a move adds to some of them.
//!
//! ```text
//!   [ values of the dials | counts owed of the fixed moves | steps owed by the other moves ]
//! ```
//!
//! A fixed move changes only its own count, and any other move only the last lanes, one for each dial
//! with a goal that such a move turns. So the bound is the sum of a bound for each, and no move lowers it
//! by more than one. The owed lanes wrap on overflow, which can only make them look smaller.
//!
//! Moves in a [`Relation`] count as fixed. After each of them, their counts are made as small as it allows.

use std::sync::Arc;

use super::counts::{Counts, net_counts};
use super::part::{Part, Step, Terms};
use super::relation::Relation;
use crate::puzzle::Turns;
use crate::solve::budget::{Budget, Halt};

pub(super) type Lanes = [i16];

/// What one move does.
#[derive(Clone)]
struct Entry {
    /// What one step adds to the dials, and to the other lanes.
    turns: Terms,
    pays: Terms,
    /// The lane of its count, if that is fixed.
    count: Option<usize>,
    /// With the lanes of its moves' counts.
    relation: Option<Arc<Relation>>,
}

#[derive(Clone)]
pub(super) struct Ledger {
    pub start: Vec<i16>,
    /// The value that each dial has to end on, if any.
    goal: Vec<Option<i16>>,
    highest: i16,
    turns: Turns,
    moves: Vec<Entry>,
    /// Where the last kind of lanes begins.
    rest: usize,
    /// The most by which a move that is not fixed changes those: in all, and in any one.
    strongest: u32,
    longest: u32,
}

impl Ledger {
    /// `None` if the moves cannot add up to the goal.
    pub fn new(
        part: &Part,
        values: Vec<i16>,
        goal: Vec<Option<i16>>,
        highest: i16,
        turns: Turns,
        budget: &Budget,
    ) -> Result<Option<Self>, Halt> {
        let distance = |(value, wanted): (&i16, &Option<i16>)| Some((*wanted)? - value);
        let mut distances: Vec<Option<i16>> = values.iter().zip(&goal).map(distance).collect();
        let Some(Counts { owed: counts, relations }) = net_counts(part, &distances, turns, budget)?
        else {
            return Ok(None);
        };

        let (mut start, mut moves) = (values, Vec::new());
        for (terms, &owed) in part.moves.iter().zip(&counts) {
            budget.spend(1)?;
            let count = owed.map(|_| start.len());
            start.extend(owed);
            for &(dial, steps) in terms {
                let made = steps.wrapping_mul(owed.unwrap_or(0));
                distances[dial] = distances[dial].map(|left| left.wrapping_sub(made));
            }
            let pays = count.map(|lane| (lane, -1)).into_iter().collect();
            moves.push(Entry { turns: terms.clone(), pays, count, relation: None });
        }
        let rest = start.len();
        let mut ledger =
            Self { start, goal, highest, turns, moves, rest, strongest: 1, longest: 1 };
        for relation in relations {
            ledger.add_relation(&relation);
        }
        let mut unrelated = ledger.moves.iter().zip(counts).filter(|(of, _)| of.relation.is_none());
        if unrelated
            .any(|(_, count)| count.is_some_and(|owed| owed != 0 && !turns.allows(owed.into())))
        {
            return Ok(None);
        }
        ledger.add_other_moves(&distances);
        Ok(Some(ledger))
    }

    fn add_relation(&mut self, Relation(shares): &Relation) {
        let by_lane = |&(index, share): &(usize, i16)| Some((self.moves[index].count?, share));
        let relation = Arc::new(Relation(shares.iter().filter_map(by_lane).collect()));
        relation.minimise(&mut self.start);
        for &(index, _) in shares {
            self.moves[index].relation = Some(relation.clone());
        }
    }

    /// `distances` are those that the fixed moves leave.
    fn add_other_moves(&mut self, distances: &[Option<i16>]) {
        let (mut lanes, turns) = (vec![None; distances.len()], self.turns);
        for other in self.moves.iter_mut().filter(|other| other.count.is_none()) {
            for &(dial, steps) in &other.turns {
                let Some(distance) = distances[dial] else { continue };
                let lane = *lanes[dial].get_or_insert_with(|| {
                    self.start.push(distance);
                    self.start.len() - 1
                });
                other.pays.push((lane, -steps));
            }
            let sizes = || other.pays.iter().map(|&(_, steps)| turns.moves_in(steps.into()));
            self.strongest = self.strongest.max(sizes().sum());
            self.longest = self.longest.max(sizes().max().unwrap_or(0));
        }
    }

    /// The way from the goal to the start, by the opposite moves. Only a whole goal has one.
    pub fn reversed(&self) -> Option<Self> {
        let mut start: Vec<i16> = self.goal.iter().copied().collect::<Option<_>>()?;
        start.extend(self.start[self.dials()..].iter().map(|owed| owed.wrapping_neg()));
        let goal = self.start[..self.dials()].iter().copied().map(Some).collect();
        let turns = match self.turns {
            Turns::Clockwise => Turns::Counterclockwise,
            Turns::Counterclockwise => Turns::Clockwise,
            both_ways => both_ways,
        };
        Some(Self { start, goal, turns, ..self.clone() })
    }

    pub fn dials(&self) -> usize {
        self.goal.len()
    }

    pub fn is_solved(&self, state: &Lanes) -> bool {
        state.iter().zip(&self.goal).all(|(&value, goal)| goal.is_none_or(|goal| goal == value))
    }

    /// Whether no step from a state with this bound can make a relation's counts wrap. They start small,
    /// so that takes tens of thousands of moves away from the goal.
    #[inline]
    pub fn can_hold(&self, state: &Lanes, bound: u32) -> bool {
        let mut relations = self.moves.iter().filter_map(|entry| entry.relation.as_ref());
        bound < i16::MAX as u32
            || relations.all(|relation| relation.moves_in(state) < i16::MAX as u32)
    }

    /// No way from here is shorter.
    pub fn bound(&self, state: &Lanes) -> u32 {
        let counts = state[self.dials()..self.rest].iter();
        counts.map(|&owed| self.turns.moves_in(owed.into())).sum::<u32>() + self.rest_bound(state)
    }

    fn rest_bound(&self, state: &Lanes) -> u32 {
        let (mut total, mut farthest) = (0, 0);
        for &owed in &state[self.rest..] {
            let size = self.turns.moves_in(owed.into());
            (total, farthest) = (total + size, farthest.max(size));
        }
        total.div_ceil(self.strongest).max(farthest.div_ceil(self.longest))
    }

    /// The counts of a move that keep every dial within its stops.
    #[inline]
    pub fn legal_counts(&self, index: usize, state: &Lanes) -> impl Iterator<Item = i16> + use<> {
        let (mut back, mut ahead) = match self.turns {
            Turns::Clockwise => (0, 1),
            Turns::Counterclockwise => (1, 0),
            Turns::Either => (1, 1),
            Turns::Any => (self.highest, self.highest),
        };
        for &(dial, steps) in &self.moves[index].turns {
            let (mut below, mut above) = (state[dial], self.highest - state[dial]);
            if steps.abs() > 1 {
                (below, above) = (below / steps.abs(), above / steps.abs());
            }
            if steps < 0 {
                (below, above) = (above, below);
            }
            (back, ahead) = (back.min(below), ahead.min(above));
        }
        (-back..ahead + 1).filter(|&count| count != 0)
    }

    pub fn play(&self, state: &mut Lanes, (index, count): Step) {
        let Entry { turns, pays, relation, .. } = &self.moves[index];
        for &(lane, steps) in turns.iter().chain(pays) {
            state[lane] = state[lane].wrapping_add(steps.wrapping_mul(count));
        }
        if let Some(relation) = relation {
            relation.minimise(state);
        }
    }

    pub fn moves(&self) -> usize {
        self.moves.len()
    }

    /// The bound after a legal step, or `None` if the step is part of no solution.
    /// `bound` is that of the state, which is left as it was.
    #[inline]
    pub fn bound_after(&self, step: Step, state: &mut Lanes, bound: u32) -> Option<u32> {
        let (index, count) = step;
        let chosen = &self.moves[index];
        Some(match (chosen.count, &chosen.relation) {
            (_, Some(relation)) => {
                self.bound_by_playing(step, state, bound, |state| relation.moves_in(state))
            }
            (Some(lane), None) => {
                let (owed, left) = (state[lane], state[lane].wrapping_sub(count));
                // What cannot be taken back must not be overdone.
                if left != 0 && !self.turns.allows(left.into()) {
                    return None;
                }
                bound + self.turns.moves_in(left.into()) - self.turns.moves_in(owed.into())
            }
            (None, None) => {
                self.bound_by_playing(step, state, bound, |state| self.rest_bound(state))
            }
        })
    }

    /// For a step that changes only this `share` of the bound.
    fn bound_by_playing(
        &self,
        (index, count): Step,
        state: &mut Lanes,
        bound: u32,
        share: impl Fn(&Lanes) -> u32,
    ) -> u32 {
        let unchanged = bound - share(state);
        self.play(state, (index, count));
        let after = unchanged + share(state);
        self.play(state, (index, -count));
        after
    }
}
