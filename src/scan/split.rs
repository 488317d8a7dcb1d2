//! Sorting numbers into a low and a high class, with no threshold known beforehand (Otsu's method).

#[derive(Clone, Copy)]
pub struct Split {
    low: f32,
    high: f32,
    /// The share of the variance that lies between the classes: 0.64 for noise, and 1 for two values.
    pub clarity: f32,
}

impl Split {
    /// Each class gets at least `least_share` of the values, and at least one.
    pub fn of(values: &[f32], least_share: f32) -> Option<Self> {
        let mut sorted = values.to_vec();
        sorted.sort_unstable_by(f32::total_cmp);
        let count = sorted.len() as f32;
        let total: f32 = sorted.iter().sum();
        let variance: f32 = sorted.iter().map(|value| (value - total / count).powi(2)).sum();

        let (mut best, mut below) = (None::<Self>, 0.0);
        for (index, value) in sorted.iter().enumerate() {
            below += value;
            let (lows, highs) = (index as f32 + 1.0, count - index as f32 - 1.0);
            if lows.min(highs) < (least_share * count).max(1.0) {
                continue;
            }
            let (low, high) = (below / lows, (total - below) / highs);
            let clarity = lows * highs / count * (high - low).powi(2) / variance;
            if high > low && variance > 0.0 && best.is_none_or(|best| clarity > best.clarity) {
                best = Some(Self { low, high, clarity });
            }
        }
        best
    }

    /// The distance between the classes' means.
    pub fn gap(self) -> f32 {
        self.high - self.low
    }

    /// Where a value stands: −1 at the mean of the low class, and 1 at that of the high.
    pub fn lean(self, value: f32) -> f32 {
        2.0 * (value - self.low) / self.gap() - 1.0
    }
}

pub fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    quantile(values, 0.5)
}

pub fn quantile(values: impl Iterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values: Vec<f32> = values.collect();
    let rank = (values.len().checked_sub(1)? as f32 * share) as usize;
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}
