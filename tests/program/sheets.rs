//! `render` with several puzzles.

use std::collections::BTreeSet;
use std::fs;

use roxmltree::{Document, Node};

use crate::{files_in, run_with};

const TWO_CASES: &str = r#"{"title": "<b>One</b>", "dials": {"start": "1 2", "goal": 0}}
{"dials": {"start": "3", "goal": 0}}"#;

fn rendered(name: &str, arguments: &[&str], input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    let run = run_with(&[&["render", "-o", file.to_str().unwrap()], arguments].concat(), input);
    assert_eq!(run.code, 0, "{}", run.err);
    fs::read_to_string(file).unwrap()
}

fn children<'a>(sheet: &'a Document, tag: &str) -> Vec<Node<'a, 'a>> {
    sheet.root_element().children().filter(|node| node.has_tag_name(tag)).collect()
}

fn captions(svg: &str) -> Vec<String> {
    let sheet = Document::parse(svg).unwrap();
    children(&sheet, "text").iter().map(|text| text.text().unwrap().to_owned()).collect()
}

#[test]
fn boards_of_every_kind_stand_apart_and_keep_their_own_tiles() {
    let paths = files_in("examples", &["toml"]);
    let svg = rendered("all.svg", &Vec::from_iter(paths.iter().map(|p| p.to_str().unwrap())), "");
    let names = paths.iter().map(|path| path.file_name().unwrap().to_str().unwrap());
    assert_eq!(captions(&svg), Vec::from_iter(names));

    let sheet = Document::parse(&svg).unwrap();
    let span = |node: Node, start: &str, length: &str| {
        let number = |name| node.attribute(name).map_or(0.0, |it| it.parse::<f64>().unwrap());
        (number(start), number(start) + number(length))
    };
    let spans = |node: Node| [span(node, "x", "width"), span(node, "y", "height")];
    let boards = children(&sheet, "svg");
    assert_eq!(boards.len(), paths.len());
    for (index, &board) in boards.iter().enumerate() {
        let beside = |other| spans(board).into_iter().zip(spans(other));
        assert!(beside(sheet.root_element()).all(|(own, page)| own.1 <= page.1));
        for &earlier in &boards[..index] {
            assert!(beside(earlier).any(|(own, other)| own.0 >= other.1));
        }
    }
    let ids: Vec<&str> = sheet.descendants().filter_map(|node| node.attribute("id")).collect();
    assert_eq!(BTreeSet::from_iter(&ids).len(), ids.len());
}

#[test]
fn captions_name_the_file_or_the_case() {
    assert_eq!(captions(&rendered("cases.svg", &[], TWO_CASES)), ["Case 1", "Case 2"]);
    let mixed = captions(&rendered("mixed.svg", &["examples/net.toml", "-"], TWO_CASES));
    assert_eq!(mixed.join(" "), "examples/net.toml standard input, case 1 standard input, case 2");
    assert!(captions(&rendered("one.svg", &["--case", "2"], TWO_CASES)).is_empty());
}

#[test]
fn a_page_of_several_has_no_script_and_keeps_titles_as_text() {
    let page = rendered("cases.html", &[], TWO_CASES);
    assert_eq!(page.matches("<figcaption>").count(), 2);
    assert!(page.contains("&lt;b&gt;One"));
    assert!(!page.contains("<script") && !page.contains("<b>"));
}
