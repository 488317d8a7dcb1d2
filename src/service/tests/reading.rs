//! Files with names, and with faulty cases among good ones.

use serde_json::{Value, json};

use super::ask_about;
use crate::testing::solver;
use crate::{Example, Format, Generator, Kind, Puzzle};

const DIALS: &str = r#"{"dials": {"start": "1 2", "goal": 0}}"#;

fn read(mut request: Value, text: &str) -> Value {
    request["ask"] = json!("read");
    ask_about(request, text.as_bytes()).expect(text)
}

/// `ok` for each good case, and for each other the line of its fault, with `!` if it hides the rest.
fn outline(request: Value, text: &str) -> String {
    let word = |case: &Value| match case["fault"]["message"].as_str() {
        None => "ok".to_owned(),
        Some(message) if message.contains("the rest could not be read") => {
            format!("{}!", case["fault"]["place"][0])
        }
        Some(_) => case["fault"]["place"][0].to_string(),
    };
    read(request, text)["cases"].as_array().unwrap().iter().map(word).collect::<Vec<_>>().join(" ")
}

fn puzzle_in(contents: &Value) -> Puzzle {
    contents["text"].as_str().unwrap().parse().unwrap()
}

#[test]
fn a_case_without_a_title_is_named_after_its_file() {
    let title = |text| {
        let contents = read(json!({ "name": "day.2.txt" }), text);
        puzzle_in(&contents).title().unwrap().to_owned()
    };
    assert_eq!(title("2x1:24"), "day.2");
    assert_eq!(title("2x1:24\n2x1:24"), "day.2, case 1");
    assert_eq!(title(Example::find("net").unwrap().text), "Net");
}

#[test]
fn a_faulty_line_blocks_no_other() {
    let file = "2x1:2z\r\n2x1:24\r\n\r\n  2x1:2\r\n1x2:11\r\n";
    assert_eq!(outline(json!({}), file), "1 ok 4 ok");
    let contents = read(json!({}), file);
    assert_eq!((&contents["text"], &contents["count"]), (&Value::Null, &json!(4)));
    assert_eq!(contents["cases"][0]["fault"]["place"], json!([1, 6]));
    assert_eq!(puzzle_in(&read(json!({ "case": 4 }), file)).size(), (2, 1));

    let all_faulty = ask_about(json!({ "ask": "read" }), b"2x1:2z\n2x1:2").unwrap_err();
    assert_eq!(all_faulty, "2x1:2z".parse::<Puzzle>().unwrap_err().to_string());

    let scramble = "UR1+ DR2+ DL3- UL1+ U2- R5+ D1+ L2+ ALL6+ y2 U2- R5+ D1+ L1+ ALL3-\n";
    let file = [scramble, &scramble.replace("D1+", "X1+"), scramble].concat();
    assert_eq!(outline(json!({}), &file), "ok 2 ok");
}

#[test]
fn faults_are_listed_beyond_the_first_hundred_cases() {
    let file = "2x1:24\n".repeat(150) + &"2x1:2\n2x1:24\n".repeat(150);
    let contents = read(json!({ "case": 450 }), &file);
    let cases = contents["cases"].as_array().unwrap();
    assert_eq!((&contents["count"], cases.len()), (&json!(450), 200));
    assert_eq!((&cases[100]["number"], &cases[199]["number"]), (&json!(151), &json!(349)));
    assert!(contents["text"].is_string());

    let hopeless = "2x1:24\n".to_owned() + &"2x1:2\n".repeat(2000);
    assert!(outline(json!({}), &hopeless).ends_with('!'));
}

#[test]
fn json_is_read_past_a_faulty_object() {
    let (invalid, open) = (DIALS.replace('2', "9"), DIALS.replace("}}", "}"));
    let (unquoted, overclosed) = (DIALS.replace("2\"", "2"), DIALS.replace("2\",", "2\"}},"));
    for faulty in [&invalid, &open, &unquoted, &overclosed] {
        let cases = [faulty, DIALS, faulty, DIALS, faulty];
        assert_eq!(outline(json!({}), &cases.join("\n")), "1 ok 3 ok 5", "{faulty}");
        let list = format!("[\n  {}\n]\n", cases.join(",\n  "));
        assert_eq!(outline(json!({}), &list), "2 ok 4 ok 6", "{faulty}");
    }
    assert_eq!(outline(json!({}), &format!("[{DIALS}, {invalid}, {DIALS}]")), "ok 1 ok");
    assert_eq!(outline(json!({}), &format!("[{DIALS}, {open}, {DIALS}]")), "ok 1!");
    let spread = [DIALS, &invalid, DIALS].join("\n").replace(": {", ": {\n");
    assert_eq!(outline(json!({}), &spread), "ok 4 ok");
}

#[test]
fn bare_grids_are_read_past_a_faulty_one_that_is_whole() {
    let like = json!({ "like": Example::find("lights-out").unwrap().text });
    let good = "01010\n".repeat(5);
    let faulty = good.replacen("01010", "01710", 1);
    assert_eq!(outline(like.clone(), &[&*faulty, &good, &faulty, &good].join("\n")), "1 ok 13 ok");
    assert_eq!(outline(like.clone(), "010\n171\n010\n\n010\n111\n010"), "2 ok");
    let torn = "01710\n01010\n\n01010\n01010\n01010\n";
    assert_eq!(outline(like, &[&*good, torn, &good].join("\n")), "ok 7!");
}

#[test]
fn a_contest_is_read_past_a_fault_only_if_its_lines_add_up() {
    for (format, kind) in [(Format::Hdu6341, Kind::Sudoku), (Format::Zoj3814, Kind::Gears)] {
        let generator = Generator::new(kind).par(1..=1);
        let case = |number| generator.case(number, &mut solver()).unwrap().0;
        let cases = [1, 2, 3].map(|number| format.case_text(&case(number)).unwrap());
        let file = |second: &str| format!("3\n{}{second}{}", cases[0], cases[2]);
        let line = cases[0].lines().count() + 2;

        let mistyped = file(&format!("z{}", &cases[1][1..]));
        assert_eq!(outline(json!({}), &mistyped), format!("ok {line} ok"));
        let third = |text| read(json!({ "case": 3 }), text)["text"].take();
        assert_eq!(third(&mistyped), third(&file(&cases[1])));

        let without_a_row = outline(json!({}), &file(cases[1].split_once('\n').unwrap().1));
        assert!(without_a_row.starts_with("ok ") && without_a_row.ends_with('!'));
        assert_eq!(without_a_row.split(' ').count(), 2, "{without_a_row}");
    }
}

#[test]
fn a_file_is_decoded_unless_it_is_long() {
    let decode = |bytes: &[u8]| ask_about(json!({ "ask": "decode" }), bytes).unwrap();
    let utf16: Vec<u8> = "\u{FEFF}2x1:24".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(decode(&utf16), "2x1:24");
    assert_eq!(ask_about(json!({ "ask": "read" }), &utf16).unwrap()["count"], 1);
    assert_eq!(decode(b"a\xFFb"), "a\u{FFFD}b");
    assert_eq!(decode(&vec![b'0'; 3 << 20]), Value::Null);
}

fn drawing(puzzle: &str) -> String {
    let request = json!({ "ask": "save", "puzzle": puzzle, "format": "svg" });
    ask_about(request, &[]).unwrap().as_str().unwrap().to_owned()
}

#[test]
fn a_saved_drawing_opens_as_its_puzzle() {
    let awkward = "title = \"<metadata id='turnwise-puzzle'> &lt; ]]> é\\u0007\"\n\
        [dials]\nsymbols = '< & >'\nstart = '< &'\ngoal = '>'";
    for text in Example::ALL.iter().map(|example| example.text).chain([awkward]) {
        let opened = puzzle_in(&read(json!({}), &drawing(text)));
        assert_eq!(opened.to_draft(), text.parse::<Puzzle>().unwrap().to_draft());
    }
}

#[test]
fn a_drawing_of_many_dials_stays_small_and_opens() {
    let dials = json!({ "dials": { "start": vec!["0123".repeat(25); 100], "goal": 0 } });
    let drawing = drawing(&dials.to_string());
    assert!(drawing.len() < 1_000_000);
    assert_eq!(puzzle_in(&read(json!({}), &drawing)).size(), (100, 100));
}

#[test]
fn a_drawing_without_a_whole_puzzle_is_refused() {
    let refusal = |text: &str| ask_about(json!({ "ask": "read" }), text.as_bytes()).unwrap_err();
    let other = refusal("<?xml version='1.0'?>\n<svg><metadata>a = 'b'</metadata></svg>");
    assert!(other.starts_with("this drawing holds no puzzle") && !other.contains('\n'));
    let lock = drawing(Example::find("lock").unwrap().text);
    assert!(refusal(&lock[..lock.find("r5c1 = ").unwrap()]).contains("cut short"));
}
