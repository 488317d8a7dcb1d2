//! Boards on which two far ends have to be joined.

use chacha20::ChaCha8Rng;
use rand::RngExt;
use serde_json::json;
use turnwise::Puzzle;

use crate::Result;

/// Random straights, elbows and T pieces. Those on one random staircase fit it, so that there is a route.
pub fn corner_to_corner(side: usize, rule: &str, random: &mut ChaCha8Rng) -> Result<Puzzle> {
    const STRAIGHTS: &[&str] = &["LR", "UD"];
    const ELBOWS: &[&str] = &["LU", "UR", "RD", "LD"];
    const T_PIECES: &[&str] = &["LUR", "URD", "LRD", "LUD"];
    fn pick<T: Copy>(choices: &[T], random: &mut ChaCha8Rng) -> T {
        choices[random.random_range(0..choices.len())]
    }

    let mut kinds: Vec<_> =
        (0..side * side).map(|_| pick(&[STRAIGHTS, ELBOWS, T_PIECES], random)).collect();
    let (mut row, mut column, mut went_down) = (0, 0, false);
    while (row, column) != (side - 1, side - 1) {
        let goes_down = column == side - 1 || row < side - 1 && random.random();
        let unfit = if goes_down == went_down { ELBOWS } else { STRAIGHTS };
        let would_leak = rule == "sealed" && kinds[row * side + column] == T_PIECES;
        if kinds[row * side + column] == unfit || would_leak {
            kinds[row * side + column] = if unfit == ELBOWS { STRAIGHTS } else { ELBOWS };
        }
        (row, column) = if goes_down { (row + 1, column) } else { (row, column + 1) };
        went_down = goes_down;
    }
    if rule == "sealed" {
        kinds[side * side - 1] = STRAIGHTS;
    }
    let mut line = |row: &[&[&str]]| {
        row.iter().map(|kind| format!("{} ", pick(kind, random))).collect::<String>() + "\n"
    };
    let tiles: String = kinds.chunks(side).map(&mut line).collect();
    let terminals = match rule {
        "sealed" => format!("r1c1L r{side}c{side}{}", if went_down { "D" } else { "R" }),
        _ => format!("r1c1 r{side}c{side}"),
    };
    let file = json!({"pipes": {"tiles": tiles, "rule": rule, "terminals": terminals}});
    Ok(file.to_string().parse()?)
}

/// Half of the squares have a two-sided mirror.
pub fn mirrors(side: usize, random: &mut ChaCha8Rng) -> Result<Puzzle> {
    let mut cell = |_| {
        if random.random() { "LR/UD " } else { ["LU/RD ", "LD/UR "][random.random_range(0..2)] }
    };
    let line = |_| (0..side).map(&mut cell).collect::<String>() + "\n";
    let (tiles, terminals): (String, _) =
        ((0..side).map(line).collect(), format!("r1c1L r{side}c{side}D"));
    Ok(json!({"pipes": {"tiles": tiles, "rule": "path", "terminals": terminals}})
        .to_string()
        .parse()?)
}
