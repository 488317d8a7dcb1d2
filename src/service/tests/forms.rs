//! What the editor puts first for each game.

use serde_json::{Value, json};

use super::ask;
use crate::Example;

fn form(name: &str) -> Value {
    let puzzle = Example::find(name).unwrap().text;
    ask(json!({ "ask": "view", "puzzle": puzzle })).unwrap()["form"].take()
}

fn main_ones(list: &Value, key: &str) -> String {
    let main = list.as_array().unwrap().iter().filter(|entry| entry["isMain"] == true);
    main.map(|entry| entry[key].as_str().unwrap()).collect::<Vec<_>>().join("; ")
}

fn control(name: &str, label: &str) -> Value {
    let controls = form(name)["controls"].take();
    controls.as_array().unwrap().iter().find(|it| it["label"] == label).unwrap().clone()
}

#[test]
fn a_game_puts_its_own_sizes_settings_and_tools_first() {
    let lights = "Solved when; A press switches; A press reaches across opposite edges; Title";
    let pipes = "Solved when; Pipes turn; Pipes join across opposite edges; Title";
    let symbols = "Symbols, in the order in which they come round; Title";
    for (name, sizes, controls, tools) in [
        ("lights-out", "Rows; Columns", lights, "values"),
        ("lock", "Plates", "Holes; Goal hole; Title", "values; wiring"),
        ("genshin-cubes", "Cubes", "Positions; Solved when; Title", "values; wiring"),
        ("pillars", "Pillars", symbols, "values; values; wiring"),
        ("plumber", "Rows; Columns", pipes, "pipes; terminals"),
        ("rubiks-clock", "", "Title", "values"),
        ("compass", "", "Positions; Solved when; Title", "values; wiring"),
        ("rocket", "Rows; Columns", "Cells along a tile; Title", "picture; turn; teeth"),
        ("sudoku", "Boxes along a side", "Boxes turn; Title", "symbols; turn"),
    ] {
        let form = form(name);
        assert_eq!(main_ones(&form["sizes"], "label"), sizes);
        assert_eq!(main_ones(&form["controls"], "label"), controls);
        assert_eq!(main_ones(&form["tools"], "kind"), tools);
    }
}

#[test]
fn every_example_has_few_main_settings_and_each_choice_lists_its_present_value() {
    for example in Example::ALL {
        let controls = form(example.name)["controls"].take();
        assert!(main_ones(&controls, "label").split("; ").count() <= 4, "{}", example.name);
        for control in controls.as_array().unwrap() {
            let choices = control["choices"].as_array().unwrap();
            let is_listed = choices.iter().any(|choice| choice[0] == control["setting"]);
            assert!(choices.is_empty() || is_listed, "{control}");
        }
    }
}

#[test]
fn goals_are_offered_in_the_games_words() {
    let choices = |name| {
        let choices = control(name, "Solved when")["choices"].take();
        choices.as_array().unwrap().iter().map(|choice| choice[1].clone()).collect::<Vec<_>>()
    };
    assert_eq!(choices("lights-out"), ["All are off", "All are on", "All are alike"]);
    assert_eq!(choices("genshin-cubes")[..2], ["All face the same way", "All show N"]);
    assert!(!form("lights-out")["controls"].to_string().contains("turns"));

    let lock = Example::find("lock").unwrap().text;
    let edit = json!({ "do": "set", "setting": control("lock", "Goal hole")["choices"][1][0] });
    let edited = ask(json!({ "ask": "edit", "puzzle": lock, "edit": edit })).unwrap();
    let wanted = lock.replace("goal = \"4\"", "goal = \"2\"").parse::<crate::Puzzle>().unwrap();
    assert_eq!(edited["text"].as_str().unwrap().parse::<crate::Puzzle>().unwrap(), wanted);
    assert_eq!(edited["losses"], json!([]));
}

#[test]
fn tiles_and_moves_have_their_labels() {
    assert_eq!(form("sudoku")["nouns"], json!(["box", "boxes"]));
    assert_eq!(form("lock")["tileLabels"][1], json!([[2, 1], "plate 2"]));
    assert_eq!(form("net")["tileLabels"], json!([]));
    assert_eq!(form("compass")["tileLabels"][0], json!([[1, 1], "the inner ring"]));
    assert_eq!(form("compass")["moveNames"][0], json!(["inner_middle", "inner + middle"]));
}

#[test]
fn hexagons_have_every_piece_with_its_turns_in_order() {
    let pieces = form("hex-pipes")["pipes"][0]["pieces"].take();
    let pieces = serde_json::from_value::<Vec<Vec<u8>>>(pieces).unwrap().concat();
    assert_eq!(pieces.len(), 64);
    assert_eq!(pieces[..13], [0, 1, 2, 4, 8, 16, 32, 3, 6, 12, 24, 48, 33]);
}
