use crate::Tile;
use crate::puzzle::{PipeRule, Place, Side};
use crate::testing::random::Dice;
use crate::testing::{PuzzleFile, shown};

fn wrong(tiles: &str) -> String {
    let wrong = PuzzleFile::pipes(tiles).puzzle().start().wrong_tiles();
    wrong.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_loop_is_wrong_beside_a_loose_end_or_an_island() {
    assert_eq!(wrong("U -\nRD LD\nUR LU"), "r1c1 r2c1 r2c2 r3c1 r3c2");
    assert_eq!(wrong("R L\nRD LD\nUR LU"), "r1c1 r1c2 r2c1 r2c2 r3c1 r3c2");
}

#[test]
fn a_pipe_between_two_loops_is_not_wrong() {
    assert_eq!(wrong("┌┬─┬┐\n└┘-└┘"), "r1c1 r1c2 r1c4 r1c5 r2c1 r2c2 r2c4 r2c5");
}

/// A tile is on a loop if it can be left by one joint and reached again by another.
#[test]
fn under_tree_the_wrong_tiles_are_those_under_connected_and_those_on_loops() {
    let mut with_loops = 0;
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let size = dice.pick(&[(1, 1), (1, 3), (2, 2), (2, 4), (4, 4)]);
        let board = dice.board(size);
        let drawn = dice.puzzle(board, "pipes", "free");
        let mut pipes = drawn.face().pipes().unwrap().clone();
        pipes.separate.clear();
        for place in drawn.board().tiles() {
            pipes.openings[place] = Side::SQUARE.into_iter().filter(|_| dice.chance(0.8)).collect();
        }
        let under = |rule| {
            let face = crate::puzzle::Pipes { rule, ..pipes.clone() }.into();
            drawn.with(|parts| parts.face = face)
        };
        let (puzzle, board) = (under(PipeRule::Tree), drawn.board());

        let joint = |place: Place, side: Side| {
            let other = pipes.across(board, place, side)?;
            let are_open =
                pipes.openings[place].has(side) && pipes.openings[other].has(side.opposite());
            are_open.then_some(other)
        };
        let leads_back = |home: Place, out: Side| {
            let Some(first) = joint(home, out) else { return false };
            let mut reached = vec![first];
            for index in 0.. {
                let Some(&place) = reached.get(index) else { break };
                let sides =
                    Side::SQUARE.into_iter().filter(|&to| (place, to) != (first, out.opposite()));
                let new: Vec<Place> = sides.filter_map(|to| joint(place, to)).collect();
                reached
                    .extend(new.into_iter().filter(|at| !reached.contains(at)).collect::<Vec<_>>());
            }
            reached.contains(&home)
        };
        let on_loops =
            board.tiles().filter(|&at| Side::SQUARE.iter().any(|&out| leads_back(at, out)));
        let mut expected: Vec<Tile> = on_loops.map(|place| board.name(place)).collect();
        with_loops += usize::from(!expected.is_empty());
        expected.extend(under(PipeRule::Connected).start().wrong_tiles());
        expected.sort();
        expected.dedup();
        assert_eq!(puzzle.start().wrong_tiles(), expected, "{}", shown(&puzzle));
    }
    assert!(with_loops > 50, "{with_loops}");
}
