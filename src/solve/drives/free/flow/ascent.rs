//! Raising the flow's bound by subgradient steps on its multipliers.
//!
//! Where the flow takes a way that is charged too little, or that is no turn, that way is made dearer. The length of a step
//! is Polyak's: as if the bound could rise to the best solution. Every flow on the way that is a solution counts as one.

use super::model::{Model, Multiplier, Multipliers, SCALE};
use crate::puzzle::Place;
use crate::solve::budget::{Budget, Halt};
use crate::solve::drives::free::prices::{ByTurn, Picks};
use crate::solve::search::deduction::{Deduction, Options};
use crate::solve::search::outcome::NO_CUTOFF;

/// The model, its network and the lists here.
const BYTES_PER_TILE: usize = 640;

/// After so many steps without a higher bound, steps are halved. The ascent ends when they are too short.
const PATIENCE: u32 = 8;
const SHORTEST_STEP: f64 = 0.02;

/// The share of the last direction that is kept in the next, which damps the zigzag.
const MOMENTUM: f64 = 0.6;

pub struct Ascent<'a> {
    pub costs: &'a [ByTurn<u64>],
    /// Solutions that cost so much or more are of no use.
    pub cutoff: u64,
    pub most_steps: u32,
    pub budget: &'a Budget<'a>,
}

/// What the flow says about a patch.
pub struct Relaxed {
    /// No solution costs less.
    pub bound: u64,
    /// The cheapest solution that it has met below the cutoff.
    pub best: Option<(u64, Picks)>,
    /// For some tiles, the only turns that a still cheaper one can have.
    pub narrowed: Vec<(Place, Options)>,
    /// The tile to branch on: the most torn, or else one where a flow broke the board's rule, or else the middle one.
    pub place: Place,
}

/// What is kept of a multiplier from step to step.
#[derive(Clone, Copy, Default)]
struct Course {
    direction: f64,
    /// How often the flow has pushed it down, and how often up.
    pushes: [u32; 2],
    /// Its value at the highest bound.
    best_value: i64,
}

impl Ascent<'_> {
    /// `None` for tiles that have no flow.
    pub fn run(
        &mut self,
        deduction: &mut dyn Deduction,
        patch: &[Place],
        multipliers: &mut Multipliers,
    ) -> Result<Option<Relaxed>, Halt> {
        if deduction.junction(patch[0]).is_none() {
            return Ok(None);
        }
        let _lease = self.budget.memory.lease(patch.len() * BYTES_PER_TILE)?;
        self.budget.spend(patch.len() as u64 / 2)?;
        let Some(mut model) = Model::new(deduction, patch, self.costs, multipliers) else {
            return Ok(None);
        };
        let mut relaxed = Relaxed {
            bound: NO_CUTOFF,
            best: None,
            narrowed: Vec::new(),
            place: patch[patch.len() / 2],
        };
        let mut courses = vec![Course::default(); model.multipliers.len()];

        let (mut highest, mut step_size, mut idle) = (i64::MIN, 1.0, 0);
        for _ in 0..self.most_steps {
            let Some(flow_cost) = model.network.solve(self.budget)? else {
                return Ok(Some(relaxed));
            };
            let bound = model.base + flow_cost;
            self.consider_flow(&model, deduction, &mut relaxed)?;
            idle += 1;
            if bound > highest {
                (highest, idle) = (bound, 0);
                for (course, multiplier) in courses.iter_mut().zip(&model.multipliers) {
                    course.best_value = multiplier.value;
                }
            } else if idle == PATIENCE {
                (step_size, idle) = (step_size / 2.0, 0);
            }
            relaxed.bound = (highest.max(0) as u64).div_ceil(SCALE as u64);
            if relaxed.bound >= self.cutoff {
                return Ok(Some(relaxed));
            }
            if step_size < SHORTEST_STEP || !self.step(&mut model, &mut courses, bound, step_size) {
                break;
            }
        }

        for (number, course) in courses.iter().enumerate() {
            model.set_multiplier(number, course.best_value);
            multipliers.insert(model.multipliers[number].key, course.best_value);
        }
        model.network.solve(self.budget)?;
        relaxed.narrowed = self.affordable_turns(&model, highest);
        let most_torn =
            model.multipliers.iter().zip(&courses).max_by_key(|(_, course)| course.how_torn());
        if let Some((multiplier, _)) = most_torn.filter(|(_, course)| course.pushes != [0; 2]) {
            relaxed.place = model.tiles[multiplier.tile].place;
        }
        Ok(Some(relaxed))
    }

    /// Keeps the flow if it is a solution below the cutoff. If it breaks a rule such as "no loop", that is where to branch.
    fn consider_flow(
        &mut self,
        model: &Model,
        deduction: &mut dyn Deduction,
        relaxed: &mut Relaxed,
    ) -> Result<(), Halt> {
        let is_seam = |multiplier: &&Multiplier| multiplier.key.1.is_some();
        if model.multipliers.iter().filter(is_seam).any(|seam| model.slope(seam) != 0) {
            return Ok(());
        }
        let picks = model.tiles.iter().map(|tile| Some((tile.place, model.turn_of(tile)?)));
        let Some(picks) = picks.collect::<Option<Picks>>() else { return Ok(()) };
        let cost = picks.iter().map(|&(place, turn)| self.costs[place][usize::from(turn)]).sum();
        if cost >= self.cutoff {
            return Ok(());
        }
        if deduction.has_global_rule() {
            self.budget.spend(picks.len() as u64)?;
            let mark = deduction.mark();
            let misfit =
                picks.iter().find(|&&(place, turn)| !deduction.narrow(place, Options::only(turn)));
            deduction.undo(mark);
            if let Some(&(place, _)) = misfit {
                relaxed.place = place;
                return Ok(());
            }
        }
        self.cutoff = cost;
        relaxed.best = Some((cost, picks));
        Ok(())
    }

    /// Says whether any multiplier could raise the bound.
    fn step(&self, model: &mut Model, courses: &mut [Course], bound: i64, step_size: f64) -> bool {
        let (mut pushed, mut squares) = (0, 0.0);
        for (course, multiplier) in courses.iter_mut().zip(&model.multipliers) {
            let is_at_its_end = |way: f64| {
                multiplier.value
                    == *if way > 0.0 { multiplier.range.end() } else { multiplier.range.start() }
            };
            let slope = model.slope(multiplier) as f64;
            if slope != 0.0 && !is_at_its_end(slope) {
                course.pushes[usize::from(slope > 0.0)] += 1;
                pushed += 1;
            }
            let direction = slope + MOMENTUM * course.direction;
            course.direction = if is_at_its_end(direction) { 0.0 } else { direction };
            squares += course.direction * course.direction;
        }
        // With no solution near, each push is guessed to be worth half a move.
        let to_cutoff = self.cutoff as f64 * SCALE as f64 - bound as f64;
        let rise = to_cutoff.min(f64::from(pushed + 1) * SCALE as f64 / 2.0);
        for (number, course) in courses.iter().enumerate() {
            let change = step_size * rise * course.direction / squares.max(1.0);
            model.set_multiplier(number, model.multipliers[number].value + change as i64);
        }
        pushed > 0
    }

    /// Reduced-cost fixing: the turns that do not by themselves lift the flow's `bound` to the cutoff.
    fn affordable_turns(&self, model: &Model, bound: i64) -> Vec<(Place, Options)> {
        let slack = (i128::from(self.cutoff) - 1) * i128::from(SCALE) - i128::from(bound);
        let narrowed = model.tiles.iter().filter_map(|tile| {
            let surcharge =
                |turn: u16| model.surcharge(tile, turn, self.costs[tile.place][usize::from(turn)]);
            let too_dear = tile.options.iter().filter(|&turn| i128::from(surcharge(turn)) > slack);
            let affordable = too_dear.fold(tile.options, Options::without);
            (affordable != tile.options).then_some((tile.place, affordable))
        });
        narrowed.collect()
    }
}

impl Course {
    /// A multiplier that is pushed both ways marks a tile which the best bound leaves between two turns.
    fn how_torn(self) -> (u32, u32) {
        let [down, up] = self.pushes;
        (down.min(up), down + up)
    }
}
