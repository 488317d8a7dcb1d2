//! One line of progress on standard error, if that is a terminal and the work takes over a second.

use std::io::IsTerminal;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use turnwise::Progress;

const DELAY: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(100);

pub struct ProgressLine {
    /// `None` where nothing is to be shown.
    state: Option<Mutex<Tally>>,
    bar: OnceLock<ProgressBar>,
    total: OnceLock<u64>,
}

struct Tally {
    next_refresh: Instant,
    cases_done: u64,
}

impl ProgressLine {
    pub fn new() -> Self {
        let state = || Mutex::new(Tally { next_refresh: Instant::now() + DELAY, cases_done: 0 });
        Self {
            state: std::io::stderr().is_terminal().then(state),
            bar: OnceLock::new(),
            total: OnceLock::new(),
        }
    }

    pub fn show_search(&self, search: &Progress) {
        self.update(0, (search.elapsed >= DELAY).then_some(search));
    }

    pub fn set_total(&self, cases: u64) {
        _ = self.total.set(cases);
    }

    pub fn add_cases(&self, done: usize) {
        self.update(done as u64, None);
    }

    fn update(&self, done: u64, search: Option<&Progress>) {
        let Some(Ok(mut state)) = self.state.as_ref().map(Mutex::lock) else { return };
        state.cases_done += done;
        if done == 0 && search.is_none() || Instant::now() < state.next_refresh {
            return;
        }
        state.next_refresh = Instant::now() + REFRESH;

        let cases_done = HumanCount(state.cases_done);
        let cases = match self.total.get() {
            Some(&total) => Some(format!("cases done: {cases_done} of {}", HumanCount(total))),
            None => (state.cases_done > 0).then(|| format!("cases done: {cases_done}")),
        };
        let search = search.map(|search| {
            let best = search.length.map_or("none yet".to_owned(), |length| length.to_string());
            let (bound, seconds) = (search.lower_bound, search.elapsed.as_secs_f64());
            let rate = HumanCount((search.states as f64 / seconds) as u64);
            format!("best {best}, bound {bound}, {rate} states/s, {seconds:.0} s")
        });
        self.set([cases, search].into_iter().flatten().collect::<Vec<_>>().join("; "));
    }

    /// For work that is not counted in cases. `text` is called only if it is to be shown.
    pub fn show_text(&self, text: impl FnOnce() -> String) {
        let Some(Ok(mut state)) = self.state.as_ref().map(Mutex::lock) else { return };
        if Instant::now() >= state.next_refresh {
            state.next_refresh = Instant::now() + REFRESH;
            self.set(text());
        }
    }

    fn set(&self, text: String) {
        let bar = self.bar.get_or_init(|| {
            let style = ProgressStyle::with_template("{wide_msg}");
            ProgressBar::new_spinner().with_style(style.unwrap_or(ProgressStyle::default_spinner()))
        });
        bar.set_message(text);
    }

    pub fn hidden_during<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn finish(&self) {
        self.bar.get().into_iter().for_each(ProgressBar::finish_and_clear);
    }
}
