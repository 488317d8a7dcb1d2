//! The 16×16 sudoku, solved on all its boxes at once and with next to no search.
//!
//! A turn is a *quarter* (0 or 1) plus a *half* (0 or 2), and the two are found apart.
//!
//! Every vector has one 32-bit lane for each box, in reading order, so that a band is one 128-bit
//! block. A lane holds two 16-bit sets of symbols, and a box's four [`Lines`] take two lanes:
//!
//! ```text
//!            high 16 bits   low 16 bits
//!   outer  [    line 3    |    line 0    ]
//!   inner  [    line 2    |    line 1    ]
//! ```
//!
//! A half turn reverses the lines, which swaps the two sets in each lane.
//!
//! 1. No half turn changes which symbols are in a box's outer rows, and in a solved band each
//!    symbol is in exactly two outer rows. That leaves a band about one choice of quarters in 16.
//! 2. Half-turning both boxes of a pair changes nothing between them. So with the quarters fixed,
//!    a pair needs equal halves, unequal halves, or nothing. These ties split the boxes into
//!    teams, and each team takes the cheaper of its two ways.

use fearless_simd::{mask32x16, prelude::*, u8x16, u8x64, u16x32, u32x16};

use crate::puzzle::Turns;

/// Makes an expression a function of its own, which the compiler boils down to a few instructions
/// before it is inlined. Without this, the engine takes minutes to compile.
macro_rules! apart {
    ($simd:expr, $body:expr) => {
        $simd.vectorize(
            #[inline(always)]
            || $body,
        )
    };
}

/// One bit for each box.
type Boxes = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Solution {
    pub length: u32,
    quarters: Boxes,
    halves: Boxes,
}

impl Solution {
    /// The clockwise quarter turns of a box.
    pub fn amount(self, place: usize) -> u16 {
        (self.quarters >> place & 1) + 2 * (self.halves >> place & 1)
    }

    /// Orders solutions by length, then by their counts box by box.
    #[cold]
    fn rank(self, turns: Turns) -> (u32, [u32; 16]) {
        (self.length, std::array::from_fn(|place| turns.cost(self.amount(place), 4)))
    }
}

/// The four rows, or the four columns, of every box.
#[derive(Clone, Copy)]
struct Lines<S: Simd> {
    outer: u32x16<S>,
    inner: u32x16<S>,
}

impl<S: Simd> Lines<S> {
    #[inline(always)]
    fn reversed(self) -> Self {
        Self { outer: swap_sets(self.outer), inner: swap_sets(self.inner) }
    }

    #[inline(always)]
    fn select(mask: mask32x16<S>, yes: Self, no: Self) -> Self {
        Self { outer: mask.select(yes.outer, no.outer), inner: mask.select(yes.inner, no.inner) }
    }

    /// The boxes that have a symbol in the same line as in `other`.
    #[inline(always)]
    fn clashes(self, other: Self) -> mask32x16<S> {
        apart!(self.outer.token(), (self.outer & other.outer | self.inner & other.inner).simd_ne(0))
    }
}

/// The best solution, or `None` if there is none.
#[inline(always)]
pub(super) fn solve<S: Simd>(simd: S, cells: &[u8; 256], turns: Turns) -> Option<Solution> {
    let (rows, columns) = lines_of(simd, cells);
    if unite_sets(rows.outer | rows.inner).simd_ne(u32::MAX).any_true() {
        return None;
    }
    let choices = quarter_choices(rows, columns);
    let mut best: Option<Solution> = None;
    // Counts through the bands' choices like an odometer. Nearly always there is just one.
    let mut left = choices;
    while !left.contains(&0) {
        let quarters =
            (0..4).map(|band| (left[band].trailing_zeros() as Boxes) << (4 * band)).sum();
        let is_turned = mask32x16::from_bitmask(simd, u64::from(quarters));
        let turned_rows = Lines::select(is_turned, columns, rows);
        let turned_columns = Lines::select(is_turned, rows.reversed(), columns);
        if let Some(teams) = teams(turned_rows, turned_columns) {
            let found = cheapest_halves(teams, quarters, turns);
            if best.is_none_or(|best| found.rank(turns) < best.rank(turns)) {
                best = Some(found);
            }
        }
        let Some(band) = left.iter().position(|set| !set.is_power_of_two()) else { break };
        left[band] &= left[band] - 1;
        left[..band].copy_from_slice(&choices[..band]);
    }
    best
}

/// Rearranges the bytes of each band alike.
#[inline(always)]
fn shuffle<S: Simd>(lanes: u32x16<S>, order: [u8; 16]) -> u32x16<S> {
    let order = u8x16::simd_from(lanes.token(), order);
    apart!(lanes.token(), lanes.swizzle_dyn_within_blocks(u8x64::block_splat(order)))
}

#[inline(always)]
fn swap_sets<S: Simd>(lanes: u32x16<S>) -> u32x16<S> {
    shuffle(lanes, [2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13])
}

/// Replaces both sets of each lane by their union.
#[inline(always)]
fn unite_sets<S: Simd>(lanes: u32x16<S>) -> u32x16<S> {
    lanes | swap_sets(lanes)
}

/// The low set of one vector beside the high set of another.
#[inline(always)]
fn pair_sets<S: Simd>(low: u32x16<S>, high: u32x16<S>) -> u32x16<S> {
    apart!(low.token(), low & 0xFFFF | high & 0xFFFF_0000)
}

/// Turns two cells of each lane into sets of one symbol. `pick` names each of the cells twice.
#[inline(always)]
fn singletons<S: Simd>(cells: u32x16<S>, pick: [u8; 16]) -> u32x16<S> {
    let bits =
        u8x16::simd_from(cells.token(), [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
    // Flipping bit 3 makes a set's high byte answer to the symbols from 8 up.
    let indices = (shuffle(cells, pick) ^ 0x0800_0800).to_bytes();
    apart!(cells.token(), u8x64::block_splat(bits).swizzle_dyn_within_blocks(indices).bitcast())
}

/// One row of every box: its outer two cells, and its inner two.
#[inline(always)]
fn cells_of_row<S: Simd>(simd: S, cells: &[u8; 256], row: usize) -> Lines<S> {
    let [a, b, c, d] = [0, 4, 8, 12].map(|top| &cells[16 * (top + row)..][..16]);
    let upper = u8x16::from_slice(simd, a).combine(u8x16::from_slice(simd, b));
    let lower = u8x16::from_slice(simd, c).combine(u8x16::from_slice(simd, d));
    let cells: u32x16<S> = upper.combine(lower).bitcast();
    Lines {
        outer: singletons(cells, [0, 0, 3, 3, 4, 4, 7, 7, 8, 8, 11, 11, 12, 12, 15, 15]),
        inner: singletons(cells, [1, 1, 2, 2, 5, 5, 6, 6, 9, 9, 10, 10, 13, 13, 14, 14]),
    }
}

/// The rows and the columns of the boxes as they stand.
#[inline(always)]
fn lines_of<S: Simd>(simd: S, cells: &[u8; 256]) -> (Lines<S>, Lines<S>) {
    let (a, b) = (cells_of_row(simd, cells, 0), cells_of_row(simd, cells, 1));
    let (c, d) = (cells_of_row(simd, cells, 2), cells_of_row(simd, cells, 3));
    let rows = Lines {
        outer: pair_sets(unite_sets(a.outer | a.inner), unite_sets(d.outer | d.inner)),
        inner: pair_sets(unite_sets(b.outer | b.inner), unite_sets(c.outer | c.inner)),
    };
    let columns = Lines {
        outer: a.outer | b.outer | c.outer | d.outer,
        inner: a.inner | b.inner | c.inner | d.inner,
    };
    (rows, columns)
}

/// For each band, the set of the 16 choices of quarters under which its outer rows, added up as
/// numbers, come to twice the full set. Every choice that can be solved is among them.
#[inline(always)]
fn quarter_choices<S: Simd>(rows: Lines<S>, columns: Lines<S>) -> [u16; 4] {
    const TWICE_THE_FULL_SET: u16 = u16::MAX.wrapping_mul(2);
    // Each box's symbols in the outer rows: low as it stands, high after a quarter turn.
    let outer = pair_sets(unite_sets(rows.outer), unite_sets(columns.outer));
    // Here a band is eight 16-bit lanes, one for each choice of its first three boxes.
    let first: u16x32<S> = shuffle(outer, const { by_choice(0, 0b1010_1010) }).bitcast();
    let second: u16x32<S> = shuffle(outer, const { by_choice(1, 0b1100_1100) }).bitcast();
    let third: u16x32<S> = shuffle(outer, const { by_choice(2, 0b1111_0000) }).bitcast();
    let last_kept: u16x32<S> = shuffle(outer, const { by_choice(3, 0) }).bitcast();
    let last_turned: u16x32<S> = shuffle(outer, const { by_choice(3, 0xFF) }).bitcast();

    let three = first + second + third;
    let kept = (three + last_kept).simd_eq(TWICE_THE_FULL_SET).to_bitmask().to_le_bytes();
    let turned = (three + last_turned).simd_eq(TWICE_THE_FULL_SET).to_bitmask().to_le_bytes();
    [0, 1, 2, 3].map(|band| u16::from_le_bytes([kept[band], turned[band]]))
}

/// The shuffle that gives eight lanes one box's high set where `is_turned`, and else its low set.
const fn by_choice(box_in_band: u8, is_turned: u8) -> [u8; 16] {
    let (mut order, mut byte) = ([0; 16], 0);
    while byte < 16 {
        order[byte as usize] = 4 * box_in_band + 2 * (is_turned >> (byte / 2) & 1) + byte % 2;
        byte += 1;
    }
    order
}

/// Gives each box the lane of one of its six mates: the first three are in its band.
#[inline(always)]
fn of_mate<S: Simd, const MATE: usize>(lanes: u32x16<S>) -> u32x16<S> {
    apart!(
        lanes.token(),
        match MATE {
            0 => lanes.slide_within_blocks::<1>(lanes),
            1 => lanes.slide_within_blocks::<2>(lanes),
            2 => lanes.slide_within_blocks::<3>(lanes),
            3 => lanes.slide::<4>(lanes),
            4 => lanes.slide::<8>(lanes),
            _ => lanes.slide::<12>(lanes),
        }
    )
}

/// Which boxes need the same half as one of their mates, and which the other half.
#[derive(Clone, Copy)]
struct Tie<S: Simd, const MATE: usize> {
    equal: mask32x16<S>,
    unequal: mask32x16<S>,
}

impl<S: Simd, const MATE: usize> Tie<S, MATE> {
    #[inline(always)]
    fn new(lines: Lines<S>) -> Self {
        let (outer, inner) = (of_mate::<S, MATE>(lines.outer), of_mate::<S, MATE>(lines.inner));
        let mate = Lines { outer, inner };
        Self { equal: lines.reversed().clashes(mate), unequal: lines.clashes(mate) }
    }

    /// Adds the mate's team to each box's own.
    #[inline(always)]
    fn join(self, teams: u32x16<S>) -> u32x16<S> {
        let (theirs, none) = (of_mate::<S, MATE>(teams), u32x16::splat(teams.token(), 0));
        let opposed = swap_sets(theirs);
        apart!(
            teams.token(),
            teams | self.equal.select(theirs, none) | self.unequal.select(opposed, none)
        )
    }
}

/// Each box's team: in the low set the boxes that need the same half, in the high set those that
/// need the other. `None` if a box would need both.
#[inline(always)]
fn teams<S: Simd>(rows: Lines<S>, columns: Lines<S>) -> Option<[u32; 16]> {
    let band = (Tie::<S, 0>::new(rows), Tie::<S, 1>::new(rows), Tie::<S, 2>::new(rows));
    let stack = (Tie::<S, 3>::new(columns), Tie::<S, 4>::new(columns), Tie::<S, 5>::new(columns));
    let mut teams = u32x16::simd_from(rows.outer.token(), std::array::from_fn(|place| 1 << place));
    loop {
        let along_bands = band.2.join(band.1.join(band.0.join(teams)));
        let grown = stack.2.join(stack.1.join(stack.0.join(along_bands)));
        if grown.simd_eq(teams).all_true() {
            return (teams & swap_sets(teams)).simd_eq(0).all_true().then(|| teams.to_array());
        }
        teams = grown;
    }
}

#[inline(always)]
fn cheapest_halves(teams: [u32; 16], quarters: Boxes, turns: Turns) -> Solution {
    let costs = [0, 1, 2, 3].map(|amount| turns.cost(amount, 4));
    let cost = |kept: Boxes, half_turned: Boxes| {
        (kept & quarters).count_ones() * costs[1]
            + (half_turned & !quarters).count_ones() * costs[2]
            + (half_turned & quarters).count_ones() * costs[3]
    };
    let mut solution = Solution { length: 0, quarters, halves: 0 };
    // On a tie a team's first box decides, of those whose own count the half changes.
    let deciders = if costs[1] == costs[3] { !quarters } else { Boxes::MAX };
    let mut left = Boxes::MAX;
    while left != 0 {
        let leader = if left & deciders == 0 { left } else { left & deciders }.trailing_zeros();
        let leader = leader as usize;
        let (with, against) = (teams[leader] as Boxes, (teams[leader] >> 16) as Boxes);
        let (if_kept, if_turned) = (cost(with, against), cost(against, with));
        let quarter = usize::from(quarters >> leader & 1);
        let is_turned = 4 * if_turned + costs[quarter + 2] < 4 * if_kept + costs[quarter];
        solution.halves |= if is_turned { with } else { against };
        solution.length += if_kept.min(if_turned);
        left &= !(with | against);
    }
    solution
}
