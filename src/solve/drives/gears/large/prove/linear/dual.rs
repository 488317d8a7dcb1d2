//! Looking for good prices, by the primal-dual hybrid gradient method.
//!
//! Each iteration adds flow to the columns that cost less than the prices say, and then moves each row's price by what
//! that row lacks. Halpern's form of the method doubles each step, and pulls back towards an *anchor* by less and less.
//! Now and then it restarts from a new anchor.
//!
//! Most columns are too dear ever to carry flow. They *sleep*, and are only looked at now and then.

use fearless_simd::{Level, dispatch};

use super::certificate::Certificate;
use super::entries::{Entries, ROWS_PER_COLUMN};
use super::polish::polish;
use super::program::{BLANK_ROWS, Program, work_of};
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::gears::part::Part;
use crate::solve::drives::gears::state::Projection;

/// The steps of prices are so much larger than those of the plain method, and those of flows so much smaller.
const PRIMAL_WEIGHT: f32 = 1.5;
const FLOW_STEP: f32 = 1.0 / (ROWS_PER_COLUMN as f32 * PRIMAL_WEIGHT);

/// A column without flow sleeps while its reduced cost is at least this.
const TOO_DEAR: f32 = 0.02;
const ITERATIONS_PER_WAKING: usize = 20;

/// A run from one anchor lasts a third as long as all before it, but no less than this.
const SHORTEST_RUN: usize = 30;

/// Six floats here, and an integer and a distance in the certificate.
const BYTES_PER_ROW: usize = 44;

#[derive(Clone, Copy, Default)]
struct Flow {
    now: f32,
    anchor: f32,
}

/// Each list has one value for each row, which suits vectors.
struct Rows {
    prices: Vec<f32>,
    anchors: Vec<f32>,
    /// What has to flow out, and what the present iteration sends.
    supplies: Vec<f32>,
    outflows: Vec<f32>,
    steps: Vec<f32>,
    /// A goal takes in any flow, so its price cannot rise above 0.
    ceilings: Vec<f32>,
}

pub struct Dual<'a> {
    /// In each factor, the columns that are awake come first.
    pub program: Program<'a>,
    /// For each factor, those of its columns that are awake.
    flows: Vec<Vec<Flow>>,
    rows: Rows,
    /// Since the last [`aim`](Self::aim).
    iterations: usize,
    pub simd: Level,
    budget: &'a Budget<'a>,
    _lease: Lease<'a>,
}

impl<'a> Dual<'a> {
    /// It aims at the start.
    pub fn new(part: &Part, budget: &'a Budget) -> Result<Self, Halt> {
        let program = Program::new(part, budget)?;
        // A list that grows by doubling may take twice its length.
        let bytes = program.rows * BYTES_PER_ROW + 2 * program.columns() * size_of::<Flow>();
        let mut dual = Self {
            _lease: budget.memory.lease(bytes)?,
            flows: vec![Vec::new(); program.factors.len()],
            rows: Rows::new(&program),
            program,
            iterations: 0,
            simd: Level::new(),
            budget,
        };
        dual.aim(&[&part.start])?;
        Ok(dual)
    }

    /// From now on the bound is to be high on average over these states. The flows and prices so far are a warm start.
    pub fn aim(&mut self, states: &[&[u64]]) -> Result<(), Halt> {
        self.rows.supplies.fill(0.0);
        let share = 1.0 / states.len() as f32;
        for factor in &self.program.factors {
            self.budget.spend(work_of(states.len()))?;
            let projection = Projection::onto(&factor.gears);
            for state in states {
                self.rows.supplies[factor.first_row + projection.index(state)] += share;
            }
        }
        self.iterations = 0;
        Ok(())
    }

    /// Improves the prices by so many more iterations, and gives what they then prove.
    pub fn fit(&mut self, iterations: usize) -> Result<Certificate, Halt> {
        let end = self.iterations + iterations;
        while self.iterations < end {
            let length = (self.iterations / 3).max(SHORTEST_RUN).min(end - self.iterations);
            self.restart();
            self.run(length)?;
            self.iterations += length;
        }
        polish(&self.program, &mut self.rows.prices, self.budget)?;
        Certificate::new(&self.program, &self.rows.prices, self.budget)
    }

    /// Drops the anchor here, and sends the columns to sleep that have no use.
    fn restart(&mut self) {
        let Rows { prices, anchors, .. } = &mut self.rows;
        anchors.copy_from_slice(prices);
        for (factor, flows) in self.program.factors.iter_mut().zip(&mut self.flows) {
            let entries = Entries::of(factor);
            for index in (0..flows.len()).rev() {
                flows[index].anchor = flows[index].now;
                let is_too_dear = entries.reduced_cost(&factor.columns[index], prices) >= TOO_DEAR;
                if is_too_dear && flows[index].now == 0.0 {
                    flows.swap_remove(index);
                    factor.columns.swap(index, flows.len());
                }
            }
        }
    }

    fn run(&mut self, length: usize) -> Result<(), Halt> {
        for age in 0..length {
            if age % ITERATIONS_PER_WAKING == 0 {
                self.wake()?;
            }
            // A plain step ends nearest to a solution, so it is the one to restart from.
            let is_last = age + 1 == length;
            let blend = if is_last { Blend::PLAIN } else { Blend::halpern(age) };
            self.move_flows(blend)?;
            dispatch!(self.simd, _ => self.rows.move_prices(blend));
        }
        Ok(())
    }

    /// Wakes the columns that are nearly worth their cost. The more of them a row has, the smaller its step.
    fn wake(&mut self) -> Result<(), Halt> {
        let Rows { prices, steps: counts, .. } = &mut self.rows;
        counts.fill(0.0);
        for (factor, flows) in self.program.factors.iter_mut().zip(&mut self.flows) {
            self.budget.spend(work_of(factor.columns.len()))?;
            let entries = Entries::of(factor);
            for index in flows.len()..factor.columns.len() {
                if entries.reduced_cost(&factor.columns[index], prices) < TOO_DEAR {
                    factor.columns.swap(index, flows.len());
                    flows.push(Flow::default());
                }
            }
            for column in &factor.columns[..flows.len()] {
                for row in entries.rows(column) {
                    counts[row] += 1.0;
                }
            }
        }
        for step in &mut self.rows.steps {
            *step = PRIMAL_WEIGHT / step.max(2.0);
        }
        self.rows.steps[..BLANK_ROWS].fill(0.0);
        Ok(())
    }

    fn move_flows(&mut self, blend: Blend) -> Result<(), Halt> {
        // With one length for both, a row is checked against it only once.
        let prices = &self.rows.prices[..];
        let outflows = &mut self.rows.outflows[..prices.len()];
        let mut awake = 0;
        for (factor, flows) in self.program.factors.iter().zip(&mut self.flows) {
            let entries = Entries::of(factor);
            awake += flows.len();
            for (column, flow) in factor.columns.iter().zip(flows) {
                let stepped = flow.now - FLOW_STEP * entries.reduced_cost(column, prices);
                let stepped = stepped.max(0.0);
                entries.add(column, 2.0 * stepped - flow.now, outflows);
                flow.now = blend.of(flow.now, stepped, flow.anchor);
            }
        }
        self.budget.spend(work_of(awake))
    }
}

impl Rows {
    fn new(program: &Program) -> Self {
        let mut ceilings = vec![f32::INFINITY; program.rows];
        for factor in &program.factors {
            for goal in (0..factor.states()).filter(|&state| factor.is_goal(state)) {
                ceilings[factor.first_row + goal] = 0.0;
            }
        }
        let [prices, anchors, supplies, outflows, steps] =
            [(); 5].map(|()| vec![0.0; program.rows]);
        Self { prices, anchors, supplies, outflows, steps, ceilings }
    }

    #[inline(always)]
    fn move_prices(&mut self, blend: Blend) {
        let rows = self.prices.len();
        let (prices, outflows) = (&mut self.prices[..], &mut self.outflows[..rows]);
        let (supplies, steps) = (&self.supplies[..rows], &self.steps[..rows]);
        let (anchors, ceilings) = (&self.anchors[..rows], &self.ceilings[..rows]);
        for row in 0..rows {
            let lack = supplies[row] - std::mem::take(&mut outflows[row]);
            let stepped = (prices[row] + steps[row] * lack).min(ceilings[row]);
            prices[row] = blend.of(prices[row], stepped, anchors[row]);
        }
    }
}

/// The weights of a value as it is now, as a plain step would make it, and as it was at the anchor.
#[derive(Clone, Copy)]
struct Blend {
    now: f32,
    stepped: f32,
    anchor: f32,
}

impl Blend {
    const PLAIN: Self = Self { now: 0.0, stepped: 1.0, anchor: 0.0 };

    /// So many iterations after a restart.
    fn halpern(age: usize) -> Self {
        let pull = 1.0 / (age + 2) as f32;
        Self { now: pull - 1.0, stepped: 2.0 * (1.0 - pull), anchor: pull }
    }

    #[inline(always)]
    fn of(self, now: f32, stepped: f32, anchor: f32) -> f32 {
        self.now * now + self.stepped * stepped + self.anchor * anchor
    }
}
