use crate::Tile;
use crate::puzzle::{Board, Drive, Pattern, Puzzle, Shape, Turns};
use crate::testing::random::Dice;
use crate::testing::{PuzzleFile, assert_par, naive, shown, solver};

fn all_on(size: usize) -> Puzzle {
    let lights = format!("{}\n", "x".repeat(size)).repeat(size);
    PuzzleFile::dials(&lights, ".")
        .with("dials.symbols", ". x")
        .with("links.pattern", "cross")
        .puzzle()
}

#[test]
fn all_on_lights_out_takes_the_published_number_of_presses() {
    // OEIS A075464.
    let small = [(1, 1), (2, 4), (3, 5), (4, 4), (5, 15), (9, 25), (16, 104), (19, 141)];
    for (size, par) in small.into_iter().chain([(39, 561)]) {
        assert_par(&mut solver(), &all_on(size), Some(par));
    }
}

#[test]
fn composite_and_large_numbers_of_positions_agree_with_breadth_first_search() {
    for seed in 0..150 {
        let mut dice = Dice::new(seed);
        let (tiles, positions) = dice.pick(&[(3, 12), (3, 18), (2, 36), (2, 60), (1, 360)]);
        let puzzle = dice.puzzle(Board::rectangle(1, tiles), "dials", "links");
        let puzzle = puzzle.with(|parts| parts.face = dice.dials(&parts.board, positions));
        let puzzle = dice.scrambled(&puzzle);
        assert_par(&mut solver(), &puzzle, naive::par(&puzzle));
    }
}

#[test]
fn hexagonal_boards_agree_with_breadth_first_search() {
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let (shape, rows) =
            dice.pick(&[(Shape::HexRows, &[2, 3, 2][..]), (Shape::HexColumns, &[1, 2, 1, 2, 1])]);
        let (board, positions) = (Board::new(shape, rows, Vec::new()), dice.pick(&[2, 3]));
        let face = dice.dials(&board, positions);
        let puzzle =
            dice.scrambled(&Puzzle::of(board, face, Drive::by_pattern(Pattern::Cross, false)));
        assert_par(&mut solver(), &puzzle, naive::par(&puzzle));
    }
}

#[test]
fn each_pattern_turns_the_neighbours_that_it_names() {
    let turned = |file: PuzzleFile, chosen: &str| {
        let puzzle = file.puzzle();
        let wrong = puzzle.replay(puzzle.parse_moves(chosen).unwrap()).unwrap().wrong_tiles();
        wrong.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ")
    };
    let board = |grid, pattern| PuzzleFile::dials(grid, "0").with("links.pattern", pattern);
    assert_eq!(turned(board("000\n000", "cross"), "r1c1"), "r1c1 r1c2 r2c1");
    assert_eq!(turned(board("000\n000", "square"), "r1c1"), "r1c1 r1c2 r2c1 r2c2");
    assert_eq!(turned(board("000\n000", "cross").with("links.wrap", true), "r1c1+3 r1c1"), "");
    assert_eq!(
        turned(board("000\n000", "cross").with("links.wrap", true), "r1c1+2"),
        "r1c1 r1c2 r1c3 r2c1"
    );
    assert_eq!(turned(board("00\n000\n00", "hex-rows"), "r2c1"), "r1c1 r2c1 r2c2 r3c1");
    assert_eq!(
        turned(board("0\n00\n000\n00\n0", "hex-columns"), "r2c2"),
        "r1c1 r2c2 r3c2 r3c3 r4c2"
    );
}

/// Reads the sum back out of the reason, and checks it with the plain rules.
#[test]
fn the_reason_is_a_sum_that_no_move_changes() {
    let mut checked = 0;
    for seed in 0..400 {
        let puzzle = Dice::new(seed).small("dials", "links");
        let Some(reason) = solver().solve(&puzzle).reason().map(str::to_owned) else { continue };
        let sum = reason.strip_prefix("no move changes ").and_then(|rest| rest.split_once(" (mod"));
        let sum = sum.unwrap_or_else(|| panic!("{reason}\n{}", shown(&puzzle))).0;
        let value = |puzzle: &Puzzle| {
            let dials = puzzle.face().dials().unwrap();
            let term = |term: &str| {
                let (weight, tile) = term.split_once('×').unwrap_or(("1", term));
                let place = puzzle.board().find(Tile::parse(tile).unwrap()).unwrap();
                weight.parse::<i32>().unwrap() * i32::from(dials.start[place])
            };
            let signed =
                |text: &str| text.strip_prefix('-').map_or_else(|| term(text), |t| -term(t));
            let terms = sum.replace("+ ", "").replace("- ", "-");
            terms.split(' ').map(signed).sum::<i32>().rem_euclid(dials.positions.into())
        };
        for next in naive::moves(&puzzle) {
            assert_eq!(
                value(&puzzle.replay([next]).unwrap().to_puzzle()),
                value(&puzzle),
                "{reason}"
            );
        }
        assert!(reason.contains(&format!("is {} at the start", value(&puzzle))), "{reason}");
        assert!(!reason.contains(&format!("start and {} ", value(&puzzle))), "{reason}");
        checked += 1;
    }
    assert!(checked > 30);
}

/// Twice as many moves as tiles make the coset too large to be searched in one go.
#[test]
fn a_huge_null_space_is_still_proven_where_the_bound_allows() {
    let mut file = PuzzleFile::dials(&format!("3 {}", "0 ".repeat(39)), "0")
        .with("dials.positions", 6)
        .with("turns", "either");
    for tile in 1..=40 {
        file = file.with_move(&format!("A{tile}"), &format!("r1c{tile}"));
        file = file.with_move(&format!("B{tile}"), &format!("r1c{tile}+3 r1c{}", tile % 40 + 1));
    }
    assert_par(&mut solver(), &file.puzzle(), Some(2));
}

#[test]
fn same_takes_the_least_over_all_goals_in_one_part_or_several() {
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let positions = dice.pick(&[2_u16, 3, 4, 6, 12]);
        let solved = |goal: &str| {
            let start: String = (0..6)
                .map(|at| format!("{} ", (seed >> at) % 2 * (seed % 5) % u64::from(positions)))
                .collect();
            let mut dice = Dice::new(seed);
            let mut file = PuzzleFile::dials(&start, goal)
                .with("dials.positions", positions)
                .with("turns", dice.pick(Turns::ALL).name());
            let reach = dice.pick(&[1, 2, 5]);
            for name in 0..9 {
                let tile = name % 6;
                let other = (tile + 1 + dice.below(reach)) % 6;
                let both = format!("r1c{} r1c{}+{}", tile + 1, other + 1, 1 + dice.below(3));
                let tiles =
                    if reach == 1 { format!("r1c{}+{}", tile + 1, 1 + name / 6) } else { both };
                file = file.with_move(&format!("M{name}"), &tiles);
            }
            solver().solve(&file.puzzle()).par()
        };
        let one_by_one = (0..positions).filter_map(|value| solved(&value.to_string())).min();
        assert_eq!(solved("same"), one_by_one, "seed {seed}");
    }
}

#[test]
fn a_search_that_is_cut_off_has_a_bound_that_means_something() {
    let clock: Puzzle = include_str!("../../../examples/rubiks-clock.toml").parse().unwrap();
    let same = PuzzleFile::dials("0 90 180\n270 10 100\n200 300 45", "same")
        .with("dials.positions", 360)
        .with("links.pattern", "row-column");
    for (puzzle, work, least) in
        [(all_on(39), 20_000, 300), (clock, 3000, 2), (same.puzzle(), 100, 50)]
    {
        let answer =
            crate::Solver::with_limits(crate::testing::limits().work(Some(work))).solve(&puzzle);
        assert!(answer.limit().is_some() && answer.lower_bound() >= Some(least), "{answer:?}");
    }
}

#[test]
fn a_few_presses_are_proven_with_little_work_however_large_the_null_space() {
    let dark =
        PuzzleFile::dials(&("0".repeat(79) + "\n").repeat(79), "0").with("dials.positions", 2);
    let dark = dark.with("links.pattern", "cross").puzzle();
    let presses = dark.parse_moves("r3c4 r20c70 r41c41 r42c42 r78c9").unwrap();
    let mut solver = crate::Solver::with_limits(crate::testing::limits().work(Some(8_000_000)));
    assert_par(&mut solver, &dark.replay(presses).unwrap().to_puzzle(), Some(5));
}
