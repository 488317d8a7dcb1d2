//! Whether openings meet each other more often than on a scrambled board.
//!
//! A line through the middle of tiles has the same on both its sides. So where a grid is half a tile off, or too
//! fine, every opening meets another along some of its lines. They do on a solved board too.

/// Up to this agreement, by Cohen's kappa, openings meet by chance.
const BY_CHANCE: f32 = 0.5;

/// From 0 for a scrambled board to 1 if all openings meet. Pieces are in reading order.
pub fn meeting(pieces: &[u8], columns: usize) -> f32 {
    let across = (0..pieces.len()).filter(|tile| (tile + 1) % columns != 0);
    let across = across.map(|tile| (tile % columns, pieces[tile] >> 2, pieces[tile + 1]));
    let down = (columns..pieces.len())
        .map(|tile| (tile / columns, pieces[tile - columns] >> 3, pieces[tile] >> 1));

    // The even and the odd lines of each axis are counted apart, by which of a border's sides are open.
    let mut counts = [[0.0; 4]; 4];
    let down = down.map(|(line, before, after)| (2 + line % 2, before, after));
    let across = across.map(|(line, before, after)| (line % 2, before, after));
    for (lines, before, after) in across.chain(down) {
        counts[lines][usize::from(2 * (before & 1) + (after & 1))] += 1.0;
    }
    counts.into_iter().map(beyond_chance).sum::<f32>() / counts.len() as f32
}

fn beyond_chance([neither, after, before, both]: [f32; 4]) -> f32 {
    let all = neither + after + before + both;
    let open_before = before + both;
    let open_after = after + both;
    let expected =
        (open_before * (all - open_after) + open_after * (all - open_before)) / all.max(1.0);
    // Sides that never vary are no scrambled board either.
    let kappa = 1.0 - (before + after) / expected.max(f32::EPSILON);
    ((kappa - BY_CHANCE) / (1.0 - BY_CHANCE)).max(0.0)
}
