//! Large batches of the two contest problems, beside other programs.

use std::path::PathBuf;

use chacha20::ChaCha8Rng;
use rand::SeedableRng;

use crate::measure::{Bench, Run, rounded, turnwise, typical};
use crate::{Options, Result, gears, sudoku};

/// A case's text, and its answer from a plain search.
pub type Case = (String, i64);

struct Workload {
    name: &'static str,
    cases: usize,
    /// So many different cases are made, and then repeated.
    different: usize,
    make: fn(&mut ChaCha8Rng) -> Case,
}

const WORKLOADS: [Workload; 4] = [
    Workload { name: "sudoku", cases: 1_000_000, different: 10_000, make: sudoku::mixed_case },
    Workload {
        name: "sudoku-patterned",
        cases: 1_000_000,
        different: 10_000,
        make: sudoku::patterned_case,
    },
    Workload { name: "gears", cases: 10_000, different: 2000, make: gears::reachable_case },
    Workload { name: "gears-any", cases: 10_000, different: 2000, make: gears::any_case },
];

/// A file of cases, and what has to be printed for it.
struct Batch<'a> {
    bench: &'a Bench,
    path: PathBuf,
    count: usize,
    answers: String,
}

impl<'a> Batch<'a> {
    fn new(bench: &'a Bench, cases: &[Case], count: usize) -> Result<Self> {
        let (header, cases) = (format!("{count}\n"), cases.iter().cycle().take(count));
        let texts = [&header].into_iter().chain(cases.clone().map(|(text, _)| text));
        let path = bench.save(&format!("{count}.in"), texts.map(String::as_str))?;
        Ok(Self { bench, path, count, answers: cases.map(|(_, par)| format!("{par}\n")).collect() })
    }

    fn solve(&self, flags: &str) -> Result<Run> {
        let run = self.bench.run(&turnwise(&format!("--judge {flags}"))?, &self.path)?;
        if run.output == self.answers {
            Ok(run)
        } else {
            Err("turnwise gave a wrong answer".into())
        }
    }

    fn microseconds(&self, run: &Run) -> f64 {
        1e6 * run.cpu_seconds / self.count as f64
    }
}

pub fn report(bench: &Bench, options: &Options) -> Result<()> {
    const ONE: &str = "--threads 1";
    let mut beside = Vec::new();
    println!(
        "| Workload | CPU µs a case | `wc -l` | Peak MiB | Gain from 2 threads \
         | Time for 10× the cases | One case, ms |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for workload in WORKLOADS.iter().filter(|workload| workload.name.contains(&options.filter)) {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let cases: Vec<Case> =
            (0..workload.different).map(|_| (workload.make)(&mut random)).collect();
        let batch = |count| Batch::new(bench, &cases, count);
        let (all, tenth, single) = (batch(workload.cases)?, batch(workload.cases / 10)?, batch(1)?);
        let figures = [
            typical(|| Ok(all.microseconds(&all.solve(ONE)?)))?,
            typical(|| Ok(all.microseconds(&bench.run("wc -l", &all.path)?)))?,
            typical(|| Ok(all.solve(ONE)?.peak_mib))?,
            typical(|| Ok(all.solve(ONE)?.wall_seconds / all.solve("--threads 2")?.wall_seconds))?,
            typical(|| Ok(all.solve(ONE)?.cpu_seconds / tenth.solve(ONE)?.cpu_seconds))?,
            typical(|| typical(|| Ok(1e3 * single.solve("")?.wall_seconds)))?,
        ];
        println!("| {} | {} |", workload.name, figures.map(rounded).join(" | "));

        let peers =
            if workload.name.starts_with("sudoku") { &options.hdu6341 } else { &options.zoj3814 };
        for peer in peers {
            let figures = pair_by_pair(peer, &batch(workload.cases / 100)?, &all)?;
            beside.push(format!("| {} | `{peer}` | {figures} |", workload.name));
        }
        if let Some(program) = &options.other_build {
            let command = crate::measure::solving(program, "--judge --threads 1")?;
            let figures = pair_by_pair(&command, &all, &all)?;
            beside.push(format!("| {} | `{program}` | {figures} |", workload.name));
        }
    }
    if !beside.is_empty() {
        println!(
            "\n| Workload | Program | CPU µs a case | Ratio to Turnwise | Peak MiB | Wrong answers |"
        );
        println!("|---|---|--:|--:|--:|--:|\n{}", beside.join("\n"));
    }
    Ok(())
}

/// The two programs run in turn, so that a slow spell of the machine hits both sides of a ratio.
fn pair_by_pair(peer: &str, theirs: &Batch, ours: &Batch) -> Result<String> {
    let (mut times, mut peak, mut wrong) = (Vec::new(), 0.0, 0);
    let ratio = typical(|| {
        let run = theirs.bench.run(peer, &theirs.path)?;
        let pairs = run.output.split_whitespace().zip(theirs.answers.lines());
        (peak, wrong) = (run.peak_mib, theirs.count - pairs.filter(|(a, b)| a == b).count());
        times.push(theirs.microseconds(&run));
        Ok(theirs.microseconds(&run) / ours.microseconds(&ours.solve("--threads 1")?))
    })?;
    let figures = [crate::measure::median(times), ratio, peak].map(rounded).join(" | ");
    Ok(format!("{figures} | {wrong} of {}", theirs.count))
}
