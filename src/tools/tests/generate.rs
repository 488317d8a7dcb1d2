use crate::puzzle::{Dials, DialsGoal, PipeRule, Puzzle, Turns};
use crate::testing::random::{Dice, kinds};
use crate::testing::{naive, shown, solver};
use crate::{GenerateError, Generator, Kind};

fn cases(generator: Generator, count: u64) -> Vec<(Puzzle, Option<u64>)> {
    let (generator, mut solver) = (generator.cases(count), solver());
    let made = (1..=count).map(|number| generator.case(number, &mut solver).unwrap());
    made.map(|(puzzle, answer)| (puzzle, answer.par())).collect()
}

#[test]
fn a_pack_has_exactly_the_rising_pars() {
    for &kind in Kind::ALL {
        let columns = if kind == Kind::Sudoku { 2 } else { 3 };
        let pack = cases(Generator::new(kind).size(2, columns).par(1..=4), 4);
        let pars: Vec<_> = pack.iter().map(|(puzzle, _)| naive::par(puzzle)).collect();
        assert_eq!(pars, [1, 2, 3, 4].map(Some), "{kind:?}");
    }
}

#[test]
fn a_new_start_for_any_solvable_puzzle_is_solvable() {
    for (face, drive) in kinds() {
        let models = (0..12).map(|seed| Dice::new(seed).small(face, drive));
        for model in models.filter(|model| naive::par(model).is_some()) {
            let (puzzle, par) = cases(Generator::like(model.clone()), 1).remove(0);
            assert!(par.is_some() && naive::par(&puzzle) == par, "{}", shown(&model));
            assert_eq!((puzzle.board(), puzzle.locked()), (model.board(), model.locked()));
        }
    }
}

#[test]
fn unique_puzzles_have_one_solution() {
    for (puzzle, _) in cases(Generator::new(Kind::Pipes).size(6, 6).unique(), 20) {
        assert_eq!(naive::solved_boards(&puzzle).len(), 1, "{}", shown(&puzzle));
    }
    let hexagons = Generator::new(Kind::Pipes).size(4, 4).shape(crate::Shape::Hex).unique();
    for (puzzle, par) in [cases(hexagons.clone(), 10), cases(hexagons.wrap(), 5)].concat() {
        assert_eq!(naive::solved_boards(&puzzle).len(), 1, "{}", shown(&puzzle));
        assert_eq!((puzzle.positions(), naive::free_par(&puzzle)), (6, par));
    }
    for (puzzle, _) in cases(Generator::new(Kind::Sudoku).size(3, 3).unique(), 10) {
        assert_eq!(naive::solved_boards(&puzzle).len(), 2, "{}", shown(&puzzle));
    }
}

#[test]
fn tricky_gears_meet_an_ordinary_par() {
    let set = cases(Generator::new(Kind::Gears).tricky().par(16..=16), 36);
    assert!(set.iter().all(|&(_, par)| par == Some(16)));
}

#[test]
fn a_par_out_of_reach_says_what_was_reached() {
    let error = Generator::new(Kind::Dials).size(1, 1).par(9..=9).case(1, &mut solver());
    assert!(matches!(error, Err(GenerateError::NotMet(why)) if why.ends_with("is 3")));
}

fn catches(set: &[(Puzzle, Option<u64>)], wrong_solver: impl Fn(&Puzzle) -> Option<u64>) -> bool {
    set.iter().any(|(puzzle, par)| wrong_solver(puzzle) != *par)
}

fn turning(turns: Turns) -> impl Fn(&Puzzle) -> Option<u64> {
    move |puzzle| solver().count(&puzzle.with(|parts| parts.turns = turns)).par()
}

#[test]
fn tricky_sudokus_catch_wrong_solvers() {
    let stops_at_the_first = |puzzle: &Puzzle| {
        let first = naive::solved_boards(puzzle).into_iter().next()?;
        let twin: Vec<u16> = first.iter().map(|steps| (steps + 2) % 4).collect();
        [first, twin].iter().map(|turns| naive::counts(puzzle, turns).iter().sum()).min()
    };
    for seed in 0..3 {
        let set = cases(Generator::new(Kind::Sudoku).tricky().seed(seed), 12);
        assert!(!catches(&set, naive::free_par));
        assert!(catches(&set, turning(Turns::Counterclockwise)));
        assert!(catches(&set, stops_at_the_first));
        assert!(set.iter().any(|&(_, par)| par == Some(0)));
    }
}

#[test]
fn tricky_gears_catch_wrong_solvers() {
    let knows_one_goal = |puzzle: &Puzzle| {
        let picture = puzzle.face().picture().unwrap();
        let first_match = |at| (0..4).find(|&quarters| picture.matches_goal(at, quarters));
        let goal = DialsGoal::Each((0..9).map(first_match).collect());
        let face = Dials::new(4, vec![0; 9], goal).into();
        solver().count(&puzzle.with(|parts| parts.face = face)).par()
    };
    for seed in 0..3 {
        let set = cases(Generator::new(Kind::Gears).tricky().seed(seed), 12);
        assert!(catches(&set, turning(Turns::Counterclockwise)));
        // A group can take either spin under any rule, so this errs only by a lone gear.
        assert!(catches(&set, turning(Turns::Either)));
        assert!(catches(&set, knows_one_goal));
        assert!([None, Some(0)].iter().all(|wanted| set.iter().any(|(_, par)| par == wanted)));
        assert!(set.iter().any(|&(_, par)| par > Some(18)));
    }
}

#[test]
fn tricky_gears_miss_the_goal_by_one_cell_on_every_edge() {
    let ink = |tile: &[char]| tile.iter().filter(|&&cell| cell == '#').count();
    let mut odd_cells = Vec::new();
    for (puzzle, par) in cases(Generator::new(Kind::Gears).tricky(), 36) {
        let picture = puzzle.face().picture().unwrap();
        for place in 0..9 {
            let goal = picture.tile(&picture.goal, place);
            if ink(picture.tile(&picture.start, place)) == ink(goal) {
                continue;
            }
            assert_eq!(par, None);
            for quarters in 0..4 {
                let turned = crate::puzzle::Position::new(&puzzle, vec![quarters; 9]).to_puzzle();
                let turned = turned.face().picture().unwrap();
                let tile = turned.tile(&turned.start, place);
                let differing: Vec<usize> =
                    (0..64).filter(|&cell| tile[cell] != goal[cell]).collect();
                odd_cells.extend(differing.first().filter(|_| differing.len() == 1));
            }
        }
    }
    for line in [0, 7] {
        assert!(odd_cells.iter().any(|cell: &usize| cell / 8 == line));
        assert!(odd_cells.iter().any(|cell| cell % 8 == line));
    }
}

#[test]
fn a_picture_for_a_player_has_bands_and_one_way_up() {
    let changes = |generator: Generator| {
        let mut changes = Vec::new();
        for (puzzle, _) in cases(generator.par(1..=1), 10) {
            let picture = puzzle.face().picture().unwrap();
            assert!((0..9).all(|place| picture.period(place) == 4));
            changes.push(
                picture
                    .goal
                    .chunks(8)
                    .flat_map(|row| row.windows(2))
                    .filter(|pair| pair[0] != pair[1])
                    .count(),
            );
        }
        changes
    };
    let (bands, noise) =
        (changes(Generator::new(Kind::Gears)), changes(Generator::new(Kind::Gears).noise()));
    assert!(bands.iter().max() < noise.iter().min(), "{bands:?} {noise:?}");
}

#[test]
fn boards_grow_evenly() {
    let pack = cases(Generator::new(Kind::Pipes).size(2, 3).growing_to(4, 7), 5);
    let sizes: Vec<_> = pack.iter().map(|(puzzle, _)| puzzle.size()).collect();
    assert_eq!(sizes, [(2, 3), (2, 4), (3, 5), (3, 6), (4, 7)]);
    let too_large = Generator::new(Kind::Sudoku).size(2, 2).growing_to(17, 17).cases(9);
    assert!(matches!(too_large.case(1, &mut solver()), Err(GenerateError::Invalid(_))));
}

#[test]
fn pipes_with_loops_have_their_par_and_one_solution() {
    for rule in [PipeRule::Closed, PipeRule::Connected] {
        let pack = cases(Generator::new(Kind::Pipes).size(4, 4).rule(rule).unique().par(3..=8), 12);
        let mut has_loop = false;
        for (puzzle, par) in pack {
            assert_eq!((naive::solved_boards(&puzzle).len(), naive::free_par(&puzzle)), (1, par));
            let pipes = puzzle.face().pipes().unwrap();
            assert_eq!(pipes.rule, rule);
            has_loop |= pipes.openings.iter().map(|sides| sides.count()).sum::<usize>() >= 2 * 16;
        }
        assert!(has_loop, "{rule:?}");
    }
}

#[test]
fn pipes_take_the_reasoning_that_was_asked_for() {
    for &reasoning in crate::Reasoning::ALL {
        for (puzzle, _) in cases(Generator::new(Kind::Pipes).size(6, 6).reasoning(reasoning), 3) {
            assert_eq!(solver().analyze(&puzzle).reasoning, Some(reasoning));
            assert_eq!(naive::solved_boards(&puzzle).len(), 1, "{}", shown(&puzzle));
        }
    }
}

#[test]
fn a_start_that_reaches_the_ceiling_needs_no_table() {
    for (generator, par) in
        [(Generator::new(Kind::Sudoku), 32), (Generator::new(Kind::Dials).size(6, 6), 108)]
    {
        let (_, answer) = generator.seed(1).hardest().case(1, &mut solver()).unwrap();
        assert_eq!(answer.par(), Some(par));
    }
}

#[test]
fn the_hardest_start_is_at_the_greatest_distance() {
    for (face, drive) in kinds() {
        let models = (0..8).map(|seed| Dice::new(seed).small(face, drive));
        for model in models.filter(|model| naive::par(model).is_some()) {
            let (puzzle, answer) =
                Generator::like(model.clone()).hardest().case(1, &mut solver()).unwrap();
            let greatest = solver().distances(&puzzle).unwrap().counts.len() as u64 - 1;
            assert!(answer.par() == Some(greatest), "{}", shown(&model));
            assert_eq!(naive::par(&puzzle), Some(greatest));
        }
    }
}

#[test]
fn a_new_start_between_stops_is_not_already_solved() {
    let models = [
        "start = '0 1 2'\ngoal = 'same'",
        "start = '3 1 0'\ngoal = 'same'",
        "start = '0 0 0'\ngoal = '4 * *'\n[links]\npattern = '1 1 1'",
        "start = '0 0 3'\ngoal = 'same'\n[links.moves]\nA = 'r1c1'\nB = 'r1c2'",
    ];
    for keys in models {
        let model = format!("[dials]\npositions = 5\nstops = true\n{keys}").parse().unwrap();
        let (puzzle, par) = cases(Generator::like(model), 1).remove(0);
        assert!(par > Some(0) && naive::par(&puzzle) == par, "{keys}");
    }
}
