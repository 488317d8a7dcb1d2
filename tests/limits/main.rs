//! Every face, drive and turn rule keeps to the limits when it is large in tiles, moves or positions.
//!
//! This is a program of its own with a single test, since its allocator counts for all threads.

// The library's enums are not exhaustive out here, so it is this lint that demands a new variant.
#![deny(clippy::wildcard_enum_match_arm)]

mod drives;
mod faces;
mod gauge;
mod puzzles;

use turnwise::service::{Extras, Findings};
use turnwise::{Limit, Move, Puzzle, Solver};

use gauge::{Gauge, Usage};
use puzzles::Case;

/// The first lets most engines start their search. The second is for those that would outgrow it.
const MEMORY_LIMITS: [usize; 2] = [8 << 20, 1 << 20];

/// What the manual leaves out of the memory limit: scratch, and copies of the board and the answer.
const SCRATCH: usize = 1 << 20;
const BYTES_PER_TILE: usize = 256;

/// Between two looks at the limits: in the engines' own count, and in the gauge's yardsticks.
const MOST_STATES: u64 = 1 << 16;
const MOST_YARDSTICKS: f64 = 8.0;

type Command = fn(&mut Solver, &Puzzle, &[Move]);

/// Each of these solves the puzzle first.
const AFTER_SOLVING: [(&str, Command); 3] = [
    ("hint", |solver, puzzle, played| _ = solver.hint(puzzle, played).unwrap()),
    ("check", |solver, puzzle, played| _ = solver.check(puzzle, played)),
    ("analyze", |solver, puzzle, _| {
        _ = Findings::of(solver, puzzle, Extras { traps: true, distances: false })
    }),
];

#[test]
fn every_kind_of_large_puzzle_keeps_to_the_limits() {
    let gauge = Gauge::new();
    let mut faults = Vec::new();
    for case in puzzles::all() {
        let mut run = |name: &str, command: &mut dyn FnMut(&mut Solver)| {
            for memory_limit in MEMORY_LIMITS {
                let usage = steady_usage(&gauge, memory_limit, command);
                if !is_within_limits(&usage, memory_limit, &case.puzzle) {
                    faults.push(format!(
                        "{name} on {} in {memory_limit} bytes: {usage:?}",
                        case.name
                    ));
                }
                if usage.held_bytes <= MEMORY_LIMITS[1] {
                    break;
                }
            }
        };
        let Case { puzzle, played, .. } = &case;
        let mut limits = Vec::new();
        run("solve", &mut |solver| limits.push(solver.solve(puzzle).limit()));
        assert!(!limits.contains(&Some(Limit::Bug)), "{}", case.name);
        if limits.contains(&None) {
            for (name, command) in AFTER_SOLVING {
                run(name, &mut |solver| command(solver, puzzle, played));
            }
        }
        run("distances", &mut |solver| _ = solver.distances(puzzle));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A busy machine can only lengthen a stretch, so one that seems too long is measured again.
fn steady_usage(gauge: &Gauge, memory_limit: usize, command: &mut dyn FnMut(&mut Solver)) -> Usage {
    let usage = gauge.measure(memory_limit, command);
    if usage.most_yardsticks <= MOST_YARDSTICKS {
        usage
    } else {
        gauge.measure(memory_limit, command)
    }
}

fn is_within_limits(usage: &Usage, memory_limit: usize, puzzle: &Puzzle) -> bool {
    let most_bytes = memory_limit + SCRATCH + BYTES_PER_TILE * puzzle.tiles().count();
    usage.held_bytes <= most_bytes
        && usage.peak_bytes <= most_bytes + memory_limit
        && usage.most_states <= MOST_STATES
        && usage.most_yardsticks <= MOST_YARDSTICKS
}
