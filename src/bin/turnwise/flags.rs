//! The flags that all commands share.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use turnwise::{Format, Limits, Overrides, Turns};

/// What the program takes before any search: its code, its stacks and its buffers.
const OWN_MEMORY: usize = 6 << 20;

/// The allocator holds on to some of what each thread has freed. It is allowed so much for each, up to
/// a third of the limit.
const KEPT_BY_A_THREAD: usize = 48 << 20;

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(next_help_heading = "Shared options")]
pub struct SharedFlags {
    /// Write one line of JSON for each case
    #[arg(long, global = true)]
    pub json: bool,

    /// The input's format [default: by its content]
    #[arg(long, global = true, value_name = "FORMAT", value_parser = format_parser(), ignore_case = true)]
    pub from: Option<Format>,

    /// The input is only a start grid, and all else comes from this puzzle
    #[arg(long, global = true, value_name = "FILE|EXAMPLE")]
    pub like: Option<PathBuf>,

    /// Which way a move may turn, whatever the puzzle says
    #[arg(long, global = true, value_name = "RULE", value_parser = turns_parser(), ignore_case = true)]
    pub turns: Option<Turns>,

    /// For dials, in place of the puzzle's goal: a value, same, or a grid with / between its rows
    #[arg(long, global = true, value_name = "GOAL", allow_hyphen_values = true)]
    goal: Option<String>,

    /// For dials, in place of the puzzle's symbols: a name for each position, such as "N E S W"
    #[arg(long, global = true, value_name = "LIST", allow_hyphen_values = true)]
    symbols: Option<String>,

    /// Take only this case of the file, counted from 1
    #[arg(long, global = true, value_name = "N")]
    pub case: Option<NonZeroU64>,

    /// How many threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// The time for each case; 0 for no limit [default: 10]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// The memory for all cases together
    #[arg(long, global = true, value_name = "MIB", default_value = "1024")]
    pub memory_limit: NonZeroUsize,
}

/// For `--to`, which offers no format that is only read.
pub fn writable_format_parser() -> impl TypedValueParser<Value = Format> {
    let formats = Format::ALL.iter().filter(|format| format.is_writable());
    PossibleValuesParser::new(formats.map(|format| format.name())).try_map(|name| name.parse())
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name())).try_map(|s| s.parse())
}

fn turns_parser() -> impl TypedValueParser<Value = Turns> {
    PossibleValuesParser::new(Turns::ALL.iter().map(|turns| turns.name())).try_map(|s| s.parse())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}

impl SharedFlags {
    /// `--goal` and `--symbols`.
    pub fn overrides(&self) -> Overrides {
        self.goal.as_deref().into_iter().fold(self.symbols_alone(), Overrides::goal)
    }

    /// For a command in which `--goal` means something else.
    pub fn symbols_alone(&self) -> Overrides {
        self.symbols.as_deref().into_iter().fold(Overrides::new(), Overrides::symbols)
    }

    /// `None` is no limit.
    pub fn time_limit(&self) -> Option<Duration> {
        self.time_limit_or(DEFAULT_TIME_LIMIT)
    }

    pub fn time_limit_or(&self, default: Duration) -> Option<Duration> {
        Some(self.time_limit.unwrap_or(default)).filter(|time| !time.is_zero())
    }

    /// What remains of the time limit for a case that was begun at `started`.
    pub fn time_left(&self, started: Instant) -> Option<Duration> {
        self.time_limit().map(|time| time.saturating_sub(started.elapsed()))
    }

    pub fn limits(&self) -> Limits {
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
        let threads = threads.map_or(1, |threads| threads.get().min(1024));
        let memory = self.memory_limit.get().saturating_mul(1 << 20);
        let overhead = OWN_MEMORY + KEPT_BY_A_THREAD.saturating_mul(threads).min(memory / 3);
        Limits::new()
            .time(self.time_limit())
            .memory(memory.saturating_sub(overhead).max(memory / 8))
            .threads(threads)
    }
}
