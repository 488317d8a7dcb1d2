//! What an engine claims is believed only where the plain rules agree.

use crate::puzzle::{Handle, Invariant, Line, Miscount, Puzzle, Reason};
use crate::solve::budget::Halt;
use crate::solve::certify::certified;
use crate::solve::search::outcome::{Detail, Outcome, Plan};
use crate::testing::random::{Dice, kinds};
use crate::testing::{PuzzleFile, naive, shown, solver};
use crate::{Limit, Status, Tile};

#[test]
fn a_result_that_fails_its_check_is_unknown_and_named_a_bug() {
    let puzzle = PuzzleFile::dials("3 0", "0").with("locked", "r1c2").puzzle();
    let plan = |place, length| Plan { length, steps: vec![(Handle::Tile(place), 1)] };
    let right = certified(&puzzle, Outcome::Optimal(plan(0, 1)), Detail::Moves);
    assert_eq!(right.par(), Some(1));

    let false_claims = [
        Outcome::Optimal(plan(1, 1)),
        Outcome::Optimal(plan(0, 2)),
        Outcome::Optimal(Plan::default()),
        Outcome::Halted { best: Some(plan(1, 1)), lower_bound: 0, halt: Halt::MEMORY },
        Outcome::Unsolvable(Reason::LockedAndWrong(0)),
        Outcome::Unsolvable(Reason::LockedAndWrong(1)),
        Outcome::NothingBelowCutoff,
    ];
    for claim in false_claims {
        for detail in [Detail::Moves, Detail::Count] {
            let answer = certified(&puzzle, claim.clone(), detail);
            let found = (answer.status(), answer.limit(), answer.lower_bound());
            assert_eq!(found, (Status::Unknown, Some(Limit::Bug), Some(0)), "{claim:?}");
        }
    }
}

/// Every witness that names one or two places, and many that are counts or sums.
fn forgeries(puzzle: &Puzzle, dice: &mut Dice) -> Vec<Reason> {
    let (tiles, positions) = (puzzle.board().tiles().collect::<Vec<_>>(), puzzle.positions());
    let mut all = Vec::new();
    for &place in &tiles {
        all.extend(
            [Reason::NoWayUp, Reason::LockedAndWrong, Reason::PastItsGoal, Reason::BoxedIn]
                .map(|of| of(place)),
        );
        all.extend([Reason::InletShut(place), Reason::OutOfReach((place, None))]);
        all.extend((0..4).map(|symbol| Reason::RepeatInBox { place, symbol }));
        for places in tiles.iter().map(|&other| [place, other]) {
            all.push(Reason::LockedApart(places));
            all.extend([Line::Row, Line::Column].map(|line| Reason::BoxesClash { places, line }));
        }
    }
    for (openings, tiles) in (0..20).flat_map(|one| (0..10).map(move |other| (one, other))) {
        let counts = [
            Miscount::Odd { openings },
            Miscount::Chequered { dark: openings, light: tiles },
            Miscount::TooFewToJoin { openings, pipes: tiles },
            Miscount::TooManyForATree { openings, pipes: tiles },
        ];
        all.extend(counts.map(Reason::Miscount));
    }
    for _ in 0..300 {
        let weighted = tiles.iter().map(|&place| (place, dice.below(positions)));
        let weights = weighted.filter(|&(_, weight)| weight != 0).collect();
        let (at_start, at_goal) = (dice.below(positions), dice.below(positions));
        all.push(Reason::Invariant(Invariant { weights, at_start, at_goal }));
    }
    all
}

#[test]
fn no_witness_holds_for_a_puzzle_that_can_be_solved() {
    let mut upheld = 0;
    for (face, drive) in kinds() {
        for seed in 0..120 {
            let mut dice = Dice::new(seed);
            let puzzle = dice.small(face, drive);
            let witness = forgeries(&puzzle, &mut dice).into_iter().find(|r| r.holds_for(&puzzle));
            if let Some(witness) = witness {
                assert_eq!(naive::par(&puzzle), None, "{witness:?}\n{}", shown(&puzzle));
                upheld += 1;
            }
        }
    }
    assert!(upheld > 40, "{upheld}");
}

#[test]
fn a_reason_names_its_tiles() {
    let tiles = |file: PuzzleFile| {
        let answer = solver().solve(&file.puzzle());
        assert_eq!(answer.status(), Status::Unsolvable);
        answer.reason_tiles().iter().map(Tile::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(tiles(PuzzleFile::sudoku("1234\n3412\n2144\n4321")), "r2c2");
    assert_eq!(tiles(PuzzleFile::picture("a b", "a c")), "r1c2");
    assert_eq!(tiles(PuzzleFile::pipes("R LURD L")), "r1c2");
    assert_eq!(tiles(PuzzleFile::pipes("R LR")), "r1c2");
    assert_eq!(tiles(PuzzleFile::pipes("R L R")), "");
    assert_eq!(tiles(PuzzleFile::dials("0 1 2", "same").with("locked", "r1c1 r1c3")), "r1c1 r1c3");
    let linked = PuzzleFile::dials("0 0 1", "0").with_move("A", "r1c1");
    assert_eq!(tiles(linked.with_move("B", "r1c2 r1c3")), "r1c2 r1c3");
}

/// `check` and `hint` ask this of the solutions that a player shows them.
#[test]
fn an_answer_rules_out_just_the_lengths_below_its_bound() {
    let puzzle = PuzzleFile::dials("1", "0").puzzle();
    let ruled_out = |outcome| {
        let answer = certified(&puzzle, outcome, Detail::Count);
        [2, 3].map(|length| answer.rules_out(length))
    };
    assert_eq!(ruled_out(Outcome::Optimal(Plan { length: 3, steps: Vec::new() })), [true, false]);
    assert_eq!(ruled_out(Outcome::Unsolvable(Reason::Exhausted)), [true, true]);
    assert_eq!(ruled_out(Halt::MEMORY.into()), [false, false]);
}
