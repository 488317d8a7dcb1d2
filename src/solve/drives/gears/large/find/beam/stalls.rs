//! Noticing that the beam makes no headway, and how much harder it then tries.

/// The layers without a better score that make a stall, and how many more each stall allows.
const PATIENCE: usize = 10;
const PATIENCE_PER_STALL: usize = 2;

/// How many gears are near the first wrong one, and how many more after each stall.
const NEAR: usize = 12;
const NEAR_PER_STALL: usize = 3;

/// Each stall multiplies the width by this.
const WIDENING: usize = 3;

/// After more stalls at one spot, another sweep is the better bet.
const MOST_STALLS: usize = 5;

/// The best score so far, and the depth at which it came.
#[derive(Clone, Copy, Default)]
struct Record {
    score: i64,
    depth: usize,
}

pub(super) struct Stalls {
    /// Since the search last got past one.
    count: usize,
    record: Record,
    /// The score that the last stall could not beat, and the depth at which it gave up.
    obstacle: Record,
}

impl Stalls {
    pub fn new(score: i64) -> Self {
        Self { count: 0, record: Record { score, depth: 0 }, obstacle: Record::default() }
    }

    pub fn are_too_many(&self) -> bool {
        self.count > MOST_STALLS
    }

    pub fn widened(&self, width: usize) -> usize {
        width * WIDENING.pow(self.count as u32)
    }

    pub fn near_gears(&self) -> usize {
        NEAR + NEAR_PER_STALL * self.count
    }

    pub fn record_depth(&self) -> usize {
        self.record.depth
    }

    /// Notes the best score of a layer, or that it is empty. True if that makes a stall.
    pub fn note_layer(&mut self, best: Option<i64>, depth: usize) -> bool {
        if let Some(score) = best.filter(|&score| score < self.record.score) {
            self.record = Record { score, depth };
            if score < self.obstacle.score && depth > self.obstacle.depth {
                self.count = 0;
            }
            return false;
        }
        let patience = PATIENCE + PATIENCE_PER_STALL * self.count;
        let has_stalled = best.is_none() || depth > self.record.depth + patience;
        if has_stalled {
            self.count += 1;
            self.obstacle = Record { score: self.record.score, depth };
        }
        has_stalled
    }

    /// The search has backed up to a state with this score.
    pub fn resume_from(&mut self, score: i64, depth: usize) {
        self.record = Record { score, depth };
    }
}
