//! Edits and new levels, one kind at a time.

use serde_json::{Value, json};

use super::ask;
use crate::{Draft, Example, Look, Puzzle, Solver};

fn edited(puzzle: &str, edits: &[Value]) -> Result<Puzzle, String> {
    let mut text = json!(puzzle);
    for edit in edits {
        text = ask(json!({ "ask": "edit", "puzzle": text, "edit": edit }))?["text"].take();
    }
    Ok(text.as_str().unwrap().parse().unwrap())
}

fn assert_edits(before: &str, edits: &[Value], after: &str) {
    assert_eq!(edited(before, edits).unwrap(), after.parse().unwrap());
}

#[test]
fn a_wall_is_the_same_from_either_side() {
    let pipes = "[pipes]\ntiles = 'R L'";
    let from_the_left = json!({ "do": "wall", "at": [1, 1], "side": 2 });
    let from_the_right = json!({ "do": "wall", "at": [1, 2], "side": 0 });
    assert_edits(
        pipes,
        std::slice::from_ref(&from_the_right),
        &format!("{pipes}\nwalls = 'r1c1R'"),
    );
    assert_edits(pipes, &[from_the_left, from_the_right], pipes);
}

#[test]
fn wiring_a_pattern_keeps_the_other_tiles_moves() {
    let dials = "[dials]\nstart = '0 1 2'\ngoal = 0\n";
    let wire = json!({ "do": "wire", "handle": "r1c1", "at": [1, 3], "by": -1 });
    let moves = "r1c1 = 'r1c1 r1c2 r1c3-1'\nr1c2 = 'r1c1 r1c2 r1c3'\nr1c3 = 'r1c2 r1c3'";
    let before = format!("{dials}[links]\npattern = 'cross'");
    assert_edits(&before, &[wire], &format!("{dials}[links.moves]\n{moves}"));
}

#[test]
fn an_inlet_moves_with_its_edge() {
    let path = |tiles, end| {
        format!("[pipes]\ntiles = '{tiles}'\nrule = 'path'\nterminals = 'r1c1L {end}R'")
    };
    let resize = |columns| [json!({ "do": "resize", "size": [1, columns] })];
    assert_edits(&path("LR LR", "r1c2"), &resize(3), &path("LR LR -", "r1c3"));
    assert_edits(&path("LR LR", "r1c2"), &resize(1), &path("LR", "r1c1"));
}

#[test]
fn an_edit_that_leaves_no_puzzle_is_refused_in_the_librarys_words() {
    let gears = [json!({ "do": "set", "setting": { "drive": "gears" } })];
    let refusal = edited("[dials]\npositions = 3\nstart = '0'\ngoal = 0", &gears).unwrap_err();
    assert!(refusal.contains("gears need four positions"));
}

#[test]
fn every_example_can_grow_and_shrink() {
    for example in Example::ALL {
        let view = ask(json!({ "ask": "view", "puzzle": example.text })).unwrap();
        let size: [u32; 2] = serde_json::from_value(view["form"]["size"].clone()).unwrap();
        let resize = |size| json!({ "do": "resize", "size": size });
        let grown = edited(example.text, &[resize(size.map(|side| side + 1))]).unwrap();
        let back =
            edited(example.text, &[resize(size.map(|side| side + 1)), resize(size)]).unwrap();
        let count = example.puzzle().unwrap().tiles().count();
        assert!(grown.tiles().count() > count && back.tiles().count() == count, "{}", example.name);
    }
}

#[test]
fn every_example_has_new_levels_of_a_wanted_par() {
    for example in Example::ALL {
        let view = ask(json!({ "ask": "view", "puzzle": example.text })).unwrap();
        let wish = json!({ "size": view["form"]["size"], "par": 3, "seed": 1 });
        let level =
            ask(json!({ "ask": "level", "puzzle": example.text, "wish": wish, "seconds": 60 }));
        let level: Puzzle = level.expect(example.name).as_str().unwrap().parse().unwrap();
        assert_eq!(Solver::new().solve(&level).par(), Some(3), "{}", example.name);
        assert_eq!(level.rules(), example.puzzle().unwrap().rules());
    }
}

fn level(model: &str, size: [u32; 2]) -> Result<Draft, String> {
    let wish = json!({ "size": size, "par": 2, "seed": 1 });
    let level = ask(json!({ "ask": "level", "puzzle": model, "wish": wish, "seconds": 60 }))?;
    Ok(level.as_str().unwrap().parse::<Puzzle>().unwrap().to_draft())
}

#[test]
fn a_level_of_another_size_is_of_the_same_game() {
    let geared_cubes = "notes = 'Face the door.'\n[dials]\nsymbols = 'N E S W'\nstart = 'N E'\ngoal = 'same'\n[gears]\nteeth = 'R L'";
    for text in Example::ALL.iter().map(|example| example.text).chain([geared_cubes]) {
        let text = text.to_owned();
        let model = text.parse::<Puzzle>().unwrap().to_draft();
        if !crate::service::levels::come_in_any_size(&model) {
            assert!(level(&text, [2, 2]).unwrap_err().contains("keep its size"));
            continue;
        }
        for size in [[2, 2], [3, 3]] {
            let mut level = level(&text, size).expect(&text);
            assert_eq!(crate::service::edit::size_of(&level), size.into());
            let sides =
                |draft: &Draft| draft.terminals.iter().map(|&(_, side)| side).collect::<Vec<_>>();
            assert_eq!(sides(&level), sides(&model));
            (level.rows, level.terminals) = (model.rows.clone(), model.terminals.clone());
            assert_eq!(level, model);
        }
    }
}

#[test]
fn a_new_level_keeps_the_goal_and_the_symbols() {
    let gears = level("[dials]\nstart = '0 1'\ngoal = 2\n[gears]\nteeth = 'R L'", [3, 3]).unwrap();
    assert!(gears.rows.iter().flatten().flatten().all(|piece| piece.goal == Some(Look::Dial(2))));

    let sudoku = level("[sudoku]\ngrid = ['abcd', 'cdab', 'badc', 'dcba']", [2, 2]).unwrap();
    let form =
        serde_json::to_value(crate::service::form::Form::of(&sudoku.build().unwrap()).unwrap())
            .unwrap();
    assert_eq!(form["symbols"], json!(["a", "b", "c", "d"]));
}

#[test]
fn wiring_goes_between_names_and_tiles_whole() {
    let drive = |name| json!({ "do": "set", "setting": { "drive": name } });
    let start = "0 0 0 0 0 0 ".repeat(5);
    let lights =
        format!("[dials]\npositions = 2\nstart = '{start}'\ngoal = 1\n[links]\npattern = 'cross'");
    let by_way_of_names = edited(&lights, &[drive("named"), drive("tiles")]);
    assert_eq!(by_way_of_names.unwrap(), edited(&lights, &[drive("tiles")]).unwrap());
}

#[test]
fn pipes_and_patterns_each_have_their_own_switch_for_wrapping() {
    let switches = |edits: &[Value]| {
        let puzzle = edited("[pipes]\ntiles = 'LR LR LR LR'\nwrap = true", edits).unwrap();
        let form = serde_json::to_value(crate::service::form::Form::of(&puzzle).unwrap()).unwrap();
        let controls = form["controls"].as_array().unwrap();
        let value = |key| controls.iter().find_map(|control| control["setting"].get(key));
        json!([value("wrapsPipes"), value("wrapsPattern")])
    };
    let cross = json!({ "do": "set", "setting": { "drive": "cross" } });
    let wrap = json!({ "do": "set", "setting": { "wrapsPattern": true } });
    assert_eq!(switches(&[]), json!([true, null]));
    assert_eq!(switches(std::slice::from_ref(&cross)), json!([true, false]));
    assert_eq!(switches(&[cross, wrap]), json!([true, true]));
}

fn example(name: &str) -> &'static str {
    Example::find(name).unwrap().text
}

fn turned_by(puzzle: &Puzzle, handle: &str) -> String {
    let file = crate::testing::shown(puzzle);
    let trial = ask(json!({ "ask": "wiring", "puzzle": file, "handle": handle })).unwrap();
    let name = |turn: &Value| format!("r{}c{}", turn[0][0], turn[0][1]);
    trial["effect"].as_array().unwrap().iter().map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn four_cubes_of_three_positions_have_no_fifth_to_hit() {
    let mut edits = vec![
        json!({ "do": "resize", "size": [1, 4] }),
        json!({ "do": "set", "setting": { "positions": 3 } }),
    ];
    let value = |(column, value)| json!({ "do": "value", "layer": "start", "at": [1, column], "value": value });
    edits.extend((1..).zip([0, 0, 0, 2]).map(value));
    let cubes = edited(example("genshin-cubes"), &edits).unwrap();
    assert_eq!(Solver::new().solve(&cubes).grouped_moves(), cubes.parse_moves("r1c2+2").unwrap());
}

#[test]
fn a_named_move_goes_with_any_tile_that_it_turns() {
    let rings = edited(example("compass"), &[json!({ "do": "resize", "size": [1, 2] })]).unwrap();
    let moves: Vec<_> =
        crate::Game::new(rings).legal_moves().iter().map(ToString::to_string).collect();
    assert_eq!(moves, ["inner_middle"]);
}

#[test]
fn no_tile_stands_in_for_a_named_move() {
    let by_tile = json!({ "do": "set", "setting": { "drive": "tiles" } });
    let rings = edited(example("compass"), &[by_tile]).unwrap();
    assert_eq!(turned_by(&rings, "r1c1"), "r1c1");
}

#[test]
fn a_mark_that_is_taken_back_leaves_the_pattern() {
    let mark = json!({ "do": "wire", "handle": "r1c1", "at": [3, 3] });
    let wrapping = format!("{}wrap = true", example("lights-out"));
    for lights in [example("lights-out"), example("row-column"), &wrapping] {
        assert_edits(lights, &[mark.clone(), mark.clone()], lights);
    }
}

#[test]
fn new_tiles_get_the_moves_that_most_tiles_have() {
    let mark = json!({ "do": "wire", "handle": "r1c1", "at": [3, 3] });
    let resize = |size| json!({ "do": "resize", "size": size });
    let lights = edited(example("lights-out"), &[mark, resize([6, 5])]).unwrap();
    assert_eq!(turned_by(&lights, "r6c1"), "r5c1 r6c1 r6c2");
    assert_eq!(turned_by(&lights, "r5c1"), "r4c1 r5c1 r5c2 r6c1");
    assert_eq!(turned_by(&lights, "r1c1"), "r1c1 r1c2 r2c1 r3c3");

    let pillars = edited(example("pillars"), &[resize([1, 6])]).unwrap();
    assert_eq!(turned_by(&pillars, "r1c6"), "r1c6");
    assert_eq!(turned_by(&pillars, "r1c3"), "");
}

#[test]
fn dials_keep_their_numbers_when_their_positions_change() {
    let set = |setting| [json!({ "do": "set", "setting": setting })];
    let lock = example("lock");
    assert_edits(lock, &set(json!({ "positions": 8 })), &lock.replace("6 7", "6 7 8"));

    let from_one = "[dials]\nstart = '1 2 3'\ngoal = 3\n";
    let three = format!("{from_one}positions = 3");
    assert_edits(
        &three,
        &set(json!({ "positions": 4 })),
        &format!("{from_one}symbols = '1 2 3 4'"),
    );
    let sliders = format!("{from_one}symbols = '1 2 3'\nstops = true");
    assert_edits(&three, &set(json!({ "hasStops": true })), &sliders);
}

#[test]
fn the_last_move_does_not_go_with_its_tile() {
    let one_ring = [json!({ "do": "resize", "size": [1, 1] })];
    assert!(edited(example("compass"), &one_ring).unwrap_err().contains("no move would be left"));
}

#[test]
fn a_picture_is_drawn_once_and_then_turned() {
    let picture = |start: [&str; 2], goal: [&str; 2], teeth: &str| {
        format!("[picture]\nstart = {start:?}\ngoal = {goal:?}\n[gears]\nteeth = '{teeth}'")
    };
    let draw = |cell| json!({ "do": "cell", "layer": "goal", "at": [1, 1], "cell": cell });
    let turn = json!({ "do": "step", "layer": "start", "at": [1, 1] });
    let blank = picture([".. ..", ".. .."], [".. ..", ".. .."], "U -");
    let drawn = picture([".# ..", ".# .."], ["## ..", ".. .."], "R -");
    assert_edits(&blank, &[draw([0, 0]), turn, draw([0, 1])], &drawn);

    let unlike = |goal| picture(["## ..", "#. .."], goal, "U -");
    assert_edits(&unlike(["#. ..", ".. .."]), &[draw([0, 1])], &unlike(["## ..", ".. .."]));
}

#[test]
fn a_step_turns_a_box_as_a_move_does() {
    let turn = json!({ "do": "step", "layer": "start", "at": [1, 2] });
    let sudoku: Puzzle = example("sudoku").parse().unwrap();
    let moved = sudoku.replay(sudoku.parse_moves("r1c2").unwrap()).unwrap().to_puzzle();
    assert_eq!(edited(example("sudoku"), &[turn]).unwrap(), moved);
}

#[test]
fn a_handle_is_tried_forwards_whatever_its_wiring() {
    let instruction = |puzzle: &str, handle: &str| {
        let request = json!({ "ask": "wiring", "puzzle": puzzle, "handle": handle });
        ask(request).unwrap()["instruction"].take()
    };
    assert_eq!(instruction(example("genshin-cubes"), "r1c2"), "Hit cube 2 once");
    assert_eq!(instruction(example("pillars"), "r1c3"), "Turn pillar 3 clockwise once");
    assert_eq!(instruction(example("compass"), "inner_outer"), "Rotate inner + outer once");
    assert_eq!(instruction(example("compass"), "lever"), "Rotate lever once");
    let against_its_plate = example("lock").replace("r5c1 = \"r5c1\"", "r5c1 = \"r5c1-1\"");
    assert_eq!(instruction(&against_its_plate, "r5c1"), "Move the pin of plate 5 right once");
}
