//! `scan` on painted lights: which look wins, and what becomes of doubts.

use serde_json::{Value, json};

use crate::{Run, run, run_with};

const PITCH: usize = 40;
const GAP: usize = 3;
const MARGIN: usize = 30;

/// Pressing the upper left corner makes it all dark. To make it all bright takes 4 moves.
const CORNER: &[&str] = &["BBd", "Bdd", "ddd"];

/// Square lights on black: `d` is dark, `B` is bright, and `?` lies between.
fn paint(rows: &[&str]) -> Vec<u8> {
    let [width, height] = [rows[0].len(), rows.len()].map(|tiles| tiles * PITCH + 2 * MARGIN);
    let tile_along = |pixel: usize| {
        let inside = pixel.checked_sub(MARGIN)?;
        (GAP..PITCH - GAP).contains(&(inside % PITCH)).then_some(inside / PITCH)
    };
    let light_at = |x, y| rows.get(tile_along(y)?)?.chars().nth(tile_along(x)?);
    let colour = |pixel: usize| match light_at(pixel % width, pixel / width) {
        Some('d') => [0x30, 0x40, 0x60],
        Some('B') => [0xf0, 0xd0, 0x40],
        Some('?') => [0x88, 0x82, 0x52],
        _ => [0; 3],
    };
    let rgb: Vec<u8> = (0..width * height).flat_map(colour).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&rgb).unwrap();
    bytes
}

fn model(goal: Value) -> Value {
    let dials = json!({"positions": 2, "start": "0 0 0\n0 0 0\n0 0 0", "goal": goal});
    json!({"dials": dials, "links": {"pattern": "cross"}})
}

fn scan(rows: &[&str], model: &Value, flags: &str) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, paint(rows)).unwrap();
    let (height, width) = (rows.len(), rows[0].len());
    let frame = format!("{MARGIN},{MARGIN},{},{}", width * PITCH, height * PITCH);
    let flags = format!("--like - --size {height}x{width} --box {frame} {flags}");
    let mut arguments = vec!["scan", file.path().to_str().unwrap()];
    arguments.extend(flags.split_whitespace());
    run_with(&arguments, &model.to_string())
}

fn par(scan: &Run) -> i32 {
    run("solve --judge", &scan.out).out.trim().parse().expect(&scan.err)
}

#[test]
fn without_a_goal_the_two_looks_are_shown() {
    let refusal = scan(CORNER, &model(json!(0)), "");
    assert_eq!((refusal.code, refusal.out.as_str()), (2, ""));
    let choices: Vec<&str> = refusal.err.lines().skip(1).map(str::trim).collect();
    assert_eq!(
        choices,
        [
            "--goal dark    like r1c3: #304060, 6 tiles now",
            "--goal bright  like r1c1: #f0d040, 3 tiles now"
        ]
    );
}

#[test]
fn the_goal_is_a_look_whatever_the_model_calls_it() {
    for goal in [json!(0), json!(1), json!("same")] {
        for (flag, moves) in [("--goal dark", 1), ("--goal bright", 4)] {
            let scan = scan(CORNER, &model(goal.clone()), flag);
            assert_eq!((scan.code, par(&scan)), (0, moves), "{flag} for {goal}");
            assert!(!scan.out.contains("notes"));
        }
    }
}

#[test]
fn the_lights_may_get_other_symbols() {
    let scan = scan(CORNER, &model(json!(0)), "--goal Dark --symbols off,on --json");
    assert_eq!((&scan.json()["dials"]["goal"], par(&scan)), (&json!("off"), 1));
}

#[test]
fn lights_that_may_end_either_way_need_no_goal() {
    for rows in [CORNER, &["ddB", "dBB", "BBB"]] {
        let scan = scan(rows, &model(json!("same")), "");
        assert_eq!((scan.code, par(&scan)), (0, 1));
    }
}

#[test]
fn a_light_without_a_goal_stays_so() {
    let scan = scan(CORNER, &model(json!("* 1 1\n1 1 1\n1 1 1")), "--goal dark --json");
    assert_eq!((scan.code, par(&scan)), (0, 1));
    assert!(scan.json()["dials"]["goal"].as_str().unwrap().contains('*'));
}

#[test]
fn a_goal_that_is_no_single_look_is_refused() {
    let mixed = scan(CORNER, &model(json!("0 1 0\n1 0 1\n0 1 0")), "--goal dark");
    assert!(mixed.code == 2 && mixed.err.contains("both positions"), "{}", mixed.err);
    let pipes = run("scan tests/pictures/net.png --like net --goal dark", "");
    assert!(pipes.code == 2 && pipes.err.contains("is for lights"), "{}", pipes.err);
}

fn notes(scan: &Run) -> String {
    let puzzle = run("convert --to json", &scan.out).json();
    puzzle["notes"].as_str().unwrap_or_default().to_owned()
}

#[test]
fn a_doubtful_tile_is_named_in_the_notes_that_solve_prints() {
    for format in ["toml", "json"] {
        let flags = format!("--goal dark --to {format}");
        let scan = scan(&["BBd", "B?d", "ddB"], &model(json!(0)), &flags);
        assert_eq!(scan.code, 3, "{}", scan.err);
        let solved = run("solve", &scan.out);
        assert!(solved.out.contains("Note: From a screenshot: r2c2 is doubtful"), "{}", solved.out);
    }
}

#[test]
fn an_unsolvable_reading_says_so() {
    // On these sizes, no presses switch a corner alone.
    for side in [5, 39] {
        let (first, other) = (format!("B{}", "d".repeat(side - 1)), "d".repeat(side));
        let mut rows = vec![other.as_str(); side];
        rows[0] = &first;
        let scan = scan(&rows, &model(json!(0)), "--goal dark");
        assert_eq!((scan.code, par(&scan)), (3, -1), "{}", scan.err);
        assert!(notes(&scan).contains("unsolvable"));
    }
}

#[test]
fn lights_that_are_all_alike_are_in_doubt() {
    for (row, flag, moves, shade) in [
        ("BBB", "--goal dark", 5, "bright"),
        ("BBB", "--goal bright", 0, "bright"),
        ("ddd", "--goal dark", 0, "dark"),
        ("ddd", "--goal bright", 5, "dark"),
    ] {
        let scan = scan(&[row; 3], &model(json!(0)), flag);
        assert_eq!((scan.code, par(&scan)), (3, moves), "{row} with {flag}");
        assert!(notes(&scan).contains(&format!("taken to be {shade}")));
    }
    let refusal = scan(&["BBB"; 3], &model(json!(0)), "");
    assert!(refusal.code == 2 && refusal.err.contains("--goal dark    the other look"));
}

#[test]
fn a_models_own_notes_stay_and_its_doubts_do_not() {
    let mut noted = model(json!(0));
    noted["notes"] = "Face the door.".into();
    let doubtful = scan(&["BBd", "B?d", "ddB"], &noted, "--goal dark --json");
    assert!(notes(&doubtful).starts_with("Face the door.\nFrom a screenshot: r2c2"));

    for model in [noted, doubtful.json()] {
        let clear = scan(CORNER, &model, "--goal dark");
        assert_eq!((clear.code, notes(&clear).trim_end()), (0, "Face the door."));
    }
}
