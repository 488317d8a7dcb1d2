//! Linked dials with a great many solutions, one process for each workload.
//!
//! No plain search reaches these. Each answer has to be proven, and is replayed.

use chacha20::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use turnwise::{Format, Puzzle};

use crate::Result;
use crate::measure::{Bench, rounded, turnwise};

const CLOCKS: usize = 200;

/// Enough to lose any trace of the start.
const WALK_PER_TILE: usize = 20;

type Make = fn(&mut ChaCha8Rng) -> Result<Puzzle>;

/// A name, how many boards, and how each is made.
const WORKLOADS: [(&str, usize, Make); 8] = [
    ("Rubik's Clock, random", CLOCKS, clock),
    ("39×39 Lights Out, all on", 1, |_| all_on(39)),
    ("65×65 Lights Out, all on", 1, |_| all_on(65)),
    ("79×79 Lights Out, all on", 1, |_| all_on(79)),
    ("61×61 Lights Out, random", 5, |random| walked(&dials(61, 2, "cross"), random)),
    ("20×20 wrapping Lights Out, random", 5, |random| {
        let mut file = dials(20, 2, "cross");
        file["links"]["wrap"] = true.into();
        walked(&file, random)
    }),
    ("9×9 rows with columns, 4 positions", 5, |random| walked(&dials(9, 4, "row-column"), random)),
    ("4×4 of 360 positions, `same`", 5, same),
];

fn grid(side: usize, cell: u32) -> Value {
    json!(vec![vec![cell; side]; side])
}

/// The file of a solved board.
fn dials(side: usize, positions: u32, pattern: &str) -> Value {
    json!({
        "dials": {"start": grid(side, 0), "goal": 0, "positions": positions},
        "links": {"pattern": pattern},
    })
}

fn all_on(side: usize) -> Result<Puzzle> {
    let mut file = dials(side, 2, "cross");
    file["dials"]["start"] = grid(side, 1);
    Ok(file.to_string().parse()?)
}

/// Random moves from a square board that is solved.
fn walked(solved: &Value, random: &mut ChaCha8Rng) -> Result<Puzzle> {
    let solved: Puzzle = solved.to_string().parse()?;
    let (tiles, mut moves) = (solved.tiles().collect::<Vec<_>>(), String::new());
    for _ in 0..WALK_PER_TILE * tiles.len() {
        let tile = tiles[random.random_range(0..tiles.len())];
        moves += &format!("{tile}+{} ", random.random_range(1..=u32::from(solved.positions())));
    }
    Ok(solved.replay(solved.parse_moves(&moves)?)?.to_puzzle())
}

fn same(random: &mut ChaCha8Rng) -> Result<Puzzle> {
    let mut file = dials(4, 360, "cross");
    file["dials"]["goal"] = "same".into();
    file["turns"] = "either".into();
    walked(&file, random)
}

/// Each move by a random amount, which makes every state equally likely.
fn clock(random: &mut ChaCha8Rng) -> Result<Puzzle> {
    let text = include_str!("../../examples/rubiks-clock.toml");
    let names = text.lines().filter(|line| line.starts_with(['F', 'B']));
    let turn =
        |line: &str| Some(format!("{}+{} ", line.split_once(' ')?.0, random.random_range(1..=12)));
    let (moves, clock) = (names.filter_map(turn).collect::<String>(), text.parse::<Puzzle>()?);
    Ok(clock.replay(clock.parse_moves(&moves)?)?.to_puzzle())
}

fn check(puzzles: &[Puzzle], output: &str) -> Result<()> {
    let mut lines = output.lines();
    for puzzle in puzzles {
        let answer: Value = serde_json::from_str(lines.next().ok_or("an answer is missing")?)?;
        let end = puzzle.replay(puzzle.parse_moves(&answer["moves"].to_string())?)?;
        if answer["status"] != "optimal"
            || !end.is_solved()
            || answer["length"] != end.moves_played()
        {
            return Err("an answer is not proven, or does not hold".into());
        }
    }
    Ok(())
}

pub fn report(bench: &Bench, filter: &str) -> Result<()> {
    println!("\n| Links | Boards | CPU ms a board | Gain from 2 threads | Peak MiB |");
    println!("|---|--:|--:|--:|--:|");
    for (name, boards, make) in WORKLOADS {
        if !format!("links {name}").contains(filter) {
            continue;
        }
        let random = &mut ChaCha8Rng::seed_from_u64(1);
        let puzzles = (0..boards).map(|_| make(random)).collect::<Result<Vec<Puzzle>>>()?;
        let text = |puzzle| Ok(Format::Json.case_text(puzzle)?);
        let texts = puzzles.iter().map(text).collect::<Result<Vec<String>>>()?;
        let file = bench.save("links.jsonl", texts.iter().map(String::as_str))?;
        let solve = |threads: u32| {
            let run = bench
                .run(&turnwise(&format!("--json --time-limit 0 --threads {threads}"))?, &file)?;
            check(&puzzles, &run.output).map(|()| run)
        };
        let (one, two) = (solve(1)?, solve(2)?);
        let figures = [
            1e3 * one.cpu_seconds / boards as f64,
            one.wall_seconds / two.wall_seconds,
            one.peak_mib,
        ];
        println!("| {name} | {boards} | {} |", figures.map(rounded).join(" | "));
    }
    Ok(())
}
