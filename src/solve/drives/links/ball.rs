//! The shortest way by meeting in the middle, where there are few positions and many moves.
//!
//! Linked moves commute, so the positions within *r* moves of the start, the *ball*, also tell which lie within *r* moves of the
//! goal. A solution is two positions of the ball that add up to the goal, and breadth-first search need only go half of the way.
//! Moves are made in the order of their numbers, since any order gives the same.

use super::equations::Equations;
use super::null_space::Solution;
use crate::puzzle::{Place, Turns};
use crate::solve::budget::{Halt, Lease};
use crate::solve::search::goal::Goal;

const MOST_POSITIONS: u64 = 1 << 28;

/// Making so many moves counts as one state of work.
const MOVES_PER_STATE: usize = 4;

/// A position, with a field of bits for each tile that counts. The top bit of a field is spare, and takes a carry.
type Packed = u64;

struct Field {
    place: Place,
    base: u16,
    shift: u32,
    /// What one step adds to a position's number.
    weight: usize,
}

/// The positions that matter for one goal, as a group under addition.
pub(super) struct Positions {
    fields: Vec<Field>,
    /// Bits in a field, without the spare one.
    width: u32,
    pub count: usize,
    /// Under `same`, each tile is counted from this one.
    origin: Option<Place>,
    /// In every field: its lowest bit, its base, and what the base lacks to the spare bit.
    ones: Packed,
    bases: Packed,
    headroom: Packed,
    goal: Packed,
}

impl Positions {
    /// `None` if they are too many. With `is_same`, the goal may be shifted by any amount.
    pub fn of(goal: &Goal, is_same: bool) -> Option<Self> {
        let mut places = (0..goal.len()).filter(|&place| goal[place].period > 1);
        let origin = if is_same { places.next() } else { None };
        let width = goal.iter().map(|target| target.period).max()?.next_power_of_two().ilog2();
        let (mut fields, mut count) = (Vec::new(), 1_u64);
        for (place, shift) in places.zip((0..).step_by(width as usize + 1)) {
            let base = goal[place].period;
            fields.push(Field { place, base, shift, weight: count as usize });
            count *= u64::from(base);
            if count > MOST_POSITIONS || shift + width >= Packed::BITS {
                return None;
            }
        }
        let ones: Packed = fields.iter().map(|field| 1 << field.shift).sum();
        let bases: Packed =
            fields.iter().map(|field| Packed::from(field.base) << field.shift).sum();
        let headroom = (ones << width) - bases;
        let mut positions =
            Self { fields, width, count: count as usize, origin, ones, bases, headroom, goal: 0 };
        positions.goal = positions.pack(|place| goal[place].amount.into());
        Some(positions)
    }

    fn pack(&self, steps: impl Fn(Place) -> i64) -> Packed {
        let origin = self.origin.map_or(0, &steps);
        let value =
            |field: &Field| (steps(field.place) - origin).rem_euclid(field.base.into()) as Packed;
        self.fields.iter().map(|field| value(field) << field.shift).sum()
    }

    /// Takes the base off each field that has reached it.
    #[inline]
    fn reduced(&self, sum: Packed) -> Packed {
        let carries = (sum + self.headroom) & (self.ones << self.width);
        let whole_fields = carries | (carries - (carries >> self.width));
        sum - (self.bases & whole_fields)
    }

    #[inline]
    fn rest_to_goal(&self, position: Packed) -> Packed {
        self.reduced(self.goal + (self.bases - position))
    }

    #[inline]
    fn number(&self, position: Packed) -> usize {
        let mask = (1 << self.width) - 1;
        self.fields
            .iter()
            .map(|field| ((position >> field.shift) as usize & mask) * field.weight)
            .sum()
    }
}

/// One move: so many steps of one unknown.
struct Move {
    unknown: usize,
    amount: u16,
    effect: Packed,
}

/// How a position of the ball was first reached.
#[derive(Clone, Copy)]
struct Entry {
    position: Packed,
    parent: u32,
    last_move: u32,
}

struct Ball<'a> {
    positions: &'a Positions,
    equations: &'a Equations<'a>,
    moves: Vec<Move>,
    /// Layer after layer, and within a layer by the last move.
    entries: Vec<Entry>,
    /// A bit for each position: those in the ball, and those in it without its outer layer.
    seen: Vec<u64>,
    inner: Vec<u64>,
    lease: Lease<'a>,
}

fn has(set: &[u64], number: usize) -> bool {
    (set[number / 64] >> (number % 64)) & 1 == 1
}

fn insert(set: &mut [u64], number: usize) {
    set[number / 64] |= 1 << (number % 64);
}

/// Goes on until the bound meets the solution or `cutoff`.
pub(super) fn cheapen(
    positions: &Positions,
    equations: &Equations,
    solution: &mut Solution,
    cutoff: u64,
) -> Result<(), Halt> {
    let to_beat = equations.ring.cost(&solution.amounts, equations.puzzle.turns()).min(cutoff);
    let mut ball = Ball::new(positions, equations)?;
    let mut layer = 0..1;
    let mut meeting = (positions.goal == 0).then_some(0);
    for radius in 1.. {
        if let Some(entry) = meeting {
            solution.amounts = ball.amounts_through(entry);
            solution.lower_bound = equations.ring.cost(&solution.amounts, equations.puzzle.turns());
            break;
        }
        solution.lower_bound = solution.lower_bound.max(2 * radius - 1).min(to_beat);
        equations.budget.progress.report_bound(solution.lower_bound);
        if solution.lower_bound == to_beat {
            break;
        }
        meeting = ball.grow(layer.clone())?;
        layer = layer.end..ball.entries.len();
    }
    Ok(())
}

impl<'a> Ball<'a> {
    fn new(positions: &'a Positions, equations: &'a Equations) -> Result<Self, Halt> {
        let (budget, ring, turns) = (equations.budget, equations.ring, equations.puzzle.turns());
        let words = positions.count.div_ceil(64);
        let mut lease = budget.memory.lease(2 * words * size_of::<u64>())?;
        let amounts: Vec<u16> = match turns {
            Turns::Any => (1..ring.modulus).collect(),
            _ => turns
                .single_counts(ring.modulus, false)
                .into_iter()
                .map(|count| ring.reduce(count.into()))
                .collect(),
        };
        let mut moves = Vec::new();
        for (unknown, terms) in equations.moves.rows().enumerate() {
            budget.spend((amounts.len() + terms.len()) as u64)?;
            lease.reserve(&mut moves, amounts.len())?;
            let steps = |place: Place| {
                terms
                    .iter()
                    .find(|term| term.0 as Place == place)
                    .map_or(0, |term| i64::from(term.1))
            };
            let effect = |amount: u16| positions.pack(|place| i64::from(amount) * steps(place));
            moves.extend(amounts.iter().map(|&amount| Move {
                unknown,
                amount,
                effect: effect(amount),
            }));
        }
        let start = Entry { position: 0, parent: 0, last_move: 0 };
        let mut ball = Self {
            positions,
            equations,
            moves,
            entries: vec![start],
            seen: vec![0; words],
            inner: vec![0; words],
            lease,
        };
        insert(&mut ball.seen, 0);
        Ok(ball)
    }

    /// Adds the layer after this one. Gives an entry of it that lies on a shortest way, if its other half is in the ball now.
    fn grow(&mut self, layer: std::ops::Range<usize>) -> Result<Option<usize>, Halt> {
        let positions = self.positions;
        for entry in &self.entries[layer.clone()] {
            insert(&mut self.inner, positions.number(entry.position));
        }
        let mut even_meeting = None;
        let mut end = layer.start;
        for (last_move, Move { effect, .. }) in (0..).zip(&self.moves) {
            end +=
                self.entries[end..layer.end].partition_point(|entry| entry.last_move <= last_move);
            self.equations.budget.spend((1 + (end - layer.start) / MOVES_PER_STATE) as u64)?;
            self.lease.reserve(&mut self.entries, end - layer.start)?;
            for parent in layer.start..end {
                let position = positions.reduced(self.entries[parent].position + effect);
                let number = positions.number(position);
                if has(&self.seen, number) {
                    continue;
                }
                insert(&mut self.seen, number);
                self.entries.push(Entry { position, parent: parent as u32, last_move });

                // A way with both halves in the new layer is one move longer than any other, so it has to wait.
                let rest = positions.number(positions.rest_to_goal(position));
                if has(&self.inner, rest) {
                    return Ok(Some(self.entries.len() - 1));
                }
                if has(&self.seen, rest) {
                    even_meeting = Some(self.entries.len() - 1);
                }
            }
        }
        Ok(even_meeting)
    }

    fn amounts_through(&self, entry: usize) -> Vec<u16> {
        let rest = self.positions.rest_to_goal(self.entries[entry].position);
        let other = self.entries.iter().position(|entry| entry.position == rest);
        let mut amounts = vec![0; self.equations.moves.len()];
        for mut index in [entry, other.unwrap_or(0)] {
            while index != 0 {
                let Entry { parent, last_move, .. } = self.entries[index];
                let Move { unknown, amount, .. } = self.moves[last_move as usize];
                amounts[unknown] = (amounts[unknown] + amount) % self.equations.ring.modulus;
                index = parent as usize;
            }
        }
        amounts
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;

    use super::*;
    use crate::solve::drives::links::elimination::Eliminations;
    use crate::solve::faces::goals::{Goals, all_at};
    use crate::testing::random::Dice;
    use crate::testing::{naive, shown, solver};

    #[test]
    fn the_ball_finds_the_par_from_any_solution() {
        let mut shortened = [0, 0];
        for seed in 0..1500 {
            let mut dice = Dice::new(seed);
            let face = dice.pick(&["dials", "dials", "picture"]);
            let puzzle = dice.small(face, "links");
            let (Some(links), Some(par)) = (puzzle.drive().links(), naive::par(&puzzle)) else {
                continue;
            };
            solver().budgeted(|_, budget| {
                let equations = Equations::new(&puzzle, links, Level::new(), budget).unwrap();
                let (goals, is_same) = match Goals::of(&puzzle, budget).unwrap() {
                    Goals::One(goal) => (vec![goal], false),
                    Goals::Same(dials) => (
                        (0..dials.positions).map(|value| all_at(&puzzle, dials, value)).collect(),
                        true,
                    ),
                    _ => unreachable!(),
                };
                let any_solution = |goal: &Goal| {
                    let mut eliminations = Eliminations::default();
                    let (elimination, weights) = eliminations.serving(goal, &equations).unwrap();
                    elimination
                        .echelon
                        .is_solvable(&weights)
                        .then(|| elimination.echelon.solution(&weights).unwrap())
                };
                let mut solution = Solution {
                    amounts: goals.iter().find_map(any_solution).unwrap(),
                    lower_bound: 0,
                };
                shortened[usize::from(is_same)] +=
                    u32::from(equations.plan(&solution.amounts).length > par);

                let positions = Positions::of(&goals[0], is_same).unwrap();
                cheapen(&positions, &equations, &mut solution, u64::MAX).unwrap();
                let plan = equations.plan(&solution.amounts);
                assert_eq!((plan.length, solution.lower_bound), (par, par), "{}", shown(&puzzle));
                let moves = plan.steps.iter().map(|&(handle, steps)| puzzle.move_of(handle, steps));
                assert!(puzzle.replay(moves).unwrap().is_solved(), "{}", shown(&puzzle));
            });
        }
        assert!(shortened.iter().all(|&count| count >= 20), "{shortened:?}");
    }
}
