//! Tiles astray, lasting mistakes and typing slips.

use rand::seq::IndexedRandom;

use super::on_small_puzzles;
use crate::puzzle::{Move, Position, Puzzle, Tile};
use crate::testing::{PuzzleFile, limits, naive, shown, solver};
use crate::{Generator, Kind, Solver};

#[test]
fn a_tile_is_astray_if_no_reachable_solved_board_shows_it_so() {
    let (mut astray, mut cleared) = (0, 0);
    on_small_puzzles(12, |dice, puzzle| {
        let positions = naive::reachable(puzzle).map(|(position, _)| position);
        let solutions: Vec<Position> = positions.filter(Position::is_solved).collect();
        let (mut now, mut played) = (puzzle.start(), Vec::new());
        for _ in 0..6 {
            let Some(next) = now.legal_moves().choose(&mut dice.0).cloned() else { return };
            now.play(&next).unwrap();
            played.push(next);

            let board = puzzle.board();
            let look =
                |position: &Position, at| position.turned[at] % puzzle.face().period(board, at);
            let turned: Vec<_> = board.tiles().filter(|&at| look(&now, at) != 0).collect();
            let is_astray =
                |&&at: &&usize| solutions.iter().all(|end| look(end, at) != look(&now, at));
            let expected: Vec<Tile> =
                turned.iter().filter(is_astray).map(|&at| board.name(at)).collect();
            let hint = solver().hint(puzzle, &played).unwrap();
            assert_eq!(
                hint.astray.as_deref(),
                Some(&expected[..]),
                "{played:?}\n{}",
                shown(puzzle)
            );
            assert_eq!(hint.limit, None);
            astray += expected.len();
            cleared += turned.len() - expected.len();
        }
    });
    assert!(astray > 100 && cleared > 100);
}

#[test]
fn a_large_board_with_every_tile_turned_takes_little_work() {
    let generator = Generator::new(Kind::Pipes).size(25, 25).seed(1);
    let puzzle = generator.case(1, &mut solver()).unwrap().0;
    let played: Vec<Move> = puzzle.tiles().map(|tile| Move::new(tile, 1)).collect();
    let hint =
        |work| Solver::with_limits(limits().work(Some(work))).hint(&puzzle, &played).unwrap();
    assert!(hint(1 << 22).astray.as_deref().unwrap().len() > 300);
    assert_eq!(hint(700).astray.as_deref(), None);
}

#[test]
fn a_move_that_came_to_nothing_is_no_lasting_mistake() {
    let mistakes = |puzzle: &Puzzle, moves: &str| {
        let hint = solver().hint(puzzle, &puzzle.parse_moves(moves).unwrap()).unwrap();
        let first = hint.mistake.as_ref().map(|mistake| mistake.number);
        [first, hint.mistake.and_then(|mistake| Some(mistake.lasting?.0))]
    };
    let dials = || PuzzleFile::dials("0 3 0", "0").with_move("A", "r1c1");
    let linked = dials().with_move("B", "r1c2").with_move("C", "r1c3").puzzle();
    assert_eq!(mistakes(&linked, "A+4"), [Some(1), None]);
    assert_eq!(mistakes(&linked, "B+5"), [Some(2), None]);
    assert_eq!(mistakes(&linked, "A+2 B C A+2"), [Some(1), Some(4)]);
    let geared: Puzzle =
        "[dials]\nstart = '0 3'\ngoal = 0\n[gears]\nteeth = 'U -'".parse().unwrap();
    assert_eq!(mistakes(&geared, "r1c1+3 r1c1 r1c2+2"), [Some(1), Some(6)]);
}

#[test]
fn the_dials_to_check_are_those_whose_change_makes_the_board_solvable() {
    let mut cured = 0;
    on_small_puzzles(12, |_, puzzle| {
        let answer = solver().solve(puzzle);
        let (None, Some(dials)) = (answer.length(), puzzle.face().dials()) else { return };
        let slips = solver().suspects(puzzle, answer.reason_tiles());
        let is_cure = |&place: &usize| {
            (0..dials.positions).any(|value| {
                let mut other = dials.clone();
                other.start[place] = value;
                naive::par(&puzzle.with(|parts| parts.face = other.into())).is_some()
            })
        };
        let cures: Vec<Tile> =
            puzzle.board().tiles().filter(is_cure).map(|at| puzzle.board().name(at)).collect();
        let expected = if cures.is_empty() { answer.reason_tiles() } else { &cures };
        assert_eq!(
            (&slips.tiles[..], slips.each_would_do),
            (expected, !cures.is_empty()),
            "{}",
            shown(puzzle)
        );
        cured += cures.len();
    });
    assert!(cured > 0);
}

#[test]
fn a_mistyped_pipe_is_found() {
    let puzzle = PuzzleFile::pipes("R LR LRD LR L").puzzle();
    let mut answer = solver().solve(&puzzle);
    solver().find_slips(&puzzle, &mut answer);
    assert_eq!(answer.suspects(), [Tile::new(1, 3)]);
    assert!(answer.to_string().contains("Check r1c3: a change to it alone"), "{answer}");
}

#[test]
fn the_way_out_of_a_dead_end_is_the_shortest_or_says_that_it_may_not_be() {
    let sliders: Puzzle =
        "[dials]\nstops = true\npositions = 30\nstart = '0 0'\ngoal = '29 9'".parse().unwrap();
    for undo in 1..=20 {
        let played = sliders.parse_moves(&format!("r1c1+2 r1c2+{}", 9 + undo)).unwrap();
        let impasse = solver().hint(&sliders, &played).unwrap().impasse;
        assert_eq!(impasse, Some(crate::Impasse::DeadEnd { undo, limit: None }));

        for work in (0..200).step_by(7) {
            let mut hasty = crate::Solver::with_limits(crate::Limits::new().work(Some(work)));
            let Some(impasse) = hasty.hint(&sliders, &played).unwrap().impasse else { continue };
            assert!(impasse.undo() == Some(undo) || impasse.limit().is_some(), "{impasse}");
            assert!(impasse.undo().is_none_or(|enough| enough >= undo), "{impasse}");
        }
    }
}

#[test]
fn messages_name_tiles_and_moves_as_the_game_does() {
    let words = "[words]\ntile = 'plate'\n[words.names]\nr1c1 = 'the top plate'";
    let plates = |rules: &str| format!("{rules}\n{words}").parse::<Puzzle>().unwrap();
    let verdict = |puzzle: &Puzzle| {
        let mut answer = solver().solve(puzzle);
        solver().find_slips(puzzle, &mut answer);
        answer.to_string()
    };
    let refusal = |puzzle: &Puzzle, moves| {
        puzzle.replay(puzzle.parse_moves(moves).unwrap()).err().unwrap().rule().to_owned()
    };

    let linked = plates("[dials]\nstart = '1 0'\ngoal = 0\n[links]\npattern = 'cross'");
    assert!(verdict(&linked).contains("Check the top plate and plate 2:"));
    let locked = plates("locked = 'r1c2'\n[dials]\nstart = '0 1'\ngoal = 0");
    assert!(verdict(&locked).starts_with("Unsolvable: plate 2 is wrong, but locked."));
    assert_eq!(refusal(&locked, "r1c2"), "plate 2 is locked");

    let rules = "[dials]\nstops = true\nstart = '0 3'\ngoal = 3\n[links.moves]\nA = 'r1c2'";
    let lever: Puzzle = format!("{rules}\n{words}\nA = 'the lever'").parse().unwrap();
    assert_eq!(refusal(&lever, "A"), "the lever takes plate 2 past its end stop");
    assert_eq!(refusal(&lever, "A-1"), "moves only go the other way");
}
