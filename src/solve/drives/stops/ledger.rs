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
use super::part::{CountedMove, Part, Terms};
use super::relation::Relation;
use crate::puzzle::Turns;
use crate::solve::budget::{Budget, Halt};

pub(super) type Lanes = [i16];

/// Setting up this many terms of a move counts as one state of work.
const TERMS_PER_STATE: usize = 8;

/// What one move does.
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
    pub highest: i16,
    pub turns: Turns,
    /// Shared by all searches of the part.
    moves: Arc<Vec<Entry>>,
    relations: Arc<[Arc<Relation>]>,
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

        let (mut start, mut moves) = (values, Vec::with_capacity(counts.len()));
        for (terms, &owed) in part.moves.iter().zip(&counts) {
            budget.spend(1 + (terms.len() / TERMS_PER_STATE) as u64)?;
            let count = owed.map(|_| start.len());
            start.extend(owed);
            for &(dial, steps) in terms {
                let made = steps.wrapping_mul(owed.unwrap_or(0));
                distances[dial] = distances[dial].map(|left| left.wrapping_sub(made));
            }
            let pays = count.map(|lane| (lane, -1)).into_iter().collect();
            moves.push(Entry { turns: terms.clone(), pays, count, relation: None });
        }
        let relations = relations.iter().map(|relation| relate(relation, &mut moves, &mut start));
        let relations = relations.collect();
        let mut unrelated = moves.iter().zip(counts).filter(|(of, _)| of.relation.is_none());
        if unrelated
            .any(|(_, count)| count.is_some_and(|owed| owed != 0 && !turns.allows(owed.into())))
        {
            return Ok(None);
        }

        let rest = start.len();
        add_other_lanes(&distances, &mut moves, &mut start);
        let (mut strongest, mut longest) = (1, 1);
        for other in moves.iter().filter(|other| other.count.is_none()) {
            let sizes = || other.pays.iter().map(|&(_, steps)| turns.moves_in(steps.into()));
            strongest = sizes().sum::<u32>().max(strongest);
            longest = sizes().fold(longest, u32::max);
        }
        let moves = Arc::new(moves);
        Ok(Some(Self { start, goal, highest, turns, moves, relations, rest, strongest, longest }))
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

    /// What one step of each move adds to the dials.
    pub fn effects(&self) -> impl ExactSizeIterator<Item = &Terms> {
        self.moves.iter().map(|entry| &entry.turns)
    }

    pub fn is_solved(&self, state: &Lanes) -> bool {
        state.iter().zip(&self.goal).all(|(&value, goal)| goal.is_none_or(|goal| goal == value))
    }

    /// Whether no step from a state with this bound can make a relation's counts wrap. They start small,
    /// so that takes tens of thousands of moves away from the goal.
    #[inline]
    pub fn can_hold(&self, state: &Lanes, bound: u32) -> bool {
        bound < i16::MAX as u32
            || self.relations.iter().all(|relation| relation.moves_in(state) < i16::MAX as u32)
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

    pub fn play(&self, state: &mut Lanes, (index, count): CountedMove) {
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
    pub fn bound_after(&self, step: CountedMove, state: &mut Lanes, bound: u32) -> Option<u32> {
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
        (index, count): CountedMove,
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

/// Gives a relation to its moves, and makes their counts at the start as small as it allows.
fn relate(Relation(shares): &Relation, moves: &mut [Entry], start: &mut Lanes) -> Arc<Relation> {
    let by_lane = |&(index, share): &(usize, i16)| Some((moves[index].count?, share));
    let relation = Arc::new(Relation(shares.iter().filter_map(by_lane).collect()));
    relation.minimise(start);
    for &(index, _) in shares {
        moves[index].relation = Some(relation.clone());
    }
    relation
}

/// Adds the lanes of the moves that are not fixed. `distances` are those that the fixed moves leave.
fn add_other_lanes(distances: &[Option<i16>], moves: &mut [Entry], start: &mut Vec<i16>) {
    let mut lanes = vec![None; distances.len()];
    for other in moves.iter_mut().filter(|other| other.count.is_none()) {
        other.pays.reserve_exact(other.turns.len());
        for &(dial, steps) in &other.turns {
            let Some(distance) = distances[dial] else { continue };
            let lane = *lanes[dial].get_or_insert_with(|| {
                start.push(distance);
                start.len() - 1
            });
            other.pays.push((lane, -steps));
        }
    }
}
