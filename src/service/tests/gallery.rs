//! The games to start from, and their empty boards.

use serde_json::{Value, json};

use super::ask;
use crate::service::edit::emptied;
use crate::{Example, Mechanism, Puzzle};

fn exhibits() -> Vec<Value> {
    serde_json::from_value(ask(json!({ "ask": "gallery" })).unwrap()["examples"].take()).unwrap()
}

fn parsed(text: &Value) -> Puzzle {
    text.as_str().unwrap().parse().unwrap()
}

#[test]
fn the_gallery_begins_with_the_common_games_and_has_every_example() {
    let exhibits = exhibits();
    let shelved = |exhibit: &Value| format!("{} {}", exhibit["shelf"], exhibit["name"]);
    let first: Vec<String> = exhibits[..7].iter().map(shelved).collect();
    assert_eq!(
        first.join(", ").replace('"', ""),
        "common lights-out, common lock, common net, common genshin-cubes, contest rocket, \
         contest sudoku, more geared-sudoku"
    );
    assert_eq!(exhibits.len(), Example::ALL.len());
}

#[test]
fn an_empty_board_has_the_game_and_nothing_of_the_level() {
    for exhibit in exhibits() {
        let (sample, empty) = (parsed(&exhibit["text"]), parsed(&exhibit["empty"]));
        assert!(empty.warnings().is_empty());
        let (sample, empty) = (sample.to_draft(), empty.to_draft());
        let mut pieces = empty.rows.iter().flatten().flatten();
        let first = pieces.next().unwrap();
        assert!(pieces.all(|piece| piece == first) && first.teeth.is_empty(), "{empty:?}");
        assert!(first.goal.iter().all(|goal| *goal == first.look));

        let mut game = sample;
        game.rows = empty.rows.clone();
        if matches!(game.mechanism, Mechanism::OnTiles(_)) {
            game.mechanism = Mechanism::Free;
        }
        assert_eq!(empty, game);
    }
}

#[test]
fn an_empty_board_is_resized_to_an_empty_board_without_losses() {
    for exhibit in exhibits() {
        let view = ask(json!({ "ask": "view", "puzzle": exhibit["empty"] })).unwrap();
        for control in exhibit["sizes"].as_array().unwrap() {
            let least = control["range"][0].as_u64().unwrap();
            for count in [least, 3, 4, 7] {
                let mut size = view["form"]["size"].clone();
                for axis in control["axes"].as_array().unwrap() {
                    size[axis.as_u64().unwrap() as usize] = json!(count);
                }
                let edit = json!({ "do": "resize", "size": size });
                let resized =
                    ask(json!({ "ask": "edit", "puzzle": exhibit["empty"], "edit": edit }));
                let resized = resized.unwrap();
                assert_eq!(resized["losses"], json!([]), "{} at {size}", exhibit["name"]);
                let board = parsed(&resized["text"]);
                assert_eq!(emptied(&board).unwrap(), board);
                if board.face().sudoku().is_some() {
                    let keys = resized["form"]["symbols"].as_array().unwrap();
                    assert_eq!(keys.len() as u64, count * count);
                }
            }
        }
    }
}
