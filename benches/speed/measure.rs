//! What a whole process costs.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

use crate::Result;

pub const THIS_BUILD: &str = env!("CARGO_BIN_EXE_turnwise");

/// How often a measurement is repeated, for its median.
const RUNS: usize = 9;

/// A file that is written in small pieces is cached in small pieces, and takes twice as long to read.
const BLOCK: usize = 1 << 20;

pub struct Run {
    pub cpu_seconds: f64,
    pub wall_seconds: f64,
    pub peak_mib: f64,
    pub output: String,
}

/// A folder for the workloads.
pub struct Bench(tempfile::TempDir);

impl Bench {
    pub fn new() -> Result<Self> {
        Ok(Self(tempfile::tempdir()?))
    }

    pub fn save<'a>(
        &self,
        name: &str,
        pieces: impl IntoIterator<Item = &'a str>,
    ) -> Result<PathBuf> {
        let path = self.0.path().join(name);
        let mut file = std::io::BufWriter::with_capacity(BLOCK, File::create(&path)?);
        pieces.into_iter().try_for_each(|piece| file.write_all(piece.as_bytes()))?;
        file.into_inner()?.sync_all()?;
        Ok(path)
    }

    /// A child's peak memory starts from its parent's, so a fresh copy of this program is the parent.
    pub fn run(&self, command: &str, input: &Path) -> Result<Run> {
        let output = self.0.path().join("output");
        let mut watcher = Command::new(std::env::current_exe()?);
        watcher.args(["--watch", command]).stdin(File::open(input)?).stdout(File::create(&output)?);
        let report = String::from_utf8(watcher.output()?.stderr)?;
        let [cpu_seconds, wall_seconds, peak_mib] =
            serde_json::from_str(&report).map_err(|_| format!("{command}: {report}"))?;
        Ok(Run { cpu_seconds, wall_seconds, peak_mib, output: std::fs::read_to_string(output)? })
    }
}

pub fn watch(command: &str) -> Result<()> {
    let words = shlex::split(command).filter(|words| !words.is_empty()).ok_or("not a command")?;
    let started = Instant::now();
    let ended = Command::new(&words[0]).args(&words[1..]).stderr(Stdio::null()).spawn()?.wait4()?;
    // 3 is Turnwise's code for an answer that is not proven.
    if !matches!(ended.status.code(), Some(0 | 3)) {
        return Err(ended.status.to_string().into());
    }
    let used = ended.rusage;
    let (cpu, wall) = (used.utime + used.stime, started.elapsed());
    eprint!(
        "{:?}",
        [cpu.as_secs_f64(), wall.as_secs_f64(), used.maxrss as f64 / f64::from(1 << 20)]
    );
    Ok(())
}

/// The command that solves standard input with these flags.
pub fn turnwise(flags: &str) -> Result<String> {
    solving(THIS_BUILD, flags)
}

/// The same, for any build of Turnwise.
pub fn solving(program: &str, flags: &str) -> Result<String> {
    Ok(format!("{} solve {flags}", shlex::try_quote(program)?))
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

/// The median of a figure over several runs.
pub fn typical(mut figure: impl FnMut() -> Result<f64>) -> Result<f64> {
    Ok(median((0..RUNS).map(|_| figure()).collect::<Result<_>>()?))
}

/// Three significant digits.
pub fn rounded(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).clamp(0.0, 4.0) as usize)
}
