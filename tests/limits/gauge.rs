//! What a command really uses: its allocations, and its work between two looks at the limits.
//!
//! An engine that forgets to count its work need not allocate either, so only the processor can tell.
//! The thread's own processor time is set against a *yardstick*, a fixed task of about 10 ms that is run
//! in the same build on the same machine. No wall clock is read, and the limit is a number of looks.

use std::hint::black_box;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cpu_time::ThreadTime;
use peak_alloc::PeakAlloc;
use turnwise::{Limits, Solver};

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

/// A command's time is up after so many looks at the limits.
const LOOKS: u64 = 32;

#[derive(Debug)]
pub struct Usage {
    /// The most that was in use at a look.
    pub held_bytes: usize,
    /// The most at any moment. This allocator grows a list by copying it, which counts it twice.
    pub peak_bytes: usize,
    /// The longest stretch without a look, as the engines count it.
    pub most_states: u64,
    /// The same in processor time. All that follows the end of the time is one stretch.
    pub most_yardsticks: f64,
}

pub struct Gauge {
    yardstick: Duration,
}

/// The stretches between the looks of one command.
#[derive(Default)]
struct Stretches {
    looks: u64,
    began: Duration,
    longest: Duration,
    states_before: u64,
    most_states: u64,
    most_bytes: usize,
}

impl Stretches {
    fn end_one(&mut self) {
        let now = ThreadTime::now().as_duration();
        self.longest = self.longest.max(now - self.began);
        self.began = now;
    }

    /// Gives the time, in which each look takes a second.
    fn look(&mut self) -> Duration {
        if self.looks <= LOOKS {
            self.end_one();
        }
        self.looks += 1;
        self.most_bytes = self.most_bytes.max(ALLOCATOR.current_usage());
        Duration::from_secs(self.looks)
    }

    fn count(&mut self, states: u64) {
        self.most_states = self.most_states.max(states - self.states_before);
        self.states_before = states;
    }
}

impl Gauge {
    pub fn new() -> Self {
        // The first run also pays for fresh pages of memory.
        Self { yardstick: yardstick().min(yardstick()) }
    }

    pub fn measure(&self, memory_limit: usize, command: &mut dyn FnMut(&mut Solver)) -> Usage {
        let began = ThreadTime::now().as_duration();
        let stretches = Stretches { began, ..Stretches::default() };
        let stretches = Arc::new(Mutex::new(stretches));
        let (for_clock, for_progress) = (stretches.clone(), stretches.clone());
        let limits = Limits::new()
            .memory(memory_limit)
            .time(Some(Duration::from_secs(LOOKS)))
            .clock(move || for_clock.lock().unwrap().look())
            .on_progress(move |progress| for_progress.lock().unwrap().count(progress.states));

        ALLOCATOR.reset_peak_usage();
        let bytes_before = ALLOCATOR.current_usage();
        command(&mut Solver::with_limits(limits));
        let peak_bytes = ALLOCATOR.peak_usage() - bytes_before;

        let mut stretches = stretches.lock().unwrap();
        stretches.end_one();
        let most_yardsticks = stretches.longest.div_duration_f64(self.yardstick);
        let held_bytes = stretches.most_bytes.saturating_sub(bytes_before);
        Usage { held_bytes, peak_bytes, most_states: stretches.most_states, most_yardsticks }
    }
}

/// Allocates and sorts, as engines do.
fn yardstick() -> Duration {
    let began = ThreadTime::now();
    let scattered = |index: u64| vec![index.wrapping_mul(0x9E37_79B9_7F4A_7C15)];
    let mut lists: Vec<Vec<u64>> = (0..50_000).map(scattered).collect();
    lists.sort_unstable();
    drop(black_box(lists));
    began.elapsed()
}
