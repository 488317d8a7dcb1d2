//! Single large boards, one process each, under the default limits.
//!
//! No plain search reaches these sizes. All of them can be solved, so the check is that none is called
//! unsolvable, and that each solution replays and is no shorter than its bound.

use chacha20::ChaCha8Rng;
use rand::SeedableRng;
use serde_json::{Value, json};
use turnwise::{Format, Generator, Kind, Limits, Puzzle, Shape, Solver};

use crate::locks::Lock;
use crate::measure::{Bench, Run, median, rounded, solving, turnwise};
use crate::{Options, Result, gears, holes, routes, sudoku};

#[derive(Clone, Copy)]
enum Family {
    Sudoku { swaps: usize },
    Pipes { shape: Shape, wrap: bool },
    Lock,
    Path,
    Mirrors,
    Sealed,
    EndPieces,
    ElbowsAndTPieces { turns: &'static str },
    ManyMoves,
    ManyTerminals,
    Gears { toothed: f64 },
}

/// A family, a board's side in tiles, and how many boards.
const WORKLOADS: [(Family, usize, usize); 33] = [
    (Family::Sudoku { swaps: 2000 }, 16, 5),
    (Family::Sudoku { swaps: 0 }, 16, 5),
    (Family::Lock, 14, 20),
    (Family::Pipes { shape: Shape::Square, wrap: false }, 40, 9),
    (Family::Pipes { shape: Shape::Hex, wrap: false }, 40, 9),
    (Family::Pipes { shape: Shape::Square, wrap: true }, 40, 9),
    (Family::Pipes { shape: Shape::Hex, wrap: true }, 40, 9),
    (Family::Pipes { shape: Shape::Square, wrap: false }, 100, 5),
    (Family::Pipes { shape: Shape::Square, wrap: false }, 316, 5),
    (Family::Path, 30, 10),
    (Family::Path, 100, 10),
    (Family::Mirrors, 100, 5),
    (Family::Sealed, 10, 10),
    (Family::Sealed, 30, 10),
    (Family::ManyTerminals, 9, 3),
    (Family::EndPieces, 44, 9),
    (Family::EndPieces, 100, 5),
    (Family::ElbowsAndTPieces { turns: "either" }, 44, 9),
    (Family::ElbowsAndTPieces { turns: "clockwise" }, 20, 5),
    (Family::ElbowsAndTPieces { turns: "any" }, 20, 5),
    (Family::ManyMoves, 6, 9),
    (Family::Gears { toothed: 0.5 }, 4, 10),
    (Family::Gears { toothed: 0.3 }, 5, 10),
    (Family::Gears { toothed: 0.5 }, 5, 10),
    (Family::Gears { toothed: 0.7 }, 5, 10),
    (Family::Gears { toothed: 0.3 }, 6, 10),
    (Family::Gears { toothed: 0.5 }, 6, 20),
    (Family::Gears { toothed: 0.3 }, 10, 5),
    (Family::Gears { toothed: 0.5 }, 10, 5),
    (Family::Gears { toothed: 0.6 }, 10, 3),
    (Family::Gears { toothed: 0.7 }, 10, 3),
    (Family::Gears { toothed: 0.3 }, 20, 3),
    (Family::Gears { toothed: 0.3 }, 32, 3),
];

impl Family {
    fn name(self, side: usize) -> String {
        match self {
            Self::Sudoku { swaps: 0 } => format!("{0}×{0} patterned sudoku", side * side),
            Self::Sudoku { .. } => format!("{0}×{0} mixed sudoku", side * side),
            Self::Pipes { shape, wrap } => {
                format!(
                    "{side}×{side} {} pipes{}",
                    shape.name(),
                    if wrap { ", wrapping" } else { "" }
                )
            }
            Self::Lock => format!("A lock of {side} dials"),
            Self::Path => format!("{side}×{side} path between far corners"),
            Self::Mirrors => format!("{side}×{side} mirrors"),
            Self::Sealed => format!("{side}×{side} sealed path between far corners"),
            Self::EndPieces => format!("{side}×{side} closed pipes, end pieces"),
            Self::ElbowsAndTPieces { turns } => {
                format!("{side}×{side} closed pipes, elbows and T pieces, `{turns}`")
            }
            Self::ManyMoves => format!("{side} dials of 12 positions, 40 moves"),
            Self::ManyTerminals => format!("{side}×{side} path to every end piece"),
            Self::Gears { toothed } => format!("{side}×{side} gears, {toothed} toothed"),
        }
    }

    fn board(self, side: usize, seed: u64) -> Result<Puzzle> {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        Ok(match self {
            Self::Sudoku { swaps } => {
                let line = |row: Vec<usize>| {
                    row.iter().map(|n| format!("{n} ")).collect::<String>() + "\n"
                };
                let grid: String =
                    sudoku::scrambled(side, swaps, random).into_iter().map(line).collect();
                json!({"sudoku": {"grid": grid}}).to_string().parse()?
            }
            Self::Lock => Lock::walked(side, random).json().parse()?,
            Self::Pipes { shape, wrap } => {
                let plain = Generator::new(Kind::Pipes).size(side as u32, side as u32).shape(shape);
                let generator = if wrap { plain.wrap() } else { plain }.seed(seed);
                generator.case(1, &mut Solver::with_limits(Limits::new().time(None)))?.0
            }
            Self::Path => routes::corner_to_corner(side, "path", random)?,
            Self::Sealed => routes::corner_to_corner(side, "sealed", random)?,
            Self::Mirrors => routes::mirrors(side, random)?,
            Self::EndPieces => holes::end_pieces(side, random)?,
            Self::ElbowsAndTPieces { turns } => holes::elbows_and_t_pieces(side, turns, random)?,
            Self::ManyMoves => holes::many_moves(side, random)?,
            Self::ManyTerminals => holes::many_terminals(side, seed)?,
            Self::Gears { toothed } => gears::Board::walked(side, toothed, random).as_dials(),
        })
    }
}

/// How far the solution is above its bound, as a share of the bound; `None` if there is no solution.
fn checked_gap(puzzle: &Puzzle, output: &str) -> Result<Option<f64>> {
    let answer: Value = serde_json::from_str(output)?;
    let bound = answer["lower_bound"].as_u64().ok_or("a solvable board was called unsolvable")?;
    let Some(length) = answer["length"].as_u64() else { return Ok(None) };
    let end = puzzle.replay(puzzle.parse_moves(&answer["moves"].to_string())?)?;
    if !end.is_solved() || end.moves_played() != length || length < bound {
        return Err("a solution does not hold".into());
    }
    Ok(Some((length - bound) as f64 / bound.max(1) as f64))
}

/// What one build has made of the boards of a workload.
#[derive(Default)]
struct Tally {
    gaps: Vec<f64>,
    proven_early: usize,
    milliseconds: Vec<f64>,
    peak_mib: f64,
}

impl Tally {
    fn add(&mut self, puzzle: &Puzzle, run: &Run) -> Result<()> {
        let gap = checked_gap(puzzle, &run.output)?;
        self.gaps.extend(gap);
        self.proven_early += usize::from(gap == Some(0.0) && run.wall_seconds <= 3.0);
        self.milliseconds.push(1e3 * run.wall_seconds);
        self.peak_mib = self.peak_mib.max(run.peak_mib);
        Ok(())
    }

    fn cells(self) -> String {
        let Self { gaps, proven_early, milliseconds, peak_mib } = self;
        let (solved, proven) = (gaps.len(), gaps.iter().filter(|&&gap| gap == 0.0).count());
        let gap = if solved > 0 { format!("{:.1}%", 100.0 * median(gaps)) } else { "–".into() };
        let time = rounded(median(milliseconds));
        format!("{solved} | {proven_early} | {proven} | {gap} | {time} | {peak_mib:.0}")
    }
}

pub fn report(bench: &Bench, options: &Options) -> Result<()> {
    println!(
        "\n| Board | Boards | Solved | Proven in 3 s | In 10 s | Median above the bound \
         | Median ms | Peak MiB |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (family, side, boards) in WORKLOADS {
        let name = family.name(side);
        if !name.contains(&options.filter) {
            continue;
        }
        let (mut ours, mut others) = (Tally::default(), Tally::default());
        for seed in 0..boards as u64 {
            let puzzle = family.board(side, seed)?;
            let file = bench.save("board.json", [&*Format::Json.case_text(&puzzle)?])?;
            ours.add(&puzzle, &bench.run(&turnwise("--json")?, &file)?)?;
            if let Some(program) = &options.other_build {
                others.add(&puzzle, &bench.run(&solving(program, "--json")?, &file)?)?;
            }
        }
        println!("| {name} | {boards} | {} |", ours.cells());
        if options.other_build.is_some() {
            println!("| The same, by the other build | {boards} | {} |", others.cells());
        }
    }
    Ok(())
}
