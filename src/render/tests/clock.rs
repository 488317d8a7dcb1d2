//! The instructions for Rubik's Clock, followed on a toy that knows nothing of the puzzle's moves.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::render::Narrator;
use crate::testing::solver;
use crate::{Draft, Example, Look, Mechanism, Puzzle, Tile};

const CORNERS: [(&str, usize, usize); 4] =
    [("upper left", 0, 0), ("upper right", 0, 2), ("lower left", 2, 0), ("lower right", 2, 2)];

/// The side that faces the player, and then the other as it is seen once the toy is turned over.
struct Toy([[[i32; 3]; 3]; 2]);

impl Toy {
    fn of(puzzle: &Puzzle) -> Self {
        let hours = |row: usize, column: usize| {
            let piece = puzzle.piece(Tile::new(row as u32 + 1, column as u32 + 1))?;
            piece.look.position().map(i32::from)
        };
        let grid = |dial: &dyn Fn(usize, usize) -> i32| {
            std::array::from_fn(|row| std::array::from_fn(|column| dial(row, column)))
        };
        let front = grid(&|row, column| hours(row, column).unwrap());
        let back = grid(&|row, column| hours(row, column + 4).unwrap_or(-front[row][2 - column]));
        Self([front, back])
    }

    fn follow(&mut self, instruction: &str) {
        if instruction.starts_with("Turn the toy over") {
            self.0.swap(0, 1);
        }
        let (pins, wheel) = instruction.split_once(" up. ").unwrap();
        let is_up = |corner: &str| pins.contains(corner) || pins.contains("all pins");
        assert!(CORNERS.iter().any(|(corner, ..)| wheel.contains(corner) && is_up(corner)));
        let hours: i32 = wheel.split(' ').find_map(|word| word.parse().ok()).unwrap();
        let hours = if wheel.contains("counterclockwise") { -hours } else { hours };

        let mut coupled = [[0; 3]; 3];
        for (_, row, column) in CORNERS.into_iter().filter(|(corner, ..)| is_up(corner)) {
            for (row, column) in [(row, column), (row, 1), (1, column), (1, 1)] {
                coupled[row][column] = 1;
            }
            self.0[1][row][2 - column] -= hours;
        }
        for (dial, coupled) in self.0[0].iter_mut().flatten().zip(coupled.as_flattened()) {
            *dial += coupled * hours;
        }
    }
}

/// Under other names and in another order, its moves are still the toy's.
fn scrambled(seed: u64) -> Draft {
    let mut random = rand::rngs::SmallRng::seed_from_u64(seed);
    let mut draft = Example::find("rubiks-clock").unwrap().puzzle().unwrap().to_draft();
    let Mechanism::Named(moves) = &mut draft.mechanism else { panic!("its moves have names") };
    moves.shuffle(&mut random);
    moves.iter_mut().enumerate().for_each(|(index, (name, _))| *name = format!("M{index}"));
    let turns: Vec<_> = moves.iter().take(4).map(|(name, _)| name.clone()).collect();

    draft.rows.iter_mut().flatten().flatten().for_each(|piece| piece.look = Look::Dial(0));
    let turns = turns.iter().map(|name| crate::Move::named(name, random.random_range(1..12)));
    draft.build().unwrap().replay(turns).unwrap().to_puzzle().to_draft()
}

#[test]
fn the_instructions_solve_the_toy_and_turn_it_over_at_most_once() {
    for seed in 0..20 {
        let puzzle = scrambled(seed).build().unwrap();
        let answer = solver().solve(&puzzle);
        let mut narrator = Narrator::new(&puzzle, &[]);
        let steps: Vec<String> = answer.grouped_moves().iter().map(|it| narrator.say(it)).collect();

        let mut toy = Toy::of(&puzzle);
        steps.iter().for_each(|step| toy.follow(step));
        assert!(
            toy.0.as_flattened().as_flattened().iter().all(|hours| hours % 12 == 0),
            "{steps:#?}"
        );
        assert!(steps.iter().filter(|step| step.contains("over")).count() <= 1, "{steps:#?}");
    }
}

#[test]
fn a_clock_that_is_wired_otherwise_is_not_taken_for_the_toy() {
    let mut draft = scrambled(0);
    assert!(draft.build().unwrap().to_svg().contains("class='case'"));
    let Mechanism::Named(moves) = &mut draft.mechanism else { panic!("its moves have names") };
    moves[7].1[0].1 += 1;
    assert!(!draft.build().unwrap().to_svg().contains("class='case'"));
}

#[test]
fn the_back_shows_the_same_corners_whichever_hour_is_listed_first() {
    let text = Example::find("rubiks-clock").unwrap().text;
    let drawn =
        |text: &str| crate::render::Drawing::new("", &text.parse().unwrap(), &[]).to_string();
    let from_one = text.replace("12 1 2 3 4 5 6 7 8 9 10 11", "1 2 3 4 5 6 7 8 9 10 11 12");
    assert_eq!(drawn(&from_one), drawn(text));
    assert!(drawn(text).contains("4   9   1      11   7   8"));
}

#[test]
fn hints_turn_the_toy_over_no_sooner_than_they_have_to() {
    let puzzle = Example::find("rubiks-clock").unwrap().puzzle().unwrap();
    let whole = solver().solve(&puzzle);
    let last = &whole.grouped_moves()[whole.grouped_moves().len() - 1..];
    let hint = solver().hint(&puzzle, last).unwrap();
    let mut narrator = Narrator::new(&puzzle, last);
    let steps: Vec<String> = hint.rest.grouped_moves().iter().map(|it| narrator.say(it)).collect();
    assert!(steps[0].starts_with("Face the back"), "{steps:#?}");
    assert_eq!(steps.iter().filter(|step| step.contains("over sideways")).count(), 1);
}
