mod clock;
mod instructions;

use serde_json::Value;

use crate::render::Scene;
use crate::testing::random::{Dice, kinds};
use crate::testing::{PuzzleFile, solver};
use crate::{Move, Puzzle};

/// How many shapes of a class an SVG file shows, with each use of a definition counted.
fn drawn_of_class(svg: &str, class: &str) -> usize {
    let picture = roxmltree::Document::parse(svg).unwrap();
    let has_class = |node: &roxmltree::Node| {
        node.attribute("class").is_some_and(|classes| classes.split(' ').any(|it| it == class))
    };
    let in_definition = |link: &str| {
        let definition = picture.descendants().find(|node| node.attribute("id") == link.get(1..));
        definition.unwrap().descendants().filter(has_class).count()
    };
    let links = picture
        .descendants()
        .filter_map(|node| node.attribute(("http://www.w3.org/1999/xlink", "href")));
    links.map(in_definition).sum()
}

fn scene(puzzle: &Puzzle, moves: &[Move]) -> Value {
    let mut json = Vec::new();
    Scene::new(puzzle).with_moves(moves).write_json(&mut json).unwrap();
    serde_json::from_slice(&json).unwrap()
}

impl crate::Puzzle {
    fn to_svg(&self) -> String {
        let mut file = Vec::new();
        self.write_svg(&mut file).unwrap();
        String::from_utf8(file).unwrap()
    }
}

fn page_of(puzzle: &crate::Puzzle) -> String {
    let mut page = Vec::new();
    puzzle.write_html(&solver().solve(puzzle), &mut page).unwrap();
    String::from_utf8(page).unwrap()
}

#[test]
fn every_face_under_every_drive_is_drawn_with_all_its_tiles() {
    for (face, drive) in kinds() {
        for seed in 0..10 {
            let puzzle = Dice::new(seed).small(face, drive);
            let svg = puzzle.to_svg();
            assert_eq!(drawn_of_class(&svg, "turns"), puzzle.tiles().count());
            assert_eq!(drawn_of_class(&svg, "lock"), puzzle.locked().len());
            assert!(svg.contains("<title>") && !svg.contains("hsl("));

            let answer = solver().solve(&puzzle);
            let steps = scene(&puzzle, answer.grouped_moves())["solution"]["steps"].take();
            let moves = steps.as_array().unwrap().iter().map(|step| step[5].as_u64().unwrap());
            assert_eq!(moves.sum::<u64>(), answer.length().unwrap_or(0));
        }
    }
}

#[test]
fn ten_thousand_dials_take_under_a_megabyte() {
    for positions in [2, 4, 360] {
        let row =
            |row: u32| (0..100).map(|at| format!("{} ", (100 * row + at) % positions)).collect();
        let start = (0..100).map(row).collect::<Vec<String>>().join("\n");
        let puzzle = PuzzleFile::dials(&start, "0").with("dials.positions", positions).puzzle();
        assert!(puzzle.to_svg().len() < 1_000_000);
    }
}

#[test]
fn a_light_is_lit_unless_its_name_says_that_it_is_off() {
    for (symbols, start, is_lit, has_label) in [
        (". x", "x", true, false),
        ("on off", "off", false, false),
        ("up down", "down", true, true),
    ] {
        let svg = PuzzleFile::dials(start, start).with("dials.symbols", symbols).puzzle().to_svg();
        assert_eq!((svg.contains("#ffd23f"), svg.contains("'value'")), (is_lit, has_label));
        assert_eq!(drawn_of_class(&svg, "hand"), 0);
    }
}

#[test]
fn a_long_title_is_wrapped() {
    let svg = PuzzleFile::dials("1", "0").with("title", "word ".repeat(12)).puzzle().to_svg();
    assert_eq!(svg.matches("class='title'").count(), 3);
}

#[test]
fn a_picture_has_the_notes_and_the_names_of_tiles_and_moves() {
    let levers = include_str!("../../../tests/format-1/words.toml");
    let svg = format!("notes = 'Face <the> door.'\n{levers}").parse::<Puzzle>().unwrap().to_svg();
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<_> = picture.descendants().filter_map(|node| node.text()).collect();
    for text in ["Face <the> door.", "top", "wheel", "Moves: left lever · right"] {
        assert!(texts.contains(&text), "{text} in {texts:?}");
    }
}

#[test]
fn users_text_stays_text() {
    let title = "</title><script>alert(1)</script> & {data} \x1b[2J \u{ffff}";
    let dials =
        PuzzleFile::dials("</script> <!--", "]]>").with("dials.symbols", "</script> <!-- ]]>");
    let puzzle = dials.with("title", title).puzzle();

    let svg = puzzle.to_svg();
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<_> = picture.descendants().filter_map(|node| node.text()).collect();
    assert!(
        texts.contains(&"</script>")
            && texts.iter().any(|it| it.starts_with(&crate::puzzle::printable(title)))
    );

    let page = page_of(&puzzle);
    assert_eq!([page.matches("<script").count(), page.matches("</script").count()], [2, 2]);
    assert!(!page.contains("<!--") && !page.contains('\x1b'));
}

#[test]
fn a_page_grows_with_tiles_plus_moves() {
    let all: String = (1..=200).map(|column| format!("r1c{column} ")).collect();
    let dials =
        PuzzleFile::dials(&"1 ".repeat(200), "0").with("dials.positions", 360).with_move("A", &all);
    let puzzle = dials.puzzle();
    let moves = vec![Move::named("A", 1); 359];
    assert!(scene(&puzzle, &moves).to_string().len() < 30_000 + 50 * (200 + 359));
}

#[test]
fn a_failed_write_ends_a_drawing() {
    let puzzle = PuzzleFile::dials(&"1 ".repeat(200), "0").puzzle();
    let (answer, mut room) = (solver().solve(&puzzle), [0; 8_000]);
    assert!(puzzle.write_svg(&mut room[..]).is_err());
    assert!(puzzle.to_svg().as_bytes().starts_with(&room));
    assert!(puzzle.write_html(&answer, &mut room[..]).is_err());
    assert!(page_of(&puzzle).as_bytes().starts_with(&room));
}

#[test]
fn a_page_refuses_the_moves_of_another_puzzle() {
    let dials = |start| PuzzleFile::dials(start, "0").puzzle();
    let answer = solver().solve(&dials("3 3"));
    let error = dials("3").write_html(&answer, std::io::sink()).unwrap_err();
    assert_eq!(error.downcast::<crate::IllegalMove>().unwrap().number(), 2);
}

#[test]
fn inlets_terminals_and_idle_tiles_are_drawn_and_a_page_is_told_the_route() {
    let pipes = PuzzleFile::pipes("LR LD").with("pipes.terminals", "r1c1L r1c2D");
    assert_eq!(drawn_of_class(&pipes.puzzle().to_svg(), "inlet"), 2);

    let dials = PuzzleFile::dials("2 2 0", "3 3 0").with_move("r1c1", "r1c1 r1c2");
    let dials = dials.with_move("r1c3", "r1c3");
    assert_eq!(drawn_of_class(&dials.puzzle().to_svg(), "idle"), 1);

    let pipes = PuzzleFile::pipes("_ R L\nU U U")
        .with("pipes.rule", "path")
        .with("pipes.terminals", "r1c2 r1c3");
    let puzzle = pipes.puzzle();
    assert_eq!(drawn_of_class(&puzzle.to_svg(), "terminal"), 2);
    assert!(page_of(&puzzle).contains(r#""route":[[1,"#));
}
