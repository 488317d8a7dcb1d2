use crate::testing::random::{Dice, kinds};
use crate::testing::solver;
use crate::{Drawing, PuzzleBuilder};

#[test]
fn every_face_under_every_drive_is_drawn_with_all_its_tiles() {
    for (face, drive) in kinds() {
        for seed in 0..10 {
            let puzzle = Dice::new(seed).small(face, drive);
            let (svg, answer) = (puzzle.to_svg(), solver().solve(&puzzle));
            let picture = roxmltree::Document::parse(&svg).unwrap();
            let of_class = |class| {
                picture.descendants().filter(|n| n.attribute("class") == Some(class)).count()
            };
            assert_eq!(of_class("turns"), puzzle.tiles().count());
            assert_eq!(of_class("lock"), puzzle.locked().len());

            let page = puzzle.to_html(&answer).unwrap();
            assert_eq!(page.matches("<li>").count() as u64, answer.length().unwrap_or(0));
            let text = Drawing::new("Board", &puzzle, &[]).to_string();
            let fewest_lines = puzzle.board().rows.min(puzzle.tiles().count());
            assert!(text.lines().count() > fewest_lines && !text.contains('\x1b'));
        }
    }
}

#[test]
fn users_text_stays_text() {
    let title = "</title><script>alert(1)</script> & {data} \x1b[2J \u{ffff}";
    let dials = PuzzleBuilder::dials("</script> <!--", "]]>").symbols("</script> <!-- ]]>");
    let puzzle = dials.title(title).build().unwrap();

    let svg = puzzle.to_svg();
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<_> = picture.descendants().filter_map(|node| node.text()).collect();
    assert!(texts.contains(&"</script>") && texts.contains(&&*crate::printable(title)));

    let page = puzzle.to_html(&solver().solve(&puzzle)).unwrap();
    assert_eq!([page.matches("<script").count(), page.matches("</script").count()], [2, 2]);
    assert!(!page.contains("<!--") && !page.contains('\x1b'));
}

#[test]
fn a_page_grows_with_tiles_plus_moves() {
    let all: String = (1..=200).map(|column| format!("r1c{column} ")).collect();
    let dials = PuzzleBuilder::dials(&"1 ".repeat(200), "0").positions(360).named_move("A", &all);
    let puzzle = dials.build().unwrap();
    let answer = solver().solve(&puzzle);
    assert_eq!(answer.length(), Some(359));
    assert!(puzzle.to_html(&answer).unwrap().len() < 30_000 + 450 * (200 + 359));
}

#[test]
fn a_failed_write_ends_a_drawing() {
    let puzzle = PuzzleBuilder::dials(&"1 ".repeat(200), "0").build().unwrap();
    let (answer, mut room) = (solver().solve(&puzzle), [0; 20_000]);
    assert!(puzzle.write_svg(&mut room[..]).is_err());
    assert!(puzzle.to_svg().as_bytes().starts_with(&room));
    assert!(puzzle.write_html(&answer, &mut room[..]).is_err());
    assert!(puzzle.to_html(&answer).unwrap().as_bytes().starts_with(&room));
}

#[test]
fn a_page_refuses_the_moves_of_another_puzzle() {
    let dials = |start| PuzzleBuilder::dials(start, "0").build().unwrap();
    let answer = solver().solve(&dials("3 3"));
    assert_eq!(dials("3").to_html(&answer).unwrap_err().number(), 2);
}

#[test]
fn inlets_terminals_and_idle_tiles_are_drawn_and_a_page_is_told_the_route() {
    let pipes = PuzzleBuilder::pipes("LR LD").terminals("r1c1L r1c2D");
    assert_eq!(pipes.build().unwrap().to_svg().matches("class='inlet'").count(), 2);

    let dials = PuzzleBuilder::dials("2 2 0", "3 3 0").named_move("r1c1", "r1c1 r1c2");
    let dials = dials.named_move("r1c3", "r1c3");
    assert_eq!(dials.build().unwrap().to_svg().matches("class='idle'").count(), 1);

    let pipes = PuzzleBuilder::pipes("_ R L\nU U U").rule("path").terminals("r1c2 r1c3");
    let puzzle = pipes.build().unwrap();
    assert_eq!(puzzle.to_svg().matches("class='terminal'").count(), 2);
    assert!(puzzle.to_html(&solver().solve(&puzzle)).unwrap().contains(r#""route":[0,1]"#));
}
