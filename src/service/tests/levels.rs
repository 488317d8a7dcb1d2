//! A new level always has something to do.

use serde_json::{Value, json};

use super::ask;
use crate::service::edit::{emptied, size_of};
use crate::service::levels::come_in_any_size;
use crate::service::wire::file_text;
use crate::{Example, Puzzle};

fn level(model: &Puzzle, size: (u32, u32), par: Option<u64>) -> Result<Puzzle, String> {
    let wish = json!({ "size": size, "par": par, "seed": 1 });
    let model = file_text(model).unwrap();
    let level: Value =
        ask(json!({ "ask": "level", "puzzle": model, "wish": wish, "seconds": 60 }))?;
    let level: Puzzle = level.as_str().unwrap().parse().unwrap();
    assert!(!level.start().is_solved(), "{model}");
    Ok(level)
}

fn of_its_own_size(model: &Puzzle, par: Option<u64>) -> Result<Puzzle, String> {
    level(model, size_of(&model.to_draft()), par)
}

#[test]
fn no_level_is_solved_at_any_small_size() {
    for example in Example::ALL {
        let model = example.puzzle().unwrap();
        assert!(of_its_own_size(&model, Some(0)).unwrap_err().contains("at least one move"));
        if !come_in_any_size(&model.to_draft()) {
            continue;
        }
        level(&model, (2, 2), None).expect(example.name);
        for size in [(1, 1), (1, 2), (2, 1)] {
            // These may be refused.
            _ = level(&model, size, None);
        }
    }
}

#[test]
fn a_board_that_is_always_solved_has_no_levels() {
    for name in ["genshin-cubes", "net"] {
        let model = Example::find(name).unwrap().puzzle().unwrap();
        assert!(level(&model, (1, 1), None).unwrap_err().contains("solved however it starts"));
    }
}

#[test]
fn every_empty_board_has_levels() {
    for example in Example::ALL {
        let empty = emptied(&example.puzzle().unwrap()).unwrap();
        let level = of_its_own_size(&empty, Some(2)).expect(example.name);
        assert_eq!(level.rules(), empty.rules());
        let has_teeth = |teeth: &[crate::Sides]| teeth.iter().any(|sides| !sides.is_empty());
        assert!(level.drive().all_teeth().is_none_or(has_teeth));
    }
}

#[test]
fn a_board_with_a_slip_has_levels() {
    for model in [
        "[dials]\npositions = 2\nstart = '1 0'\ngoal = 0\n[links]\npattern = 'cross'",
        "[pipes]\ntiles = 'R LR LRD L'\n[gears]\nteeth = 'R L - -'",
        "[sudoku]\ngrid = ['1134', '3412', '2143', '4321']\n[gears]\nteeth = ['R L', '- -']",
        "[picture]\nstart = ['## #.', '#. ..']\ngoal = ['#. #.', '.. ..']\n[gears]\nteeth = 'R L'",
    ] {
        of_its_own_size(&model.parse().unwrap(), None).expect(model);
    }
}
