//! The benchmark: `cargo bench`. It makes its own workloads. Contest answers are checked against a
//! plain search, and those for large boards are replayed.

#[cfg(unix)]
mod contests;
#[cfg(unix)]
mod counting;
#[cfg(unix)]
mod gears;
#[cfg(unix)]
mod holes;
#[cfg(unix)]
mod large;
#[cfg(unix)]
mod links;
#[cfg(unix)]
mod locks;
#[cfg(unix)]
mod measure;
#[cfg(unix)]
mod routes;
#[cfg(unix)]
mod sudoku;
#[cfg(unix)]
mod tilings;

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
struct Options {
    /// Only the workloads whose names contain this
    #[arg(default_value = "")]
    filter: String,

    /// Also time this program, which reads hdu6341 on standard input
    #[arg(long, value_name = "COMMAND")]
    hdu6341: Vec<String>,

    /// Also time this program, which reads zoj3814 on standard input
    #[arg(long, value_name = "COMMAND")]
    zoj3814: Vec<String>,

    /// Also run this other build of Turnwise on the contest batches and the large boards
    #[arg(long, value_name = "PROGRAM")]
    other_build: Option<String>,

    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,

    /// Run this command and report what it used
    #[arg(long, hide = true)]
    watch: Option<String>,
}

#[cfg(unix)]
fn main() -> Result<()> {
    let options = Options::parse();
    if let Some(command) = &options.watch {
        return measure::watch(command);
    }
    let bench = measure::Bench::new()?;
    contests::report(&bench, &options)?;
    links::report(&bench, &options.filter)?;
    locks::report(&bench, &options.filter)?;
    tilings::report(&bench, &options.filter)?;
    counting::report(&bench, &options.filter)?;
    large::report(&bench, &options)
}

#[cfg(not(unix))]
fn main() -> Result<()> {
    Options::parse();
    Err("the benchmark needs Unix, to learn what a process has used".into())
}
