//! The linear program is a relaxation: every real move is made of its columns, at a cost of one.

use rand::RngExt;

use super::boards::{dials, only_part};
use super::truth::all_moves;
use crate::puzzle::{Board, Drive, Puzzle, Sides, Turns};
use crate::solve::drives::gears::gear_id::GearId;
use crate::solve::drives::gears::large::prove::linear::couplings::{Coupling, UNCOUPLED};
use crate::solve::drives::gears::large::prove::linear::factors::{Column, Factor};
use crate::solve::drives::gears::state::Projection;
use crate::testing::random::Dice;
use crate::testing::shown;

/// One step of one factor, with the columns that could make it.
struct Step {
    last_gear: GearId,
    gears: usize,
    columns: Vec<Column>,
}

fn steps_of(factor: &Factor, before: u64, after: u64) -> Vec<Step> {
    let [from, to] =
        [before, after].map(|state| Projection::onto(&factor.gears).index(&[state]) as u8);
    let moves = |position: usize| ((from ^ to) >> (2 * position)) & 0b11 != 0;
    let is_diagonal = factor.gears.len() == 4
        && moves(0) == moves(3)
        && moves(1) == moves(2)
        && moves(0) != moves(1);
    let halfway = (to & 0x0f) | (from & 0xf0);
    let hops = if is_diagonal { vec![(from, halfway), (halfway, to)] } else { vec![(from, to)] };
    assert!(hops.len() as i64 <= factor.most_columns_per_move());
    let step = |(from, to)| {
        let columns = factor.columns.iter().filter(|column| (column.from, column.to) == (from, to));
        Step {
            last_gear: factor.gears[factor.gears.len() - 1],
            gears: factor.gears.len(),
            columns: columns.copied().collect(),
        }
    };
    hops.into_iter().filter(|(from, to)| from != to).map(step).collect()
}

/// Whether a column can be chosen for each step, so that all couplings pair up and the costs add up to one. An edge comes
/// after its tiles, and before its windows. `open` has the couplings that wait for their other half.
fn can_choose(steps: &[Step], open: &[Coupling], cost: u8) -> bool {
    let Some((step, later)) = steps.split_first() else { return open.is_empty() && cost == 1 };
    let closes = |position: usize| step.gears == 4 || step.gears == 2 && position < 2;
    step.columns.iter().filter(|column| cost + column.cost <= 1).any(|column| {
        let mut open = open.to_vec();
        for (position, &coupling) in column.couplings.iter().enumerate() {
            match open.iter().position(|&other| other == coupling) {
                _ if coupling == UNCOUPLED => {}
                Some(index) if closes(position) => _ = open.swap_remove(index),
                None if closes(position) => return false,
                _ => open.push(coupling),
            }
        }
        can_choose(later, &open, cost + column.cost)
    })
}

#[test]
fn every_move_is_made_of_columns_that_agree_and_cost_one() {
    const RING: usize = 8;
    let (mut rings, mut diagonals, mut whole_windows) = (0, 0, 0);
    for seed in 0..30 {
        let mut dice = Dice::new(seed);
        // The middle and one corner may have few teeth and the others many, so that groups go round those.
        let mut teeth: Vec<Sides> =
            (0..9).map(|_| Sides(dice.pick(&[15, 15, 15, 7, 11, 3]))).collect();
        teeth[4] = Sides(dice.pick(&[1, 1, 1, 15]));
        teeth[0] = Sides(dice.pick(&[1, 15]));
        let puzzle = Puzzle::of(Board::rectangle(3, 3), dials(&[0; 9]), Drive::Gears(teeth));
        let puzzle = puzzle.with(|parts| parts.turns = dice.pick(&Turns::ALL[..3]));
        let part = only_part(&puzzle);
        let factors: Vec<Factor> = part.ids().flat_map(|id| Factor::all_at(&part, id)).collect();
        for _ in 0..60 {
            let before = dice.0.random_range(0..1 << 18);
            for (group, _, after) in all_moves(&part, before) {
                let mut steps: Vec<Step> =
                    factors.iter().flat_map(|factor| steps_of(factor, before, after)).collect();
                steps.sort_by_key(|step| (step.last_gear, step.gears));
                assert!(
                    can_choose(&steps, &[], 0),
                    "{before:x} to {after:x} in {}",
                    shown(&puzzle)
                );

                rings += usize::from(group.len() == RING && !group.contains(&4.into()));
                diagonals += factors
                    .iter()
                    .filter(|factor| steps_of(factor, before, after).len() == 2)
                    .count();
                whole_windows += usize::from(group.len() > RING);
            }
        }
    }
    assert!(rings > 2 && diagonals > 2 && whole_windows > 2, "{rings} {diagonals} {whole_windows}");
}
