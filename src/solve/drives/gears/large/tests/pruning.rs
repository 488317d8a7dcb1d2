//! The choice between the two rules of pruning.

use super::boards::{dials, only_part, with_budget};
use crate::puzzle::{Board, Drive, Puzzle, Side, Sides};
use crate::solve::drives::gears::large::prove::exact::Exact;
use crate::solve::drives::gears::large::prove::heuristic::Heuristic;
use crate::solve::drives::gears::large::prove::pruning::Pruning;
use crate::solve::search::outcome::NO_CUTOFF;

/// After a short search of a board whose gears all have these teeth.
fn chosen(side: usize, teeth: &[Side]) -> Pruning {
    let teeth: Sides = teeth.iter().copied().collect();
    let goal: Vec<u16> = (0..side * side).map(|place| 1 + place as u16 % 3).collect();
    let gears = Drive::Gears(vec![teeth; goal.len()]);
    let part = only_part(&Puzzle::of(Board::rectangle(side, side), dials(&goal), gears));
    with_budget(|budget| {
        let mut exact = Exact::new(&part, Heuristic::default(), Pruning::Stubborn, budget).unwrap();
        budget.attempt(200, || exact.run(NO_CUTOFF, drop)).unwrap();
        exact.best_pruning()
    })
}

#[test]
fn order_is_chosen_where_many_teeth_meet_and_the_part_fits_a_bitboard() {
    assert_eq!(chosen(5, &[Side::Left]), Pruning::Stubborn);
    assert_eq!(chosen(5, &[Side::Left, Side::Up, Side::Right]), Pruning::Order);
    assert_eq!(chosen(9, &[Side::Left, Side::Up, Side::Right]), Pruning::Stubborn);
}
