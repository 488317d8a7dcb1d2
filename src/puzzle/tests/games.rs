use crate::testing::random::{Dice, kinds};
use crate::testing::{PuzzleFile, naive, shown};
use crate::{Game, Move, Tile};

#[test]
fn a_game_stands_where_its_history_leads_whatever_was_taken_back() {
    for (face, drive) in kinds() {
        for seed in 0..20 {
            let mut dice = Dice::new(seed);
            let puzzle = dice.small(face, drive);
            let mut game = Game::new(puzzle.clone());
            for _ in 0..20 {
                let legal = game.legal_moves();
                let playable =
                    naive::moves(&puzzle).into_iter().filter(|next| game.effect(next).is_ok());
                assert_eq!(legal.len(), playable.count());
                if legal.is_empty() || dice.chance(0.3) {
                    let last = game.history().last().cloned();
                    assert_eq!(game.undo(), last);
                } else {
                    let next = &legal[usize::from(dice.below(legal.len() as u16))];
                    let repeated = next.with_steps(next.steps() * dice.pick(&[1, 1, 3]));
                    if game.play(&repeated).is_err() {
                        game.play(next).unwrap();
                    }
                }
                let end = puzzle.replay(game.history().cloned()).unwrap();
                assert_eq!(game.now(), &end.to_puzzle(), "{}", shown(&puzzle));
                assert_eq!(game.moves_played(), end.moves_played());
                assert_eq!(game.is_solved(), end.is_solved());
            }
        }
    }
}

#[test]
fn a_move_tells_what_it_would_turn_as_the_mesh_changes() {
    let game = Game::new(PuzzleFile::dials("0 0", "0").with("gears.teeth", "U L").puzzle());
    let (left, right) = (Tile::new(1, 1), Tile::new(1, 2));
    assert_eq!(game.effect(&Move::new(left, 1)).unwrap(), [(left, 1)]);
    assert_eq!(game.effect(&Move::new(left, 3)).unwrap(), [(left, 3), (right, -1)]);
}

#[test]
fn an_illegal_move_changes_nothing_and_tells_why() {
    let puzzle = PuzzleFile::dials("0 0", "0").with("locked", "r1c2").puzzle();
    let mut game = Game::new(puzzle.clone());
    game.play(&Move::new(Tile::new(1, 1), 2)).unwrap();
    for attempt in [Move::new(Tile::new(1, 2), 1), Move::named("A", 1)] {
        let illegal = game.play(&attempt).unwrap_err();
        assert_eq!((illegal.number(), illegal.attempt()), (3, &attempt));
        assert_eq!((game.moves_played(), game.history().count()), (2, 1));
    }
    assert_eq!(game.play(&Move::new(Tile::new(1, 2), 1)).unwrap_err().rule(), "r1c2 is locked");

    let unread = puzzle.parse_moves("r1c1, c9").unwrap_err();
    assert_eq!((unread.position(), unread.word()), (2, "c9"));
    let unnamed = "left".parse::<crate::Turns>().unwrap_err();
    assert_eq!((unnamed.found(), unnamed.choices()[0]), ("left", "clockwise"));
}
