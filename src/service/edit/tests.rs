//! Every edit on every example: it changes what was asked and no more, or says what else goes.

use serde_json::{Value, json};

use super::table::{Wiring, in_reading_order};
use super::{Edit, size_of};
use crate::puzzle::Family;
use crate::service::form::Form;
use crate::service::wire::file_text;
use crate::{Draft, Example, Mechanism, Puzzle, Tile};

/// What no example has.
const OTHER_BOARDS: [&str; 5] = [
    "locked = 'r2c2'\n[pipes]\ntiles = ['R LD', 'R LU']\nwalls = 'r1c1D r1c1L'\nwrap = true",
    "[pipes]\ntiles = ['LR LD _', 'R LU L']\nrule = 'path'\nterminals = 'r1c2R r2c1 r2c3'",
    "[dials]\nstart = ['1 0 2', '0 3 0']\ngoal = ['0 * 1', '0 0 *']\n[links]\npattern = '1 2 -1'\nwrap = true",
    "[dials]\nstart = ['1 0 2 0', '0 3 0 0']\ngoal = 0\n[links]\npattern = 'cross'\nwrap = true",
    "shape = 'hex'\n[pipes]\ntiles = ['E W+SW', 'NE+SE -']\nterminals = 'r2c1SE'",
];

fn boards() -> impl Iterator<Item = Puzzle> {
    let texts = Example::ALL.iter().map(|example| example.text).chain(OTHER_BOARDS);
    texts.map(|text| {
        let mut draft = text.parse::<Puzzle>().unwrap().to_draft();
        draft.notes = Some("Face the door.".into());
        draft.words.verb = Some("Nudge".into());
        draft.words.tile_names.insert(Tile::new(1, 1), "the first one".into());
        draft.build().unwrap()
    })
}

/// The puzzle as the app would store it, and the losses. `None` if the edit is refused.
fn try_edit(puzzle: &Puzzle, edit: &Value) -> Option<(Puzzle, Vec<String>)> {
    let edit: Edit = serde_json::from_value(edit.clone()).unwrap();
    let edited = edit.clone().apply_to(puzzle).ok()?;
    let losses = edit.losses(puzzle, &edited).iter().map(ToString::to_string).collect();
    Some((file_text(&edited).unwrap().parse().unwrap(), losses))
}

fn set(key: &str, value: impl Into<Value>) -> Value {
    json!({ "do": "set", "setting": { key: value.into() } })
}

fn at(tile: Tile) -> Value {
    json!([tile.row(), tile.column()])
}

/// The order in which a move lists its tiles plays no part.
fn plain(puzzle: &Puzzle) -> Draft {
    let mut draft = puzzle.to_draft();
    match &mut draft.mechanism {
        Mechanism::Named(moves) => moves.iter_mut().for_each(|(_, it)| *it = in_reading_order(it)),
        Mechanism::OnTiles(moves) => {
            moves.iter_mut().for_each(|(_, it)| *it = in_reading_order(it))
        }
        _ => {}
    }
    draft
}

/// Each size, hole and setting that the app offers, with the edit by which a user would go back.
fn round_trips(puzzle: &Puzzle) -> Vec<(Value, Value)> {
    let draft = puzzle.to_draft();
    let form = serde_json::to_value(Form::of(puzzle).unwrap()).unwrap();
    let mut trips = Vec::new();
    for control in form["controls"].as_array().unwrap() {
        let own = &control["setting"];
        let (key, value) = own.as_object().unwrap().iter().next().unwrap();
        let choices = control["choices"].as_array().unwrap();
        let others = match value {
            _ if !choices.is_empty() => {
                choices.iter().map(|choice| choice[0][key].clone()).collect()
            }
            Value::Bool(_) => vec![json!(false), json!(true)],
            Value::Number(count) => {
                (0..3).map(|by| json!(count.as_u64().unwrap() + by - 1)).collect()
            }
            _ if key == "symbols" && value == "" => Vec::new(),
            _ => vec![json!(""), json!("a b"), json!("a b c d e")],
        };
        trips.extend(others.into_iter().map(|other| (set(key, other), set(key, value.clone()))));
    }

    let (rows, columns) = size_of(&draft);
    let resize = |rows, columns| json!({ "do": "resize", "size": [rows, columns] });
    let sizes = match super::is_sized_by_side(&draft) {
        true => vec![(rows - 1, rows - 1), (rows + 1, rows + 1)],
        false => {
            vec![(rows - 1, columns), (rows + 1, columns), (rows, columns - 1), (rows, columns + 1)]
        }
    };
    trips.extend(sizes.into_iter().map(|size| (resize(size.0, size.1), resize(rows, columns))));
    for (row, places) in (1..).zip(&draft.rows) {
        let holes = (1..=places.len()).map(|column| json!({ "do": "hole", "at": [row, column] }));
        trips.extend(holes.map(|hole| (hole.clone(), hole)));
    }
    trips
}

#[test]
fn there_and_back_gives_the_same_board_unless_a_loss_was_named() {
    let (mut lossless, mut lossy) = (0, 0);
    for puzzle in boards() {
        for (there, back) in round_trips(&puzzle) {
            let Some((edited, losses)) = try_edit(&puzzle, &there) else { continue };
            let trip = format!("{there} on {}", puzzle.rules());
            assert_eq!(edited.notes(), puzzle.notes(), "{trip}");
            let returned = try_edit(&edited, &back).map(|(returned, _)| plain(&returned));
            let is_same = returned == Some(plain(&puzzle));
            assert_eq!(is_same, losses.is_empty(), "{trip}: {losses:?}");
            *(if is_same { &mut lossless } else { &mut lossy }) += 1;
        }
    }
    assert!(lossless > 200 && lossy > 200, "{lossless} and {lossy}");
}

/// Puts back into an edited draft what the edit was asked to change.
type Restore = Box<dyn Fn(&mut Draft, &Draft)>;

/// Each edit of a tile, a wall, a terminal or a move.
fn small_edits(tile: Tile) -> Vec<(Value, Restore)> {
    let of_piece = |restore: fn(&mut crate::Piece, crate::Piece)| -> Restore {
        Box::new(move |edited, old| {
            restore(edited.piece_mut(tile).unwrap(), old.clone().piece_mut(tile).unwrap().clone());
        })
    };
    let of_all = |restore: fn(&mut crate::Piece, &crate::Piece)| -> Restore {
        Box::new(move |edited, old| {
            let pairs = super::tiles::pieces(edited).zip(old.rows.iter().flatten().flatten());
            pairs.for_each(|(piece, old)| restore(piece, old));
        })
    };
    let look = || of_piece(|piece, old| piece.look = old.look);
    let goal = || of_piece(|piece, old| piece.goal = old.goal);
    let looks = || of_all(|piece, old| piece.look = old.look.clone());
    let at = at(tile);
    let mut edits = vec![
        (json!({ "do": "pipe", "at": at, "piece": [3] }), look()),
        (json!({ "do": "opening", "at": at, "side": 1 }), look()),
        (json!({ "do": "separate", "at": at, "side": 0 }), look()),
        (json!({ "do": "lock", "at": at }), of_piece(|piece, old| piece.is_locked = old.is_locked)),
        (
            json!({ "do": "teeth", "at": at, "side": 0 }),
            of_piece(|piece, old| piece.teeth = old.teeth),
        ),
        (
            json!({ "do": "wall", "at": at, "side": 2 }),
            Box::new(|edited, old| edited.walls = old.walls.clone()),
        ),
        (
            json!({ "do": "terminal", "at": at, "side": 1 }),
            Box::new(|edited, old| edited.terminals = old.terminals.clone()),
        ),
        (json!({ "do": "fill", "layer": "start", "at": at }), looks()),
        (
            json!({ "do": "fill", "layer": "goal", "at": at }),
            of_all(|piece, old| piece.goal = old.goal.clone()),
        ),
        (json!({ "do": "clear" }), looks()),
    ];
    let look_and_teeth = of_piece(|piece, old| (piece.look, piece.teeth) = (old.look, old.teeth));
    let drawing = of_piece(|piece, old| (piece.look, piece.goal) = (old.look, old.goal));
    for (layer, after_step, after_value, after_cell) in
        [("start", look_and_teeth, look(), look()), ("goal", goal(), goal(), drawing)]
    {
        edits.push((json!({ "do": "step", "layer": layer, "at": at }), after_step));
        edits.push((json!({ "do": "value", "layer": layer, "at": at, "value": 1 }), after_value));
        edits.push((
            json!({ "do": "cell", "layer": layer, "at": at, "cell": [0, 1], "symbol": "1" }),
            after_cell,
        ));
    }
    edits
}

#[test]
fn a_small_edit_changes_nothing_else_unless_a_loss_was_named() {
    let mut checked = 0;
    for puzzle in boards() {
        let before = plain(&puzzle);
        for tile in [puzzle.tiles().next().unwrap(), puzzle.tiles().last().unwrap()] {
            for (edit, restore) in small_edits(tile) {
                let Some((edited, losses)) = try_edit(&puzzle, &edit) else { continue };
                let mut restored = plain(&edited);
                restore(&mut restored, &before);
                assert_eq!(restored == before, losses.is_empty(), "{edit} on {}", puzzle.rules());
                checked += 1;
            }
        }
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn an_edit_of_one_move_leaves_all_others() {
    let can_be_wired = |puzzle: &Puzzle| {
        puzzle.to_draft().mechanism != Mechanism::Gears && puzzle.shape().family() != Family::Mosaic
    };
    for puzzle in boards().filter(can_be_wired) {
        let before = puzzle.to_draft();
        let handles: Vec<String> = match &before.mechanism {
            Mechanism::Named(moves) => moves.iter().map(|(name, _)| name.clone()).collect(),
            _ => puzzle.tiles().map(|tile| tile.to_string()).collect(),
        };
        let (handle, others) = handles.split_first().unwrap();
        let effects = |draft: &Draft| {
            let wired = Wiring::of(draft).on(draft).unwrap();
            others.iter().map(|other| wired.effect_of(other)).collect::<Vec<_>>()
        };
        let edits = [
            json!({ "do": "wire", "handle": handle, "at": at(puzzle.tiles().last().unwrap()) }),
            json!({ "do": "removeMove", "handle": handle }),
            json!({ "do": "renameMove", "handle": handle, "name": "lever" }),
        ];
        for edit in edits {
            let Some((edited, _)) = try_edit(&puzzle, &edit) else { continue };
            let mut after = edited.to_draft();
            assert_eq!(effects(&after), effects(&before), "{edit} on {}", puzzle.rules());
            (after.mechanism, after.wraps_pattern) =
                (before.mechanism.clone(), before.wraps_pattern);
            let names_of_others = |draft: &Draft| -> Vec<Option<String>> {
                others.iter().map(|other| draft.words.move_names.get(other).cloned()).collect()
            };
            assert_eq!(names_of_others(&after), names_of_others(&before), "{edit}");
            after.words.move_names = before.words.move_names.clone();
            assert_eq!(after, before, "{edit}");
        }
    }
}

#[test]
fn a_mark_and_its_removal_give_the_same_board_unless_a_loss_was_named() {
    let like_a_cross = "[dials]\nstart = ['1 0', '0 0']\ngoal = 0\n[links]\npattern = 'row-column'";
    for puzzle in boards().chain([like_a_cross.parse().unwrap()]) {
        let handle = match puzzle.to_draft().mechanism {
            Mechanism::Named(moves) => moves[0].0.clone(),
            Mechanism::OnTiles(_) | Mechanism::Pattern(_) => "r1c1".to_owned(),
            _ => continue,
        };
        let last = at(puzzle.tiles().last().unwrap());
        let wire = |by: i32| json!({ "do": "wire", "handle": handle, "at": last, "by": by });
        let Some((marked, losses)) = try_edit(&puzzle, &wire(1)) else { continue };
        let (unmarked, _) = try_edit(&marked, &wire(-1)).unwrap();
        assert_eq!(plain(&unmarked) == plain(&puzzle), losses.is_empty(), "{}", puzzle.rules());
    }
}

#[test]
fn losses_are_named_as_a_player_knows_them() {
    let losses = |name: &str, edit: Value| {
        try_edit(&Example::find(name).unwrap().puzzle().unwrap(), &edit).unwrap().1.join("; ")
    };
    let resize = |size: [u32; 2]| json!({ "do": "resize", "size": size });
    assert_eq!(losses("lock", set("positions", 8)), "");
    assert_eq!(losses("lock", set("positions", 6)), "What is on r3c1");
    assert_eq!(losses("lights-out", set("positions", 3)), "The positions' names . and x");
    assert_eq!(losses("plumber", set("wrapsPipes", true)), "The inlets at r1c1 and r5c6");
    assert_eq!(
        losses("pillars", set("objective", "same")),
        "The goals of r1c1, r1c2, r1c4 and r1c5"
    );
    assert_eq!(losses("lights-out", resize([4, 5])), "What is on r5c1, r5c3 and r5c5");
    assert_eq!(
        losses("compass", resize([1, 2])),
        "What is on r1c3; The moves middle_outer and inner_outer; The names \
         \"the outer ring\", \"inner + outer\" and \"middle + outer\""
    );
    assert_eq!(
        losses("pillars", json!({ "do": "hole", "at": [1, 3] })),
        "What is on r1c3; The goal of r1c3; The present wiring of r1c2, r1c3 and r1c4"
    );
    assert_eq!(
        losses("clocks", set("drive", "tiles")),
        "The moves M1, M2, M3, M4, M5, M6 and 3 more; The names \"move 1\", \"move 2\", \
         \"move 3\", \"move 4\", \"move 5\", \"move 6\" and 3 more"
    );
}

#[test]
fn the_gaps_around_octagons_keep_to_the_edge() {
    let board =
        |more: &str| format!("shape = 'octagonal'\n[pipes]\n{more}").parse::<Puzzle>().unwrap();
    let small = board("tiles = ['- - - _', '- _ - _']");
    let triangles =
        "shape = 'triangular'\n[pipes]\ntiles = ['- - - -', '- - - -']".parse().unwrap();
    let expected = [
        (
            json!({ "do": "resize", "size": [3, 3] }),
            board("tiles = ['- - - - - _', '- - - - - _', '- _ - _ - _']"),
        ),
        (set("wrapsPipes", true), board("tiles = ['- - - -', '- - - -']\nwrap = true")),
        (set("shape", "triangular"), triangles),
    ];
    for (edit, board) in expected {
        assert_eq!(try_edit(&small, &edit), Some((board, Vec::new())), "{edit}");
    }
}

#[test]
fn two_taps_move_both_ends_of_a_beam() {
    let mut board = Example::find("mirrors").unwrap().puzzle().unwrap();
    for (row, side) in [(4, 0), (1, 1)] {
        let edit = json!({ "do": "terminal", "at": [row, 1], "side": side });
        board = try_edit(&board, &edit).unwrap().0;
    }
    let ends: Vec<Tile> = board.to_draft().terminals.iter().map(|&(tile, _)| tile).collect();
    assert_eq!(ends, [Tile::new(4, 1), Tile::new(1, 1)]);
}
